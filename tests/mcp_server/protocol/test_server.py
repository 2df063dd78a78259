"""The tools as an MCP client sees them."""

import json

import pytest
from fastmcp import Client
from fastmcp.exceptions import ToolError

from mcp_server.access import FAULT_KEY, OPERATOR, ROLE_KEY
from mcp_server.audit.reviews import review
from mcp_server.protocol.server import build_server, named_caller
from tests.mcp_server.turns import answer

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


async def test_no_client_cuts_the_instructions_or_a_description(client):
    texts = [client.instructions, *(tool.description for tool in await client.list_tools())]
    assert max(map(len, texts)) <= 2048


async def test_a_client_that_drops_the_instructions_is_still_told_what_matters(client):
    tools = {tool.name: tool.description for tool in await client.list_tools()}
    assert "never answer a nearby question" in tools["submit_answer"]
    result = await use(client, "query_measure", measures=["enrollment"])
    assert "submit_answer" in result["next"]
    answer = await use(
        client, "submit_answer", text=result["sentence"], trace_id=result["trace_id"]
    )
    assert all(field in answer["next"] and answer[field] for field in ("source_line", "trace_url"))


async def test_a_chart_keeps_its_spec_from_the_model(client):
    result = await use(client, "query_measure", measures=["enrollment"], by=["state"])
    chart = await client.call_tool("render_chart", {"result_id": result["result_id"]})
    assert len(json.dumps(chart.structured_content)) < 1500
    assert "vega-lite" in chart.meta["factdesk/spec"]["$schema"]


async def test_a_wide_result_keeps_to_the_stated_size(client):
    columns = ", ".join(f"instnm AS name_of_the_college_{n}" for n in range(574))
    reply = await client.call_tool("run_readonly_sql", {"sql": f"SELECT {columns} FROM hd2021"})
    result = reply.structured_content
    assert max(len(json.dumps(result, ensure_ascii=False)), len(reply.content[0].text)) <= 20_000
    assert f"Only {len(result['columns'])} of 574 columns" in result["next"]
    assert len(result["rows"][0]) == len(result["columns"])


async def test_a_result_of_a_flagged_answer_is_read_with_its_warning(client, desk):
    given = answer(desk, OPERATOR)
    review(desk, OPERATOR, given.answer_id, "flagged", "Counts offices")
    result = await use(client, "get_result", result_id=given.figures[0].result_id)
    steps = (await use(client, "get_trace", trace_id=given.trace_id))["steps"]
    assert result["findings"][0]["message"].startswith("Do not use")
    assert [step["warning"] for step in steps if step["warning"]] == [
        result["findings"][0]["message"]
    ]


async def test_only_the_bot_may_add_files(client):
    reply = await client.call_tool_mcp(
        "add_files", {"files": [], "options": {}}, meta={ROLE_KEY: "code"}
    )
    assert "factdesk ingest files" in reply.content[0].text
