"""The MCP server: who is calling, which trace a call belongs to, and how refusals are told."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from importlib.resources import files
from typing import Any

from anyio import to_thread
from fastmcp import FastMCP
from fastmcp.exceptions import ToolError
from fastmcp.server.auth import AuthProvider
from fastmcp.server.dependencies import get_context
from fastmcp.tools import Tool, ToolResult
from fastmcp.utilities.json_schema import compress_schema
from mcp_types import ToolAnnotations
from pydantic import ValidationError

from mcp_server.access import CALLER_KEY, ROLE_KEY, Caller
from mcp_server.datasets.tools import add_upload_tools
from mcp_server.desk import Desk
from mcp_server.operations.monitoring import watched
from mcp_server.prompts import add_prompts
from mcp_server.session import visible_datasets
from mcp_server.state.traces import Role
from mcp_server.toolset import TOOLS, Arguments, Spec
from mcp_server.types import Coverage, FactdeskError, Refusal

Identify = Callable[[], Caller]

# A call adds to its own trace and changes nothing else, so clients need not ask before each.
ANNOTATIONS = ToolAnnotations(read_only_hint=True, destructive_hint=False, open_world_hint=False)


def build_server(
    desk: Desk, identify: Identify, auth: AuthProvider | None = None, *, output_schemas: bool = True
) -> FastMCP:
    server = FastMCP(
        "Factdesk",
        instructions=(files("mcp_server") / "instructions.md").read_text(encoding="utf-8"),
        version=version("factdesk"),
        tools=[_tool(spec, desk, identify, output_schemas) for spec in TOOLS],
        auth=auth,
        mask_error_details=True,
    )

    # The one tool that leaves no step, so that a glance at what is loaded starts no trace.
    @server.tool(title="List the loaded data", annotations=ANNOTATIONS)
    def list_data(trace_id: str | None = None) -> Coverage:
        """Which subjects are loaded, for which periods, with questions that they can answer."""
        with _refusals():
            catalog = desk.catalog()
            return Coverage(subjects=catalog.coverage(visible_datasets(identify(), catalog)))

    add_prompts(server)
    add_upload_tools(server, desk.settings, identify, _refusals)
    return server


def named_caller() -> Caller:
    """The person for whom the bot says it calls. Only for a transport that the bot alone uses."""
    try:
        return Caller.model_validate(_metadata().get(CALLER_KEY))
    except ValidationError as error:
        raise Refusal("The bot did not say for whom it is calling.") from error


def _metadata() -> dict[str, Any]:
    request = get_context().request_context
    return (request and request.meta) or {}


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except FactdeskError as error:
        # Its text may quote a question or a query, so it stays out of the log.
        raise ToolError(str(error), log_level=logging.DEBUG) from error


def _tool(spec: Spec[Any], desk: Desk, identify: Identify, output_schema: bool) -> Tool:
    class DeskTool(Tool):
        async def run(self, arguments: dict[str, Any]) -> ToolResult:
            role: Role = "code" if _metadata().get(ROLE_KEY) == "code" else "model"
            with _refusals(), watched("tool", tool=spec.name):
                return await to_thread.run_sync(_call, spec, desk, identify(), role, arguments)

    return DeskTool(
        name=spec.name,
        title=spec.title,
        description=spec.description,
        parameters=compress_schema(spec.arguments.model_json_schema(), prune_titles=True),
        output_schema=spec.returns.model_json_schema(mode="serialization")
        if output_schema
        else None,
        annotations=ANNOTATIONS,
    )


def _call(
    spec: Spec[Any], desk: Desk, caller: Caller, role: Role, given: dict[str, Any]
) -> ToolResult:
    session = desk.session(caller, _trace_id(desk, caller, given), role=role)
    with session.attempt(spec.name, given):
        arguments = _validated(spec, given)
    return spec.run(session, arguments)


def _trace_id(desk: Desk, caller: Caller, given: dict[str, Any]) -> str | None:
    if trace_id := given.get("trace_id"):
        return str(trace_id)
    if result_id := given.get("result_id"):
        return desk.traces.open_step(caller, str(result_id))[0].id
    return None


def _validated(spec: Spec[Arguments], given: dict[str, Any]) -> Arguments:
    try:
        return spec.arguments.model_validate(given)
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, f['loc']))}: {f['msg']}" for f in error.errors()[:5]]
        names = ", ".join(spec.arguments.model_fields)
        raise Refusal(f"{'; '.join(faults)}. {spec.name} takes {names}.") from error
