"""A real `factdesk serve` and a loopback Slack, whose clock runs from sending each event."""

import asyncio
import time
from collections import defaultdict
from contextlib import closing

from mcp_server.audit.record import Record
from mcp_server.state.database import Database
from mcp_server.state.traces import Traces
from tests.benchmarks.bench import Times, judge, report
from tests.benchmarks.rivals import bare_duckdb
from tests.bot.chat.process import Serve
from tests.fakes.slack import FakeSlack
from tests.fakes.waiting import until

# The question files ask for single figures, which get no chart.
CHARTED = [
    f"{measure} by {dimension} in {year}"
    for measure in ("enrollment", "applications", "acceptance rate")
    for dimension in ("state", "sector", "region")
    for year in range(2017, 2023)
]
TARGETS = {"no chart": 6, "a chart": 60}


async def run(bench):
    duckdb = bare_duckdb(bench)
    signs, replies, bare = Times(), defaultdict(Times), defaultdict(Times)
    async with (
        FakeSlack(minute=0.1) as slack,
        Serve(bench.home, bench.scratch, **bench.environment | slack.environment) as server,
    ):
        await until(lambda: "is warm" in server.log.read_text(), 120)
        with closing(Database(bench.settings())) as database:
            questions = dict.fromkeys([*bench.questions, *CHARTED])
            for number, question in enumerate(bench.some(questions, 300)):
                thread, sign, reply = await _ask(slack, number, question)
                signs.append(sign)
                traces = Traces(database)
                record = Record(traces, traces.of_conversation(thread.conversation))
                for result in record.results.values():
                    kind = "a chart" if record.of("chart") else "no chart"
                    replies[kind].append(reply)
                    with bare[kind].taking():
                        duckdb.execute(result.sql).fetchall()
    report("to the first sign of work", signs)
    judge("its 95th percentile, in ms", signs.slow, 300)
    for kind, most in TARGETS.items():
        report(f"to the reply, with {kind}", replies[kind])
        report("its SQL in bare DuckDB", bare[kind])
        judge("times as long", replies[kind].median / bare[kind].median, most)


async def _ask(slack, number, question):
    """From a new person in a new channel, so that nothing about either is cached."""
    user, channel = f"U{number:04}", f"C{number:04}"
    slack.add_user(user, f"Reporter{number}")
    slack.add_channel(channel)
    sent = time.perf_counter()
    thread = await slack.ask(question, user=user, channel=channel)
    async with asyncio.timeout(60):
        while not slack.replies(thread):
            await asyncio.sleep(0.002)
    return thread, (slack.first_posts[thread] - sent) * 1000, (time.perf_counter() - sent) * 1000
