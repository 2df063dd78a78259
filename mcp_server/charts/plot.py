"""What is to be drawn, apart from how."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from statistics import median_low
from typing import Any

from catalog.types import Column
from mcp_server.results.printing import format_cell
from mcp_server.types import ChartKind

Spec = dict[str, Any]


@dataclass(frozen=True)
class Point:
    label: str  # its period or category, or its name in a scatter
    series: str
    value: float
    at: float = 0  # its place on a horizontal axis of time or figures
    interval: tuple[float, float] | None = None  # a projection has one
    margin: float = 0  # of error, in a survey's figure


@dataclass(frozen=True)
class Plot:
    kind: ChartKind
    x: Column
    y: Column
    points: list[Point]  # in order of time, if `over_time`
    over_time: bool
    blanks: list[str]  # the labels of rows that have no figure
    rest: Point | None = None  # the sum of what a list leaves out, which would dwarf the list

    @cached_property
    def by_series(self) -> dict[str, list[Point]]:
        series: dict[str, list[Point]] = {}
        for point in self.points:
            series.setdefault(point.series, []).append(point)
        return series

    @cached_property
    def by_label(self) -> dict[str, list[Point]]:
        labels: dict[str, list[Point]] = {}
        for point in self.points:
            labels.setdefault(point.label, []).append(point)
        return labels

    @cached_property
    def periods(self) -> dict[float, str]:
        return {point.at: point.label for point in self.points}

    @cached_property
    def step(self) -> float:
        """The usual distance between periods: a year, unless they keep to another beat."""
        steps = [later - earlier for earlier, later in pairwise(self.periods)]
        if steps and any(place != int(place) for place in self.periods):
            return median_low(steps)
        compared = len(steps) == 1 and self.kind not in ("line", "small_multiples")
        return steps[0] if compared or (len(steps) > 1 and len(set(steps)) == 1) else 1

    def adjacent(self, earlier: float, later: float) -> bool:
        return later - earlier < 1.5 * self.step

    def printed(self, value: float) -> str:
        return format_cell(value, self.y)


@dataclass(frozen=True)
class View:
    """A drawn plot, before it gets its title and source line."""

    spec: Spec
    gist: str  # for the alt text
    notes: list[str] = field(default_factory=list)  # what it leaves out, or how to read it
