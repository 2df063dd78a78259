"""From a stored result to a chart."""

from collections.abc import Callable

from catalog.prose import listed, lowered, raised
from mcp_server.charts.bars import bars
from mcp_server.charts.choose import choose, y_columns
from mcp_server.charts.county_map import county_map
from mcp_server.charts.frame import framed
from mcp_server.charts.gather import gather
from mcp_server.charts.lines import line
from mcp_server.charts.multiples import small_multiples
from mcp_server.charts.plot import Plot, View
from mcp_server.charts.scatter import scatter
from mcp_server.charts.slope import slope
from mcp_server.charts.state_map import state_map
from mcp_server.charts.style import WIDTH, plain
from mcp_server.results.shape import Shape, heading
from mcp_server.types import ChartRequest, Drawing, Outcome

_KINDS: dict[str, tuple[str, Callable[[Plot, int], View]]] = {
    "line": ("Line chart", line),
    "bar": ("Bar chart", bars),
    "grouped_bar": ("Grouped bar chart", bars),
    "stacked_bar": ("Stacked bar chart", bars),
    "scatter": ("Scatter plot", scatter),
    "slope": ("Slope chart", slope),
    "county_map": ("Map of US counties", county_map),
    "state_map": ("Map of US states", state_map),
}


def draw(result: Outcome, request: ChartRequest, width: int = WIDTH) -> Drawing:
    """Draw the result, choosing what the request leaves open, or refuse with the mend."""
    shape = Shape(result)
    request = choose(shape, request)
    plots = gather(shape, request)
    if request.kind == "small_multiples":
        kind, view = "Small line charts", small_multiples(plots, width)
    else:
        kind, drawn = _KINDS[plots[0].kind]
        view = drawn(plots[0], width)
    title = plain(request.title or _title(shape, request, plots[0]))
    notes = [*view.notes, *_blank_notes(plots[0])]
    invented = ["Invented data."] if any(source.invented for source in result.sources) else []
    alt_text = plain(" ".join([*invented, f"{kind}: {title.rstrip('.')}.", view.gist, *notes]))
    subtitle = _subtitle(shape, request, plots, title)
    spec = framed(view, title, subtitle, notes, result.sources, width)
    return Drawing(
        request=request.model_copy(update={"title": title}),
        title=title,
        alt_text=alt_text,
        spec={**spec, "description": alt_text},
    )


def _title(shape: Shape, request: ChartRequest, plot: Plot) -> str:
    """The result's own title holds only for the figures that the result is about."""
    result, ys = shape.result, y_columns(shape, request.y or "")
    advised = y_columns(shape, result.chart.y) if result.chart and result.chart.y else ys
    if result.title and ys == advised and all(y.role != "working" for y in ys):
        return result.title
    meanings = [y.meaning for y in ys if y.meaning and y.meaning.settled]
    names = [raised(each.subject) for each in meanings] if len(meanings) == len(ys) else []
    first, *others = dict.fromkeys(names or map(heading, ys))
    what = listed([first, *map(lowered, others)])
    if plot.kind == "scatter":
        return f"{what} against {lowered(heading(plot.x))}"
    groups = [lowered(heading(shape.column(c))) for c in (request.x, request.series) if c]
    whens = {each.when for each in meanings} if names else set()
    when = whens.pop() if len(whens) == 1 else ""
    provisos = dict.fromkeys(proviso for each in meanings for proviso in each.provisos)
    what = " ".join(filter(None, [what, when, f"by {listed(groups)}" if groups else ""]))
    return ", ".join([what, *provisos])


def _subtitle(shape: Shape, request: ChartRequest, plots: list[Plot], title: str) -> str:
    """What is drawn, its unit and its period, so far as the title has not said them."""
    plot = plots[0]
    what = heading(plot.y) if len(y_columns(shape, request.y or "")) == 1 else ""
    unit = {"points": "percentage points"}.get(plot.y.unit or "", plot.y.unit or "")
    if plot.kind == "scatter" or len(plots) > 1:
        what = unit = ""
    parts = (what, _period(shape, plot))
    what, period = ("" if part.lower() in title.lower() else part for part in parts)
    if unit and unit not in what.lower():
        what = f"{what} ({unit})" if what else unit
    return raised(", ".join(filter(None, [what, period])))


def _period(shape: Shape, plot: Plot) -> str:
    if plot.over_time:
        return " to ".join(dict.fromkeys([plot.points[0].label, plot.points[-1].label]))
    if shape.period or shape.result.title:
        return _only_period(shape)
    periods = {source.period for source in shape.result.sources}
    return _only_period(shape) or (periods.pop() if len(periods) == 1 else "")


def _only_period(shape: Shape) -> str:
    constant = (c for c in shape.result.columns if shape.times(c) and not shape.varies(c))
    return next((shape.names(column)[0] for column in constant), "")


def _blank_notes(plot: Plot) -> list[str]:
    absent = [label for label in plot.blanks if label not in plot.by_label or not label]
    if len(absent) > 3 or "" in absent:
        return ["Rows with no figure are left out."]
    return [f"No figure for {', '.join(absent)}."] if absent else []
