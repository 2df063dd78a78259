"""What a database must do for a checked query, and how its values become JSON cells."""

from __future__ import annotations

import datetime
import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import TYPE_CHECKING, Any, Protocol

from catalog.errors import Refusal

if TYPE_CHECKING:  # each worker imports this module, and starts twice as fast without pydantic
    from catalog.types import Cell

MAX_ROWS = 50_000
MAX_BYTES = 8_000_000


@dataclass(frozen=True)
class Rows:
    columns: list[tuple[str, str]]  # name and type
    rows: list[list[Cell]]
    row_count: int  # of the whole result
    trino_sql: str | None = None


class Engine(Protocol):
    def run(self, sql: str) -> Rows:
        """Run a query within the limits. Raise `Refusal` for anything that its author can mend."""


def keep(rows: Iterable[Sequence[Any]]) -> list[list[Cell]]:
    """The first rows, as cells, up to the limits on rows and bytes."""
    kept: list[list[Cell]] = []
    size = 0
    for row in islice(rows, MAX_ROWS):
        cells = [to_cell(value) for value in row]
        size += sum(len(cell.encode()) + 3 if isinstance(cell, str) else 8 for cell in cells)
        if size > MAX_BYTES and not kept:
            raise Refusal(f"One row is over the limit of {MAX_BYTES:,} bytes. Select less text.")
        if size > MAX_BYTES:
            break
        kept.append(cells)
    return kept


def to_cell(value: Any) -> Cell:
    match value:
        case None | bool() | str():
            return value
        case float():
            return value if math.isfinite(value) else None
        case int() | Decimal():
            return _exact(value)
        case datetime.date() | datetime.time():
            return value.isoformat()
        case list() | tuple() | dict():
            return json.dumps(_nested(value), ensure_ascii=False)
        case bytes():
            return value.hex()
    return str(value)


def _exact(number: int | Decimal) -> int | float | str:
    """A number, unless a reader that holds it as a double would lose digits."""
    if -(2**53) <= number <= 2**53 and number == int(number):
        return int(number)
    if Decimal(repr(float(number))) != number:
        return format(Decimal(number), "f")
    return number if isinstance(number, int) else float(number)


def _nested(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _nested(item) for key, item in value.items()}
    return [_nested(item) for item in value] if isinstance(value, list | tuple) else to_cell(value)
