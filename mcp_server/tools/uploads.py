"""The tools by which the bot passes on what a person drops, or clicks about it.

They are not listed: sharing, removing and settling a doubt are a person's to decide, never a
model's. The bot gives a `trace_id` with every call of a model, and these take none.
"""

import base64
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, closing
from typing import Any, Literal

from anyio import to_thread
from fastmcp import FastMCP
from fastmcp.exceptions import ToolError
from fastmcp.server.middleware import CallNext, Middleware, MiddlewareContext
from fastmcp.tools import Tool, ToolResult

from catalog.errors import Doubt
from catalog.types import FileOptions, Judgement, LoadReport
from mcp_server.access import DOUBT_KEY, Caller
from mcp_server.settings import ServerSettings
from mcp_server.workers import Workers

UNLISTED = "unlisted"
SECONDS = 240
MEMORY_MB = 3072


def add_upload_tools(
    server: FastMCP,
    settings: Callable[[], ServerSettings],
    identify: Callable[[], Caller],
    refusals: Callable[[], AbstractContextManager[None]],
) -> None:
    server.add_middleware(_Unlisted())
    server.add_middleware(_MarkDoubts(settings))

    @server.tool(tags={UNLISTED})
    def add_files(
        files: list[tuple[str, str]], options: FileOptions, trace_id: None = None
    ) -> LoadReport:
        from catalog.sources.files.formats import File
        from mcp_server.datasets.keeping import add_upload

        given = [File(name, base64.b64decode(encoded)) for name, encoded in files]
        with refusals(), closing(Workers(1, SECONDS, MEMORY_MB)) as workers:
            return workers.call(add_upload, settings(), identify(), given, options)

    @server.tool(tags={UNLISTED})
    def change_dataset(
        dataset: str, change: Literal["share", "remove"], trace_id: None = None
    ) -> str:
        from mcp_server.datasets.keeping import remove_dataset, share_dataset

        with refusals():
            apply = share_dataset if change == "share" else remove_dataset
            return apply(settings(), identify(), dataset)

    @server.tool(tags={UNLISTED})
    def list_judgements(trace_id: None = None) -> dict[str, list[Judgement]]:
        from catalog.warehouse.store import Warehouse
        from mcp_server.datasets.judgements import judgements

        with refusals():
            return judgements(Warehouse(settings().home).current(), identify())

    @server.tool(tags={UNLISTED})
    def confirm_judgement(dataset: str, id: str, choice: str, trace_id: None = None) -> str:
        from mcp_server.datasets.judgements import confirm

        with refusals():
            return confirm(settings(), identify(), dataset, id, choice)


class _MarkDoubts(Middleware):
    """Sends the open question along with the refusal, so that the bot can put it to the person."""

    def __init__(self, settings: Callable[[], ServerSettings]) -> None:
        self._settings = settings

    async def on_call_tool(
        self, context: MiddlewareContext[Any], call_next: CallNext[Any, ToolResult]
    ) -> ToolResult:
        try:
            return await call_next(context)
        except ToolError as error:
            doubt = error.__cause__
            if not isinstance(doubt, Doubt) or not (
                open := await to_thread.run_sync(self._find, doubt)
            ):
                raise
            marked = {"dataset": doubt.dataset, "judgement": open.model_dump(mode="json")}
            return ToolResult(str(error), meta={DOUBT_KEY: marked}, is_error=True)

    def _find(self, doubt: Doubt) -> Judgement | None:
        from catalog.sources.files.ledger import ledger_of
        from catalog.warehouse.store import Warehouse

        ledger = ledger_of(Warehouse(self._settings().home).current(), doubt.dataset)
        return ledger.judgements.get(doubt.id) if ledger else None


class _Unlisted(Middleware):
    async def on_list_tools(
        self, context: MiddlewareContext[Any], call_next: CallNext[Any, Sequence[Tool]]
    ) -> Sequence[Tool]:
        return [tool for tool in await call_next(context) if UNLISTED not in tool.tags]
