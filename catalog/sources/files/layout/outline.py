"""What a printed table says by position: the heading or the row that another row stands under."""

import re

from catalog.sources.files.cells.numbers import is_figure, is_number
from catalog.sources.files.layout.grid import Grid
from catalog.sources.files.layout.sheets import Row

SECTION, UNDER = "section", "listed_under"
LEADERS = re.compile(r"^\.+ ?(?=[^\W\d])|(?<=\S) ?(\.{3,}|…+)[. …]*$")


def read_outline(grid: Grid, notes: list[str]) -> None:
    if len(grid.titles) < 2:
        return
    for row in grid.rows:
        row.cells[0] = LEADERS.sub("", row.cells[0])
    sections = _sections(grid)
    parents = _parents(grid)
    if any(parents):
        grid.add_column(UNDER, "Listed under", parents)
    if any(sections):
        grid.add_column(SECTION, "Section", sections)
        notes.append(f"The headings among the rows of {grid.sheet} are the column {SECTION}.")


def _sections(grid: Grid) -> list[str]:
    """Takes out the headings, and gives the one over each row that is left.

    A row may also be alone because its figures are missing, so the labels under them must recur.
    """
    rows = grid.rows
    headings = {row for row in rows if len(row.filled) == 1 and not is_figure(row[row.filled[0]])}
    others = [row for row in rows if row not in headings]
    if not headings or len(headings) > len(others) or rows[-1] in headings:
        return []
    labels = [row[0] for row in others]
    opens = rows[0] in headings and len(headings) > 1
    indented = all(_indent(row) < _indent(after) for row, after in _followed(rows, headings))
    recur = len(set(labels)) < len(labels) and (opens or len(set(labels)) * 2 <= len(labels))
    if not ((recur or (indented and len(headings) > 1)) and any(map(is_number, others[0].cells))):
        return []
    sections, current = [], ""
    for row in rows:
        current = row.text.rstrip(":") if row in headings else current
        sections += [current] * (row not in headings)
    grid.rows = others
    return sections


def _followed(rows: list[Row], headings: set[Row]) -> list[tuple[Row, Row]]:
    return [(row, rows[at + 1]) for at, row in enumerate(rows[:-1]) if row in headings]


def _parents(grid: Grid) -> list[str]:
    """For each indented row, the label of the nearest one above it that is indented less."""
    parents: list[str] = []
    stack: list[Row] = []
    for row in grid.rows:
        if not row[0] or is_number(row[0]):
            return []
        while stack and _indent(stack[-1]) >= _indent(row):
            stack.pop()
        parents.append(stack[-1][0] if stack else "")
        stack.append(row)
    return parents if sum(map(bool, parents)) > 1 else []


def _indent(row: Row) -> int:
    return row.sheet.indents.get(row.number, 0)
