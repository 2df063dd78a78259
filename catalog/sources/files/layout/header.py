"""Which rows of a sheet name its columns, and the names that they give."""

import re
from collections.abc import Sequence
from itertools import chain, count, dropwhile
from statistics import median_high

from catalog.errors import Refusal
from catalog.sources.files.cells.numbers import is_blank, is_figure, is_number, is_year
from catalog.sources.files.layout.sheets import Row
from catalog.sources.files.wording import column_name, quoted, snake_case

SAMPLE = 200  # rows that show a table's shape
NOTE = re.compile(
    r"(data )?(sources?|(foot)?notes?)\s*[:.]|[*†‡#¹²³]|```|\\\d+\\|\[\w\]|\(\w\) |-{2,}\w"
    r"|\(\d+ rows?|(generated|exported|printed|updated|copyright|end of)\b|©",
    re.IGNORECASE,
)


def find_header(rows: Sequence[Row]) -> tuple[int, int]:
    """The numbers of its first and last rows."""
    sample = rows[:SAMPLE]
    width = median_high(len(row.filled) for row in sample[len(sample) // 3 :])
    at = _header_index(rows[:30], width)
    below = rows[at + 1 : at + SAMPLE]
    below = [*dropwhile(_is_words, below[:8]), *below[8:]] or below
    places = range(max(len(row.cells) for row in sample))
    numeric = [c for c in places if _is_numeric(_column(below, c))]
    at = _past_preamble(rows[:30], at, numeric)
    row = rows[at]
    if sum(is_figure(row[c]) for c in numeric) * 2 > len(numeric):
        raise Refusal(
            f"{row}, should name the columns but holds figures. Pass --header-rows {row.number} if "
            "those are their names, or --header-rows 0 if the file has no header."
        )
    first = last = at
    while first and _is_over(rows[first - 1], rows[first]):
        first -= 1
    while last + 2 < len(rows) and _is_under(rows[last + 1], rows[last], numeric):
        last += 1
    return rows[first].number, rows[last].number


def _past_preamble(rows: Sequence[Row], at: int, numeric: list[int]) -> int:
    """A wide row is no header if a note or a gap, then a fuller row, come before the figures."""
    for later in range(at + 1, len(rows) - 1):
        row, above = rows[later], rows[later - 1]
        if not _is_words(row):
            break
        apart = row.number > above.number + 1 or len(above.filled) == 1
        named = sum(not is_blank(row[c]) and not is_number(row[c]) for c in numeric)
        if apart and named * 2 > len(numeric) and len(row.filled) > len(rows[at].filled):
            at = later
    return at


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
    first = row[row.filled[0]]
    if len(row.filled) < width:
        return re.match(r"[^:]{1,30}:|#\s*\w|```", first) is not None
    return first.startswith("```") or (width <= 2 and first.endswith(":") != row.text.endswith(":"))


def _is_words(row: Row) -> bool:
    return not any(map(is_figure, row.cells))


def _is_over(row: Row, header: Row) -> bool:
    """Whether it names groups of the columns below it. A title or a detail starts at the left."""
    beyond = [at for at in row.filled if at > header.filled[0] + (header.filled[0] in row.filled)]
    adjacent = row.number + 1 == header.number
    spanning = len(row.filled) > 1 or any(not header[at] for at in range(row.filled[0]))
    merged = row.sheet.spans.get((row.number, row.filled[0]), 0) > 1
    remark = NOTE.match(row.text) or row[row.filled[0]].endswith(":")
    lone = not (spanning or merged) and len(row.text.split()) > 4
    return adjacent and bool(beyond) and not (remark or lone)


def _is_under(row: Row, header: Row, numeric: list[int]) -> bool:
    """Whether it has words, such as units, where the rows below have figures."""
    cells = [cell for at in numeric for cell in _column([row], at)]
    unlabelled = all(at in numeric or row[at] == header[at] for at in row.filled)
    if len(cells) > 1 and all(map(is_year, cells)):
        return unlabelled and any(not header[at] for at in row.filled)
    if not cells or any(map(is_number, cells)):
        return False
    if not any(map(is_year, header.cells)) and len(cells) == 2 == cells.count(cells[0]):
        return unlabelled  # one remark, such as "Closed", in place of both of a row's figures
    coded = any(
        re.fullmatch(r"[A-Z]\w*\d\w*", header[at]) and " " in row[at].replace("!!", " ")
        for at in numeric
    )
    completes = any(not header[at] for at in row.filled[1:]) and len(row.filled) > len(
        header.filled
    )
    return (
        len(cells) > 1
        or unlabelled
        or coded
        or completes
        or bool(re.fullmatch(r"[(\[].*[)\]]|[%$]", cells[0]))
    )


def _column(rows: Sequence[Row], at: int) -> list[str]:
    return [row[at] for row in rows if not is_blank(row[at])]


def _is_numeric(cells: list[str]) -> bool:
    return sum(map(is_number, cells)) * 3 >= len(cells) * 2 > 0


def header_levels(header: list[Row], body: list[Row], width: int) -> list[list[str]]:
    """The parts of each column's header, from the top down.

    A name over several columns reaches right, until it or one above it gives way.
    """
    texts = [
        [" ".join(row[at].replace("!!", " ").split()) for at in range(width)] for row in header
    ]
    if header:
        _move_to_labels(header[-1], texts[-1], body[:SAMPLE])
    levels, stack = [], [""] * len(header)
    for own in map(list, zip(*texts, strict=True)):
        top = next((depth for depth, text in enumerate(own) if text), len(own))
        stack = stack[:top] + own[top:]
        levels.append([*dict.fromkeys(filter(None, stack))] if any(own) else [])
    return levels or [[] for _ in range(width)]


def _move_to_labels(row: Row, texts: list[str], body: list[Row]) -> None:
    """A header that is merged over a rank and a name, or a sign and a figure, is for the second."""
    for at in row.filled:
        span = range(at, min(at + row.sheet.spans.get((row.number, at), 1), len(texts)))
        used = [each for each in span if _column(body, each)]
        labels = [each for each in used if not _is_numeric(_column(body, each))]
        if (labels or used) and (to := (labels or used)[0]) != at:
            texts[at], texts[to] = "", texts[at]


def are_codes_over_titles(levels: list[list[str]]) -> bool:
    """As in a Census download, whose first row has B19013_001E and whose second says what it is."""
    pairs = [each for each in levels if each]
    coded = all(len(each) == 2 and " " not in each[0] for each in pairs)
    distinct = coded and len({code for code, _ in pairs}) == len(pairs)
    return distinct and sum(len(title) - len(code) for code, title in pairs) > 0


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
