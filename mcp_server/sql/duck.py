"""The warehouse's engine: a locked DuckDB in a worker process, holding only the caller's tables."""

from dataclasses import dataclass
from functools import lru_cache

import duckdb

from catalog.errors import Refusal, Unavailable
from catalog.warehouse.connect import Layout, attach
from catalog.warehouse.damage import naming_damage
from mcp_server.sql.engine import MAX_ROWS, Rows, keep
from mcp_server.workers import Workers

_MAX_ERROR_CHARACTERS = 600

# In each worker. Two, so that turns on either side of an ingest do not keep evicting each other.
_attached = lru_cache(maxsize=2)(attach)


@dataclass(frozen=True)
class DuckEngine:
    workers: Workers
    layout: Layout
    memory_mb: int
    seconds: float

    def run(self, sql: str) -> Rows:
        return self.workers.call(_run, self.layout, self.memory_mb, self.seconds, sql)


def _run(layout: Layout, memory_mb: int, seconds: float, sql: str) -> Rows:
    try:
        # DuckDB's own limits are soft. Set under the hard ones, they usually save the worker.
        connection = _attached(layout, memory_mb // 2, seconds * 0.95)
    except duckdb.Error as error:
        raise Unavailable("The warehouse's files cannot be opened. Run factdesk doctor.") from error
    try:
        with naming_damage(layout), connection.cursor() as cursor:
            return _fetch(cursor, sql)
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
