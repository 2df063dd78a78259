"""One unbroken run of periods, which is what a trend or a forecast may be drawn through."""

from itertools import pairwise
from statistics import median

from catalog.errors import Refusal
from mcp_server.results.shape import Shape, heading
from mcp_server.statistics.panel import Panel, Series, read_panel, times_of
from mcp_server.types import AnalysisRequest

MIN_PERIODS = 5
_KNOWN_BREAKS = ("not_comparable", "meaning_changed")
_BREAK_SHARE = 0.15  # of the level, or of the number reporting
_BREAK_STEPS = 5  # times the usual distance of a step from the typical step


def unbroken_series(shape: Shape, request: AnalysisRequest) -> tuple[Panel, Series]:
    panel = read_panel(shape, request)
    if panel.group and len(panel.figures) > 1:
        raise Refusal(
            f"These rows hold {len(panel.figures):,} series, one for each "
            f"{heading(panel.group).lower()}. Query for one of them, or for their total."
        )
    (series,) = panel.figures.values()
    if len(series) < MIN_PERIODS:
        raise Refusal(
            f"A {request.method} needs at least {MIN_PERIODS} periods in a row, and there are "
            f"{len(series)}. Query for more, or give the change between two of them."
        )
    _check_comparable(shape)
    _check_no_gap(panel)
    _check_coverage(shape, panel)
    _check_no_step(panel, series)
    return panel, series


def _check_comparable(shape: Shape) -> None:
    for finding in shape.result.findings:
        if finding.rule in _KNOWN_BREAKS:
            raise Refusal(f"{finding.message} Query for the years on one side of that change.")


def _check_no_gap(panel: Panel) -> None:
    if any(time != int(time) for time in panel.periods):
        raise Refusal("Trends and forecasts take yearly figures. Group the query by year.")
    beat = min(later - earlier for earlier, later in pairwise(panel.periods))
    for earlier, later in reversed(list(pairwise(panel.periods))):
        if later - earlier > beat:
            raise _refusal(panel, earlier, later, "Figures are missing")


def _check_coverage(shape: Shape, panel: Panel) -> None:
    """A total that gains or loses many of its reporters is no longer the same total."""
    times, _ = times_of(shape, panel.period)
    for column in shape.result.columns:
        if "reporting" in column.name and column != panel.value:
            counts = dict(zip(times, shape.numbers(column), strict=True))
            for earlier, later in pairwise(panel.periods):
                before, after = counts[earlier] or 0, counts[later] or 0
                if abs(after - before) > _BREAK_SHARE * max(before, after):
                    why = f"The number reporting goes from {before:,.0f} to {after:,.0f}"
                    raise _refusal(panel, earlier, later, why)


def _check_no_step(panel: Panel, series: Series) -> None:
    steps = {(a, b): series[b] - series[a] for a, b in pairwise(series)}
    typical = median(steps.values())
    usual = median(abs(step - typical) for step in steps.values())
    level = median(map(abs, series.values()))
    for (earlier, later), step in steps.items():
        if abs(step - typical) > max(_BREAK_STEPS * usual, _BREAK_SHARE * level):
            raise _refusal(panel, earlier, later, "The series breaks, with a step unlike any other")


def _refusal(panel: Panel, earlier: float, later: float, why: str) -> Refusal:
    return Refusal(
        f"{why} between {panel.periods[earlier]} and {panel.periods[later]}, and a line drawn "
        f"across that would mislead. Set start to {later:.0f} or end to {earlier:.0f}, if that "
        f"leaves {MIN_PERIODS} periods."
    )
