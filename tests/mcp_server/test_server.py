"""The tools as an MCP client sees them."""

import json

import pytest
from fastmcp import Client
from fastmcp.exceptions import ToolError

from mcp_server.access import FAULT_KEY, OPERATOR
from mcp_server.server import build_server, named_caller

CONTRACT = {
    "search_catalog": {"query", "years", "dataset", "limit"},
    "describe_codes": {"table", "variable", "match"},
    "run_readonly_sql": {"sql", "waive"},
    "query_measure": {"measures", "periods", "by", "filters", "change", "share", "rank"},
    "analyze": {"result_id", "method"},
    "render_chart": {"result_id", "kind", "x", "y", "series", "title"},
    "submit_answer": {"text", "status", "headline", "options", "assumptions"},
    "get_trace": set(),
}


@pytest.fixture
async def client(desk):
    async with Client(build_server(lambda: desk, lambda: OPERATOR)) as client:
        yield client


async def use(client, name, **arguments):
    return (await client.call_tool(name, arguments)).structured_content


async def test_the_contract(client):
    tools = {tool.name: tool for tool in await client.list_tools()}
    for name, arguments in CONTRACT.items():
        assert arguments | {"trace_id"} <= set(tools[name].input_schema["properties"])
        assert "trace_id" in tools[name].output_schema["properties"]
        assert tools[name].annotations.read_only_hint
    assert "search_catalog" in client.instructions


async def test_a_whole_turn(client):
    found = await use(client, "search_catalog", query="enrollment from 2018 to 2023")
    trace = {"trace_id": found["trace_id"]}
    codes = await use(client, "describe_codes", table="ef2021a", variable="efalevel", **trace)
    assert "1" in codes["totals"]
    result = await use(client, "query_measure", **found["reading"]["request"], **trace)
    chart = await client.call_tool("render_chart", {"result_id": result["result_id"]})
    assert chart.content[1].mime_type == "image/png"
    assert chart.structured_content["trace_id"] == found["trace_id"]
    answer = await use(client, "submit_answer", text=result["sentence"], **trace)
    assert answer["figures"]
    steps = (await use(client, "get_trace", **trace))["steps"]
    assert [step["kind"] for step in steps] == ["search", "lookup", "result", "chart", "answer"]


async def test_a_long_result_is_cut_short_for_the_client_but_not_for_later_queries(client):
    reply = await client.call_tool("run_readonly_sql", {"sql": "select * from ef2021a"})
    result = json.loads(reply.content[0].text)
    assert result["truncated"]
    assert len(result["rows"]) <= 100 < result["row_count"]
    sql = "select count(*) from r1 where efalevel = 1"
    later = await use(client, "run_readonly_sql", sql=sql, trace_id=result["trace_id"])
    direct = await use(client, "run_readonly_sql", sql=sql.replace("r1", "ef2021a"))
    assert later["rows"] == direct["rows"]


@pytest.mark.parametrize(
    ("name", "arguments", "said"),
    [
        ("run_readonly_sql", {"query": "select 1"}, "takes trace_id, sql, waive"),
        ("run_readonly_sql", {"sql": "select eftotl from ef2021a"}, "eftotlt"),
        ("query_measure", {"measures": ["enrolment"]}, "enrollment"),
        ("search_catalog", {"query": "x" * 2001}, "2000 characters"),
        ("search_catalog", {"query": "x", "dataset": "other"}, "Loaded: ipeds"),
        ("render_chart", {"result_id": "r1"}, "no such trace or result"),
        ("get_trace", {"trace_id": "unknown"}, "no such trace"),
        ("get_trace", {}, "trace_id"),
    ],
)
async def test_a_refusal_names_its_cause(client, name, arguments, said):
    reply = await client.call_tool_mcp(name, arguments)
    assert reply.is_error
    assert said in reply.content[0].text
    assert FAULT_KEY not in (reply.meta or {})


async def test_a_fault_of_the_server_is_marked(client, home):
    (home / "warehouse" / "current").write_text("lost")
    reply = await client.call_tool_mcp("search_catalog", {"query": "enrollment"})
    assert reply.is_error
    assert "is missing" in reply.content[0].text
    assert reply.meta[FAULT_KEY]


async def test_the_bot_must_say_for_whom_it_calls(desk):
    async with Client(build_server(lambda: desk, named_caller)) as client:
        with pytest.raises(ToolError, match="for whom"):
            await client.call_tool("list_data", {})
