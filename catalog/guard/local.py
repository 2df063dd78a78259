"""The engine for a command that has no workers, such as a load that tries its pack's measures."""

from collections.abc import Iterable
from functools import cached_property

import duckdb

from catalog.errors import Refusal
from catalog.guard.engine import Rows, keep
from catalog.warehouse.connect import attach, layout_of
from catalog.warehouse.manifest import Version


class LocalEngine:
    def __init__(self, version: Version, tables: Iterable[str]) -> None:
        self._layout = layout_of(version, tables)

    def run(self, sql: str) -> Rows:
        try:
            with self._connection.cursor() as cursor:
                rows = cursor.execute(sql).fetchall()
                return Rows(
                    [(each[0], str(each[1])) for each in cursor.description], keep(rows), len(rows)
                )
        except duckdb.Error as error:
            raise Refusal(str(error)) from None

    @cached_property
    def _connection(self) -> duckdb.DuckDBPyConnection:
        return attach(self._layout)
