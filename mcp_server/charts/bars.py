"""Bar charts, always from zero: upright over time, and sideways so that names can be read."""

import re
from dataclasses import dataclass, replace
from math import copysign

from mcp_server.charts import gist
from mcp_server.charts.bar_names import lay_out
from mcp_server.charts.plot import Plot, Point, Spec, View
from mcp_server.charts.stacks import check_stackable
from mcp_server.charts.style import (
    FALL,
    GRID,
    HEIGHT,
    INK,
    MUTED,
    PALETTE,
    RISE,
    WHISKERS,
    colours,
    keyed_colour,
    layer,
    number,
    own_colour,
    plain,
    short,
    text,
    value_axis,
    whiskers,
    width_of,
)
from mcp_server.charts.timeline import gap_notes, period_labels, time_axis

MAX_ROWS = 20
_MAX_GROUPED_BARS = 32
_FILL = 0.76  # of the room that a category has
_DARK = {PALETTE[0], PALETTE[1], PALETTE[2], PALETTE[-1]}


@dataclass(frozen=True)
class _Bar:
    point: Point
    middle: float
    thickness: float
    base: float

    @property
    def tip(self) -> float:
        return self.base + self.point.value

    @property
    def reach(self) -> float:
        """The far end of its whisker, beyond which its figure stands."""
        return self.tip + copysign(self.point.margin, self.tip)

    def row(self, along: str, across: str) -> Spec:
        return {
            "label": plain(self.point.label),
            "series": plain(self.point.series),
            along: self.tip,
            f"{along}2": self.base,
            across: self.middle - self.thickness / 2,
            f"{across}2": self.middle + self.thickness / 2,
        }


def bars(plot: Plot, width: int) -> View:
    colour_of = colours(plot.by_series, "put that column in x")
    if plot.kind == "stacked_bar":
        check_stackable(plot)
        plot = replace(plot, points=[replace(point, margin=0) for point in plot.points])
    view = (_upright if plot.over_time else _sideways)(plot, colour_of, width)
    return replace(view, notes=view.notes + [WHISKERS] * any(p.margin for p in plot.points))


def _upright(plot: Plot, colour_of: dict[str, str], whole: int) -> View:
    placed = _place(plot, {label: at for at, label in plot.periods.items()}, plot.step)
    x = time_axis(plot, (1.1 if len(plot.periods) < 3 else 0.6) * plot.step)
    start, end = x["scale"]["domain"]
    width = whole - 50
    room = width / (end - start) * placed[0].thickness / (1 if _grouped(plot) else _FILL)
    ends = _ends(plot, placed)
    figures = _fitting(plot, [bar.tip for bar in ends], room)
    y = number("y", scale={"zero": True}, axis=value_axis(plot.y, [bar.tip for bar in placed]))
    tips = [
        {"x": bar.middle, "y": bar.reach, "text": figure, "dy": -9 if bar.tip >= 0 else 10}
        for bar, figure in zip(ends, figures, strict=False)
    ]
    layers = [
        _marks(placed, colour_of, "y", width, x=x, y=y),
        *whiskers(((bar.middle, bar.point) for bar in placed), "y", x=x, y=y),
        layer({"type": "rule", "color": INK}, [{"y": 0}], y=y),
        text(tips, {}, x=x),
        period_labels(plot, x, width),
    ]
    spec = {"width": width, "height": HEIGHT, "layer": layers}
    return View(spec, gist.of_time(plot), gap_notes(plot))


def _sideways(plot: Plot, colour_of: dict[str, str], whole: int) -> View:
    labels, notes = _ranked(plot)
    if plot.rest:
        notes.append(f"{plot.rest.label} together, not drawn: {_signed(plot, plot.rest.value)}.")
    layout = lay_out(labels, len(colour_of) if _grouped(plot) else 1, whole)
    width = layout.width
    placed = _place(plot, {label: row for row, label in enumerate(labels)}, layout.share)
    ends = _ends(plot, placed)
    figures = [_signed(plot, bar.tip) for bar in ends]
    spans = [bar.tip + side * bar.point.margin for bar in placed for side in (-1, 1)]
    low, high = _with_room(spans, width_of(figures) + 10, width)
    x = number("x", scale={"domain": [low, high], "zero": True, "nice": False}, axis=None)
    top = layout.share / 2 - 1
    y = number("y", scale={"domain": [len(labels) + top, top], "nice": False}, axis=None)
    tips: list[Spec] = [
        {"x": b.reach, "y": b.middle, "text": f} for b, f in zip(ends, figures, strict=True)
    ]
    half = layout.share / 2
    zero = [{"x": 0, "y": row - half, "y2": row + half} for row in range(len(labels))]
    layers = [
        _marks(placed, colour_of, "x", width, x=x, y=y),
        *whiskers(((bar.middle, bar.point) for bar in placed), "x", x=x, y=y),
        layer({"type": "rule", "color": MUTED}, zero, x=x, y=y, y2={"field": "y2"}),
        text(layout.names, layout.mark, x={"value": 0}, y=y),
        text([tip for tip in tips if tip["x"] >= 0], {"align": "left", "dx": 5}, x=x, y=y),
        text([tip for tip in tips if tip["x"] < 0], {"align": "right", "dx": -5}, x=x, y=y),
    ]
    if layout.share < 1:  # a name might otherwise be taken for that of the bar above it
        between = [{"y": row + half} for row in range(len(labels))]
        layers.append(layer({"type": "rule", "color": GRID}, between, y=y))
    if plot.kind == "stacked_bar":
        layers.append(_inside(plot, placed, colour_of, width / (high - low), x=x, y=y))
    spec = {"width": width, "height": layout.pitch * len(labels), "layer": layers}
    return View(spec, gist.of_categories(plot, [bar.point for bar in placed]), notes)


def _grouped(plot: Plot) -> bool:
    return plot.kind != "stacked_bar" and len(plot.points) > len(plot.by_label)


def _ranked(plot: Plot) -> tuple[list[str], list[str]]:
    """The categories to draw, top to bottom, and a note of any left out."""
    size = {
        label: sum(p.value for p in points) if plot.kind == "stacked_bar" else points[-1].value
        for label, points in plot.by_label.items()
    }
    labels, values = list(size), list(size.values())
    most = min(MAX_ROWS, _MAX_GROUPED_BARS // len(plot.by_series)) if _grouped(plot) else MAX_ROWS
    rising = len(values) > 2 and len(plot.points) == len(labels) and values == sorted(values)
    if len(labels) <= most:
        bands = all(re.match(r"(\w+ ){0,2}[$<>]?\d", label) for label in labels)  # ages, sizes
        return labels if bands or rising else sorted(labels, key=lambda label: -size[label]), []
    if min(values) < 0 < max(values):
        which, kept = "largest in either direction", sorted(labels, key=lambda n: -abs(size[n]))
    elif rising or max(values) <= 0:
        which, kept = "lowest", sorted(labels, key=lambda label: size[label])
    else:
        which, kept = "highest", sorted(labels, key=lambda label: -size[label])
    shown = sorted(kept[:most], key=lambda label: size[label], reverse=which != "lowest")
    return shown, [f"Showing the {most} {which}, of {len(labels):,}."]


def _place(plot: Plot, middles: dict[str, float], step: float) -> list[_Bar]:
    order = list(plot.by_series)
    grouped = _grouped(plot)
    thickness = _FILL * step / (len(order) if grouped else 1)
    placed = []
    for label, middle in middles.items():
        base = 0.0
        for point in sorted(plot.by_label[label], key=lambda p: order.index(p.series)):
            shift = (order.index(point.series) - (len(order) - 1) / 2) * thickness * grouped
            placed.append(_Bar(point, middle + shift, thickness, base))
            base += point.value if plot.kind == "stacked_bar" else 0
    return placed


def _ends(plot: Plot, placed: list[_Bar]) -> list[_Bar]:
    """The bars whose tips get a figure: in a stack, only the last, which gives the total."""
    if plot.kind == "stacked_bar":
        return list({bar.point.label: bar for bar in placed}.values())
    return placed


def _marks(
    placed: list[_Bar], colour_of: dict[str, str], along: str, width: float, **scales: Spec
) -> Spec:
    rows = [bar.row(along, "y" if along == "x" else "x") for bar in placed]
    colour = keyed_colour(colour_of, width)
    if len(colour_of) == 1:
        rows = [{**row, "colour": FALL if row[along] < 0 else RISE} for row in rows]
        colour = own_colour()
    mark = {"type": "bar", "stroke": "white", "strokeWidth": 0.5 if len(colour_of) > 1 else 0}
    return layer(mark, rows, **scales, x2={"field": "x2"}, y2={"field": "y2"}, color=colour)


def _inside(
    plot: Plot, placed: list[_Bar], colour_of: dict[str, str], pixels: float, **scales: Spec
) -> Spec:
    rows = [
        {
            "x": (bar.base + bar.tip) / 2,
            "y": bar.middle,
            "text": figure,
            "colour": "white" if colour_of[bar.point.series] in _DARK else INK,
        }
        for bar in placed
        for figure in _fitting(plot, [bar.point.value], bar.point.value * pixels)
    ]
    return text(rows, {"fontSize": 11}, **scales, fill=own_colour())


def _fitting(plot: Plot, values: list[float], room: float) -> list[str]:
    """The figures in full, or shortened, or not at all."""
    full = [_signed(plot, value) for value in values]
    brief = [short(value, plot.y) or figure for value, figure in zip(values, full, strict=True)]
    return next((figures for figures in (full, brief) if width_of(figures) + 4 <= room), [])


def _signed(plot: Plot, value: float) -> str:
    gain = value > 0 and any(point.value < 0 for point in plot.points)
    return ("+" if gain else "") + plot.printed(value)


def _with_room(tips: list[float], pixels: float, width: float) -> tuple[float, float]:
    """A range from zero that leaves `pixels` for a figure beyond the longest bars."""
    low, high = min(0, *tips), max(0, *tips)
    sides = (low < 0) + (max(tips) >= 0)
    spare = ((high - low) or 1) * pixels / max(width - sides * pixels, pixels)
    return (low - spare if low < 0 else low), (high + spare if max(tips) >= 0 else high)
