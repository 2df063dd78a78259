"""How a figure was counted, and what was assumed."""

from collections.abc import Iterator

from catalog.measures.caveats import ONE_SIDED
from catalog.measures.inflation import base_in_words
from catalog.measures.phrases import first_few
from catalog.measures.query import Query, Slice
from catalog.measures.values import read_filters
from catalog.measures.words import Words
from catalog.prose import listed, lowered, raised

MAX_LABELS = 12
GAPS = {
    "ratio": "The ratio is the first group's figure divided by the second's.",
    "percent": "The gap is the first group's figure less the second's, as a percent of the second.",
}


def method(words: Words) -> list[str]:
    query = words.query
    slices = query.slices
    lines = [
        f"{each.measure.title}: {lowered(each.measure.definition)}"
        for each in slices
        if each.measure.definition
    ]
    if query.dated:
        lines.append(f"Period: {query.kind.listed(query.dated)}.")
    lines += [*_population(words), *(line for each in slices for line in _filters(words, each))]
    return list(
        dict.fromkeys([*lines, *_thresholds(words), *_arithmetic(words), *_conventions(query)])
    )


def assumptions(words: Words) -> list[str]:
    """Only the conventions that the request did not state."""
    query, request, model = words.query, words.query.request, words.model
    lines = []
    if query.dated and not request.periods:
        lines.append(f"{raised(query.kind.in_words(query.dated[0]))} is the newest period loaded.")
    lines += implied(words)
    stated = set(read_filters(model, request.filters)) | set(request.by) | set(request.exclude)
    for slice in query.slices:
        lines.append(slice.measure.assumption or "")
        lines += [text for id, text in slice.measure.unstated.items() if id not in stated]
        lines += [model.pack.dimensions[id].assumption or "" for id in sorted(slice.dimensions)]
    if request.peers and model.entity:
        shared = listed([lowered(model.pack.dimensions[id].title) for id in model.entity.peers])
        lines.append(f"Peers are alike in {shared}.")
    return list(dict.fromkeys(filter(None, lines)))


def implied(words: Words) -> list[str]:
    """The conventions that the sentence states too."""
    usual = words.query.figure.slice.conditions and not words.query.request.population
    return [f"Covers {_population_words(words)}."] if usual else []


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
            dimension = words.model.pack.dimensions[id]
            if dimension.pattern or words.model.is_entity(id):
                labels = [
                    label if value in label else f"{label} ({value})"
                    for label, value in zip(labels, values, strict=True)
                ]
            yield f"{dimension.title}: {verb}{listed(first_few(labels, MAX_LABELS))}."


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
    elif request.per and not request.across:
        yield "Each total covers all that reported it, whether or not they reported the other."
    if request.gap and request.gap_as in GAPS:
        yield GAPS[request.gap_as]


def _conventions(query: Query) -> Iterator[str]:
    request = query.request
    if request.same_institutions:
        yield "Only those with a figure in every period are counted."
    if request.constant_dollars:
        yield f"Dollars are those of {base_in_words(query)}, by the July-to-June average CPI-U."
    elif query.figure.unit == "dollars" and query.dated:
        yield "Dollars are not adjusted for inflation."
    if request.rank:
        yield f"The {request.rank.order} {request.rank.limit:,} are listed; ties share a rank."
    yield "Blanks are left out, not counted as zero."
