"""Old and new side by side: which cells of a result, and which figures of an answer, moved."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from catalog.types import Cell, Column
from mcp_server.results.printing import format_cell, is_quantity
from mcp_server.results.shape import heading
from mcp_server.types import CitedFigure, Outcome

ABSENT = "no such row"
Key = tuple[tuple[Cell, ...], int]  # a row's labels, and how many rows before it had the same


@dataclass(frozen=True)
class Change:
    """Compared as printed, so that noise in a float's last digits is no revision."""

    what: str
    old: str
    new: str
    of: str = ""  # the title of its result

    @property
    def moved(self) -> bool:
        return self.old != self.new


def is_label(column: Column) -> bool:
    """Whether it says which row this is. A rank does not: it moves with the figures."""
    return not is_quantity(column) and column.name != "rank"


def figure_change(figure: CitedFigure, old: Outcome, new: Outcome) -> Change:
    n = [column.name for column in old.columns].index(figure.column)
    column, before = old.columns[n], old.rows[figure.row]
    if column.overall:
        return _change(old, n, [], before, _first(new.rows))
    if is_label(column):
        # A name stands for its place ("the largest is X"), unless the rows were merely reordered.
        same = not any(change.moved for change in cell_changes(old, new))
        place = [f"row {figure.row + 1}"] if old.rows[1:] else []
        return _change(old, n, place, before, before if same else _first(new.rows[figure.row :]))
    places = _labels(old)
    key = list(_keyed(old, places))[figure.row]
    return _change(old, n, _names(old, places, key), before, _keyed(new, places).get(key))


def cell_changes(old: Outcome, new: Outcome) -> list[Change]:
    """Every amount in two results with the same columns, matched by the rows' labels."""
    return _matched(old, new, _labels(old))


def edit_changes(old: Outcome, new: Outcome) -> list[Change]:
    """The same for an edit, which may change what all the rows have in common, such as the year."""
    common = [n for n in _labels(old) if _is_constant(old, n) and _is_constant(new, n)]
    scope = [
        Change(heading(old.columns[n]), _print(old.rows[0], old, n), _print(new.rows[0], new, n))
        for n in common
        if old.rows[0][n] != new.rows[0][n]
    ]
    return scope + _matched(old, new, [n for n in _labels(old) if n not in common])


def comparable(old: Outcome, new: Outcome) -> bool:
    def shape(outcome: Outcome) -> list[tuple[str, bool]]:
        return [(column.name, is_label(column)) for column in outcome.columns]

    return shape(old) == shape(new)


def _matched(old: Outcome, new: Outcome, places: list[int]) -> list[Change]:
    before, after = _keyed(old, places), _keyed(new, places)
    overall = [n for n, column in enumerate(old.columns) if column.overall]
    amounts = [n for n, c in enumerate(old.columns) if not (is_label(c) or c.overall)]
    return [_change(old, n, [], _first(old.rows), _first(new.rows)) for n in overall] + [
        _change(old, n, _names(old, places, key), before.get(key), after.get(key))
        for key in before | after
        for n in amounts or [0]
    ]


def _labels(outcome: Outcome) -> list[int]:
    return [
        n for n, column in enumerate(outcome.columns) if is_label(column) and not column.overall
    ]


def _is_constant(outcome: Outcome, n: int) -> bool:
    return len({row[n] for row in outcome.rows}) == 1


def _keyed(outcome: Outcome, places: list[int]) -> dict[Key, list[Cell]]:
    seen: Counter[tuple[Cell, ...]] = Counter()
    rows = {}
    for row in outcome.rows:
        labels = tuple(row[n] for n in places)
        rows[labels, seen[labels]] = row
        seen[labels] += 1
    return rows


def _names(outcome: Outcome, places: list[int], key: Key) -> list[str]:
    labels = zip(key[0], (outcome.columns[n] for n in places), strict=True)
    return [format_cell(cell, column) for cell, column in labels if not column.name.endswith("_id")]


def _change(
    old: Outcome, n: int, names: list[str], before: list[Cell] | None, after: list[Cell] | None
) -> Change:
    what = ", ".join([heading(old.columns[n]), *names])
    return Change(what, _print(before, old, n), _print(after, old, n), old.title or "")


def _first(rows: Sequence[list[Cell]]) -> list[Cell] | None:
    return rows[0] if rows else None


def _print(row: list[Cell] | None, outcome: Outcome, n: int) -> str:
    return ABSENT if row is None else format_cell(row[n], outcome.columns[n])
