"""Sets each figure of a statement beside the cell of a result that it speaks of."""

from dataclasses import dataclass, field
from typing import Literal

from catalog.drafts import Figure, Statement
from catalog.errors import Refusal
from catalog.types import Cell, Column
from mcp_server.types import Outcome, Result


@dataclass
class Verdict:
    """On the figure or rank at one place of a draft."""

    sentence: int
    start: int
    written: str
    verdict: Literal["confirmed", "differs", "not_checkable"] = "not_checkable"
    why: str = ""  # may hold references
    value: Cell = None
    used: list[Result] = field(default_factory=list)

    def covers(self, sentence: int, start: int, end: int) -> bool:
        overlaps = start < self.start + len(self.written) and self.start < end
        return sentence == self.sentence and overlaps


@dataclass(frozen=True)
class Match:
    figure: Figure
    row: int | None  # None for the only row
    column: str
    value: float
    turned: bool  # the data moved the other way, or not at all

    @property
    def agrees(self) -> bool:
        size = abs(self.value) if self.column.endswith("change") else self.value
        return self.figure.admits(size) and not self.turned

    def reference(self, name: str) -> str:
        return f"{{{name}{'' if self.row is None else f'[#{self.row + 1}]'}.{self.column}}}"


def match(statement: Statement, result: Outcome) -> list[Match]:
    """A measure's result has its value, then any part and whole, then any change."""
    names = [column.name for column in result.columns if column.unit != "year"]
    names = [name for name in names if not name.endswith(("_reporting", "change"))]
    last = len(result.rows) - 1
    turned = bool(statement.direction) and statement.direction * _cell(result, last, "change") <= 0
    found = []
    for role, figure in statement.figures:
        if role == "change":
            column = "percent_change" if figure.unit in ("percent", "times") else "change"
        else:
            column = "".join(names[{"part": 1, "whole": 2}.get(role, 0) :][:1])
        row = 0 if role == "start" else last
        value = _cell(result, row, column)
        require_unit(next(each for each in result.columns if each.name == column), figure)
        found.append(Match(figure, row if last else None, column, value, turned))
    return found


def _cell(result: Outcome, row: int, column: str) -> float:
    names = [each.name for each in result.columns]
    value = result.rows[row][names.index(column)] if result.rows and column in names else None
    if not isinstance(value, int | float):
        raise Refusal("The loaded data has no figure for it.")
    return value


def require_unit(column: Column, figure: Figure) -> None:
    unit = column.unit
    written = "percent" if figure.unit == "times" else figure.unit
    if written != (unit if unit in ("percent", "points", "dollars") else "plain"):
        raise Refusal(f"The data gives this in {unit or 'plain numbers'}, and the draft does not.")
