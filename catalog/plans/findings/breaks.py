"""Findings that take a look at the data: why a figure or a change may not be what it seems."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from catalog.plans.choices import named_in
from catalog.plans.conditions import Condition
from catalog.plans.findings.histories import Histories
from catalog.plans.findings.notes import UNMOVED
from catalog.plans.findings.turnover import turnover_findings
from catalog.plans.frame import Frame
from catalog.plans.steps.joining import each_entity
from catalog.plans.timeline import Timeline
from catalog.plans.words.sentences import Row
from catalog.prose import listed
from catalog.semantics.scope import Absent
from catalog.semantics.sql import name
from catalog.semantics.successors import Family, Successors, following
from catalog.types import Finding

MAX_NAMED = 25
MAX_ABSENT = 6
UNSTEADY = ("merger", "joint_reporting", "closure", "not_reported")  # these may explain a peak


def breaks(frame: Frame, cited: Sequence[Row]) -> list[Finding]:
    """`cited` are the rows that the sentence is about."""
    entity, read = frame.model.entity, frame.pipeline.read
    if not (entity and entity.directory and (time := read.like) and time.kind):
        return []
    named = named_in(frame.model, read.slice.filters)
    members = _members(frame, time, named)
    found = list(_histories(frame, time, named, members, cited))
    if len(named) > 1 or members != dict.fromkeys(time.years, named):
        found += _unreported(frame, time, members)
    chosen = read.conditions or (frame.selections and not _ranks_classes(frame))
    unmoved = any(each.rule == UNMOVED.rule for each in frame.findings)
    fixed = named or chosen or unmoved or read.same or read.alone
    if time.several and not fixed and not _is_followed(frame):
        groups = [key.id for key in frame.keys if key.group and key.group.dimension.directory]
        ranked = frame.order and len(frame.keys) == 1
        leaders = [str(row.cells[id]) for id in groups for row in cited] if ranked else []
        with suppress(Absent):  # a file may have the parts that were asked for, and no total
            found += turnover_findings(frame, time, leaders)
    return found


def _ranks_classes(frame: Frame) -> bool:
    """Such a ranking chooses among groups, and leaves entities free to come and go."""
    return (
        bool(frame.figure.scope.ranked and frame.keys)
        and not frame.by_entity
        and not frame.selections[1:]
    )


def _is_followed(frame: Frame) -> bool:
    """Whether each entity was compared with itself, so that none came or went."""
    steps = frame.figure.scope.operations
    pooled = [n for n, step in enumerate(steps) if step in ("median", "mean", "total", "count")]
    return bool(pooled) and any("change" in step for step in steps[: pooled[0]])


def _members(frame: Frame, time: Timeline, named: tuple[str, ...]) -> dict[int, tuple[str, ...]]:
    """The entities that were named, or that a ranked threshold kept, in each year."""
    conditions = frame.pipeline.read.conditions
    if not any(each.threshold.rank for each in conditions):
        return dict.fromkeys(time.years, named)
    kept = Condition.all_met(frame.context, conditions, time)[-1].members()
    by_days = {period and period.days: tuple(keys) for period, keys in kept.items()}
    return {
        year: by_days.get(period.days, by_days.get(None, ()))
        for year, period in zip(time.years, time.periods, strict=True)
    }


def _histories(
    frame: Frame,
    time: Timeline,
    named: tuple[str, ...],
    members: dict[int, tuple[str, ...]],
    cited: Sequence[Row],
) -> Iterator[Finding]:
    if 0 < len(named) <= MAX_NAMED:
        yield from Histories(frame.phrases, time, named, _families(frame, named)).findings(
            renames=True
        )
        return
    keys = [*dict.fromkeys(key for each in members.values() for key in each)]
    if column := next((key.column for key in frame.keys if key.is_entity), None):
        keys = [str(row.cells[column]) for row in cited]
    if keys:
        few = keys[:MAX_NAMED]
        found = Histories(frame.phrases, time, few, _families(frame, few)).findings(renames=False)
        yield from (each for each in found if each.severity != "note")


def _families(frame: Frame, keys: Sequence[str]) -> dict[str, Family]:
    slice = following(frame.model, frame.pipeline.read.slice, frame.context.span)
    if not (successors := Successors.of(frame.model, slice)):
        return {}
    named = named_in(frame.model, slice.filters)
    return successors.of_named(named) if named else successors.families(keys)


def _unreported(
    frame: Frame, time: Timeline, members: dict[int, tuple[str, ...]]
) -> Iterator[Finding]:
    """A total for a list of entities says nothing of those that it lacks."""
    each = each_entity(frame.pipeline.reading(conditions=(), same=False), frame)
    entity = next(key for key in each.keys if key.is_entity)
    known = f"{name(each.figure.column)} IS NOT NULL"
    select = each.select(["year", f"CAST({name(entity.column)} AS VARCHAR)"], known)
    reporters = {tuple(row) for row in frame.model.fetch(frame.context.statement.ending_in(select))}
    absent: dict[tuple[str, ...], list[str]] = {}
    for year, period in zip(time.years, time.periods, strict=True):
        if keys := tuple(key for key in members[year] if (year, key) not in reporters):
            absent.setdefault(keys, []).append(period.when)
    for keys, whens in absent.items():
        few = len(keys) <= MAX_ABSENT
        who = (
            listed(frame.phrases.labels(entity.id, keys))
            if few
            else f"{len(keys):,} of those listed"
        )
        text = f"No figure {listed(whens)} for {who}."
        yield Finding(rule="not_reported", severity="warning", message=text)
