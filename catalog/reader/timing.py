"""Gives a request, and each of its thresholds, the periods that the question means."""

from contextlib import suppress

from catalog.errors import Refusal
from catalog.plans import compile_request, measure_for
from catalog.reader.lexicon import Lexicon
from catalog.reader.outcomes import Ambiguous, Unplaced
from catalog.reader.said import Said
from catalog.reader.subject import Subject
from catalog.reader.years import RELATIVE, Years, file_year, read_years
from catalog.semantics.periods import PeriodKind
from catalog.types import MeasureRequest, Mention

SPANS = ("from a year earlier", "over the last three years", "over the last five years")


def add_periods(request: MeasureRequest, said: Said, lexicon: Lexicon) -> list[str]:
    """Gives the conventions that it followed."""
    require_one_class(request, said, lexicon)
    changing = bool(request.change or any(each.change for each in request.thresholds))
    periods, trend = periods_shown(said, changing), said.options("trend")
    if [each.role for each in periods] == ["until"]:  # from when?
        raise Unplaced(periods)
    timed = timekeeper(request, lexicon)
    kind = kind_of(timed, lexicon)
    found = read_years(periods, kind, lambda: newest(timed, lexicon), changing)
    if trend and not periods and not request.thresholds:
        request.periods = ["all"]
        return []
    if changing and len(found.years) < 2:
        raise Ambiguous("A change over which period?", SPANS)
    if trend and len(found.years) < 2:
        raise Unplaced(said.options("trend"))
    require_one_span(request, said, periods, found)
    yearly = any(each.words.lower().startswith("per") for each in said.options("trend"))
    if len(found.years) > 1 and (yearly or not (changing or trend)):
        require_each_period(request, said, found)
    found.continuous = not changing and (found.continuous or bool(trend))
    if timed is not request and not said.each("period"):
        found.years = [newest(timed, lexicon)]
    check_divisor(request, said, found, kind, lexicon)
    spread(request, said, found, kind, lexicon)
    return found.notes


def require_one_class(request: MeasureRequest, said: Said, lexicon: Lexicon) -> None:
    """Two measures may report on the same class in different years."""
    kinds = {lexicon.model.measures[id].period for id in request.measures}
    if len(kinds) > 1 and (classes := [e for e in said.each("period") if "cohort" in e.senses]):
        raise Unplaced(classes)


def periods_shown(said: Said, changing: bool) -> list[Mention]:
    """A threshold's own period is the figure's too only as one end of a change."""
    periods = said.each("period")
    free = [each for each in periods if each.joiner != "owned"]
    return periods if changing and len(free) < 2 else free


def require_one_span(
    request: MeasureRequest, said: Said, periods: list[Mention], found: Years
) -> None:
    """Several periods are a list or a range, and a request has one change in it at most."""
    if len(found.years) < 2:
        return
    changes = bool(request.change) + sum(bool(each.change) for each in request.thresholds)
    loose = [each for each in periods[1:] if not (each.role or each.joiner)]
    if changes > 1 or (loose and not changes):
        raise Unplaced(periods)
    first, base = periods[0], periods[-1]
    backward = base.values > first.values and first.name not in RELATIVE
    compared = any(each.role == "compared" for each in said.options("change"))
    if request.change == "percent" and compared and base.role == "base" and backward:
        raise Unplaced([base])  # it would be a percent of the later figure


def require_each_period(request: MeasureRequest, said: Said, found: Years) -> None:
    """Periods are shown one by one, which is not their sum or their average."""
    several = any(len(ids) > 1 for ids in request.filters.values())
    if request.across == "mean" or (said.option("pooled") == "true" and not several):
        raise Refusal("I can give each period's figure, but not a sum or an average over periods.")
    if any(each.name == "total" for each in said):
        found.notes.append("Each period has its own total; the periods are not added up.")


def timekeeper(request: MeasureRequest, lexicon: Lexicon) -> MeasureRequest:
    """In "how many colleges had a billion-dollar endowment", the year is the endowment's."""
    measure = lexicon.model.measures[request.measures[0]]
    if not (request.thresholds and measure.period and measure.aggregate == "count"):
        return request
    first = request.thresholds[0]
    kinds = {name: ids for name, ids in request.filters.items() if name not in request.share}
    return MeasureRequest(measures=[first.measure or measure.id], filters=kinds | first.filters)


def spread(
    request: MeasureRequest, said: Said, found: Years, kind: PeriodKind, lexicon: Lexicon
) -> None:
    """A threshold "in both years" or on a change takes every period, and the figure the last."""
    shown = found
    for threshold, bound in zip(request.thresholds, said.each("bound"), strict=True):
        own = lexicon.model.period_kind(threshold.measure or request.measures[0])
        if not threshold.change and (dated := Said(bound.about).each("period")):
            threshold.periods = [file_year(dated[0], own)]
        elif threshold.change or bound.joiner == "both":
            threshold.periods = found.moved(kind, own)
            shown = found if request.change else Years(found.years[-1:])
            request.same_institutions &= shown is found  # the threshold needs a figure in each
        elif len(found.years) > 1 and (threshold.rank or not (request.change or found.continuous)):
            raise Unplaced([bound])  # in which of the periods?
    request.periods = shown.moved(kind, kind_of(request, lexicon))


def check_divisor(
    request: MeasureRequest, said: Said, found: Years, kind: PeriodKind, lexicon: Lexicon
) -> None:
    for per in said.each("per"):
        other = lexicon.model.period_kind(getattr(request, per.role or "per"))
        for period in Said(per.about).each("period"):
            if [file_year(period, other)] != found.moved(kind, other):
                raise Refusal("One measure can be divided by another only within a school year.")


def year_asked(subject: Subject, said: Said, lexicon: Lexicon) -> list[int]:
    """When a named entity must have existed: in the latest year written, or else the newest."""
    kind = lexicon.model.period_kind(subject.measure.id)
    years = [file_year(each, kind) for each in said.each("period") if each.name not in RELATIVE]
    with suppress(Refusal):
        years = years or [newest(MeasureRequest(measures=[subject.measure.id]), lexicon)]
    return sorted(years)[-1:]


def kind_of(request: MeasureRequest, lexicon: Lexicon) -> PeriodKind:
    return lexicon.model.period_kind(measure_for(lexicon.model, request).id)


def newest(request: MeasureRequest, lexicon: Lexicon) -> int:
    timeless: dict[str, object] = dict.fromkeys(("change", "tally", "same_institutions"))
    timeless |= {"thresholds": [], "then": []}
    if not (years := compile_request(lexicon.model, request.model_copy(update=timeless)).years):
        raise Refusal("This data has no periods.")
    return years[-1]
