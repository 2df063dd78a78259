"""A measure once it is narrowed and broken down, and the amounts that it is made of."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Literal

from catalog.semantics.dimensions import Dimension, Picks
from catalog.semantics.model import Model
from catalog.semantics.pack import Measure, Operand, Pooling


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
    measure: Measure
    filters: Picks
    exclude: Picks = field(default_factory=dict)
    groups: tuple[Group, ...] = ()
    conditions: tuple[str, ...] = ()  # the population's, less those that the filters lift
    until: int | None = None  # the last year that it is compared with, whose codes it takes
    followed: tuple[int, int] | None = None  # the years between which entities are followed
    mergers: bool = True  # whether they are followed into a merger, or only to a new identifier
    with_zeros: bool = False  # an entity that reported, but none of this, has a zero
    each: bool = False  # entities are tested or summed up one by one, so no total of them will do

    def without(self, dimensions: Collection[str]) -> "Slice":
        return replace(
            self,
            filters={name: ids for name, ids in self.filters.items() if name not in dimensions},
            exclude={name: ids for name, ids in self.exclude.items() if name not in dimensions},
            groups=tuple(group for group in self.groups if group.id not in dimensions),
        )

    def only(self, dimensions: Collection[str]) -> "Slice":
        return self.without(self.dimensions.difference(dimensions))

    @property
    def dimensions(self) -> set[str]:
        return {*self.filters, *self.exclude, *(group.id for group in self.groups)}


@dataclass(frozen=True)
class Term:
    """An amount that a table's rows give: a slice of a measure that has sources."""

    name: str
    slice: Slice
    # "own" is one entity's value, and "weight" is the sum of the weights of a weighted "sum".
    aggregate: Literal["own", "weight"] | Pooling


def terms_of(model: Model, slice: Slice, name: str) -> tuple[Term, ...]:
    """One amount, or two of which the first is divided by the second."""
    measure = slice.measure
    if measure.of and measure.over:
        sides = {"numerator": measure.of, "denominator": measure.over}
        return tuple(
            terms_of(model, _operand(model, slice, operand), f"{name}_{side}")[0]
            for side, operand in sides.items()
        )
    if measure.of:
        return terms_of(model, _operand(model, slice, measure.of), name)
    if measure.aggregate != "mean":
        return (Term(name, slice, measure.aggregate),)
    if any(source.weight for source in measure.sources):
        return Term(f"{name}_sum", slice, "sum"), Term(f"{name}_weight", slice, "weight")
    if measure.one_per_entity:
        return (Term(name, slice, "own"),)
    return Term(f"{name}_sum", slice, "sum"), Term(f"{name}_count", slice, "count")


def _operand(model: Model, slice: Slice, operand: Operand) -> Slice:
    rest = slice.without(operand.without)
    fixed = {id: (value,) for id, value in operand.filters.items()}
    measure = model.pack.measures[operand.measure]
    if measure.period != slice.measure.period and model.has_years(measure):
        measure = measure.model_copy(update={"period": slice.measure.period})
    return replace(rest, measure=measure, filters=rest.filters | fixed)
