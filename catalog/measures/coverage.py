"""Which periods the loaded tables can answer for. One that is missing is never replaced."""

from collections.abc import Sequence

from catalog.errors import Refusal
from catalog.measures.model import Model
from catalog.measures.periods import PeriodKind, Year, Years, ends_of
from catalog.measures.query import Figure, Slice
from catalog.measures.readings import readable
from catalog.measures.values import label_of
from catalog.prose import listed, lowered

MAX_DESCRIBED = 3

Periods = Sequence[int | str]


class Coverage:
    def __init__(self, model: Model, figures: Sequence[Figure]) -> None:
        self._model = model
        self._figures = figures
        self._kind = model.period_kind(figures[0].slice.measure.id)

    def loaded(self) -> list[Year]:
        return [year for year in self._candidates() if self.covers(year)]

    def covers(self, year: Year) -> bool:
        return all(self._has(figure, year) for figure in self._figures)

    def choose(self, periods: Periods) -> tuple[list[Year], list[int]]:
        """The years to read, and the gaps within any range."""
        if not periods:
            for year in reversed(self._candidates()):
                if self.covers(year):
                    return [year], []
            raise self._missing(self._candidates()[-1])
        if not self._figures[0].slice.measure.period:
            raise Refusal("This data has no periods, so none can be chosen. Ask without one.")
        if [str(period).lower() for period in periods] == ["all"]:
            loaded = self.loaded() or self.choose([])[0]
            periods = [f"{loaded[0]} to {loaded[-1]}"]
        spans = [span_of(self._kind, period) for period in periods]
        for year in sorted({end for span in spans for end in (span[0], span[-1])}):
            if not self.covers(year):
                raise self._missing(year)
        wanted = sorted({year for span in spans for year in span})
        gaps = [year for year in wanted if not self.covers(year)]
        return [year for year in wanted if year not in gaps], gaps

    def _candidates(self) -> list[Year]:
        dated = self._figures[0].slice.measure.period
        return [*self._model.years] if dated and self._model.years else [None]

    def _has(self, figure: Figure, year: Year) -> bool:
        return all(readable(self._model, t.slice, t.slice.year(year)) for t in figure.terms)

    def _missing(self, year: Year) -> Refusal:
        figure = next(figure for figure in self._figures if not self._has(figure, year))
        slice = figure.slice
        if figure.whole and readable(self._model, figure.top.slice, slice.year(year)):
            slice = figure.whole
        limits = self._limits(slice)
        loaded = [slice.year(y) for y in self._candidates() if self._has(figure, y)]
        if year is None or not loaded:
            cause = f"The loaded data does not give {self._describe(slice)}."
            return Refusal(f"{cause} {self._why_never(slice, limits)}")
        kind = self._model.period_kind(slice.measure.id)
        return Refusal(
            f"Figures on {self._describe(slice)} are not loaded for "
            f"{kind.in_words(year + slice.shift)}. "
            f"Loaded: {kind.listed(filter(None, loaded))}. {limits}".strip()
        )

    def _limits(self, slice: Slice) -> str:
        dimensions = [self._model.pack.dimensions[id] for id in sorted(slice.dimensions)]
        values = [
            each.values[id]
            for each in dimensions
            for id in slice.filters.get(each.id, ())
            if id in each.values
        ]
        texts = [each.limits for each in dimensions] + [each.limits for each in values]
        return " ".join(dict.fromkeys(filter(None, texts)))

    def _describe(self, slice: Slice) -> str:
        """Only the filters that can make a figure unavailable."""
        model, dimensions = self._model, self._model.pack.dimensions
        picks = [
            f"{lowered(dimensions[id].title)}: {label_of(model, dimensions[id], value)}"
            for id, values in (slice.exclude | slice.filters).items()
            for value in values[:MAX_DESCRIBED]
            if all(each.years != Years() for each in dimensions[id].directory)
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
        tables = " or ".join(dict.fromkeys(source.table for source in fitting))
        if any(model.tables(source.table) for source in fitting):
            return limits or f"The loaded {tables} tables lack that detail."
        return f"It needs the {tables} tables. {limits}".strip()


def span_of(kind: PeriodKind, period: int | str) -> range:
    """The file years that a period or a range of them names."""
    first, last = sorted(_year_of(kind, end) for end in ends_of(period) or (period, period))
    return range(first, last + 1)


def _year_of(kind: PeriodKind, period: int | str) -> int:
    if (year := kind.year_of(period)) is None:
        raise Refusal(
            f"{str(period)[:60]!r} is not a period of this measure. "
            f"Its periods are written like {kind.in_short(2021)!r}."
        )
    return year
