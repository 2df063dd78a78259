"""What stands beside an answer's text: a table, and the tables that it came from."""

from collections.abc import Iterable

from catalog.types import Column, Source
from mcp_server.results.printing import format_cell, is_quantity
from mcp_server.results.shape import heading
from mcp_server.types import PrintedTable, Result

TABLE_ROWS = 25


def printed_table(result: Result) -> PrintedTable:
    shown = [(n, column) for n, column in enumerate(result.columns) if _for_readers(column)]
    rows = result.rows[:TABLE_ROWS]
    return PrintedTable(
        result_id=result.result_id,
        title=result.title or "Result",
        header=[heading(column) for _, column in shown],
        numeric=[is_quantity(column) for _, column in shown],
        rows=[[format_cell(row[n], column) for n, column in shown] for row in rows],
        values=[[row[n] for n, _ in shown] for row in rows],
        row_count=result.row_count,
    )


def _for_readers(column: Column) -> bool:
    return not (column.name.endswith("_id") or column.overall)


def sources(results: Iterable[Result]) -> list[Source]:
    return list({source.table: source for result in results for source in result.sources}.values())
