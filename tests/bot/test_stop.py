"""A turn that is cancelled takes its query with it."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.main import bot_at, connect
from bot.tools import Tools
from mcp_server.access import OPERATOR
from tests.bot.test_remote import apart
from tests.fakes.waiting import until
from tests.mcp_server.web.site import Site

pytestmark = pytest.mark.slow

ENDLESS = (
    "SELECT sum(length(a.instnm || b.instnm || c.instnm || d.instnm || e.instnm || f.instnm)) "
)
ENDLESS += "FROM " + ", ".join(f"hd2021 {alias}" for alias in "abcdef")
WAIVED = [{"rule": "join_multiplies", "reason": "It is meant."}]


@asynccontextmanager
async def in_this_process(site):
    async with bot_at(site.desk, site.settings) as bot:
        yield bot


@pytest.mark.parametrize("way", [in_this_process, lambda site: connect(apart(site))])
async def test_cancelling_ends_the_query(home, way):
    with Site(home, sql_seconds=40) as site:
        async with way(site) as bot:
            tools, busy = Tools(bot.client, OPERATOR, None), site.desk.queries._workers._busy
            await tools.use("run_readonly_sql", sql="SELECT count(*) FROM hd2021")
            call = asyncio.create_task(tools.use("run_readonly_sql", sql=ENDLESS, waive=WAIVED))
            (worker,) = await until(lambda: list(busy) or (call.done() and call.result()))
            call.cancel()
            await until(lambda: not worker.alive())
            assert await tools.use("run_readonly_sql", sql="SELECT count(*) FROM hd2021")
