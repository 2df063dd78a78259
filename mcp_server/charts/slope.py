"""Slope charts: each group from one period to another."""

from catalog.errors import Refusal
from mcp_server.charts import gist
from mcp_server.charts.lines import side_labels, vertical_scale
from mcp_server.charts.plot import Plot, Point, Spec, View
from mcp_server.charts.style import (
    FALL,
    GRID,
    MUTED,
    NARROW,
    RISE,
    layer,
    name_lines,
    number,
    own_colour,
    plain,
    text,
    width_of,
)
from mcp_server.charts.timeline import require_time

MAX_SLOPES = 12


def slope(plot: Plot, whole: int) -> View:
    _check(plot)
    start, end = plot.periods
    colour_of = {name: _direction(points) for name, points in plot.by_series.items()}
    before, after = ([p for p in plot.points if p.at == at] for at in (start, end))
    left = [_label(plot, p, whole, named=len(plot.by_series[p.series]) == 1) for p in before]
    right = [_label(plot, p, whole, named=True) for p in after]
    width = max(whole / 4, whole - 50 - width_of(left) - width_of(right))
    height = max(280, 34 * len(colour_of), sum(13 * label.count("\n") + 21 for label in right))
    x = number("x", scale={"domain": [start, end], "nice": False, "zero": False}, axis=None)
    y: Spec = {**vertical_scale(plot, plot.points), "axis": None}
    rows = [
        {"x": p.at, "y": p.value, "series": plain(p.series), "colour": colour_of[p.series]}
        for p in plot.points
    ]
    heads = [{"x": at, "text": plain(label), "dy": -20} for at, label in plot.periods.items()]
    place = {"x": x, "y": y, "color": own_colour()}
    layers = [
        layer({"type": "rule", "color": GRID}, heads, x=x),
        layer({"type": "line", "strokeWidth": 2}, rows, **place, detail={"field": "series"}),
        layer({"type": "circle", "size": 50, "opacity": 1}, rows, **place),
        text(heads, {"fontWeight": "bold", "fontSize": 13}, x=x, y={"value": 0}),
        *side_labels(before, left, colour_of, y, height, 0, -1),
        *side_labels(after, right, colour_of, y, height, width, 1),
    ]
    notes = ["The scale does not start at zero."] if y["scale"]["domain"][0] > 0 else []
    return View({"width": width, "height": height, "layer": layers}, gist.of_time(plot), notes)


def _check(plot: Plot) -> None:
    require_time(plot)
    if len(plot.periods) != 2:
        raise Refusal(
            f"A slope chart joins two periods, and this result has {len(plot.periods)}. "
            "Query for two, or draw a line."
        )
    if len(plot.by_series) > MAX_SLOPES:
        raise Refusal(
            f"{len(plot.by_series):,} slopes are too many to label; the limit is {MAX_SLOPES}. "
            "Filter the query, or ask for grouped_bar."
        )


def _direction(points: list[Point]) -> str:
    change = points[-1].value - points[0].value
    return RISE if change > 0 else FALL if change < 0 else MUTED


def _label(plot: Plot, point: Point, whole: int, *, named: bool) -> str:
    figure = plot.printed(point.value)
    if not named or len(plot.by_series) == 1:
        return figure
    if whole <= NARROW:
        return "\n".join([figure, *name_lines(point.series, 20)])
    return "\n".join(name_lines(f"{figure} {point.series}", 40))
