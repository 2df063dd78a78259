"""The periods that a plan reads. One that is not loaded is refused, and never replaced."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

from catalog.errors import Refusal
from catalog.prose import listed
from catalog.semantics.dates import DAY, Grain
from catalog.semantics.periods import Period, PeriodKind
from catalog.semantics.sql import case, literal, name

MAX_LISTED = 4

Periods = Sequence[int | str]


@dataclass(frozen=True)
class Timeline:
    periods: tuple[Period, ...]
    kind: PeriodKind | None = None  # where each year has its own table; otherwise rows have dates
    grain: Grain | None = "year"  # None for stretches of any other length
    gaps: tuple[Period, ...] = ()  # within a range, and not loaded
    assumed: bool = False  # nobody asked for it
    every_row: bool = False  # even those with no date

    @property
    def column(self) -> str:
        return self.grain or "period"

    @property
    def first(self) -> Period:
        return self.periods[0]

    @property
    def last(self) -> Period:
        return self.periods[-1]

    @property
    def several(self) -> bool:
        return len(self.periods) > 1

    @property
    def years(self) -> list[int]:
        return [each.key for each in self.periods if isinstance(each.key, int)]

    @property
    def unbroken(self) -> bool:
        return all(one.days.last + DAY == two.days.first for one, two in pairwise(self.periods))

    @property
    def span(self) -> str:
        """Such as "from fall 2019 to fall 2021", or "in fall 2021"."""
        return f"from {self.first.words} to {self.last.words}" if self.several else self.last.when

    @property
    def each(self) -> str:
        """Every period, so that none between two of them is implied."""
        if self.unbroken and len(self.periods) > MAX_LISTED:
            return f"in every {self.grain or 'period'} {self.span}"
        return listed([period.when for period in self.periods])

    @property
    def label(self) -> str:
        ends = [*dict.fromkeys([self.first.label, self.last.label])]
        are_ranges = len(self.periods) == 2 and any(" to " in each for each in ends)
        return (" against " if are_ranges else " to ").join(ends)

    @property
    def listed(self) -> str:
        if self.kind:
            return self.kind.listed(self.years)
        return self.label if self.unbroken else ", ".join(each.label for each in self.periods)

    def only(self, periods: Sequence[Period]) -> "Timeline":
        return replace(self, periods=tuple(dict.fromkeys(periods)), gaps=())

    def at(self, cell: object) -> Period | None:
        return next((each for each in self.periods if str(each.key) == str(cell)), None)

    def among(self, periods: Sequence[Period]) -> str:
        keys = [literal(each.key) for each in periods]
        return f"{name(self.column)} " + (f"IN ({', '.join(keys)})" if keys[1:] else f"= {keys[0]}")

    def position(self) -> str:
        """SQL that goes up by one from each period to the next."""
        column = name(self.column)
        if self.unbroken and self.grain == "year":
            return column
        if self.unbroken and self.grain:
            return f"date_diff('{self.grain}', {literal(self.first.key)}, {column})"
        return f"list_position([{', '.join(literal(p.key) for p in self.periods)}], {column})"

    def keyed_as(self, other: "Timeline") -> str:
        """SQL for the key that `other` gives to each of these periods, in order."""
        if len(self.periods) != len(other.periods):
            raise Refusal(
                f"Figures for {self.listed} cannot be matched with those for {other.listed}. "
                "Give the second figure one period, or as many as the first has."
            )
        pairs = [(a.key, b.key) for a, b in zip(self.periods, other.periods, strict=True)]
        column, steps = name(self.column), {_step(*pair) for pair in pairs}
        if len(steps) == 1 and (step := steps.pop()) is not None:
            return f"{column} {'+' if step > 0 else '-'} {abs(step)}" if step else column
        return case([(literal(own), literal(theirs)) for own, theirs in pairs], of=column)


def _step(own: int | date, theirs: int | date) -> int | None:
    if isinstance(own, int) and isinstance(theirs, int):
        return theirs - own
    return 0 if own == theirs else None
