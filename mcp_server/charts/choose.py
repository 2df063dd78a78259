"""Fill in what a chart request leaves open."""

import re

from catalog.errors import Refusal
from catalog.sources.files.meaning.geography import states_in
from catalog.types import Column
from mcp_server.charts.style import PALETTE
from mcp_server.results.printing import is_identifier
from mcp_server.results.shape import Shape, names_of
from mcp_server.types import MAPS, ChartKind, ChartRequest

_MANY_ROWS = 30


def choose(shape: Shape, asked: ChartRequest) -> ChartRequest:
    """The request with its kind and columns settled."""
    if not shape.figures:
        raise Refusal("This result has no figures to draw. Query for a count, sum or rate.")
    request = _with_advice(asked, shape.result.chart if shape.result.rows[1:] else None)
    if request.kind == "scatter" or (request.kind is None and _is_scatter(shape, request)):
        return _scatter(shape, request)
    request = _turned_upright(shape, request)
    x = shape.column(request.x) if request.x else _x(shape, request)
    series = shape.column(request.series) if request.series else _series(shape, x)
    ys = y_columns(shape, request.y) if request.y else _ys(shape, request.kind, x, series)
    return ChartRequest(
        kind=request.kind or _kind(shape, x, ys, series),
        x=x and x.name,
        y=",".join(column.name for column in ys),
        series=series and series.name,
        title=request.title,
    )


def y_columns(shape: Shape, y: str) -> list[Column]:
    """The columns that `y` lists. A column's own name may hold a comma."""
    known = {column.name for column in shape.result.columns}
    names = [y] if y in known else [name.strip() for name in y.split(",")]
    return [shape.column(name) for name in dict.fromkeys(names)]


def _with_advice(asked: ChartRequest, advice: ChartRequest | None) -> ChartRequest:
    if advice is None or asked.x or asked.y or asked.series:
        return asked
    return advice.model_copy(update=asked.model_dump(exclude_none=True))


def _turned_upright(shape: Shape, request: ChartRequest) -> ChartRequest:
    """Callers who picture horizontal bars put the figures in x and the names in y."""
    names = {column.name for column in shape.categories}
    if request.y in names and request.x in {column.name for column in shape.figures}:
        return request.model_copy(update={"x": request.y, "y": request.x})
    return request


def _is_scatter(shape: Shape, request: ChartRequest) -> bool:
    if len(shape.result.rows) <= _MANY_ROWS and not (request.x and request.y):
        return False
    figures = {column.name for column in shape.figures}
    if request.x or request.y:
        return request.x in figures and request.y in figures and bool(shape.categories)
    return len(figures) == 2 and not shape.period and not _main_figure(shape, shape.figures)


def _scatter(shape: Shape, request: ChartRequest) -> ChartRequest:
    spare = [c.name for c in shape.figures if c.name not in (request.x, request.y)]
    if len(spare) < [request.x, request.y].count(None):
        raise Refusal(
            "A scatter needs two columns of figures, and this result has "
            f"{names_of(shape.figures)}. Query for a second, or draw bars."
        )
    x = request.x or spare.pop(0)
    return request.model_copy(update={"kind": "scatter", "x": x, "y": request.y or spare[0]})


def _x(shape: Shape, request: ChartRequest) -> Column | None:
    """None for a single row, whose columns are then the categories."""
    categories = [column for column in shape.categories if column.name != request.series]
    period = shape.period if shape.period and shape.period.name != request.series else None
    if period and not (categories and _categories_lead(shape, period, request.kind)):
        return period
    if categories:
        return _telling_apart(shape, categories)
    if len(shape.result.rows) == 1:
        return None
    if len(shape.figures) > 1:  # a code without labels, as free SQL gives
        return next(c for c in shape.figures if c.name != request.y)
    raise Refusal("No column names these rows. Add the year or the group to the query.")


def _categories_lead(shape: Shape, period: Column, kind: ChartKind | None) -> bool:
    periods = len(set(shape.cells(period)))
    if kind is None:
        return periods == 2 and len(shape.result.rows) > 24
    return kind in MAPS or (kind in ("bar", "grouped_bar") and periods == 2)


def _telling_apart(shape: Shape, categories: list[Column]) -> Column:
    """If each college happens to have a state to itself, the figures are still the colleges'."""

    def fineness(column: Column) -> tuple[int, bool, bool]:
        names = set(shape.names(column))
        is_a_class = len(names) == len(shape.result.rows) and (column.labels or states_in(names))
        return len(names), not is_identifier(column), not is_a_class

    return max(categories, key=fineness)


def _series(shape: Shape, x: Column | None) -> Column | None:
    """The column that tells apart the rows of one x."""
    if x is None or len(set(labels := shape.names(x))) == len(labels):
        return None
    others = [c for c in [*shape.categories, shape.period] if c and c != x]
    if not others and len(shape.figures) > 1 and x == shape.period:
        others = [c for c in shape.figures[:-1] if len(set(shape.cells(c))) * 2 <= len(labels)]
    apart = (c for c in others if len(set(zip(labels, shape.names(c), strict=True))) == len(labels))
    return next(apart, None)


def _ys(
    shape: Shape, kind: ChartKind | None, x: Column | None, series: Column | None
) -> list[Column]:
    figures = [column for column in shape.figures if column not in (x, series)]
    if not figures:
        raise Refusal("No column of figures is left for y. Put the periods or groups in x.")
    if x is None:
        return _side_by_side(figures)
    several = kind in ("grouped_bar", "stacked_bar", "small_multiples", "slope")
    main = _main_figure(shape, figures)
    if series or kind in MAPS:
        return [main or figures[0]]
    if kind == "small_multiples":
        return figures
    lead = main or figures[0]
    alike = [column for column in figures if _alike(shape, column, lead)]
    return alike if several or not main or not _is_change(main) else [main]


def _side_by_side(figures: list[Column]) -> list[Column]:
    """Of a single row: the most figures that share a unit, or else all, to be refused for it."""
    levels = [column for column in figures if not _is_change(column)]
    groups = ([column for column in levels if column.unit == one.unit] for one in levels)
    most = max(groups, key=len, default=[])
    return most if most[1:] else figures


def _main_figure(shape: Shape, figures: list[Column]) -> Column | None:
    """The one that the headline cites, or else the one that a ranking is sorted by."""
    if shape.period:
        figures = [column for column in figures if not _is_change(column)]
    cited = re.search(r"\.(\w+)(\|\w+)?\}?$", shape.result.headline or "")
    for column in figures:
        if cited and column.name == cited[1]:
            return column
    for column in reversed(figures):
        values = [cell for cell in shape.cells(column) if isinstance(cell, int | float)]
        ranked = len(values) > 3 and values in (sorted(values), sorted(values, reverse=True))
        if ranked and shape.varies(column) and not shape.period:
            return column
    return None


def _is_change(column: Column) -> bool:
    return bool(re.search(r"change|diff|growth", column.name, re.I))


def _alike(shape: Shape, column: Column, other: Column) -> bool:
    """Whether two columns can share an axis. Without units, their type and size must agree."""
    if column.unit != other.unit or _is_change(column) != _is_change(other):
        return False
    if column.unit or column == other:
        return True
    sizes = [max(abs(n or 0) for n in shape.numbers(c)) for c in (column, other)]
    whole = [all(n == int(n) for n in shape.numbers(c) if n) for c in (column, other)]
    return whole[0] == whole[1] and max(sizes) <= 20 * min(sizes)


def _kind(shape: Shape, x: Column | None, ys: list[Column], series: Column | None) -> ChartKind:
    count = len(set(shape.names(series))) if series else len(ys)
    periods = sorted(set((x and shape.times(x)) or []))
    if x is None or (count == 1 and len(periods) < 3):
        return "bar"
    if not periods:
        repeats = len(ys) > 1 or len(set(shape.names(x))) < len(shape.result.rows)
        return "grouped_bar" if repeats else "bar"
    if len(periods) == 2:
        return "slope"
    if count > len(PALETTE) or len({column.unit for column in ys}) > 1:
        return "small_multiples"
    return "line"
