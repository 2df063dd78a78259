"""Follow-ups that change one assumption of a request."""

from collections.abc import Iterator
from itertools import islice

from catalog.errors import Refusal
from catalog.measures.coverage import Coverage
from catalog.measures.model import Model
from catalog.measures.query import Query
from catalog.measures.resolve import resolve
from catalog.prose import lowered

MAX_OFFERS = 3


def alternatives(model: Model, query: Query) -> list[str]:
    return list(islice(_offers(model, query), MAX_OFFERS))


def _offers(model: Model, query: Query) -> Iterator[str]:
    request, figure, several = query.request, query.figure, len(query.dated) > 1
    if several and figure.unit == "dollars" and not request.constant_dollars:
        yield "in constant dollars"
    if figure.slice.conditions:
        for population in model.populations.values():
            narrower = set(population.conditions) & set(figure.slice.filters)
            if population.offer and population is not query.population and not narrower:
                yield population.offer
    of_group = model.entity and not (query.named or query.counts_entities or request.rank)
    if several and of_group and not request.same_institutions:
        yield "same institutions only"
    if len(query.dated) == 1 and not query.limits:
        yield from _earlier_period(model, query)
    for measure in figure.slice.measure.offers if len(query.figures) == 1 else ():
        yield from _other_measure(model, query, measure)


def _earlier_period(model: Model, query: Query) -> Iterator[str]:
    coverage = Coverage(model, query.figures)
    earlier = (year for year in reversed(model.years) if year < query.dated[0])
    if year := next(filter(coverage.covers, earlier), None):
        yield f"{query.kind.preposition} {query.kind.in_words(year)}"


def _other_measure(model: Model, query: Query, measure: str) -> Iterator[str]:
    """For the same school years, which the other measure may name differently."""
    kind = model.period_kind(measure)
    years = [year + query.kind.starts - kind.starts for year in query.dated]
    try:
        resolve(model, query.request.model_copy(update={"measures": [measure], "periods": years}))
    except Refusal:
        return
    ends = " to ".join(dict.fromkeys(kind.in_words(year) for year in years[:1] + years[-1:]))
    when = f" {'from' if len(years) > 1 else kind.preposition} {ends}" if years else ""
    yield f"{lowered(model.measure(measure).title)}{when} instead"
