"""Small multiples: a line chart for each series."""

from dataclasses import replace

from mcp_server.charts import gist
from mcp_server.charts.lines import reading_notes, strokes, vertical_scale
from mcp_server.charts.plot import Plot, Point, Spec, View
from mcp_server.charts.style import CHARACTER, INK, MUTED, NARROW, RISE, WHISKERS, name_lines, wrap
from mcp_server.charts.timeline import gap_notes, period_labels, require_time, time_axis

MAX_PANELS = 12
_SHARED_SCALE_RATIO = 5  # past this, the smaller series would lie flat on a shared scale


def small_multiples(plots: list[Plot], whole: int) -> View:
    """Several plots come when the panels differ in unit."""
    require_time(plots[0])
    panels = [(plot, points) for plot in plots for points in plot.by_series.values()]
    total = len(panels)
    if len(plots) == 1:
        panels = sorted(panels, key=lambda panel: -panel[1][-1].value)[:MAX_PANELS]
    sizes = [max(abs(point.value) for point in points) for _, points in panels]
    shared = len(plots) == 1 and max(sizes) <= _SHARED_SCALE_RATIO * min(sizes)
    shown = [point for _, points in panels for point in points]
    across = 2 if len(panels) in (1, 2, 4) or whole <= NARROW else 3
    scales = [vertical_scale(plot, shown if shared else points, 3) for plot, points in panels]
    views = [_panel(*panel, y, whole / across) for panel, y in zip(panels, scales, strict=True)]
    notes = [*gap_notes(plots[0]), *reading_notes(plots[0], scales[0])]
    if not shared:
        notes = [*gap_notes(plots[0]), "Each panel has its own scale, not always from zero."]
        notes += [WHISKERS] * any(point.margin for point in shown)
    if total > len(panels):
        notes.insert(0, f"The {len(panels)} highest of {total:,}, by their latest figure.")
    told = (
        gist.of_time(replace(plots[0], points=shown))
        if len(plots) == 1
        else " ".join(map(_named_gist, plots))
    )
    spacing = {"row": 20, "column": 16}
    return View({"columns": across, "spacing": spacing, "concat": views}, told, notes)


def _panel(plot: Plot, points: list[Point], y: Spec, room: float) -> Spec:
    width = room - 62
    last = points[-1]
    x = time_axis(plot, 0.3 * plot.step)
    title = {
        "text": name_lines(last.series, int((width + 45) / CHARACTER / 1.05)),
        "subtitle": wrap(
            f"{plot.printed(last.value)} in {last.label}", int(room / CHARACTER * 1.1)
        ),
        "anchor": "start",
        "frame": "bounds",
        "fontSize": 12,
        "color": INK,
        "subtitleFontSize": 11,
        "subtitleColor": MUTED,
    }
    layers = [*strokes(plot, points, {last.series: RISE}, x, y), period_labels(plot, x, width)]
    return {"title": title, "width": width, "height": width * 0.55, "layer": layers}


def _named_gist(plot: Plot) -> str:
    return f"{plot.points[0].series}: {gist.of_time(plot)}"
