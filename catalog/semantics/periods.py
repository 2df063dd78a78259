"""Periods: what a figure is of, whether a file's year or a stretch of the calendar."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import Any, Literal

from pydantic import BaseModel, Field, model_validator

from catalog.semantics.dates import DAY, Stretch

Year = int | None  # None in a data set that has no periods
Form = Literal["fall", "span", "fiscal", "cohort"]

_YEAR = r"(?:19|20)\d\d"
_SPAN = rf"({_YEAR})\s*[-–/]\s*((?:19|20)?\d\d)"
_MARKS: dict[Form, str] = {
    "cohort": r"cohort|enter(?:ed|ing)",
    "fiscal": r"fy|fiscal",
    "fall": r"fall|autumn",
}
_FILLER = r"the|of|in|that|class|year|academic|school|aid|award|ay"


class Years(BaseModel, frozen=True):
    """Written `2010-`, `-2007`, `2008-2009`, `odd` or `odd 2009-2011`."""

    first: int = 0
    last: int = 9999
    every: Literal["odd", "even"] | None = None

    @model_validator(mode="before")
    @classmethod
    def _read(cls, given: Any) -> Any:
        match = re.fullmatch(r"(odd|even)? ?(?:(\d{4})?-(\d{4})?)?", str(given))
        if not match:
            return given
        return {"every": match[1], "first": match[2] or 0, "last": match[3] or 9999}

    def __contains__(self, year: Year) -> bool:
        if year is None:
            return True
        return self.first <= year <= self.last and self.every in (None, ("even", "odd")[year % 2])


@dataclass(frozen=True)
class Period:
    key: int | date  # its cell in a result: a year, or else its first day
    days: Stretch
    words: str  # "the class that entered in 2015"
    label: str  # "2015 cohort"
    preposition: str = "in"
    partial: bool = False  # it lacks days that those beside it have, so it cannot be compared

    @property
    def when(self) -> str:
        return f"{self.preposition} {self.words}"


class PeriodKind(BaseModel, frozen=True, extra="forbid"):
    """What a file of year Y covers. In `words`, {Y-1} is the year before and {y} has two digits."""

    words: str = "{Y}"
    label: str | None = None  # shorter, for an axis
    preposition: str = "in"
    starts: int = 0  # when the year that it belongs to begins, counted from Y
    length: int = Field(1, ge=1)  # the years that it pools, which end with Y
    reads: dict[Form, int] = {}  # what to add to the year written to get Y

    def period(self, year: int, begins: int) -> Period:
        """`begins` is the month in which the data set's years begin."""
        days = year_from(year + self.starts, begins)
        return Period(year, days, self.in_words(year), self.in_short(year), self.preposition)

    def in_words(self, year: int) -> str:
        return _fill(self.words, year)

    def in_short(self, year: int) -> str:
        return _fill(self.label or self.words, year)

    def listed(self, years: Iterable[int]) -> str:
        """Such as 'fall 2010, fall 2017 to fall 2022'."""
        runs = groupby(enumerate(sorted(years)), lambda pair: pair[1] - pair[0])
        spans = ([self.in_short(year) for _, year in run] for _, run in runs)
        return ", ".join(f"{s[0]} to {s[-1]}" if len(s) > 2 else ", ".join(s) for s in spans)

    def is_whole(self, period: int | str) -> bool:
        """Whether it is one pooled period written out, as "2020-2024" is for five years."""
        span = re.fullmatch(_SPAN, str(period).strip())
        return bool(span and self.length > 1 and _end(span) - int(span[1]) == self.length - 1)

    def year_of(self, period: int | str) -> int | None:
        """The file year that a period names, or None if this kind is not named that way."""
        text = str(period).strip().lower()
        if re.fullmatch(_YEAR, text):
            return int(text)
        if self.is_whole(text):
            return int(text[:4]) + self.length - 1
        marks = [form for form, mark in _MARKS.items() if re.search(mark, text)]
        rest = re.sub("|".join([*_MARKS.values(), rf"\b(?:{_FILLER})\b"]), " ", text).strip()
        if (span := re.fullmatch(_SPAN, rest)) and _end(span) == int(span[1]) + 1:
            return self._shifted("cohort" if "cohort" in marks else "span", int(span[1]))
        if marks and re.fullmatch(_YEAR, rest):
            return self._shifted(marks[0], int(rest))
        return None

    def _shifted(self, form: Form, year: int) -> int | None:
        return year + self.reads[form] if form in self.reads else None


def year_from(year: int, month: int) -> Stretch:
    return Stretch(date(year, month, 1), date(year + 1, month, 1) - DAY)


def ends_of(period: int | str) -> tuple[str, str] | None:
    """The two ends of a range such as '2017-2022' or 'fall 2017 to fall 2022'."""
    text = str(period).strip()
    if (span := re.fullmatch(_SPAN, text)) and _end(span) > int(span[1]) + 1:
        return span[1], str(_end(span))
    match re.split(r" to | through |\.\.", text):
        case [first, last]:
            return first, last
    return None


def _end(span: re.Match[str]) -> int:
    start = int(span[1])
    return int(span[2]) if len(span[2]) == 4 else start + (int(span[2]) - start) % 100


def _fill(words: str, year: int) -> str:
    def written(slot: re.Match[str]) -> str:
        shifted = year + int(slot[2] or 0)
        return str(shifted) if slot[1] == "Y" else f"{shifted % 100:02}"

    return re.sub(r"\{([Yy])([+-]\d+)?\}", written, words)
