"""From a request to a query: names are looked up, defaults applied, and the impossible refused."""

from contextlib import suppress
from dataclasses import replace

from catalog.errors import Refusal
from catalog.measures.choices import (
    comparable,
    group_of,
    is_each_alone,
    measure_for,
    named_in,
    require_dimensions,
)
from catalog.measures.coverage import Coverage
from catalog.measures.dimensions import Picks
from catalog.measures.figures import (
    difference_figure,
    narrowed,
    percent_figure,
    plain_figure,
    ratio_figure,
    share_figure,
    slice_of,
)
from catalog.measures.model import Model
from catalog.measures.normalize import normalize
from catalog.measures.pack import Measure, Population
from catalog.measures.periods import Year
from catalog.measures.query import Figure, Group, Limit, Query, Slice
from catalog.measures.thresholds import (
    in_tested_directory,
    own_request,
    pool_request,
    refuse_unsound,
)
from catalog.measures.values import label_of, read_filters
from catalog.prose import lowered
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
    _require_findable(model, request, groups)
    return Query(
        request,
        figures,
        groups,
        kind=model.period_kind(asked.measure.id),
        years=tuple(years),
        gaps=tuple(gaps),
        population=_population(model, request),
        named=named_in(model, read_filters(model, given.filters)),
        shares_thresholds=model.shares_thresholds(request),
    )


def _require_findable(model: Model, request: MeasureRequest, groups: tuple[Group, ...]) -> None:
    if not (request.rank and (find := request.rank.find) is not None):
        return
    group = next(each for each in groups if each.id != request.gap)
    kind = lowered(group.dimension.title)
    if request.filters.get(group.id) == [find]:
        raise Refusal(f"A ranking of one {kind} has no other places. Rank it among the rest.")
    if group.values and find not in group.values:
        label = label_of(model, group.dimension, str(find))
        raise Refusal(f"{label} is not one of the rows of that ranking by {kind}.")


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
            kind = lowered(dimension.title)
            raise Refusal(f"Those overlap, so they cannot be added. Break them down by {kind}.")
    return Slice(measure_for(model, request), filters, exclude, tuple(groups))


def _drop_settled(group: Group, exclude: Picks) -> None:
    """The group no longer lists what is excluded, so nothing need be subtracted."""
    left_out = exclude.pop(group.id, ())
    if any(group.dimension.overlap(value, out) for value in group.values for out in left_out):
        kind = lowered(group.dimension.title)
        raise Refusal(f"That leaves out only a part of one {kind}. Name those that you want.")


def _figures(model: Model, request: MeasureRequest, asked: Slice) -> tuple[Figure, ...]:
    divisor = request.per or request.percent_of
    names = [*request.measures, *filter(None, [divisor, request.minus])]
    measures = [measure_for(model, request, name) for name in names]
    require_dimensions(model, measures, asked, any_one=bool(divisor))
    slices = [_slice(model, request, measure, asked) for measure in measures]
    if request.per:
        return (ratio_figure(model, *slices),)
    if request.percent_of:
        return (percent_figure(model, *slices),)
    if request.minus:
        figure = difference_figure(model, *slices)
        _require_own_averages(model, request, measures)
        return (figure,)
    if request.share:
        shared = [each.id for each in model.shared(request)]
        return (share_figure(model, slices[0], shared, read_filters(model, request.whole)),)
    return tuple({each.measure.id: plain_figure(model, each) for each in slices}.values())


def _require_own_averages(model: Model, request: MeasureRequest, measures: list[Measure]) -> None:
    """Two averages are weighted differently, so their difference is nobody's."""
    averaged = [measure.title for measure in measures if not measure.additive]
    if averaged and not (request.across or is_each_alone(model, request)):
        raise Refusal(
            f"{averaged[0]} is a rate or an average, so the difference can be given only for "
            "each institution, or as their median or mean."
        )


def _slice(model: Model, request: MeasureRequest, measure: Measure, asked: Slice) -> Slice:
    # An entity's share is of the usual population; otherwise naming it is enough.
    lifted = not (request.population or any(map(model.is_entity, request.share)))
    slice = slice_of(model, measure, asked, _population(model, request), lifted_by_names=lifted)
    for id in slice.exclude:
        if not model.pack.dimensions[id].adds:
            kind = lowered(model.pack.dimensions[id].title)
            raise Refusal(f"Figures by {kind} cannot be subtracted. Name those that you want.")
    return slice


def _population(model: Model, request: MeasureRequest) -> Population | None:
    if request.population:
        return model.population(request.population)
    return next(iter(model.populations.values()), None)


def _limited(model: Model, query: Query) -> Query:
    limits = tuple(_limit(model, query, each) for each in query.request.thresholds)
    refuse_unsound(limits)
    return in_tested_directory(replace(query, limits=limits))


def _years_to_try(model: Model, query: Query) -> list[Year]:
    """Newest first. A count of the entities that meet a dated threshold is as of its date."""
    coverage = Coverage(model, query.figures)
    dated = [each for each in query.request.thresholds if each.periods]
    if not (dated and (query.counts_entities or query.figure.slice.measure.counts_entities)):
        return coverage.loaded()[::-1]
    own = [_limit(model, query, each).query for each in dated]
    last = max(each.dated[-1] + each.kind.starts - query.kind.starts for each in own)
    return coverage.choose([last])[0]


def _limit(model: Model, query: Query, threshold: Threshold) -> Limit:
    own = _resolve(model, own_request(model, query, threshold))
    if not (query.shares_thresholds and query.figure.slice.measure.counts_entities):
        return Limit(threshold, own)
    return Limit(threshold, own, _resolve(model, pool_request(model, query, own, threshold)))
