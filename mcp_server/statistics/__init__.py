"""Deterministic methods over a stored result, each giving rows that can be cited and charted."""

from collections.abc import Callable

from catalog.prose import lowered
from mcp_server.shape import Shape
from mcp_server.statistics.comparison import difference_in_differences
from mcp_server.statistics.correlation import correlation
from mcp_server.statistics.drivers import drivers
from mcp_server.statistics.outliers import outliers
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
}


def analyze(result: Result, request: AnalysisRequest) -> Outcome:
    """References in the outcome's sentence and headline call it `this`."""
    found = _METHODS[request.method](Shape(by_period(result)), request)
    carried: dict[str, object] = {
        "inputs": [result.result_id],
        "sources": result.sources,
        "variables": result.variables,
        "findings": [*result.findings, *found.findings],
        "method": [*result.method, *found.method],
        "assumptions": [*result.assumptions, *found.assumptions],
    }
    if result.title:  # only the input's title says whose figures these are
        carried["title"] = f"{result.title}: {lowered(found.title or '')}"
    return found.model_copy(update=carried)
