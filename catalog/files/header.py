"""Which rows of a sheet name its columns, and the names that they give."""

import re
from collections.abc import Sequence
from itertools import chain, count
from statistics import median_high

from catalog.errors import Refusal
from catalog.files.grid import Row
from catalog.files.sheets import Cell
from catalog.files.values import is_blank, is_number, is_year
from catalog.files.wording import column_name, quoted, snake_case

SAMPLE = 200  # rows that show a table's shape
NOTE = re.compile(
    r"(data )?(sources?|(foot)?notes?)\s*[:.]|[*†‡#¹²³]|```|\\\d+\\|\[\w\]|\(\w\) |-{2,}\w"
    r"|\(\d+ rows?|(generated|exported|printed|updated|copyright|end of)\b|©",
    re.IGNORECASE,
)


def find_header(rows: Sequence[Row]) -> tuple[int, int]:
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


def joined_titles(header: list[Row], width: int) -> list[str]:
    """A name over several columns reaches right, until it or one above it gives way."""
    titles, stack = [], [""] * len(header)
    for at in range(width):
        own = [" ".join(str(row.cells[at]).split()) if row.cells[at:] else "" for row in header]
        top = next((depth for depth, text in enumerate(own) if text), len(own))
        stack = stack[:top] + own[top:]
        titles.append(" ".join(dict.fromkeys(filter(None, stack))) if any(own) else "")
    return titles


def column_names(titles: list[str], notes: list[str]) -> dict[str, str]:
    named: dict[str, str] = {}
    for place, given in enumerate(titles, start=1):
        title = given if snake_case(given) else f"Column {place} {given}".strip()
        copies = chain([title], (f"{title} {copy}" for copy in count(2)))
        free = next(each for each in copies if column_name(each) not in named)
        named[column_name(free)] = free
        if free != title:
            notes.append(f"The header {quoted(title)} is repeated, as {column_name(free)}.")
    return named
