"""A map of the counties of the states that have figures. The outlines are the Census Bureau's."""

from catalog.errors import Refusal
from catalog.semantics.geography import Counties
from mcp_server.charts import gist
from mcp_server.charts.outlines import outlines_of
from mcp_server.charts.plot import Plot, View
from mcp_server.charts.shading import map_notes, shaded
from mcp_server.charts.style import layer

_SHAPE = 0.65  # its height, as a share of its width
_FEW_STATES = 6
_ALASKA = "02"  # which crosses the date line


def county_map(plot: Plot, width: int) -> View:
    if len(plot.points) > len(plot.by_label):
        raise Refusal("A map shows one figure a county. Filter the query to one period or group.")
    known = outlines_of("counties")
    counties = Counties({code: county["name"] for code, county in known.items()})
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
        code: {
            "type": "Feature",
            "geometry": county["far" if is_wide else "near"],
            "properties": {},
        }
        for code, county in known.items()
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
