"""Choosing periods where the rows have dates."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise

from catalog.errors import Refusal
from catalog.plans.reading.years import is_all
from catalog.plans.timeline import Periods, Timeline
from catalog.prose import lowered
from catalog.semantics.dates import DAY, GRAINS, Grain, Stretch
from catalog.semantics.model import Model
from catalog.semantics.pack import Measure, Source
from catalog.semantics.periods import Period, ends_of
from catalog.semantics.scope import Scope
from catalog.semantics.sql import name

MAX_PERIODS = 4000
TREND = 3  # whole periods that make one


class Calendar:
    """Of some measures side by side, for the days that all of them cover."""

    def __init__(self, model: Model, measures: Sequence[Measure]) -> None:
        sources = [source for each in measures if (source := model.dated(each))]
        if len(sources) < len(measures):
            raise Refusal("Only some of those measures have dates. Ask for them one at a time.")
        covers = [_covered(model, source) for source in sources]
        self.covered = Stretch(max(c.first for c in covers), min(c.last for c in covers))
        self.finest = max((source.grain for source in sources), key=GRAINS.index)
        self._flows = any(model.over_time(each) == "flow" for each in measures)
        self._pools = all(each.pooled for each in measures)
        self._what = lowered(measures[0].title)

    def choose(self, periods: Periods, grain: Grain | None, *, ends: bool = False) -> Timeline:
        """`ends` keeps only the first and the last."""
        if grain and GRAINS.index(grain) < GRAINS.index(self.finest):
            raise Refusal(f"This data has a row for each {self.finest}, so none for a {grain}.")
        if not (periods or grain):
            return self._unasked()
        if not periods or is_all(periods):
            grain, asked = grain or self._trend_grain(), [self.covered]
        else:
            whole = bool(grain) or (self._pools and not ends)
            asked = sorted({each for period in periods for each in self._read(period, whole)})
        if any(one.last >= two.first for one, two in pairwise(asked)):
            raise Refusal("Those periods overlap. Ask for them one at a time.")
        known = [self._within(each) for each in asked]
        if grain:
            parts = [(u, u.shared(each) or u) for each in known for u in each.units(grain)]
        else:
            parts = list(zip(asked, known, strict=True))
        if len(parts) > MAX_PERIODS:
            raise Refusal(f"That is more than {MAX_PERIODS:,} periods. Ask for longer ones.")
        parts = [parts[0], parts[-1]] if ends and parts[1:] else parts
        return self._timeline(parts, compared=ends or len(asked) > 1)

    def like(self, other: Timeline) -> Timeline:
        if other.every_row:
            return self._unasked()
        for period in other.periods:
            if self._within(period.days) != period.days:
                raise self._missing(period.days)
        return replace(other, kind=None, gaps=())

    def _unasked(self) -> Timeline:
        """All of a flow, or the newest level of a stock."""
        days = self.covered if self._flows else Stretch.around(self.covered.last, self.finest)
        return replace(self._timeline([(days, days)]), assumed=True, every_row=self._flows)

    def _trend_grain(self) -> Grain:
        def whole(grain: Grain) -> int:
            return sum(unit.shared(self.covered) == unit for unit in self.covered.units(grain))

        usual: list[Grain] = ["year", "month"]
        coarser = [each for each in usual if GRAINS.index(each) > GRAINS.index(self.finest)]
        return next((grain for grain in coarser if whole(grain) >= TREND), self.finest)

    def _read(self, period: int | str, as_one: bool) -> list[Stretch]:
        """A range of years, quarters or months is each of them; a range of days is one period."""
        text, covered = str(period).strip(), self.covered
        if whole := Stretch.named(text):
            return [whole]
        if found := re.fullmatch(r"(before|after|since|through) (.+)", text.lower()):
            mark = self._named(found[2])
            sides = {
                "before": (covered.first, mark.first - DAY),
                "through": (covered.first, mark.last),
                "since": (mark.first, covered.last),
                "after": (mark.last + DAY, covered.last),
            }
            first, last = sides[found[1]]
            if first > last:
                raise self._missing(mark)
            return [Stretch(first, last)]
        start, end = sorted(map(self._named, ends_of(text) or (text, text)))
        whole = Stretch(start.first, max(start.last, end.last))
        if as_one or start.grain != end.grain or start.grain in (None, "day"):
            return [whole]
        return list(whole.units(start.grain or "day"))

    def _named(self, text: str) -> Stretch:
        if not (found := Stretch.named(text)):
            raise Refusal(
                f"{text[:60]!r} is not a period of this data. Give a year, a quarter (2020-Q1), a "
                "month (March 2020), a day (2020-03-15), or a range from one to another."
            )
        return found

    def _within(self, asked: Stretch) -> Stretch:
        if not (days := asked.shared(self.covered)):
            raise self._missing(asked)
        if not days.fits(self.finest):
            raise Refusal(f"This data has a row for each {self.finest}. Ask for whole ones.")
        return days

    def _missing(self, days: Stretch) -> Refusal:
        return Refusal(
            f"Figures on {self._what} are not loaded for {days.label}. "
            f"Loaded: {self.covered.label}."
        )

    def _timeline(self, parts: list[tuple[Stretch, Stretch]], compared: bool = False) -> Timeline:
        """Each part is a period, with those of its days that are read.

        Two that are `compared` are cut to match. A breakdown that happens to have two is not.
        """
        grains = {unit.grain for unit, _ in parts}
        grain = grains.pop() if len(grains) == 1 else None
        if len({unit for unit, _ in parts}) < len(parts):
            raise Refusal(f"Two of those periods lie in one {grain}. Ask without the breakdown.")
        alike = (
            self._like_for_like(parts)
            if compared and grain and self._flows and len(parts) == 2
            else None
        )
        periods = [
            self._period(unit, days, grain, partial=self._flows and not alike and days != unit)
            for unit, days in alike or parts
        ]
        return Timeline(tuple(periods), grain=grain)

    def _like_for_like(
        self, parts: list[tuple[Stretch, Stretch]]
    ) -> list[tuple[Stretch, Stretch]] | None:
        """Two periods, cut to the days of each that the other has too."""
        (one, first), (two, second) = parts
        if (first, second) == (one, two):
            return parts
        if not (early := first.shared(second.moved(two.first, one.first))):
            return None
        return [(one, early), (two, second.shared(first.moved(one.first, two.first)) or second)]

    def _period(self, unit: Stretch, days: Stretch, grain: Grain | None, partial: bool) -> Period:
        key = unit.first.year if grain == "year" else unit.first
        if self._flows:
            return Period(key, days, days.words, days.label, _preposition(days), partial)
        end = Stretch.around(days.last, self.finest)
        return Period(key, days, end.words, end.label, "as of")


def _preposition(days: Stretch) -> str:
    return "on" if days.grain == "day" else "in"


def _covered(model: Model, source: Source) -> Stretch:
    if source.first and source.last:
        return Stretch(source.first, source.last)
    selects = [
        f"SELECT CAST({Scope(model, (table,)).bind(source.date or '')} AS DATE) AS day"
        f" FROM {name(table.name)}"
        for table in model.tables(source.table)
    ]
    sql = f"SELECT min(day), max(day) FROM ({' UNION ALL '.join(selects)})"
    first, last = model.fetch(sql)[0] if selects else ("", "")
    if not first:
        raise Refusal(f"The table {source.table} has no dates loaded.")
    end = Stretch.around(date.fromisoformat(last), source.grain).last
    return Stretch(source.first or date.fromisoformat(first), source.last or end)
