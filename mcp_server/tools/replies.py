"""A tool's reply: a record as structured content, and a shorter text.

A client may give its model either one, so both are kept lean, and both say what to do `next`.
"""

import base64
import json
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any

from fastmcp.tools import ToolResult
from mcp_types import ContentBlock, ImageContent, TextContent
from pydantic import BaseModel
from pydantic_core import to_json

from catalog.types import Cell, Column
from mcp_server.types import Result

SHOWN_ROWS = 100
FEWEST_ROWS = 12
SHOWN_CHARACTERS = 20_000
FOR_PROGRAMS: dict[str, Any] = {
    "sources": {"__all__": {"credit", "file", "sha256", "survey", "year", "supporting"}},
    "columns": {
        "__all__": {"labels", "title", "grounded", "overall", "meaning", "role", "constant_rows"}
    },
    "trino_sql": True,
    "variables": True,
    "inputs": True,
    "alternatives": True,
    "implied": True,
    "trend": True,
    "chart": True,
    "offers": True,
    "small_print": True,
    "figures": True,
    "table": True,
    "usage": True,
    "reading": {"leaders": True, "rivals": {"__all__": {"assumptions", "dataset", "proposal"}}},
}
SPEC_KEY = "factdesk/spec"  # the metadata in which a chart's Vega-Lite comes
TO_CITE = "Do not tell the asker these figures yourself. Refer to their cells in submit_answer."
TO_SHOW = (
    "Give the asker `text` word for word, then any warnings and options, `source_line` and the "
    "`trace_url` link. Add no figure of your own."
)


def reply(
    record: BaseModel,
    pictures: Iterable[bytes] = (),
    *,
    brief: bool = False,
    defaults: bool = True,
    then: str = "",
    without: Iterable[str] = (),
) -> ToolResult:
    advice = {"next": then} if then else {}
    text = record.model_dump(
        mode="json",
        exclude=FOR_PROGRAMS | dict.fromkeys(without, True) if brief else None,
        exclude_none=True,
        exclude_defaults=not defaults,
    )
    content: list[ContentBlock] = [TextContent(type="text", text=to_json(text | advice).decode())]
    content += [
        ImageContent(type="image", mime_type="image/png", data=base64.b64encode(png).decode())
        for png in pictures
    ]
    return ToolResult(content=content, structured_content=_structured(record) | advice)


def result_reply(result: Result, limit: int = SHOWN_ROWS, *, with_sql: bool = True) -> ToolResult:
    """As much as fits. The trace keeps the rest, and later queries and charts see it."""
    room = SHOWN_CHARACTERS * max(1, limit // SHOWN_ROWS)
    rows, advice = result.rows[:limit], [TO_CITE]
    columns = _as_shown(result.columns, rows)
    # The labels of many rows must not crowd out a column.
    while len(rows) > FEWEST_ROWS and _size([each.labels for each in columns]) > room // 4:
        rows = rows[: len(rows) // 2]
        columns = _as_shown(result.columns, rows)
    width = max(1, _fitting(map(_described, columns), room // 3))
    if width < len(columns):
        advice.append(
            f"Only {width:,} of {len(columns):,} columns are shown. "
            f"Select those you need from {result.name}."
        )
    shown = result.model_copy(update={"columns": columns[:width], "rows": [], "variables": []})
    if _size(_structured(shown)) > 0.75 * room:
        shown.sql, shown.trino_sql, shown.method = None, None, []
        advice.append("The SQL and the method are too long to show. The trace has them.")
    rows = [row[:width] for row in rows]
    shown.rows = rows[: _fitting(rows, room - _size([_structured(shown), "next", *advice]))]
    shown.truncated = len(shown.rows) < result.row_count
    return reply(shown, brief=True, then=" ".join(advice), without=() if with_sql else ["sql"])


def _as_shown(columns: Sequence[Column], rows: Sequence[Sequence[Cell]]) -> list[Column]:
    return [_lean(column, n, rows) for n, column in enumerate(columns)]


def _lean(column: Column, n: int, rows: Sequence[Sequence[Cell]]) -> Column:
    """Its meaning is for the trace, and so are the labels of codes that these rows lack."""
    codes = {str(row[n]) for row in rows} if column.labels else set()
    labels = {code: label for code, label in column.labels.items() if code in codes - {label}}
    return column.model_copy(update={"labels": labels, "meaning": None})


def _described(column: Column) -> dict[str, Any]:
    return column.model_dump(mode="json", exclude_defaults=True) | {"unit": column.unit}


def _structured(record: BaseModel) -> dict[str, Any]:
    columns = {"columns": [*map(_described, record.columns)]} if isinstance(record, Result) else {}
    return record.model_dump(mode="json") | columns


def _fitting(items: Iterable[Any], room: int) -> int:
    return sum(size <= room for size in accumulate(_size(item) + len(", ") for item in items))


def _size(value: Any) -> int:
    return len(json.dumps(value, ensure_ascii=False))
