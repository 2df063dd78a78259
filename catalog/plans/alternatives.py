"""Follow-ups that change one assumption of a request. Each is one that the data can answer."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from catalog.errors import Refusal
from catalog.plans.choices import named_in
from catalog.plans.plan import Plan, compile_request
from catalog.plans.reading.slicing import population_of
from catalog.plans.reading.years import Coverage
from catalog.plans.timeline import Timeline
from catalog.prose import lowered

MAX_OFFERS = 3


def alternatives(plan: Plan) -> list[str]:
    return [] if plan.request.then else list(islice(_offers(plan), MAX_OFFERS))


def _offers(plan: Plan) -> Iterator[str]:
    request, frame, time = plan.request, plan.frame, plan.timeline
    model, slice, several = frame.model, frame.phrases.slice, bool(time and time.several)
    if (
        several
        and slice.measure.unit == "dollars"
        and not (frame.pipeline.read.dollars or request.share)
    ):
        yield "in constant dollars"
    for population in model.populations.values() if slice.conditions else ():
        narrower = set(population.conditions) & set(slice.filters)
        if population.offer and population is not population_of(model, request) and not narrower:
            yield population.offer
    fixed = named_in(model, slice.filters) or frame.figure.name.noun or request.rank
    if several and model.entity and not (fixed or frame.pipeline.read.same):
        yield f"same {model.entity.dimension}s only"
    if time and time.kind and not (several or request.thresholds):
        yield from _earlier_period(plan, time)
    for measure in slice.measure.offers if len(frame.figures) == 1 else ():
        with suppress(Refusal):
            yield _other_measure(plan, measure)


def _earlier_period(plan: Plan, time: Timeline) -> Iterator[str]:
    frame = plan.frame
    slices = [
        each for read in (frame.pipeline.read, *frame.others) for each in read.slices.values()
    ]
    coverage = Coverage(frame.model, slices)
    latest = time.years[0] - coverage.kind.length
    earlier = (year for year in reversed(frame.model.years) if year <= latest)
    if year := next(filter(coverage.covers, earlier), None):
        yield coverage.of([year]).span


def _other_measure(plan: Plan, measure: str) -> str:
    """For the same years, which the other measure may name differently."""
    model, time = plan.frame.model, plan.timeline
    periods = plan.request.periods
    if time and time.kind:
        periods = [
            year + time.kind.starts - model.period_kind(measure).starts for year in time.years
        ]
    changes = {"measures": [measure], "periods": periods}
    own = compile_request(model, plan.request.model_copy(update=changes)).timeline
    return f"{lowered(model.measure(measure).title)}{f' {own.span}' if own else ''} instead"
