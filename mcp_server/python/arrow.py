"""Rows to and from the Arrow streams in which they cross the sandbox's wall."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import pyarrow as pa

from catalog.errors import Refusal
from catalog.guard.engine import MAX_ROWS, Rows, keep

if TYPE_CHECKING:  # a worker imports this module, and starts twice as fast without pydantic
    from catalog.types import Cell

MAX_COLUMNS = 200
TYPES = {
    "BOOLEAN": pa.types.is_boolean,
    "BIGINT": pa.types.is_integer,
    "DOUBLE": pa.types.is_floating,
    "DATE": pa.types.is_date,
    "TIMESTAMP": pa.types.is_timestamp,
}


def table_of(columns: Iterable[tuple[str, str]], rows: Sequence[Sequence["Cell"]]) -> pa.Table:
    """Each column is a name and a type."""
    named = enumerate(columns)
    return pa.table({name: _array([row[n] for row in rows], kind) for n, (name, kind) in named})


def stream_of(table: pa.Table) -> bytes:
    sink = pa.BufferOutputStream()
    with pa.ipc.new_stream(sink, table.schema) as writer:
        writer.write_table(table)
    return bytes(sink.getvalue())


def rows_in(stream: bytes) -> Rows:
    """For a worker to call, since a stream that code could have forged may unpack to any size."""
    try:
        table = pa.ipc.open_stream(stream).read_all()
        table.validate(full=True)
        if not 1 <= table.num_columns <= MAX_COLUMNS:
            raise Refusal(f"`result` needs 1 to {MAX_COLUMNS} columns, not {table.num_columns:,}.")
        cells = [column.to_pylist() for column in table.slice(0, MAX_ROWS).columns]
    except (pa.ArrowException, OSError, ValueError, OverflowError):
        raise Refusal("The result cannot be read. Give numbers, dates and text.") from None
    columns = [(field.name, _type_name(field.type)) for field in table.schema]
    return Rows(columns, keep(zip(*cells, strict=True)), table.num_rows)


def _array(cells: Sequence["Cell"], kind: str) -> pa.Array:
    """Stored cells are JSON, in which dates and very long numbers are text."""
    if re.fullmatch(r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER", kind) and str not in map(type, cells):
        return pa.array(cells, pa.int64())
    if re.fullmatch(r"U?(BIG|HUGE)INT|DOUBLE|FLOAT|REAL|DECIMAL(\(.*\))?", kind):
        return pa.array([cell if cell is None else float(cell) for cell in cells], pa.float64())
    if kind in ("DATE", "TIMESTAMP"):
        return pa.array(cells, pa.string()).cast(pa.date32() if kind == "DATE" else "timestamp[us]")
    return pa.array(cells)


def _type_name(kind: pa.DataType) -> str:
    return next((name for name, is_so in TYPES.items() if is_so(kind)), "VARCHAR")
