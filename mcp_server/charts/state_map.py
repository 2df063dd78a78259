"""A map of the US states, shaded in a few classes. The outlines are the Census Bureau's."""

from catalog.errors import Refusal
from mcp_server.charts import gist
from mcp_server.charts.outlines import outlines_of
from mcp_server.charts.plot import Plot, Point, Spec, View
from mcp_server.charts.shading import DARK, map_notes, shaded
from mcp_server.charts.style import INK, NARROW, WIDTH, layer, own_colour

_ROOM_FOR_A_NAME = 3.5  # square degrees, at the full width
_HEIGHT = 390  # likewise
_TILE = 22


def state_map(plot: Plot, width: int) -> View:
    shown, elsewhere = _by_state(plot)
    values = {code: point.value for code, point in shown.items()}
    features, key, fill = shaded(plot, values, outlines_of("states"), width)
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
    return View(spec, gist.of_categories(plot, list(shown.values())), map_notes(elsewhere))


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
        {**feature["properties"], "shade": shade, "colour": "white" if shade in DARK else INK}
        for feature, shade in zip(features, shades, strict=True)
    ]
