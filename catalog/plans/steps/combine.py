"""Combine: one figure per another, as a percent of it, or less it."""

from dataclasses import replace
from functools import partial
from typing import Literal

from pydantic import Field

from catalog.errors import Refusal
from catalog.plans import margins
from catalog.plans.conditions import Condition
from catalog.plans.findings.notes import ONE_SIDED
from catalog.plans.frame import Figure, Frame
from catalog.plans.pipeline import Pipeline, Step
from catalog.plans.steps.joining import Pair, each_entity, joined
from catalog.plans.words.bounds import Bounds
from catalog.plans.words.names import Name, Selection, singular
from catalog.plans.words.sentences import Sentences, Wording
from catalog.plans.words.significance import CANNOT_TELL, are_level
from catalog.prose import lowered
from catalog.types import MeasureRequest, Operations, Other

LINKS = {"per": "per", "percent_of": "as a percent of", "minus": "minus"}


class Combine(Step):
    combine: Literal["per", "percent_of", "minus"]
    other: Other = Field(alias="with")
    every: int = Field(1, ge=1, le=1_000_000)  # for "per": so many of the other

    def apply(self, frame: Frame) -> Frame:
        frame.one_figure("A ratio or a difference")
        pipeline, zero = self._other(frame), False
        other = pipeline.run(frame.context)
        self._check(frame, other)
        if paired := self._is_paired(frame, other):
            frame, other, zero = self._reported_by_both(frame, pipeline)
        if other.figure.place == (frame.figure.place.before or frame.figure.place):
            other = replace(other, figures=(replace(other.figure, place=frame.figure.place),))
        pair = joined(frame, other, other.figure.column, zero_if_absent=zero)
        return self._combined(pair, other, paired=paired and not zero)

    def _other(self, frame: Frame) -> Pipeline:
        """What the request says of the first figure holds for it, as far as it can."""
        read, other = frame.pipeline.read, self.other
        request = MeasureRequest(
            **other.model_dump(include=set(Operations.model_fields)),
            measures=[other.measure or read.request.measures[0]],
            by=[id for id in read.request.by if id not in other.filters],
            population=read.request.population,
        )
        request.filters = read.request.filters | other.filters
        request.exclude = read.request.exclude | other.exclude
        context = frame.context
        given = {context.model.dimension(id).id for id in (*other.filters, *other.exclude)}
        pipeline = context.lower(
            context.model, request, each=read.each, alone=read.alone, lenient=True
        )
        if (
            missing := given
            - pipeline.read.slice.dimensions
            - {*pipeline.read.slice.measure.inherent}
        ):
            raise Refusal(f"The second figure cannot be narrowed by {min(missing)}.")
        followed = (each_entity(frame.pipeline, frame),) if read.same else ()
        met = Condition.all_met(context, read.conditions, read.like)
        return pipeline.reading(
            like=None if other.periods else read.like,
            dollars=read.dollars,
            only=(*read.only, *followed, *(each.frame for each in met)),
        )

    def _check(self, frame: Frame, other: Frame) -> None:
        one, two = frame.figure, other.figure
        if self.every > 1 and (self.combine != "per" or _are_alike(one, two)):
            raise Refusal("Only a figure per another measure can be for every so many of it.")
        if (one.scope, frame.when) == (two.scope, other.when):
            raise Refusal(
                f"That sets {lowered(one.title)} against itself. Name another measure, or ask for "
                "a share or a gap between groups."
            )
        averaged = [each.title for each in (one, two) if not each.additive]
        # Two averages are weighted differently, so their ratio or difference is nobody's.
        ends = {each.pipeline.read.slice.measure.aggregate for each in (frame, other)}
        own = ends == {"min", "max"} or not frame.phrases.pooled  # each is some one row's figure
        unsound = averaged and not (_are_alike(one, two) or own)
        if unsound:
            _refuse_if_unclear(frame, other)
        if unsound and self.combine != "minus":
            what = lowered(averaged[0])
            raise Refusal(f"A ratio needs a count or a total, and {what} is a rate or an average.")
        counts = not averaged and "dollars" not in (one.unit, two.unit)
        if self.combine != "per" and one.unit != two.unit and not counts:
            link = "is no percent of" if self.combine == "percent_of" else "cannot be reduced by"
            raise Refusal(f"{one.title} {link} {lowered(two.title)}: their units differ.")
        if unsound:
            entity = frame.model.entity.dimension if frame.model.entity else "row"
            raise Refusal(
                f"{averaged[0]} is a rate or an average, so the difference can be given only for "
                f"each {entity}, or as their median or mean."
            )

    def _is_paired(self, frame: Frame, other: Frame) -> bool:
        """Not for "per": a head office has money and no people, and the money is for them."""
        return (self.combine != "per" or _counts_its_rows(frame, other)) and not (
            _are_alike(frame.figure, other.figure) or self.other.periods
        )

    def _reported_by_both(self, frame: Frame, other: Pipeline) -> tuple[Frame, Frame, bool]:
        """Both again, without those that lack either. True if the first is none where absent."""
        model, own = frame.model, frame.pipeline
        narrower = own.read.slice.dimensions - other.read.slice.dimensions
        # One with no row for a kind of thing had none of it, and still counts in the whole.
        in_rows = narrower & model.kept_in_rows(own.read.slice.measure)
        zero = self.combine == "percent_of" and bool(in_rows)

        def among(pipeline: Pipeline, second: Pipeline) -> Frame:
            pooled = model.entity and frame.phrases.pooled
            only = (each_entity(second, frame),) if pooled else ()
            changes = {"only": (*pipeline.read.only, *only), "beside": second.read.slice}
            return pipeline.reading(**changes).run(frame.context)

        return among(own, other), other.run(frame.context) if zero else among(other, own), zero

    def _combined(self, pair: Pair, other: Frame, *, paired: bool) -> Frame:
        one, two, how = pair.first, pair.second, self.combine
        formulas = {"per": margins.quotient, "percent_of": margins.percent}
        estimate = formulas.get(how, margins.difference)(one.estimate, two.estimate)
        estimate = estimate.through(f"{self.every} * {{}}") if self.every > 1 else estimate
        link = "_".join([one.column, how, other.figure.column])
        figure = one.derived(
            how,
            estimate,
            column=pair.frame.free(link),
            title=f"{one.title} {self._link} {lowered(two.title)}",
            unit=self._unit(one, two),
            name=self._name(one, two),
            additive=how == "minus" and one.additive and two.additive,
            periods=one.periods,
            bounded=partial(self._bounded, one.name, two.name),
            scope={
                "against": other.meaning(other.figure),
                "difference_of": [one.column, two.column] if how == "minus" else [],
                "measures": [*dict.fromkeys([*one.scope.measures, *two.scope.measures])],
            },
        )
        frame = pair.giving(how, figure, estimate)
        entity = frame.model.entity
        pooled = paired and entity and entity.directory and frame.phrases.pooled
        using = f"using {two.name.counted()} {other.when}"
        return replace(frame, tell=partial(self._tell, one, two)).saying(
            selections=[Selection(entity.noun, "that reported both")] if pooled and entity else [],
            others=[other.pipeline.read, *other.others],
            provisos=[*other.provisos, using]
            if other.when not in ("", frame.when)
            else other.provisos,
            method=[*other.method, *self._method(paired, pooled=frame.phrases.pooled)],
        )

    @property
    def _link(self) -> str:
        return LINKS[self.combine] + f" {self.every:,}" * (self.every > 1)

    def _unit(self, one: Figure, two: Figure) -> str | None:
        if self.combine == "per":
            return "dollars" if one.unit == "dollars" != two.unit else None
        if self.combine == "percent_of":
            return "percent"
        return None if one.unit != two.unit else "points" if one.unit == "percent" else one.unit

    def _name(self, one: Figure, two: Figure) -> Name:
        link, alike = self._link, _are_alike(one, two)
        if one.place.full != two.place.full and self.every == 1:
            link = "to" if self.combine == "per" else link
            second = f"{one.name.tail} {link} the {two.name.at(two.place.full)}".strip()
            return replace(one.name, tail=second).after("ratio of the" * (self.combine == "per"))
        second = two.name.at() if alike else two.name.counted()
        if self.combine == "per" and alike:
            return Name(f"ratio of the {one.name.at()} to the {second}")
        second = singular(second) if link == "per" else second
        per_head = self.combine == "per" and one.name.counts
        first = one.name.counted() if per_head else one.name.at()
        return Name(f"{first} {link} {'the ' * alike}{second}", counts=per_head)

    def _bounded(self, one: Name, two: Name, bounds: Bounds) -> str | None:
        if self.combine == "percent_of":
            return f"{one.counted()} making up {bounds.amounts} of {two.counted()}"
        return bounds.excess(one, two) if self.combine == "minus" and bounds.direction else None

    def _method(self, paired: bool, *, pooled: bool) -> list[str]:
        lines = [ONE_SIDED] if paired else []
        if pooled and self.combine != "minus":
            lines.append("The figure is one total divided by another, not a mean of rates.")
        if pooled and self.combine == "per":
            lines.append("Each total covers all that reported it, even without the other.")
        return lines

    def _tell(self, one: Figure, two: Figure, said: Sentences) -> Wording | None:
        if not (row := said.only) or self.combine == "per":
            return None
        working = f"{row.cite(one)} {'minus' if self.combine == 'minus' else 'of'} {row.cite(two)}"
        text = f"the {said.subject} was {row.cite(said.figure)} ({working}) {said.when(row)}"
        level = self.combine == "minus" and are_level(row, one, row, two)
        return said.say(text, row.reference(said.figure), but=CANNOT_TELL * level)


def _counts_its_rows(frame: Frame, other: Frame) -> bool:
    """In a figure per row of its own table, a row that has no figure is no zero."""
    own, rows = (each.pipeline.read.slice.measure for each in (frame, other))
    tables = {source.table for source in own.sources}
    counts = rows.aggregate == "count" and own.aggregate == "sum"
    return counts and any(source.table in tables for source in rows.sources)


def _refuse_if_unclear(*frames: Frame) -> None:
    """A file's column of plain numbers is no average, but is added up only when that is asked."""
    for frame in frames:
        measure = frame.pipeline.read.slice.measure
        for total in map(frame.model.measure, measure.offers):
            if total.additive and total.definition == measure.definition:
                what = lowered(measure.title)
                raise Refusal(f"The file does not say that {what} adds up. Ask for {total.id}.")


def _are_alike(one: Figure, two: Figure) -> bool:
    """One measure, for two groups or two periods."""
    return one.scope.measures == two.scope.measures
