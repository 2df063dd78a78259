"""Findings that follow from the request alone: the pack's notes, and what it leaves out."""

from collections.abc import Iterator

from catalog.measures.dimensions import Note
from catalog.measures.model import Model
from catalog.measures.query import Query, Slice
from catalog.types import Finding

ONE_SIDED = "Any that reported only one side of the comparison are left out."


def caveats(model: Model, query: Query) -> list[Finding]:
    found = [*_notes(model, query), *_left_out(query)]
    if _ranks_rates_of_any_size(model, query):
        text = "No minimum size was set, so a very small one may lead this ranking."
        found.append(Finding(rule="small_bases", severity="warning", message=text))
    return list({finding.message: finding for finding in found}.values())


def _notes(model: Model, query: Query) -> Iterator[Finding]:
    for slice in query.slices:
        notes = [(note, note.dimension) for note in slice.measure.notes]
        notes += [
            (n, id) for id in sorted(slice.dimensions) for n in model.pack.dimensions[id].notes
        ]
        yield from (
            _finding(note) for note, id in notes if _bears_on(model, query, slice, note, id)
        )


def _left_out(query: Query) -> Iterator[Finding]:
    if query.gaps:
        text = f"Not loaded, and left as gaps: {query.kind.listed(query.gaps)}."
        yield Finding(rule="missing_periods", severity="note", message=text)
    followed = any(len(limit.query.dated) > 1 and not limit.yearly for limit in query.limits)
    if query.request.same_institutions or followed:
        text = (
            "Years are matched by identifier, so one that merged or changed its identifier "
            "between them is left out."
        )
        yield Finding(rule="matched_by_identifier", severity="note", message=text)
    if any(limit.query.gap or limit.query.figure.other for limit in query.limits):
        yield Finding(rule="one_sided", severity="note", message=ONE_SIDED)


def _finding(note: Note) -> Finding:
    if note.across:
        return Finding(rule="not_comparable", severity="warning", message=note.text)
    return Finding(rule="definition", severity="note", message=note.text)


def _bears_on(model: Model, query: Query, slice: Slice, note: Note, dimension: str | None) -> bool:
    years = [year + slice.shift for year in query.dated]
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
            not (note.groups and (query.named or any(map(model.is_entity, groups)))),
        ]
    )


def _ranks_rates_of_any_size(model: Model, query: Query) -> bool:
    if query.named or any(limit is not query.ranking for limit in query.limits):
        return False
    if query.ranking:
        return _is_relative(query.ranking.query)
    by_entity = any(model.is_entity(group.id) for group in query.rows)
    return bool(query.request.rank) and by_entity and _is_relative(query)


def _is_relative(query: Query) -> bool:
    request = query.request
    computed = request.per or request.change == "percent" or request.gap_as != "difference"
    return bool(computed) or query.figure.unit in ("percent", "points")
