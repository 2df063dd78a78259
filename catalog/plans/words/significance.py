"""What a survey can tell apart. Margins are at 90%, so each test is at that level too."""

from collections.abc import Iterator, Sequence
from math import hypot
from typing import TYPE_CHECKING

from catalog.plans.frame import Figure, Frame
from catalog.plans.margins import margin_of
from catalog.types import Finding

if TYPE_CHECKING:
    from catalog.plans.words.sentences import Row

Z = 1.645  # a margin, in standard errors
UNRELIABLE = 0.3  # a standard error of more than this share of its estimate
CANNOT_TELL = "the survey cannot tell them apart"
METHOD = (
    "Margins of error are at 90% confidence. Two estimates are said to differ only if the gap is "
    "larger than its own margin, the square root of the sum of their squared margins."
)


def margin(row: "Row", figure: Figure) -> float | None:
    """None if it is unknown."""
    cell = row.cells[margin_of(figure.column)] if figure.sampled else 0
    return None if cell is None else float(cell)


def are_level(one: "Row", figure: Figure, other: "Row", second: Figure | None = None) -> bool:
    second = second or figure
    gap = one.number(figure) - other.number(second)
    return within_margins(gap, margin(one, figure), margin(other, second))


def could_be_zero(row: "Row", figure: Figure) -> bool:
    return within_margins(row.number(figure), margin(row, figure), 0)


def within_margins(gap: float, one: float | None, other: float | None) -> bool:
    """Whether sampling could account for it. It might if a margin is unknown."""
    if one is None or other is None:
        return True
    return bool(one or other) and abs(gap) <= hypot(one, other)


def doubts(frame: Frame, cited: Sequence["Row"]) -> Iterator[Finding]:
    """Of the estimates that a sentence gives. A change is judged by its two ends."""
    sides = [each for each in frame.workings if each.column in frame.figure.sides]
    figures = [each for each in sides or frame.figures if not each.scope.difference_of]
    errors = [(row, f, margin(row, f)) for row in cited for f in figures if row.has(f)]
    if any(error is None for _, _, error in errors):
        text = "A margin of error is not published or not loaded, so no difference can be tested."
        yield Finding(rule="no_margin", severity="warning", message=text)
    weak = [
        row for row, f, error in errors if error and error / Z > UNRELIABLE * abs(row.number(f))
    ]
    if weak:
        names = dict.fromkeys(str(row.cells[key.id]) for row in weak for key in frame.keys[-1:])
        whose = f" for {'; '.join(names)}" if names else ""
        text = (
            f"Very unreliable: the margin of error{whose} is about half of the estimate, or more. "
            "Give the range, or use a larger place or group."
        )
        yield Finding(rule="unreliable", severity="warning", message=text)
