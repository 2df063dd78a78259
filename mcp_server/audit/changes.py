"""Old and new side by side: which cells of a result, and which figures of an answer, moved."""

from collections import Counter
from dataclasses import dataclass

from catalog.types import Cell, Column
from mcp_server.answers.printing import format_cell, is_quantity
from mcp_server.shape import heading
from mcp_server.types import Figure, Outcome

ABSENT = "no such row"
Key = tuple[tuple[Cell, ...], int]  # a row's labels, and how many rows before it had the same


@dataclass(frozen=True)
class Change:
    """Compared as printed, so that noise in a float's last digits is no revision."""

    what: str
    old: str
    new: str

    @property
    def moved(self) -> bool:
        return self.old != self.new


def is_label(column: Column) -> bool:
    """Whether it says which row this is. A rank does not: it moves with the figures."""
    return not is_quantity(column) and column.name != "rank"


def figure_change(figure: Figure, old: Outcome, new: Outcome) -> Change:
    n = [column.name for column in old.columns].index(figure.column)
    column, before = old.columns[n], old.rows[figure.row]
    if is_label(column):
        # A name stands for its place ("the largest is X"), unless the rows were merely reordered.
        same = not any(change.moved for change in cell_changes(old, new))
        after = before if same else next(iter(new.rows[figure.row :]), None)
        return Change(heading(column), _print(before, n, column), _print(after, n, column))
    key = list(_keyed(old, old))[figure.row]
    after = _keyed(new, old).get(key)
    return Change(_what(old, key, column), _print(before, n, column), _print(after, n, column))


def cell_changes(old: Outcome, new: Outcome) -> list[Change]:
    """Every amount in two results with the same columns, matched by the rows' labels."""
    before, after = _keyed(old, old), _keyed(new, old)
    amounts = [(n, column) for n, column in enumerate(old.columns) if not is_label(column)]
    return [
        Change(_what(old, key, c), _print(before.get(key), n, c), _print(after.get(key), n, c))
        for key in before | after
        for n, c in amounts or [(0, old.columns[0])]
    ]


def comparable(old: Outcome, new: Outcome) -> bool:
    def shape(outcome: Outcome) -> list[tuple[str, bool]]:
        return [(column.name, is_label(column)) for column in outcome.columns]

    return shape(old) == shape(new)


def _keyed(outcome: Outcome, like: Outcome) -> dict[Key, list[Cell]]:
    places = [n for n, column in enumerate(like.columns) if is_label(column)]
    seen: Counter[tuple[Cell, ...]] = Counter()
    rows = {}
    for row in outcome.rows:
        labels = tuple(row[n] for n in places)
        rows[labels, seen[labels]] = row
        seen[labels] += 1
    return rows


def _what(outcome: Outcome, key: Key, column: Column) -> str:
    labels = zip(key[0], filter(is_label, outcome.columns), strict=True)
    words = [format_cell(cell, c) for cell, c in labels if not c.name.endswith("_id")]
    return ", ".join([heading(column), *words])


def _print(row: list[Cell] | None, n: int, column: Column) -> str:
    return ABSENT if row is None else format_cell(row[n], column)
