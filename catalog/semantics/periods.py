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

_YEAR = r"(?:1[89]|20)\d\d"
_SPAN = rf"({_YEAR}|\d\d)\s*[-–—/]\s*({_YEAR}|\d\d)"
_ENTRY = r"cohort|enter(?:ed|ing)"
_FILLER = r"the|of|in|that|class|year|academic|school|aid|award|ay"
_FISCAL = r"(?:fiscal|financial)(?: year)?"
_JULY_TO_JUNE = re.compile(
    rf"^(?:between |from )?july(?: 1)?,? ({_YEAR}) (?:and|to|through) june(?: 30)?,? ({_YEAR})$"
)
_WRITTEN = re.compile(
    rf"""(?: (?P<fall>fall|autumn)(?:\ semester|\ term)? | (?P<fiscal>fy|(?-x:{_FISCAL}))
             (?:(?:\ that)?\ end(?:ing|ed)(?:\ in)?(?:\ june(?:\ 30)?,?)?)? | (?P<span>ay) )?
        (?:\ of)? [ -]* (?P<short>['’‘])?
        (?: (?P<years>{_SPAN}) | (?P<year>{_YEAR}|\d\d) ) (?P<after>(?-x: {_FISCAL}))?""",
    re.VERBOSE,
)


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
        if self.is_whole(period):
            return int(str(period).strip()[:4]) + self.length - 1
        text, entered = re.subn(_ENTRY, " ", str(period).lower())
        if not (found := written(re.sub(rf"\b(?:{_FILLER})\b", " ", text))):
            return None
        return self.file_year("cohort" if entered else found.form, found.year)

    def file_year(self, form: str, year: int) -> int | None:
        """A bare year is the file's own."""
        shifts: dict[str, int] = {"year": 0} | {str(name): n for name, n in self.reads.items()}
        return year + shifts[form] if form in shifts else None


@dataclass(frozen=True)
class Written:
    form: str  # "year" if it is bare, or else a Form
    year: int  # the first, of a span


def written(text: str) -> Written | None:
    """The one year that is all of a text, such as "FY21", "fall of 2021" or "2020-21"."""
    text = _JULY_TO_JUNE.sub(r"\1-\2", " ".join(text.lower().split()))
    if not (found := _WRITTEN.fullmatch(text)):
        return None
    if span := re.fullmatch(_SPAN, found["years"] or ""):
        return Written("span", _start(span)) if _end(span) == _start(span) + 1 else None
    form = "fall" if found["fall"] else "fiscal" if found["fiscal"] or found["after"] else "year"
    if form == "year" and len(found["year"]) == 2 and not found["short"]:
        return None
    return Written(form, _in_full(found["year"]))


def year_from(year: int, month: int) -> Stretch:
    return Stretch(date(year, month, 1), date(year + 1, month, 1) - DAY)


def ends_of(period: int | str) -> tuple[str, str] | None:
    """The two ends of a range such as '2017-2022' or 'fall 2017 to fall 2022'."""
    text = str(period).strip()
    if (span := re.search(rf"{_SPAN}$", text)) and _end(span) > _start(span) + 1:
        before = text[: span.start()]
        if written(before + span[1]):
            return f"{before}{_start(span)}", f"{before}{_end(span)}"
    match re.split(r" to | through |\.\.", text):
        case [first, last]:
            return first, last
    return None


def _in_full(year: str) -> int:
    return int(year) + (2000 if len(year) == 2 else 0)


def _start(span: re.Match[str]) -> int:
    return _in_full(span[1])


def _end(span: re.Match[str]) -> int:
    start = _start(span)
    return int(span[2]) if len(span[2]) == 4 else start + (int(span[2]) - start) % 100


def _fill(words: str, year: int) -> str:
    def written(slot: re.Match[str]) -> str:
        shifted = year + int(slot[2] or 0)
        return str(shifted) if slot[1] == "Y" else f"{shifted % 100:02}"

    return re.sub(r"\{([Yy])([+-]\d+)?\}", written, words)
