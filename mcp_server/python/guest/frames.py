"""Arrow streams to pandas frames, and whatever a step gave as its result to an Arrow stream."""

from typing import IO, Any

import pandas as pd
import pyarrow as pa
from pandas.api import types

NUMBERS = ("integer", "floating", "mixed-integer-float", "decimal")


def read(stream: IO[bytes]) -> pd.DataFrame:
    options = pa.ipc.IpcReadOptions(use_threads=False)
    return as_frame(pa.ipc.open_stream(stream, options=options).read_all())


def as_frame(table: pa.Table) -> pd.DataFrame:
    plain = [f.with_type(pa.float64()) if pa.types.is_decimal(f.type) else f for f in table.schema]
    return table.cast(pa.schema(plain)).to_pandas(use_threads=False, date_as_object=False).copy()


def write(result: Any) -> bytes:
    frame = _from_result(result)
    names = [_name(label) for label in frame.columns]
    table = pa.table([_plain(cells) for _, cells in frame.items()], names=names)
    sink = pa.BufferOutputStream()
    with pa.ipc.new_stream(
        sink, table.schema, options=pa.ipc.IpcWriteOptions(use_threads=False)
    ) as writer:
        writer.write_table(table)
    return bytes(sink.getvalue())


def _from_result(result: Any) -> pd.DataFrame:
    if types.is_scalar(result):
        result = {"value": result}
    if isinstance(result, dict) and all(map(types.is_scalar, result.values())):
        result = pd.DataFrame([result])
    if isinstance(result, pd.Series):
        result = result.to_frame(
            "value" if result.name in (None, *result.index.names) else result.name
        )
    if not isinstance(result, pd.DataFrame):
        raise TypeError(f"`result` must be a DataFrame, not a {type(result).__name__}")
    only_counts_rows = types.is_integer_dtype(result.index) and result.index.name is None
    return result.reset_index(drop=only_counts_rows, allow_duplicates=True)


def _name(label: Any) -> str:
    return "_".join(filter(None, map(str, label))) if isinstance(label, tuple) else str(label)


def _plain(cells: pd.Series) -> pa.Array:
    """Numbers, truth values, dates or text."""
    if isinstance(cells.dtype, pd.CategoricalDtype):
        cells = cells.astype(object)
    kind = types.infer_dtype(cells)
    if kind == "datetime64" and cells.dt.normalize().equals(cells):
        cells = cells.dt.date
    elif kind in NUMBERS:
        cells = pd.to_numeric(cells)
    elif kind not in ("boolean", "date", "datetime64", "string"):
        if cells.map(types.is_number).where(cells.notna(), False).any():
            raise TypeError(
                f"{cells.name!r} mixes numbers with other values. Give each its own column"
            )
        cells = cells.map(_in_words, na_action="ignore")
    return pa.array(cells, from_pandas=True)


def _in_words(cell: Any) -> str:
    if isinstance(cell, pd.Interval) and types.is_number(cell.left):
        start, stop = f"{cell.left:,.12g}", f"{cell.right:,.12g}"
        return f"{start} and up" if stop == "inf" else f"{start} to {stop}".replace("-inf", "up")
    return str(cell)
