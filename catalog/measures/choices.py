"""What a request leaves to the pack: the measure that suits it, and the values to break down by."""

from collections.abc import Sequence
from dataclasses import replace

from catalog.errors import Refusal
from catalog.measures.dimensions import Dimension, Picks
from catalog.measures.directory import traits
from catalog.measures.figures import plain_figure
from catalog.measures.model import Model
from catalog.measures.pack import Measure, Substitute
from catalog.measures.periods import Year
from catalog.measures.query import Group, Slice
from catalog.measures.readings import readable
from catalog.measures.values import read_filters
from catalog.prose import listed, lowered
from catalog.types import MeasureRequest


def measure_for(model: Model, request: MeasureRequest, name: str | None = None) -> Measure:
    """The measure that answers: a college's own price, say, in place of a group's average."""
    measure = model.measure(name or request.measures[0])
    for substitute in measure.instead:
        if _applies(model, substitute, request):
            return model.pack.measures[substitute.use]
    return measure


def is_each_alone(model: Model, request: MeasureRequest) -> bool:
    """Whether every figure is one entity's own, and none is pooled."""
    entity = model.entity.dimension if model.entity else ""
    return (
        any(name != "year" and model.dimension(name).id == entity for name in request.by)
        or len(read_filters(model, request.filters).get(entity, ())) == 1
        or any(each.rank and each.rank.limit == 1 for each in request.thresholds)
    )


def named_in(model: Model, filters: Picks) -> tuple[str, ...]:
    return next((keys for id, keys in filters.items() if model.is_entity(id)), ())


def group_of(model: Model, dimension: Dimension, filters: Picks) -> Group:
    picked = filters.get(dimension.id, ())
    if model.is_entity(dimension.id):
        return Group(dimension, (), chosen=False)
    if dimension.pattern and len(picked) == 1:
        return Group(dimension, (), chosen=False, within=picked[0])
    if len(picked) == 1 and dimension.parts(picked[0]):
        return Group(dimension, dimension.parts(picked[0]), chosen=False)
    coded = any(attribute.codes for attribute in dimension.directory)
    is_open = any(layout.open for _, _, layout in model.layouts(dimension.id))
    from_data = is_open or (dimension.directory and not coded)
    return Group(dimension, picked or (() if from_data else dimension.listed), bool(picked))


def comparable(model: Model, slice: Slice, group: Group, years: Sequence[Year]) -> Group:
    """Values that some year reports only together are shown together in every year."""
    if group.chosen or group.dimension.directory or not group.values:
        return group

    def has(value: str, year: Year) -> bool:
        others = tuple(each for each in slice.groups if each.id != group.id)
        one = replace(slice, filters=slice.filters | {group.id: (value,)}, groups=others)
        return readable(model, plain_figure(model, one).top.slice, slice.year(year))

    values = group.values
    for id, value in group.dimension.values.items():
        if not (value.parts and set(value.parts) <= set(values)):
            continue
        if any(
            has(id, year) and not any(has(part, year) for part in value.parts) for year in years
        ):
            values = tuple(dict.fromkeys(id if each in value.parts else each for each in values))
    return replace(group, values=values)


def require_dimensions(
    model: Model, measures: Sequence[Measure], asked: Slice, *, any_one: bool
) -> None:
    """`any_one` accepts a dimension that only some of the measures take."""
    for id in sorted(asked.dimensions):
        dimension = model.pack.dimensions[id]
        lacking = [each for each in measures if not _takes(model, each, asked, id)]
        grouped = any(group.id == id for group in asked.groups)
        tolerated = any_one or not (dimension.adds or grouped)
        if lacking and (len(lacking) == len(measures) or not tolerated):
            raise Refusal(_lacks(model, lacking[0], dimension))


def _takes(model: Model, measure: Measure, asked: Slice, id: str) -> bool:
    only_filtered = id not in asked.exclude and all(group.id != id for group in asked.groups)
    inherent = only_filtered and set(asked.filters[id]) <= set(measure.inherent.get(id, ()))
    return inherent or id in model.dimensions_of(measure.id)


def _lacks(model: Model, measure: Measure, dimension: Dimension) -> str:
    taken = [model.pack.dimensions[id] for id in model.dimensions_of(measure.id)]
    kinds = [lowered(each.title) for each in taken if not each.directory]
    if model.entity and any(each.directory for each in taken):
        kinds += [f"kind of {model.entity.singular}", model.entity.dimension]
    valid = (
        f"They can be narrowed by {listed(kinds, 'or')}." if kinds else "They have no breakdowns."
    )
    what, by = lowered(measure.title), lowered(dimension.title)
    return f"Figures on {what} are not reported by {by}. {valid}"


def _applies(model: Model, substitute: Substitute, request: MeasureRequest) -> bool:
    filters = read_filters(model, request.filters)
    named = named_in(model, filters)
    if substitute.alone:
        return is_each_alone(model, request) or request.across in ("median", "count")
    if substitute.share:
        return {each.id for each in model.shared(request)} == set(substitute.share)
    year = max((period for period in request.periods if isinstance(period, int)), default=None)
    for id, values in substitute.when.items():
        if named and substitute.groups:
            continue
        found = traits(model, named, id, year) if named else set(filters.get(id, ()))
        if found and found <= set(values):
            return True
    return False
