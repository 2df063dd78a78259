"""Deterministic methods over a stored result, each giving rows that can be cited and charted."""

from collections.abc import Callable

from catalog.prose import lowered
from mcp_server.results.derived import derived
from mcp_server.results.shape import Shape
from mcp_server.statistics.chance import sampling
from mcp_server.statistics.comparison import difference_in_differences
from mcp_server.statistics.correlation import correlation
from mcp_server.statistics.difference import difference
from mcp_server.statistics.drivers import drivers
from mcp_server.statistics.outliers import outliers
from mcp_server.statistics.regression import regression
from mcp_server.statistics.trend import forecast, trend
from mcp_server.statistics.unpivot import by_period
from mcp_server.types import AnalysisMethod, AnalysisRequest, Outcome, Result

_METHODS: dict[AnalysisMethod, Callable[[Shape, AnalysisRequest], Outcome]] = {
    "drivers": drivers,
    "outliers": outliers,
    "trend": trend,
    "forecast": forecast,
    "correlation": correlation,
    "difference_in_differences": difference_in_differences,
    "difference": difference,
    "regression": regression,
}
_TESTS = ("correlation", "difference", "regression")


def analyze(result: Result, request: AnalysisRequest) -> Outcome:
    """References in the outcome's sentence and headline call it `this`."""
    # A test takes a change as it is: a figure like any other.
    shape = Shape(result if request.method in _TESTS else by_period(result))
    found = _METHODS[request.method](shape, _as_spelled(request, shape))
    if request.method in _TESTS:
        found.findings.append(sampling(result.sources, result.columns))
    found.method = [*result.method, *found.method]
    if result.title:  # only the input's title says whose figures these are
        found.title = f"{result.title}: {lowered(found.title or '')}"
    return derived(found, [result])


def _as_spelled(request: AnalysisRequest, shape: Shape) -> AnalysisRequest:
    """Column names ignore case, as they do in SQL."""
    names = {column.name.casefold(): column.name for column in shape.result.columns}
    given = request.model_dump(include={"value", "by", "period", "weight", "against"})
    spelled = {option: names.get(name.casefold(), name) for option, name in given.items() if name}
    controls = [names.get(name.casefold(), name) for name in request.controls]
    return request.model_copy(update=spelled | {"controls": controls})
