"""What a chart shows, in sentences with its real figures, for those who cannot see it."""

from mcp_server.charts.plot import Plot, Point

_NAMED = 4


def of_time(plot: Plot) -> str:
    if len(plot.by_series) == 1:
        return f"It {_course(plot, plot.points)}{_extremes(plot)}."
    largest = sorted(plot.by_series.items(), key=lambda item: -item[1][-1].value)
    told = [f"{name} {_course(plot, points)}." for name, points in largest[:_NAMED]]
    rest = len(largest) - _NAMED
    return " ".join([*told, f"It shows {rest} more."] if rest > 0 else told)


def of_categories(plot: Plot, points: list[Point]) -> str:
    several = any(len(shared) > 1 for shared in plot.by_label.values())
    named = [
        f"{point.label}{f' ({point.series})' if several else ''}, {plot.printed(point.value)}"
        for point in sorted(points, key=lambda point: -point.value)
    ]
    if len(named) <= _NAMED + 1:
        return f"From highest to lowest: {'; '.join(named)}."
    return f"Highest shown: {'; '.join(named[: _NAMED - 1])}. Lowest shown: {named[-1]}."


def _course(plot: Plot, points: list[Point]) -> str:
    reported = [point for point in points if not point.interval] or points
    first, last = reported[0], reported[-1]
    course = f"was {_when(plot, first)}"
    if first.value != last.value:
        verb = "rose" if last.value > first.value else "fell"
        course = f"{verb} from {_when(plot, first)} to {_when(plot, last)}"
    elif first != last:
        course += f" and in {last.label}"
    if interval := points[-1].interval:
        bounds = " to ".join(map(plot.printed, interval))
        course += f", and is projected at {_when(plot, points[-1])} ({bounds})"
    return course


def _extremes(plot: Plot) -> str:
    reported = [point for point in plot.points if not point.interval] or plot.points
    ends = (reported[0].value, reported[-1].value)
    high, low = (pick(reported, key=lambda point: point.value) for pick in (max, min))
    turns = [("high", high), ("low", low)]
    return "".join(f"; its {word} was {_when(plot, p)}" for word, p in turns if p.value not in ends)


def _when(plot: Plot, point: Point) -> str:
    return f"{plot.printed(point.value)} in {point.label}"
