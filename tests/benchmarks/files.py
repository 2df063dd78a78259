"""`factdesk ingest files` beside CREATE TABLE AS read_csv, on two invented tables."""

import os
import resource
import shutil
import sys

import duckdb

from tests.benchmarks.bench import FACTDESK, judge, report, watched

MEGABYTES = [int(each) for each in os.environ.get("BENCHMARK_MB", "100,1000").split(",")]
OFFLINE = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
PLAIN = f"""import sys, duckdb
with duckdb.connect(sys.argv[2], config={OFFLINE}) as database:
    database.execute("CREATE TABLE t AS FROM read_csv(?)", [sys.argv[1]])"""
# Each with the bytes that a row takes.
TABLES = {
    "payments": (
        """SELECT n + 1 AS payment_id,
            strftime(DATE '2015-01-01' + (hash(n, 1) % 3000)::INT, '%m/%d/%Y') AS paid_on,
            'Department of ' || md5((hash(n, 2) % 60)::VARCHAR)[:9] AS agency,
            md5((hash(n, 3) % 200000)::VARCHAR)[:14] || ' LLC' AS vendor,
            ['Supplies', 'Travel', 'Contracts', 'Grants'][1 + (hash(n, 4) % 4)::INT] AS kind,
            CASE WHEN hash(n, 5) % 5000 = 0 THEN 'N/A'
                ELSE format('{:.2f}', hash(n, 6) % 5000000 / 100) END AS amount,
            hash(n, 7) % 40 AS items,
            'Invoice ' || md5(n::VARCHAR)[:16] AS memo""",
        104,
    ),
    "daily": (
        """SELECT DATE '2000-01-01' + (n // 3000)::INT AS day,
            'Place ' || md5((n % 3000)::VARCHAR)[:10] AS county,
            'Region ' || chr(65 + (n % 20)::INT) AS region,
            (n // 3000) * (1 + n % 3000) + hash(n) % (1 + n % 3000) AS total_cases,
            hash(n, 1) % 90 AS tests,
            round(hash(n, 2) % 10000 / 100, 2) AS positive_rate""",
        54,
    ),
}


async def run(bench):
    for megabytes in MEGABYTES[:1] if bench.short else MEGABYTES:
        for name, (select, size) in TABLES.items():
            folder = bench.scratch / name
            folder.mkdir()
            path = folder / f"{name}.csv"
            with duckdb.connect(config=OFFLINE) as database:
                rows = f"{select} FROM range({megabytes * 10**6 // size}) AS _(n)"
                database.execute(f"SET enable_progress_bar = false; COPY ({rows}) TO '{path}'")
            plain, plain_cpu, _ = await timed(
                sys.executable, "-c", PLAIN, path, folder / "plain.db"
            )
            own, own_cpu, peak = await timed(
                *FACTDESK, "ingest", "files", path, "--name", name,
                FACTDESK_HOME=str(folder / "home"), FACTDESK_EMBEDDING_MODEL="none",
            )  # fmt: skip
            what = f"{name}, {path.stat().st_size / 10**6:,.0f} MB: read_csv, and ingest"
            report(
                what, f"{plain:.1f} s and {own:.1f} s ({plain_cpu:.1f} and {own_cpu:.1f} of CPU)"
            )
            judge("times as long", own / plain, 3)
            judge("times the CPU", own_cpu / plain_cpu, 3)
            judge("its peak, in GB", peak / 1024, 2)
            shutil.rmtree(folder)


async def timed(*command, **environment):
    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = spent()
    seconds, peak = await watched(*command, **environment)
    return seconds, spent() - before, peak
