"""How a figure was counted, what was assumed, and what else the asker might have meant."""

from collections.abc import Iterator

from catalog.measures.dimensions import Note
from catalog.measures.inflation import base_in_words
from catalog.measures.query import Query, Slice
from catalog.measures.values import read_filters
from catalog.measures.words import Words
from catalog.prose import listed, lowered, raised
from catalog.types import Finding

MAX_LABELS = 12
ONE_SIDED = "Any that reported only one side of the comparison are left out."
GAPS = {
    "ratio": "The ratio is the first group's figure divided by the second's.",
    "percent": "The gap is the first group's figure less the second's, as a percent of the second.",
}


def title(words: Words) -> str:
    query = words.query
    where = words.place(query.figures[-1], population=False)
    of_gap = query.gap and words.model.is_entity(query.gap)
    where = "" if where == words.noun or of_gap else where
    subjects = [*map(words.of, query.figures[:-1]), words.of(query.figures[-1], where)]
    subject = words.measured(listed(subjects))
    by = listed([lowered(group.dimension.title) for group in query.rows])
    ends = dict.fromkeys(query.kind.in_short(year) for year in query.dated[:1] + query.dated[-1:])
    return raised(
        ", ".join(filter(None, [subject, by and f"by {by}", " to ".join(ends), words.dollars]))
    )


def method(words: Words) -> list[str]:
    query = words.query
    slices = _slices(words)
    lines = [
        f"{each.measure.title}: {lowered(each.measure.definition)}"
        for each in slices
        if each.measure.definition
    ]
    if query.dated:
        lines.append(f"Period: {query.kind.listed(query.dated)}.")
    lines += [*_population(words), *(line for each in slices for line in _filters(words, each))]
    return list(dict.fromkeys([*lines, *_thresholds(words), *_arithmetic(words)]))


def assumptions(words: Words) -> list[str]:
    """Only the conventions that the request did not state."""
    query, request, model = words.query, words.query.request, words.model
    lines = []
    if query.dated and not request.periods:
        lines.append(f"{raised(query.kind.in_words(query.dated[0]))} is the newest period loaded.")
    if query.figure.slice.conditions and not request.population:
        lines.append(f"Covers {_population_words(words)}.")
    stated = set(read_filters(model, request.filters)) | set(request.by) | set(request.exclude)
    for slice in _slices(words):
        lines.append(slice.measure.assumption or "")
        lines += [text for id, text in slice.measure.unstated.items() if id not in stated]
        lines += [model.pack.dimensions[id].assumption or "" for id in sorted(slice.dimensions)]
    if request.peers and model.entity:
        shared = listed([lowered(model.pack.dimensions[id].title) for id in model.entity.peers])
        lines.append(f"Peers are alike in {shared}.")
    return list(dict.fromkeys(filter(None, lines)))


def caveats(words: Words) -> list[Finding]:
    query, found = words.query, []
    for slice in _slices(words):
        notes = [(note, note.dimension) for note in slice.measure.notes]
        notes += [
            (n, id)
            for id in sorted(slice.dimensions)
            for n in words.model.pack.dimensions[id].notes
        ]
        found += [_finding(note) for note, id in notes if _bears_on(words, slice, note, id)]
    if query.gaps:
        text = f"Not loaded, and left as gaps: {query.kind.listed(query.gaps)}."
        found.append(Finding(rule="missing_periods", severity="note", message=text))
    if query.request.same_institutions or any(
        len(x.query.dated) > 1 and not x.yearly for x in query.limits
    ):
        text = (
            "Years are matched by identifier, so one that merged or changed its identifier "
            "between them is left out."
        )
        found.append(Finding(rule="matched_by_identifier", severity="note", message=text))
    if any(
        each.gap or each.minus or each.per or each.percent_of for each in query.request.thresholds
    ):
        found.append(Finding(rule="one_sided", severity="note", message=ONE_SIDED))
    if _ranks_rates_of_any_size(words):
        text = "No minimum size was set, so a very small one may lead this ranking."
        found.append(Finding(rule="small_bases", severity="warning", message=text))
    return list({finding.message: finding for finding in found}.values())


def _finding(note: Note) -> Finding:
    if note.across:
        return Finding(rule="not_comparable", severity="warning", message=note.text)
    return Finding(rule="definition", severity="note", message=note.text)


def _bears_on(words: Words, slice: Slice, note: Note, dimension: str | None) -> bool:
    years = [year + slice.shift for year in words.query.dated]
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
            not (note.groups and (words.query.named or any(map(words.model.is_entity, groups)))),
        ]
    )


def _ranks_rates_of_any_size(words: Words) -> bool:
    query = words.query
    if query.named or any(limit is not query.ranking for limit in query.limits):
        return False
    if query.ranking:
        return _is_a_rate_of_each(words, query.ranking.query)
    return bool(query.request.rank) and _is_a_rate_of_each(words, query)


def _is_a_rate_of_each(words: Words, query: Query) -> bool:
    request = query.request
    relative = (
        query.figure.unit in ("percent", "points")
        or request.per
        or request.change == "percent"
        or request.gap_as != "difference"
    )
    by_entity = any(words.model.is_entity(group.id) for group in query.rows)
    return bool(relative and by_entity)


def _slices(words: Words) -> list[Slice]:
    figures = words.query.figures
    return [figure.slice for figure in figures] + list(filter(None, [figures[0].other]))


def _population(words: Words) -> Iterator[str]:
    model, query = words.model, words.query
    if query.figure.slice.conditions:
        yield f"Population: {_population_words(words)}."
    if query.dated and model.entity and model.entity.directory:
        yield f"Each {model.entity.dimension} is classed as it was in the figure's own year."


def _population_words(words: Words) -> str:
    model = words.model
    means = [model.pack.conditions[id].means for id in words.query.figure.slice.conditions]
    return f"{model.entity.dimension + 's' if model.entity else 'rows'} {' '.join(means)}"


def _filters(words: Words, slice: Slice) -> Iterator[str]:
    for picks, verb in ((slice.filters, ""), (slice.exclude, "left out, ")):
        for id, values in picks.items():
            labels = words.labels(id, values)
            more = [f"{len(labels) - MAX_LABELS:,} more"] if len(labels) > MAX_LABELS else []
            dimension = words.model.pack.dimensions[id]
            if dimension.pattern or words.model.is_entity(id):
                labels = [f"{label} ({value})" for label, value in zip(labels, values, strict=True)]
            yield f"{dimension.title}: {verb}{listed(labels[:MAX_LABELS] + more)}."


def _thresholds(words: Words) -> Iterator[str]:
    query = words.query
    only = "The part is at those" if query.shares_thresholds else "Only those"
    for limit in query.limits:
        yield f"{only} with {words.threshold(limit)}."
        if rank := limit.threshold.rank:
            yield f"They are ranked all together, and kept down to place {rank.limit:,}, with ties."
    if query.shares_thresholds and not query.figure.slice.measure.counts_entities:
        yield "The whole includes those that did not report what the thresholds test."


def _arithmetic(words: Words) -> Iterator[str]:
    query, request, figure = words.query, words.query.request, words.query.figure
    if request.share and figure.whole:
        yield f"The share is of all {words.counted(figure.whole, words.place(figure))}."
    if request.across in ("median", "mean"):
        yield f"The {request.across} is taken over each one's own value, with no weighting."
    elif not request.across and figure.bottom and figure.slice.measure.aggregate != "mean":
        yield "The figure is one total divided by another, not a mean of rates."
    if len(figure.paired) > 1 or query.has_own_gaps:
        yield ONE_SIDED
    if request.gap and request.gap_as in GAPS:
        yield GAPS[request.gap_as]
    if request.same_institutions:
        yield "Only those with a figure in every period are counted."
    if request.constant_dollars:
        yield f"Dollars are those of {base_in_words(query)}, by the July-to-June average CPI-U."
    elif figure.unit == "dollars" and query.dated:
        yield "Dollars are not adjusted for inflation."
    if request.rank:
        yield f"The {request.rank.order} {request.rank.limit:,} are listed; ties share a rank."
    yield "Blanks are left out, not counted as zero."
