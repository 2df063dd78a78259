"""Turn a result's rows into points, refusing what would mislead."""

from collections import Counter
from dataclasses import replace

from catalog.errors import Refusal
from catalog.types import Column
from mcp_server.charts.choose import y_columns
from mcp_server.charts.plot import Plot, Point
from mcp_server.results.shape import REST, Shape, heading
from mcp_server.types import MAPS, ChartRequest

_MEASURE = Column(name="measure", type="VARCHAR")


def gather(shape: Shape, request: ChartRequest) -> list[Plot]:
    """One plot; or one for each column of y, where small multiples give each its own unit."""
    ys = y_columns(shape, request.y or "")
    if len(ys) > 1 and (request.series or request.kind in ("scatter", *MAPS)):
        raise Refusal("Several columns in y leave no room for a series, scatter or map. Name one.")
    if len(units := {column.unit or "no unit" for column in ys}) == 1:
        return [_plot(shape, request, ys)]
    if request.kind == "small_multiples":
        return [_plot(shape, request, [column]) for column in ys]
    raise Refusal(
        f"One axis cannot hold {' and '.join(sorted(units))}. "
        "Name one column in y, or ask for small_multiples or a scatter."
    )


def _plot(shape: Shape, request: ChartRequest, ys: list[Column]) -> Plot:
    x = shape.column(request.x) if request.x else None
    rows = [row for y in ys for row in _points(shape, request, x, y)]
    points = [point for point in rows if isinstance(point, Point)]
    over_time = bool(x and request.kind != "scatter" and shape.times(x))
    if over_time:
        points.sort(key=lambda point: point.at)
    if x is None:
        points = [replace(point, label=point.series, series="") for point in points]
    if len(points) < 2:
        raise Refusal(
            "A single figure makes no chart. State it in words, or query by year or by group."
        )
    if request.kind != "scatter":
        _check_one_figure_a_place(points, request)
    blanks = list(dict.fromkeys(label for label in rows if isinstance(label, str)))
    if request.kind != "line" and any(point.interval for point in points):
        raise Refusal("Only a line can tell a projection from reported figures. Ask for a line.")
    rest = None
    if request.kind == "bar" and len(points) > 2 and points[-1].label == REST:
        rest = points.pop()
    return Plot(request.kind or "bar", x or _MEASURE, ys[0], points, over_time, blanks, rest)


def _points(shape: Shape, request: ChartRequest, x: Column | None, y: Column) -> list[Point | str]:
    """A point for each row, or only its label if it has no figure."""
    count = len(shape.result.rows)
    series = shape.names(shape.column(request.series)) if request.series else [heading(y)] * count
    labels, places = _places(shape, request, x) if x else (series, [0.0] * count)
    rows = zip(
        labels,
        series,
        shape.numbers(y),
        places,
        _intervals(shape, y),
        _margins(shape, y),
        strict=True,
    )
    return [
        label
        if value is None or at is None
        else Point(label, name, value, at, interval, margin or 0)
        for label, name, value, at, interval, margin in rows
    ]


def _places(
    shape: Shape, request: ChartRequest, x: Column
) -> tuple[list[str], list[float] | list[float | None]]:
    count = len(shape.result.rows)
    if request.kind != "scatter":
        return shape.names(x), shape.times(x) or [0.0] * count
    names = [shape.names(column) for column in shape.categories if column.name != request.series]
    labels = max(names, key=lambda labels: len(set(labels)), default=[""] * count)
    return labels, shape.times(x) or shape.numbers(x)


def _intervals(shape: Shape, y: Column) -> list[tuple[float, float] | None]:
    """A forecast gives the bounds of `y` as `y_low` and `y_high`."""
    bounds = [c for c in shape.figures if c.name in (f"{y.name}_low", f"{y.name}_high")]
    if len(bounds) < 2 or shape.result.chart is None:
        return [None] * len(shape.result.rows)
    pairs = zip(*map(shape.numbers, bounds), strict=True)
    return [None if low is None or high is None else (low, high) for low, high in pairs]


def _margins(shape: Shape, y: Column) -> list[float | None]:
    column = next(
        (c for c in shape.result.columns if y.meaning and c.name == y.meaning.margin), None
    )
    cells = shape.cells(column) if column else [None] * len(shape.result.rows)
    return [None if cell is None else float(cell) for cell in cells]


def _check_one_figure_a_place(points: list[Point], request: ChartRequest) -> None:
    (label, _), count = Counter((p.label, p.series) for p in points).most_common(1)[0]
    if count > 1:
        raise Refusal(
            f"{count:,} rows share {request.x} = {label!r}, and would be drawn on top of each "
            "other. Name in series a column that tells them apart, or group or filter the query."
        )
