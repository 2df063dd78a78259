"""A tool's reply: the whole record as structured content, and a shorter text for a model."""

import base64
import json
from collections.abc import Iterable
from typing import Any

from fastmcp.tools import ToolResult
from mcp_types import ContentBlock, ImageContent, TextContent
from pydantic import BaseModel

from mcp_server.types import Result

SHOWN_ROWS = 100
SHOWN_CHARACTERS = 20_000
FOR_PROGRAMS: dict[str, Any] = {
    "sources": {"__all__": {"credit", "file", "sha256", "survey", "year", "supporting"}},
    "columns": {"__all__": {"labels", "title"}},
    "trino_sql": True,
    "variables": True,
    "inputs": True,
    "alternatives": True,
    "implied": True,
    "offers": True,
    "warnings": True,
    "small_print": True,
    "figures": True,
    "table": True,
    "spec": True,
    "usage": True,
    "reading": {"said"},
}


def reply(
    record: BaseModel, pictures: Iterable[bytes] = (), *, brief: bool = False, defaults: bool = True
) -> ToolResult:
    text = record.model_dump_json(
        exclude=FOR_PROGRAMS if brief else None, exclude_none=True, exclude_defaults=not defaults
    )
    content: list[ContentBlock] = [TextContent(type="text", text=text)]
    content += [
        ImageContent(type="image", mime_type="image/png", data=base64.b64encode(png).decode())
        for png in pictures
    ]
    return ToolResult(content=content, structured_content=record.model_dump(mode="json"))


def result_reply(result: Result, limit: int = SHOWN_ROWS) -> ToolResult:
    """The first rows only. The trace keeps the rest, and later queries and charts see them."""
    room = SHOWN_CHARACTERS * max(1, limit // SHOWN_ROWS)
    rows = []
    for row in result.rows[:limit]:
        room -= len(json.dumps(row))
        if room < 0:
            break
        rows.append(row)
    shown = result.model_copy(update={"rows": rows, "truncated": len(rows) < result.row_count})
    return reply(shown, brief=True)
