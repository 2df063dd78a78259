"""The requests that thresholds make in their turn: the same entities, one row each."""

from dataclasses import replace

from catalog.errors import Refusal
from catalog.measures.model import Model
from catalog.measures.query import Limit, Query
from catalog.prose import lowered
from catalog.types import Filters, MeasureRequest, Threshold

FIGURE = {"share", "whole", "per", "percent_of", "minus", "gap", "change"}


def own_request(model: Model, query: Query, threshold: Threshold) -> MeasureRequest:
    """For each one's own figure. A share's thresholds bound its whole, unless they are its part."""
    wider = [] if query.shares_thresholds else query.request.share
    return _request(model, query, threshold, wider)


def pool_request(model: Model, query: Query, own: Query, threshold: Threshold) -> MeasureRequest:
    """For those that a threshold can judge, which are the whole of a share of entities.

    One that gave no degrees in nursing has no row for them, and yet is known to fall short.
    """
    request = _request(model, query, threshold, query.request.share)
    bounds = threshold.bounds
    zero_fails = bounds.get("at_least", 0) > 0 or bounds.get("more_than", -1) >= 0
    if not (zero_fails and own.figure.additive) or threshold.gap or threshold.change:
        return request
    in_rows = model.kept_in_rows(own.figure.slice.measure)
    filters = {id: v for id, v in request.filters.items() if model.dimension(id).id not in in_rows}
    return request.model_copy(update={"filters": filters})


def refuse_unsound(limits: tuple[Limit, ...]) -> None:
    for limit in limits:
        own, threshold = limit.query, limit.threshold
        if len(own.rows) > 1:
            measure, by = own.figure.slice.measure.title, own.rows[1].dimension.title
            raise Refusal(f"A threshold on {lowered(measure)} needs one {lowered(by)}. Name it.")
        if threshold.rank and limit.holds_throughout:
            raise Refusal("A ranking that chooses who is counted takes one period, or a change.")
        if threshold.rank and not limit.yearly and any(other.yearly for other in limits):
            raise Refusal("The ranking has a period of its own, so each threshold needs one too.")


def in_tested_directory(query: Query) -> Query:
    """Aid for 2021-22 goes with the directory of 2022, so colleges are counted by it there."""
    if not (query.limits and all(each.measure.counts_entities for each in query.slices)):
        return query
    own = query.limits[0].query
    step = query.kind.starts - own.kind.starts
    years = tuple(year + step for year in query.dated)
    if not (step and years and set(years) <= set(own.dated)):
        return query
    return replace(query, kind=own.kind, years=years, gaps=tuple(gap + step for gap in query.gaps))


def _request(model: Model, query: Query, threshold: Threshold, wider: list[str]) -> MeasureRequest:
    def of_entities(filters: Filters) -> Filters:
        return {
            id: values
            for id, values in filters.items()
            if model.dimension(id).directory and id not in wider
        }

    assert model.entity
    starts = model.period_kind(model.measure(threshold.measure).id).starts
    return MeasureRequest(
        measures=[threshold.measure],
        periods=threshold.periods or [year + query.kind.starts - starts for year in query.dated],
        by=[model.entity.dimension],
        filters=of_entities(query.request.filters) | threshold.filters,
        exclude=of_entities(query.request.exclude),
        population=query.request.population,
        **threshold.model_dump(include=FIGURE),
    )
