"""Line charts, named at their ends or, where there is no room, in a key."""

from itertools import pairwise

from mcp_server.charts import gist
from mcp_server.charts.plot import Plot, Point, Spec, View
from mcp_server.charts.style import (
    HEIGHT,
    NARROW,
    RULE,
    WHISKERS,
    colours,
    keyed_colour,
    layer,
    name_lines,
    number,
    own_colour,
    plain,
    short,
    spread,
    text,
    value_axis,
    whiskers,
    width_of,
)
from mcp_server.charts.timeline import gap_notes, period_labels, require_time, time_axis

_MAX_DOTS = 30


def line(plot: Plot, whole: int) -> View:
    require_time(plot)
    colour_of = colours(plot.by_series, "ask for small_multiples")
    ends = [points[-1] for points in plot.by_series.values()]
    named = len(ends) > 1 and whole > NARROW
    labels = [_end_label(plot, point, named=named) for point in ends]
    width = whole - 70 - width_of(labels)
    height = max(HEIGHT, 60 * len(ends)) if whole > NARROW else 0.75 * HEIGHT
    x, y = time_axis(plot, 0.3 * plot.step), vertical_scale(plot, plot.points)
    layers = [
        *strokes(plot, plot.points, colour_of, x, y),
        period_labels(plot, x, width),
        *side_labels(ends, labels, colour_of, y, height, width, 1),
    ]
    if len(ends) == 1:
        layers.append(_landmarks(plot, x))
    elif not named:
        dots, key = [_row(end, colour_of) for end in ends], keyed_colour(colour_of, whole - 70)
        layers.append(layer({"type": "circle", "size": 42, "opacity": 1}, dots, x=x, y=y, fill=key))
    spec = {"width": width, "height": height, "layer": layers}
    return View(spec, gist.of_time(plot), [*gap_notes(plot), *reading_notes(plot, y)])


def vertical_scale(plot: Plot, points: list[Point], ticks: int = 5) -> Spec:
    """From zero if the figures come near it, and never so tight that a ripple looks like a wave."""
    values = [
        value
        for point in points
        for value in point.interval or [point.value - point.margin, point.value + point.margin]
    ]
    low, high = min(values), max(values)
    spare = max((high - low) * 0.12, (max(-low, high) * 0.1 - (high - low)) / 2) or 1
    domain = [low - spare, high + spare]
    if 0 <= low <= high / 2:
        domain[0] = 0
    if plot.y.unit == "percent" and high <= 100:
        domain[1] = min(domain[1], 100)
    scale = {"domain": domain, "nice": False, "zero": False}
    return number("y", scale=scale, axis=value_axis(plot.y, values, ticks))


def reading_notes(plot: Plot, y: Spec) -> list[str]:
    notes = ["The axis does not start at zero."] if y["scale"]["domain"][0] > 0 else []
    if any(point.margin for point in plot.points):
        notes.append(WHISKERS)
    if any(point.interval for point in plot.points):
        notes.append("The dashed line is a projection, and the band its 95% interval.")
    return notes


def strokes(
    plot: Plot, points: list[Point], colour_of: dict[str, str], x: Spec, y: Spec
) -> list[Spec]:
    """The lines, broken wherever a period is missing, with their dots and any projection."""
    runs = _runs(plot, [point for point in points if not point.interval])
    rows = [{**_row(p, colour_of), "run": n} for n, run in enumerate(runs) for p in run]
    dots = [row for row in rows if len(plot.periods) <= _MAX_DOTS or len(runs[row["run"]]) == 1]
    place = {"x": x, "y": y, "color": own_colour()}
    layers = [
        layer(
            {"type": "line", "strokeWidth": 2.5, "strokeJoin": "round"},
            rows,
            **place,
            detail={"field": "run"},
        ),
        layer({"type": "circle", "size": 42, "opacity": 1}, dots, **place),
        *whiskers(((point.at, point) for point in points), "y", x=x, y=y),
    ]
    if y["scale"]["domain"][0] <= 0 <= y["scale"]["domain"][1]:
        layers.insert(0, layer({"type": "rule", "color": RULE}, [{"y": 0}], y=y))
    if ahead := [point for point in points if point.interval]:
        layers += _projection([*runs[-1][-1:], *ahead], colour_of, place)
    return layers


def side_labels(
    points: list[Point],
    labels: list[str],
    colour_of: dict[str, str],
    y: Spec,
    height: float,
    edge: float,
    side: int,
) -> list[Spec]:
    """Labels to the left (-1) or right (1) of `edge`, with a leader to any that had to move."""
    low, high = y["scale"]["domain"]
    wanted = [(high - point.value) / (high - low) * height for point in points]
    tops = spread(wanted, [13 * label.count("\n") + 16 for label in labels], height)
    rows: list[Spec] = [
        {"text": label, "dy": top, "level": level, "colour": colour_of[point.series]}
        for point, label, top, level in zip(points, labels, tops, wanted, strict=True)
    ]
    moved = [row for row in rows if abs(row["dy"] - row["level"]) > 7]
    gap = 26 if moved else 8
    mark = {"align": "left" if side > 0 else "right", "fontWeight": "bold"}
    ends = {"x": edge + 6 * side, "x2": edge + (gap - 3) * side}
    levels = {"y": {"expr": "datum.level"}, "y2": {"expr": "datum.dy"}}
    leader = {channel: {"value": value} for channel, value in {**ends, **levels}.items()}
    return [
        layer({"type": "rule", "strokeWidth": 0.7}, moved, **leader, color=own_colour()),
        text(rows, mark, x={"value": edge + gap * side}, y={"value": 0}, color=own_colour()),
    ]


def _end_label(plot: Plot, point: Point, *, named: bool) -> str:
    figure = plot.printed(point.value)
    if point.interval:
        figure = f"{short(point.value, plot.y) or figure}\nprojected"
    elif point.at != max(plot.periods):
        figure += f" in {plain(point.label)}"
    return "\n".join([*name_lines(point.series, 28), figure]) if named else figure


def _landmarks(plot: Plot, x: Spec) -> Spec:
    """Figures for the first point and for a few that no line reaches."""
    alone = [run[0] for run in _runs(plot, plot.points[:-1])[:-1] if len(run) == 1]
    first, second = plot.points[:2]
    rows = [
        {
            "x": point.at,
            "y": point.value,
            "text": plot.printed(point.value),
            "dy": 15 if point == first and second.value > first.value else -13,
        }
        for point in dict.fromkeys([first, *(alone if len(alone) <= 4 else [])])
    ]
    return text(rows, {"align": "left", "dx": 6 if first.margin else -6}, x=x)


def _runs(plot: Plot, points: list[Point]) -> list[list[Point]]:
    ordered = sorted(points, key=lambda point: point.series)
    runs = [ordered[:1]]
    for earlier, later in pairwise(ordered):
        if earlier.series != later.series or not plot.adjacent(earlier.at, later.at):
            runs.append([])
        runs[-1].append(later)
    return runs


def _row(point: Point, colour_of: dict[str, str]) -> Spec:
    place = {"x": point.at, "y": point.value, "colour": colour_of[point.series]}
    return {"label": plain(point.label), "series": plain(point.series), **place}


def _projection(points: list[Point], colour_of: dict[str, str], place: Spec) -> list[Spec]:
    rows = [_row(point, colour_of) for point in points]
    bounds = [point.interval or (point.value, point.value) for point in points]
    band = [{**row, "y": low, "y2": high} for row, (low, high) in zip(rows, bounds, strict=True)]
    return [
        layer({"type": "area", "opacity": 0.15}, band, **place, y2={"field": "y2"}),
        layer({"type": "line", "strokeWidth": 2, "strokeDash": [5, 4]}, rows, **place),
    ]
