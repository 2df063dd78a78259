import pytest

from bot.serving.checks import check_teams
from bot.settings import Settings
from mcp_server.state.knowledge import Knowledge
from mcp_server.state.outbox import Outbox
from mcp_server.types import Term, Unavailable
from tests.bot.chat.scripted import FULL, MARKED_UP, MARKUP, OVERSIZED
from tests.fakes.teams import ADA_CHAT, BEN, CHANNEL, GUEST, OUTSIDER
from tests.fakes.waiting import until


async def answer(teams, bot, fields):
    bot.answers["q"] = fields
    return await teams.reply(await teams.ask("q"))


async def test_an_answer_has_its_parts_in_order(teams, bot):
    reply = await answer(teams, bot, FULL)
    assert reply.shown.splitlines() == [
        "Read as: students in fall 2021",
        "There were 1,234 students.",
        "⚠ Two colleges did not report.",
        "Source: invented. All colleges. Open the trace",
    ]
    assert [node["altText"] for node in reply.nodes if "altText" in node] == ["A line that rises."]
    assert ", ".join(reply.buttons) == "Open the trace, by state, Get the CSV, Right, Wrong, Record"
    assert reply.menu == ["Get the CSV", "Right", "Wrong"]
    assert teams.messages == [reply]


async def test_the_caller_comes_from_teams(teams, bot):
    thread = await teams.ask("R&D")
    await teams.reply(thread)
    await teams.reply(await teams.say("no mention", ADA_CHAT))
    in_channel, in_chat = bot.questions
    assert (in_channel.text, in_chat.text, in_chat.caller.channel) == ("R&D", "no mention", None)
    assert in_channel.caller.model_dump() == {
        "person": "teams:object-ada",
        "name": "Ada",
        "email": "ada@example.org",
        "conversation": f"teams:{thread}",
        "channel": f"teams:{CHANNEL}",
        "in_newsroom": True,
    }


async def test_only_new_messages_meant_for_the_bot_are_answered_and_once(teams, bot):
    thread = await teams.ask("first")
    follow_up = teams.activity(thread, text="and in 2007?")
    for activity in (
        follow_up,
        follow_up,
        teams.activity(thread, BEN, text="<at>Ada</at> and in 2010?"),
        teams.activity(thread, BEN, text="I think we have a story"),
        teams.activity(thread, "28:another-bot", text="and in 2010?"),
        teams.activity(thread, text="and in 2010?", type="messageUpdate"),
        teams.activity(f"{CHANNEL};messageid=0", text="and in 2010?"),
    ):
        assert await teams.send(activity) == 200
    await bot.idle()
    assert [message.text for message in teams.messages] == ["About first", "About and in 2007?"]


async def test_steps_show_and_stop_works(teams, bot):
    bot.hold("slow")
    thread = await teams.ask("slow")
    (draft,) = await until(lambda: teams.posted(thread))
    await until(lambda: "Running the query" in draft.shown)
    await teams.click(draft, "Stop")
    assert await teams.reply(thread) is draft
    assert draft.shown.startswith("Stopped.")


async def test_buttons_follow_up_review_and_link_to_the_csv(teams, bot):
    reply = await answer(teams, bot, FULL)
    await teams.click(reply, "by state", BEN)
    await teams.click(reply, "Record", comment="Too low.")
    await teams.click(reply, "Get the CSV")
    await bot.idle()
    _, follow_up, _, csv = teams.messages
    assert follow_up.shown.startswith("Ben chose: by state\nAbout by state")
    assert csv.buttons["Download it"]["url"].endswith("/steps/result/export.csv")
    (review,) = bot.traces.steps(bot.traces.of_conversation(f"teams:{csv.conversation}"), "review")
    assert review.content == {"verdict": "wrong", "comment": "Too low."}


async def test_a_client_cannot_speak_as_the_bot_or_sign_off(teams, bot):
    reply = await answer(teams, bot, FULL)
    right = reply.buttons["Right"]["data"]["factdesk"]
    for action in ({"kind": "notice", "text": "It is 9,999."}, right | {"option": "signed_off"}):
        status = await teams.send(teams.activity(reply.conversation, value={"factdesk": action}))
        await bot.idle()
        assert (teams.messages, status) == ([reply], 400)


async def test_a_preference_needs_a_click(teams, bot):
    term = Term(name="our peers", meaning="Two colleges.")
    await teams.click(await answer(teams, bot, {"proposal": term}), "For me")
    await bot.idle()
    assert Knowledge(bot.database).terms(bot.questions[0].caller) == [term]


async def test_markup_stays_text(teams, bot):
    reply = await answer(teams, bot, MARKED_UP)
    assert reply.shown.replace("\u2060", "").count(MARKUP) == 6
    assert "{{" not in reply.shown
    assert {node["type"] for node in reply.nodes if "text" in node and "type" in node} == {
        "TextRun"
    }
    assert not reply.versions[-1].get("entities")


async def test_an_oversized_answer_fits(teams, bot):
    assert (
        "The first 15 of 5,000 rows"
        in (await answer(teams, bot, OVERSIZED | {"pictures": []})).shown
    )
    assert "Mind this." in (await answer(teams, bot, OVERSIZED)).shown


async def test_a_rejected_card_loses_its_chart_and_then_becomes_text(teams, bot):
    teams.faults["PUT"] = [413]
    assert "The chart could not be shown" in (await answer(teams, bot, FULL)).shown
    teams.faults["PUT"] = [400, 400]
    text = (await answer(teams, bot, FULL)).versions[-1]
    assert text["textFormat"] == "plain"
    assert "Open the trace: http://127.0.0.1:8765/traces/" in text["text"]


async def test_rate_limits_and_outages_are_waited_out(teams, bot):
    teams.faults |= {"POST": [429], "PUT": [502]}
    await teams.ask("q")
    await bot.idle()
    assert ([message.text for message in teams.messages], len(bot.questions)) == (["About q"], 1)


async def test_a_notice_reaches_its_thread(teams, bot):
    thread = (await answer(teams, bot, {})).conversation
    trace = bot.traces.of_conversation(f"teams:{thread}")
    Outbox(bot.database).post(f"teams:{thread}", "Ben signed off.", trace.id)
    assert (await teams.reply(thread, 2)).text == "Ben signed off."


async def test_guests_and_outsiders_are_refused(teams, bot):
    for user in (GUEST, OUTSIDER):
        assert "own members" in (await teams.reply(await teams.ask("q", user=user))).shown
    assert bot.questions == []


async def test_tokens_and_the_tenant_are_checked(teams, bot):
    activity = teams.activity(ADA_CHAT, text="q")
    for token in (
        "",
        "not-a-token",
        teams.token(signer="someone else"),
        teams.token(aud="another-app"),
        teams.token(iss="another-issuer"),
        teams.token(exp=1),
        teams.token(serviceurl=f"{teams.url}/elsewhere"),
    ):
        assert await teams.send(activity, token) == 401
    assert await teams.send(teams.activity(ADA_CHAT, text="q", tenant="another-tenant")) == 403
    assert await teams.send(activity | {"channelId": "webchat"}) == 403
    assert await teams.send(activity | {"serviceUrl": ""}) == 400
    assert await teams.send([]) == 400
    assert bot.stored() == []


async def test_doctor_names_a_missing_or_wrong_credential(teams):
    async def check(**changes):
        return await check_teams(Settings(_env_file=None, **teams.settings | changes))

    assert (await check()).startswith("Signed in.")
    with pytest.raises(Unavailable, match="also needs FACTDESK_TEAMS_TENANT_ID"):
        await check(teams_tenant_id=None)
    with pytest.raises(Unavailable, match="FACTDESK_TEAMS_APP_SECRET is the secret's value"):
        await check(teams_app_secret="wrong")
