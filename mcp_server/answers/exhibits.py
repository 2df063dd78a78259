"""What stands beside an answer's text: a table, caveats and the source line."""

from collections.abc import Iterable, Sequence

from catalog.rules.check import WAIVED
from catalog.types import Column, Finding, Source
from mcp_server.answers.printing import format_cell, is_quantity
from mcp_server.answers.typed_figures import Known, typed_figures
from mcp_server.shape import heading
from mcp_server.types import PrintedTable, Result

TABLE_ROWS = 25
SEVERITIES = ("waived", "warning", "note")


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


def caveats(results: Iterable[Result]) -> list[Finding]:
    """A passing note on who came and went is shown for the first result; the trace has the rest."""
    findings = {
        finding.message: finding
        for place, result in enumerate(results)
        for finding in result.findings
        if not (place and (finding.rule, finding.severity) == ("turnover", "note"))
    }
    return sorted(findings.values(), key=lambda finding: SEVERITIES.index(finding.severity))


def without_typed_figures(caveat: Finding, known: Known) -> Finding:
    """A waiver's reason is in its writer's words, so one with a figure stays in the trace."""
    cause, _, reason = caveat.message.partition(WAIVED)
    if not typed_figures(reason, known):
        return caveat
    return caveat.model_copy(update={"message": f"{cause}{WAIVED}the trace has the reason."})


def sources(results: Iterable[Result]) -> list[Source]:
    return list({source.table: source for result in results for source in result.sources}.values())


def source_line(used: Sequence[Source]) -> str:
    """Such as "Source: NCES IPEDS: ef2021a (revised); hd2021 (final)."."""
    credits = dict.fromkeys(source.credit for source in used)
    parts = [f"{credit}: {_tables([s for s in used if s.credit == credit])}" for credit in credits]
    return f"Source: {'. '.join(parts)}." if parts else ""


def _tables(used: Sequence[Source]) -> str:
    by_edition: dict[str, list[str]] = {}
    for source in sorted(used, key=lambda source: source.table):
        by_edition.setdefault(source.edition, []).append(source.table)
    return "; ".join(f"{', '.join(tables)} ({edition})" for edition, tables in by_edition.items())
