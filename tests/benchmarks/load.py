"""Many clients at once against a real `factdesk serve`, while new editions are ingested.

The last release takes the same load first.
"""

import asyncio
import shutil
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import count, cycle
from pathlib import Path

import httpx2
import sqlalchemy as sa
import us
from fastmcp import Client

from bot.settings import Settings
from mcp_server.state.database import Database
from mcp_server.state.traces import steps
from tests.benchmarks.bench import (
    FACTDESK,
    ROOT,
    Times,
    judge,
    megabytes,
    processor_ms,
    report,
    watched,
)
from tests.benchmarks.editions import rewrite
from tests.benchmarks.rivals import RELEASE, last_release
from tests.benchmarks.slack import CHARTED
from tests.bot.chat.process import Serve
from tests.fakes.waiting import until

CLIENTS, SECONDS, SHORT_SECONDS, PAUSE = 50, 300, 60, 30
QUESTIONS = [
    *(f"enrollment in {state} in fall 2021" for state in ("Ohio", "Texas", "Georgia", "Alabama")),
    "enrollment by state in fall 2021",
]
EDITION = "SELECT instnm FROM hd2021 ORDER BY unitid LIMIT 1"


async def run(bench):
    before = await _under_load(bench, RELEASE, *last_release(bench))
    load = await _under_load(bench, "this version", ROOT, bench.home)
    judge(f"{RELEASE}'s turns a second, over this version's", before.rate / load.rate, 1 / 2)
    report("editions of the data in the answers", len(load.editions))
    judge("errors", load.errors.total(), 0)
    for error, times in load.errors.most_common(5):
        report(f"{times} times", error)
    judge("answers that mix versions", load.mixed, 0)
    fifth = len(load.memory) // 5
    fifths = [statistics.median(load.memory[n * fifth : (n + 1) * fifth]) for n in range(5)]
    report("MB in the server and its workers, by fifths", " ".join(f"{mb:,.0f}" for mb in fifths))
    if not bench.short:  # which ends before memory has settled
        judge("the last minute, over the third", fifths[4] / fifths[2], 1.1)


async def _under_load(bench, name, source, home):
    folder = bench.scratch / name
    home = shutil.copytree(home, folder / "home")
    environment = bench.environment | {
        "PYTHONPATH": str(source),
        "FACTDESK_HOME": str(home),
        "FACTDESK_DATABASE_URL": f"sqlite:///{folder / 'state.db'}",
    }
    async with Serve(home, folder, **environment) as server:
        await until(lambda: "is warm" in server.log.read_text(), 120)
        load = Load(server, bench.shared / "ipeds", _varied())
        before = processor_ms(server.process.pid)
        await load.run(CLIENTS, SHORT_SECONDS if bench.short else SECONDS, PAUSE)
        used = (processor_ms(server.process.pid) - before) / len(load.turns)
    report(f"{name}: a turn, with {CLIENTS} clients", load.turns)
    report(f"{name}: turns a second", f"{load.rate:.1f}, with {load.errors.total()} errors")
    report(f"{name}: the server's processor time a turn", f"{used:.0f} ms")
    return load


def _varied():
    """One in five has a chart, and no chart comes again soon enough to have been kept."""
    states = cycle(state.name for state in us.states.STATES)
    for charted in cycle(CHARTED):
        yield from (f"enrollment in {next(states)} in fall 2021" for _ in range(4))
        yield charted


@dataclass
class Load:
    """Half of the clients use the ask box, and half take a model's turn over MCP."""

    server: Serve
    files: Path  # the folder that the server's data came from
    questions: Iterator[str] = field(default_factory=lambda: cycle(QUESTIONS))
    turns: Times = field(default_factory=Times)
    errors: Counter = field(default_factory=Counter)
    editions: set = field(default_factory=set)
    memory: list = field(default_factory=list)
    mixed: int = 0
    rate: float = 0  # turns a second

    async def run(self, clients, seconds, pause):
        """For at least this long, and until an ingest has ended; `pause` is between ingests."""
        self._url = f"http://127.0.0.1:{self.server.port}"
        self._over = False
        async with asyncio.timeout(seconds + 300), asyncio.TaskGroup() as tasks:
            for number in range(clients):
                tasks.create_task(self._ask_box() if number % 2 else self._mcp())
            tasks.create_task(self._ingest(pause))
            start = time.monotonic()
            while time.monotonic() < start + seconds or len(self.editions) < 2:
                self.memory.append(megabytes(self.server.process.pid))
                await asyncio.sleep(1)
            self._over, self.rate = True, len(self.turns) / (time.monotonic() - start)
        self._read_traces()

    async def _ingest(self, pause):
        folder = self.server.folder / "edition"
        for edition in count(1):
            await asyncio.sleep(pause)
            if self._over:
                return
            name = {"INSTNM": f"College of Edition {chr(ord('A') + edition % 26)}"}
            source = self.files / "HD2021.zip"
            rewrite(source, folder, lambda rows, name=name: [rows[0] | name, *rows[1:]])
            await watched(*FACTDESK, "ingest", "ipeds", "--from", folder, **self.server.environment)

    async def _ask_box(self):
        headers = {"Sec-Fetch-Site": "same-origin"}
        async with httpx2.AsyncClient(headers=headers, timeout=120, trust_env=False) as client:
            while not self._over:
                with self.turns.taking():
                    reply = await client.post(
                        f"{self._url}/ask", data={"question": next(self.questions)}
                    )
                if reply.status_code != 303:
                    self.errors[f"HTTP {reply.status_code}"] += 1

    async def _mcp(self):
        while not self._over:
            try:
                async with Client(f"{self._url}/mcp") as client:
                    while not self._over:
                        with self.turns.taking():
                            await self._model_turn(client)
            except Exception as error:
                self.errors[repr(error)] += 1
                await asyncio.sleep(1)

    async def _model_turn(self, client):
        trace = {}

        async def call(tool, **arguments):
            reply = await client.call_tool_mcp(tool, arguments | trace)
            assert not reply.is_error, reply.content[0].text
            trace["trace_id"] = reply.structured_content["trace_id"]
            return reply.structured_content

        await call("search_catalog", query="names of institutions")
        first, second = [await call("run_readonly_sql", sql=EDITION) for _ in range(2)]
        await call("submit_answer", text="It was {r1.instnm}, and then {r2.instnm}.")
        self.editions.add(first["rows"][0][0])
        self.mixed += first["rows"] != second["rows"]

    def _read_traces(self):
        """Each turn has a trace of its own, whose steps name the version that they read."""
        url = self.server.environment["FACTDESK_DATABASE_URL"]
        mixed = sa.select(steps.c.trace_id).group_by(steps.c.trace_id)
        mixed = mixed.having(sa.func.count(steps.c.version.distinct()) > 1)
        status = steps.c.content[("answer", "status")].as_string()
        unanswered = sa.select(steps.c.description).where(status != "answered")
        with (
            closing(Database(Settings(home=self.server.folder, database_url=url))) as database,
            database.begin() as connection,
        ):
            self.mixed += len(connection.execute(mixed).all())
            self.errors.update(connection.scalars(unanswered))
