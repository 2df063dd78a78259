"""The axis of time, on which a missing year keeps its place."""

import re
from itertools import pairwise

from catalog.errors import Refusal
from mcp_server.charts.plot import Plot, Spec
from mcp_server.charts.style import MUTED, number, text, width_of


def require_time(plot: Plot) -> None:
    if not plot.over_time:
        raise Refusal(
            f"A line joins periods, and {plot.x.name!r} holds none. "
            "Put the years in x, or draw bars or a scatter."
        )


def time_axis(plot: Plot, margin: float) -> Spec:
    """The x encoding, with `margin` years to spare at either end."""
    domain = [min(plot.periods) - margin, max(plot.periods) + margin]
    return number("x", scale={"domain": domain, "nice": False, "zero": False}, axis=None)


def period_labels(plot: Plot, x: Spec, width: float) -> Spec:
    """As many periods' names as fit under the chart, always with the first and the last."""
    labels = _shortened(plot.periods)
    start, end = x["scale"]["domain"]
    room = (width_of(labels.values()) + 8) / width * (end - start)
    first, *between, last = labels if len(labels) > 1 else [*labels, *labels]
    kept = [last]
    for place in reversed(between):
        if min(kept[-1] - place, place - first) >= room:
            kept.append(place)
    rows = [{"x": place, "text": labels[place], "dy": 15} for place in {*kept, first}]
    return text(rows, {"color": MUTED}, x=x, y={"value": "height"})


def gap_notes(plot: Plot) -> list[str]:
    gaps = [
        f"between {plot.periods[earlier]} and {plot.periods[later]}"
        for earlier, later in pairwise(plot.periods)
        if not plot.adjacent(earlier, later)
    ]
    if len(gaps) > 2:
        return ["Gaps are periods with no figures here."]
    return [f"No figures {' or '.join(gaps)}."] if gaps else []


def _shortened(periods: dict[float, str]) -> dict[float, str]:
    """'fall 2021' becomes '2021': the subtitle has the words that all periods share."""
    words = [re.sub(r"\d+", "", label) for label in periods.values()]
    years = [re.findall(r"\d{4}(?:[-–/]\d+)*", label) for label in periods.values()]
    if len(set(words)) > 1 or any(len(found) != 1 for found in years):
        return periods
    return {place: found[0] for place, found in zip(periods, years, strict=True)}
