"""A plan in the making: a figure, some rows, and the steps so far."""

from dataclasses import dataclass, field, replace
from math import inf
from typing import Any

from catalog.questions.guesses.evidence import Evidence
from catalog.questions.guesses.figures import Wanted
from catalog.questions.guesses.rows import Narrowing
from catalog.questions.guesses.tables import Table
from catalog.semantics.dates import Stretch
from catalog.types import Filters, MeasureRequest


@dataclass(frozen=True)
class Group:
    """What a figure may be broken down by."""

    id: str
    said: Evidence
    timed: bool = False
    rows: float = inf  # in each, on average


@dataclass(frozen=True)
class Guess:
    wanted: Wanted
    parts: tuple[Narrowing, ...]
    said: Evidence
    steps: dict[str, Any] = field(default_factory=dict)  # as arguments of the request
    form: tuple[str, ...] = ()  # a name for each step
    other: Wanted | None = None  # the second figure, for the step that is named by None
    over_years: bool = False

    def then(self, form: str, said: Evidence, **steps: Any) -> "Guess":
        said = (self.said + said).having(**{f"step_{form}": 1})
        return Guess(
            self.wanted, self.parts, said, self.steps | steps, (*self.form, form), self.other
        )

    def having(self, **traits: float) -> "Guess":
        return replace(self, said=self.said.having(**traits))

    def without(self, part: Narrowing) -> "Guess":
        return replace(self, parts=tuple(each for each in self.parts if each is not part))

    @property
    def days(self) -> tuple[Stretch, ...]:
        return next((each.days for each in self.parts if each.days), ())

    def picks(self, *, excluded: bool = False) -> Filters:
        picks: Filters = {}
        for each in (e for e in self.parts if e.dimension and e.excluded == excluded):
            picks.setdefault(each.dimension, []).extend(each.values)
        return picks

    def request(self, table: Table) -> MeasureRequest:
        other = self.other and self.other.column.measure(self.other.figure, self.over_years)
        return MeasureRequest.model_validate(
            {
                "measures": [self.wanted.column.measure(self.wanted.figure, self.over_years)],
                "filters": self.picks(),
                "exclude": self.picks(excluded=True),
                "periods": [self._period(each, table) for each in self.days],
            }
            | {key: other if value is None else value for key, value in self.steps.items()}
        )

    def _period(self, days: Stretch, table: Table) -> int | str:
        pooled = self.over_years or self.wanted.figure in ("first", "last")
        if table.yearly and not pooled and days.fits("year"):
            first, last = days.first.year, days.last.year
            return first if first == last else f"{first} to {last}"
        return days.label if days.grain else f"{days.first} to {days.last}"
