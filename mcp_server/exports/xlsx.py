"""A result as a workbook: the rows on one sheet, and where they came from on another."""

import io
from collections.abc import Iterator, Sequence

import xlsxwriter

from catalog.prose import counted, raised
from catalog.types import Cell
from mcp_server.exports.csv import grid
from mcp_server.results.shape import title_of
from mcp_server.types import Outcome

MAX_EXACT = 10**15  # Excel keeps 15 digits
MAX_TEXT = 32_767  # characters in one of Excel's cells
CUT = " [cut short: the CSV has the whole text]"


def write_xlsx(outcome: Outcome, trace_url: str) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for name, rows in (("Data", _data(outcome)), ("About", _about(outcome, trace_url))):
            sheet = book.add_worksheet(name)
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    _write(sheet, y, x, cell)
            sheet.set_row(0, None, bold)
            sheet.freeze_panes(1, 0)
            sheet.autofit(600)
    return file.getvalue()


def _data(outcome: Outcome) -> list[list[Cell]]:
    """A workbook is for people, so a column of figures is headed by what they are."""
    header, *rows = grid(outcome)
    for n, column in enumerate(outcome.columns):
        if meaning := column.meaning:
            header[n] = raised(f"{meaning.subject} {meaning.when}".strip())
    return [header, *rows]


def _write(sheet: "xlsxwriter.worksheet.Worksheet", y: int, x: int, cell: Cell) -> None:
    # `write` would turn "=...", "{=...}" and "http://..." into formulas and links.
    if isinstance(cell, str) or (isinstance(cell, int) and abs(cell) >= MAX_EXACT):
        sheet.write_string(y, x, _fitted(str(cell)))
    else:
        sheet.write(y, x, cell)


def _fitted(text: str) -> str:
    return text if len(text) <= MAX_TEXT else text[: MAX_TEXT - len(CUT)] + CUT


def _about(outcome: Outcome, trace_url: str) -> Iterator[Sequence[Cell]]:
    yield ["Title", title_of(outcome)]
    yield from ([finding.severity.capitalize(), finding.message] for finding in outcome.findings)
    if cut := sum(len(str(cell)) > MAX_TEXT for row in outcome.rows for cell in row):
        yield [
            "Warning",
            f"Too long for Excel, and cut short: {counted(cut, 'cell')}. Use the CSV.",
        ]
    if any(source.invented for source in outcome.sources):
        yield ["Warning", "Invented sample data. Not for publication."]
    if outcome.truncated:
        yield ["Warning", f"Only the first {len(outcome.rows):,} of {outcome.row_count:,} rows."]
    yield from (["Method", line] for line in outcome.method)
    yield from (["Assumption", line] for line in outcome.assumptions)
    for source in outcome.sources:
        described = f"{source.credit}: {source.title}, {source.period} (release: {source.release})"
        yield ["Source", described, source.file, source.sha256 or source.edition]
    language, code = ("Python", outcome.code) if outcome.code else ("SQL", outcome.sql or "")
    yield [language, *(code[start : start + MAX_TEXT] for start in range(0, len(code), MAX_TEXT))]
    yield ["Trace", trace_url]
