"""The MCP server: the list of tools, who is calling, and how refusals are told.

Only a call needs the desk, and the catalog, SQL and state libraries that come with it.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from importlib.metadata import version
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from fastmcp import FastMCP
from fastmcp.apps import UI_EXTENSION_ID, AppConfig
from fastmcp.exceptions import ToolError
from fastmcp.server.auth import AuthProvider
from fastmcp.server.dependencies import get_context
from fastmcp.server.middleware import CallNext, Middleware, MiddlewareContext
from fastmcp.tools import Tool, ToolResult
from fastmcp.utilities.json_schema import compress_schema
from mcp_types import ToolAnnotations
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from catalog.errors import FactdeskError, Refusal
from mcp_server import view
from mcp_server.access import CALLER_KEY, FAULT_KEY, PROOF_KEY, ROLE_KEY, Caller
from mcp_server.monitoring.work import watched
from mcp_server.protocol.cancelling import while_wanted
from mcp_server.protocol.prompts import add_prompts
from mcp_server.protocol.proofreading import Proofreader, proofread
from mcp_server.tools.signatures import TOOLS, Spec
from mcp_server.tools.uploads import UNLISTED, add_upload_tools
from mcp_server.types import Coverage, Proofreading, Role

if TYPE_CHECKING:
    from mcp_server.desk import Desk

OpenDesk = Callable[[], "Desk"]
Identify = Callable[[], Caller]

# A call adds to its own trace and changes nothing else, so clients need not ask before each.
ANNOTATIONS = ToolAnnotations(read_only_hint=True, destructive_hint=False, open_world_hint=False)
# Not a docstring, here or in a prompt: FastMCP would import a parser to read it.
LIST_DATA = (
    "Which subjects are loaded, for which periods, with questions that they can answer. With "
    "`outline`, also every measure and dimension, and the columns of small tables."
)
VIEW = "Shows a checked answer, a chart or a trace."

# Any client can send metadata, but only the bot is believed when it says that code wrote a call.
_role: ContextVar[Role] = ContextVar("role", default="model")
# Likewise only the bot may bring a proofreader's marks. None if the caller is not the bot.
_proofreading: ContextVar[Proofreading | None] = ContextVar("proofreading", default=None)
_PROOFREADING: TypeAdapter[Proofreading] = TypeAdapter(Proofreading)


def build_server(
    open_desk: OpenDesk,
    identify: Identify,
    auth: AuthProvider | None = None,
    *,
    output_schemas: bool = True,
    proofreader: Proofreader | None = None,
) -> FastMCP:
    """The `proofreader` is for clients other than the bot, which has its own."""
    make = partial(_tool, open_desk, identify, proofreader, output_schemas)
    server = FastMCP(
        "Factdesk",
        instructions=(files(__package__) / "instructions.md").read_text(encoding="utf-8"),
        version=version("factdesk"),
        tools=[make(spec) for spec in TOOLS if spec.can_run],
        auth=auth,
        middleware=[_MarkFaults()],
        mask_error_details=True,
        dereference_schemas=False,  # which it would do anew for each client, holding up all others
    )

    # A glance at what is loaded starts no trace. It takes `trace_id` only as every tool does.
    @server.tool(title="List the loaded data", description=LIST_DATA, annotations=ANNOTATIONS)
    def list_data(trace_id: str | None = None, outline: bool = False) -> Coverage:
        from mcp_server.tools import lookups

        with _refusals():
            desk, caller = open_desk(), identify()
            text = lookups.outline(desk, caller, trace_id) if outline else ""
            return Coverage(subjects=desk.coverage(caller), outline=text)

    @server.tool(tags={UNLISTED})
    def stands_alone(text: str, trace_id: None = None) -> bool:
        from mcp_server.session import Session
        from mcp_server.tools import threads

        with _refusals():
            return threads.stands_alone(Session.open(open_desk(), identify()), text)

    def through_the_bot() -> Caller:
        caller = identify()
        if _role.get() != "code":
            raise Refusal("This is for files that a person drops. Use `factdesk ingest files`.")
        return caller

    add_prompts(server)
    add_upload_tools(server, lambda: open_desk().settings, through_the_bot, _refusals)
    server.resource(view.URI, name="answer", description=VIEW, app=AppConfig(prefers_border=True))(
        view.page
    )
    return server


def named_caller() -> Caller:
    """The person for whom the bot says it calls. Only for a transport that the bot alone uses."""
    _role.set("code" if _metadata().get(ROLE_KEY) == "code" else "model")
    try:
        _proofreading.set(_PROOFREADING.validate_python(_metadata().get(PROOF_KEY, "by_rules")))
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


class _MarkFaults(Middleware):
    async def on_call_tool(
        self, context: MiddlewareContext[Any], call_next: CallNext[Any, ToolResult]
    ) -> ToolResult:
        try:
            return await call_next(context)
        except ToolError as error:
            if isinstance(error.__cause__, Refusal):
                raise
            return ToolResult(str(error), meta={FAULT_KEY: True}, is_error=True)


class _DeskTool(Tool):
    work: Callable[[Caller, Role, Proofreading, dict[str, Any]], ToolResult] = Field(exclude=True)
    identify: Identify = Field(exclude=True)
    proofreader: Proofreader | None = Field(exclude=True)

    async def run(self, arguments: dict[str, Any]) -> ToolResult:
        async def call(how: Proofreading) -> ToolResult:
            return await while_wanted(partial(self.work, caller, _role.get(), how, arguments))

        _role.set("model")
        _proofreading.set(None)
        with _refusals(), watched("tool", tool=self.name):
            caller = self.identify()
            if self.proofreader and _proofreading.get() is None:
                return await proofread(call, self.proofreader)
            return await call(_proofreading.get() or "by_rules")


def _tool(
    open_desk: OpenDesk,
    identify: Identify,
    proofreader: Proofreader | None,
    output_schema: bool,
    spec: Spec,
) -> Tool:
    def work(caller: Caller, role: Role, how: Proofreading, given: dict[str, Any]) -> ToolResult:
        desk = open_desk()
        from mcp_server.tools.calls import call

        shows_views = get_context().client_supports_extension(UI_EXTENSION_ID)
        return call(spec, desk, caller, role, given, shows_views=shows_views, proofreading=how)

    description, parameters = _described(spec.arguments)
    return _DeskTool(
        name=spec.name,
        title=spec.title,
        description=description,
        parameters=parameters,
        output_schema=_output_schema(spec.returns) if output_schema else None,
        annotations=ANNOTATIONS,
        meta={"ui": {"resourceUri": view.URI}} if spec.has_view else None,
        work=work,
        identify=identify,
        proofreader=proofreader,
    )


@cache
def _described(arguments: type[BaseModel]) -> tuple[str, dict[str, Any]]:
    """Written out in full, since some clients do not follow references for their model."""
    schema = arguments.model_json_schema()
    description = " ".join(schema.pop("description").split())
    return description, compress_schema(schema, prune_titles=True, dereference=True)


@cache
def _output_schema(returns: type[BaseModel]) -> dict[str, Any]:
    return returns.model_json_schema(mode="serialization")
