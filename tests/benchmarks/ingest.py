"""`factdesk ingest` beside a plain DuckDB loop over the same zips, embeddings aside."""

import shutil
import sys

from tests.benchmarks.bench import FACTDESK, judge, report, watched

ONE_YEAR = 2021


async def run(bench):
    folder = bench.shared / "ipeds"
    plain, peak = await watched(sys.executable, "-m", "tests.benchmarks.plain_loop", folder)
    report("a plain read_csv loop", f"{plain:.1f} s, {peak} MB")
    whole, peak = await ingest(bench.scratch / "whole", folder)
    report("ingest", f"{whole:.1f} s, {peak} MB")
    judge("times as long", whole / plain, 1.2)
    judge("its peak, in GB", peak / 1024, 2)
    again, _ = await ingest(bench.scratch / "whole", folder)
    report("the same folder, unchanged", f"{again:.1f} s")
    judge("of the plain loop", again / plain, 0.1)
    alone, _ = await ingest(bench.scratch / "alone", folder, "--years", ONE_YEAR)
    others = f"1980-{ONE_YEAR - 1},{ONE_YEAR + 1}-2040"
    await ingest(bench.scratch / "growing", folder, "--years", others)
    twin = shutil.copytree(bench.scratch / "growing", bench.scratch / "twin")
    added, _ = await ingest(bench.scratch / "growing", folder, "--years", ONE_YEAR)
    report(f"{ONE_YEAR} alone, and added to the other years", f"{alone:.1f} s, {added:.1f} s")
    found, _ = await ingest(twin, folder)
    report("added without --years, which checks every other file too", f"{found:.1f} s")


async def ingest(home, folder, *options):
    command = [*FACTDESK, "ingest", "ipeds", "--from", folder, *options]
    return await watched(*command, FACTDESK_HOME=str(home), FACTDESK_EMBEDDING_MODEL="none")
