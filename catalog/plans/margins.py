"""Arithmetic on SQL expressions that carries margins of error, by the Census Bureau's formulas."""

from dataclasses import dataclass

from catalog.semantics.sql import aliased, name


@dataclass(frozen=True)
class Estimate:
    value: str
    margin: str | None = None  # None for an exact figure

    def through(self, template: str) -> "Estimate":
        """Both parts, where they are picked or scaled alike."""
        margin = self.margin and template.replace("{}", self.margin)
        return Estimate(template.replace("{}", self.value), margin)

    def named(self, column: str) -> list[str]:
        margins = [aliased(self.margin, margin_of(column))] if self.margin else []
        return [aliased(self.value, column), *margins]

    @property
    def square(self) -> str:
        return f"pow({self.margin}, 2)" if self.margin else "0"


def margin_of(column: str) -> str:
    return f"{column}_moe"


def stored(column: str, *, has_margin: bool) -> Estimate:
    return Estimate(name(column), name(margin_of(column)) if has_margin else None)


def total(each: Estimate, only: str = "") -> Estimate:
    """Of the estimates that are zero, only the largest margin counts. `only` is a FILTER clause."""
    squares = (
        f"sum(CASE WHEN {each.value} = 0 THEN 0 ELSE {each.square} END){only}"
        f" + max(CASE WHEN {each.value} = 0 THEN {each.square} ELSE 0 END){only}"
    )
    # One unknown margin makes the total's unknown.
    known = f"count({each.margin}){only} >= count({each.value}){only}"
    margin = f"CASE WHEN {known} THEN sqrt({squares}) END"
    return Estimate(f"sum({each.value}){only}", each.margin and margin)


def mean(each: Estimate) -> Estimate:
    margin = total(each).margin
    return Estimate(f"avg({each.value})", margin and f"{margin} / count({each.value})")


def difference(first: Estimate, second: Estimate) -> Estimate:
    margin = f"sqrt({first.square} + {second.square})"
    return Estimate(f"{first.value} - {second.value}", margin if _sampled(first, second) else None)


def quotient(top: Estimate, bottom: Estimate, *, part: bool = False) -> Estimate:
    """`part` says that the top is a part of the bottom, so that their errors go together."""
    divisor = f"nullif({bottom.value}, 0)"
    value = f"{top.value} / {divisor}"
    scaled = f"pow({value}, 2) * {bottom.square}"
    apart, together = f"{top.square} + {scaled}", f"{top.square} - {scaled}"
    squares = f"CASE WHEN {together} >= 0 THEN {together} ELSE {apart} END" if part else apart
    return Estimate(value, f"sqrt({squares}) / abs({divisor})" if _sampled(top, bottom) else None)


def percent(top: Estimate, bottom: Estimate, *, part: bool = False) -> Estimate:
    return quotient(top, bottom, part=part).through("100 * {}")


def percent_above(first: Estimate, second: Estimate) -> Estimate:
    value = f"100 * ({first.value} - {second.value}) / nullif(abs({second.value}), 0)"
    return Estimate(value, percent(first, second).margin)


def times(first: Estimate, second: Estimate) -> Estimate:
    """A ratio means nothing across zero."""
    test = f"{first.value} >= 0 AND {second.value} > 0"
    return quotient(first, second).through(f"CASE WHEN {test} THEN {{}} END")


def _sampled(*estimates: Estimate) -> bool:
    return any(each.margin for each in estimates)
