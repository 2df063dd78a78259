"""Summarize: one figure for many rows, as their total, mean, median or number."""

from dataclasses import replace
from functools import partial
from typing import Literal

from pydantic import Field

from catalog.errors import Refusal
from catalog.plans import margins
from catalog.plans.findings.notes import BY_IDENTIFIER
from catalog.plans.frame import Figure, Frame, Key, grouped
from catalog.plans.margins import Estimate
from catalog.plans.pipeline import Step
from catalog.plans.words.names import Name, Selection, Test, passed
from catalog.plans.words.sentences import Sentences, Wording
from catalog.plans.words.significance import could_be_zero
from catalog.prose import lowered, plural, raised
from catalog.semantics.sql import Select, aliased, name
from catalog.types import TIME


class Summarize(Step):
    summarize: Literal["total", "mean", "median", "count"]
    over: list[str] = Field([])  # by default, all the groups; with none, the periods

    def apply(self, frame: Frame) -> Frame:
        step = f"A {self.summarize}"
        frame.one_figure(step)
        ids = [frame.key(each, step) for each in self.over] or [key.id for key in frame.keys]
        if not ids and not frame.periods:
            raise Refusal(f"{step} needs several rows: a breakdown, or several periods.")
        if TIME in ids and ids[1:]:
            raise Refusal(f"{step} is over groups or over time. For both, take two steps.")
        if ids in ([], [TIME]):
            frame, keys = frame.comparable(), []
        else:
            keys = [key for key in frame.keys if key.id in ids]
        frame = frame.saying(details=[f"over {each}" for each in frame.only(keys)])
        if self.summarize == "count":
            return self._count(frame.comparing(keys), keys)
        return self._pool(frame, keys)

    def _pool(self, frame: Frame, keys: list[Key]) -> Frame:
        figure, how = frame.figure, self.summarize
        self._check(frame, keys)
        formulas = {"total": margins.total, "mean": margins.mean, "median": _median}
        estimate = formulas[how](figure.estimate)
        count, noun = f"count({name(figure.column)})", _noun(frame, keys)
        if not keys and frame.time and not frame.selections:  # a blank period is not a zero
            estimate = estimate.through(
                f"CASE WHEN {count} = {len(frame.time.periods)} THEN {{}} END"
            )
        pooled = figure.derived(
            how,
            estimate,
            column=frame.free(f"{how}_{figure.column}"),
            title=f"{figure.title} ({how})",
            name=self._name(frame, keys),
            additive=how == "total",
            periods=figure.periods,
            change_in=figure.change_in if how == "total" else None,
            scope={"over_time": figure.scope.over_time if how == "total" else None},
        )
        counted = f"{plural(keys[-1].id)}_reporting" if keys else "periods_counted"
        behind = _counting(frame, keys, counted)
        columns = [*estimate.named(pooled.column), aliased(count, behind.column)]
        lines = [f"The {how} is taken over {noun}{', each counting once' * (how != 'total')}."]
        entities = any(key.is_entity for key in keys)
        over = frame.only(keys) or [noun] * bool(keys and how != "total" and not entities)
        if keys and figure.change_in and figure.when and not figure.none_is_zero:
            stayed = frame.pipeline.read.stayed(frame.model) if entities else "reported"
            both = Selection(noun, f"that {stayed} in both periods")
            frame = frame.saying(
                selections={both} - {*frame.selections}, findings=[BY_IDENTIFIER] * entities
            )
        done = _grouped(frame.settled(), keys, f"{how}s", columns, pooled, behind)
        return replace(done, tell=_tell_change if figure.change_in else None).saying(
            method=lines,
            provisos=[f"taken over {each}" for each in over],
            details=[f"over {each}" for each in over],
        )

    def _check(self, frame: Frame, keys: list[Key]) -> None:
        figure, what = frame.figure, lowered(frame.figure.title)
        single = frame.pipeline.read.slice.measure.single
        if single and keys and self.summarize != "median" and not figure.scope.operations:
            raise Refusal(single)
        if self.summarize != "total":
            if figure.name.noun and frame.by_entity:
                raise Refusal(
                    f"Each counts once, so there is no {self.summarize}. Ask for their number."
                )
            return
        if not figure.additive:
            raise Refusal(
                f"The {what} is a rate or an average, which has no total. Ask for its median or "
                "mean, or narrow it with a threshold, which pools it."
            )
        if not keys and figure.scope.over_time != "flow":
            raise Refusal(
                f"{figure.title} does not add up over periods, since the same ones may be "
                "counted in each. Ask for its mean, or for one period."
            )
        for group in (key.group for key in keys if key.group):
            if not (group.dimension.adds and group.dimension.disjoint(group.values)):
                raise Refusal(f"Figures by {lowered(group.dimension.title)} cannot be added up.")

    def _name(self, frame: Frame, keys: list[Key]) -> Name:
        own, how = frame.figure.name, self.summarize
        if how == "total":
            return own if keys else own.after("total" * own.counts)
        if not keys and frame.time:
            each = {"day": "daily", None: ""}.get(frame.time.grain, f"{frame.time.grain}ly")
            return own.after(f"{'average' if how == 'mean' else how} {each}".strip())
        return own.after("unweighted" if how == "mean" and own.head.startswith("average ") else how)

    def _count(self, frame: Frame, keys: list[Key]) -> Frame:
        """The last step's test has waited, so this knows how many it was put to."""
        figure, noun = frame.figure, _noun(frame, keys)
        sole = next((key for key in keys if key.is_entity), None)
        counted = f"count(DISTINCT {name(sole.column)})" if sole and keys[1:] else "count(*)"
        tested = f"{name(figure.column)} IS NOT NULL"
        passed = " AND ".join(filter(None, [tested, frame.kept]))
        count = _counting(frame, keys, f"{(sole or keys[0]).id if keys else 'period'}_count")
        count, rest = replace(count, title=raised(noun)), frame.selections
        had = frame.selections[-1].test if frame.kept and frame.selections else None
        if had:
            words = (
                Name("", had.clause, True, noun)
                if sole
                else Name(f"{noun} {had.clause}", counts=True)
            )
            count, rest = replace(count, name=words), rest[:-1]
        elif sole and (figure.place.before or frame.selections):
            count = replace(count, name=Name("", counts=True, noun=noun))
        columns = [aliased(f"{counted} FILTER (WHERE {passed})", count.column)]
        compared = (
            [replace(_counting(frame, keys, "compared"), title="How many were compared")]
            if had
            else []
        )
        columns += [aliased(f"{counted} FILTER (WHERE {tested})", each.column) for each in compared]
        done = _grouped(replace(frame, kept=""), keys, "counts", columns, count, *compared)
        told = partial(_tell_count, had, noun if not sole else "")
        details = tuple(e for e in done.details if not (had and e.endswith(had.clause)))
        return replace(done, tell=told, selections=rest, details=details)


def _median(each: Estimate) -> Estimate:
    if each.margin:
        raise Refusal("A median of estimates has no margin of error. Ask for their total or mean.")
    return Estimate(f"median({each.value})")


def _noun(frame: Frame, keys: list[Key]) -> str:
    return replace(frame, keys=tuple(keys)).noun


def _counting(frame: Frame, keys: list[Key], column: str) -> Figure:
    entities = any(key.is_entity for key in keys)
    counted = frame.figure.counting(_noun(frame, keys), frame.free(column), entities=entities)
    return replace(counted, periods=frame.figure.periods)


def _grouped(
    frame: Frame, keys: list[Key], title: str, columns: list[str], *figures: Figure
) -> Frame:
    """With no keys, over time."""
    gone = [key.id for key in keys] or [TIME]
    time, left = frame.time if keys else None, frame.key_columns([*gone, TIME])
    select = grouped(Select([*frame.key_columns(gone), *columns], frame.source), time, left)
    if not keys and frame.time:
        when = frame.time.span if frame.time.unbroken else frame.time.each
        figures = tuple(replace(each, when=when, periods={}) for each in figures)
    return frame.then(
        title,
        select,
        time=time,
        keys=tuple(key for key in frame.keys if key.id not in gone),
        figures=figures[:1],
        workings=figures[1:],
    )


def _tell_change(said: Sentences) -> Wording | None:
    if not (row := said.only):
        return None
    amount = 0 if could_be_zero(row, said.figure) else row.number(said.figure)
    size = f"{'a rise' if amount > 0 else 'a fall'} of {row.cite(said.figure, 'abs')}"
    text = f"{said.when(row)}, the {said.subject} was {size if amount else row.cite(said.figure)}"
    return said.say(text, said.headline)


def _tell_count(had: Test | None, noun: str, said: Sentences) -> Wording | None:
    if not (row := said.only):
        return None
    if not had:
        return said.how_many(row)
    place, [compared] = said.figure.place.full, said.frame.workings
    of = f"{row.cite(said.figure)} of the {row.cite(compared)}"
    text = f"{of} {noun or place or said.frame.phrases.noun} compared {passed([had])}"
    if (located := said.frame.phrases.located.strip()) not in text:
        return said.say(f"{located}, {text}", said.headline)
    if noun and place:
        text += f", counting {place}"
    elif place:
        text = f"among {place}, {of} compared {passed([had])}"
    return said.say(f"in all, {text}" if noun or not place else text, said.headline)
