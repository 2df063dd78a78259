"""Never lost, never doubled."""

import asyncio
from datetime import timedelta

import pytest
import sqlalchemy as sa

from bot.chat.replies import NO_CHART
from mcp_server.state.database import now
from mcp_server.state.inbox import inbox
from mcp_server.state.outbox import Outbox
from mcp_server.types import Unavailable
from tests.bot.chat.scripted import FULL, MARKUP, serving
from tests.fakes.slack import ADA, PUBLIC
from tests.fakes.slack_api import BOT, TEAM
from tests.fakes.waiting import until

A_DAY = 1440  # attempts


def is_put_off(row):
    return row.state == "running" and row.due_at > now() + timedelta(seconds=30)


def skip_to(bot, attempt):
    with bot.database.begin() as connection:
        connection.execute(inbox.update().values(attempt=attempt, due_at=sa.func.now()))


def texts(slack, thread):
    return [message.text for message in slack.posted(thread)]


async def test_repeated_events_get_one_reply_and_their_text_is_not_kept(slack, bot, settled):
    slack.copies = 3
    thread = await slack.ask("a secret")
    await settled()
    assert texts(slack, thread) == ["About a secret"]
    assert "secret" not in str(bot.stored())


async def test_a_repeat_is_known_after_a_restart(slack, tmp_path):
    event = {"type": "app_mention", "user": ADA, "channel": PUBLIC, "ts": slack.new_ts()}
    for _ in range(2):
        async with serving(tmp_path, **slack.settings) as bot:
            slack.event(event | {"text": f"<@{BOT}> q"})
            await slack.acknowledged()
            await bot.idle()
    assert len(slack.messages) == 1


async def test_an_event_is_not_acknowledged_until_it_is_stored(slack, bot, caplog):
    slack.retry_after = 0.1
    inbox.drop(bot.database.engine)
    thread = await slack.ask("q")
    await until(lambda: "Failed to run listener" in caplog.text)
    inbox.create(bot.database.engine)
    assert (await slack.reply(thread)).text == "About q"


async def test_a_thread_runs_in_order_and_threads_side_by_side(slack, bot, settled):
    gate = bot.hold("one")
    thread = await slack.ask("one")
    await slack.ask("two", thread)
    await slack.reply(await slack.ask("elsewhere"))
    assert "two" not in [question.text for question in bot.questions]
    gate.set()
    await settled()
    assert texts(slack, thread) == ["About one", "About two"]


@pytest.mark.parametrize(
    ("method", "fault"),
    [
        ("users.info", 503),
        ("chat.startStream", "lost"),
        ("chat.stopStream", "lost"),
        ("chat.postMessage", "lost"),
        ("chat.postMessage", "internal_error"),
        ("chat.delete", "lost"),
        ("chat.delete", 503),
        pytest.param("chat.postMessage", 429, marks=pytest.mark.slow),
    ],
)
async def test_a_passing_failure_costs_neither_a_reply_nor_a_turn(
    slack, bot, settled, method, fault
):
    bot.answers["q"] = {"pictures": FULL["pictures"]}
    slack.fail(method, fault)
    thread = await slack.ask("q")
    await settled()
    assert (texts(slack, thread), len(bot.questions)) == (["About q"], 1)
    assert slack.pictures(slack.messages[0]) == [FULL["pictures"][0].png]
    assert slack.statuses[thread] == "active"


async def test_a_placeholder_that_landed_late_is_removed_too(slack, bot, settled):
    bot.gates["q"] = gate = asyncio.Event()
    thread = await slack.ask("q")
    await until(lambda: bot.questions)
    late = {"channel": thread.channel, "thread_ts": thread.ts}
    slack.chat_startStream(late | {"recipient_user_id": ADA, "recipient_team_id": TEAM})
    slack.fail("chat.postMessage", 503)
    gate.set()
    await settled()
    assert texts(slack, thread) == ["About q"]


async def test_a_turn_that_finished_unsaved_is_not_taken_again(slack, bot):
    bot.answers["q"] = FULL
    bot.mishaps.append(Unavailable("The state database cannot be used."))
    reply = await slack.reply(await slack.ask("q"))
    assert (reply.text, len(bot.questions)) == (FULL["text"], 1)
    assert NO_CHART in reply.shown


async def test_a_notice_reaches_its_thread_once_and_as_text(slack, bot):
    thread = await slack.ask("q")
    await slack.reply(thread)
    slack.fail("chat.postMessage", "lost")
    trace = bot.traces.of_conversation(thread.conversation)
    Outbox(bot.database).post(thread.conversation, MARKUP, trace.id)
    notice = await slack.reply(thread, 2)
    await bot.idle()
    assert len(slack.posted(thread)) == 2
    assert notice.link.endswith(trace.id)


@pytest.mark.parametrize(
    ("method", "told"), [("users.info", "Please ask again"), ("chat.postMessage", "1,234 students")]
)
async def test_after_a_long_outage_the_asker_is_told(slack, bot, method, told):
    bot.answers["q"] = FULL | {"pictures": []}
    slack.chaos = lambda called: 503 if called in (method, "chat.postMessage") else None
    thread = await slack.ask("q")
    await until(lambda: any(error == 503 for *_, error in slack.calls))
    skip_to(bot, A_DAY)
    await until(lambda: all(row.attempt > A_DAY and is_put_off(row) for row in bot.stored()))
    slack.chaos = lambda called: None
    skip_to(bot, 2 * A_DAY)
    reply = await slack.reply(thread)
    assert told in reply.shown
    assert "kept failing" in reply.shown


async def test_stop_ends_the_turn_and_those_behind_it_but_no_later_one(slack, bot, settled):
    bot.hold("slow")
    thread = await slack.ask("slow")
    await slack.ask("queued", thread)
    await until(lambda: bot.questions)
    await slack.press_stop(thread)
    await slack.ask("later", thread)
    await settled()
    assert [text.split()[0] for text in texts(slack, thread)] == ["Stopped.", "Stopped.", "About"]
    assert slack.statuses[thread] == "active"


async def test_stop_reaches_a_turn_on_another_replica(slack, bot, tmp_path):
    bot.hold("slow")
    thread = await slack.ask("slow")
    await until(lambda: bot.questions)
    async with serving(tmp_path, **slack.settings):
        await until(lambda: len(slack.sockets) == 2)
        first = slack.sockets.pop(0)
        await slack.say("stop", thread)
        assert (await slack.reply(thread)).text.startswith("Stopped.")
        slack.sockets.append(first)


@pytest.mark.slow
async def test_a_turn_outlasts_its_first_lease(slack, tmp_path):
    settings = slack.settings | {"chat_lease_seconds": 1}
    async with serving(tmp_path, **settings) as bot:
        gate = bot.hold("slow")
        thread = await slack.ask("slow")
        await asyncio.sleep(1.5)
        gate.set()
        await slack.reply(thread)
    assert len(bot.questions) == 1


async def test_shutdown_lets_a_turn_finish(slack, tmp_path):
    async with serving(tmp_path, **slack.settings) as bot:
        bot.hold("slow")
        thread = await slack.ask("slow")
        await until(lambda: bot.questions)
    assert texts(slack, thread) == ["About slow"]


async def test_a_refreshed_socket_is_replaced(slack, bot):
    (old,) = await until(lambda: list(slack.sockets))
    await slack.refresh_sockets()
    await until(lambda: slack.sockets and old not in slack.sockets)
    assert (await slack.reply(await slack.ask("q"))).text == "About q"
