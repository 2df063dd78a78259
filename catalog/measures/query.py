"""A request once every name, default and period in it is settled."""

from dataclasses import dataclass, field, replace
from typing import Literal

from catalog.measures.dimensions import Dimension, Picks
from catalog.measures.pack import Measure, Population
from catalog.measures.periods import PeriodKind, Year
from catalog.types import MeasureRequest, Threshold


@dataclass(frozen=True)
class Group:
    """A dimension to break down by."""

    dimension: Dimension
    values: tuple[str, ...]  # none: whatever the data holds
    chosen: bool  # the asker named the values, so each must exist
    within: str | None = None  # the prefix whose finest codes are listed

    @property
    def id(self) -> str:
        return self.dimension.id


@dataclass(frozen=True)
class Slice:
    """A measure, narrowed and broken down."""

    measure: Measure
    filters: Picks
    exclude: Picks = field(default_factory=dict)
    groups: tuple[Group, ...] = ()
    conditions: tuple[str, ...] = ()  # the population's, less those that the filters lift
    shift: int = 0  # from the query's years to this measure's file years

    def without(self, dimensions: tuple[str, ...] | list[str]) -> "Slice":
        return replace(
            self,
            filters={name: ids for name, ids in self.filters.items() if name not in dimensions},
            exclude={name: ids for name, ids in self.exclude.items() if name not in dimensions},
            groups=tuple(group for group in self.groups if group.id not in dimensions),
        )

    def year(self, year: Year) -> Year:
        return None if year is None else year + self.shift

    @property
    def dimensions(self) -> set[str]:
        return {*self.filters, *self.exclude, *(group.id for group in self.groups)}


@dataclass(frozen=True)
class Term:
    """An amount that adds up over rows: a slice of a measure that has sources."""

    name: str
    slice: Slice
    aggregate: Literal["sum", "count", "avg"] = "sum"
    zero_if_absent: bool = False


@dataclass(frozen=True)
class Figure:
    """One column of figures: a term or one term over another, perhaps less a second figure."""

    name: str
    unit: str | None
    slice: Slice
    top: Term
    bottom: Term | None = None
    whole: Slice | None = None  # what a share is of, or what a ratio is divided by
    less: "Figure | None" = None
    paired: tuple[Term, ...] = ()  # of two measures: what an entity must report to be counted

    @property
    def additive(self) -> bool:
        return not (self.bottom or self.less) and self.top.aggregate != "avg"

    @property
    def terms(self) -> list[Term]:
        return [self.top, *filter(None, [self.bottom]), *(self.less.terms if self.less else ())]

    @property
    def parts(self) -> list["Figure"]:
        """The two figures behind a share, a ratio or a difference."""
        measure = self.slice.measure
        if self.less:
            return [Figure(measure.id, measure.unit, self.slice, self.top, self.bottom), self.less]
        if self.whole and self.bottom:
            sides = (self.slice, self.top), (self.whole, self.bottom)
            return [Figure(term.name, slice.measure.unit, slice, term) for slice, term in sides]
        return []

    @property
    def other(self) -> Slice | None:
        """The second measure of a ratio or a difference."""
        second = self.less.slice if self.less else self.whole
        return second if second and second.measure is not self.slice.measure else None


@dataclass(frozen=True)
class Limit:
    """A threshold, with the query for each entity's own value."""

    threshold: Threshold
    query: "Query"
    pool: "Query | None" = None  # in a share of entities: for those that it can judge

    @property
    def yearly(self) -> bool:
        """Whether each of several periods is judged alone."""
        return len(self.query.years) > 1 and not (self.threshold.periods or self.threshold.change)

    @property
    def holds_throughout(self) -> bool:
        return len(self.query.years) > 1 and not (self.yearly or self.threshold.change)


@dataclass(frozen=True)
class Query:
    request: MeasureRequest  # with ids in place of labels
    figures: tuple[Figure, ...]
    groups: tuple[Group, ...]
    kind: PeriodKind
    years: tuple[Year, ...]
    gaps: tuple[int, ...]  # years of a range that are not loaded
    population: Population | None
    named: tuple[str, ...]  # the keys of the entities asked about
    shares_thresholds: bool  # they set a share's part apart, and leave its whole alone
    limits: tuple[Limit, ...] = ()

    @property
    def figure(self) -> Figure:
        return self.figures[0]

    @property
    def terms(self) -> list[Term]:
        return [term for figure in self.figures for term in figure.terms]

    @property
    def slices(self) -> list[Slice]:
        """One for each measure that the request names."""
        return [*(figure.slice for figure in self.figures), *filter(None, [self.figure.other])]

    @property
    def dated(self) -> list[int]:
        return [year for year in self.years if year is not None]

    @property
    def ranking(self) -> Limit | None:
        """The threshold that keeps the highest or lowest."""
        return next((limit for limit in self.limits if limit.threshold.rank), None)

    @property
    def find(self) -> str | None:
        """The value whose place in the ranking is asked for."""
        rank = self.request.rank
        return None if rank is None or rank.find is None else str(rank.find)

    @property
    def has_own_gaps(self) -> bool:
        """Whether each entity has both sides of the gap, so that a median is of their gaps."""
        gaps = (group for group in self.groups if group.id == self.request.gap)
        return bool(self.request.across) and any(not group.dimension.directory for group in gaps)

    @property
    def gap(self) -> str | None:
        """The dimension whose two values the result sets side by side."""
        return None if self.has_own_gaps else self.request.gap

    @property
    def counts_entities(self) -> bool:
        counted = self.figure.slice.measure.counts_entities and self.figure.additive
        return self.request.across == "count" or counted

    @property
    def shown(self) -> tuple[Year, ...]:
        """A count of the entities that qualify in every period is the same in each."""
        constant = self.counts_entities and self.request.same_institutions
        return self.years[-1:] if constant and not self.request.change else self.years

    @property
    def rows(self) -> tuple[Group, ...]:
        """The groups that tell the result's rows apart."""
        return tuple(group for group in self.groups if group.id != self.request.gap)
