"""Filters on a column of numbers or dates, whose values are tests such as ">= 10 and < 20"."""

import re
from dataclasses import dataclass

from catalog.errors import Refusal
from catalog.prose import listed, lowered
from catalog.semantics.dates import Stretch
from catalog.semantics.dimensions import Dimension
from catalog.semantics.sql import literal

GIVEN = "given"
PRESENCE = {GIVEN: "IS NOT NULL", "blank": "IS NULL"}
SIGN = re.compile(r"\s*(>=|<=|!=|>|<|=|)\s*(.+)")
NUMBER = re.compile(r"-?\d{1,15}(\.\d{1,15})?")
# In words, for a number and for a date.
SIGNS = {
    "=": ("", "{}"),
    "!=": ("not", "not {}"),
    ">": ("more than", "after"),
    ">=": ("at least", "{} or after"),
    "<": ("less than", "before"),
    "<=": ("at most", "{} or before"),
}
UNITS = {"percent": "{}%", "dollars": "${}"}


@dataclass(frozen=True)
class _Limit:
    sign: str
    at: float | Stretch

    def sql(self, column: str) -> str:
        if not isinstance(self.at, Stretch):
            return f"{column} {self.sign} {literal(int(self.at) if self.at % 1 == 0 else self.at)}"
        first, last = literal(self.at.first), literal(self.at.last)
        if self.sign in ("=", "!="):
            return f"{column} {'NOT ' * (self.sign == '!=')}BETWEEN {first} AND {last}"
        return f"{column} {self.sign} {last if self.sign in ('>', '<=') else first}"

    def words(self, unit: str | None) -> str:
        if isinstance(self.at, Stretch):
            link = "on" if self.at.grain == "day" else "in"
            return f"{SIGNS[self.sign][1].format(link)} {self.at.words}"
        size = UNITS.get(unit or "", "{}").format(f"{abs(self.at):,}".removesuffix(".0"))
        size = size.replace(",", "") if unit == "year" else size
        return f"{SIGNS[self.sign][0]} {'-' * (self.at < 0)}{size}".strip()


def check(dimension: Dimension, values: tuple[str, ...]) -> None:
    """Several must be single values, so that no row can pass two."""
    limits = [limit for value in values for limit in _limits(dimension, value)]
    if values[1:] and (PRESENCE.keys() & values or any(each.sign != "=" for each in limits)):
        raise Refusal(
            f"Give {lowered(dimension.title)} one range, like '>= 10 and < 20', or single values."
        )


def test(dimension: Dimension, value: str, column: str) -> str:
    tests = [each.sql(column) for each in _limits(dimension, value)]
    return f"({' AND '.join(tests)})" if tests else f"{column} {PRESENCE[value]}"


def label(dimension: Dimension, value: str) -> str:
    assert dimension.range
    return listed([each.words(dimension.range.unit) for each in _limits(dimension, value)]) or value


def _limits(dimension: Dimension, value: str) -> list[_Limit]:
    assert dimension.range
    if dimension.range.text and value not in PRESENCE:
        raise Refusal(f"{dimension.title} holds text, so its range is 'blank' or 'given'.")
    limits = []
    for part in value.split(" and ") if value not in PRESENCE else ():
        sign, text = found.groups() if (found := SIGN.fullmatch(part)) else ("", "")
        number = float(text) if NUMBER.fullmatch(text) else None
        if (at := Stretch.named(text) if dimension.range.dates else number) is None:
            example = "'2020', '> 2020-03-15'" if dimension.range.dates else "'1', '> 100'"
            raise Refusal(
                f"{value[:60]!r} is no test of {lowered(dimension.title)}. Write it like "
                f"{example}, or join two such tests with 'and'."
            )
        limits.append(_Limit(sign or "=", at))
    return limits
