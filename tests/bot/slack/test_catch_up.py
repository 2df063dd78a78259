"""Questions that Slack gave up on sending."""

from datetime import timedelta

import pytest

from bot.slack import catch_up
from mcp_server.state.database import now
from mcp_server.state.inbox import Inbox
from tests.bot.chat.scripted import serving
from tests.fakes.slack import ADA_DIRECT, BEN, PRIVATE
from tests.fakes.slack_api import SIGNING_SECRET
from tests.fakes.waiting import until

OVER_HTTP = {"slack_app_token": None, "slack_signing_secret": SIGNING_SECRET, "webhook_port": 0}


async def caught_up(bot):
    start, inbox = now() - timedelta(minutes=1), Inbox(bot.database)
    await until(lambda: (heard := inbox.listened_until("slack")) and heard > start)
    await bot.idle()


def pretend_an_hour_passed(bot):
    inbox = Inbox(bot.database)
    inbox.prune(timedelta(0))  # not even the keys of what was answered are left
    inbox.note_listening("slack", now() - timedelta(hours=1))


@pytest.mark.parametrize("way", [{}, OVER_HTTP])
async def test_what_was_asked_in_a_downtime_is_answered_once_and_in_order(slack, tmp_path, way):
    async with serving(tmp_path, **slack.settings) as bot:
        old = await slack.ask("before")
        await slack.reply(old)
        await caught_up(bot)
        pretend_an_hour_passed(bot)
    with slack.losing_events():
        await slack.say("and in 2019?", old)
        await slack.say("wow", old, BEN)
        await slack.say("how many are coming?", await slack.say("Lunch?"))
        new = await slack.ask("one", channel=PRIVATE)
        await slack.say("and in 2007?", new, edited={"user": BEN})
        direct = await slack.say("two", channel=ADA_DIRECT)
    slack.page_size = 2
    async with serving(tmp_path, **slack.settings | way) as bot:
        await caught_up(bot)
    assert [[each.text for each in slack.posted(thread)] for thread in (old, new, direct)] == [
        ["About before", "About and in 2019?"],
        ["About one", "About and in 2007?"],
        ["About two"],
    ]
    assert len(slack.messages) == 5


async def test_a_first_start_answers_nothing_old(slack, tmp_path):
    with slack.losing_events():
        await slack.ask("long ago")
    async with serving(tmp_path, **slack.settings) as bot:
        await caught_up(bot)
    assert slack.messages == []


async def test_a_running_bot_catches_up_once_slack_is_back(slack, tmp_path, monkeypatch):
    async with serving(tmp_path, **slack.settings) as bot:
        await caught_up(bot)
        pretend_an_hour_passed(bot)
    with slack.losing_events():
        thread = await slack.ask("q")
    monkeypatch.setattr(catch_up, "PULSE", 0.05)
    slack.fail("conversations.history", 503)
    slack.scopes.remove("im:read")
    async with serving(tmp_path, **slack.settings):
        assert (await slack.reply(thread)).text == "About q"
