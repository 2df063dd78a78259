"""The protocol's own conformance suite and inspector, against the real server."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from mcp_server.tools.signatures import TOOLS
from tests.mcp_server.web.site import Site

pytestmark = pytest.mark.slow

# The others need sessions, or the tools, prompts and resources of the suite's own test server.
SCENARIOS = [
    "server-initialize",
    "ping",
    "logging-set-level",
    "tools-list",
    "resources-list",
    "prompts-list",
    "dns-rebinding-protection",
]


@pytest.fixture
def run(program, tmp_path):
    def run(name, *arguments):
        # Neither program reports usage or looks for updates. Both write under HOME or the folder.
        environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "NO_COLOR": "1"}
        command = [program(name), *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=300
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_conformance(run, home, scenario):
    with Site(home) as site:
        report = run("conformance", "server", "--url", f"{site.url}/mcp", "--scenario", scenario)
    assert ", 0 failed" in report
    assert "Passed: 0/" not in report


@pytest.fixture(params=["stdio", "http"])
def server(request, home):
    """As the inspector's arguments name it."""
    if request.param == "stdio":
        settings = ["-e", f"FACTDESK_HOME={home}", "-e", "FACTDESK_EMBEDDING_MODEL=none"]
        yield [Path(sys.executable).with_name("factdesk"), "mcp", *settings]
    else:
        with Site(home) as site:
            yield [f"{site.url}/mcp"]


def test_the_inspector_lists_and_calls_the_tools(run, server):
    def inspect(*arguments):
        return json.loads(run("mcp-inspector", "--cli", *server, "--method", *arguments))

    def call(tool, **arguments):
        pairs = [f"{name}={value}" for name, value in arguments.items()]
        return inspect("tools/call", "--tool-name", tool, "--tool-arg", *pairs)

    listed = {tool["name"] for tool in inspect("tools/list", "--strict")["tools"]}
    assert listed >= {spec.name for spec in TOOLS}
    assert call("search_catalog", query="enrollment")["structuredContent"]["measures"]
    codes = call("describe_codes", table="hd2021", variable="control")
    assert "Public" in codes["content"][0]["text"]
    result = call("query_measure", measures='["enrollment"]', by='["state"]')["structuredContent"]
    trace_id = result["trace_id"]
    counted = call("run_readonly_sql", sql="SELECT count(*) FROM r1", trace_id=trace_id)
    assert counted["structuredContent"]["rows"] == [[result["row_count"]]]
    chart = call("render_chart", result_id=result["result_id"])
    assert "image" in [block["type"] for block in chart["content"]]
    answer = call("submit_answer", text=result["sentence"], trace_id=trace_id)
    assert answer["structuredContent"]["status"] == "answered"
    assert call("get_trace", trace_id=trace_id)["structuredContent"]["steps"]
