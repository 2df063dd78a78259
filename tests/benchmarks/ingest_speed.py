"""Ingest beside a plain DuckDB loop over the same zips, embeddings aside.

python -m tests.benchmarks.ingest_speed ../shared/ipeds
"""

import resource
import sys
import time
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from catalog.packs.ipeds.ingest import ingest_folders
from catalog.settings import CatalogSettings
from catalog.text import decode
from catalog.warehouse.engine import literal, private_database

ONE_YEAR = 2021


def plain_loop(folder, scratch):
    """The least that loads every file: no checks, no dictionary, no search index."""
    database, csv = private_database(), scratch / "plain.csv"
    database.execute(f"ATTACH {literal(scratch / 'plain.duckdb')} AS plain; USE plain")
    for path in sorted(folder.glob("*.zip")):
        with zipfile.ZipFile(path) as archive:
            csv.write_bytes(decode(archive.read(max(archive.namelist()))).encode())
        database.execute(f"""
            CREATE TABLE {path.stem} AS FROM read_csv({literal(csv)}, header = true, delim = ',',
                quote = '"', strict_mode = false, nullstr = ['', ' ', '.'])""")
    database.close()


def timed(work, *arguments, **options):
    wall, processor = time.perf_counter(), time.process_time()
    work(*arguments, **options)
    return time.perf_counter() - wall, time.process_time() - processor


def measure(folder):
    """Seconds on the clock and on the processors, for each kind of work."""
    with TemporaryDirectory() as scratch:
        whole, growing, alone = (
            CatalogSettings(home=Path(scratch, name), embedding_model="none") for name in "abc"
        )
        times = {
            "ingest": timed(ingest_folders, whole, [folder]),
            "plain loop": timed(plain_loop, folder, Path(scratch)),
            "unchanged folder": timed(ingest_folders, whole, [folder]),
            f"{ONE_YEAR} alone": timed(ingest_folders, alone, [folder], years=[ONE_YEAR]),
        }
        ingest_folders(growing, [folder], years=set(range(1980, 2100)) - {ONE_YEAR})
        return times | {f"{ONE_YEAR} added to the rest": timed(ingest_folders, growing, [folder])}


if __name__ == "__main__":
    for work, (wall, processor) in measure(Path(sys.argv[1])).items():
        print(f"{work:24} {wall:6.1f} s ({processor:.1f} s of processor time)")
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB (on Linux)")
