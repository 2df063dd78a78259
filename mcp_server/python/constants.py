"""Which cells of a step's result come from the data, and which its author could have typed.

This catches a typed figure and its cheap disguises. It is no proof: data times a chosen factor
moves with the data, and only the code in the trace shows the factor.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence

from catalog.guard.engine import Rows
from catalog.types import Cell, Column
from mcp_server.python.source import numbers_in
from mcp_server.results.printing import is_quantity

# The first moves nearly any figure. The others are for code that it breaks, and for figures that
# sit at a limit, such as a count of no outliers.
DISTURBANCES = (
    ["nudged", "thinned"],
    ["nudged"],
    ["repeated"],
    ["shuffled", "few"],
    ["spiked"],
    ["blanked"],
)
NEUTRAL = (0, 1, 100)  # a computed column may hold these whatever the data is
LARGEST_SETTING = 100  # a whole number up to this is in the code as a count or a cut-off
YEARS = frozenset(range(1900, 2100))
BAND = re.compile(r"(-?[\d,.]+|up) (?:to (-?[\d,.]+)|and up)")
STILL = 1e-6  # of a cell's size

Cells = Sequence[Sequence[Cell]]


def mark_constants(
    columns: list[Column],
    rows: Cells,
    *,
    run_disturbed: Callable[[list[str]], Rows | None],
    in_inputs: Callable[[Cell], bool],
    typed: Collection[float],
) -> None:
    """Set each column's `grounded` and `constant_rows`."""
    cells = [[row[place] for row in rows] for place in range(len(columns))]
    doubted = [_must_move(*each, in_inputs) for each in zip(columns, cells, strict=True)]
    copied = [
        {n for n in waiting if _is_written(own[n], typed) and not in_inputs(own[n])}
        for own, waiting in zip(cells, doubted, strict=True)
    ]
    # A word that has not moved is most likely a heading, and no reason for a second run.
    figures = [waiting for waiting, c in zip(doubted, columns, strict=True) if c.type != "VARCHAR"]
    for ways in DISTURBANCES:
        if any(doubted if ways is DISTURBANCES[0] else figures) and (other := run_disturbed(ways)):
            _strike_moved(doubted, columns, rows, other)
    for column, own, still, written in zip(columns, cells, doubted, copied, strict=True):
        _mark(column, own, still | written)


def _must_move(column: Column, cells: list[Cell], in_inputs: Callable[[Cell], bool]) -> set[int]:
    """Names, codes and years are not disturbed, so it is enough that the inputs have them."""
    if _are_bands(cells):
        return set()
    filled = {n for n, cell in enumerate(cells) if cell is not None}
    return filled if is_quantity(column) else {n for n in filled if not in_inputs(cells[n])}


def _are_bands(cells: list[Cell]) -> bool:
    """Ranges that meet end to end, as in a histogram. Their limits are choices, not findings."""
    bands = [BAND.fullmatch(str(cell)) for cell in set(cells) - {None}]
    ends = [band.groups() for band in bands if band]
    starts, stops = {start for start, _ in ends}, {stop for _, stop in ends}
    return len(bands) == len(ends) > 1 and len(starts & stops) == len(ends) - 1


def _is_written(cell: Cell, typed: Collection[float]) -> bool:
    """A figure that is written in the code is typed, though a test of the data may choose it."""
    numbers = numbers_in(cell) - YEARS if isinstance(cell, str) else {abs(cell or 0)}
    return any(n in typed and (n > LARGEST_SETTING or n != round(n, 2)) for n in numbers)


def _strike_moved(doubted: list[set[int]], columns: list[Column], rows: Cells, other: Rows) -> None:
    places = {name: n for n, (name, _) in enumerate(other.columns)}
    labels = [n for n, column in enumerate(columns) if not is_quantity(column)]
    if any(columns[n].name not in places for n in labels):
        return
    twins = _twins(rows, labels, other.rows, [places[columns[n].name] for n in labels])
    for place, waiting in enumerate(doubted):
        if waiting and (there := places.get(columns[place].name)) is not None:
            waiting -= _moved(
                waiting, [r[place] for r in rows], [r[there] for r in other.rows], twins
            )


def _moved(
    among: set[int], before: list[Cell], after: list[Cell], twins: dict[int, int]
) -> set[int]:
    moved = {n for n in among if n in twins and _differ(before[n], after[twins[n]])}
    if unpaired := among - twins.keys():
        # A cell whose row is gone has moved only if its value is too, and new ones have come.
        now = set(map(_rounded, after)) - {None}
        if not now.issubset(map(_rounded, before)):
            moved |= {n for n in unpaired if _rounded(before[n]) not in now}
    return moved


def _twins(rows: Cells, labels: list[int], others: Cells, theirs: list[int]) -> dict[int, int]:
    """For each row, the one with its labels in the other run. Namesakes are paired in order."""
    ours, found = _by_labels(rows, labels), _by_labels(others, theirs)
    alike = (key for key in ours if len(ours[key]) == len(found[key]))
    return {a: b for key in alike for a, b in zip(ours[key], found[key], strict=True)}


def _by_labels(rows: Cells, labels: list[int]) -> dict[tuple[Cell, ...], list[int]]:
    found = defaultdict(list)
    for n, row in enumerate(rows):
        found[tuple(row[place] for place in labels)].append(n)
    return found


def _differ(one: Cell, other: Cell) -> bool:
    if isinstance(one, int | float) and isinstance(other, int | float):
        return not math.isclose(one, other, rel_tol=STILL)
    return other is not None and one != other


def _rounded(cell: Cell) -> Cell:
    return float(f"{cell:.6g}") if isinstance(cell, int | float) else cell


def _mark(column: Column, cells: list[Cell], constant: set[int]) -> None:
    some_moved = any(cell is not None and n not in constant for n, cell in enumerate(cells))
    column.grounded = not constant or (some_moved and all(cells[n] in NEUTRAL for n in constant))
    column.constant_rows = sorted(constant) if some_moved else []
