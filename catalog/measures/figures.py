"""The figures that a request asks for, each reduced to amounts that add up."""

from dataclasses import replace

from catalog.errors import Refusal
from catalog.measures.dimensions import Picks
from catalog.measures.model import Model
from catalog.measures.pack import Measure, Operand, Population
from catalog.measures.query import Figure, Group, Slice, Term
from catalog.prose import lowered


def slice_of(
    model: Model,
    measure: Measure,
    asked: Slice,
    population: Population | None,
    *,
    lifted_by_names: bool,
) -> Slice:
    """What was asked, as it applies to one measure, with that measure's defaults."""
    taken = model.dimensions_of(measure.id)
    own = asked.without([id for id in asked.dimensions if id not in taken])
    named = any(map(model.is_entity, own.filters))
    defaults = {
        id: (value,)
        for id, value in measure.defaults.items()
        if id not in own.filters
        and id not in (group.id for group in own.groups)
        and not (named and model.pack.dimensions[id].directory)
    }
    filters = defaults | own.filters
    conditions = () if named and lifted_by_names else _conditions(model, population, filters)
    return replace(
        own,
        measure=measure,
        filters=filters,
        exclude=_within(model, filters, own.exclude),
        conditions=conditions,
        shift=model.period_kind(asked.measure.id).starts - model.period_kind(measure.id).starts,
    )


def plain_figure(model: Model, slice: Slice) -> Figure:
    measure = slice.measure
    if measure.of and measure.over:
        top = Term(f"{measure.id}_numerator", _operand(model, slice, measure.of))
        bottom = Term(f"{measure.id}_denominator", _operand(model, slice, measure.over))
        return Figure(measure.id, measure.unit, slice, top, bottom)
    if measure.aggregate == "mean" and measure.one_per_entity:
        return Figure(measure.id, measure.unit, slice, Term(measure.id, slice, "avg"))
    if measure.aggregate == "mean":
        top, bottom = Term(f"{measure.id}_sum", slice), Term(f"{measure.id}_count", slice, "count")
        return Figure(measure.id, measure.unit, slice, top, bottom)
    return Figure(measure.id, measure.unit, slice, _amount(model, measure.id, slice))


def share_figure(model: Model, slice: Slice, dimensions: list[str], wider: Picks) -> Figure:
    measure = slice.measure
    if measure.over and dimensions and not wider and set(dimensions) <= set(measure.over.without):
        return plain_figure(model, slice)
    _require_additive(measure, "A share")
    if unused := set(dimensions) - slice.dimensions:
        kind = lowered(model.dimension(min(unused)).title)
        raise Refusal(f"A share by {kind} needs a filter or a breakdown to say what the part is.")
    whole = slice.without(dimensions)
    whole = replace(whole, filters=whole.filters | wider)
    # A part with no rows is none of the whole, but a blank column is unknown.
    sources = model.sources(measure)
    in_columns = {id for source in sources if source.columns for id in source.columns.dimensions}
    part = _amount(model, measure.id, slice)
    part = replace(part, zero_if_absent=in_columns.isdisjoint(dimensions))
    total = _amount(model, f"all_{measure.id}", whole)
    return Figure(f"{measure.id}_share", "percent", slice, part, total, whole)


def ratio_figure(model: Model, top: Slice, bottom: Slice) -> Figure:
    """Nobody is left out: a system office has money and no students, and the money is for them."""
    _require_two(top.measure, bottom.measure)
    for slice in (top, bottom):
        _require_additive(slice.measure, "A ratio")
    unit = "dollars" if top.measure.unit == "dollars" != bottom.measure.unit else None
    above, below = (_amount(model, slice.measure.id, slice) for slice in (top, bottom))
    return Figure(f"{top.measure.id}_per_{bottom.measure.id}", unit, top, above, below, bottom)


def percent_figure(model: Model, top: Slice, bottom: Slice) -> Figure:
    ratio = ratio_figure(model, top, bottom)
    _require_alike(top.measure, bottom.measure, "is no percent of")
    # One that has no row for nursing gave no such degrees, and its students still count.
    may_be_none = model.kept_in_rows(top.measure) & (top.dimensions - bottom.dimensions)
    return replace(
        ratio,
        name=f"{top.measure.id}_percent_of_{bottom.measure.id}",
        unit="percent",
        paired=tuple(ratio.terms[1:] if may_be_none else ratio.terms),
    )


def difference_figure(model: Model, slice: Slice, other: Slice) -> Figure:
    _require_two(slice.measure, other.measure)
    _require_alike(other.measure, slice.measure, "cannot be subtracted from")
    first, second = plain_figure(model, slice), plain_figure(model, other)
    unit = first.unit if first.unit == second.unit else None
    return replace(
        first,
        name=f"{first.name}_minus_{second.name}",
        unit="points" if unit == "percent" else unit,
        less=second,
        paired=(first.top, second.top),
    )


def narrowed(group: Group, exclude: Picks) -> Group:
    """A group without the values that are excluded."""
    left_out = exclude.get(group.id, ())
    contains = group.dimension.contains
    kept = tuple(id for id in group.values if not any(contains(out, id) for out in left_out))
    if group.values and not kept:
        raise Refusal(f"Every {lowered(group.dimension.title)} is excluded, so nothing is left.")
    return replace(group, values=kept)


def _amount(model: Model, name: str, slice: Slice) -> Term:
    source = _operand(model, slice, slice.measure.of) if slice.measure.of else slice
    return Term(name, source, "count" if source.measure.aggregate == "count" else "sum")


def _operand(model: Model, slice: Slice, operand: Operand) -> Slice:
    rest = slice.without(operand.without)
    fixed = {id: (value,) for id, value in operand.filters.items()}
    return replace(rest, measure=model.pack.measures[operand.measure], filters=rest.filters | fixed)


def _require_additive(measure: Measure, what: str) -> None:
    if not measure.additive:
        title = lowered(measure.title)
        raise Refusal(f"{what} needs a count or a total, and {title} is a rate or an average.")


def _require_two(one: Measure, other: Measure) -> None:
    if one is other:
        raise Refusal(
            f"That sets {lowered(one.title)} against itself. Name another measure, or ask for a "
            "share or a gap between groups."
        )


def _require_alike(one: Measure, other: Measure, cannot: str) -> None:
    """Counts are alike whatever they count: applications and offers, say."""
    counts = one.additive and other.additive and "dollars" not in (one.unit, other.unit)
    if one.unit != other.unit and not counts:
        raise Refusal(f"{one.title} {cannot} {lowered(other.title)}: their units differ.")


def _conditions(model: Model, population: Population | None, filters: Picks) -> tuple[str, ...]:
    values = (model.pack.dimensions[id].values.get(each) for id in filters for each in filters[id])
    lifted = {value.lifts for value in values if value}
    return tuple(id for id in (population.conditions if population else ()) if id not in lifted)


def _within(model: Model, filters: Picks, exclude: Picks) -> Picks:
    """The exclusions that take something away. Only what was counted can be subtracted."""
    result = {}
    for id, values in exclude.items():
        dimension = model.pack.dimensions[id]
        kept = dimension.outermost(values)
        if id in filters and not dimension.directory:
            kept = tuple(out for out in kept if any(dimension.overlap(out, v) for v in filters[id]))
            if not all(any(_inside(model, id, out, v) for v in filters[id]) for out in kept):
                kind = lowered(dimension.title)
                raise Refusal(f"The {kind} that is left out must be a part of what is asked for.")
        if kept:
            result[id] = kept
    return result


def _inside(model: Model, dimension: str, inner: str, outer: str) -> bool:
    return inner != outer and model.pack.dimensions[dimension].contains(outer, inner)
