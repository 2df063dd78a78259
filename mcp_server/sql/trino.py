"""The engine for tables whose rows stay in Trino. A worker reads them, as it does DuckDB's."""

import logging
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count

from catalog.errors import FactdeskError
from catalog.guard.engine import Rows, keep
from catalog.sources.trino.server import Server
from catalog.sources.trino.types import local_type
from catalog.warehouse.engine import literal
from catalog.warehouse.manifest import Table
from mcp_server.sql.translation import to_trino
from mcp_server.workers import Workers

_CANCEL_SECONDS = 10

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class TrinoEngine:
    workers: Workers
    server: Server
    tables: Mapping[str, Table]

    def run(self, sql: str) -> Rows:
        text, source = to_trino(sql, self.tables), f"factdesk-{secrets.token_hex(8)}"
        try:
            answer = self.workers.call(_attempt, self.server, text, source)
        except BaseException:  # the worker is gone, and Trino does not know
            self._cancel(source)
            raise
        if isinstance(answer, FactdeskError):
            raise answer
        return answer

    def _cancel(self, source: str) -> None:
        server = replace(self.server, seconds=_CANCEL_SECONDS)
        try:
            for [query] in server.rows(
                "SELECT query_id FROM system.runtime.queries"
                f" WHERE source = '{source}' AND state NOT IN ('FINISHED', 'FAILED')"
            ):
                server.rows(f"CALL system.runtime.kill_query({literal(query)}, 'By Factdesk')")
        except FactdeskError:
            log.warning("A Trino query was not cancelled; its time limit there ends it")


def fetch(server: Server, sql: str, source: str = "factdesk") -> Rows:
    """Run SQL in Trino's dialect. Leaving the cursor cancels whatever has not been read."""
    with server.cursor(source) as cursor:
        rows, read = iter(cursor.execute(sql)), count()
        kept = keep(row for row, _ in zip(rows, read, strict=False))
        total = next(read) + (next(rows, None) is not None)
        columns = [
            (name, local_type(type) or type.upper()) for name, type, *_ in cursor.description
        ]
        if total > len(kept):
            cursor.cancel()
            [[counted]] = cursor.execute(f"SELECT count(*) FROM ({sql})").fetchall()
            total = max(total, counted)  # the table may have shrunk meanwhile
    return Rows(columns, kept, total, trino_sql=sql)


def _attempt(server: Server, sql: str, source: str) -> Rows | FactdeskError:
    """An error is returned, so that one which is raised means that the worker was stopped."""
    try:
        return fetch(server, sql, source)
    except FactdeskError as error:
        return error
