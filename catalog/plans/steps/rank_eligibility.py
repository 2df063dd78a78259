"""Who may be ranked: none too small to mean much, and none whose change is one of bookkeeping."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from catalog.errors import Refusal
from catalog.plans.frame import Frame, Key
from catalog.plans.reading.amounts import Amounts
from catalog.plans.words.names import first_few
from catalog.prose import lowered
from catalog.semantics.entities import joint_reports, names
from catalog.semantics.pack import Minimum
from catalog.semantics.slices import terms_of
from catalog.semantics.sql import literal, name, nested
from catalog.types import Finding, Rank, Threshold

MAX_NAMED = 5
MATERIAL = 0.25  # of a change
SMALL_BASES = Finding(
    rule="small_bases",
    severity="warning",
    message="No minimum size was set, so a very small one may lead this ranking.",
)


def contenders(frame: Frame, ranked: list[Key], rank: Rank) -> Frame:
    entity, time = frame.model.entity, frame.pipeline.read.like
    if not (entity and entity.directory):
        return frame
    changed = time and time.kind and any("change" in s for s in frame.figure.scope.operations)
    if any(key.is_entity for key in ranked):
        frame = _large_enough(frame, rank) if _is_of_any_size(frame) else frame
        return _reported_alike(frame) if changed else frame
    classes = [key for key in ranked if key.group and key.group.dimension.directory]
    return _unmoved(frame, ranked, rank) if changed and classes else frame


def _is_of_any_size(frame: Frame) -> bool:
    """Whether it is a rate, and nothing yet keeps the smallest out."""
    read, figure = frame.pipeline.read, frame.figure
    sized = read.conditions or read.only or any(each.test for each in frame.selections)
    if sized or Key.of_entities(frame.model).id in read.slice.filters:
        return False
    of_all = figure.scope.against and "share" in figure.scope.operations and _is_of_a_group(frame)
    relative = {"per", "ratio"}.intersection(figure.scope.operations)
    return bool(relative or figure.unit in ("percent", "points")) and not of_all


def _is_of_a_group(frame: Frame) -> bool:
    """A share of all the entities' total, which the smallest cannot lead."""
    shared = (id for step in frame.pipeline.steps for id in getattr(step, "share", ()))
    return Key.of_entities(frame.model).id in shared


def _large_enough(frame: Frame, rank: Rank) -> Frame:
    """Whoever asks for one entity's place is not told that it has none."""
    context, read = frame.context, frame.pipeline.read
    assert frame.model.entity
    minimums = (read.slice.measure.ranked_from, frame.model.entity.ranked_from)
    for minimum in filter(None, minimums if rank.find is None else ()):
        with suppress(Refusal):  # the measure of size may not be loaded for these years
            request = read.request.model_copy(update={"thresholds": [_threshold(frame, minimum)]})
            conditions = context.lower(frame.model, request, lenient=True).read.conditions
            sized = frame.pipeline.reading(conditions=conditions).run(context)
            size = lowered(frame.model.pack.measures[minimum.measure].title)
            text = (
                "The smallest are left out, since a few people can swing their rate. "
                f"You can ask for another minimum than {minimum.at_least:,} ({size})."
            )
            return sized.saying(findings=[Finding(rule="minimum", severity="note", message=text)])
    return frame.saying(findings=[SMALL_BASES])


def _threshold(frame: Frame, minimum: Minimum) -> Threshold:
    """Of the kind of people that the rate is of: a share's whole, and each side of a gap."""
    model, figure, slice = frame.model, frame.figure, frame.pipeline.read.slice
    measure = slice.measure
    shared = figure.scope.against if "share" in figure.scope.operations else None
    filters = shared.filters if shared else slice.filters
    ignored = measure.over.without if measure.over else ()
    own = minimum is measure.ranked_from or minimum.measure == measure.id
    taken = model.dimensions_of(minimum.measure) if own else []
    return Threshold(
        measure=minimum.measure,
        at_least=minimum.at_least,
        filters={
            id: [*values] for id, values in filters.items() if id in taken and id not in ignored
        },
    )


def _reported_alike(frame: Frame) -> Frame:
    """Without those whose report holds, at one end only, others that report at the other."""
    model, read = frame.model, frame.pipeline.read
    assert read.like and model.entity
    ends = read.like.only([read.like.first, read.like.last])
    holders = {year: joint_reports(model, read.slice.measure.joint, year) for year in ends.years}
    if not any(holders.values()):
        return frame
    column = name(model.entity.column)
    anywhere = read.slice.without(
        [id for id in read.slice.dimensions if model.pack.dimensions[id].directory]
    )
    term = terms_of(model, replace(anywhere, groups=(), followed=frame.context.span), "amount")[-1]
    amounts = nested(Amounts(model, ends, (), [term]).sql())
    rows = model.fetch(
        f"SELECT CAST({column} AS VARCHAR), min(year) FROM {amounts}"
        f" WHERE {name(term.name)} IS NOT NULL GROUP BY 1 HAVING count(DISTINCT year) = 1"
    )
    uneven = {
        held[key]
        for key, alone_in in rows
        for year, held in holders.items()
        if year != alone_in and key in held
    }
    if not uneven:
        return frame
    key, listed = f"CAST({column} AS VARCHAR)", ", ".join(map(literal, sorted(uneven)))
    ranked = model.fetch(
        frame.context.statement.ending_in(frame.select([key], f"{key} IN ({listed})"))
    )
    if not (keys := tuple(sorted({each for (each,) in ranked}))):
        return frame
    who = first_few([*names(model, keys, ends.years[-1]).values()], MAX_NAMED, "; ")
    text = f"Left out, for reporting with other {model.entity.branches} in one period only: {who}."
    alike = frame.then("reported_alike", frame.select(["*"], f"{key} NOT IN ({listed})"))
    return alike.saying(findings=[Finding(rule="left_out", severity="warning", message=text)])


def _unmoved(frame: Frame, ranked: list[Key], rank: Rank) -> Frame:
    """If a group owes its lead, or much of it, to entities classed anew, those are left out."""
    if frame.pipeline.read.same:
        return frame
    unmoved = frame.pipeline.reading(unmoved=True).run(frame.context)

    def leader(each: Frame) -> Sequence[Any]:
        lead = name(each.figure.column)
        select = each.select([lead, *(name(key.column) for key in ranked)], f"{lead} IS NOT NULL")
        select.order = [f"{lead}{' DESC' if rank.order == 'highest' else ''}", *select.columns[1:]]
        rows = each.model.fetch(each.context.statement.ending_in(f"{select} LIMIT 1"))
        return rows[0] if rows else [0]

    (change, *group), (own_change, *own_group) = leader(frame), leader(unmoved)
    sound = group == own_group and abs(change - own_change) <= MATERIAL * abs(change)
    return frame if sound else unmoved
