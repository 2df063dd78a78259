"""A request's periods, where the rows have dates."""

from datetime import date

from catalog.errors import Refusal
from catalog.plans.reading.calendar import Calendar
from catalog.questions.phrases import Phrase
from catalog.questions.sketch import Sketch
from catalog.semantics.dates import DAY, GRAINS, Stretch

RELATIVE = ("step", "window", "newest")  # counted from another period
SIDES = {"until": "through", "since": "since", "before": "before", "after": "after"}


def fill_dates(sketch: Sketch, periods: list[Phrase], trend: str, changing: bool) -> None:
    request, calendar = sketch.request, Calendar(sketch.lexicon.model, [sketch.measure])
    carried = [each for each in map(Stretch.named, map(str, request.periods)) if each]
    if trend == "each" and not {*GRAINS} & {*request.by}:
        sketch.break_down("year")
    named = _stretches(sketch, periods, carried, calendar)
    days, roles = sorted(set(named.values())), {each.role for each in named}
    if not named:
        _unnamed(sketch, trend, changing)
    elif len(named) == 1 and (changing or "base" in roles):
        latest = (
            carried[-1]
            if carried
            else Stretch.around(calendar.covered.last, days[0].grain or "day")
        )
        if latest == days[0] or not (carried or roles & {"since", "from", "base", "after"}):
            sketch.trial.guess()
            latest = _years_on(days[0], -1)
        request.periods = [each.label for each in sorted([days[0], latest])]
    elif roles == {"before", "after"} and days[1:]:
        request.periods = [f"{days[0].last + DAY} to {days[-1].first - DAY}"]
    elif "until" in roles and len(days) == 2 and not changing:
        flows = sketch.lexicon.model.over_time(sketch.measure) == "flow"
        summed = (
            flows
            and not trend
            and sketch.clause.meaning("count", "total", "amount", "pooled", "rank")
        )
        ends = (days[0].first, days[1].last) if summed else (days[0].label, days[1].label)
        request.periods = [" to ".join(map(str, ends))]
    else:
        sides = {**SIDES, "until": ""} if days[1:] else SIDES
        request.periods = [
            f"{sides.get(e.role, '')} {each.label}".strip() for e, each in named.items()
        ]
        sketch.trial.guess(any(not (e.role or e.joiner or changing) for e in [*named][1:]))


def _unnamed(sketch: Sketch, trend: str, changing: bool) -> None:
    """With no periods to compare, a change is shown as the whole trend."""
    request = sketch.request
    if (trend == "all" or changing) and not (request.periods[1:] or " to " in str(request.periods)):
        compared = (
            request.rank or request.tally or request.thresholds or sketch.clause.meaning("scale")
        )
        sketch.trial.guess(bool(changing and compared))
        request.periods, request.change = ["all"], request.change if compared else None


def _stretches(
    sketch: Sketch, periods: list[Phrase], carried: list[Stretch], calendar: Calendar
) -> dict[Phrase, Stretch]:
    written = [each for each in periods if each.name not in RELATIVE]
    named = {each: _written(each, written, carried, calendar, sketch) for each in written}
    newest, anchors = calendar.covered.last, [*named.values()] or carried
    for period in (each for each in periods if each.name in RELATIVE):
        steps = int(period.values[0])
        if period.name == "step":
            named[period] = _years_on(max(anchors, default=Stretch.around(newest, "year")), steps)
        else:
            unit = next((grain for grain in GRAINS if grain in period.key), calendar.finest)
            named[period] = _years_on(
                Stretch.around(newest, unit if not steps else calendar.finest), -steps
            )
            period.role = "after" if steps else period.role
    return named


def _years_on(days: Stretch, years: int) -> Stretch:
    return days.moved(days.first, date(days.first.year + years, days.first.month, 1))


def _written(
    period: Phrase,
    periods: list[Phrase],
    carried: list[Stretch],
    calendar: Calendar,
    sketch: Sketch,
) -> Stretch:
    text, covered = str(period.values[0]), calendar.covered
    if period.name == "yearless":
        beside = [Stretch.named(str(each.values[0])) for each in periods if each.name != "yearless"]
        years = [each.first.year for each in (*beside, *carried) if each][:1]
        years = years or list(range(covered.last.year, covered.first.year - 1, -1))
        options = {str(year): year for year in years}
        text += f" {sketch.trial.ask(f'{text} of which year?', options) if years[1:] else years[0]}"
    if period.name not in ("year", "days", "yearless") or not (found := Stretch.named(text)):
        raise Refusal(f"This data has dates, so give “{period.text}” as days, months or years.")
    return found
