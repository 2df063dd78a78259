"""The few classes in which a map is shaded."""

from bisect import bisect_right
from itertools import pairwise
from statistics import quantiles

from mcp_server.charts.plot import Plot, Spec
from mcp_server.charts.style import short
from mcp_server.results.printing import as_printed

_BLUES = ["#deebf7", "#a6cde4", "#5ba3d0", "#2171b5", "#08396e"]
_ORANGES = ["#fee0c0", "#fdae6b", "#d55e00"]
_NO_FIGURE = "#d9d9d9"
DARK = {*_BLUES[3:], _ORANGES[-1]}


def shaded(
    plot: Plot, values: dict[str, float], outlines: dict[str, Spec], width: int
) -> tuple[list[Spec], dict[str, str], Spec]:
    """Each outline with its class, each class's shade, and the encoding that fills them."""
    limits, shades = _classes(plot, list(values.values()))
    key = dict(zip(_class_names(plot, limits), shades, strict=True))
    classes = {code: list(key)[bisect_right(limits, value)] for code, value in values.items()}
    if len(values) < len(outlines):
        key["No figure"] = _NO_FIGURE
    features = [
        {**each, "class": classes.get(code, "No figure")} for code, each in outlines.items()
    ]
    legend = {"title": None, "symbolType": "square", "symbolSize": 200, "columns": width // 200}
    scale = {"domain": list(key), "range": list(key.values())}
    return features, key, {"field": "class", "type": "nominal", "scale": scale, "legend": legend}


def map_notes(elsewhere: list[str]) -> list[str]:
    more = "…" if len(elsewhere) > 8 else ""
    joiner = "; " if any("," in each for each in elsewhere) else ", "
    left_out = [f"Not on the map: {joiner.join(elsewhere[:8])}{more}."] if elsewhere else []
    return [*left_out, "Outlines: US Census Bureau."]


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
