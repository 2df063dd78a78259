"""In a process of its own, since it takes over that process's logging."""

import json
import subprocess
import sys

QUESTION, SECRET = "unpublished-story", "made-up-secret"

SERVER = """
import asyncio, logging, sys, warnings
import sqlglot
from fastmcp import Client, FastMCP
from mcp_server.monitoring.logs import log_as_json
from mcp_server.monitoring.work import log, watched
from mcp_server.settings import ServerSettings
from mcp_server.types import Refusal, Unavailable

question, secret = sys.argv[1:]
log_as_json(ServerSettings(oidc_client_secret=secret))
server = FastMCP(mask_error_details=True)

@server.tool
def faulty(number: int = 0):
    with watched("tool", tool="faulty"):
        {}[question]

async def call():
    async with Client(server) as client:
        await client.call_tool_mcp("faulty", {})
        await client.call_tool_mcp("faulty", {"number": question})

asyncio.run(call())
sqlglot.parse_one(f"SHOW {question}")
warnings.warn(question)
raise ExceptionGroup(question, [Refusal(question), Unavailable(f"{secret} was not accepted")])
"""


def test_the_log_locates_faults_without_questions_or_secrets():
    command = [sys.executable, "-c", SERVER, QUESTION, SECRET]
    log = subprocess.run(command, capture_output=True, text=True).stderr
    assert QUESTION not in log
    assert SECRET not in log
    tool, fault, invalid, *others, crash = map(json.loads, log.splitlines())
    assert (tool["message"], tool["tool"], tool["outcome"]) == ("A tool ended", "faulty", "failed")
    assert fault["errors"][0]["error"] == "KeyError"
    assert fault["errors"][0]["stack"][-1].endswith(" faulty")
    assert invalid["message"].startswith("Invalid arguments for tool %r")
    assert [line["logger"] for line in others] == ["sqlglot", "py.warnings"]
    assert [error["error"] for error in crash["errors"]] == [
        "ExceptionGroup",
        "Refusal",
        "Unavailable: [withheld] was not accepted",
    ]
