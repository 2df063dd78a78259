"""A map of the counties of the states that have figures. The outlines are the Census Bureau's."""

from functools import cache
from typing import Any

from catalog.errors import Refusal
from catalog.semantics.geography import Counties
from mcp_server.charts import gist
from mcp_server.charts.plot import Plot, Spec, View
from mcp_server.charts.shading import map_notes, shaded
from mcp_server.charts.style import layer

_SHAPE = 0.65  # its height, as a share of its width
_FEW_STATES = 6
_ALASKA = "02"  # which crosses the date line


def county_map(plot: Plot, width: int) -> View:
    if len(plot.points) > len(plot.by_label):
        raise Refusal("A map shows one figure a county. Filter the query to one period or group.")
    counties = Counties({code: each["detailed_name"] for code, each in _records().items()})
    home = counties.home_of(plot.by_label)
    codes = {label: counties.code(label, home) for label in plot.by_label}
    shown = {code: point for point in plot.points if (code := codes[point.label])}
    if len(shown) < max(2, len(plot.points) / 2):
        raise Refusal(
            f"A county map needs US counties, and {plot.x.name!r} holds {plot.points[0].label!r}. "
            'Put FIPS codes or names such as "Delaware County, Ohio" in x, or draw bars.'
        )
    states = {code[:2] for code in shown}
    is_wide = len(states) > _FEW_STATES or _ALASKA in states
    outlines = {
        code: _outline(code, 0.03 if is_wide else 0.004)
        for code in _records()
        if code[:2] in states
    }
    features, _, fill = shaded(plot, {c: p.value for c, p in shown.items()}, outlines, width)
    mark = {"type": "geoshape", "stroke": "white", "strokeWidth": 0.15 if is_wide else 0.6}
    spec = {
        "width": width,
        "height": width * _SHAPE,
        "projection": {"type": "albersUsa" if is_wide else "mercator"},
        "layer": [layer(mark, features, fill=fill)],
    }
    notes = map_notes([label for label, code in codes.items() if not code])
    return View(spec, gist.of_categories(plot, list(shown.values())), notes)


@cache
def _records() -> dict[str, Any]:
    from bokeh_sampledata.us_counties import records

    return {each["fips"]: each for each in records() if each["state_fips"] <= "56"}


def _outline(code: str, tolerance: float) -> Spec:
    import shapely

    outline = shapely.set_precision(_records()[code]["geometry"].simplify(tolerance), 0.001)
    outline = shapely.orient_polygons(outline, exterior_cw=True)  # as d3 expects
    return {"type": "Feature", "geometry": shapely.geometry.mapping(outline), "properties": {}}
