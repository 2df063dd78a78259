"""A request spelled out in full: ids for labels, and the options that other options imply."""

from catalog.errors import Refusal
from catalog.measures.choices import measure_for, named_in
from catalog.measures.conflicts import refuse_conflicts
from catalog.measures.coverage import span_of
from catalog.measures.dimensions import Picks
from catalog.measures.directory import require_listed, traits
from catalog.measures.model import THRESHOLDS, Model
from catalog.measures.values import read_filters
from catalog.prose import lowered
from catalog.types import Filters, MeasureRequest, Rank


def normalize(model: Model, request: MeasureRequest) -> MeasureRequest:
    refuse_conflicts(model, request)
    filters, exclude = read_filters(model, request.filters), read_filters(model, request.exclude)
    require_listed(model, named_in(model, filters) + named_in(model, exclude))
    _require_parts_within(model, request, filters)
    gap = _gap(model, request, filters)
    by = _breakdowns(model, request, filters, gap)
    _require_fitting_rows(model, request, by)
    moving = any(each.change and not each.periods for each in request.thresholds)
    of_kept = [THRESHOLDS] if model.shares_thresholds(request) else []
    spelled: dict[str, object] = {
        "filters": _as_filters(filters),
        "exclude": _as_filters(exclude),
        "by": by,
        "share": [*(each.id for each in model.shared(request)), *of_kept],
        "gap": gap,
        "rank": request.rank and _rank(model, request.rank, [id for id in by if id != gap]),
        "across": None if model.measure(request.measures[0]).counts_entities else request.across,
        "same_institutions": request.same_institutions or moving,
    }
    if request.peers:
        spelled |= _among_peers(model, request, filters)
    return request.model_copy(update=spelled)


def _gap(model: Model, request: MeasureRequest, filters: Picks) -> str | None:
    if not request.gap:
        return None
    dimension = model.dimension(request.gap)
    if len(filters.get(dimension.id, ())) != 2:
        raise Refusal(f"A gap by {lowered(dimension.title)} needs exactly two values to compare.")
    return dimension.id


def _rank(model: Model, rank: Rank, rows: list[str]) -> Rank:
    if rank.find is None:
        return rank.model_copy(update={"limit": max(rank.limit, rank.place)})
    if len(rows) != 1:
        raise Refusal("A place can be found only in a ranking with one breakdown.")
    picks = read_filters(model, {rows[0]: [rank.find]})
    require_listed(model, named_in(model, picks))
    return rank.model_copy(update={"find": picks[rows[0]][0]})


def _require_parts_within(model: Model, request: MeasureRequest, filters: Picks) -> None:
    shared = {each.id for each in model.shared(request)}
    for id, wholes in read_filters(model, request.whole).items():
        dimension, parts = model.dimension(id), filters.get(id, ())
        inside = all(any(dimension.contains(whole, part) for whole in wholes) for part in parts)
        if not (id in shared and parts and inside and dimension.disjoint(wholes)):
            kind = lowered(dimension.title)
            raise Refusal(f"A whole by {kind} needs a share by {kind}, of a part of that whole.")


def _require_fitting_rows(model: Model, request: MeasureRequest, by: list[str]) -> None:
    if request.tally and not (request.change and len(by) == 1):
        raise Refusal(f"To count those that {request.tally}, ask for a change and one breakdown.")
    if not (model.entity and (entity := model.entity.dimension) in by):
        return
    if request.across:
        raise Refusal(f"A {request.across} sums up every {entity}, so it cannot be given for each.")
    if model.shares_thresholds(request):
        raise Refusal(f"Each {entity} meets a threshold or does not, so it has no such share.")


def _breakdowns(
    model: Model, request: MeasureRequest, filters: Picks, gap: str | None
) -> list[str]:
    by = [
        model.dimension(name).id
        for name in request.by
        if name != "year" or name in model.dimensions
    ]
    if request.rank and set(by) <= {gap} and not _ranks_periods(model, request):
        by.insert(0, _ranked_by_default(model, request, gap))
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


def _ranked_by_default(model: Model, request: MeasureRequest, gap: str | None) -> str:
    if not model.entity or request.across or (gap and model.dimension(gap).directory):
        raise Refusal("That ranking needs a breakdown, to say what is ranked.")
    entity = model.entity.dimension
    return next((id for id, each in model.dimensions.items() if entity in each.within), entity)


def _ranks_periods(model: Model, request: MeasureRequest) -> bool:
    periods = [str(period).lower() for period in request.periods]
    several = periods == ["all"] or len(_years(model, request)) > 1
    return several and not (request.change or (request.rank and request.rank.find is not None))


def _averages_columns(model: Model, measure: str, dimension: str) -> bool:
    """Two prices, say, which must be shown side by side and not added."""
    found = model.pack.measures[measure]
    layouts = [source.columns for source in found.sources if source.columns]
    return found.aggregate == "mean" and any(dimension in each.dimensions for each in layouts)


def _among_peers(model: Model, request: MeasureRequest, filters: Picks) -> dict[str, object]:
    named, entity = named_in(model, filters), model.entity
    if not (entity and entity.peers and len(named) == 1):
        raise Refusal("A comparison with peers needs exactly one institution, by name.")
    if len(years := _years(model, request)) > 1:
        raise Refusal("A comparison with peers takes one period at a time.")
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
