"""The tools by which the bot passes on what a person drops, or clicks about it.

They are not listed: sharing and removing are a person's to decide, never a model's. The bot
gives a `trace_id` with every call of a model, and these take none.
"""

import base64
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, closing
from typing import Any, Literal

from fastmcp import FastMCP
from fastmcp.server.middleware import CallNext, Middleware, MiddlewareContext
from fastmcp.tools import Tool

from catalog.types import FileOptions, LoadReport
from mcp_server.access import Caller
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

    @server.tool(tags={UNLISTED})
    def add_files(
        files: list[tuple[str, str]], options: FileOptions, trace_id: None = None
    ) -> LoadReport:
        from catalog.files.formats import File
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


class _Unlisted(Middleware):
    async def on_list_tools(
        self, context: MiddlewareContext[Any], call_next: CallNext[Any, Sequence[Tool]]
    ) -> Sequence[Tool]:
        return [tool for tool in await call_next(context) if UNLISTED not in tool.tags]
