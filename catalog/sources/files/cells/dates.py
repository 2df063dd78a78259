"""Dates and periods, as people write them."""

import calendar
import re
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import Literal, NamedTuple

from catalog.sources.files.cells.numbers import FOOTNOTE

Grain = Literal["day", "month", "quarter", "year"]

ISO = "iso"
ISO_MOMENT = r"^(\d{4}-\d\d-\d\d[ T]\d\d:\d\d(:\d\d(\.\d+)?)?) ?(Z|UTC|[-+]\d\d(:?\d\d)?)?$"
SEPT = r"Sept\b"  # as newspapers shorten it
MONTHS = {
    name.lower(): number
    for names in (calendar.month_name, calendar.month_abbr)
    for number, name in enumerate(names)
    if name
} | {"sept": 9}
_CLOCKS = ("", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p")
_NAMED = ("%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y", "%d %b %y", "%Y %m %d")
_DAYS = {"mdy": ("%m %d %Y", "%m %d %y"), "dmy": ("%d %m %Y", "%d %m %y")}
_DATE = re.compile(r"(\d{1,4}|[A-Za-z]{3,9}\.?)[-/. ]\w{1,9}[-/., ] ?(\d{4}|\d\d?)( .*)?")
_GAP = re.compile(r"[-/., ]+")

_YEAR = r"(?<!\d)(?P<year>(?:1[89]|20)\d\d)(?!\d)"
_MONTH = rf"(?<![a-z])(?P<month>{'|'.join(MONTHS)})(?![a-z])\.?"
_QUARTER = r"(?<![a-z])(?:q|qtr|quarter) ?(?P<quarter>[1-4])(?!\d)"
_FISCAL = r"(?P<fiscal>(?<![a-z])(?:fy|fiscal(?: year)?)[ _]?)"
_PERIODS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_YEAR}[-_](?P<month>[01]\d)[-_](?P<day>[0-3]\d)(?!\d)",
        r"^(?P<month>1[0-2]|0?[1-9])/(?P<day>\d\d?)/(?P<year>(?:19|20)?\d\d)$",
        rf"{_MONTH}[-_ ,]*{_YEAR}",
        rf"{_YEAR}[-_ ]*{_MONTH}",
        rf"^{_MONTH}[-']\s?(?P<year>\d\d)$",
        rf"{_YEAR}[-_ ]*{_QUARTER}",
        rf"{_QUARTER}[-_ ,]*{_YEAR}",
        rf"{_YEAR}(?:[-/_]|[-_ ]?m)(?P<month>0[1-9]|1[0-2])(?!\d)",
        rf"^(?P<month>0?[1-9]|1[0-2])[-/]{_YEAR}$",
        rf"{_FISCAL}?{_YEAR}",
        rf"^{_FISCAL}(?P<year>\d\d)$",
    )
]
_SCHOOL_YEAR = re.compile(r"(?P<year>(?:1[89]|20)\d\d)(?: ?[-–/] ?)?(?:19|20)?(?P<end>\d\d)")


class Period(NamedTuple):
    start: date
    grain: Grain
    rest: str = ""  # the words around it
    style: Literal["", "fiscal", "school"] = ""


@lru_cache(maxsize=10_000)
def read_date(cell: str, order: str) -> tuple[datetime, str] | None:
    """Its moment, on the clock that it was written by, and a form that DuckDB reads it with."""
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", cell):
            return datetime.fromisoformat(cell), "%Y-%m-%d"
        if timed := re.match(ISO_MOMENT, cell):
            return datetime.fromisoformat(timed[1]), ISO
    if not _DATE.fullmatch(cell) or re.fullmatch(r"\d+\.\d+\.\d\d?", cell):  # or a version
        return None
    gaps, spaced = _GAP.findall(cell), _GAP.sub(" ", re.sub(SEPT, "Sep", cell, flags=re.IGNORECASE))
    for form in (day + clock for day in (*_DAYS[order], *_NAMED) for clock in _CLOCKS):
        if form.count(" ") == len(gaps) and form.count(":") == cell.count(":"):
            with suppress(ValueError):
                written = "".join(map("".join, zip(form.split(), [*gaps, ""], strict=True)))
                return datetime.strptime(spaced, form), written
    return None


def period_in(text: str) -> Period | None:
    """The one period that a label or a header names, such as "Mar 2020" or "BIRTHS2021"."""
    text = FOOTNOTE.sub("", text)
    for pattern in _PERIODS:
        if match := pattern.search(text):
            rest = _without(text, match)
            several = re.search(_YEAR, rest) or re.match(r"[-–/]\d", text[match.end() :])
            return None if several else _period(match.groupdict(), " ".join(rest.split()))
    return None


def _without(text: str, period: re.Match[str]) -> str:
    """Brackets go only if they are left empty, or hold all that is left."""
    rest = f"{text[: period.start()]} {text[period.end() :]}"
    rest = re.sub(r"(?<=\()[ ,]+|[ ,]+(?=\))", "", rest).replace("()", "").strip(" _-,:")
    return re.sub(r"^\(([^()]*)\)$", r"\1", rest)


def school_year(text: str) -> Period | None:
    """Such as "2019-20", which is known by the year in which it starts."""
    match = _SCHOOL_YEAR.fullmatch(FOOTNOTE.sub("", text))
    if match and int(match["end"]) == (int(match["year"]) + 1) % 100:
        return Period(date(int(match["year"]), 1, 1), "year", style="school")
    return None


def month_number(text: str) -> int | None:
    digits = re.fullmatch(r"[Mm]?(0?[1-9]|1[0-2])", text)
    return int(digits[1]) if digits else MONTHS.get(text.lower().rstrip("."))


def _period(parts: dict[str, str | None], rest: str) -> Period | None:
    year, month, quarter, day = (parts.get(key) for key in ("year", "month", "quarter", "day"))
    full = int(year or 0) if len(year or "") == 4 else datetime.strptime(year or "", "%y").year
    first = 3 * int(quarter) - 2 if quarter else month_number(month) if month else 1
    grain: Grain = "day" if day else "month" if month else "quarter" if quarter else "year"
    try:
        start = date(full, first or 0, int(day or 1))
    except ValueError:
        return None
    return Period(start, grain, rest, "fiscal" if parts.get("fiscal") else "")
