"""`factdesk mcp`, as a desktop client starts it."""

import asyncio
import sqlite3
import sys
from contextlib import closing

import httpx2
import pytest
from fastmcp import Client
from fastmcp.client.transports import StdioTransport
from fastmcp.exceptions import ToolError
from tenacity import retry, stop_after_delay, wait_fixed

COUNT = {"sql": "select count(*) from hd2021"}
NOT_NEEDED = {"duckdb", "sqlglot", "sqlalchemy", "yaml", "griffe", "catalog.catalog", "bot.turn"}


def started(home, log=None, **settings):
    environment = {"FACTDESK_HOME": str(home), "FACTDESK_EMBEDDING_MODEL": "none"} | settings
    command = sys.executable, ["-m", "bot.main", "mcp"]
    return Client(StdioTransport(*command, environment, keep_alive=False, log_file=log))


async def test_first_calls_side_by_side_and_a_trace_that_survives_a_restart(home):
    async with started(home) as client:
        result, loaded = await asyncio.gather(
            client.call_tool("run_readonly_sql", COUNT), client.call_tool("list_data")
        )
    assert loaded.structured_content["subjects"]
    result = result.structured_content
    async with started(home) as client:
        reply = await client.call_tool("get_trace", {"trace_id": result["trace_id"]})
    trace = reply.structured_content
    assert trace["steps"][0]["content"]["outcome"]["rows"] == result["rows"]
    assert (trace["owner"], trace["audience"]) == ("operator", "private")


async def test_the_list_of_tools_waits_for_no_library_that_runs_them(tmp_path):
    log = tmp_path / "imports.log"
    async with started(tmp_path, log, PYTHONPROFILEIMPORTTIME="1") as client:
        assert await client.list_tools()
    imported = {line.rpartition("|")[2].strip() for line in log.read_text().splitlines()}
    assert "mcp_server.tools.signatures" in imported
    assert not imported & NOT_NEEDED


async def test_a_broken_set_up_is_told_to_each_call_until_it_is_mended(home):
    state = home / "absent" / "state.db"
    async with started(home, FACTDESK_DATABASE_URL=f"sqlite:///{state}") as client:
        with pytest.raises(ToolError, match="The state database cannot be used"):
            await client.call_tool("list_data")
        state.parent.mkdir()
        with closing(sqlite3.connect(state)) as newer:
            newer.execute("create table alembic_version as select '9999' as version_num")
        with pytest.raises(ToolError, match=r"has format 9999.*Upgrade Factdesk"):
            await client.call_tool("run_readonly_sql", COUNT)
        state.unlink()
        assert (await client.call_tool("run_readonly_sql", COUNT)).structured_content["rows"]


async def test_a_home_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    async with started(tmp_path / "file" / "home") as client:
        with pytest.raises(ToolError, match="FACTDESK_HOME"):
            await client.call_tool("list_data")


@pytest.mark.slow
async def test_a_trace_link_opens_while_any_server_of_its_home_runs(home):
    async def link(client):
        result = (await client.call_tool("run_readonly_sql", COUNT)).structured_content
        trace = await client.call_tool("get_trace", {"trace_id": result["trace_id"]})
        return trace.structured_content["trace_url"]

    @retry(stop=stop_after_delay(60), wait=wait_fixed(0.2))
    def opens(url):
        return "hd2021" in httpx2.get(url, trust_env=False, timeout=60).text

    async with started(home) as second:
        async with started(home) as first:
            links = [await link(first), await link(second)]
            assert all(map(opens, links))
        assert all(map(opens, links))
    async with started(home) as later:
        await later.list_tools()
        await later.call_tool("list_data")
        assert all(map(opens, links))
