"""Choosing periods where each year has its own table."""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import pairwise

from catalog.errors import Refusal
from catalog.plans.timeline import Periods, Timeline
from catalog.prose import listed, lowered
from catalog.semantics.extracts import Stopped, extract, readable
from catalog.semantics.holdings import Holding
from catalog.semantics.model import Model
from catalog.semantics.periods import PeriodKind, Year, Years, ends_of
from catalog.semantics.scope import Absent
from catalog.semantics.slices import Slice, terms_of
from catalog.semantics.values import label_of

MAX_DESCRIBED = 3


class NotLoaded(Refusal):
    """A plan may do without the year, unless the asker named it."""

    def __init__(self, message: str, year: int | None) -> None:
        super().__init__(message)
        self.year = year  # in which the period begins, which is alike for all measures


class Lacking(Refusal):
    """No year has it."""


class Overlapping(Refusal):
    """Two pooled periods share years."""


class Coverage:
    """Of some measures side by side. Years are the file years of the first."""

    def __init__(self, model: Model, slices: Sequence[Slice]) -> None:
        self._model, self._slices = model, slices
        self.kind = model.period_kind(slices[0].measure)

    def loaded(self) -> list[int]:
        return [year for year in self._model.years if self.covers(year)]

    def covers(self, year: Year) -> bool:
        return all(self._has(slice, year) for slice in self._slices)

    def require(self, year: Year) -> None:
        if not self.covers(year):
            raise self._missing(year)

    def choose(self, periods: Periods, skipped: Collection[int] = ()) -> Timeline:
        """`skipped` are years that another part of the plan has found missing."""

        def usable(year: int) -> bool:
            return year + self.kind.starts not in skipped and self.covers(year)

        every = is_all(periods)
        if not periods or every:
            found = filter(usable, reversed(self._model.years))
            if not (newest := next(found, None)):
                raise self._missing(self._model.years[-1])
            if not periods:
                return self.of([newest], assumed=True)
            periods = [f"{min(found, default=newest)} to {newest}"]
        spans = [span_of(self.kind, period) for period in periods]
        ends = {end for span in spans for end in (span[0], span[-1])}
        for year in sorted(ends):
            self.require(year)
        wanted = sorted({year for span in spans for year in span})
        if self.kind.length > 1:
            wanted = self._apart(wanted, sorted(ends), every=every)
        gaps = [year for year in wanted if year not in ends and not usable(year)]
        return self.of([year for year in wanted if year not in gaps], gaps)

    def _apart(self, years: list[int], named: list[int], *, every: bool) -> list[int]:
        """Those named, and between them as many as fit without overlapping, from the newest."""
        kept = named[-1:] if every else named
        for pair in pairwise(kept):
            require_apart(self.kind, *pair, loaded=self.loaded)
        for year in reversed(years):
            if all(abs(year - other) >= self.kind.length for other in kept):
                kept = [*kept, year]
        return sorted(kept)

    def of(
        self, years: Sequence[int], gaps: Sequence[int] = (), *, assumed: bool = False
    ) -> Timeline:
        begins = self._model.pack.year_begins
        periods, missing = (tuple(self.kind.period(y, begins) for y in x) for x in (years, gaps))
        return Timeline(periods, self.kind, gaps=missing, assumed=assumed)

    def own_year(self, slice: Slice, year: Year) -> Year:
        """Measures line up by the year that their periods belong to."""
        if year is None or not slice.measure.period:
            return None
        return year + self.kind.starts - self._model.period_kind(slice.measure).starts

    def _has(self, slice: Slice, year: Year) -> bool:
        parts = (term.slice for term in terms_of(self._model, slice, ""))
        found = all(readable(self._model, part, self.own_year(part, year)) for part in parts)
        return found and (not self._model.series or Holding(self._model, slice, year).is_whole)

    def _missing(self, year: Year) -> Refusal:
        slice = next((each for each in self._slices if not self._has(each, year)), self._slices[0])
        if fault := self._fault(slice, year):
            return NotLoaded(fault, year and year + self.kind.starts)
        limits, own = self._limits(slice), self.own_year(slice, year)
        loaded = [self.own_year(slice, y) for y in self._model.years if self._has(slice, y)]
        if year is None or own is None or not loaded:
            cause = f"The loaded data does not give {self._describe(slice)}."
            return Lacking(f"{cause} {self._why_never(slice, limits)}")
        kind = self._model.period_kind(slice.measure)
        return NotLoaded(
            f"Figures on {self._describe(slice)} are not loaded for {kind.in_words(own)}. "
            f"Loaded: {kind.listed(filter(None, loaded))}. {limits}".strip(),
            year + self.kind.starts,
        )

    def _fault(self, slice: Slice, year: Year) -> str | None:
        try:
            for term in terms_of(self._model, slice, ""):
                extract(self._model, term.slice, self.own_year(term.slice, year))
        except Absent as absent:
            return str(absent) if isinstance(absent, Stopped) else None
        return None

    def _limits(self, slice: Slice) -> str:
        dimensions = [self._model.pack.dimensions[id] for id in sorted(slice.dimensions)]
        values = [
            each.values[id]
            for each in dimensions
            for id in slice.filters.get(each.id, ())
            if id in each.values
        ]
        texts = [each.limits for each in dimensions] + [each.limits for each in values]
        breaks = [
            text
            for each in dimensions
            for pattern, text in each.breaks.items()
            if any(re.search(pattern, id) for id in slice.filters.get(each.id, ()))
        ]
        return " ".join(dict.fromkeys(filter(None, breaks or texts)))

    def _describe(self, slice: Slice) -> str:
        """Only the filters that can make a figure unavailable."""
        model, dimensions = self._model, self._model.pack.dimensions
        picks = [
            f"{lowered(dimensions[id].title)}: {label_of(model, dimensions[id], value)}"
            for id, values in (slice.exclude | slice.filters).items()
            for value in values[:MAX_DESCRIBED]
            if all(each.table or each.years != Years() for each in dimensions[id].directory)
            and value != slice.measure.defaults.get(id)
        ]
        by = " and ".join(lowered(group.dimension.title) for group in slice.groups)
        text = lowered(slice.measure.title) + (f" by {by}" if by else "")
        return f"{text} ({'; '.join(picks)})" if picks else text

    def _why_never(self, slice: Slice, limits: str) -> str:
        """No one table crosses the dimensions, or the tables that do are absent or cut down."""
        model = self._model
        needed = {id for id in slice.dimensions if not model.pack.dimensions[id].directory}
        sources = model.sources(slice.measure)
        fitting = [source for source in sources if needed <= set(source.dimensions)]
        if not fitting:
            titles = [lowered(each.title) for id, each in model.dimensions.items() if id in needed]
            return f"No table crosses {listed(titles)}. Leave one of them out."
        if model.series:
            return f"Load the table that has it for that place. {limits}".strip()
        tables = " or ".join(dict.fromkeys(source.table for source in fitting))
        if any(model.tables(source.table) for source in fitting):
            return limits or f"The loaded {tables} tables lack that detail."
        return f"It needs the {tables} tables. {limits}".strip()


def require_apart(
    kind: PeriodKind, first: int, last: int, loaded: Callable[[], list[int]] = list
) -> None:
    if last - first >= kind.length:
        return
    years = loaded()
    pairs = [(a, b) for a in years for b in years if b - a >= kind.length]
    usual = last - kind.length, last
    pair = min(pairs, key=lambda p: (abs(p[1] - last), abs(p[0] - first)), default=usual)
    raise Overlapping(
        f"{kind.in_words(first)} and {kind.in_words(last)} overlap, so they are partly the same "
        "responses and cannot be compared. The nearest periods that can be are "
        f"{kind.in_words(pair[0])} and {kind.in_words(pair[1])}"
        + ("." if pairs or not years else ", once both are loaded.")
    )


def is_all(periods: Periods) -> bool:
    return [str(period).lower() for period in periods] == ["all"]


def span_of(kind: PeriodKind, period: int | str) -> range:
    """The file years that a period or a range of them names."""
    ends = None if kind.is_whole(period) else ends_of(period)
    first, last = sorted(_year_of(kind, end) for end in ends or (period, period))
    return range(first, last + 1)


def _year_of(kind: PeriodKind, period: int | str) -> int:
    if (year := kind.year_of(period)) is None:
        raise Refusal(
            f"{str(period)[:60]!r} is not a period of this measure. "
            f"Its periods are written like {kind.in_short(2021)!r}."
        )
    return year
