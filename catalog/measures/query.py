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
    """One column of figures: a term, or one term over another."""

    name: str
    unit: str | None
    slice: Slice
    top: Term
    bottom: Term | None = None
    whole: Slice | None = None  # what a share is of, or what a ratio is divided by

    @property
    def additive(self) -> bool:
        return self.bottom is None and self.top.aggregate != "avg"

    @property
    def terms(self) -> list[Term]:
        return [self.top, self.bottom] if self.bottom else [self.top]


@dataclass(frozen=True)
class Limit:
    """A threshold, with the query for each entity's own value."""

    bounds: Threshold
    query: "Query"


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
    limits: tuple[Limit, ...] = ()

    @property
    def figure(self) -> Figure:
        return self.figures[0]

    @property
    def terms(self) -> list[Term]:
        return [term for figure in self.figures for term in figure.terms]

    @property
    def dated(self) -> list[int]:
        return [year for year in self.years if year is not None]

    @property
    def counts_entities(self) -> bool:
        counted = self.figure.slice.measure.counts_entities and not self.figure.bottom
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
