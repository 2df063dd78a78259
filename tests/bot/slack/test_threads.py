"""Who is answered, as whom, and who is left alone."""

import pytest

from tests.bot.chat.scripted import serving
from tests.fakes.slack import ADA_DIRECT, BEN, GUEST, OUTSIDER, PRIVATE, PUBLIC, SHARED
from tests.fakes.slack_api import BOT
from tests.fakes.waiting import until


@pytest.mark.parametrize("channel", [PUBLIC, PRIVATE, SHARED, ADA_DIRECT])
async def test_the_caller_comes_from_slack(slack, bot, channel):
    thread = await slack.ask("R&D at <Texas>", channel=channel)
    await slack.reply(thread)
    (question,) = bot.questions
    assert question.text == "R&D at <Texas>"
    assert question.caller.model_dump() == {
        "person": "slack:U0ADA",
        "name": "Ada",
        "email": "ada@example.org",
        "conversation": thread.conversation,
        "channel": None if channel == ADA_DIRECT else f"slack:{channel}",
        "in_newsroom": True,
    }


async def test_what_slack_does_not_vouch_for_is_not_assumed(slack, bot):
    slack.users[BEN]["is_email_confirmed"] = False
    await slack.reply(await slack.ask("q", user=BEN))
    assert bot.questions[0].caller.email is None


async def test_follow_ups_need_no_mention_and_colleagues_get_no_reply(slack, bot, settled):
    thread = await slack.ask("first", channel=PRIVATE)
    await slack.say("wow, that is higher than I thought", thread, BEN)
    await slack.say(f"<@{BEN}> what about Texas?", thread)
    await slack.say("and in fall 2007?", thread)
    await slack.say("and in fall 2010?", channel=PRIVATE)
    await settled()
    assert [message.text for message in slack.messages] == [
        "About first",
        "About and in fall 2007?",
    ]
    assert "slack:U0BEN" in bot.traces.of_conversation(thread.conversation).access.people


async def test_talk_in_other_threads_is_never_stored(slack, bot, settled):
    await slack.say("how many students?", await slack.say("Lunch?"))
    await settled()
    assert bot.stored() == []


async def test_edits_deletions_and_bots_cause_no_reply(slack, bot, settled):
    thread = await slack.ask("first")
    for fields in (
        {"subtype": "message_changed"},
        {"subtype": "message_deleted"},
        {"edited": {"user": BEN}},
        {"bot_id": "B0OTHER"},
    ):
        await slack.say(f"<@{BOT}> again", thread, **fields)
    await settled()
    assert len(slack.messages) == 1


@pytest.mark.parametrize("user", [GUEST, OUTSIDER])
async def test_guests_and_outsiders_are_refused_and_join_no_trace(slack, bot, settled, user):
    thread = await slack.ask("first", channel=SHARED)
    await slack.say("and in 2007?", thread, user)
    await slack.ask("second", thread, user=user)
    await settled()
    assert [question.text for question in bot.questions] == ["first"]
    assert ["own members" in reply.text for reply in slack.replies(thread)] == [False, True]
    assert f"slack:{user}" not in bot.traces.of_conversation(thread.conversation).access.people


async def test_outsiders_can_be_let_in_but_not_under_their_email(slack, tmp_path):
    async with serving(tmp_path, **slack.settings, chat_allow_guests=True) as bot:
        await slack.reply(await slack.ask("q", user=OUTSIDER))
    assert bot.questions[0].caller.email is None


async def test_nobody_is_answered_when_slack_will_not_say_who_they_are(slack, bot):
    slack.scopes.remove("users:read")
    assert "factdesk doctor" in (await slack.reply(await slack.ask("q"))).text
    assert bot.questions == []


async def test_each_person_has_an_hourly_limit(slack, tmp_path):
    async with serving(tmp_path, **slack.settings, chat_questions_per_hour=1):
        await slack.reply(await slack.ask("one"))
        refusal = await slack.reply(await slack.ask("two"))
        other = await slack.reply(await slack.ask("three", user=BEN))
    assert refusal.text.endswith("limit of 1 questions an hour. Ask again in 60 min.")
    assert other.text == "About three"


async def test_a_bare_mention_gets_help(slack, bot):
    assert (await slack.reply(await slack.ask(""))).text == "About help"


async def test_the_agent_view_offers_prompts(slack, bot):
    slack.event({"type": "app_home_opened", "tab": "messages", "user": BEN, "channel": "D0BEN"})
    prompts = await until(lambda: slack.prompts.get("D0BEN"))
    assert [message for _, message in prompts[2:]] == ["Example 2", "What data do you have?"]
