"""Time and memory at the usual size, and at ten times that."""

import shutil
from contextlib import closing

import sqlalchemy as sa

from bot.main import connect
from bot.turn import Question
from catalog.dictionary import Dictionary
from catalog.publishing import new_version
from catalog.search.keys import families
from catalog.warehouse.manifest import TableFacts
from catalog.warehouse.table_file import Entry
from mcp_server.access import OPERATOR
from mcp_server.state.database import Database
from mcp_server.state.digests import digests
from mcp_server.state.traces import participants, steps, traces
from tests.benchmarks.bench import report
from tests.benchmarks.editions import rewrite
from tests.benchmarks.ingest import ingest
from tests.benchmarks.search import search_times
from tests.benchmarks.site import QUESTIONS, Site

PAGES = {"the list": "/", "a search that finds none": "/?q=zebra", "usage": "/usage"}


async def run(bench):
    for grow in (rows, entries, stored_traces):
        await grow(bench)


async def rows(bench):
    """Each college of 2021 ten times over, under new ids."""
    for times in (1, 10):
        folder, home = bench.scratch / f"rows-{times}", bench.scratch / f"rows-{times}-home"

        def repeated(rows, times=times):
            return (
                r | {"UNITID": int(r["UNITID"]) + n * 10**6} for n in range(times) for r in rows
            )

        for name in ("HD2021.zip", "EF2021A.zip"):
            rewrite(bench.shared / "ipeds" / name, folder, repeated)
        shutil.copy(bench.shared / "ipeds" / "IPEDS202122TablesDoc.xlsx", folder)
        seconds, peak = await ingest(home, folder)
        report(f"rows x{times}: ingest", f"{seconds:.1f} s, {peak} MB")
        async with Site(bench, home, FACTDESK_EMBEDDING_MODEL="none") as site:
            report(f"rows x{times}: an answer", f"{await site.answers()}, {site.megabytes} MB")


async def entries(bench):
    """Nine more data sets, each with all the variables and codes of the newest IPEDS tables."""
    home = shutil.copytree(bench.home, bench.scratch / "entries")
    with new_version(bench.settings(home=home)) as upcoming:
        for name in (f"copy{n}" for n in range(9)):
            _copy_newest_tables(upcoming, name)
    homes = {1: bench.home, 10: home}
    taken = await search_times(bench, *homes.values())
    for (times, home), searches in zip(homes.items(), taken, strict=True):
        report(f"catalog x{times}: search_catalog", searches)
        async with Site(bench, home) as site:
            report(f"catalog x{times}: an answer", f"{await site.answers()}, {site.megabytes} MB")


def _copy_newest_tables(upcoming, dataset):
    dictionary = Dictionary(upcoming.base)
    upcoming.datasets[dataset] = upcoming.datasets["ipeds"].model_copy(
        update={"name": dataset, "pack": None}
    )
    with upcoming.new_file() as file:
        for *_, table in families(upcoming.base).values():
            name = f"{dataset}_{table.name}"
            file.copy(table)
            file.database.execute(f"ALTER TABLE {table.name} RENAME TO {name}")
            codebook = {
                c: Entry(v.title, v.description, dictionary.codes(table.name, c), v.flag_for)
                for c, v in dictionary.variables(table.name).items()
            }
            file.add(TableFacts(**dict(table) | {"name": name, "dataset": dataset}), codebook)


async def stored_traces(bench):
    """Copies of one real turn."""
    url = f"sqlite:///{bench.scratch / 'many.db'}"
    async with connect(bench.settings(database_url=url)) as bot:
        original = (await bot.take_turn(Question(QUESTIONS[0], OPERATOR))).trace_id
    usual = 1_000 if bench.short else 10_000
    for have, wanted in ((0, usual), (usual, 10 * usual)):
        with closing(Database(bench.settings(database_url=url))) as database:
            _copy_trace(database, original, have, wanted)
        async with Site(bench, bench.home, FACTDESK_DATABASE_URL=url) as site:
            report(f"{wanted:,} traces: an answer", await site.answers())
            for what, path in PAGES.items():
                report(f"{wanted:,} traces: {what}", await site.page(path))
            size = (bench.scratch / "many.db").stat().st_size >> 20
            report(f"{wanted:,} traces: memory, and disk", f"{site.megabytes} MB, {size:,} MB")


def _copy_trace(database, original, first, last):
    numbers = sa.select(sa.literal(first).label("n")).cte(recursive=True, nesting=True)
    numbers = numbers.union_all(sa.select(numbers.c.n + 1).where(numbers.c.n + 1 < last))
    for table in (traces, participants, steps, digests):
        key = "id" if table is traces else "trace_id"
        suffix = sa.cast(numbers.c.n, sa.String)
        values = [c + suffix if c.name in ("id", "trace_id") else c for c in table.c]
        copies = sa.select(*values).join_from(numbers, table, table.c[key] == original)
        with database.begin() as connection:
            connection.execute(table.insert().from_select(list(table.c), copies))
