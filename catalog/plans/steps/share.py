"""Share: a figure as a percent of its whole, which is the same plan less what sets it apart."""

import re
from dataclasses import dataclass, replace
from functools import partial

from pydantic import Field

from catalog.errors import Refusal
from catalog.plans import margins
from catalog.plans.choices import THRESHOLDS
from catalog.plans.conditions import Condition, narrowed_place
from catalog.plans.frame import Frame
from catalog.plans.pipeline import Pipeline, Step
from catalog.plans.steps.joining import Pair, each_entity, joined
from catalog.plans.words.bounds import Bounds
from catalog.plans.words.names import Name, selected
from catalog.plans.words.phrases import Phrases
from catalog.plans.words.sentences import Sentences, Wording
from catalog.prose import listed, lowered
from catalog.semantics.dimensions import Picks
from catalog.semantics.model import Model
from catalog.semantics.ranges import GIVEN, PRESENCE
from catalog.semantics.slices import Slice
from catalog.semantics.values import read_filters
from catalog.types import Filters


class Share(Step):
    share: list[str]  # dimensions, or "thresholds"; the whole also lacks any keep or rank step
    whole: Filters = Field({})  # for some of those: a wider value that the whole does have

    def apply(self, frame: Frame) -> Frame:
        figure, model = frame.one_figure("A share"), frame.model
        ids = self._dimensions(model)
        measure = frame.pipeline.read.slice.measure
        if measure.over and ids and not self.whole and set(ids) <= set(measure.over.without):
            return frame  # it is that share already
        if not figure.additive:
            what = lowered(figure.title)
            raise Refusal(f"A share needs a count or a total, and {what} is a rate or an average.")
        pipeline = self._whole(frame, ids)
        if pipeline.read.same:  # the whole decides who is followed from period to period
            only = (*frame.pipeline.read.only, each_entity(pipeline, frame))
            frame = frame.pipeline.reading(same=False, only=only).run(frame.context)
        whole = pipeline.run(frame.context)
        # A part with no rows is none of the whole, but a blank column is unknown.
        layouts = [source.columns for source in model.sources(measure) if source.columns]
        zero = all(set(ids).isdisjoint(layout.dimensions) for layout in layouts)
        zero = zero or self._of_conditions(model)
        zero = zero and not (frame.pipeline.steps and frame.keys)
        pair = joined(frame, whole, f"all_{figure.column}", zero_if_absent=zero)
        return self._shared(pair, whole, _Part.of(frame, whole, ids, self._of_conditions(model)))

    def _dimensions(self, model: Model) -> list[str]:
        skipped = THRESHOLDS if self._of_conditions(model) else None
        return [model.dimension(name).id for name in self.share if name != skipped]

    def _of_conditions(self, model: Model) -> bool:
        return THRESHOLDS in self.share and THRESHOLDS not in model.dimensions

    def _whole(self, frame: Frame, ids: list[str]) -> Pipeline:
        model, read = frame.model, frame.pipeline.read
        steps = tuple(filter(None, (step.for_the_whole() for step in frame.pipeline.steps)))
        if unused := set(ids) - read.slice.dimensions:
            kind = lowered(model.dimension(min(unused)).title)
            raise Refusal(
                f"A share by {kind} needs a filter or a breakdown to say what the part is."
            )
        if not self.share and steps == frame.pipeline.steps:
            raise Refusal("A share needs the dimensions that its part has and its whole lacks.")
        slice = read.slice.without(ids)
        slice = replace(slice, filters=slice.filters | self._wider(model, read.slice, ids))
        # A row that lacks the tested figure is in neither the part nor the whole.
        unknown = (id for id in ids if (range := model.dimension(id).range) and range.blanks)
        unknown = (
            id for id in unknown if PRESENCE.keys().isdisjoint(read.slice.filters.get(id, ()))
        )
        slice = replace(slice, filters=slice.filters | dict.fromkeys(unknown, (GIVEN,)))
        conditions = read.conditions
        if self._of_conditions(model):
            conditions = self._judged(frame, ids)
        of_entities = self._of_conditions(model) or any(model.dimension(x).directory for x in ids)
        if read.each and of_entities:
            raise Refusal("A share of a whole group is one figure, so it has no mean or median.")
        alone = read.alone and not of_entities
        column = f"all_{next(iter(read.slices))}"  # so that its clauses say whose they are
        read = replace(read, slices={column: slice}, conditions=conditions, alone=alone)
        return Pipeline(read, steps)

    def _wider(self, model: Model, part: Slice, ids: list[str]) -> Picks:
        wider = read_filters(model, self.whole)
        for id, wholes in wider.items():
            dimension, parts = model.dimension(id), part.filters.get(id, ())
            inside = all(any(dimension.contains(whole, each) for whole in wholes) for each in parts)
            if not (id in ids and parts and inside and dimension.disjoint(wholes)):
                kind = lowered(dimension.title)
                raise Refusal(
                    f"A whole by {kind} needs a share by {kind}, of a part of that whole."
                )
        return wider

    def _judged(self, frame: Frame, ids: list[str]) -> tuple[Condition, ...]:
        """A share of entities is of those that could be tested. Any other is of them all."""
        read = frame.pipeline.read
        if not read.conditions:
            raise Refusal("A share of those that meet a threshold needs a threshold.")
        if any(key.is_entity and key.group for key in frame.keys):
            raise Refusal("Each one meets a threshold or does not, so it has no such share.")
        if not read.slice.measure.counts_entities:
            return ()
        return tuple(each.judged(frame.model, read.request, ids) for each in read.conditions)

    def _shared(self, pair: Pair, whole: Frame, part: "_Part") -> Frame:
        one, two = pair.first, pair.second
        moved = bool(one.change_in)
        estimate = margins.percent(one.estimate, two.estimate, part=not moved)
        tail = " ".join(filter(None, [two.name.tail, part.words and f"{part.link} {part.words}"]))
        head = f"share of {'the ' * moved}{two.name.head}".strip()
        figure = one.derived(
            "share",
            estimate,
            column=pair.frame.free(f"{one.column}_share"),
            title="Share",
            unit="percent",
            name=Name(head, tail, noun=two.name.noun),
            place=two.place,
            periods=one.periods,
            bounded=partial(_making_up, one.name, two.name),
            scope={"against": whole.meaning(whole.figure)},
        )
        pair = replace(pair, second=replace(two, title=f"{two.title}, all"))
        if chosen := [s for s in pair.frame.selections if s not in whole.selections]:
            tail = f"{one.name.tail} (only {selected(chosen)})".strip()
            own = replace(one, name=replace(one.name, tail=tail))
            pair = pair if pair.frame.keys else replace(pair, first=own)
        frame = pair.giving("shares", figure, estimate)
        lines = [f"The share is of all {two.name.counted(two.place.full)}."]
        if self._of_conditions(frame.model) and not two.name.noun:
            lines.append("The whole includes those that did not report what the thresholds test.")
        selections = whole.selections if not frame.keys else frame.selections
        told = partial(_tell, pair, part)
        return replace(frame, tell=told, selections=selections).saying(method=lines)


@dataclass(frozen=True)
class _Part:
    """What sets a share's part apart: "Hispanic", "in engineering", "for-profit sites"."""

    words: str
    link: str  # from the whole's name to those words
    accounts: bool  # it is said to account for its share
    in_rows: bool = False  # each row is a part of one whole, so no words are needed

    @classmethod
    def of(cls, frame: Frame, whole: Frame, ids: list[str], of_conditions: bool) -> "_Part":
        slice = frame.phrases.slice
        apart = set(ids) - {group.id for group in slice.groups}
        phrases = frame.phrases.of(replace(slice.only(apart), conditions=()))
        chosen = () if frame.keys else [s for s in frame.selections if s not in whole.selections]
        if not (apart or of_conditions or chosen):
            return cls("", "", accounts=True, in_rows=not whole.keys)
        if chosen or of_conditions or any(frame.model.dimension(id).directory for id in apart):
            conditions = frame.pipeline.read.conditions if of_conditions else ()
            met = Condition.all_met(frame.context, conditions, frame.pipeline.read.like)
            where = narrowed_place(phrases, met).short
            where = " among ".join(
                filter(None, [selected(chosen), where * (where != phrases.noun)])
            )
            kinds = _kinds(phrases, slice.measure.who if phrases.kinds() else "")
            link = "that were" if frame.figure.name.noun else "accounted for by"
            return cls(" at ".join(filter(None, [kinds, where])), link, accounts=True)
        subject = slice.measure.subject or ""
        in_slots = any(re.search(rf"[{{ ]{id}[}} ]", subject) for id in ids)
        if frame.figure.change_in or ("[" in subject and not in_slots):
            link = "accounted for by" if frame.figure.change_in else "that went to"
            return cls(_kinds(phrases, slice.measure.who), link, accounts=True)
        kinds, plain = _kinds(phrases, ""), "{" not in subject and not frame.figure.name.counts
        if kinds.startswith("where ") or (plain and kinds.startswith(("in ", "for "))):
            return cls(f"those {kinds}", "accounted for by", accounts=True)
        people = "{who}" in re.sub(r"\[.*?\]", "", subject)
        return cls(_kinds(phrases, ""), f"{'who' if people else 'that'} were", accounts=False)


def _kinds(phrases: Phrases, who: str) -> str:
    others = phrases.left_out.replace("(excluding", "other than").rstrip(")")
    placed = any(phrases.model.dimension(id).locates for id in phrases.slice.filters)
    return (phrases.kinds(who) + phrases.located * placed + others).strip()


def _making_up(part: Name, whole: Name, bounds: Bounds) -> str:
    return f"{part.counted()} making up {bounds.amounts} of all {whole.counted()}"


def _tell(pair: Pair, part: _Part, said: Sentences) -> Wording | None:
    whole = pair.second.name.counted(pair.second.place.full)
    if said.few and part.in_rows:
        first, *others = [(said.whose(row), row.cite(said.figure)) for row in said.few]
        shares = [f"{first[0]} accounted for {first[1]} of the {whole}"]
        shares += [f"{who} for {share}" for who, share in others]
        return said.say(f"{said.when(said.few[0])}, {listed(shares)}", said.headline)
    if not (row := said.only):
        return None
    cell, counts = row.cite(said.figure), f"{row.cite(pair.first)} of {row.cite(pair.second)}"
    text = f"{cell} of the {whole} were {part.words}"
    text = f"{part.words} accounted for {cell} of the {whole}" if part.accounts else text
    return said.say(f"{said.when(row)}, {text}, or {counts}", row.reference(said.figure))
