"""How fast a series is moving, and where it would go if it kept on."""

import re
from collections.abc import Callable
from itertools import pairwise
from math import inf, sqrt
from statistics import fmean, linear_regression, stdev

from catalog.errors import Refusal
from catalog.types import Cell, Column
from mcp_server.results.shape import Shape, adds_up, heading
from mcp_server.statistics import table
from mcp_server.statistics.panel import Panel, Series
from mcp_server.statistics.series import unbroken_series
from mcp_server.statistics.table import Overall, cell, figure
from mcp_server.types import AnalysisRequest, ChartRequest, Outcome

_MIN_TO_FIT = 3
_MIN_TESTS = 2


def trend(shape: Shape, request: AnalysisRequest) -> Outcome:
    from scipy import stats

    panel, series = unbroken_series(shape, request)
    fit = stats.linregress(list(series), list(series.values()))
    margin = _t(len(series) - 2) * fit.stderr if len(set(series.values())) > 1 else 0
    unit = table.change_unit(panel.value)
    overall: Overall = [
        (figure("per_year", "Change a year", unit), fit.slope),
        (figure("per_year_low", "Change a year, low end", unit), fit.slope - margin),
        (figure("per_year_high", "Change a year, high end", unit), fit.slope + margin),
        *_back_test(panel, series, _along_line, 1),
    ]
    return table.outcome(
        [table.years(panel.periods), _value(panel), figure("trend", "Trend", panel.value.unit)],
        [[time, value, fit.intercept + fit.slope * time] for time, value in series.items()],
        overall,
        title=table.title(shape, panel.value, "Trend"),
        method=[
            "The trend is the least-squares line, with a 95% interval for its slope. The interval "
            "takes each year's distance from the line as independent, so it may be too narrow.",
            _back_test_method(1),
        ],
        sentence=_trend_sentence(panel, fit.slope, margin),
        headline=cell("per_year"),
        chart=ChartRequest(kind="line", x="year", y="value,trend"),
    )


def forecast(shape: Shape, request: AnalysisRequest) -> Outcome:
    if ended := next((f for f in shape.result.findings if f.rule == "closure"), None):
        raise Refusal(f"{ended.message} There is nothing to project.")
    panel, series = unbroken_series(shape, request)
    if request.horizon > (farthest := len(series) - _MIN_TO_FIT - _MIN_TESTS + 1):
        raise Refusal(
            f"With {len(series)} periods, a forecast can be tested only {farthest} ahead. "
            "Lower horizon, or query for more periods."
        )
    ahead = _projections(panel, series, request.horizon)
    last, words = max(series), panel.periods[max(series)]
    periods = panel.periods | {time: _later(words, time - last) for time in ahead}
    rows: list[list[Cell]] = [[t, "reported", value, None, None] for t, value in series.items()]
    rows += [[time, "projected", *figures] for time, figures in ahead.items()]
    row = len(rows) - 1
    misses = _back_test(panel, series, _with_drift, request.horizon)
    return table.outcome(
        [
            table.years(periods),
            table.words("status", "Status"),
            _value(panel),
            figure("value_low", "Low end", panel.value.unit),
            figure("value_high", "High end", panel.value.unit),
        ],
        rows,
        [(column, _as_counted(panel, series, miss)) for column, miss in misses],
        title=table.title(shape, panel.value, "Projection"),
        method=[
            "The projection adds the average past change to the latest figure (a random walk with "
            "drift). Its 95% interval comes from how much past changes varied.",
            _back_test_method(request.horizon),
        ],
        findings=[table.warning("projection", "This is a projection, not a reported figure.")],
        sentence=(
            f"{panel.subject} is projected at about {cell('value', row, 'short')} in "
            f"{cell('year', row)} if its course holds, likely between "
            f"{cell('value_low', row, 'short')} and {cell('value_high', row, 'short')}. Tried on "
            f"past years, this method missed by {cell('backtest_error')} on average."
        ),
        headline=cell("value", row),
        chart=ChartRequest(kind="line", x="year", y="value"),
    )


def _trend_sentence(panel: Panel, slope: float, margin: float) -> str:
    span = "from {} to {}".format(*(panel.periods[time] for time in panel.ends()))
    if abs(slope) <= margin:
        return (
            f"{panel.subject} shows no clear trend {span}: the yearly change is "
            f"likely between {cell('per_year_low')} and {cell('per_year_high')}."
        )
    ends = ("low", "high") if slope > 0 else ("high", "low")
    least, most = (cell(f"per_year_{end}", style="abs") for end in ends)
    return (
        f"{panel.subject} {'rose' if slope > 0 else 'fell'} by about "
        f"{cell('per_year', style='abs')} a year {span}, likely between {least} and {most}."
    )


def _projections(panel: Panel, series: Series, horizon: int) -> dict[float, list[float]]:
    """For each period ahead: the figure, and its bounds within what is possible."""
    steps = [later - earlier for earlier, later in pairwise(series.values())]
    floor = 0 if min(series.values()) >= 0 else -inf
    ceiling = 100 if panel.value.unit == "percent" and max(series.values()) <= 100 else inf
    ahead = {}
    for count in range(1, horizon + 1):
        time = max(series) + count * (max(series) - min(series)) / len(steps)
        value = _with_drift(series, time)
        if not floor <= value <= ceiling:
            raise Refusal(
                f"By {time:.0f} the past course leads to an impossible figure, so it cannot hold. "
                "Lower horizon, or give the trend instead."
            )
        margin = _t(len(steps) - 1) * stdev(steps) * sqrt(count * (1 + count / len(steps)))
        figures = [value, max(floor, value - margin), min(ceiling, value + margin)]
        ahead[time] = [_as_counted(panel, series, figure) for figure in figures]
    return ahead


def _as_counted(panel: Panel, series: Series, value: float) -> float:
    """There is no fraction of a person, or of anything else that comes in whole numbers."""
    whole = adds_up(panel.value) and all(each == int(each) for each in series.values())
    return round(value) if whole else value


def _along_line(series: Series, time: float) -> float:
    slope, intercept = linear_regression(list(series), list(series.values()))
    return intercept + slope * time


def _with_drift(series: Series, time: float) -> float:
    first, last = min(series), max(series)
    return series[last] + (series[last] - series[first]) / (last - first) * (time - last)


def _back_test(
    panel: Panel, series: Series, predict: Callable[[Series, float], float], horizon: int
) -> list[tuple[Column, float]]:
    """Predict each period from those before it, and set that against assuming no change."""
    points = list(series.items())
    trials = [
        (dict(points[:known]), *points[known + horizon - 1])
        for known in range(_MIN_TO_FIT, len(points) - horizon + 1)
    ]
    missed = fmean(abs(predict(past, time) - actual) for past, time, actual in trials)
    unchanged = fmean(abs(past[max(past)] - actual) for past, _, actual in trials)
    unit = table.change_unit(panel.value)
    return [
        (figure("backtest_error", "Average miss on past years", unit), missed),
        (figure("no_change_error", "Average miss of assuming no change", unit), unchanged),
        (figure("backtests", "Years tested"), len(trials)),
    ]


def _back_test_method(horizon: int) -> str:
    return (
        f"The back-test fits the first {_MIN_TO_FIT} periods, then one more each time, predicts "
        f"{horizon} ahead, and averages the misses."
    )


def _t(degrees_of_freedom: int) -> float:
    from scipy import stats

    return float(stats.t.ppf(0.975, degrees_of_freedom))


def _value(panel: Panel) -> Column:
    return figure("value", heading(panel.value), panel.value.unit)


def _later(words: str, years: float) -> str:
    """'2020-21', two years on, is '2022-23'."""

    def shifted(year: re.Match[str]) -> str:
        return f"{(int(year[0]) + int(years)) % 10 ** len(year[0]):0{len(year[0])}}"

    return re.sub(r"\d{4}|(?<=\d{4}[-–/])\d\d\b", shifted, words)
