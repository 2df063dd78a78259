"""The file years that a request reads."""

from functools import lru_cache

from catalog.plans import compile_request, measure_for
from catalog.questions.lexicon import Lexicon
from catalog.semantics.model import Model
from catalog.types import MeasureRequest


def years_of(request: MeasureRequest, lexicon: Lexicon) -> list[int]:
    if request.periods and all(isinstance(each, int) for each in request.periods):
        return sorted(map(int, request.periods))
    plain = request.model_dump_json(include={"measures", "filters", "periods", "population"})
    return _years(lexicon.model, plain)


@lru_cache(maxsize=256)
def _years(model: Model, request: str) -> list[int]:
    return compile_request(model, MeasureRequest.model_validate_json(request)).years


def moved(request: MeasureRequest, measure: str, lexicon: Lexicon) -> list[int | str]:
    """A request's periods, as another measure names the same years."""
    model = lexicon.model
    if request.periods in ([], ["all"]) or model.dated(model.measure(measure)):
        return request.periods
    kind, other = model.period_kind(measure_for(model, request)), model.period_kind(measure)
    years = [year + kind.starts - other.starts for year in years_of(request, lexicon)]
    return [f"{years[0]} to {years[-1]}"] if len(years) > len(request.periods) else [*years]
