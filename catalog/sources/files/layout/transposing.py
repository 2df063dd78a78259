"""Turns a table whose columns are periods and whose rows are different kinds of figure."""

from collections import defaultdict

from catalog.sources.files.cells.dates import period_in
from catalog.sources.files.cells.numbers import is_number, number
from catalog.sources.files.layout.grid import Grid
from catalog.sources.files.layout.header import column_names
from catalog.sources.files.layout.sheets import Row

MAX_ROWS = 100
FEW = 12  # rows


def turn(grid: Grid, notes: list[str]) -> None:
    _, *titles = grid.titles.values()
    labels = [row[0] for row in grid.rows]
    if len(titles) < 2 or len(labels) > MAX_ROWS or len({*labels} - {""}) < len(labels):
        return
    if not all((period := period_in(title)) and not period.rest for title in titles):
        return
    if not _are_unlike([row for row in grid.rows if any(map(is_number, row.cells[1:]))]):
        return
    place = grid.header[-1].number
    grid.rows = [
        Row(grid.sheet, place, [title, *(row[at] for row in grid.rows)])
        for at, title in enumerate(titles, start=1)
    ]
    grid.titles, grid.short = column_names(["Period", *labels], notes), {}
    notes.append(f"The rows of {grid.sheet} are unlike figures, so each has become a column.")


def _are_unlike(rows: list[Row]) -> bool:
    """Among many like figures, some will be whole numbers by chance, but not of another size."""
    sizes: dict[str, list[float]] = defaultdict(list)
    for row in rows:
        figures = (abs(float(number(cell, ".") or 0)) for cell in row.cells[1:] if is_number(cell))
        sizes[_kind(row)].append(max(figures))
    if "percent" in sizes or len(sizes) < 2:
        return len(sizes) > 1
    small, large = sorted(sizes.values(), key=lambda each: max(each))
    return max(small) < min(large) or len(rows) <= FEW


def _kind(row: Row) -> str:
    """A printed table has its dollar sign in the first row alone, so that one tells nothing."""
    figures = [cell for cell in row.cells[1:] if is_number(cell)]
    if any("%" in cell for cell in figures):
        return "percent"
    return "measured" if any((number(cell, ".") or 0) % 1 for cell in figures) else "counted"
