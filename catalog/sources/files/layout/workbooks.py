"""Workbooks, with each cell as Excel shows it: 12% is not 0.12, and a ZIP code keeps its zero."""

import re
import warnings
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime, time
from decimal import Decimal
from pathlib import Path
from zipfile import ZipFile

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from catalog.sources.files.allowance import Allowance
from catalog.sources.files.cells.numbers import is_number, is_year
from catalog.sources.files.layout.sheets import Sheet, indent_of, tidy

STYLED_ROWS = 2000  # reading formats is slow; later rows are shown as the last of these is


@dataclass
class Styles:
    formats: list[list[str]] = field(default_factory=list)
    indents: dict[int, int] = field(default_factory=dict)


def read_workbook(name: str, path: Path) -> list[Sheet]:
    with path.open("rb") as stream:
        book = CalamineWorkbook.from_filelike(stream)
    styles = _styles(path) if name.lower().endswith((".xlsx", ".xlsm")) else {}
    sheets = []
    for tab in book.sheets_metadata:
        if tab.typ == SheetTypeEnum.WorkSheet:
            sheet = Sheet(name, tab.name, [], hidden=tab.visible != SheetVisibleEnum.Visible)
            cells = book.get_sheet_by_name(tab.name, load_merged_cells=True)
            _fill(sheet, cells, styles.get(tab.name, Styles()))
            with suppress(MergedCellsNotSupported):
                _unmerge(sheet, cells)
            sheets.append(sheet)
    return sheets


def measure_sheets(name: str, archive: ZipFile, allowance: Allowance) -> None:
    """One stray value in a far corner would make the library allocate every cell before it."""
    for member in filter(re.compile(r"xl/worksheets/[^/]+\.xml").fullmatch, archive.namelist()):
        filled = re.findall(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^>/]*>', archive.read(member))
        letters = max((each for each, _ in filled), key=lambda each: (len(each), each), default=b"")
        columns = sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1]))
        allowance.spend(name, rows=int(filled[-1][1]) if filled else 0, columns=columns)


def _styles(path: Path) -> dict[str, Styles]:
    from openpyxl import load_workbook  # slow to import, and most loads have no workbook

    styles: dict[str, Styles] = defaultdict(Styles)
    with (
        warnings.catch_warnings(action="ignore"),
        path.open("rb") as stream,
        closing(load_workbook(stream, read_only=True, keep_links=False)) as book,
    ):
        for tab in book.worksheets:
            tab.reset_dimensions()
            for number, row in enumerate(tab.iter_rows(max_row=STYLED_ROWS), start=1):
                styles[tab.title].formats.append([cell.number_format or "" for cell in row])
                if first := next((cell for cell in row if cell.value is not None), None):
                    styles[tab.title].indents[number] = int(first.alignment.indent)
    return styles


def _fill(sheet: Sheet, cells: CalamineSheet, styles: Styles) -> None:
    formats: dict[int, str] = {}
    rows: Sequence[Sequence[object]] = cells.to_python(skip_empty_area=False, preserve_errors=True)
    for at, row in enumerate(rows):
        if at < len(styles.formats):
            formats |= {c: each for c, each in enumerate(styles.formats[at]) if each}
        sheet.rows.append([_shown(value, formats.get(c, "")) for c, value in enumerate(row)])
        label = next((value for value in row if value != ""), "")
        typed = indent_of(label) if isinstance(label, str) else 0
        sheet.indents[at + 1] = typed + 2 * styles.indents.get(at + 1, 0)


def _shown(value: object, format: str) -> str:
    match value:
        case str():
            return tidy(value)
        case bool():
            return str(value).lower()
        case int() | float():
            return _number(value, format)
        case datetime() if value.time() == time():
            return str(value.date())
        case CellError():
            return value.value
    return str(value)


def _number(value: float, format: str) -> str:
    """With every digit that it has, however few the format shows."""
    digits = str(value).removesuffix(".0")
    if format in ("", "General") or not digits[-1].isdigit():
        return digits
    if "%" in re.sub(r'"[^"]*"|[\\_].', "", format):
        return f"{Decimal(f'{value:.15g}').scaleb(2):f}%"
    if "%" in format and "_%" not in format:  # a sign that is only printed
        return f"{digits}%"
    if re.fullmatch("00+", format) and digits.isdigit():
        return digits.zfill(len(format))
    return f"${digits}" if "$" in re.sub(r"\[\$(?!\$)[^]]*]", "", format) else digits


def _unmerge(sheet: Sheet, cells: CalamineSheet) -> None:
    """A label that is merged down stands in each of its rows. A figure must stand only once."""
    for (top, left), (bottom, right) in cells.merged_cell_ranges:
        rows = sheet.rows[top : bottom + 1]
        if not rows or left >= len(rows[0]):
            continue
        cell = rows[0][left]
        repeats = not is_number(cell) or is_year(cell) or left == 0
        for row in rows:
            covered = len(row[left : right + 1])
            row[left : right + 1] = [cell if repeats or row is rows[0] else ""] + [""] * (
                covered - 1
            )
        sheet.spans[top + 1, left] = right - left + 1
