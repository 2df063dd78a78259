"""A request spelled out in full: ids for labels, and the options that other options imply."""

from catalog.errors import Refusal
from catalog.measures.choices import measure_for, named_in
from catalog.measures.coverage import span_of
from catalog.measures.dimensions import Picks
from catalog.measures.directory import require_listed, traits
from catalog.measures.model import Model
from catalog.measures.values import read_filters
from catalog.types import Filters, MeasureRequest

ONE_MEASURE = ("change", "share", "per", "gap", "across", "peers")
OVER_ENTITIES = ("across", "peers", "thresholds", "same_institutions")
CLASHES = (
    ("share", "per"),
    ("change", "gap"),
    ("tally", "rank"),
    *(("peers", other) for other in ("by", "rank", "across", "change", "gap")),
)


def normalize(model: Model, request: MeasureRequest) -> MeasureRequest:
    _refuse_clashes(model, request)
    _refuse_empty_summaries(model, request)
    filters, exclude = read_filters(model, request.filters), read_filters(model, request.exclude)
    require_listed(model, named_in(model, filters) + named_in(model, exclude))
    gap = model.dimension(request.gap).id if request.gap else None
    if gap and len(filters.get(gap, ())) != 2:
        raise Refusal(f"A gap needs `filters` to give two values of {gap}.")
    _require_parts_within(model, request, filters)
    moving = any(bounds.change and not bounds.periods for bounds in request.thresholds)
    spelled: dict[str, object] = {
        "filters": _as_filters(filters),
        "exclude": _as_filters(exclude),
        "by": _breakdowns(model, request, filters, gap),
        "share": [model.dimension(name).id for name in request.share],
        "gap": gap,
        "across": None if model.measure(request.measures[0]).counts_entities else request.across,
        "same_institutions": request.same_institutions or moving,
    }
    if request.tally and not (
        request.change and len(_breakdowns(model, request, filters, gap)) == 1
    ):
        raise Refusal("`tally` needs `change`, and exactly one dimension in `by`.")
    if request.peers:
        spelled |= _among_peers(model, request, filters)
    return request.model_copy(update=spelled)


def _refuse_clashes(model: Model, request: MeasureRequest) -> None:
    used = {option for option, value in request if value}
    ranks = [request.rank] if request.rank else []
    if (
        used & {"percent_of", "minus"}
        or request.gap_as != "difference"
        or any(rank.place > 1 or rank.find is not None for rank in ranks)
        or any(
            x.whole or x.per or x.percent_of or x.minus or x.gap or x.rank
            for x in request.thresholds
        )
    ):
        raise Refusal("That kind of comparison cannot be made yet.")
    if len(request.measures) > 1 and (single := used.intersection(ONE_MEASURE)):
        raise Refusal(f"`{min(single)}` takes one measure at a time.")
    for one, other in CLASHES:
        if {one, other} <= used:
            raise Refusal(f"`{one}` and `{other}` cannot be combined. Leave one out.")
    if not model.entity and used.intersection(OVER_ENTITIES):
        raise Refusal("A median, mean or threshold needs a column that says whose each row is.")
    for bounds in request.thresholds:
        if {bounds.at_least, bounds.more_than, bounds.at_most, bounds.less_than} == {None}:
            raise Refusal("A threshold needs at_least, more_than, at_most or less_than.")


def _require_parts_within(model: Model, request: MeasureRequest, filters: Picks) -> None:
    shared = {model.dimension(name).id for name in request.share}
    for id, wholes in read_filters(model, request.whole).items():
        dimension, parts = model.dimension(id), filters.get(id, ())
        inside = all(any(dimension.contains(whole, part) for whole in wholes) for part in parts)
        if not (id in shared and parts and inside and dimension.disjoint(wholes)):
            raise Refusal(f"`whole` needs {id} in `share`, filtered to a part of that whole.")


def _refuse_empty_summaries(model: Model, request: MeasureRequest) -> None:
    if request.across and any(model.dimension(name).directory for name in request.share):
        raise Refusal("`across` cannot sum up a share of a whole group. Leave one of them out.")
    if request.across in ("median", "mean") and model.measure(request.measures[0]).counts_entities:
        raise Refusal(f"Each counts once, so there is no {request.across}. Leave `across` out.")


def _breakdowns(
    model: Model, request: MeasureRequest, filters: Picks, gap: str | None
) -> list[str]:
    by = [
        model.dimension(name).id
        for name in request.by
        if name != "year" or name in model.dimensions
    ]
    entity = model.entity.dimension if model.entity else None
    if request.across and entity in by:
        raise Refusal(f"`across` sums up each {entity}'s own value, so leave {entity} out of `by`.")
    if request.rank and not by and not _ranks_periods(model, request):
        if not entity or request.across:
            raise Refusal("A ranking needs a dimension in `by`.")
        names = (id for id, each in model.dimensions.items() if entity in each.within)
        by.append(next(names, entity))
    for measure in map(model.measure, request.measures):
        by += [id for id in measure.always_by if id not in filters]
        by += [
            id
            for id, values in filters.items()
            if len(values) > 1
            and id in model.dimensions_of(measure.id)
            and (not model.dimension(id).adds or _averages_columns(model, measure.id, id))
        ]
    for id in (*by, *filters):
        if outer := [each for each in model.dimension(id).within if each not in filters]:
            by += [id, *outer]
    return list(dict.fromkeys([*by, *filter(None, [gap])]))


def _ranks_periods(model: Model, request: MeasureRequest) -> bool:
    periods = [str(period).lower() for period in request.periods]
    several = periods == ["all"] or len(_years(model, request)) > 1
    return several and not request.change


def _averages_columns(model: Model, measure: str, dimension: str) -> bool:
    """Two prices, say, which must be shown side by side and not added."""
    found = model.pack.measures[measure]
    layouts = [source.columns for source in found.sources if source.columns]
    return found.aggregate == "mean" and any(dimension in each.dimensions for each in layouts)


def _among_peers(model: Model, request: MeasureRequest, filters: Picks) -> dict[str, object]:
    named, entity = named_in(model, filters), model.entity
    if not (entity and entity.peers and len(named) == 1):
        raise Refusal("`peers` needs `filters` to name exactly one institution.")
    if len(years := _years(model, request)) > 1:
        raise Refusal("`peers` takes one period at a time.")
    group = {id: values for id, values in filters.items() if id != entity.dimension}
    for id in entity.peers:
        found = tuple(filter(None, traits(model, named, id, max(years, default=None))))
        group |= {id: found} if found and id not in group else {}
    measure = measure_for(model, request)
    return {
        "measures": [measure.id if measure.listed else request.measures[0]],
        "filters": _as_filters(group),
        "by": _breakdowns(
            model, request.model_copy(update={"by": [entity.dimension]}), group, None
        ),
    }


def _years(model: Model, request: MeasureRequest) -> set[int]:
    kind = model.period_kind(measure_for(model, request).id)
    return {year for period in request.periods for year in span_of(kind, period)}


def _as_filters(picks: Picks) -> Filters:
    return {id: [*values] for id, values in picks.items()}
