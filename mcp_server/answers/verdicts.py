"""Sets each figure of a statement beside the cell of a result that it speaks of."""

from dataclasses import dataclass, field
from typing import Literal

from catalog.errors import Refusal
from catalog.plans.words.significance import within_margins
from catalog.questions.drafts import Assertion, WrittenFigure
from catalog.types import Cell, Column
from mcp_server.types import Outcome, Result

CHANCE = "That is within the margin of error, so the survey does not show it."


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
    figure: WrittenFigure
    column: str
    value: float
    turned: bool  # the data moved the other way, or not at all
    chance: bool = False  # the draft says that it moved, and a survey cannot show that

    @property
    def agrees(self) -> bool:
        size = abs(self.value) if self.column.endswith("change") else self.value
        return self.figure.admits(size) and not (self.turned or self.chance)

    def reference(self, name: str) -> str:
        return f"{{{name}.{self.column}}}"


def match(statement: Assertion, result: Outcome) -> list[Match]:
    """A result has its figure, then any part and whole; a change, its two ends."""
    figures = [column for column in result.columns if column.meaning and column.role != "margin"]
    ends = next((c.meaning.difference_of for c in figures if c.meaning and c.name == "change"), [])
    counts = [c.name for c in figures[1:] if c.meaning and "count" not in c.meaning.operations]
    columns = dict(zip(["level", "start"], ends, strict=False)) or {
        "level": figures[0].name,
        **dict(zip(["part", "whole"], counts, strict=False)),
    }
    turned = bool(statement.direction) and statement.direction * _cell(result, "change") <= 0
    cells = dict(
        zip((c.name for c in result.columns), result.rows[0] if result.rows else (), strict=False)
    )
    chance = bool(statement.direction and "change_moe" in cells) and within_margins(
        _cell(result, "change"),
        None if cells["change_moe"] is None else _cell(result, "change_moe"),
        0,
    )
    found = []
    for role, figure in statement.figures:
        column = columns.get(role, "")
        if role == "change":
            column = "percent_change" if figure.unit in ("percent", "times") else "change"
        value = _cell(result, column)
        require_unit(next(each for each in result.columns if each.name == column), figure)
        found.append(Match(figure, column, value, turned, chance))
    return found


def _cell(result: Outcome, column: str) -> float:
    names = [each.name for each in result.columns]
    value = result.rows[0][names.index(column)] if result.rows and column in names else None
    if not isinstance(value, int | float):
        raise Refusal("The loaded data has no figure for it.")
    return value


def require_unit(column: Column, figure: WrittenFigure) -> None:
    unit = column.unit
    written = "percent" if figure.unit == "times" else figure.unit
    if written != (unit if unit in ("percent", "points", "dollars") else "plain"):
        raise Refusal(f"The data gives this in {unit or 'plain numbers'}, and the draft does not.")
