"""How often search has a right variable among its first five, how large and how fast it is.

python -m tests.benchmarks.search_recall HOME [--misses PART]
"""

import json
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import typer

from catalog.search.finder import Search
from catalog.search.index import build_index
from catalog.search.ranking import Weights
from catalog.settings import CatalogSettings
from catalog.warehouse.store import Warehouse

QUERIES = [
    json.loads(line)
    for line in Path(__file__).with_name("search_queries.jsonl").read_text("utf-8").splitlines()
]
VECTOR_ALONE = Weights(coverage=0, precision=0, terms=0, facts=0, measures=0, standing=0)


def is_found(search, case):
    hits = search.find(case["query"], datasets=["ipeds"]).variables[:5]
    return any(hit.name in case["variables"] for hit in hits)


def recall(search):
    parts = defaultdict(list)
    for case in QUERIES:
        parts[case["part"]].append(is_found(search, case))
    parts["all"] = [found for part in parts.values() for found in part]
    return ", ".join(
        f"{name} {sum(found)}/{len(found)} ({sum(found) / len(found):.0%})"
        for name, found in parts.items()
    )


def speed(searches):
    """In processor time and side by side, so that the machine's other load matters little."""
    times = {name: [] for name in searches}
    for case in QUERIES * 2:
        for name, search in searches.items():
            start = time.process_time()
            search.find(case["query"], datasets=["ipeds"])
            times[name].append((time.process_time() - start) * 1000)
    print("processor time")
    for name, taken in times.items():
        warm = taken[len(QUERIES) :]
        slow = statistics.quantiles(warm, n=20)[-1]
        print(f"{name}: median {statistics.median(warm):.1f} ms, 95th percentile {slow:.1f} ms")


def main(home: Path, misses: str = ""):
    version = Warehouse(home).current()
    settings = CatalogSettings(home=home)
    build_index(settings, version)
    fused = Search(settings, version)
    with tempfile.TemporaryDirectory() as scratch:
        lexical = CatalogSettings(home=scratch, embedding_model="none")
        print("lexical:", recall(Search(lexical, version)))
        print("vector: ", recall(Search(settings, version, VECTOR_ALONE)))
        print("fused:  ", recall(fused))
        sizes = [len(fused.find(c["query"], datasets=["ipeds"]).model_dump_json()) for c in QUERIES]
        print(f"characters: median {statistics.median(sizes):.0f}, most {max(sizes)}")
        tables = {name: table for name, table in version.tables.items() if table.year == 2021}
        one_year = version.model_copy(update={"tables": tables})
        speed({"all years": fused, "2021 alone": Search(CatalogSettings(home=scratch), one_year)})
    for case in QUERIES:
        if case["part"] == misses and not is_found(fused, case):
            print("missed:", case["query"])


if __name__ == "__main__":
    typer.run(main)
