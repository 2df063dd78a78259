"""Adjusting dollars for inflation."""

from collections.abc import Iterable
from dataclasses import dataclass

from catalog.errors import Refusal
from catalog.plans.frame import Figure
from catalog.plans.margins import Estimate
from catalog.plans.timeline import Timeline
from catalog.semantics.dates import Stretch
from catalog.semantics.inflation import newest_year, price_index
from catalog.semantics.model import Model
from catalog.semantics.periods import year_from
from catalog.semantics.sql import case, literal, name
from catalog.types import MeasureRequest


@dataclass(frozen=True)
class Dollars:
    base: Stretch  # whose dollars they are
    unasked: bool = False

    @classmethod
    def asked(
        cls, model: Model, request: MeasureRequest, time: Timeline | None
    ) -> "Dollars | None":
        """Those of a series' last period; for a lone period, of the index's newest year."""
        always = any(model.measure(id).constant_dollars for id in request.measures)
        always = always and not request.nominal_dollars
        if not (request.constant_dollars or (always and time and time.several)):
            return None
        if not time or time.every_row:
            raise Refusal("Dollars with no period cannot be adjusted for inflation. Name one.")
        begins = model.pack.year_begins
        base = time.last.days if time.several else year_from(newest_year(begins), begins)
        return cls(base, unasked=not request.constant_dollars)

    def adjusts(self, figures: Iterable[Figure]) -> bool:
        return any(figure.unit == "dollars" for figure in figures)

    def adjust(self, amount: Estimate, time: Timeline | None) -> Estimate:
        if not time:
            raise Refusal("Dollars with no period cannot be adjusted for inflation.")
        indexes = [(literal(each.key), literal(price_index(each.days))) for each in time.periods]
        own = case(indexes, of=name(time.column)) if time.several else indexes[0][1]
        return amount.through(f"{{}} * {price_index(self.base)} / {own}")

    @property
    def label(self) -> str:
        first, last = self.base.first, self.base.last
        straddles = not self.base.grain and self.base == year_from(first.year, first.month)
        return f"{first.year}-{last.year % 100:02}" if straddles else self.base.label

    @property
    def words(self) -> str:
        return f"in {self.label} dollars" + " (adjusted by the CPI-U)" * self.unasked

    @property
    def method(self) -> str:
        return f"Dollars are those of {self.label}, by the average CPI-U over each period's months."
