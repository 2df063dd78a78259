"""Real kills of `factdesk serve`, on the invented sample."""

import asyncio
import random
import re
from collections import Counter

import pytest

from tests.bot.chat.process import Serve
from tests.fakes.claude import FakeClaude, follow_the_reading
from tests.fakes.slack import FakeSlack
from tests.fakes.waiting import until

pytestmark = pytest.mark.slow

THREADS, YEARS = 50, [2019, 2020, 2021, 2022]


def question(year):
    return f"How many students were enrolled in fall {year}?"


def years_answered(slack, thread):
    """For each of the bot's messages, the year of its figure; or its text, if it has none."""
    return [
        int(re.search(r"fall (\d{4})", message.text)[1])
        if message.final and "Right" in message.menu
        else message.text
        for message in slack.posted(thread)
    ]


def is_quiet(slack):
    return "processing" not in slack.statuses.values()


@pytest.mark.parametrize(
    "method", ["chat.startStream", "chat.postMessage", "chat.stopStream", "chat.delete"]
)
async def test_a_kill_between_a_call_and_its_record_leaves_one_reply(
    slack, sample_home, tmp_path, method
):
    async with Serve(sample_home, tmp_path, **slack.environment) as serve:
        slack.fail(method, "hang")
        thread = await slack.ask(question(2021))
        await until(lambda: method in [called for called, *_ in slack.calls])
        await serve.restart()
        await slack.say("and in fall 2020?", thread)
        await slack.reply(thread, 2, timeout=60)
        await until(lambda: is_quiet(slack))
    assert years_answered(slack, thread) == [2021, 2020]


async def test_a_termination_lets_the_turn_finish(slack, sample_home, tmp_path):
    async with Serve(sample_home, tmp_path, **slack.environment) as serve:
        thread = await slack.ask(question(2021))
        await until(lambda: slack.posted(thread))
        serve.process.terminate()
        assert await serve.process.wait() == 0
    assert years_answered(slack, thread) == [2021]


async def test_every_question_gets_exactly_one_reply_whatever_fails(sample_home, tmp_path):
    chance, faults = random.Random(4), Counter()

    def draw(**odds):
        (fault,) = chance.choices([*odds, None], [*odds.values(), 1 - sum(odds.values())])
        faults[fault] += 1
        return {"limited": 429, "down": 503, "lost": "lost", "overloaded": 529}.get(fault)

    def chaos(method):
        at_start = method in ("auth.test", "apps.connections.open")
        return None if at_start else draw(limited=0.05, down=0.02, lost=0.02)

    claude = FakeClaude(otherwise=lambda sent: draw(overloaded=0.1) or follow_the_reading(sent))
    async with FakeSlack(minute=5) as slack, claude:
        slack.copies, slack.chaos = 2, chaos
        environment = slack.environment | claude.environment
        async with Serve(sample_home, tmp_path, **environment) as serve:
            mischief = asyncio.create_task(kill_and_drop(slack, serve))
            threads = await asyncio.gather(*(converse(slack, n, chance) for n in range(THREADS)))
            cut_off = await mischief
            await slack.acknowledged()
            # A placeholder goes after its reply comes, and that may take several attempts.
            await until(lambda: not serve.unfinished_events(), 400)

    print(f"Faults: {dict(faults)}. Drafts open at each kill: {cut_off}.")
    assert [years_answered(slack, thread) for thread in threads] == [YEARS] * THREADS
    assert len(slack.messages) == THREADS * len(YEARS)
    assert is_quiet(slack)
    assert len(faults) == 5
    assert "enrolled" not in serve.log.read_text()


async def converse(slack, number, chance):
    """Some wait for each answer, and some ask everything at once."""
    user, thread = f"U{number:04}", None
    slack.add_user(user, f"Reporter{number}")
    for asked, year in enumerate(YEARS, 1):
        await asyncio.sleep(chance.uniform(0, 3))
        thread = await slack.ask(question(year), thread, user=user)
        if asked == 1 or number % 2:
            await slack.reply(thread, asked, timeout=400)
        else:
            await slack.acknowledged(timeout=400)
    await slack.reply(thread, len(YEARS), timeout=400)
    return thread


async def kill_and_drop(slack, serve):
    """Returns how many turns each kill cut off."""

    async def after(replies):
        await until(lambda: sum(message.final for message in slack.messages) >= replies, 400)

    cut_off = []
    for replies in (30, 80, 130):
        await after(replies - 20)
        slack.drop_sockets()
        await after(replies)
        cut_off.append(await until(lambda: sum(not each.final for each in slack.messages), 400))
        await serve.restart()
    return cut_off
