"""Finds the tables in a sheet: each below its title, under its header and above its footnotes."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median_high

from catalog.errors import Refusal
from catalog.sources.files.cells.numbers import is_number
from catalog.sources.files.layout.blocks import blocks
from catalog.sources.files.layout.grid import Grid
from catalog.sources.files.layout.header import (
    NOTE,
    SAMPLE,
    are_codes_over_titles,
    column_names,
    find_header,
    header_levels,
)
from catalog.sources.files.layout.outline import read_outline
from catalog.sources.files.layout.sheets import Row, Sheet
from catalog.sources.files.layout.transposing import turn
from catalog.sources.files.wording import quoted

NOT_LOADED = "Not loaded: "


def find_grids(sheet: Sheet, header_rows: str | None, notes: list[str]) -> list[Grid]:
    rows = [Row(sheet, at, cells) for at, cells in enumerate(sheet.rows, start=1) if any(cells)]
    if not rows:
        raise Refusal(f"{sheet} has no rows. Export it again.")
    stated = "1" if sheet.named else header_rows
    parts = [rows] if stated or sheet.bulk else blocks(rows)
    grids = []
    for part in parts:
        with skipping(notes, several=len(parts) > 1):
            grids.append(_grid(part, stated, notes))
    for grid in grids if not (sheet.named or sheet.bulk) else ():
        turn(grid, notes)
        read_outline(grid, notes)
    return grids


@contextmanager
def skipping(notes: list[str], *, several: bool) -> Iterator[None]:
    """One table that cannot be read does not keep out the others of its sheet or workbook."""
    try:
        yield
    except Refusal as refusal:
        if not several:
            raise
        notes.append(f"{NOT_LOADED}{refusal}")


def _grid(rows: list[Row], stated: str | None, notes: list[str]) -> Grid:
    sheet = rows[0].sheet
    first, last = _span(stated) if stated else find_header(rows)
    header = [row for row in rows if first <= row.number <= last]
    if last and not header:
        raise Refusal(f"{sheet} has nothing in row {stated}. Check --header-rows.")
    body = _without_repeats([row for row in rows if row.number > last], header, notes)
    above = [row for row in rows if row.number < first]
    footer = [] if sheet.named else _footer(body)
    body = body[: len(body) - len(footer)]
    for where, skipped in (("above", above), ("below", footer)):
        notes += [f"Skipped {row}, {where} the table: {quoted(row.text)}" for row in skipped]
    if not body:
        raise Refusal(f"{sheet} has a header and no rows of data. Export it again.")
    grid = _squared(header, body, notes)
    grid.above = [row.text for row in above]
    grid.footnotes = [line for row in footer for line in _lines(row)]
    return grid


def _lines(row: Row) -> list[str]:
    lines = " ".join(row.cells).splitlines()
    return [" ".join(line.split()) for line in lines if line.strip()]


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
            if len(row.cells) * 4 < width and not any(map(is_number, row.cells)):
                continue  # a few words, such as a link and its title, may stand among the notes
            break
        apart = row.number > above.number + 1 or len(row.cells) < len(above.cells)
        if _is_note(row, width) or apart or len(row.text.split()) > 6 or _is_legend(row):
            start = at
    return body[start:]


def _is_legend(row: Row) -> bool:
    """Such as "— Not available" or "D = withheld"."""
    return re.match(r"[^\w\s]+ ?\w|\(?\w{1,3}\)? ?[=:] ?\w", row.text) is not None


def _is_note(row: Row, width: int) -> bool:
    if not (opening := NOTE.match(row.text)):
        return False
    sparse = len(row.filled) < width and not any(map(is_number, row.cells[1:]))
    return sparse or opening[0].endswith((":", "```"))


def _squared(header: list[Row], body: list[Row], notes: list[str]) -> Grid:
    sheet = body[0].sheet
    width = max(len(row.cells) for row in header or body)
    for row in body:
        if any(row.cells[width:]):
            raise too_many_fields(str(row), len(row.cells), width)
    levels = header_levels(header, body, width)
    named = max((at + 1 for at, each in enumerate(levels) if each), default=0)
    if short := [row for row in body if len(row.cells) < named]:
        notes.append(
            f"Rows that end early have blanks for the rest: {len(short):,}, as in {short[0]}."
        )
    # In a large file, a column may be empty at both ends and not between.
    kept = [at for at in range(width) if levels[at] or sheet.bulk or any(r[at] for r in body)]
    if len(kept) < width or short or any(len(row.cells) != width for row in body):
        body = [Row(sheet, row.number, [row[at] for at in kept]) for row in body]
    levels = [levels[at] for at in kept]
    if len(header) == 2 and are_codes_over_titles(levels):
        names = column_names([" ".join(each[:1]) for each in levels], notes)
        titles = {n: each[1] if each else names[n] for n, each in zip(names, levels, strict=True)}
        return Grid(sheet, titles, body, header, kept)
    titles = column_names([" ".join(each) for each in levels], notes)
    lower = {
        name: [" ".join(each[at:]) for at in range(1, len(each))]
        for name, each in zip(titles, levels, strict=True)
    }
    return Grid(sheet, titles, body, header, kept, short=lower)


def too_many_fields(place: str, fields: int, width: int) -> Refusal:
    return Refusal(
        f"{place}, has {fields} fields and the header has {width}. Put quotation "
        "marks around any value that holds the separator."
    )
