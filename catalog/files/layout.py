"""Finds the table in a sheet: below its title, under its header and above its footnotes."""

from statistics import median_high

from catalog.errors import Refusal
from catalog.files.grid import Grid, Row
from catalog.files.header import NOTE, SAMPLE, column_names, find_header, joined_titles
from catalog.files.sheets import Sheet
from catalog.files.values import is_number
from catalog.files.wording import quoted


def find_grid(sheet: Sheet, header_rows: str | None, notes: list[str]) -> Grid:
    rows = [Row(sheet, number, cells) for number, cells in enumerate(sheet.rows, start=1)]
    rows = [row for row in rows if any(cell != "" for cell in row.cells)]
    if not rows:
        raise Refusal(f"{sheet} has no rows. Export it again.")
    stated = "1" if sheet.named else header_rows
    first, last = _span(stated) if stated else find_header(rows)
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
    titles = joined_titles(header, width)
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
    return Grid(column_names([titles[at] for at in kept], notes), body)
