"""The one path that every query takes: expand, guard, rules, run, describe."""

from collections.abc import Collection, Sequence

from catalog.types import Waiver
from catalog.warehouse.connect import layout_of
from catalog.warehouse.manifest import Version
from mcp_server.settings import ServerSettings
from mcp_server.sql import guard
from mcp_server.sql.duck import DuckEngine
from mcp_server.sql.earlier import Earlier, expand
from mcp_server.sql.parsing import parse
from mcp_server.types import Column, Outcome
from mcp_server.workers import Workers


class Queries:
    def __init__(self, settings: ServerSettings) -> None:
        self._settings = settings
        self._workers = Workers(
            settings.sql_workers, settings.sql_seconds + 2, settings.sql_memory_mb
        )

    def run(
        self,
        version: Version,
        datasets: Collection[str],
        sql: str,
        *,
        earlier: Earlier = lambda name: None,
        waive: Sequence[Waiver] = (),
    ) -> Outcome:
        tables = {name: t for name, t in version.tables.items() if t.dataset in datasets}
        statement, results = expand(parse(sql), earlier)
        guard.check(statement, tables)
        limits = self._settings.sql_memory_mb, self._settings.sql_seconds
        rows = DuckEngine(self._workers, layout_of(version, tables), *limits).run(statement.text)
        names = dict.fromkeys(table.name.lower() for table in guard.stored_tables(statement))
        return Outcome(
            columns=[Column(name=name, type=kind) for name, kind in rows.columns],
            rows=rows.rows,
            row_count=rows.row_count,
            truncated=rows.row_count > len(rows.rows),
            sources=[version.source(name) for name in names if name in tables],
            sql=statement.text,
            inputs=[result.result_id for result in results.values()],
        )

    def close(self) -> None:
        self._workers.close()
