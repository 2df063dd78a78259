"""The warehouse's engine: a locked DuckDB in a worker process, holding only the caller's tables."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar, cast

import duckdb

from catalog.errors import Refusal, Unavailable
from catalog.guard.engine import MAX_ROWS, Rows, keep
from catalog.warehouse.connect import Layout, attach
from catalog.warehouse.damage import naming_damage
from mcp_server.workers import Workers

MAX_WHOLE_BYTES = 200_000_000
_MAX_ERROR_CHARACTERS = 600

Variables = tuple[tuple[str, str], ...]  # each a name, and rows as JSON
T = TypeVar("T")

# In each worker. A few, so that a pack's look-ups, callers' queries and turns on either side of an
# ingest do not keep evicting each other.
_attached = lru_cache(maxsize=4)(attach)


@dataclass(frozen=True)
class DuckEngine:
    workers: Workers
    layout: Layout
    memory_mb: int
    seconds: float
    variables: Variables = ()

    def run(self, sql: str) -> Rows:
        return self._call(sql, _fetch)

    def whole(self, sql: str) -> bytes:
        """Every row, as an Arrow stream."""
        return self._call(sql, _fetch_whole)

    def _call(self, sql: str, fetch: Callable[[duckdb.DuckDBPyConnection, str], T]) -> T:
        limits = self.memory_mb, self.seconds
        return cast(T, self.workers.call(_run, self.layout, *limits, sql, self.variables, fetch))


def hold(connection: duckdb.DuckDBPyConnection, name: str, rows: str) -> None:
    connection.execute(f"""SET VARIABLE {name} = from_json(?, '[["VARCHAR"]]')""", [rows])


def _run(
    layout: Layout,
    memory_mb: int,
    seconds: float,
    sql: str,
    variables: Variables,
    fetch: Callable[[duckdb.DuckDBPyConnection, str], T],
) -> T:
    try:
        # DuckDB's own limits are soft. Set under the hard ones, they usually save the worker.
        connection = _attached(layout, memory_mb // 2, seconds * 0.95)
    except duckdb.Error as error:
        raise Unavailable("The warehouse's files cannot be opened. Run factdesk doctor.") from error
    try:
        with naming_damage(layout), connection.cursor() as cursor:
            for name, rows in variables:  # they end with the cursor
                hold(cursor, name, rows)
            return fetch(cursor, sql)
    except duckdb.InterruptException:
        raise Refusal(f"Stopped at the time limit of {seconds:g} seconds. Ask for less.") from None
    except duckdb.OutOfMemoryException:
        raise Refusal(f"Stopped at the memory limit of {memory_mb:,} MB. Ask for less.") from None
    except (duckdb.Error, OverflowError) as error:
        if isinstance(error, duckdb.FatalException | duckdb.InternalException):
            _attached.cache_clear()  # the database refuses all further work
        raise Refusal(str(error)[:_MAX_ERROR_CHARACTERS]) from None


def _fetch(cursor: duckdb.DuckDBPyConnection, sql: str) -> Rows:
    cursor.execute(sql)
    columns = [(column[0], str(column[1])) for column in cursor.description]
    fetched = cursor.fetchmany(MAX_ROWS + 1)
    count = len(fetched)
    if count > MAX_ROWS:
        [(count,)] = cursor.execute(f"SELECT count(*) FROM ({sql})").fetchall()
    return Rows(columns, keep(fetched), count)


def _fetch_whole(cursor: duckdb.DuckDBPyConnection, sql: str) -> bytes:
    import pyarrow as pa

    batches: Any = cursor.execute(sql).to_arrow_reader(MAX_ROWS)
    sink = pa.BufferOutputStream()
    with pa.ipc.new_stream(sink, batches.schema) as writer:
        for batch in batches:
            writer.write_batch(batch)
            if sink.tell() > MAX_WHOLE_BYTES:
                limit = f"{MAX_WHOLE_BYTES // 10**6} MB"
                raise Refusal(f"Its rows come to over {limit}. Select fewer columns or rows.")
    return bytes(sink.getvalue())
