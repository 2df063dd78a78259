"""Doing ahead, for each new version of the warehouse, what its first question would wait for."""

import asyncio
import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from catalog.errors import FactdeskError
from mcp_server.charts import renderer
from mcp_server.datasets.audience import shared_datasets
from mcp_server.desk import Desk
from mcp_server.python.bubblewrap import obstacle

log = logging.getLogger(__name__)

CHECK_SECONDS = 5
BLANK_CHART = {"data": {"values": [{}]}, "mark": {"type": "text", "text": "0"}}


@contextmanager
def worker_starting(desk: Desk) -> Iterator[None]:
    """For a command: the query worker starts on another core while the question is being read."""

    def start() -> None:
        version = desk.warehouse.current()
        if version.tables:
            desk.queries.run(version, version.datasets, "SELECT 1")

    with ThreadPoolExecutor(1) as beside:
        beside.submit(start)  # whatever is amiss is told by the first query that it affects
        yield


async def keep_warm(desk: Desk) -> None:
    warmed = None
    while True:
        # Whatever is amiss is told to the first caller that it affects.
        with suppress(FactdeskError):
            version = await asyncio.to_thread(desk.warehouse.current)
            if version.tables and version.id != warmed:
                warmed = version.id
                await _warm(desk)
        await asyncio.sleep(CHECK_SECONDS)


async def _warm(desk: Desk) -> None:
    catalog = desk.catalog()
    shared = shared_datasets(catalog.version)

    def read() -> None:
        catalog.reader(shared).entities("any name")
        catalog.coverage(shared)
        catalog.search.find("total", datasets=shared)

    await asyncio.gather(
        asyncio.to_thread(desk.queries.run, catalog.version, shared, "SELECT count(*) FROM codes"),
        asyncio.to_thread(renderer.png, BLANK_CHART),
        asyncio.to_thread(read),
    )
    log.info("The warehouse is warm")
    if await asyncio.to_thread(obstacle) is None:
        await asyncio.to_thread(lambda: desk.python.warm())
