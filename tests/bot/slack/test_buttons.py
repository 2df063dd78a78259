import pytest

from mcp_server.state.knowledge import Knowledge
from mcp_server.types import Term
from tests.bot.chat.scripted import FULL, MARKUP, serving
from tests.fakes.slack import ADA_DIRECT, BEN, GUEST, PRIVATE, UNJOINED, Thread
from tests.fakes.waiting import until

LONG = "The University of a Name Far Too Long for Any Button That Slack Would Ever Show, "
WHICH = {"status": "clarify", "text": "Which?", "options": [LONG + "North", LONG + "South"]}
PEERS = Term(name="our peers", meaning="Our peers are two colleges.", filters={"id": [1, 2]})
PROPOSAL = {"status": "clarify", "text": "Shall I remember this?", "proposal": PEERS}


def reviews(bot, thread):
    return bot.traces.steps(bot.traces.of_conversation(thread.conversation), "review")


async def test_anyone_can_click_or_type_a_clarification_after_a_restart(slack, tmp_path):
    async with serving(tmp_path, **slack.settings) as bot:
        bot.answers["q"] = WHICH
        clicked, typed = await slack.ask("q"), await slack.ask("q")
        question, _ = await slack.reply(clicked), await slack.reply(typed)
        await bot.idle()
    assert f"2. {LONG}South" in question.shown
    async with serving(tmp_path, **slack.settings):
        await slack.click(question, list(question.buttons)[1], BEN)
        await slack.say("the northern one", typed, BEN)
        assert (await slack.reply(clicked, 2)).shown.splitlines()[:2] == [
            f"Ben chose: {LONG}South",
            f"About {LONG}South",
        ]
        assert (await slack.reply(typed, 2)).text == "About the northern one"


@pytest.fixture
async def answered(slack, bot):
    bot.answers["q"] = FULL
    thread = await slack.ask("q")
    return thread, await slack.reply(thread)


async def test_an_alternative_is_a_follow_up(slack, bot, answered, settled):
    _, reply = answered
    await slack.click(reply, "by state")
    await slack.click(reply, "by state", GUEST)
    await settled()
    assert [question.text for question in bot.questions] == ["q", "by state"]


@pytest.mark.parametrize(
    "fault",
    [
        ("files.getUploadURLExternal", "lost"),
        ("files.completeUploadExternal", "lost"),
        ("files.completeUploadExternal", 503),
    ],
)
async def test_the_csv_is_attached_once_and_says_if_it_was_cut(slack, answered, settled, fault):
    thread, reply = answered
    slack.fail(*fault)
    await slack.click(reply, "Get the CSV")
    await settled()
    _chart, file = [file for file in slack.files.values() if file["shares"]]
    assert (file["bytes"].decode("utf-8-sig"), file["shares"]) == ("students\r\n1234\r\n", [thread])
    assert file["name"] == "first-1-of-9-rows-students.csv"
    assert slack.messages == [reply]


async def test_a_csv_that_slack_will_not_take_becomes_a_link(slack, answered):
    thread, reply = answered
    slack.fail("files.completeUploadExternal", "file_uploads_disabled")
    await slack.click(reply, "Get the CSV")
    assert (await slack.reply(thread, 2)).link.endswith("/steps/result/export.csv")


async def test_right_is_recorded_on_the_trace(slack, bot, answered):
    thread, reply = answered
    await slack.click(reply, "Right", BEN)
    assert (await slack.reply(thread, 2)).text == "Ben marked this answer right."
    (review,) = reviews(bot, thread)
    _, answer = bot.traces.open_step(bot.questions[0].caller, review.inputs[0])
    assert (review.author, review.content) == ("Ben", {"verdict": "right", "comment": ""})
    assert reply.link.endswith(f"#{answer.id}")


async def test_wrong_asks_what_is_wrong(slack, bot, answered):
    thread, reply = answered
    await slack.click(reply, "Wrong")
    (view,) = await until(lambda: slack.views)
    await slack.submit(view, MARKUP)
    note = await slack.reply(thread, 2)
    assert (MARKUP in note.shown, note.link) == (True, reply.link)
    assert [step.content for step in reviews(bot, thread)] == [
        {"verdict": "wrong", "comment": MARKUP}
    ]


async def test_wrong_is_recorded_even_if_the_form_will_not_open(slack, bot, answered):
    thread, reply = answered
    slack.fail("views.open", "expired_trigger_id")
    await slack.click(reply, "Wrong")
    await slack.reply(thread, 2)
    assert reviews(bot, thread)[0].content["verdict"] == "wrong"


async def test_a_preference_is_confirmed_listed_and_removed(slack, bot):
    bot.answers["q"] = PROPOSAL
    thread = await slack.ask("q")
    proposal = await slack.reply(thread)
    knowledge, caller = Knowledge(bot.database), bot.questions[0].caller
    assert knowledge.terms(caller) == []

    await slack.click(proposal, "For this channel", BEN)
    assert (await slack.reply(thread, 2)).text.startswith("Remembered for this channel: Our peers")
    assert knowledge.terms(caller) == [PEERS]

    await slack.say("preferences", thread)
    await slack.click(await slack.reply(thread, 3), "Remove 1: our peers")
    assert (await slack.reply(thread, 4)).text.startswith("Removed for this channel")
    assert knowledge.terms(caller) == []


@pytest.mark.parametrize("reply", ["yes", "Yes :+1:", "For me"])
async def test_a_proposal_is_confirmed_by_typing_with_no_mention(slack, bot, reply):
    bot.answers["q"] = PROPOSAL
    thread = await slack.ask("q")
    await slack.say(reply, thread)
    assert (await slack.reply(thread, 2)).text.startswith("Remembered for Ada")


async def test_a_private_preference_is_not_listed_in_a_public_channel(slack, bot):
    bot.answers["q"] = PROPOSAL
    thread = await slack.ask("q", channel=PRIVATE)
    await slack.click(await slack.reply(thread), "For me")
    await slack.reply(thread, 2)
    assert "no preferences" in (await slack.reply(await slack.ask("preferences"))).text
    in_private = await slack.ask("preferences", channel=PRIVATE)
    assert "Our peers" in (await slack.reply(in_private)).text


async def test_only_its_owner_shares_a_term_from_a_private_thread(slack, bot):
    bot.answers["q"] = PROPOSAL
    thread = await slack.ask("q", channel=PRIVATE)
    await slack.click(await slack.reply(thread), "For the newsroom", BEN)
    assert "private conversation" in (await slack.reply(thread, 2)).text
    assert Knowledge(bot.database).terms(bot.questions[0].caller) == []


async def test_the_shortcut_checks_a_message_in_its_thread(slack, bot):
    thread = await slack.use_shortcut("A&amp;M has <http://a.test|5,000> students.")
    await slack.reply(thread)
    assert bot.questions[0].text == "Check this draft: A&M has 5,000 students."


async def test_where_the_bot_is_no_member_the_shortcut_answers_directly(slack, bot):
    await slack.use_shortcut("It has 5,000 students.", UNJOINED)
    (root, *_) = await until(lambda: slack.messages)
    await slack.reply(Thread(ADA_DIRECT, root.ts), 2)
    assert bot.questions[0].caller.channel is None
