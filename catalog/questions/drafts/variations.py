"""The requests that a writer may have had in mind, when a figure differs from the data's."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from catalog.errors import Refusal
from catalog.plans import compile_request, measure_for
from catalog.semantics.model import Model
from catalog.types import MeasureRequest

FEW_VALUES = 5


def variations(model: Model, request: MeasureRequest) -> Iterator[MeasureRequest]:
    """Each differs in one way, the likeliest slips first."""
    for changes in (*_periods(model, request), *_populations(model, request)):
        yield request.model_copy(update=changes)


def _periods(model: Model, request: MeasureRequest) -> Iterator[dict[str, Any]]:
    with suppress(Refusal, IndexError):
        asked = _years(model, request)
        loaded = _years(model, request.model_copy(update={"periods": ["all"]}))
        for year in sorted(loaded, key=lambda year: abs(year - asked[0])):
            if year not in asked and (not asked[1:] or year < asked[-1]):
                yield {"periods": [year, *asked[1:][-1:]]}


def _years(model: Model, request: MeasureRequest) -> list[int]:
    return compile_request(model, request).years


def _populations(model: Model, request: MeasureRequest) -> Iterator[dict[str, Any]]:
    measure, filters = measure_for(model, request), request.filters
    if not any(map(model.is_entity, filters)):
        current = request.population or next(iter(model.populations), None)
        yield from ({"population": id} for id in model.populations if id != current)
    yield from ({"measures": [id]} for id in measure.offers)
    if measure.unit == "dollars" and request.change:
        yield {"constant_dollars": not request.constant_dollars}
    for name in filters:
        if name not in request.share and not model.is_entity(name):
            yield {"filters": {other: filters[other] for other in filters if other != name}}
    for name in dict.fromkeys([*filters, *measure.defaults]):
        values = model.dimension(name).listed
        if len(values) <= FEW_VALUES:
            others = [value for value in values if [value] != filters.get(name)]
            yield from ({"filters": filters | {name: [value]}} for value in others)
