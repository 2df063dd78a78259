"""Findings that follow from the request alone: the pack's notes, and what it leaves out."""

from collections.abc import Iterable, Iterator

from catalog.plans.timeline import Timeline
from catalog.semantics.dimensions import Note
from catalog.semantics.model import Model
from catalog.semantics.slices import Slice
from catalog.types import Finding

ONE_SIDED = "Any that reported only one side of the comparison are left out."
UNMOVED = Finding(
    rule="unmoved",
    severity="warning",
    message="Much of the leader's change would be reclassification, so those that changed group "
    "are left out, and these are not the groups' full totals.",
)
BY_IDENTIFIER = Finding(
    rule="matched_by_identifier",
    severity="note",
    message="Years are matched by identifier, so one that merged or changed its identifier "
    "between them is left out.",
)


def notes(model: Model, slices: Iterable[Slice], time: Timeline | None) -> Iterator[Finding]:
    for slice in slices:
        lag = (
            time.kind.starts - model.period_kind(slice.measure).starts if time and time.kind else 0
        )
        years = [period.days.first.year for period in time.periods] if time else []
        years = [year + lag for year in time.years] if time and time.kind else years
        own = [(note, note.dimension) for note in slice.measure.notes]
        own += [(n, id) for id in sorted(slice.dimensions) for n in model.pack.dimensions[id].notes]
        yield from (_finding(note) for note, id in own if _bears_on(model, slice, years, note, id))
    if time and time.gaps:
        text = f"Not loaded, and left as gaps: {time.only(time.gaps).listed}."
        yield Finding(rule="missing_periods", severity="note", message=text)
    if time and (partial := [period.label for period in time.periods if period.partial]):
        text = f"The data covers only part of a period: {', and '.join(partial)}."
        yield Finding(rule="incomplete", severity="warning", message=text)


def _finding(note: Note) -> Finding:
    if note.across:
        return Finding(rule="not_comparable", severity="warning", message=note.text)
    return Finding(rule="definition", severity="note", message=note.text)


def _bears_on(
    model: Model, slice: Slice, years: list[int], note: Note, dimension: str | None
) -> bool:
    groups = {group.id: group.values for group in slice.groups}
    values = {*slice.filters.get(dimension or "", ()), *slice.exclude.get(dimension or "", ())}
    values |= set(groups.get(dimension or "", ()))
    return all(
        [
            not years or any(year in note.years for year in years),
            not note.across or any(years[0] < year <= years[-1] for year in note.across if years),
            not note.measures or slice.measure.id in note.measures,
            not dimension or dimension in (groups if note.by else slice.dimensions),
            not note.values or bool(values & set(note.values)),
            not (note.groups and any(map(model.is_entity, [*slice.filters, *groups]))),
        ]
    )
