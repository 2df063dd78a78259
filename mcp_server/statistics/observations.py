"""A result as plain rows for a test: each is one observation, and none has a blank that matters."""

from collections.abc import Sequence
from dataclasses import dataclass

from catalog.errors import Refusal
from catalog.nearest import did_you_mean
from catalog.prose import counted
from catalog.types import Column, Finding
from mcp_server.results.shape import Shape, adds_up, total_among
from mcp_server.statistics.panel import refuse_ranking, times_of
from mcp_server.types import AnalysisRequest


@dataclass(frozen=True)
class Observations:
    shape: Shape
    rows: list[int]
    assumptions: list[str]
    findings: list[Finding]

    def numbers(self, column: Column) -> list[float]:
        """Yes counts as one, and no as zero."""
        cells = self.shape.cells(column) if is_yes_or_no(column) else self.shape.numbers(column)
        return [float(cells[row] or 0) for row in self.rows]

    def names(self, column: Column) -> list[str]:
        names = self.shape.names(column)
        return [names[row] for row in self.rows]

    def groups(self, by: Column, wanted: Sequence[str]) -> dict[str, list[int]]:
        """The places of each group's rows: of the groups named by label or code, or else of all."""
        found: dict[str, list[int]] = {}
        known = {}
        for place, (row, name) in enumerate(zip(self.rows, self.names(by), strict=True)):
            found.setdefault(name, []).append(place)
            known[str(self.shape.cells(by)[row]).casefold()] = known[name.casefold()] = name
        for word in wanted:
            if word.casefold() not in known:
                raise Refusal(f"No row's {by.name} is {word!r}.{did_you_mean(word, found)}")
        names = [known[word.casefold()] for word in wanted]
        return {name: found[name] for name in names or sorted(found, reverse=by.type == "BOOLEAN")}


def observe(shape: Shape, request: AnalysisRequest, used: Sequence[Column]) -> Observations:
    refuse_ranking(shape)
    if len({column.name for column in used}) < len(used):
        raise Refusal("One column is named twice. Name two different columns.")
    rows, assumptions = _in_time(shape, request, used)
    whole = [row for row in rows if all(shape.cells(c)[row] is not None for c in used)]
    findings = []
    if blank := len(rows) - len(whole):
        message = f"Left out for a blank: {counted(blank, 'row')} of {len(rows):,}."
        findings.append(Finding(rule="left-out", severity="note", message=message))
    found = Observations(shape, whole, assumptions, findings)
    _refuse_total(found, used[0])
    return found


def is_yes_or_no(column: Column) -> bool:
    return column.type == "BOOLEAN" and column.grounded


def refuse_series(shape: Shape, used: Sequence[Column]) -> None:
    """Two series over time go together whenever both have a trend."""
    times = shape.period and shape.times(shape.period)
    if (
        times
        and shape.period not in used
        and len(set(times)) == len(times)
        and not shape.categories
    ):
        raise Refusal(
            "This method compares groups, and these rows are one series over time. Query again "
            "with a breakdown."
        )


def _in_time(
    shape: Shape, request: AnalysisRequest, used: Sequence[Column]
) -> tuple[list[int], list[str]]:
    """The same colleges in five years are not five times the evidence, so one year is used."""
    period = shape.column(request.period) if request.period else shape.period
    if period is None:
        return list(range(len(shape.result.rows))), []
    times, words = times_of(shape, period)
    first, last = request.start or 0, request.end or 9998
    rows = [row for row, time in enumerate(times) if first <= time < last + 1]
    if not rows:
        raise Refusal("No row lies between start and end.")
    newest = max(rows, key=times.__getitem__)
    latest = [row for row in rows if times[row] == times[newest]]
    if period in used or latest == rows or not _is_panel(shape, times, rows, latest):
        return rows, []
    return latest, [f"Only {words[newest]} is used."]


def _is_panel(shape: Shape, times: list[float], rows: list[int], latest: list[int]) -> bool:
    """Whether the rows follow the same groups through the periods, and are not single events."""
    groups = list(zip(*map(shape.names, shape.categories), strict=True))
    if not groups or len({(groups[row], times[row]) for row in rows}) < len(rows):
        return False
    earlier = {groups[row] for row in set(rows) - set(latest)}
    return 2 * sum(groups[row] in earlier for row in latest) > len(earlier)


def _refuse_total(found: Observations, value: Column) -> None:
    if value in found.shape.figures and adds_up(value):
        figures = found.numbers(value)
        for column in found.shape.categories:
            groups = {name: [n] for name, n in zip(found.names(column), figures, strict=True)}
            if len(groups) == len(figures) and (total := total_among(groups)):
                raise Refusal(
                    f"{total!r} is the total of the other rows. Leave it out of the query."
                )
