"""Gives a year to months and days that were said without one."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import groupby

from catalog.questions.words import Word
from catalog.semantics.dates import Stretch

YEAR = r"(18|19|20)\d\d"
LEAP = 8  # the most years back to a February 29
HALF = 6  # months


def placed_among(
    texts: Mapping[int, str], words: Sequence[Word], newest: date
) -> dict[int, Stretch]:
    """By their places. Each goes with the next year that is said, or else with the last."""
    years = {at: int(w.key) for at, w in enumerate(words) if re.fullmatch(YEAR, w.key)}

    def end_for(start: int) -> date:
        own = [year for at, year in years.items() if at > start][:1] or [*years.values()][-1:]
        return date(own[0], 12, 31) if own else newest

    placed: dict[int, Stretch] = {}
    for end, run in groupby(sorted(texts), end_for):
        starts = [*run]
        days = with_years([texts[at] for at in starts], end)
        placed |= {at: days[texts[at]] for at in starts if days}
    return placed


def with_years(texts: Sequence[str], newest: date) -> dict[str, Stretch]:
    """In the latest year in which all of them have begun by `newest`."""
    for year in range(newest.year, newest.year - LEAP, -1):
        placed = _ending_in(texts, year)
        if placed and all(each.first <= newest for each in placed.values()):
            return placed
    return {}


def _ending_in(texts: Sequence[str], year: int) -> dict[str, Stretch]:
    """The phrase "November to February" spans a new year, and "July against June" does not."""
    placed, month = {}, 12
    for text in reversed(texts):
        if (days := Stretch.named(f"{text} {year}")) and days.first.month - month > HALF:
            year -= 1
            days = Stretch.named(f"{text} {year}")
        if not days:
            return {}
        placed[text], month = days, days.first.month
    return placed
