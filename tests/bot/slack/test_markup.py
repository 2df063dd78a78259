"""What is read of a message."""

import pytest

from tests.fakes.slack import ADA_DIRECT
from tests.fakes.slack_api import BOT

DRAFT = "Texas had 1,592,134 students in fall 2021."


async def read(slack, bot, markup, **fields):
    await slack.reply(await slack.say(f"<@{BOT}> {markup}", **fields))
    return " ".join(bot.questions[-1].text.split())


@pytest.mark.parametrize(
    ("markup", "words"),
    [
        ("in fall 2021? :female-student:", "in fall 2021?"),
        (":pray::skin-tone-3: in 2021:+1: :our_logo:", "in 2021"),
        ("in *Texas* in _*fall 2021*_ at `Rice`", "in Texas in fall 2021 at Rice"),
        ("in ~2019~ 2021, from ~5,000 to ~6,000", "in 2021, from ~5,000 to ~6,000"),
        ("&gt; pay_2022_q1 at 10:30:45, 2 * 3 * 4", "pay_2022_q1 at 10:30:45, 2 * 3 * 4"),
        ("```by state```", "by state"),
    ],
)
async def test_markup_is_not_read_as_words(slack, bot, markup, words):
    assert await read(slack, bot, markup) == words


async def test_what_slack_does_not_mark_as_an_emoji_is_kept(slack, bot):
    elements = [{"type": "text", "text": "sector:public:2021 "}, {"type": "emoji", "name": "tada"}]
    section = {"type": "rich_text_section", "elements": elements}
    blocks = [{"type": "rich_text", "elements": [section]}]
    assert (
        await read(slack, bot, "sector:public:2021 :tada:", blocks=blocks) == "sector:public:2021"
    )


async def test_an_emoji_alone_gets_no_reply(slack, bot, settled):
    await slack.say(":pray:", channel=ADA_DIRECT)
    await slack.ask(":pray:", await slack.ask("q"))
    await settled()
    assert [message.text for message in slack.messages] == ["About q"]


@pytest.mark.parametrize("comment", ["", "is this right?", "check this"])
async def test_a_forwarded_message_is_checked(slack, bot, comment):
    shared = [{"is_share": True, "is_msg_unfurl": True, "text": f"*{DRAFT}*"}]
    assert await read(slack, bot, comment, attachments=shared) == f"Check: {DRAFT}"


async def test_the_shortcut_reads_what_a_message_forwards(slack, bot):
    await slack.reply(await slack.use_shortcut("", attachments=[{"is_share": True, "text": DRAFT}]))
    assert bot.questions[0].text.split() == f"Check this draft: {DRAFT}".split()
