"""Where the names of sideways bars stand: beside them or, in a narrow chart, above."""

from dataclasses import dataclass

from mcp_server.charts.plot import Spec
from mcp_server.charts.style import CHARACTER, NARROW, name_lines, width_of


@dataclass(frozen=True)
class Layout:
    names: list[Spec]
    mark: Spec
    width: float  # that is left for the bars
    pitch: float  # pixels from one category to the next
    share: float  # of the pitch, that is left for the bars


def lay_out(labels: list[str], bars: int, whole: int) -> Layout:
    """For so many bars to a name, in a chart of this width."""
    return (_names_above if whole <= NARROW else _names_beside)(labels, bars, whole)


def _names_beside(labels: list[str], bars: int, whole: int) -> Layout:
    names = ["\n".join(name_lines(label, 40)) for label in labels]
    pitch = 17 * bars + 12 if bars > 1 else 30 if len(labels) > 6 else 40
    rows = [{"y": row, "text": name} for row, name in enumerate(names)]
    return Layout(rows, {"align": "right", "dx": -8}, whole - 14 - width_of(names), pitch, 1)


def _names_above(labels: list[str], bars: int, whole: int) -> Layout:
    names = [name_lines(label, int(whole / CHARACTER)) for label in labels]
    thick = 17 * bars + 4 if bars > 1 else 22
    pitch = thick + 13 * max(map(len, names)) + 6
    rows = [
        {"y": row, "text": "\n".join(lines), "dy": -thick / 2 - 6.5 * len(lines)}
        for row, lines in enumerate(names)
    ]
    return Layout(rows, {"align": "left"}, whole, pitch, thick / pitch)
