"""A request's filters and breakdowns, as they apply to each measure with its defaults."""

from collections.abc import Sequence
from dataclasses import replace

from catalog.errors import Refusal
from catalog.plans.choices import breakdowns, shared
from catalog.prose import listed, lowered
from catalog.semantics.dimensions import Dimension, Picks
from catalog.semantics.extracts import readable
from catalog.semantics.model import Model
from catalog.semantics.pack import Measure, Population
from catalog.semantics.periods import Year
from catalog.semantics.ranges import is_relative
from catalog.semantics.slices import Group, Slice, terms_of
from catalog.semantics.values import read_filters
from catalog.types import MeasureRequest


def slices_of(
    model: Model, request: MeasureRequest, measures: Sequence[Measure], *, lenient: bool
) -> list[Slice]:
    """What is asked of each measure. `lenient` leaves out the dimensions that one lacks."""
    asked = asked_of(model, request, measures[0])
    if not lenient:
        require_dimensions(model, measures, asked, any_one=False)
    return [_slice(model, request, replace(asked, measure=measure)) for measure in measures]


def population_of(model: Model, request: MeasureRequest) -> Population | None:
    if request.population:
        return model.population(request.population)
    return next(iter(model.populations.values()), None)


def asked_of(model: Model, request: MeasureRequest, measure: Measure) -> Slice:
    """As it was asked, whether or not the measure can give it."""
    filters, exclude = read_filters(model, request.filters), read_filters(model, request.exclude)
    by = breakdowns(model, request)
    groups = [_narrowed(group_of(model, model.dimension(id), filters), exclude) for id in by]
    for group in groups:
        if group.id in request.measures:
            raise Refusal(f"{group.dimension.title} cannot be broken down by itself.")
        if group.values and not group.dimension.directory:
            _drop_settled(group, exclude)
    for id, values in filters.items():
        dimension = model.dimension(id)
        if is_relative(dimension, values[0]):
            _require_one_set_of_rows(model, request, measure, id)
        if id in by or dimension.directory:
            continue
        filters[id] = dimension.outermost(values)
        if not dimension.disjoint(filters[id]):
            kind = lowered(dimension.title)
            raise Refusal(f"Those overlap, so they cannot be added. Break them down by {kind}.")
    return Slice(measure, filters, exclude, tuple(groups))


def _require_one_set_of_rows(
    model: Model, request: MeasureRequest, measure: Measure, id: str
) -> None:
    """A row may be the highest of its own group or period, or of them all."""
    several = request.by or request.gap or request.change or {*request.share} - {id}
    one_year = not (model.dated(measure) or request.periods[1:]) and all(
        str(each).isdigit() for each in request.periods
    )
    if several or request.thresholds or (request.periods and not one_year):
        raise Refusal(
            f"That test of {lowered(model.dimension(id).title)} sets each row against all the "
            "others, so it takes no breakdown, comparison or range of dates. Use a ranking."
        )


def group_of(model: Model, dimension: Dimension, filters: Picks) -> Group:
    picked = filters.get(dimension.id, ())
    if dimension.named_only and not picked:
        kind = lowered(dimension.title)
        raise Refusal(f"One {kind} may lie within another, so name those to be compared.")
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
        return readable(model, terms_of(model, one, "")[0].slice, year)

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
    return inherent or model.takes(measure, id)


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


def _narrowed(group: Group, exclude: Picks) -> Group:
    left_out = exclude.get(group.id, ())
    contains = group.dimension.contains
    kept = tuple(id for id in group.values if not any(contains(out, id) for out in left_out))
    if group.values and not kept:
        raise Refusal(f"Every {lowered(group.dimension.title)} is excluded, so nothing is left.")
    return replace(group, values=kept)


def _drop_settled(group: Group, exclude: Picks) -> None:
    """The group no longer lists what is excluded, so nothing need be subtracted."""
    left_out = exclude.pop(group.id, ())
    if any(group.dimension.overlap(value, out) for value in group.values for out in left_out):
        kind = lowered(group.dimension.title)
        raise Refusal(f"That leaves out only a part of one {kind}. Name those that you want.")


def _slice(model: Model, request: MeasureRequest, asked: Slice) -> Slice:
    own = asked.only([id for id in asked.dimensions if model.takes(asked.measure, id)])
    named = any(map(model.is_entity, own.filters))
    defaults = {
        id: (value,)
        for id, value in own.measure.defaults.items()
        if id not in own.filters
        and id not in (group.id for group in own.groups)
        and not (named and model.pack.dimensions[id].directory)
    }
    filters = defaults | own.filters
    # An entity's share is of the usual population; otherwise naming it is enough.
    lifted = named and not (request.population or any(map(model.is_entity, shared(model, request))))
    conditions = () if lifted else _conditions(model, population_of(model, request), filters)
    exclude = _within(model, filters, own.exclude)
    return replace(own, filters=filters, exclude=exclude, conditions=conditions)


def _conditions(model: Model, population: Population | None, filters: Picks) -> tuple[str, ...]:
    values = (model.pack.dimensions[id].values.get(each) for id in filters for each in filters[id])
    lifted = {value.lifts for value in values if value}
    lifted |= {each for id in filters for each in model.pack.dimensions[id].lifts}
    return tuple(id for id in (population.conditions if population else ()) if id not in lifted)


def _within(model: Model, filters: Picks, exclude: Picks) -> Picks:
    """The exclusions that take something away. Only what was counted can be subtracted."""
    result = {}
    for id, values in exclude.items():
        dimension = model.pack.dimensions[id]
        kind, kept = lowered(dimension.title), dimension.outermost(values)
        if id in filters and not dimension.directory:
            kept = tuple(out for out in kept if any(dimension.overlap(out, v) for v in filters[id]))
            if not all(any(_inside(dimension, out, v) for v in filters[id]) for out in kept):
                raise Refusal(f"The {kind} that is left out must be a part of what is asked for.")
        if dimension.range:
            raise Refusal(f"Filter by the range of {kind} that is wanted, and exclude none.")
        if kept and not dimension.adds:
            raise Refusal(f"Figures by {kind} cannot be subtracted. Name those that you want.")
        if kept:
            result[id] = kept
    return result


def _inside(dimension: Dimension, inner: str, outer: str) -> bool:
    return inner != outer and dimension.contains(outer, inner)
