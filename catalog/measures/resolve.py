"""From a request to a query: names are looked up, defaults applied, and the impossible refused."""

from contextlib import suppress
from dataclasses import replace

from catalog.errors import Refusal
from catalog.measures.choices import comparable, group_of, measure_for, named_in, require_dimensions
from catalog.measures.coverage import Coverage
from catalog.measures.dimensions import Picks
from catalog.measures.figures import narrowed, plain_figure, ratio_figure, share_figure, slice_of
from catalog.measures.model import Model
from catalog.measures.normalize import normalize
from catalog.measures.pack import Measure, Population
from catalog.measures.periods import Year
from catalog.measures.query import Figure, Group, Limit, Query, Slice
from catalog.measures.values import read_filters
from catalog.types import Filters, MeasureRequest, Threshold


def resolve(model: Model, request: MeasureRequest) -> Query:
    """Raises Refusal, with the reason, if the loaded data cannot answer. Counts nothing."""
    query = _resolve(model, request)
    if request.periods or not (request.thresholds and query.dated):
        return _limited(model, query)
    newest, *older = _years_to_try(model, query)
    for year in (newest, *older):
        with suppress(Refusal):
            return _limited(model, replace(query, years=(year,)))
    return _limited(model, replace(query, years=(newest,)))


def loaded_years(model: Model, measure: str, filters: Filters | None = None) -> list[int]:
    """The file years for which a measure, so filtered, can be given."""
    request = normalize(model, MeasureRequest(measures=[measure], filters=filters or {}))
    figures = _figures(model, request, _asked(model, request))
    return list(filter(None, Coverage(model, figures).loaded()))


def _resolve(model: Model, given: MeasureRequest) -> Query:
    request = normalize(model, given)
    asked = _asked(model, request)
    figures = _figures(model, request, asked)
    years, gaps = Coverage(model, figures).choose(request.periods)
    if len(years) < 2 and (request.change or given.same_institutions):
        raise Refusal("A change or a comparison over time needs two periods. Name both.")
    if request.change and request.by:
        years, gaps = [years[0], years[-1]], []
    groups = tuple(comparable(model, figures[0].slice, group, years) for group in asked.groups)
    figures = _figures(model, request, replace(asked, groups=groups))
    if request.constant_dollars and not any(figure.unit == "dollars" for figure in figures):
        raise Refusal("Only dollar figures can be adjusted for inflation.")
    if request.constant_dollars and None in years:
        raise Refusal("This data has no periods, so it cannot be adjusted for inflation.")
    kind, population = model.period_kind(asked.measure.id), _population(model, request)
    named = named_in(model, read_filters(model, given.filters))
    return Query(request, figures, groups, kind, tuple(years), tuple(gaps), population, named)


def _asked(model: Model, request: MeasureRequest) -> Slice:
    filters, exclude = read_filters(model, request.filters), read_filters(model, request.exclude)
    groups = [narrowed(group_of(model, model.dimension(id), filters), exclude) for id in request.by]
    for group in groups:
        if group.values and not group.dimension.directory:
            _drop_settled(group, exclude)
    for id, values in filters.items():
        dimension = model.dimension(id)
        if id in request.by or dimension.directory:
            continue
        filters[id] = dimension.outermost(values)
        if not dimension.disjoint(filters[id]):
            raise Refusal(f"These values of {id} overlap, so they cannot be added. Put it in `by`.")
    return Slice(measure_for(model, request), filters, exclude, tuple(groups))


def _drop_settled(group: Group, exclude: Picks) -> None:
    """The group no longer lists what is excluded, so nothing need be subtracted."""
    left_out = exclude.pop(group.id, ())
    if any(group.dimension.overlap(value, out) for value in group.values for out in left_out):
        raise Refusal(f"To leave out part of a value of {group.id}, filter to the values you want.")


def _figures(model: Model, request: MeasureRequest, asked: Slice) -> tuple[Figure, ...]:
    names = [*request.measures, *filter(None, [request.per])]
    measures = [measure_for(model, request, name) for name in names]
    require_dimensions(model, measures, asked, any_one=bool(request.per))
    slices = [_slice(model, request, measure, asked) for measure in measures]
    if request.per:
        return (ratio_figure(model, *slices),)
    if request.share:
        return (share_figure(model, slices[0], request.share, read_filters(model, request.whole)),)
    return tuple({each.measure.id: plain_figure(model, each) for each in slices}.values())


def _slice(model: Model, request: MeasureRequest, measure: Measure, asked: Slice) -> Slice:
    # An entity's share is of the usual population; otherwise naming it is enough.
    lifted = not (request.population or any(map(model.is_entity, request.share)))
    slice = slice_of(model, measure, asked, _population(model, request), lifted_by_names=lifted)
    for id in slice.exclude:
        if not model.pack.dimensions[id].adds:
            raise Refusal(f"Values of {id} cannot be subtracted. Filter to the ones you want.")
    return slice


def _population(model: Model, request: MeasureRequest) -> Population | None:
    if request.population:
        return model.population(request.population)
    return next(iter(model.populations.values()), None)


def _limited(model: Model, query: Query) -> Query:
    limits = tuple(_limit(model, query, bounds) for bounds in query.request.thresholds)
    return replace(query, limits=limits)


def _years_to_try(model: Model, query: Query) -> list[Year]:
    """Newest first. A count of the entities that meet a dated threshold is as of its date."""
    loaded = Coverage(model, query.figures).loaded()[::-1]
    dated = [bounds for bounds in query.request.thresholds if bounds.periods]
    if not (dated and query.counts_entities):
        return loaded
    own = [_limit(model, query, bounds).query for bounds in dated]
    last = max(each.dated[-1] + each.kind.starts - query.kind.starts for each in own)
    return Coverage(model, query.figures).choose([last])[0]


def _limit(model: Model, query: Query, bounds: Threshold) -> Limit:
    """The threshold's own query: the same entities, one row each."""
    request, entity = query.request, model.entity
    assert entity
    starts = model.period_kind(model.measure(bounds.measure).id).starts
    aligned = [year + query.kind.starts - starts for year in query.dated]

    def shared(filters: Filters) -> Filters:
        return {
            id: values
            for id, values in filters.items()
            if model.dimension(id).directory and id not in request.share
        }

    own = MeasureRequest(
        measures=[bounds.measure],
        periods=bounds.periods or [*aligned],
        by=[entity.dimension],
        filters=shared(request.filters) | bounds.filters,
        exclude=shared(request.exclude),
        population=request.population,
        share=bounds.share,
        change=bounds.change,
    )
    resolved = _resolve(model, own)
    if len(resolved.groups) > 1:
        raise Refusal(
            f"A threshold on {bounds.measure} needs one value of {resolved.groups[1].id}."
        )
    return Limit(bounds, resolved)
