"""A request as the mentions that would ask for it, so that a thread can go on from it."""

from collections.abc import Iterator

from catalog.plans import measure_for
from catalog.plans.reading.years import span_of
from catalog.reader.lexicon import Lexicon
from catalog.semantics.values import read_filters
from catalog.types import MeasureRequest, Mention

CARRIED = {
    *("measures", "periods", "by", "filters", "exclude", "population", "dataset"),
    *("across", "change", "rank", "constant_dollars"),
}


def mentions_for(request: MeasureRequest, lexicon: Lexicon) -> list[Mention]:
    """For a turn that a model answered. What cannot be carried on is kept as not understood."""
    model = lexicon.model
    options = {
        "measure": model.measure(request.measures[0]).id,
        "population": request.population,
        "across": request.across,
        "change": request.change and "up",
        "scale": request.change,
        "rank": request.rank and request.rank.order,
        "limit": request.rank and request.rank.limit,
        "constant_dollars": request.constant_dollars and "true",
        "trend": request.periods == ["all"] and "all",
    }
    said = [
        Mention(words=str(value), kind="option", senses={name: [value]})
        for name, value in options.items()
        if value
    ]
    said += [
        Mention(words=name, kind="by", senses={model.dimension(name).id: []}) for name in request.by
    ]
    said += [*filter_mentions(request, lexicon), *period_mentions(request, lexicon)]
    given = request.model_dump(exclude_defaults=True)
    ranks_plainly = not request.rank or given["rank"].keys() <= {"order", "limit"}
    if given.keys() <= CARRIED and len(request.measures) == 1 and ranks_plainly:
        return said
    return [*said, Mention(words="the last answer's conditions", kind="unknown")]


def filter_mentions(request: MeasureRequest, lexicon: Lexicon) -> Iterator[Mention]:
    for negated, filters in ((False, request.filters), (True, request.exclude)):
        for name, ids in read_filters(lexicon.model, filters).items():
            values: list[str | int | float] = [
                int(id) if lexicon.model.is_entity(name) else id for id in ids
            ]
            yield Mention(words=", ".join(ids), kind="word", senses={name: values}, negated=negated)


def period_mentions(request: MeasureRequest, lexicon: Lexicon) -> Iterator[Mention]:
    kind = lexicon.model.period_kind(measure_for(lexicon.model, request).id)
    for period in request.periods if request.periods != ["all"] else ():
        span = span_of(kind, period)
        for year, role in {span[-1]: "until", span[0]: ""}.items():
            yield Mention(
                words=kind.in_short(year), kind="period", senses={"year": [year]}, role=role
            )
