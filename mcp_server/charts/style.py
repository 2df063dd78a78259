"""The house style, and the pieces of Vega-Lite that every kind of chart uses.

Fields have fixed names and text travels only as data or as a title, so that nothing from a result
can become part of a Vega expression.
"""

import textwrap
from collections.abc import Iterable
from typing import Any

from catalog.errors import Refusal
from catalog.types import Column
from mcp_server.charts.plot import Point, Spec

WIDTH = 640
NARROW = 320  # with its padding, as wide as a phone's column, so that text keeps its size there
HEIGHT = 300
INK, MUTED, RULE, GRID = "#1a1a1a", "#5f6368", "#9aa0a6", "#e6e8ea"
# After Okabe and Ito, whose colours stay apart for colour-blind readers.
PALETTE = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#4d4d4d"]
RISE, FALL = PALETTE[:2]
WHISKERS = "Thin lines show the margin of error."
CHARACTER = 6.4  # pixels, on average, in a label

_MILLIONS = "datum.value ? replace(datum.label, 'G', 'B') : '0'"

CONFIG = {
    "font": "Liberation Sans, Arial, Helvetica, sans-serif",
    "aria": False,  # Vega-Lite would build descriptions as expressions; the alt text serves
    "view": {"stroke": None},
    "text": {"fontSize": 12, "color": INK, "lineBreak": "\n", "lineHeight": 13},
    "axis": {
        "domain": False,
        "ticks": False,
        "gridColor": GRID,
        "labelColor": MUTED,
        "labelFontSize": 12,
        "labelPadding": 6,
        "titleColor": MUTED,
        "titleFontSize": 12,
        "titleFontWeight": "normal",
    },
    "legend": {"orient": "top", "labelFontSize": 12, "labelColor": INK, "offset": 10},
}


def layer(mark: Spec, rows: Iterable[Spec], **encoding: Any) -> Spec:
    return {"data": {"values": list(rows)}, "mark": mark, "encoding": encoding}


def number(field: str, **options: Any) -> Spec:
    return {"field": field, "type": "quantitative", **options}


def text(rows: Iterable[Spec], mark: Spec, **encoding: Any) -> Spec:
    """Each row's `text`, at its `x` and `y` unless the encoding says otherwise."""
    shown = [{**row, "dy": -6.5 * row["text"].count("\n") + row.get("dy", 0)} for row in rows]
    encoding = {"x": number("x"), "y": number("y"), "text": {"field": "text"}, **encoding}
    return layer({"type": "text", "dy": {"expr": "datum.dy"}, **mark}, shown, **encoding)


def whiskers(spans: Iterable[tuple[float, Point]], along: str, **scales: Spec) -> list[Spec]:
    """For points, each with its place on the other axis: a thin line over any margin of error."""
    across = "y" if along == "x" else "x"
    rows = [
        {across: place, along: point.value - point.margin, "end": point.value + point.margin}
        for place, point in spans
        if point.margin
    ]
    end = {f"{along}2": {"field": "end"}}
    return [layer({"type": "rule", "color": INK}, rows, **scales, **end)] if rows else []


def own_colour() -> Spec:
    return {"field": "colour", "type": "nominal", "scale": None}


def colours(series: Iterable[str], instead: str) -> dict[str, str]:
    names = list(series)
    if len(names) > len(PALETTE):
        raise Refusal(
            f"{len(names):,} series are too many to tell apart; the limit is {len(PALETTE)}. "
            f"Filter or group the query, or {instead}."
        )
    return dict(zip(names, PALETTE, strict=False))


def keyed_colour(colour_of: dict[str, str], width: float) -> Spec:
    """Colour by each row's `series`, with a key above the chart if there are several."""
    names = [plain(name) for name in colour_of]
    longest = max(map(len, names)) * CHARACTER + 30
    key = {"title": None, "columns": max(1, int(width // longest)), "labelLimit": width}
    if sum(len(name) * CHARACTER + 30 for name in names) < width + 20:
        key["columns"] = len(names)
    scale = {"domain": names, "range": list(colour_of.values())}
    legend = key if len(names) > 1 else None
    return {"field": "series", "type": "nominal", "scale": scale, "legend": legend}


def value_axis(column: Column, values: Iterable[float], ticks: int = 5) -> Spec:
    sign = "$" if column.unit == "dollars" else ""
    axis = {"title": None, "tickCount": ticks, "format": f"{sign},~f"}
    if max(map(abs, values)) >= 1e6:
        return {**axis, "format": f"{sign}~s", "labelExpr": _MILLIONS}
    return {**axis, "labelExpr": "datum.label + '%'"} if column.unit == "percent" else axis


def short(value: float, column: Column) -> str | None:
    """A large figure to three digits, for where it would not fit in full."""
    for size, letter in ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "K")):
        if abs(value) >= size * 0.9995:
            digits = f"{abs(value) / size:#.3g}".rstrip(".")
            sign = ("-" if value < 0 else "") + ("$" if column.unit == "dollars" else "")
            return f"{sign}{digits}{letter}"
    return None


def plain(words: str) -> str:
    """One line, without the control characters that SVG cannot hold."""
    return " ".join("".join(c if c.isprintable() else " " for c in words).split())


def wrap(words: str, characters: int, lines: int = 2) -> list[str]:
    return textwrap.wrap(plain(words), characters, max_lines=lines, placeholder="…") or [""]


def name_lines(name: str, characters: int) -> list[str]:
    """A name on two lines. One too long loses its middle, as the end tells campuses apart."""
    lines = textwrap.wrap(plain(name), characters) or [""]
    if len(lines) <= 2:
        return lines
    ending = plain(name)[-characters:].split(" ", 1)[-1]
    return [lines[0], f"…{ending}"]


def width_of(labels: Iterable[str]) -> float:
    return CHARACTER * max(len(line) for label in labels for line in label.split("\n"))


def spread(wanted: list[float], heights: list[float], room: float) -> list[float]:
    """Pixel positions, as near those wanted as labels of these heights can be and not touch."""
    piles: list[list[int]] = []

    def extent(pile: list[int]) -> tuple[float, float]:
        height = sum(heights[i] for i in pile)
        middle = sum(wanted[i] for i in pile) / len(pile)
        top = max(-8, min(middle - height / 2, room + 8 - height))
        return top, top + height

    for index in sorted(range(len(wanted)), key=wanted.__getitem__):
        piles.append([index])
        while len(piles) > 1 and extent(piles[-2])[1] > extent(piles[-1])[0]:
            piles[-2:] = [piles[-2] + piles[-1]]
    placed = {}
    for pile in piles:
        top = extent(pile)[0]
        for index in pile:
            placed[index] = top + heights[index] / 2
            top += heights[index]
    return [placed[index] for index in range(len(wanted))]
