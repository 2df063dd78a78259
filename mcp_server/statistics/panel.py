"""A result as one figure for each group and period."""

from collections import defaultdict
from dataclasses import dataclass
from math import isclose
from operator import itemgetter

from catalog.errors import Refusal
from catalog.types import Column
from mcp_server.results.shape import Shape, adds_up, names_of, not_a_total, total_among
from mcp_server.statistics import table
from mcp_server.types import AnalysisRequest

Series = dict[float, float]  # by time, in years


@dataclass(frozen=True)
class Panel:
    value: Column
    subject: str  # the value's name at the start of a sentence
    group: Column | None
    period: Column | None
    periods: dict[float, str]  # in order, with their words
    figures: dict[str, Series]
    weight: Column | None
    weights: dict[str, Series]
    identified: bool  # whether the groups are institutions or the like, each with an identifier
    beyond: dict[str, float]  # each group's figure in the period after `end`, if the rows go on

    def ends(self) -> tuple[float, float]:
        if len(self.periods) < 2:
            raise Refusal(
                "This method compares periods, and these rows cover only one. Query for two or "
                "more, and check start and end."
            )
        return min(self.periods), max(self.periods)

    def groups(self) -> Column:
        if self.group is None:
            raise Refusal("This method compares groups. Query again with a breakdown.")
        return self.group


def read_panel(shape: Shape, request: AnalysisRequest) -> Panel:
    refuse_ranking(shape)
    value = _value(shape, request)
    group = shape.column(request.by) if request.by else _finest_group(shape)
    period = shape.column(request.period) if request.period else shape.period
    weight = shape.column(request.weight) if request.weight else _denominator(shape, value)
    times, labels = times_of(shape, period)
    cells = _cells(shape, value, weight, group, times)
    chosen = sorted((place for place in cells if _within(place[1], request)), key=itemgetter(1))
    words = dict(zip(times, labels, strict=True))
    periods = {time: words[time] for _, time in chosen}
    _check_range(request, periods, words)
    figures: dict[str, Series] = {}
    sizes: dict[str, Series] = {}
    for name, time in chosen:
        figures.setdefault(name, {})[time], sizes.setdefault(name, {})[time] = cells[name, time]
    following = min((time for time in words if time > max(periods)), default=None)
    beyond = {name: figure for (name, time), (figure, _) in cells.items() if time == following}
    identified = bool(group and shape.identifier(group))
    others = [c for c in shape.figures if c != value and "change" not in c.name]
    explained = bool(weight) and not adds_up(value) and shape.figures[0] == value
    subject = table.subject(shape, value, main=explained or not others)
    return Panel(value, subject, group, period, periods, figures, weight, sizes, identified, beyond)


def refuse_ranking(shape: Shape) -> None:
    """A file may have a column of ranks too, but that is among the variables that were read."""
    ranked = any(column.name == "rank" for column in shape.result.columns)
    if ranked and not any(name.endswith(".rank") for name in shape.result.variables):
        raise Refusal("A ranking holds only the extremes. Query again without rank.")


def _cells(
    shape: Shape, value: Column, weight: Column | None, group: Column | None, times: list[float]
) -> dict[tuple[str, float], tuple[float, float]]:
    """The figure and the weight of each group in each period, pooling any finer rows."""
    names = shape.names(group) if group else [""] * len(times)
    weights = shape.numbers(weight) if weight else [1.0] * len(times)
    rows: dict[tuple[str, float], list[tuple[float, float]]] = defaultdict(list)
    for name, time, figure, size in zip(names, times, shape.numbers(value), weights, strict=True):
        if figure is not None and size is not None:
            rows[name, time].append((figure, size))
    _check_rows(shape, value, weight, group, times, pooled=any(len(r) > 1 for r in rows.values()))
    additive = adds_up(value)
    return {place: _pool(found, additive=additive) for place, found in rows.items()}


def _finest_group(shape: Shape) -> Column | None:
    return max(shape.categories, key=lambda c: len(set(shape.names(c))), default=None)


def times_of(shape: Shape, period: Column | None) -> tuple[list[float], list[str]]:
    if period is None:
        return [0.0] * len(shape.result.rows), [""] * len(shape.result.rows)
    if times := shape.times(period):
        return times, shape.names(period)
    raise Refusal(f"The column {period.name!r} does not hold a year or a date in every row.")


def _value(shape: Shape, request: AnalysisRequest) -> Column:
    """Unless named: a rate, which the counts beside it are there to explain, or else the first."""
    if request.value:
        return shape.column(request.value)
    taken = (request.weight, request.by, request.period)
    figures = [column for column in shape.figures if column.name not in taken]
    if not figures:
        raise Refusal("This result has no figures to analyze. Query for a count, sum or rate.")
    rates = [c for c in figures if request.weight or _denominator(shape, c)]
    if len(figures) > 1 and not rates and not all(column.unit for column in figures):
        raise Refusal(f"Name the column to analyze in value: one of {names_of(figures)}.")
    return next((column for column in rates if not adds_up(column)), figures[0])


def _denominator(shape: Shape, rate: Column) -> Column | None:
    """The column that another is divided by to give `rate`, if the rows bear that out."""
    if adds_up(rate):
        return None
    counts = [c for c in shape.figures if c != rate and c.grounded and c.unit != "percent"]
    for under in (c for c in counts if adds_up(c) and not _is_common(shape, c)):
        for over in counts:
            rows = zip(*map(shape.numbers, (rate, over, under)), strict=True)
            pairs = [(r, a / b) for r, a, b in rows if r and a and b]
            for scale in (100, 1):
                if pairs and all(isclose(r, scale * q, rel_tol=0.005) for r, q in pairs):
                    return under
    return None


def _is_common(shape: Shape, column: Column) -> bool:
    """Whether all groups have the same figure, as they do when they are shares of one whole."""
    times, _ = times_of(shape, shape.period)
    places = set(zip(times, shape.cells(column), strict=True))
    return bool(shape.categories) and len(places) == len(set(times))


def _within(time: float, request: AnalysisRequest) -> bool:
    return (request.start or 0) <= time < (request.end or 9998) + 1 or time == 0


def _pool(rows: list[tuple[float, float]], *, additive: bool) -> tuple[float, float]:
    weight = sum(size for _, size in rows)
    if additive or len(rows) == 1:
        return sum(figure for figure, _ in rows), weight
    return sum(figure * size for figure, size in rows) / (weight or 1), weight


def _check_rows(
    shape: Shape,
    value: Column,
    weight: Column | None,
    group: Column | None,
    times: list[float],
    *,
    pooled: bool,
) -> None:
    """Refuse rows that would be counted twice, or rates that would be added."""
    names = [shape.names(c) for c in [*shape.categories, *([group] if group else [])]]
    if len(set(zip(times, *names, strict=True))) < len(times):
        raise Refusal(
            "Some rows share their period and group. Group the query so that each has one row, "
            "or name in by the column that tells them apart."
        )
    if pooled and not adds_up(value) and not weight:
        raise Refusal(
            f"{not_a_total(value)}, and a group has several rows of it. "
            "Query by that group alone, or name in weight the count that it is over."
        )
    counts = shape.numbers(value if adds_up(value) else weight or value)
    for labels in names if adds_up(value) or weight else []:
        sums: dict[str, Series] = {}
        blank = dict.fromkeys(times, 0.0)
        for label, time, count in zip(labels, times, counts, strict=True):
            sums.setdefault(label, blank.copy())[time] += count or 0
        if total := total_among({label: list(by.values()) for label, by in sums.items()}):
            raise Refusal(f"{total!r} is the total of the other rows. Leave it out of the query.")


def _check_range(
    request: AnalysisRequest, periods: dict[float, str], words: dict[float, str]
) -> None:
    years = {int(time) for time in periods}
    for year in (request.start, request.end):
        if year is not None and year not in years and any(words):
            have = ", ".join(dict.fromkeys(str(int(time)) for time in sorted(words)))
            raise Refusal(f"There are no figures for {year} between start and end. Use {have}.")
    if not periods:
        raise Refusal("No row has a figure to analyze. Check the query's filters.")
