"""Which groups stand far from the rest: in their change or, with one period, their level."""

from collections.abc import Callable
from math import log
from statistics import fmean, median

from catalog.errors import Refusal
from catalog.prose import lowered
from catalog.types import Cell
from mcp_server.results.shape import Shape, adds_up, heading
from mcp_server.statistics import table
from mcp_server.statistics.breaks import regrouped, renumbering, successors
from mcp_server.statistics.panel import Panel, read_panel
from mcp_server.statistics.table import Overall, cell, figure
from mcp_server.types import AnalysisRequest, ChartRequest, Outcome

MIN_GROUPS = 8
MIN_SIZE = 100
FAR = 3.5  # Iglewicz and Hoaglin's limit for the modified z-score
JUMP = "no sign of a break"

_SCORE = figure("score", "Distance from the median (modified z-score)")
_METHOD = (
    "An outlier has a modified z-score beyond 3.5: its distance from the median, measured in "
    "median absolute deviations, which the outliers themselves cannot stretch."
)


def outliers(shape: Shape, request: AnalysisRequest) -> Outcome:
    panel = read_panel(shape, request)
    panel.groups()
    names, left_out = _large_enough(panel, request.min_size)
    find = _in_change if len(panel.periods) > 1 else _in_level
    found = find(panel, names, request.limit)
    title = table.title(shape, panel.value, "Outliers")
    return found.model_copy(update={"title": title, "assumptions": left_out})


def _large_enough(panel: Panel, min_size: float | None) -> tuple[list[str], list[str]]:
    """The groups to compare, and the assumption that chose them."""
    start, end = min(panel.periods), max(panel.periods)
    names = [name for name, series in panel.figures.items() if start in series and end in series]
    size = panel.weight or (panel.value if adds_up(panel.value) else None)
    if size is None and (min_size or (min_size is None and panel.identified)):
        raise Refusal(
            f"Small groups swing the most, and {panel.value.name!r} does not show their size. Add "
            "a count to the query and name it in weight, or set min_size to 0 to keep them all."
        )
    least = MIN_SIZE if min_size is None else min_size
    if size is None or not least:
        return names, []
    sizes = panel.weights if panel.weight else panel.figures
    when = f" in {panel.periods[start]}" if panel.period else ""
    return (
        [name for name in names if sizes[name][start] >= least],
        [f"Outliers leave out those with {lowered(heading(size))} under {least:,g}{when}."],
    )


def _in_level(panel: Panel, names: list[str], limit: int) -> Outcome:
    levels = {name: next(iter(panel.figures[name].values())) for name in names}
    skewed = adds_up(panel.value) and all(level > 0 for level in levels.values())
    scores = _scores({name: log(level) if skewed else level for name, level in levels.items()})
    listed, overall = _far(scores, limit, lambda name: abs(scores[name]))
    typical = figure("median", "Median", panel.value.unit)
    first = f"{cell('name')}, at {cell('value')} against a median of {cell('median')}"
    return table.outcome(
        [
            table.group_column(panel.groups()),
            figure("value", heading(panel.value), panel.value.unit),
            _SCORE,
        ],
        [[name, levels[name], scores[name]] for name in listed],
        [*overall, (typical, median(levels.values()))],
        method=[_METHOD + (" Sizes are compared on a log scale." if skewed else "")],
        sentence=f"{_count(panel, scores)} The farthest is {first}.",
        headline=cell("name") if _any_far(scores) else None,
        chart=ChartRequest(kind="bar", x="name", y="value"),
    )


def _in_change(panel: Panel, names: list[str], limit: int) -> Outcome:
    start, end = panel.ends()
    ends = {name: (panel.figures[name][start], panel.figures[name][end]) for name in names}
    relative = panel.value.unit not in ("percent", "points")
    moves = {
        name: 100 * (after - before) / abs(before) if relative else after - before
        for name, (before, after) in ends.items()
        if before or not relative
    }
    scores = _scores(moves)
    listed, overall = _far(scores, limit, lambda name: abs(ends[name][1] - ends[name][0]))
    merged = regrouped(panel, start, end)
    readings = [_reading(panel, name, merged) for name in listed]
    columns = [
        table.group_column(panel.groups()),
        table.words("reading", "Reading"),
        figure("before", panel.periods[start], panel.value.unit),
        figure("after", panel.periods[end], panel.value.unit),
        figure(
            "change",
            f"Change from {panel.periods[start]} to {panel.periods[end]}",
            table.change_unit(panel.value),
        ),
        _SCORE,
        *([figure("percent_change", "Percent change", "percent")] if relative else []),
    ]
    rows: list[list[Cell]] = [
        [name, reading, *ends[name], ends[name][1] - ends[name][0], scores[name], moves[name]]
        for name, reading in zip(listed, readings, strict=True)
    ]
    typical = figure("median_change", "Median change", "percent" if relative else "points")
    jump = readings.index(JUMP) if JUMP in readings else None
    return table.outcome(
        columns,
        [row[: len(columns)] for row in rows],
        [*overall, (typical, median(moves.values()))],
        method=[_METHOD, _change_method(panel, relative=relative)],
        findings=[
            table.warning("reporting-break", text)
            for text in _breaks(panel, dict(zip(listed, readings, strict=True)))
        ],
        sentence=_count(panel, scores) + (_largest_jump(panel, jump) if _any_far(scores) else ""),
        headline=cell("name", jump) if jump is not None and _any_far(scores) else None,
        chart=ChartRequest(
            kind="bar", x="name", y="change", series="reading" if set(readings) != {JUMP} else None
        ),
    )


def _scores(values: dict[str, float]) -> dict[str, float]:
    if len(values) < MIN_GROUPS:
        raise Refusal(
            f"Only {len(values)} groups can be compared, and outliers need {MIN_GROUPS}. "
            "Query by a finer group, or lower min_size."
        )
    middle = median(values.values())
    distances = [abs(value - middle) for value in values.values()]
    # Where most groups are equal the median distance is nil, and the mean stands in.
    spread = median(distances) / 0.6745 or fmean(distances) * 1.2533 or 1
    return {name: (value - middle) / spread for name, value in values.items()}


def _far(
    scores: dict[str, float], limit: int, size: Callable[[str], float]
) -> tuple[list[str], Overall]:
    """The outliers by size or, if there are none, the group that comes nearest."""
    far = sorted((name for name in scores if abs(scores[name]) > FAR), key=size, reverse=True)
    overall: Overall = [
        (figure("outliers", "Outliers"), len(far)),
        (figure("compared", "Groups compared"), len(scores)),
    ]
    return far[:limit] or [max(scores, key=lambda name: abs(scores[name]))], overall


def _any_far(scores: dict[str, float]) -> bool:
    return any(abs(score) > FAR for score in scores.values())


def _count(panel: Panel, scores: dict[str, float]) -> str:
    far = sum(abs(score) > FAR for score in scores.values())
    who = cell("outliers") if far else "none"
    stand = "stand" if far > 1 else "stands"
    return f"{panel.subject}: of {cell('compared')} compared, {who} {stand} far from the rest."


def _reading(panel: Panel, name: str, merged: set[str]) -> str:
    (start, end), series = panel.ends(), panel.figures[name]
    if name in merged:
        return "likely break: merged or split"
    if series[end] == 0:
        return "likely break: fell to zero"
    if series[start] > 0 and not 0.1 < series[end] / series[start] < 10:
        return "likely break: tenfold change"
    later = panel.beyond.get(name)
    if later is not None and abs(later - series[start]) < abs(series[end] - series[start]) / 4:
        return "likely break: reversed in the next period"
    return JUMP


def _largest_jump(panel: Panel, row: int | None) -> str:
    if row is None:
        return " Each of those listed looks like a break in reporting."
    start, end = (panel.periods[time] for time in panel.ends())
    return (
        f" Breaks in reporting aside, {cell('name', row)} moved the most, "
        f"from {cell('before', row)} in {start} to {cell('after', row)} in {end}."
    )


def _breaks(panel: Panel, readings: dict[str, str]) -> list[str]:
    """Warnings of the suspect rows, and of any change of identifier as large as one listed."""
    (start, end), figures = panel.ends(), panel.figures
    suspect = [name for name, reading in readings.items() if reading != JUMP]
    smallest = min(abs(figures[name][end] - figures[name][start]) for name in readings)
    texts = [f"Probably a change in reporting: {'; '.join(suspect)}."] if suspect else []
    return texts + [
        renumbering(old, new)
        for old, new in successors(panel, start, end).items()
        if adds_up(panel.value) and figures[new][end] >= smallest
    ]


def _change_method(panel: Panel, *, relative: bool) -> str:
    start, end = (panel.periods[time] for time in panel.ends())
    return (
        f"Groups with figures in both {start} and {end} are compared by their "
        f"{'percent change' if relative else 'change in points'}, and listed by the size of the "
        "change. A break in reporting is judged from these rows alone: confirm a jump with whoever "
        "reported it."
    )
