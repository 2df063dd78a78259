"""Compare: the change from one period to another, or the gap between two groups."""

from dataclasses import replace
from functools import partial
from typing import Any, Literal

from pydantic import Field

from catalog.errors import Refusal
from catalog.plans import margins
from catalog.plans.frame import Figure, Frame, Key
from catalog.plans.pipeline import Step
from catalog.plans.timeline import Timeline
from catalog.plans.words.bounds import Bounds
from catalog.plans.words.names import Name, Place, indefinite
from catalog.plans.words.sentences import Row, Sentences, Wording, direction
from catalog.plans.words.significance import CANNOT_TELL, are_level
from catalog.prose import listed, lowered, raised
from catalog.semantics.sql import over
from catalog.types import TIME, Operation

How = Literal["difference", "percent", "ratio"]

FORMULAS = {
    "difference": margins.difference,
    "percent": margins.percent_above,
    "ratio": margins.times,
}
CHANGES: dict[How, Operation] = {
    "difference": "change",
    "percent": "percent_change",
    "ratio": "change_ratio",
}
GAPS: dict[How, Operation] = {"difference": "gap", "percent": "percent_gap", "ratio": "ratio"}
WORDS = {
    "change": "change",
    "percent_change": "percent change",
    "change_ratio": "ratio of the later figure to the earlier",
    "gap": "gap between {} and {}",
    "percent_gap": "percent gap between {} and {}",
    "ratio": "ratio of {} to {}",
}
METHODS = {
    "ratio": "The ratio is the first group's figure divided by the second's.",
    "percent": "The gap is the first group's figure less the second's, as a percent of the second.",
}
IN_A_YEAR = {"month": 12, "quarter": 4, "year": 1}


class Compare(Step, populate_by_name=True):
    compare: str  # "time", or a dimension that is filtered to two values
    how: How = Field("difference", alias="as")
    against: Literal["first", "previous", "year_before"] = "first"

    def apply(self, frame: Frame) -> Frame:
        frame.one_figure("A change or a gap")
        if self.compare == TIME and not frame.periods:
            raise Refusal("A change or a comparison over time needs two periods. Name both.")
        if (id := frame.key(self.compare, "A gap")) != TIME:
            return self._gap(frame, next(key for key in frame.keys if key.id == id))
        frame = frame.comparable()
        assert frame.time
        return (self._from_first if self.against == "first" else self._stepwise)(frame, frame.time)

    def _from_first(self, frame: Frame, time: Timeline) -> Frame:
        figure = frame.figure
        first, last = (figure.periods.get(each.key, each) for each in (time.first, time.last))
        sides = {
            time.among([own]): _side(
                frame, end, named.label, when=named.when, periods=[named.label]
            )
            for end, own, named in (("start", time.first, first), ("end", time.last, last))
        }
        frame = _side_by_side(frame, TIME, sides)
        when = f"from {first.words} to {last.words}"
        return self._change(frame, figure, when, [first.label, last.label])

    def _stepwise(self, frame: Frame, time: Timeline) -> Frame:
        back = 1 if self.against == "previous" else IN_A_YEAR.get(time.grain or "")
        if time.gaps or (back != 1 and not time.unbroken):
            raise Refusal(f"Each period needs the one before it, and there are only {time.listed}.")
        if not back or len(time.periods) <= back:
            raise Refusal("That needs more than a year of months, quarters or years.")
        figure, later = frame.figure, time.only(time.periods[back:])
        since = "the period before" if back == 1 else "a year earlier"
        since = f"the {time.grain} before" if back == 1 and time.unbroken and time.grain else since
        start = _side(
            frame,
            "start",
            raised(since),
            name=replace(figure.name, tail=f"{figure.name.tail} {since}".strip()),
        )
        end = _side(frame, "end", figure.title)
        order = f"{time.position()} RANGE BETWEEN {back} PRECEDING AND {back} PRECEDING"
        window = over(frame.key_columns([TIME], names=False), order)
        before = figure.estimate.through(f"max({{}}) {window}")
        columns = [*before.named(start.column), *figure.estimate.named(end.column)]
        select = frame.select([*frame.key_columns(), *columns])
        select.qualify = [f"NOT {time.among(time.periods[:back])}"]
        frame = frame.then("side_by_side", select, time=later, workings=(start, end))
        return self._change(frame, figure, "", [each.label for each in later.periods], since)

    def _change(
        self, frame: Frame, figure: Figure, when: str, periods: list[str], since: str = ""
    ) -> Frame:
        start, end = frame.workings
        others: list[How] = ["difference"]
        signed = figure.change_in or "gap" in figure.scope.operations
        others += [] if figure.unit in ("percent", "points") or signed else ["percent"]
        changes = {}
        for how in dict.fromkeys([self.how, *others]):
            words = f"{WORDS[CHANGES[how]]}{since and f' from {since}'} in the"
            changes[how] = {
                "name": figure.name.after(words),
                "when": when,
                "periods": {} if when else figure.periods,
                "change_in": None if how == "ratio" else figure.name,
                "bounded": None if how == "ratio" else partial(_movement, figure.name, since),
                "scope": {"periods": periods},
            }
        frame = _compared(
            frame, figure, end, start, {CHANGES[how]: (how, changes[how]) for how in changes}
        )
        told = partial(_tell_change, figure) if when and self.how != "ratio" else None
        return replace(frame, tell=told)

    def _gap(self, frame: Frame, key: Key) -> Frame:
        figure, phrases = frame.figure, frame.phrases
        values = phrases.slice.filters.get(key.id, ())
        if len(values) != 2:
            raise Refusal(f"A gap by {lowered(key.title)} needs exactly two values to compare.")
        if frame.by_entity and not key.is_entity and key.group and key.group.dimension.directory:
            raise Refusal(f"Each has only one {lowered(key.title)}, so it has no such gap.")
        tags = [phrases.tag(key.id, value) for value in values]
        figure = (
            replace(figure, place=Place()) if key.is_entity and not figure.place.before else figure
        )
        sides = {
            key.holds(frame.model, value): _side(
                replace(frame, figures=(figure,)),
                end,
                label,
                name=replace(figure.name, tail=f"{figure.name.tail} {tag}".strip()),
                filters=figure.scope.filters | {key.id: [value]},
            )
            for end, value, label, tag in zip(
                ("first", "second"), values, phrases.labels(key.id, values), tags, strict=True
            )
        }
        own = [
            replace(phrases.slice, filters=phrases.slice.filters | {key.id: (v,)}, groups=())
            for v in values
        ]
        plain = figure.name == phrases.name and figure.name.counts
        names = [phrases.of(slice).name for slice in own] if plain else []
        words = WORDS[GAPS[self.how]].format(*(tag.partition(" ")[2] for tag in tags))
        changes: dict[str, Any] = {
            "name": figure.name.after(f"{words} in the"),
            "periods": figure.periods,
            "bounded": partial(_apart, figure.name, tags, names)
            if self.how == "difference"
            else None,
        }
        frame = _side_by_side(frame, key.id, sides)
        first, second = frame.workings
        changes["scope"] = {"against": frame.meaning(second), "filters": first.scope.filters}
        frame = _compared(frame, figure, first, second, {GAPS[self.how]: (self.how, changes)})
        told = partial(self._tell_gap, figure, tags)
        return replace(frame, tell=told).saying(method=filter(None, [METHODS.get(self.how)]))

    def _tell_gap(self, of: Figure, tags: list[str], said: Sentences) -> Wording | None:
        if said.frame.keys:
            return None
        row, lead = said.rows[-1], said.figure
        first, second = (
            f"{row.cite(side)} {tag}" for side, tag in zip(said.frame.workings, tags, strict=True)
        )
        text = f"{said.when(row)}, the {of.name.at(of.place.full)} was {first}"
        if not row.has(lead):
            return said.say(f"{text} and {second}")
        one, two = said.frame.workings
        if are_level(row, one, row, two):
            size = f"{'ratio' if self.how == 'ratio' else 'gap'} of {row.cite(lead, 'abs')}"
            but = f"{CANNOT_TELL}: the {size} may be chance"
            return said.say(f"{text} and {second}", said.headline, but=but)
        size, above = row.cite(lead, "abs"), "above" if row.number(lead) >= 0 else "below"
        comparison = {
            "difference": f" and {second}, a gap of {size}",
            "ratio": f", {row.cite(lead)} times the {second}",
            "percent": f", {size} {above} the {second}",
        }
        return said.say(text + comparison[self.how], said.headline)


def _side(frame: Frame, end: str, title: str, **changes: Any) -> Figure:
    figure = frame.figure
    scope = {key: changes.pop(key) for key in ("periods", "filters") if key in changes}
    return replace(
        figure,
        column=frame.free(f"{figure.column}_{end}"),
        title=raised(title),
        scope=figure.scope.model_copy(update=scope | {"difference_of": []}),
        **changes,
    )


def _side_by_side(frame: Frame, across: str, sides: dict[str, Figure]) -> Frame:
    """One row for two, each of which a test picks out."""
    figure, columns = frame.figure, frame.key_columns([across])
    # A row that an earlier step dropped is not one that had none.
    template = "coalesce({}, 0)" if figure.none_is_zero and not frame.selections else "{}"
    for test, side in sides.items():
        picked = figure.estimate.through(f"max({{}}) FILTER (WHERE {test})")
        columns += picked.through(template).named(side.column)
    return frame.then(
        "side_by_side",
        replace(frame.select(columns), group_by=frame.key_columns([across])),
        time=None if across == TIME else frame.time,
        keys=tuple(key for key in frame.keys if key.id != across),
        workings=tuple(sides.values()),
    )


def _compared(
    frame: Frame,
    of: Figure,
    first: Figure,
    second: Figure,
    wanted: dict[Operation, tuple[How, dict[str, Any]]],
) -> Frame:
    """The first of those wanted is the new figure, and any others join the workings."""
    figures, columns = [], frame.key_columns()
    for operation, (how, changes) in wanted.items():
        estimate = FORMULAS[how](first.estimate, second.estimate)
        plain = how == "difference"
        scope = {"difference_of": [first.column, second.column] if plain else []}
        units = {"difference": "points" if of.unit == "percent" else of.unit, "percent": "percent"}
        figure = of.derived(
            operation,
            estimate,
            **changes | {"scope": changes.get("scope", {}) | scope},
            column=frame.free(operation),
            title=raised(operation.replace("_", " ")),
            unit=units.get(how),
            additive=plain and of.additive,
            sides=tuple(each.column for each in frame.workings),
        )
        figures.append(figure)
        columns += estimate.named(figure.column)
    columns += [column for side in frame.workings for column in side.columns]
    lead, *others = figures
    select = frame.select(columns)
    return frame.then(
        f"{lead.column}s", select, figures=(lead,), workings=(*others, *frame.workings)
    )


def _movement(of: Name, since: str, bounds: Bounds) -> str:
    movement = {1: "an increase", -1: "a decline", 0: "a change"}[bounds.direction]
    size = bounds.distance if bounds.direction else bounds.amounts
    return f"{movement}{size and f' of {size}'}{since and f' from {since}'} in the {of.at()}"


def _apart(of: Name, tags: list[str], counts: list[Name], bounds: Bounds) -> str | None:
    if not bounds.direction:
        return None
    if counts:
        return bounds.excess(*counts)
    higher, (first, second) = "higher" if bounds.direction > 0 else "lower", tags
    if bounds.distance:
        return f"{indefinite(of.at())} {bounds.distance} {higher} {first} than {second}"
    return f"a {higher} {of.at()} {first} than {second}"


def _tell_change(of: Figure, said: Sentences) -> Wording | None:
    *others, start, end = said.frame.workings
    changes = [said.figure, *others]

    def moved(row: Row) -> str:
        """Such as "fell by 11.8% (1,200)"."""
        if are_level(row, start, row, end):
            return f"showed no change that the survey can detect ({row.cite(said.figure)})"
        if not (amount := row.number(end) - row.number(start)):
            return "did not change"
        if "gap" in of.scope.operations and min(row.number(start), row.number(end)) < 0:
            return f"changed by {row.cite(said.figure)}"  # a gap that "fell" may have widened
        way = direction(amount)
        if max(row.number(start), row.number(end)) < 0:  # and so may a deficit
            way = "moved toward zero" if amount > 0 else "went further below zero"
        aside = ", or {}" if of.sampled else " ({})"  # a margin has the brackets
        first, *other = (row.cite(each, "abs") for each in changes if row.has(each))
        return f"{way} by {first}" + "".join(map(aside.format, other))

    if said.few:
        moves = listed([f"{moved(row)} {said.tag(row)}" for row in said.few])
        subject = of.name.at(said.row_place)
        return said.say(f"{said.among}{said.figure.when}, the {subject} {moves}", said.headline)
    if said.frame.keys:
        return None
    row, subject = said.rows[0], of.name.at(of.place.full)
    ends = [f"{row.cite(side)} {side.when}" for side in (start, end)]
    if not (row.has(start) and row.has(end)):
        return said.say(f"no change can be given: the {subject} was {listed(ends)}")
    if are_level(row, start, row, end):
        but = f"{CANNOT_TELL}: the change of {row.cite(said.figure)} may be chance"
        return said.say(f"the {subject} was {listed(ends)}", said.headline, but=but)
    return said.say(f"the {subject} {moved(row)}, from {ends[0]} to {ends[1]}", said.headline)
