"""How soon a question in Slack shows a sign of work: `python -m tests.benchmarks.first_sign HOME`.

The clock runs in the loopback Slack, from sending the event to getting the message that opens the
reply. The server is a real `factdesk serve`. Each question is from a new person in a new channel,
so that nothing about either is cached. One is sent every `gap` seconds, answered or not.
"""

import asyncio
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bot.chat.process import Serve
from tests.fakes.slack import FakeSlack

TARGET_MS = 300
QUESTION = "How many students were enrolled?"


def first_sign(home, questions=60, gap=0.5):
    """Milliseconds to the first sign of work, and to the reply."""
    with TemporaryDirectory() as folder:
        signs, replies = asyncio.run(_measure(home, Path(folder), questions, gap))
    return {
        "questions": questions,
        "median_ms": round(statistics.median(signs), 1),
        "p95_ms": round(statistics.quantiles(signs, n=20, method="inclusive")[-1], 1),
        "target_p95_ms": TARGET_MS,
        "reply_median_ms": round(statistics.median(replies), 1),
    }


async def _measure(home, folder, questions, gap):
    async with FakeSlack(minute=1) as slack, Serve(home, folder, **slack.environment):
        await slack.reply(await slack.ask(QUESTION), timeout=120)  # warms the server
        times = await asyncio.gather(*(_ask(slack, number, gap) for number in range(questions)))
    return zip(*times, strict=True)


async def _ask(slack, number, gap):
    await asyncio.sleep(number * gap)
    slack.add_user(f"U{number:04}", f"Reporter{number}")
    slack.add_channel(f"C{number:04}")
    sent = time.perf_counter()
    thread = await slack.ask(QUESTION, user=f"U{number:04}", channel=f"C{number:04}")
    reply = await slack.reply(thread, timeout=120)
    return (reply.created - sent) * 1000, (time.perf_counter() - sent) * 1000


if __name__ == "__main__":
    print(first_sign(Path(sys.argv[1]).resolve()))
