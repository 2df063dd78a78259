"""The slow, careful reading of a file that is not plain CSV: mend it, or name the line at fault."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from catalog.errors import Refusal
from catalog.packs.ipeds.header import BLANKS, Layout

NUMBER = re.compile(r"[-+]?([0-9]{1,15}(\.[0-9]*)?|\.[0-9]+)(e[-+]?(0?[0-9]|1[0-4])|E-[0-9]+)?")
# What a spreadsheet makes of a number: 1,234 or 1.234,5 or $12 or 45% or (300) or 1.2E+11 or #N/A.
FORMATTED = re.compile(r"[-−(]?[$€£]?\s?[-−(]?\d[\d,.'’\s]*([%)€-]|[eE]\+?\d+)?|#.*")
LETTERED_CODE = re.compile(r"\d+[A-Z]{1,2}")
NO_ANSWER = {"-1", "-2", "-3"}  # found in columns of text too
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
    numbers = {layout.names.index(name): Counter[str]() for name in layout.numbers}
    for row in rows:
        if any(cells := [cell.strip() for cell in row]):
            _check_shape(cells, layout)
            for place, seen in numbers.items():
                if cells[place] not in seen:
                    _check_spelling(layout.names[place], cells[place], layout.delimiter)
                seen[cells[place]] += 1
            yield cells[: len(layout.names)]
    for place, seen in numbers.items():
        _settle_type(layout.names[place], seen, layout)


def _check_shape(cells: list[str], layout: Layout) -> None:
    width = len(layout.names)
    if len(cells) < width or any(cells[width:]):
        raise csv.Error(f"it has {len(cells)} fields, and the header has {width}")
    if not NUMBER.fullmatch(unitid := cells[layout.names.index("unitid")]):
        # A total or a note that someone added would spoil every sum.
        raise csv.Error(f"its UNITID is {unitid[:40]!r}, which is not a plain number")


def _check_spelling(column: str, cell: str, delimiter: str) -> None:
    if delimiter == ";" and POINT_FOR_THOUSANDS.fullmatch(cell):
        raise csv.Error(f"{column} holds {cell}, where the point may or may not mark thousands")
    if FORMATTED.fullmatch(cell) and not NUMBER.fullmatch(cell):
        raise csv.Error(f"{column} holds {cell!r}, a number as a spreadsheet shows it")


def _settle_type(column: str, seen: Counter[str], layout: Layout) -> None:
    """Numbers must not become text for one stray word: 9 would then rank above 10."""
    words = [cell for cell in seen if cell not in BLANKS and not NUMBER.fullmatch(cell)]
    numbers = sum(n for cell, n in seen.items() if NUMBER.fullmatch(cell) and cell not in NO_ANSWER)
    strays = [word for word in words if not LETTERED_CODE.fullmatch(word)]
    if strays and numbers >= sum(seen[word] for word in words):
        raise Refusal(
            f"Column {column} holds {strays[0][:40]!r} among its numbers. Leave such cells empty, "
            "or download NCES's own file again."
        )
    if words:
        layout.text.add(column)
    if words and numbers:
        layout.notes.append(f"{column} is loaded as text, because it holds {words[0][:40]!r}.")


def _escape_bare_quotes(text: str, delimiter: str) -> str:
    """Directory files hold fields such as "formerly "Community Business School""."""
    edge = re.escape(delimiter) + r"\r\n"
    well_formed, one_line = r'"(?:[^"]++|"")*+"', r'"([^\r\n]*?)"'
    field = re.compile(rf"(?<![^{edge}]) *(?:{well_formed}|{one_line}) *(?![^{edge}])")

    def escaped(match: re.Match[str]) -> str:
        return match[0].strip() if match[1] is None else '"' + match[1].replace('"', '""') + '"'

    return field.sub(escaped, text)
