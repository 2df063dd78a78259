"""The slow, careful reading of a file that is not plain CSV: mend it, or name the line at fault."""

import csv
import io
import re
from collections.abc import Iterator

from catalog.errors import Refusal
from catalog.packs.ipeds.header import BLANKS, Layout

NUMBER = re.compile(r"[-+]?([0-9]{1,15}(\.[0-9]*)?|\.[0-9]+)(e[-+]?(0?[0-9]|1[0-4])|E-[0-9]+)?")
# What a spreadsheet makes of a number: 1,234 or 1.234,5 or $12 or 45% or (300) or 1.2E+11 or #N/A.
FORMATTED = re.compile(r"[-−(]?[$€£]?\s?[-−(]?\d[\d,.'’\s]*([%)€-]|[eE]\+?\d+)?|#.*")
POINT_FOR_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")


def mend(text: str, layout: Layout) -> str:
    """Standard CSV with trimmed cells. A column that turns out to hold words becomes text."""
    source = io.StringIO(_escape_bare_quotes(text, layout.delimiter), newline="")
    reader = csv.reader(source, delimiter=layout.delimiter, skipinitialspace=True, strict=True)
    mended = io.StringIO()
    writer = csv.writer(mended, delimiter=layout.delimiter)
    try:
        next(reader)
        writer.writerow(layout.names)
        writer.writerows(_checked(reader, layout))
    except csv.Error as error:
        raise Refusal(
            f"Line {reader.line_num:,} cannot be read: {error}. Download NCES's own file again."
        ) from error
    return mended.getvalue()


def _checked(rows: Iterator[list[str]], layout: Layout) -> Iterator[list[str]]:
    width, unitid = len(layout.names), layout.names.index("unitid")
    seen: list[set[str]] = [set() for _ in layout.names]
    for row in rows:
        cells = [cell.strip() for cell in row]
        if not any(cells):
            continue
        if len(cells) < width or any(cells[width:]):
            raise csv.Error(f"it has {len(cells)} fields, and the header has {width}")
        if not NUMBER.fullmatch(cells[unitid]):
            # A total or a note that someone added would spoil every sum.
            raise csv.Error(f"its UNITID is {cells[unitid][:40]!r}, which is not a number")
        for name, values, cell in zip(layout.names, seen, cells, strict=False):
            if name not in layout.text and cell not in values:
                values.add(cell)
                _check_number(name, cell, layout)
        yield cells[:width]


def _check_number(column: str, cell: str, layout: Layout) -> None:
    if layout.delimiter == ";" and POINT_FOR_THOUSANDS.fullmatch(cell):
        raise csv.Error(f"{column} holds {cell}, where the point may or may not mark thousands")
    if cell in BLANKS or NUMBER.fullmatch(cell):
        return
    if FORMATTED.fullmatch(cell):
        raise csv.Error(f"{column} holds {cell!r}, a number as a spreadsheet shows it")
    layout.text.add(column)
    layout.notes.append(f"{column} is loaded as text, because it holds {cell[:40]!r}.")


def _escape_bare_quotes(text: str, delimiter: str) -> str:
    """Directory files hold fields such as "formerly "Community Business School""."""
    edge = re.escape(delimiter) + r"\r\n"
    well_formed, one_line = r'"(?:[^"]++|"")*+"', r'"([^\r\n]*?)"'
    field = re.compile(rf"(?<![^{edge}]) *(?:{well_formed}|{one_line}) *(?![^{edge}])")

    def escaped(match: re.Match[str]) -> str:
        return match[0].strip() if match[1] is None else '"' + match[1].replace('"', '""') + '"'

    return field.sub(escaped, text)
