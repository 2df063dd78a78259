"""A map of the US states, shaded in a few classes. The outlines are the Census Bureau's."""

from bisect import bisect_right
from functools import cache
from itertools import pairwise
from statistics import quantiles

from catalog.errors import Refusal
from mcp_server.answers.printing import as_printed
from mcp_server.charts import gist
from mcp_server.charts.plot import Plot, Point, Spec, View
from mcp_server.charts.style import INK, NARROW, WIDTH, layer, own_colour, short

_BLUES = ["#deebf7", "#a6cde4", "#5ba3d0", "#2171b5", "#08396e"]
_ORANGES = ["#fee0c0", "#fdae6b", "#d55e00"]
_NO_FIGURE = "#d9d9d9"
_DARK = {*_BLUES[3:], _ORANGES[-1]}
_ROOM_FOR_A_NAME = 3.5  # square degrees, at the full width
_HEIGHT = 390  # likewise
_TILE = 22


def state_map(plot: Plot, width: int) -> View:
    shown, elsewhere = _by_state(plot)
    limits, shades = _classes(plot, [point.value for point in shown.values()])
    key = dict(zip(_class_names(plot, limits), shades, strict=True))
    classes = {code: list(key)[bisect_right(limits, p.value)] for code, p in shown.items()}
    if len(shown) < len(_outlines()):
        key["No figure"] = _NO_FIGURE
    features = [
        {**outline, "class": classes.get(code, "No figure")}
        for code, outline in _outlines().items()
    ]
    fill = {
        "field": "class",
        "type": "nominal",
        "scale": {"domain": list(key), "range": list(key.values())},
        "legend": {
            "title": None,
            "symbolType": "square",
            "symbolSize": 200,
            "columns": width // 200,
        },
    }
    zoom = width / WIDTH
    labels = sorted(_labels(features, key), key=lambda row: -row["latitude"])
    small = [row for row in labels if row["area"] * zoom**2 <= _ROOM_FOR_A_NAME]
    tiles = _tiles(small, width)
    layers = [
        layer({"type": "geoshape", "stroke": "white", "strokeWidth": 0.8}, features, fill=fill),
        _names([row for row in labels if row not in small]),
        *_small_states(tiles),
    ]
    projection = {"type": "albersUsa", "scale": 800 * zoom, "translate": [300 * zoom, 192 * zoom]}
    height = max(_HEIGHT * zoom, tiles[-1]["top"] + _TILE / 2)
    spec = {"width": width, "height": height, "projection": projection, "layer": layers}
    more = "…" if len(elsewhere) > 8 else ""
    notes = [f"Not on the map: {', '.join(elsewhere[:8])}{more}."]
    notes = [*(notes if elsewhere else []), "Outlines: US Census Bureau."]
    return View(spec, gist.of_categories(plot, list(shown.values())), notes)


def _by_state(plot: Plot) -> tuple[dict[str, Point], list[str]]:
    """The points that are states, by postal code, and the labels of those that are not."""
    import us

    if len(plot.points) > len(plot.by_label):
        raise Refusal("A map shows one figure a state. Filter the query to one period or group.")
    codes = {
        name.lower(): state.abbr
        for state in [*us.STATES, us.states.DC]
        for name in (state.name, state.abbr, *_fips(plot, str(state.fips)))
    }
    shown = {codes[p.label.lower()]: p for p in plot.points if p.label.lower() in codes}
    if len(shown) < max(2, len(plot.points) / 2):
        raise Refusal(
            f"A map needs US states, and {plot.x.name!r} holds {plot.points[0].label!r}. "
            "Put the states' names or postal codes in x, or draw bars."
        )
    return shown, [point.label for point in plot.points if point.label.lower() not in codes]


def _fips(plot: Plot, code: str) -> list[str]:
    return [code, code.lstrip("0")] if "fips" in plot.x.name.lower() else []


def _classes(plot: Plot, values: list[float]) -> tuple[list[float], list[str]]:
    """Round limits between classes of about equal size, and each class's shade."""
    losses, gains = [v for v in values if v < 0], [v for v in values if v >= 0]
    below, above = _limits(plot, losses, 3), _limits(plot, gains, 3 if losses else 5)
    oranges = _ORANGES[: len(below) + 1][::-1] if losses else []
    blues = [_BLUES[round(n * 4 / max(len(above), 2))] for n in range(len(above) + 1)]
    return [*below, *([0] if losses and gains else []), *above], oranges + (blues if gains else [])


def _limits(plot: Plot, values: list[float], classes: int) -> list[float]:
    """No finer than the key prints them, or it would misplace states and repeat its names."""
    if len(values) < 2:
        return []
    cuts = quantiles(values, n=min(classes, len(values)), method="inclusive")
    rounded = {as_printed(float(f"{cut:.2g}"), plot.y) for cut in cuts}
    return sorted(limit for limit in rounded if min(values) < limit <= max(values))


def _class_names(plot: Plot, limits: list[float]) -> list[str]:
    if not limits:
        return ["With a figure"]
    words = [(abs(n) >= 1e6 and short(n, plot.y)) or plot.printed(n) for n in limits]
    between = [f"{low} to under {high}" for low, high in pairwise(words)]
    return [f"Under {words[0]}", *between, f"{words[-1]} or more"]


def _names(rows: list[Spec]) -> Spec:
    place = {name: {"field": name, "type": "quantitative"} for name in ("longitude", "latitude")}
    mark = {"type": "text", "fontSize": 10}
    return layer(mark, rows, **place, text={"field": "code"}, color=own_colour())


def _tiles(small: list[Spec], width: int) -> list[Spec]:
    """For states too small to name or even to see: a column beside the map, or rows under it."""
    across, left, top = 1, width - 15, 140.0
    if width <= NARROW:
        across, left, top = width // _TILE, _TILE // 2, _HEIGHT * width / WIDTH + _TILE
    return [
        {**row, "left": left + _TILE * (place % across), "top": top + _TILE * (place // across)}
        for place, row in enumerate(small)
    ]


def _small_states(rows: list[Spec]) -> list[Spec]:
    place = {"x": {"expr": "datum.left"}, "y": {"expr": "datum.top"}}
    shade = {**own_colour(), "field": "shade"}
    return [
        layer({"type": "square", "size": 430, "opacity": 1, **place}, rows, color=shade),
        layer(
            {"type": "text", "fontSize": 10, **place},
            rows,
            text={"field": "code"},
            color=own_colour(),
        ),
    ]


def _labels(features: list[Spec], key: dict[str, str]) -> list[Spec]:
    shades = [key[feature["class"]] for feature in features]
    return [
        {**feature["properties"], "shade": shade, "colour": "white" if shade in _DARK else INK}
        for feature, shade in zip(features, shades, strict=True)
    ]


@cache
def _outlines() -> dict[str, Spec]:
    import shapely
    from bokeh_sampledata.us_states import records

    outlines = {}
    for state in records():
        outline = shapely.set_precision(state["geometry"].simplify(0.03), 0.01)
        outline = shapely.orient_polygons(outline, exterior_cw=True)  # as d3 expects
        roomiest = shapely.maximum_inscribed_circle(outline)
        central = outline.contains(outline.centroid.buffer(0.8 * roomiest.length))
        middle = (outline.centroid if central else roomiest).coords[0]
        about = {"longitude": middle[0], "latitude": middle[1], "area": outline.area}
        outlines[state["code"]] = {
            "type": "Feature",
            "geometry": shapely.geometry.mapping(outline),
            "properties": {"code": state["code"], **about},
        }
    return outlines
