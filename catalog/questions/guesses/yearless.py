"""Gives a year to months and days that were said without one."""

from collections.abc import Sequence
from datetime import date

from catalog.semantics.dates import Stretch

LEAP = 8  # the most years back to a February 29
HALF = 6  # months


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
