"""What stands beside an answer's text: a table, caveats and the source line."""

from collections.abc import Iterable, Sequence

from mcp_server.answers.printing import format_cell, is_quantity
from mcp_server.types import Column, Finding, PrintedTable, Result, Source

TABLE_ROWS = 25
SEVERITIES = ("waived", "warning", "note")


def printed_table(result: Result) -> PrintedTable:
    shown = [(n, column) for n, column in enumerate(result.columns) if _for_readers(column)]
    rows = result.rows[:TABLE_ROWS]
    return PrintedTable(
        result_id=result.result_id,
        title=result.title or "Result",
        header=[column.title or column.name.replace("_", " ").capitalize() for _, column in shown],
        numeric=[is_quantity(column) for _, column in shown],
        rows=[[format_cell(row[n], column) for n, column in shown] for row in rows],
        values=[[row[n] for n, _ in shown] for row in rows],
        row_count=result.row_count,
    )


def _for_readers(column: Column) -> bool:
    return not column.name.endswith("_id")


def caveats(results: Iterable[Result]) -> list[Finding]:
    findings = {finding.message: finding for result in results for finding in result.findings}
    return sorted(findings.values(), key=lambda finding: SEVERITIES.index(finding.severity))


def sources(results: Iterable[Result]) -> list[Source]:
    return list({source.table: source for result in results for source in result.sources}.values())


def source_line(used: Sequence[Source]) -> str:
    """Such as "Source: NCES IPEDS: ef2021a (revised); hd2021 (final)."."""
    credits = dict.fromkeys(source.credit for source in used)
    parts = [f"{credit}: {_tables([s for s in used if s.credit == credit])}" for credit in credits]
    return f"Source: {'. '.join(parts)}." if parts else ""


def _tables(used: Sequence[Source]) -> str:
    by_release: dict[str, list[str]] = {}
    for source in sorted(used, key=lambda source: source.table):
        by_release.setdefault(source.release, []).append(source.table)
    return "; ".join(
        f"{', '.join(tables)} ({'release not stated' if release == 'not stated' else release})"
        for release, tables in by_release.items()
    )
