"""The periods that a read covers, whichever kind of time its measures have."""

from dataclasses import replace
from typing import TYPE_CHECKING

from catalog.errors import Refusal
from catalog.plans.choices import is_grain
from catalog.plans.frame import Context
from catalog.plans.reading.calendar import Calendar
from catalog.plans.reading.years import Coverage, is_all, span_of
from catalog.plans.timeline import Periods, Timeline
from catalog.prose import lowered
from catalog.semantics.dates import GRAINS, Stretch
from catalog.semantics.model import Model
from catalog.semantics.periods import Period
from catalog.semantics.slices import Slice
from catalog.types import MeasureRequest

if TYPE_CHECKING:
    from catalog.plans.steps.read import Read

Slices = dict[str, Slice]


def timeline_of(context: Context, read: "Read") -> tuple[Slices, Timeline | None]:
    """With its slices, since a count of entities may take another measure's kind of period."""
    model, request, slices = context.model, read.request, read.slices
    measures = [slice.measure for slice in slices.values()]
    grains = [grain for grain in GRAINS if grain in request.by and is_grain(model, grain)]
    if any(map(model.dated, measures)):
        calendar = Calendar(model, measures)
        if read.like:
            return slices, calendar.like(read.like)
        periods = [] if _ranks_over_all(request) and not grains else request.periods
        return slices, calendar.choose(periods, next(iter(grains), None), ends=read.ends)
    if not (measures[0].period and model.years):
        if (request.periods or grains) and not read.like:
            raise Refusal("This data has no periods, so none can be chosen. Ask without one.")
        Coverage(model, [*slices.values()]).require(None)
        return slices, None
    if grains and grains != ["year"]:
        raise Refusal(f"Figures on {lowered(measures[0].title)} are yearly, not by {grains[0]}.")
    coverage = Coverage(model, [*slices.values()])
    if read.like:
        return slices, _lined_up(coverage, read.like)
    time = coverage.choose(request.periods or _as_of_conditions(model, read), context.skipped)
    time = time.only([time.first, time.last]) if read.ends else time
    return _as_tested(model, read, replace(time, assumed=not request.periods))


def _ranks_over_all(request: MeasureRequest) -> bool:
    """The deadliest storm of all years is not that of the last year in a series."""
    compares = request.change or request.then or (request.rank and request.rank.within)
    return bool(request.rank and request.by and not compares and is_all(request.periods))


def periods_among(time: Timeline, periods: Periods) -> list[Period]:
    """Those of a timeline's periods that a caller names."""
    found: list[Period] = []
    for period in periods:
        if time.kind:
            named = [each for each in time.periods if each.key in span_of(time.kind, period)]
        else:
            days = Stretch.named(str(period))
            named = [each for each in time.periods if days and days.shared(each.days) == each.days]
        if not named:
            raise Refusal(f"{str(period)[:60]!r} is not one of the periods: {time.listed}.")
        found += named
    return [each for each in time.periods if each in found]


def _lined_up(coverage: Coverage, other: Timeline) -> Timeline:
    if other.grain != "year" or (
        not other.kind and any(p.days.grain != "year" for p in other.periods)
    ):
        raise Refusal(f"A yearly figure cannot be lined up with {other.listed}. Give its period.")
    lag = (other.kind.starts if other.kind else 0) - coverage.kind.starts
    years = [year + lag for year in other.years]
    for year in years:
        coverage.require(year)
    return coverage.of(years)


def _as_of_conditions(model: Model, read: "Read") -> Periods:
    """A count of the entities that meet a dated condition is as of its date."""
    if not (read.slice.measure.counts_entities or read.request.across == "count"):
        return []
    years = [
        span_of(kind, period)[-1] + kind.starts
        for each in read.conditions
        if each.threshold.measure and (kind := model.period_kind(each.measure))
        for period in each.threshold.periods
    ]
    return [max(years) - model.period_kind(read.slice.measure).starts] if years else []


def _as_tested(model: Model, read: "Read", time: Timeline) -> tuple[Slices, Timeline]:
    """Entities that are counted by a figure are classed in the directory of that figure's file."""
    counted = all(slice.measure.counts_entities for slice in read.slices.values())
    if not (counted and read.conditions and time.kind):
        return read.slices, time
    tested = read.conditions[0]
    kind = model.period_kind(tested.measure)
    lag = time.kind.starts - kind.starts
    years = [year + lag for year in time.years]
    own = {year for period in tested.threshold.periods for year in span_of(kind, period)}
    if not lag or not set(years) <= (own or set(years)):
        return read.slices, time
    period = {"period": tested.measure.period}
    slices = {
        column: replace(slice, measure=slice.measure.model_copy(update=period))
        for column, slice in read.slices.items()
    }
    coverage = Coverage(model, [*slices.values()])
    for year in years:
        coverage.require(year)
    gaps = [int(str(gap.key)) + lag for gap in time.gaps]
    return slices, coverage.of(years, gaps, assumed=time.assumed)
