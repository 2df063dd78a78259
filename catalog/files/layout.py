"""Finds the table in a sheet: below its title, under its header and above its footnotes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from statistics import median_high
from typing import NamedTuple

from catalog.errors import Refusal
from catalog.files.formats import Cell, Sheet
from catalog.files.values import is_blank, is_number, is_year
from catalog.files.wording import column_name, quoted, snake_case

SAMPLE = 200  # rows that show a table's shape
NOTE = re.compile(
    r"(data )?(sources?|(foot)?notes?)\s*[:.]|[*†‡#¹²³]|```|\\\d+\\|\[\w\]|\(\w\) |-{2,}\w"
    r"|\(\d+ rows?|(generated|exported|printed|updated|copyright|end of)\b|©",
    re.IGNORECASE,
)


class Row(NamedTuple):
    sheet: Sheet
    number: int
    cells: list[Cell]

    def __str__(self) -> str:
        return f"{self.sheet}, row {self.number}"

    @property
    def filled(self) -> list[int]:
        return [at for at, cell in enumerate(self.cells) if cell != ""]

    @property
    def text(self) -> str:
        return " ".join(" ".join(map(str, self.cells)).split())


@dataclass
class Grid:
    titles: dict[str, str]  # each column's name, and its header as written
    rows: list[Row]
    footnotes: list[str] = field(default_factory=list)


def find_grid(sheet: Sheet, header_rows: str | None, notes: list[str]) -> Grid:
    rows = [Row(sheet, number, cells) for number, cells in enumerate(sheet.rows, start=1)]
    rows = [row for row in rows if any(cell != "" for cell in row.cells)]
    if not rows:
        raise Refusal(f"{sheet} has no rows. Export it again.")
    first, last = (1, 1) if sheet.named else _span(header_rows) if header_rows else _header(rows)
    header = [row for row in rows if first <= row.number <= last]
    if last and not header:
        raise Refusal(f"{sheet} has nothing in row {header_rows}. Check --header-rows.")
    body = _without_repeats([row for row in rows if row.number > last], header, notes)
    footer = [] if sheet.named else _footer(body)
    body = body[: len(body) - len(footer)]
    for where, skipped in (("above", [r for r in rows if r.number < first]), ("below", footer)):
        notes += [f"Skipped {row}, {where} the table: {quoted(row.text)}" for row in skipped]
    if not body:
        raise Refusal(f"{sheet} has a header and no rows of data. Export it again.")
    grid = _squared(header, body, notes)
    grid.footnotes = [row.text for row in footer]
    return grid


def _span(text: str) -> tuple[int, int]:
    first, _, last = text.partition("-")
    return int(first), int(last or first)


def _header(rows: Sequence[Row]) -> tuple[int, int]:
    sample = rows[:SAMPLE]
    width = median_high(len(row.filled) for row in sample[len(sample) // 3 :])
    at = _header_index(rows[:30], width)
    row, below = rows[at], rows[at + 1 : at + SAMPLE]
    numeric = [c for c in range(len(row.cells)) if _is_numeric(_column(below, c))]
    figures = [c for c in numeric if is_number(row.cells[c]) and not is_year(row.cells[c])]
    if figures and len(figures) * 2 > len(numeric):
        raise Refusal(
            f"{row}, should name the columns but holds figures. Pass --header-rows {row.number} if "
            "those are their names, or --header-rows 0 if the file has no header."
        )
    first = last = at
    while first and _is_over(rows[first - 1], rows[first]):
        first -= 1
    while last + 2 < len(rows) and _is_under(rows[last + 1], numeric):
        last += 1
    if first < last:
        span = f"{rows[first].number}-{rows[last].number}"
        raise Refusal(
            f"{row.sheet} has stacked headers, in rows {span}. Pass --header-rows {span} to join "
            "them into one name a column, or give the one row that names the columns."
        )
    return row.number, row.number


def _header_index(rows: Sequence[Row], width: int) -> int:
    """The first row that spans the table, unless it belongs to a block of details above it."""
    wide = [
        at
        for at, row in enumerate(rows)
        if len(row.filled) * 2 > width or len(row.filled) > 2
        if not _is_remark(row, width)
    ]
    for at in wide[1:]:
        apart = rows[at].number > rows[at - 1].number + 1
        narrow = all(len(row.filled) <= 2 for row in rows[:at])
        words = _is_words(rows[at]) and not all(map(_is_words, rows[at + 1 : at + 3]))
        if apart and narrow and words and len(rows[at].filled) >= width:
            return at
    return wide[0] if wide else 0


def _is_remark(row: Row, width: int) -> bool:
    """Such as "Exported: 2021-03-04", in one cell or two."""
    first = str(row.cells[row.filled[0]])
    if len(row.filled) < width:
        return re.match(r"[^:]{1,30}:|#\s*\w|```", first) is not None
    return first.startswith("```") or (width <= 2 and first.endswith(":") != row.text.endswith(":"))


def _is_words(row: Row) -> bool:
    return not any(is_number(cell) and not is_year(cell) for cell in row.cells)


def _is_over(row: Row, header: Row) -> bool:
    """Whether it names groups of the columns below it. A title or a detail starts at the left."""
    beyond = [at for at in row.filled if at > header.filled[0] + (header.filled[0] in row.filled)]
    return row.number + 1 == header.number and bool(beyond) and not NOTE.match(row.text)


def _is_under(row: Row, numeric: list[int]) -> bool:
    """Whether it has words, such as units, where the rows below have figures."""
    cells = [str(cell) for at in numeric for cell in _column([row], at)]
    if not cells or any(map(is_number, cells)):
        return False
    unlabelled = set(row.filled) <= set(numeric)
    return len(cells) > 1 or unlabelled or bool(re.fullmatch(r"[(\[].*[)\]]|[%$]", cells[0]))


def _column(rows: Sequence[Row], at: int) -> list[Cell]:
    return [row.cells[at] for row in rows if at < len(row.cells) and not is_blank(row.cells[at])]


def _is_numeric(cells: list[Cell]) -> bool:
    return sum(map(is_number, cells)) * 3 >= len(cells) * 2 > 0


def _without_repeats(body: list[Row], header: list[Row], notes: list[str]) -> list[Row]:
    """Pages pasted together repeat the header."""
    repeats = [row.cells for row in header]
    if header and body and _is_rule(body[0], stacked=len(header) > 1):
        repeats.append(body[0].cells)
    notes += [f"Skipped {row}: it is part of a header." for row in body if row.cells in repeats]
    return [row for row in body if row.cells not in repeats]


def _is_rule(row: Row, stacked: bool) -> bool:
    """Dashes under a header, or the numbers that official tables give their columns."""
    marks = list(dict.fromkeys(mark.strip("()") for mark in row.text.split()))
    counts = marks == [str(number) for number in range(1, len(marks) + 1)]
    return set(row.text) <= set("-=_ ") or (counts and len(marks) > (2 if stacked else 7))


def _footer(body: list[Row]) -> list[Row]:
    """Rows at the end that hold no figures, from the first that reads as a note or stands apart."""
    width = median_high(len(row.filled) for row in body[:SAMPLE]) if body else 0
    start = len(body)
    for at in range(len(body) - 1, 0, -1):
        row, above = body[at], body[at - 1]
        lone = len(row.filled) == 1 < width and not is_number(row.text)
        if not (lone or _is_note(row, width)):
            break
        apart = row.number > above.number + 1 or len(row.cells) < len(above.cells)
        if _is_note(row, width) or apart or len(row.text.split()) > 6:
            start = at
    return body[start:]


def _is_note(row: Row, width: int) -> bool:
    if not (opening := NOTE.match(row.text)):
        return False
    sparse = len(row.filled) < width and not any(map(is_number, row.cells[1:]))
    return sparse or opening[0].endswith((":", "```"))


def _squared(header: list[Row], body: list[Row], notes: list[str]) -> Grid:
    width = max(len(row.cells) for row in header or body)
    for row in body:
        if len(row.cells) > width and row.filled[-1] >= width:
            raise Refusal(
                f"{row}, has {len(row.cells)} fields and the header has {width}. Put quotation "
                "marks around any value that holds the separator."
            )
    titles = _titles(header, width)
    named = max((at + 1 for at, title in enumerate(titles) if title), default=0)
    if short := [row for row in body if len(row.cells) < named]:
        notes.append(
            f"Rows that end early have blanks for the rest: {len(short):,}, as in {short[0]}."
        )
    for row in body:
        row.cells[:] = row.cells[:width] + [""] * (width - len(row.cells))
    kept = [at for at in range(width) if titles[at] or any(row.cells[at] != "" for row in body)]
    if len(kept) < width:
        body = [row._replace(cells=[row.cells[at] for at in kept]) for row in body]
    return Grid(_named([titles[at] for at in kept], notes), body)


def _titles(header: list[Row], width: int) -> list[str]:
    """A name over several columns reaches right, until it or one above it gives way."""
    titles, stack = [], [""] * len(header)
    for at in range(width):
        own = [" ".join(str(row.cells[at]).split()) if row.cells[at:] else "" for row in header]
        top = next((depth for depth, text in enumerate(own) if text), len(own))
        stack = stack[:top] + own[top:]
        titles.append(" ".join(dict.fromkeys(filter(None, stack))) if any(own) else "")
    return titles


def _named(titles: list[str], notes: list[str]) -> dict[str, str]:
    named: dict[str, str] = {}
    for place, given in enumerate(titles, start=1):
        title = given if snake_case(given) else f"Column {place} {given}".strip()
        copies = chain([title], (f"{title} {copy}" for copy in count(2)))
        free = next(each for each in copies if column_name(each) not in named)
        named[column_name(free)] = free
        if free != title:
            notes.append(f"The header {quoted(title)} is repeated, as {column_name(free)}.")
    return named
