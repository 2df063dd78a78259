"""Filters whose values are tests of a column: ">= 10 and < 20", "highest", "has Smith"."""

import re
from dataclasses import dataclass

from catalog.errors import Refusal
from catalog.prose import listed, lowered
from catalog.semantics.dates import Stretch
from catalog.semantics.dimensions import Dimension
from catalog.semantics.sql import literal

GIVEN = "given"
PRESENCE = {GIVEN: "IS NOT NULL", "blank": "IS NULL"}
HAS = "has "
# Tests against the other rows that are kept. Each has its SQL, and words for a number and a date.
RELATIVE = {
    "highest": ("=", "max", "the highest", "the latest"),
    "lowest": ("=", "min", "the lowest", "the earliest"),
    "above average": (">", "avg", "above the average of the rows", ""),
    "below average": ("<", "avg", "below the average of the rows", ""),
}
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
WHOLE_WORDS = r"(?i)(^|[^\pL\pN]){}($|[^\pL\pN])"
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
    if values[1:] and (len(limits) < len(values) or any(each.sign != "=" for each in limits)):
        raise Refusal(
            f"Give {lowered(dimension.title)} one range, like '>= 10 and < 20', or single values."
        )


def is_relative(dimension: Dimension, value: str) -> bool:
    return bool(dimension.range) and value in RELATIVE


def test(dimension: Dimension, value: str, column: str, rivals: str = "") -> str:
    """`rivals` is the FROM clause of the rows that a relative test goes by."""
    if value in RELATIVE:
        sign, pooling, *_ = RELATIVE[value]
        return f"{column} {sign} (SELECT {pooling}({column}) {rivals})"
    if value.startswith(HAS):
        words = r"[^\pL\pN]+".join(re.findall(r"[^\W_]+", value.removeprefix(HAS)))
        return f"regexp_matches({column}, {literal(WHOLE_WORDS.format(words))})"
    tests = [each.sql(column) for each in _limits(dimension, value)]
    return f"({' AND '.join(tests)})" if tests else f"{column} {PRESENCE[value]}"


def label(dimension: Dimension, value: str) -> str:
    assert dimension.range
    if value in RELATIVE:
        return RELATIVE[value][2 + dimension.range.dates]
    if value.startswith(HAS):
        return f"text with “{value.removeprefix(HAS)}”"
    return listed([each.words(dimension.range.unit) for each in _limits(dimension, value)]) or value


def _limits(dimension: Dimension, value: str) -> list[_Limit]:
    assert dimension.range
    if dimension.range.text:
        if value in PRESENCE or re.fullmatch(rf"{HAS}[^{{}}]*[^\W_][^{{}}]*", value):
            return []
        raise Refusal(
            f"{dimension.title} holds text, so its range is 'blank' or 'given', or 'has WORDS'."
        )
    if value in PRESENCE or (value in RELATIVE and label(dimension, value)):
        return []
    limits = []
    for part in value.split(" and "):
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
