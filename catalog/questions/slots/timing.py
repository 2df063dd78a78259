"""A request's periods, where each year has its own table. For dated rows, see dates.py."""

from collections.abc import Sequence
from contextlib import suppress

from catalog.errors import Refusal
from catalog.plans import measure_for
from catalog.prose import listed
from catalog.questions.phrases import Phrase, use
from catalog.questions.sketch import Sketch
from catalog.questions.slots.dates import RELATIVE, fill_dates
from catalog.questions.years import moved, years_of
from catalog.semantics.periods import PeriodKind
from catalog.types import MeasureRequest, Rank

SPANS = {"over time": 0, "from a year earlier": 1, "over five years": 5}


def fill_periods(sketch: Sketch) -> None:
    clause, request, lexicon = sketch.clause, sketch.request, sketch.lexicon
    periods, trend = [e for e in clause.each("period") if e.role != "stray"], clause.take("trend")
    use(periods)
    both = [
        t
        for _, t in sketch.conditions
        if any(
            e.after in periods or e.says("both years", "in both years") for e in clause.each("both")
        )
    ]
    spread = both or [each for each in request.thresholds if each.change and not each.periods]
    periods = periods if both else _after_conditions(sketch, periods, kept=bool(spread))
    changing = bool(request.change or any(each.change for each in spread))
    sketch.trial.guess(
        changing
        and (
            trend == "each"
            or bool(
                clause.each("both")
                and periods[1:]
                and not sketch.lists
                and not request.same_institutions
            )
        )
    )
    use(each for each in clause.each("both") if periods[1:])
    if lexicon.model.dated(sketch.measure):
        fill_dates(sketch, periods, trend, changing)
    elif lexicon.model.years or periods:
        _Years(sketch, periods, trend, changing).fill()
        _name_series(sketch, periods)
    if len(request.periods) < 2 and not (request.rank or request.by) and clause.take("record"):
        find = (request.periods or years_of(request, lexicon))[-1]
        request.rank, request.periods = Rank(find=find), ["all"]
    for threshold in spread:  # it takes every period, and the figure only the last
        threshold.periods = moved(request, threshold.measure or "", lexicon)
    if spread and not request.change:
        request.periods, request.same_institutions = request.periods[-1:], False
    elif (
        request.thresholds
        and request.periods[1:]
        and not all(t.periods for t in request.thresholds)
    ):
        # In which of the periods must the condition hold?
        sketch.trial.guess(not request.change or any(t.rank for t in request.thresholds))


def _name_series(sketch: Sketch, periods: list[Phrase]) -> None:
    """A period such as "2020-2024" says which series is meant. A lone year is of another."""
    pooled, series = [e for e in periods if "series" in e.senses], sketch.lexicon.model.pack.series
    if not (pooled and series):
        return
    sketch.request.filters[series.dimension] = [str(pooled[0].senses["series"][0])]
    if years := [str(e.values[0]) for e in periods if e.name == "year" and e not in pooled]:
        sketch.request.periods = [*years, *(each.text for each in pooled)]


def _after_conditions(sketch: Sketch, periods: list[Phrase], *, kept: bool) -> list[Phrase]:
    """A period right after a condition is its own, if the question has another. Gives the rest."""
    for place, threshold in sketch.conditions:
        period = place.next("in", "for", "of", "entities")
        alone = period in periods and not (period.role or period.joiner or period.paused)
        others = [each for each in periods if each is not period]
        linked = any(
            e.previous("and", "or", "to", "until", "in", "than", "versus") is period for e in others
        )
        kind = sketch.lexicon.model.period_kind(threshold.measure or "")
        if (
            alone
            and others
            and not (linked or threshold.change)
            and (year := _file_year(period, kind))
        ):
            threshold.periods = [year]
            periods = periods if kept and not others[1:] else others
    return periods


def year_asked(sketch: Sketch) -> list[int]:
    """When a named entity must have existed: in the latest year written, or else the newest."""
    kind = sketch.lexicon.model.period_kind(sketch.measure)
    years = [year for each in sketch.clause.each("period") if (year := _file_year(each, kind))]
    with suppress(Refusal):
        years = years or years_of(MeasureRequest(measures=[sketch.measure.id]), sketch.lexicon)
    return sorted(years)[-1:]


def _file_year(period: Phrase, kind: PeriodKind) -> int | None:
    forms = ((form, values[0]) for form, values in period.senses.items())
    return next(filter(None, (kind.file_year(f, y) for f, y in forms if isinstance(y, int))), None)


class _Years:
    def __init__(self, sketch: Sketch, periods: list[Phrase], trend: str, changing: bool) -> None:
        self.sketch, self.periods, self.trend, self.changing = sketch, periods, trend, changing
        self.request, self.trial, model = sketch.request, sketch.trial, sketch.lexicon.model
        self.timed = self._timekeeper()
        self.kind = model.period_kind(measure_for(model, self.timed))
        self.shift = self.kind.starts - model.period_kind(measure_for(model, self.request)).starts
        carried = years_of(self.request, sketch.lexicon) if self.request.periods else []
        self.carried = [year - self.shift for year in carried]

    def fill(self) -> None:
        request, carried = self.request, self.carried
        series = len(carried) > len(request.periods)
        if (
            not self.periods
            and not (self.changing or self.trend)
            and (carried or self.timed is request)
        ):
            return
        years = self._named() if self.periods else carried
        roles = {each.role for each in self.periods}
        if len(years) == 1 and self.periods:
            years = self._other_end(years[0], roles)
        if len(set(years)) < 2 and (self.changing or self.trend):
            if not (back := self._years_back()):
                request.periods, request.change = ["all"], None
                return
            end = max(years or carried or [self._newest()])
            years = [end - back, end]
        spans = self.trend or roles & {"since", "until"} or (series and len(self.periods) < 2)
        spans = spans or any(each.name == "window" for each in self.periods)
        years = sorted({year + self.shift for year in years or [self._newest()]})
        if years[1:] and not (self.changing or self.trend):
            self._sum_up()
        if self.changing:
            self.trial.guess(len(self.periods) > 2)
            request.periods = [years[0], years[-1]]
        else:
            request.periods = [f"{years[0]} to {years[-1]}"] if spans and years[1:] else [*years]

    def _timekeeper(self) -> MeasureRequest:
        """In "how many clinics had a deficit", the year is the deficit's."""
        request, measure = self.request, self.sketch.measure
        if not (request.thresholds and measure.period and measure.aggregate == "count"):
            return request
        first = request.thresholds[0]
        kinds = {id: values for id, values in request.filters.items() if id not in request.share}
        return MeasureRequest(measures=[first.measure or measure.id], filters=kinds | first.filters)

    def _newest(self) -> int:
        if not (
            years := years_of(self.timed.model_copy(update={"periods": []}), self.sketch.lexicon)
        ):
            raise Refusal("This data has no periods.")
        return years[-1]

    def _named(self) -> list[int]:
        self._read_cohorts()
        for period in self.periods:  # two periods need a word that joins them
            if period.role in ("before", "after"):  # as near as a yearly figure comes
                period.role = "since" if period.role == "after" or self.changing else ""
                self.trial.guess()
            beside_now = period.role == "base" or any(e.name == "newest" for e in self.periods)
            if "ago" in period.senses and beside_now:
                period.senses = {"step": period.senses["ago"]}
            joined = period is self.periods[0] or period.role or period.joiner or self.changing
            self.trial.guess(not joined and period.values != self.periods[0].values)
        written = [each for each in self.periods if each.name not in RELATIVE]
        years = [_file_year(each, self.kind) or self._nearest(each) for each in written]
        self._say_how(written, years)
        anchors = years or self.carried
        for period in (each for each in self.periods if each.name in RELATIVE):
            end = max(anchors) if anchors and period.name != "newest" else self._newest()
            steps = int(period.values[0])
            years = [*years, end - steps, end] if period.name == "window" else [*years, end + steps]
            if steps and not anchors:
                counted = f"is counted from {self.kind.in_words(end)}, the newest loaded"
                self.trial.notes.append(f"“{period.text}” {counted}.")
        return years

    def _read_cohorts(self) -> None:
        """A cohort goes by when it began or by when it was followed up; both name one figure."""
        periods, lag = self.periods, self.kind.reads.get("cohort")
        if not lag:
            return
        entered = any("cohort" in each.senses for each in periods)
        for period in (each for each in periods if each.name not in RELATIVE):
            alone = not (periods[1:] or self.changing)
            bare = alone and self.carried and period.name == "year" and lag > 1
            if (
                (entered and self.changing)
                or (alone and period.role == "from")
                or (bare and self.trial.either(True, False))
            ):
                period.senses = {"cohort": period.values} | period.senses
        if len(periods) != 2 or self.changing or all("cohort" in each.senses for each in periods):
            return
        first, second = sorted(periods, key=lambda each: each.name in RELATIVE)
        steps = int(second.values[0]) - (0 if second.name == "step" else int(first.values[0]))
        if second.name == "step" and steps == -lag and not second.role:  # "the previous year's"
            self.periods = [first]
        elif (
            steps == lag
            and (entered or (lag == 1 and (first.role == "from" or second.role)))
            and not second.joiner
        ):
            first.senses, first.role = {"cohort": first.values}, ""
            self.periods = [first]

    def _other_end(self, year: int, roles: set[str]) -> list[int]:
        """One period may be an end of a span, whose other end is the thread's or the newest."""
        carried, request = self.carried, self.request
        end = carried[-1] if carried and carried[-1] != year else None
        if roles & {"since", "base"} or (
            "from" in roles and (self.changing or self.trend or carried[1:])
        ):
            return [year, end or self._newest()]
        if "until" in roles and self.periods[0].role == "until":
            self.periods[0].used = bool(carried)
            return [*carried[:1], year]
        if self.changing and len(carried) == 1:
            return [year, *carried]
        if self.changing and carried and not self.sketch.clause.meaning("change"):
            if self.trial.either(True, False):  # "2022 instead", after a change
                return [carried[0], year]
            self.changing, request.change = False, None
        return [year]

    def _years_back(self) -> int:
        """How far back a change with no start goes, or 0 to show the whole trend."""
        request, clause = self.request, self.sketch.clause
        if self.periods or not self.changing:
            self.trial.guess(bool(self.periods))
            return int(self.changing)
        plain = not (
            request.rank
            or request.tally
            or request.then
            or request.thresholds
            or clause.meaning("scale")
        )
        spans = {label: years for label, years in SPANS.items() if years or plain}
        either_way = any("or" in each.key for each in clause.meaning("change"))
        if plain and (either_way or self.sketch.earlier):
            return self.trial.prefer(*spans.values())
        return self.trial.ask("A change over which period?", spans)

    def _sum_up(self) -> None:
        """Several periods are shown apart, unless their average or total may be meant."""
        sketch, request = self.sketch, self.request
        pooled = any(each.values == ["true"] for each in sketch.clause.meaning("pooled"))
        flows = sketch.lexicon.model.over_time(sketch.measure) == "flow"
        if request.across == "mean" or (flows and (pooled or sketch.clause.meaning("total"))):
            how = "mean" if request.across else "total"
            if self.trial.either(True, False):
                request.across, request.then = None, [{"summarize": how, "over": ["time"]}]
        elif (pooled and not sketch.lists) or (request.rank and len(sketch.named) != 1):
            self.trial.guess()

    def _say_how(self, periods: Sequence[Phrase], years: Sequence[int]) -> None:
        """Of those periods that could have been read another way."""
        kind, read = self.kind, {}
        for period, year in zip(periods, years, strict=True):
            form = next(
                (form for form in period.senses if form == "year" or form in kind.reads), ""
            )
            doubtful = form in ("year", "fiscal" if "-" in kind.in_words(year) else "span")
            if (
                doubtful
                and "series" not in period.senses
                and period.text not in ("", kind.in_words(year), kind.in_short(year))
            ):
                read[f"“{period.text}”"] = kind.in_words(year)
        if read:
            verb = "are" if len(read) > 1 else "is"
            self.trial.notes.append(f"{listed([*read])} {verb} read as {listed([*read.values()])}.")

    def _nearest(self, period: Phrase) -> int:
        """A measure that is not reported for such a period has one on either side of it."""
        if not isinstance(period.values[0], int):
            raise Refusal(
                f"{self.sketch.measure.title} is reported by the year, not for {period.text}."
            )
        same = period.values[0] - ("fiscal" in period.senses) - self.kind.starts
        years = (same, same - 1 if self.kind.starts else same + 1)
        ask = f"This is not reported for “{period.text}”. Which period do you mean?"
        return self.trial.ask(ask, {self.kind.in_short(year): year for year in years})
