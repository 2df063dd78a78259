"""Which groups account for a change."""

from dataclasses import dataclass

from catalog.errors import Refusal
from catalog.prose import lowered
from catalog.types import Cell, Finding
from mcp_server.results.shape import REST, Shape, adds_up, heading, not_a_total
from mcp_server.statistics import table
from mcp_server.statistics.breaks import regrouped, renumbering, successors
from mcp_server.statistics.panel import Panel, read_panel
from mcp_server.statistics.table import Overall, cell, figure
from mcp_server.types import AnalysisRequest, ChartRequest, Outcome

STAYED, ENTERED, LEFT = "in both periods", "entered", "left"
RENUMBERED, REGROUPED = "change of identifier", "possible merger or split"
_SUBTOTALS = {
    "stayed": (STAYED, REGROUPED),
    "entered": (ENTERED,),
    "left": (LEFT,),
    "renumbered": (RENUMBERED,),
}


@dataclass(frozen=True)
class _Part:
    name: str
    status: str
    before: float | None
    after: float | None
    own: float  # what its own figure's change adds to the whole
    mix: float = 0  # for a rate: what the change in its share adds

    @property
    def change(self) -> float:
        return self.own + self.mix


def drivers(shape: Shape, request: AnalysisRequest) -> Outcome:
    panel = read_panel(shape, request)
    group, (start, end) = panel.groups(), panel.ends()
    if not adds_up(panel.value) and not panel.weight:
        raise Refusal(
            f"{not_a_total(panel.value)}, so each group counts by its size. "
            "Add the count that it is over to the query, and name that column in weight."
        )
    pairs = successors(panel, start, end)
    totals = (_total(panel, start), _total(panel, end))
    parts = _parts(panel, pairs, totals)
    listed = _listed(parts, request.limit, additive=adds_up(panel.value))
    unit, before, after = table.change_unit(panel.value), panel.periods[start], panel.periods[end]
    what = "Change" if adds_up(panel.value) else "Contribution to the change"
    columns = [
        table.group_column(group),
        table.words("status", "Status"),
        figure("before", before, panel.value.unit),
        figure("after", after, panel.value.unit),
        figure("change", f"{what} from {before} to {after}", unit),
        figure("rate_effect", "From its own rate", unit),
        figure("mix_effect", "From its share", unit),
    ][: 5 if adds_up(panel.value) else 7]
    rows: list[list[Cell]] = [
        [p.name, p.status, p.before, p.after, p.change, p.own, p.mix] for p in listed
    ]
    by_status = "status" if len({part.status for part in listed if part.name != REST}) > 1 else None
    return table.outcome(
        columns,
        [row[: len(columns)] for row in rows],
        _overall(panel, parts, totals),
        title=table.title(shape, panel.value, "What accounts for the change"),
        method=_method(panel, before, after),
        findings=_findings(pairs, listed),
        sentence=_sentence(panel, listed, totals),
        headline=cell("total_change"),
        chart=ChartRequest(kind="bar", x="name", y="change", series=by_status),
    )


def _total(panel: Panel, time: float) -> float:
    figures = {name: series[time] for name, series in panel.figures.items() if time in series}
    if adds_up(panel.value):
        return sum(figures.values())
    weighted = sum(value * panel.weights[name][time] for name, value in figures.items())
    return weighted / _size(panel, time)


def _size(panel: Panel, time: float) -> float:
    sizes = [series.get(time, 0) for series in panel.weights.values()]
    if min(sizes) < 0 or not any(sizes):
        raise Refusal("Weights must be counts, and not all zero. Name another column in weight.")
    return sum(sizes)


def _parts(panel: Panel, pairs: dict[str, str], totals: tuple[float, float]) -> list[_Part]:
    start, end = panel.ends()
    earlier = {new: old for old, new in pairs.items()}
    sizes = (1.0, 1.0) if adds_up(panel.value) else (_size(panel, start), _size(panel, end))
    known = dict.fromkeys(regrouped(panel, start, end), REGROUPED)
    known |= dict.fromkeys(earlier, RENUMBERED)
    parts = []
    for name in panel.figures:
        old = earlier.get(name, name)
        before, after = panel.figures[old].get(start), panel.figures[name].get(end)
        if name in pairs or (before is None and after is None):
            continue
        status = ENTERED if before is None else LEFT if after is None else STAYED
        effects = ((after or 0) - (before or 0), 0.0)
        if not adds_up(panel.value):
            weights = (panel.weights[old].get(start, 0), panel.weights[name].get(end, 0))
            shares = (weights[0] / sizes[0], weights[1] / sizes[1])
            effects = _rate_and_mix(before, after, shares, sum(totals) / 2)
        parts.append(_Part(name, known.get(name, status), before, after, *effects))
    return parts


def _rate_and_mix(
    before: float | None, after: float | None, shares: tuple[float, float], overall: float
) -> tuple[float, float]:
    """Kitagawa's decomposition. A growing group lifts the whole only if its rate is above it."""
    rates = [rate for rate in (before, after) if rate is not None]
    own = (rates[-1] - rates[0]) * sum(shares) / 2
    return own, (shares[1] - shares[0]) * (sum(rates) / len(rates) - overall)


def _listed(parts: list[_Part], limit: int, *, additive: bool) -> list[_Part]:
    """The largest either way, then the rest as one, so that the rows add up to the whole."""
    stayed = sorted((p for p in parts if p.status == STAYED), key=lambda part: part.change)
    largest = sorted(parts, key=lambda part: -abs(part.change))[:limit]
    smallest = abs(largest[-1].change)
    # Unmatched, these would have ranked among the largest, so the reader should see them.
    renumbered = [p for p in parts if p.status == RENUMBERED and (p.after or 0) >= smallest]
    named = dict.fromkeys([*largest, *stayed[:1], *stayed[-1:], *(renumbered if additive else [])])
    listed = sorted(named, key=lambda part: -part.change)
    if not (rest := [part for part in parts if part not in named]):
        return listed
    before = sum(part.before or 0 for part in rest) if additive else None
    after = sum(part.after or 0 for part in rest) if additive else None
    own, mix = sum(part.own for part in rest), sum(part.mix for part in rest)
    return [*listed, _Part(REST, "various", before, after, own, mix)]


def _overall(panel: Panel, parts: list[_Part], totals: tuple[float, float]) -> Overall:
    unit = table.change_unit(panel.value)
    overall: Overall = [
        (figure("total_before", "All rows, before", panel.value.unit), totals[0]),
        (figure("total_after", "All rows, after", panel.value.unit), totals[1]),
        (figure("total_change", "All rows, change", unit), totals[1] - totals[0]),
    ]
    for name, statuses in _SUBTOTALS.items():
        change = sum(part.change for part in parts if part.status in statuses)
        overall.append((figure(f"{name}_change", f"Change, {statuses[0]}", unit), change))
    if not adds_up(panel.value):
        overall += [
            (figure("total_rate_effect", "From rates", unit), sum(part.own for part in parts)),
            (figure("total_mix_effect", "From the mix", unit), sum(part.mix for part in parts)),
        ]
    return overall


def _sentence(panel: Panel, listed: list[_Part], totals: tuple[float, float]) -> str:
    start, end = (panel.periods[time] for time in panel.ends())
    verb = "rose" if totals[1] > totals[0] else "fell" if totals[1] < totals[0] else "went"
    told = [
        f"{panel.subject} {verb} from {cell('total_before')} in {start} "
        f"to {cell('total_after')} in {end}."
    ]
    if not adds_up(panel.value):
        told.append(
            f"The groups' own changes account for {cell('total_rate_effect')}, "
            f"and their shifting mix for {cell('total_mix_effect')}."
        )
    stayed = [(row, part.change) for row, part in enumerate(listed) if part.status == STAYED]
    gains = [(row, "added") for row, change in stayed if change > 0][:1]
    losses = [(row, "took away") for row, change in stayed if change < 0][-1:]
    if movers := [
        f"{cell('name', row)} {did} the most ({cell('change', row, 'abs')})"
        for row, did in gains + losses
    ]:
        all_stayed = all(part.status == STAYED for part in listed)
        among = "" if all_stayed else "Mergers and turnover aside, "
        told.append(f"{among}{' and '.join(movers)}.")
    return " ".join(told)


def _findings(pairs: dict[str, str], listed: list[_Part]) -> list[Finding]:
    names = {part.name for part in listed}
    findings = [
        table.warning("change-of-identifier", renumbering(old, new))
        for old, new in pairs.items()
        if new in names
    ]
    if merged := [part.name for part in listed if part.status == REGROUPED]:
        message = f"These may have merged or split in the reporting: {'; '.join(merged)}."
        findings.append(table.warning("reporting-break", message))
    return findings


def _method(panel: Panel, before: str, after: str) -> list[str]:
    split = (
        f"The change from {before} to {after}, over all rows of the result, is split among its "
        "groups. One with a figure only in the later period entered, and one with a figure only "
        "in the earlier period left, which may mean that it merged or did not report."
    )
    if not panel.weight or adds_up(panel.value):
        return [split]
    return [
        split,
        f"The overall figure is weighted by {lowered(heading(panel.weight))}. A group's rate "
        "effect is its own change times its average share. Its mix effect is the change in its "
        "share times its distance from the overall figure (Kitagawa's decomposition).",
    ]
