"""Stacking says that the parts add up to something. Refuse it where they do not."""

from catalog.errors import Refusal
from mcp_server.charts.plot import Plot
from mcp_server.results.shape import adds_up, not_a_total, total_among


def check_stackable(plot: Plot) -> None:
    if not adds_up(plot.y) and not _shares_of_a_whole(plot):
        raise Refusal(f"{not_a_total(plot.y)}, and a stack would add it up. Ask for grouped_bar.")
    if any(point.value < 0 for point in plot.points):
        raise Refusal("A stack cannot show negative figures. Ask for grouped_bar.")
    figures = {(point.series, point.label): point.value for point in plot.points}
    table = {name: [figures.get((name, x), 0) for x in plot.by_label] for name in plot.by_series}
    if total := total_among(table):
        raise Refusal(
            f"{total!r} is the total of the other series, and a stack would count it twice. "
            "Leave it out of the query."
        )


def _shares_of_a_whole(plot: Plot) -> bool:
    sums = [sum(point.value for point in points) for points in plot.by_label.values()]
    return plot.y.unit in ("percent", None) and all(abs(total - 100) <= 1 for total in sums)
