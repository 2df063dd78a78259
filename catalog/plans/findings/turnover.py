"""How much of a group's change comes from entities that entered it or left it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

from catalog.plans.frame import Frame
from catalog.plans.reading.amounts import Amounts
from catalog.plans.reading.slicing import group_of
from catalog.plans.timeline import Timeline
from catalog.prose import listed
from catalog.semantics.slices import Term, terms_of
from catalog.semantics.sql import name, nested
from catalog.semantics.successors import Successors
from catalog.types import Finding

MATERIAL_POINTS = 1.0  # between a total's percent change and that of the entities in both periods
MATERIAL_SHARE = 0.05  # of a rate's base, or of a count of entities, that came or went
RECLASSIFIED_SHARE = 0.01
NEGLIGIBLE_SHARE = 0.005
MAX_GROUPS = 2
MOVES = {
    "out": ("was reclassified out of the group", "were reclassified out of the group"),
    "in": ("was reclassified into the group", "were reclassified into the group"),
    "gone": ("closed, merged or stopped reporting",) * 2,
    "new": ("opened or began reporting",) * 2,
}

ByEntity = dict[object, float]


@dataclass(frozen=True)
class Turnover:
    start: ByEntity
    end: ByEntity
    class_at_start: dict[object, str]  # of every entity that reported, in the group or not
    class_at_end: dict[object, str]
    regrouped: frozenset[object]  # took others in or gave them up, so are not what they were

    @cached_property
    def stayed(self) -> set[object]:
        return self.start.keys() & self.end.keys() - self.regrouped

    @cached_property
    def moves(self) -> dict[str, list[float]]:
        """The amounts of those that left, as they were at the start, and that came, at the end."""
        left = {key: amount for key, amount in self.start.items() if key not in self.end}
        came = {key: amount for key, amount in self.end.items() if key not in self.start}
        return {
            "out": [amount for key, amount in left.items() if key in self.class_at_end],
            "in": [amount for key, amount in came.items() if key in self.class_at_start],
            "gone": [amount for key, amount in left.items() if key not in self.class_at_end],
            "new": [amount for key, amount in came.items() if key not in self.class_at_start],
        }

    def commonest_destination(self) -> tuple[str, list[float]]:
        moved = defaultdict(list)
        for key in self.start.keys() & self.class_at_end.keys() - self.end.keys():
            moved[self.class_at_end[key]].append(self.start[key])
        return max(sorted(moved.items()), key=lambda pair: sum(pair[1]), default=("", []))

    def share(self, *kinds: str) -> float:
        return sum(abs(x) for kind in kinds for x in self.moves[kind]) / sum(
            map(abs, self.start.values())
        )

    def percent_change(self, *, stayers: bool) -> float | None:
        start, end = (
            sum(amount for key, amount in amounts.items() if not stayers or key in self.stayed)
            for amounts in (self.start, self.end)
        )
        return 100 * (end - start) / abs(start) if start else None


def turnover_findings(frame: Frame, time: Timeline, leaders: list[str]) -> Iterator[Finding]:
    """For the groups that lead a ranking, or else for those in which most came and went."""
    base = terms_of(frame.model, frame.phrases.slice, "amount")[-1]
    base = replace(base, aggregate="count") if base.aggregate == "own" else base
    time = time.only([time.first, time.last])
    material = [
        (label, turnover)
        for label, turnover in _turnovers(frame, time, base).items()
        if turnover.start and turnover.end and _matters(frame, turnover)
        if label in leaders or not (label and leaders)
    ]
    material.sort(key=lambda pair: -sum(map(sum, pair[1].moves.values())))
    for label, turnover in material[:MAX_GROUPS]:
        text = _describe(frame, time, turnover, base)
        yield Finding(
            rule="reclassification"
            if turnover.share("out", "in") >= RECLASSIFIED_SHARE
            else "turnover",
            severity="warning" if turnover.share(*MOVES) >= MATERIAL_SHARE else "note",
            message=f"{label}: {text[0].lower()}{text[1:]}" if label else text,
        )


def _is_a_total(frame: Frame) -> bool:
    return frame.phrases.slice.measure.additive and all(
        "change" in step or step == "total" for step in frame.figure.scope.operations
    )


def _matters(frame: Frame, turnover: Turnover) -> bool:
    if frame.figure.name.noun:  # openings and closings are what such a count is about
        return turnover.share("out", "in") >= RECLASSIFIED_SHARE
    if not _is_a_total(frame):
        return turnover.share(*MOVES) >= MATERIAL_SHARE
    overall, alike = (turnover.percent_change(stayers=each) for each in (False, True))
    return overall is None or alike is None or abs(overall - alike) >= MATERIAL_POINTS


def _describe(frame: Frame, time: Timeline, turnover: Turnover, base: Term) -> str:
    entity = frame.model.entity
    assert entity
    first, last = time.first.words, time.last.words
    clauses = [
        f"{len(amounts):,} {MOVES[kind][len(amounts) > 1]}{_size(base, sum(amounts))}"
        for kind, amounts in turnover.moves.items()
        if turnover.share(kind) >= min(NEGLIGIBLE_SHARE, turnover.share(*MOVES) / len(MOVES))
    ]
    text = f"The {entity.noun} counted for {first} and {last} differ: {listed(clauses)}."
    destination, moved = turnover.commonest_destination()
    if destination and len(moved) > 1 and turnover.share("out") >= RECLASSIFIED_SHARE:
        text += f" Of those reclassified, {len(moved):,} became “{destination}”."
    alike = turnover.percent_change(stayers=True)
    if alike is None or not _is_a_total(frame) or frame.figure.name.noun:
        return text
    merged = not turnover.regrouped.isdisjoint(turnover.start)
    both = f"{len(turnover.stayed):,} counted in both{' and untouched by mergers' * merged}"
    return f"{text} Among the {both}, the total changed by {alike:+.1f}%."


def _size(base: Term, amount: float) -> str:
    unit = base.slice.measure.unit
    if base.aggregate == "count" or not unit:
        return ""
    return f" (${amount:,.0f})" if unit == "dollars" else f" ({amount:,.0f} {unit})"


def _turnovers(frame: Frame, time: Timeline, base: Term) -> dict[str, Turnover]:
    """For each group of entities in the result, or for the whole under the label ""."""
    dimensions = frame.model.pack.dimensions
    places = [id for id in base.slice.dimensions if dimensions[id].directory]
    groups = tuple(group for group in base.slice.groups if group.id in places)
    kinds = [group for group in base.slice.groups if group not in groups]
    if any(not group.dimension.adds for group in kinds):
        return {}
    # Kinds of person do not move between groups, so their total stands for them.
    inside = replace(base.slice, groups=groups)
    classes = tuple(
        group_of(frame.model, dimensions[id], {})
        for id in sorted(places)
        if not frame.model.is_entity(id)
    )
    anywhere = replace(inside.without(places), groups=classes, conditions=())
    own, every = (_amounts(frame, time, replace(base, slice=each)) for each in (inside, anywhere))
    first, last = time.years[0], time.years[-1]
    at_start, at_end = (
        {key: label for (label, year), keys in every.items() if year == end for key in keys}
        for end in (first, last)
    )
    labels = sorted({label for label, _ in own})
    successors = Successors.of(frame.model, replace(inside, followed=(first, last)))
    known = at_start, at_end, successors.regrouped() if successors else frozenset[object]()
    return {each: Turnover(own[each, first], own[each, last], *known) for each in labels}


def _amounts(frame: Frame, time: Timeline, term: Term) -> dict[tuple[str, int], ByEntity]:
    """Each entity's amount in the first and the last period, by group and year."""
    model, groups = frame.model, term.slice.groups
    assert model.entity
    keys = ["year", name(model.entity.column), *(name(group.id) for group in groups)]
    amount, source = f"sum({name(term.name)})", nested(Amounts(model, time, groups, [term]).sql())
    rows = model.fetch(
        f"SELECT {amount}, {', '.join(keys)} FROM {source} GROUP BY ALL HAVING {amount} <> 0"
    )

    @cache
    def label(*codes: object) -> str:
        pairs = zip(groups, codes, strict=True)
        return ", ".join(frame.phrases.labels(group.id, [str(code)])[0] for group, code in pairs)

    amounts: dict[tuple[str, int], ByEntity] = defaultdict(dict)
    for value, year, entity, *codes in rows:
        amounts[label(*codes), year][entity] = float(value)
    return amounts
