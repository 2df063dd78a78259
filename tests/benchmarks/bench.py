"""What every benchmark is given, and how it times and reports."""

import asyncio
import importlib
import inspect
import json
import math
import os
import shutil
import statistics
import sys
import time
from contextlib import chdir, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

import psutil
from platformdirs import user_cache_path

from bot.settings import Settings
from catalog.packs.ipeds.ingest import ingest_folders

ROOT = Path(__file__).resolve().parents[2]
CACHE = user_cache_path("factdesk", appauthor=False) / "benchmarks"
FACTDESK = [sys.executable, "-m", "bot.main"]


def run(name, shared, short):
    with TemporaryDirectory() as scratch, chdir(scratch):  # away from any .env
        bench = Bench(shared, Path(scratch), short)
        work = importlib.import_module(f"tests.benchmarks.{name}").run(bench)
        if inspect.iscoroutine(work):
            asyncio.run(work)


@dataclass
class Bench:
    shared: Path
    scratch: Path
    short: bool = False

    def some(self, items, most):
        """All of them or, in a short run, so many at even intervals."""
        items = list(items)
        return items[:: math.ceil(len(items) / most)] if self.short else items

    @cached_property
    def home(self):
        """With all the real data. It is kept between runs, so only read it."""
        ingest_folders(Settings(home=CACHE / "home"), [self.shared / "ipeds"])
        return CACHE / "home"

    def copy_of_home(self, name):
        """The settings of another home that is kept, for more data beside the same."""
        if not (CACHE / name).exists():
            shutil.copytree(self.home, CACHE / name)
        return Settings(home=CACHE / name)

    @cached_property
    def cases(self):
        files = sorted((self.shared / "questions").glob("*.jsonl"))
        return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]

    @property
    def questions(self):
        """Those that stand alone and have a figure or a name for an answer."""
        return [c["question"] for c in self.cases if c.get("sql") and not c.get("thread")]

    @property
    def environment(self):
        return {
            "FACTDESK_HOME": str(self.home),
            "FACTDESK_DATABASE_URL": f"sqlite:///{self.scratch / 'state.db'}",
            "FACTDESK_EMBEDDING_MODEL": Settings().embedding_model,
            "FASTMCP_CHECK_FOR_UPDATES": "off",
            **{name: os.environ[name] for name in ("HOME", "HF_HOME") if name in os.environ},
        }

    def settings(self, **changes):
        state = self.environment["FACTDESK_DATABASE_URL"]
        return Settings(**{"home": self.home, "database_url": state} | changes)


class Times(list):
    """Milliseconds on the clock."""

    @contextmanager
    def taking(self):
        start = time.perf_counter()
        yield
        self.append((time.perf_counter() - start) * 1000)

    @property
    def median(self):
        return statistics.median(self)

    @property
    def slow(self):
        return statistics.quantiles(self, n=20, method="inclusive")[-1]

    def __str__(self):
        if len(self) < 20:
            return f"{self.median:,.0f} ms"
        return f"{self.median:,.1f} ms (95th percentile {self.slow:,.1f}, of {len(self):,})"


def report(what, figure):
    print(f"  {what:52} {figure}", flush=True)


def judge(what, figure, at_most):
    shown = f"{figure:,}" if isinstance(figure, int) else f"{figure:,.2f}"
    verdict = "holds" if figure <= at_most else "MISSED"
    report(what, f"{shown}, target at most {at_most:,.4g}: {verdict}")


def megabytes(pid=None):
    """Resident in a process and its workers."""
    return _total(pid, lambda process: process.memory_info().rss) >> 20


def processor_ms(pid=None):
    """Used so far by a process and its workers. Other work on the machine changes it little."""
    return _total(pid, lambda process: sum(process.cpu_times()[:4])) * 1000


def _total(pid, figure):
    process, total = psutil.Process(pid), 0
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.Error):  # a worker that has just ended
            total += figure(each)
    return total


async def watched(*command, **environment):
    """Run a command to its end: its seconds, and its peak of megabytes."""
    start, peak = time.perf_counter(), 0
    process = await asyncio.create_subprocess_exec(
        *map(str, command),
        env=os.environ | {"PYTHONPATH": str(ROOT)} | environment,
        stdout=DEVNULL,
        stderr=DEVNULL,
    )
    ended = asyncio.create_task(process.wait())
    while not ended.done():
        with suppress(psutil.Error):
            peak = max(peak, megabytes(process.pid))
        await asyncio.wait([ended], timeout=0.1)
    assert process.returncode == 0, command
    return time.perf_counter() - start, peak
