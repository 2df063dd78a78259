"""The functions that an exported notebook imports. The server never runs them."""

import json
import math
import warnings
from functools import cache
from typing import TYPE_CHECKING, Any

import duckdb
import pandas as pd

from catalog.errors import Unavailable
from catalog.settings import CatalogSettings
from catalog.sources.trino.server import Server
from catalog.types import Cell
from catalog.warehouse.connect import connect
from catalog.warehouse.store import Warehouse
from mcp_server.charts import draw, renderer
from mcp_server.python.bubblewrap import obstacle
from mcp_server.settings import ServerSettings
from mcp_server.sql import duck
from mcp_server.sql.trino import fetch
from mcp_server.statistics import analyze
from mcp_server.types import AnalysisRequest, ChartRequest, Result

if TYPE_CHECKING:  # it needs the `python` extra
    from mcp_server.python.steps import PythonSteps


def open_warehouse(version_id: str, hashes: dict[str, str]) -> duckdb.DuckDBPyConnection:
    """Read-only: the version that the trace used if it is still kept, or else today's."""
    warehouse = Warehouse(CatalogSettings().home)
    version = warehouse.version(version_id) or warehouse.current()
    for table, sha256 in hashes.items():
        if table not in version.tables:
            raise LookupError(
                f"{table} is not in {warehouse.folder}. Ingest it, or set FACTDESK_HOME."
            )
        if version.tables[table].sha256 != sha256:
            warnings.warn(f"{table} now comes from another file; figures may differ.", stacklevel=2)
    return connect(version)


def trino(sql: str) -> pd.DataFrame:
    settings = ServerSettings()
    found = fetch(Server.of(settings, settings.sql_seconds), sql)
    if found.row_count > len(found.rows):
        warnings.warn(f"Only the first {len(found.rows):,} rows were read.", stacklevel=2)
    return pd.DataFrame(found.rows, columns=[name for name, _ in found.columns])


def check(frame: pd.DataFrame, row: dict[str, Cell], column: str, expected: Cell) -> None:
    """Fail unless the row with these labels holds the figure that the answer printed."""
    for name, label in row.items():
        frame = frame[frame[name].isna() if label is None else _matches(frame[name], label)]
    found = frame[column]
    if not (found.isna() if expected is None else _matches(found, expected)).any():
        raise AssertionError(f"{column} was {expected} in the answer, but is now {found.tolist()}.")
    print(f"Reproduced: {column} = {expected}")


def analysis(frame: pd.DataFrame, about: dict[str, Any], **request: Any) -> pd.DataFrame:
    outcome = analyze(_result(frame, about), AnalysisRequest(**request))
    return pd.DataFrame(outcome.rows, columns=[column.name for column in outcome.columns])


def python(code: str, inputs: dict[str, pd.DataFrame], *, sandbox: bool = True) -> pd.DataFrame:
    """A Python step. With `sandbox` false, its code can do whatever the reader's account can."""
    import pyarrow as pa

    from mcp_server.python import arrow

    tables = {
        name: pa.Table.from_pandas(frame, preserve_index=False).replace_schema_metadata()
        for name, frame in inputs.items()
    }
    if not sandbox:
        from mcp_server.python.guest import frames, step

        plain = {name: frames.as_frame(table) for name, table in tables.items()}
        found = arrow.rows_in(frames.write(step.run(code, plain)))
    elif cause := obstacle():
        raise Unavailable(
            f"This step was not run, because {cause}. To run it with all your account's rights, "
            "read its code first, and then add sandbox=False to the call."
        )
    else:
        found = _steps().rows(code, tables)
    return arrow.table_of(found.columns, found.rows).to_pandas(date_as_object=False)


def hold(warehouse: duckdb.DuckDBPyConnection, name: str, frame: pd.DataFrame) -> None:
    """Let SQL read a result that did not come from SQL."""
    duck.hold(warehouse, name, _as_json(frame))


def chart(frame: pd.DataFrame, about: dict[str, Any], **request: Any) -> bytes:
    return renderer.png(draw(_result(frame, about), ChartRequest(**request)).spec)


def _matches(cells: pd.Series, value: Cell) -> pd.Series:
    if not pd.api.types.is_numeric_dtype(cells):
        return cells == value
    # A sum's last digits depend on the order of adding; whole numbers are held to exactness.
    tolerance = 0 if isinstance(value, int) else 1e-9
    number = float(value or 0)
    near = [pd.notna(cell) and math.isclose(cell, number, rel_tol=tolerance) for cell in cells]
    return pd.Series(near, cells.index, bool)


def _result(frame: pd.DataFrame, about: dict[str, Any]) -> Result:
    rows = json.loads(_as_json(frame))
    return Result.model_validate(about | {"rows": rows, "row_count": len(rows)})


def _as_json(frame: pd.DataFrame) -> str:
    return str(frame.to_json(orient="values", date_format="iso", double_precision=15))


@cache
def _steps() -> "PythonSteps":
    from mcp_server.python.steps import PythonSteps

    return PythonSteps(ServerSettings())
