"""Scatter plots, with the points at the edges named."""

from catalog.errors import Refusal
from catalog.types import Column
from mcp_server.charts.plot import Plot, Point, Spec, View
from mcp_server.charts.style import (
    CHARACTER,
    colours,
    keyed_colour,
    layer,
    number,
    plain,
    text,
    value_axis,
    wrap,
)
from mcp_server.results.printing import format_cell
from mcp_server.results.shape import heading

MAX_POINTS = 10_000
_HEIGHT = 360
_NAME_ALL_UP_TO = 15


def scatter(plot: Plot, whole: int) -> View:
    if len(plot.points) > MAX_POINTS:
        raise Refusal(
            f"{len(plot.points):,} points are too many; the limit is {MAX_POINTS:,}. "
            "Filter or group the query."
        )
    width = whole - 70
    colour = keyed_colour(colours(plot.by_series, "leave out the series"), width)
    x = _axis("x", plot.x, [point.at for point in plot.points], width)
    y = _axis("y", plot.y, [point.value for point in plot.points], _HEIGHT)
    rows = [{"x": p.at, "y": p.value, "series": plain(p.series)} for p in plot.points]
    crowded = len(rows) > 200
    mark = {"type": "circle", "size": 18 if crowded else 60, "opacity": 0.4 if crowded else 0.8}
    names = _names(plot, x["scale"]["domain"], y["scale"]["domain"], width)
    layers = [
        layer(mark, rows, x=x, y=y, color=colour),
        *(
            text(
                [n for n in names if n["dx"] == dx],
                {"align": side, "dx": dx, "fontSize": 11},
                x=x,
                y=y,
            )
            for side, dx in (("left", 7), ("right", -7))
        ),
    ]
    return View({"width": width, "height": _HEIGHT, "layer": layers}, _gist(plot))


def _axis(field: str, column: Column, values: list[float], length: int) -> Spec:
    spare = (max(values) - min(values)) * 0.04 or 1
    scale = {"domain": [min(values) - spare, max(values) + spare], "nice": False, "zero": False}
    title = heading(column)
    if column.unit and column.unit not in ("percent", "dollars", *title.lower().split()):
        title += f" ({column.unit})"
    axis = value_axis(column, values, min(6, length // 60))
    axis |= {"title": wrap(title, min(60, length // 6)), "titlePadding": 10}
    return number(
        field, scale=scale, axis={**axis, "format": "d"} if column.unit == "year" else axis
    )


def _names(plot: Plot, across: list[float], up: list[float], width: int) -> list[Spec]:
    """Labels for the extremes, or for all of a few points, where they cover no other label."""
    points = plot.points
    extremes = [
        pick(points, key=key) for pick in (max, min) for key in (lambda p: p.value, lambda p: p.at)
    ]
    pixels = {
        point: (
            (point.at - across[0]) / (across[1] - across[0]) * width,
            (point.value - up[0]) / (up[1] - up[0]) * _HEIGHT,
        )
        for point in points
    }
    taken = [(x - 3, x + 3, y, 7) for x, y in pixels.values()]
    names = []
    for point in dict.fromkeys(extremes + (points if len(points) <= _NAME_ALL_UP_TO else [])):
        label = wrap(point.label, 44, lines=1)[0]
        (x, y), length = pixels[point], len(label) * CHARACTER * 0.9
        for dx, left in ((7, x + 7), (-7, x - 7 - length)):
            clear = not any(
                left < end and start < left + length and abs(y - level) < reach
                for start, end, level, reach in taken
            )
            if clear and 0 <= left <= width - length:
                taken.append((left, left + length, y, 12))
                names.append({"x": point.at, "y": point.value, "text": label, "dx": dx})
                break
    return names


def _gist(plot: Plot) -> str:
    def told(point: Point, figure: str) -> str:
        return f"{figure} ({point.label})" if point.label else figure

    across = sorted(plot.points, key=lambda point: point.at)
    up = sorted(plot.points, key=lambda point: point.value)
    xs = [told(point, format_cell(point.at, plot.x)) for point in (across[0], across[-1])]
    ys = [told(point, plot.printed(point.value)) for point in (up[0], up[-1])]
    return (
        f"It has {len(up):,} points. {heading(plot.x)} runs from {' to '.join(xs)}. "
        f"{heading(plot.y)} runs from {' to '.join(ys)}."
    )
