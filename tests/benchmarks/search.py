"""How often search has a right variable among its first five, and how fast `search_catalog` is."""

import json
import statistics
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path

from catalog.packs.ipeds.ingest import ingest_folders
from catalog.search.finder import Search
from catalog.search.ranking import Weights
from catalog.warehouse.store import Warehouse
from tests.benchmarks.bench import FACTDESK, Times, judge, report
from tests.benchmarks.rivals import over_stdio

QUERIES = [
    json.loads(line)
    for line in Path(__file__).with_name("search_queries.jsonl").read_text("utf-8").splitlines()
]
VECTOR_ALONE = Weights(
    coverage=0, precision=0, quoted=0, terms=0, facts=0, measures=0, current=0, fame=0
)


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


async def run(bench):
    version, settings = Warehouse(bench.home).current(), bench.settings()
    lexical = bench.settings(home=bench.scratch, embedding_model="none")
    fused = Search(settings, version)
    report("lexical", recall(Search(lexical, version)))
    report("vector alone", recall(Search(settings, version, VECTOR_ALONE)))
    report("fused", recall(fused))
    sizes = [len(fused.find(c["query"], datasets=["ipeds"]).model_dump_json()) for c in QUERIES]
    report("characters of hits", f"median {statistics.median(sizes):,.0f}, most {max(sizes):,}")

    small = bench.scratch / "one-year"
    ingest_folders(bench.settings(home=small), [bench.shared / "ipeds"], years=[2021])
    ten, one = await search_times(bench, bench.home, small)
    report("search_catalog over stdio, ten years", ten)
    report("the same, one year", one)
    judge("times as long", ten.median / one.median, 1.5)
    judge("its median, in ms", ten.median, 50)


async def search_times(bench, *homes):
    """Each query once in each home, by turns."""
    times = [Times() for _ in homes]
    async with AsyncExitStack() as stack:
        clients = []
        for home in homes:
            environment = bench.environment | {"FACTDESK_HOME": str(home)}
            client = over_stdio(bench, [*FACTDESK, "mcp"], environment)
            clients.append(await stack.enter_async_context(client))
        for case in QUERIES:
            for client, taken in zip(clients, times, strict=True):
                with taken.taking():
                    reply = await client.call_tool_mcp("search_catalog", {"query": case["query"]})
                assert not reply.is_error, reply.content
    return times
