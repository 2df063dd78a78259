"""Before and after, against a control group: difference in differences."""

from dataclasses import dataclass
from statistics import fmean, variance

from catalog.errors import Refusal
from catalog.nearest import did_you_mean
from catalog.types import Finding
from mcp_server.results.shape import Shape, adds_up, heading
from mcp_server.statistics import table
from mcp_server.statistics.panel import Panel, Series, read_panel
from mcp_server.statistics.table import Overall, cell, figure
from mcp_server.types import AnalysisRequest, ChartRequest, Outcome

_MIN_TO_SHOW_A_COURSE = 3
_IN_STEP = 0.25  # of the estimate: how far the gap may have wandered beforehand


@dataclass(frozen=True)
class _Arm:
    members: list[Series]
    before: list[float]
    after: list[float]

    def mean(self, times: list[float]) -> float:
        return fmean(series[time] for series in self.members for time in times)

    @property
    def changes(self) -> list[float]:
        return [
            fmean(series[time] for time in self.after) - fmean(series[time] for time in self.before)
            for series in self.members
        ]


def difference_in_differences(shape: Shape, request: AnalysisRequest) -> Outcome:
    panel = read_panel(shape, request)
    treated, control = _arms(shape, panel, request)
    estimate = fmean(treated.changes) - fmean(control.changes)
    interval = _interval(treated.changes, control.changes)
    gaps = [treated.mean([time]) - control.mean([time]) for time in treated.before]
    shown = len(gaps) >= _MIN_TO_SHOW_A_COURSE
    in_step = shown and max(gaps) - min(gaps) <= _IN_STEP * abs(estimate)
    arms = {"Affected": treated, "Control": control}
    event = panel.periods[treated.after[0]]
    mean = figure("value", f"{heading(panel.value)}, average of the groups", panel.value.unit)
    return table.outcome(
        [table.years(panel.periods), table.words("arm", "Group"), mean],
        [[time, name, arm.mean([time])] for name, arm in arms.items() for time in panel.periods],
        _overall(panel, treated, control, estimate, interval),
        title=f"{heading(panel.value)} before and from {event}, against a control group",
        method=[
            f"Each group's change is its average from {event} on, less its average before. The "
            "estimate is the affected groups' mean change less the controls', with a 95% t "
            "interval. Each group counts once, and only if it has a figure for every period."
        ],
        assumptions=[f"Affected: {', '.join(request.treated)}. All other rows are controls."],
        findings=_findings(panel, treated, control, shown=shown, in_step=in_step),
        sentence=_sentence(panel, event, interval, in_step=in_step),
        headline=cell("estimate"),
        chart=ChartRequest(x="year", y="value", series="arm"),
    )


def _arms(shape: Shape, panel: Panel, request: AnalysisRequest) -> tuple[_Arm, _Arm]:
    start, end = panel.ends()
    if any(time != int(time) for time in panel.periods):
        raise Refusal("This comparison takes yearly figures. Group the query by year.")
    event = end if request.event is None and len(panel.periods) == 2 else request.event
    if event is None or not start < event <= end:
        raise Refusal(
            f"Set event to the first year that was affected: after {start:.0f}, up to {end:.0f}."
        )
    before = [time for time in panel.periods if time < event]
    after = [time for time in panel.periods if time >= event]
    affected = _affected(shape, panel, request.treated)
    whole = {n: series for n, series in panel.figures.items() if len(series) == len(panel.periods)}
    treated = [series for name, series in whole.items() if name in affected]
    control = [series for name, series in whole.items() if name not in affected]
    if not treated or not control:
        raise Refusal(
            f"No {'control' if treated else 'affected'} group has a figure for every period. "
            "Name the affected groups in treated, keep others in the query, or narrow the years."
        )
    return _Arm(treated, before, after), _Arm(control, before, after)


def _affected(shape: Shape, panel: Panel, treated: list[str]) -> set[str]:
    """The groups that are named, or that lie in something named, such as a state."""
    groups, columns = shape.names(panel.groups()), [panel.groups(), *shape.categories]
    within: dict[str, set[str]] = {}
    for column in columns:
        for label, group in zip(shape.names(column), groups, strict=True):
            within.setdefault(label.casefold(), set()).add(group)
    for name in treated:
        if name.casefold() not in within:
            known = {label for column in columns for label in shape.names(column)}
            raise Refusal(f"No row is named {name!r}.{did_you_mean(name, known)}")
    return {group for name in treated for group in within[name.casefold()]}


def _interval(treated: list[float], control: list[float]) -> tuple[float, float] | None:
    """Welch's interval; a lone group on one side is taken to vary as the other side does."""
    from scipy import stats

    sides = [side for side in (treated, control) if len(side) > 1]
    if not any(map(variance, sides)):
        return None
    low, high = stats.ttest_ind(treated, control, equal_var=len(sides) < 2).confidence_interval()
    return low, high


def _overall(
    panel: Panel,
    treated: _Arm,
    control: _Arm,
    estimate: float,
    interval: tuple[float, float] | None,
) -> Overall:
    unit = table.change_unit(panel.value)
    low, high = interval or (None, None)
    return [
        (figure("estimate", "Difference in differences", unit), estimate),
        (figure("estimate_low", "Estimate, low end", unit), low),
        (figure("estimate_high", "Estimate, high end", unit), high),
        (figure("affected_change", "Change, affected", unit), fmean(treated.changes)),
        (figure("control_change", "Change, control", unit), fmean(control.changes)),
        (figure("affected_groups", "Affected groups"), len(treated.members)),
        (figure("control_groups", "Control groups"), len(control.members)),
    ]


def _sentence(
    panel: Panel, event: str, interval: tuple[float, float] | None, *, in_step: bool
) -> str:
    told = (
        f"{panel.subject} changed by {cell('affected_change')} on average among the "
        f"affected from {event} on, and by {cell('control_change')} among the controls: a "
        f"difference of {cell('estimate')}"
    )
    if interval is None:
        return f"{told}. This is an association, and there are too few groups to rule out chance."
    told += f", likely between {cell('estimate_low')} and {cell('estimate_high')}."
    if interval[0] <= 0 <= interval[1]:
        return f"{told} That could be chance."
    if in_step:
        return f"{told} They moved in step before, which points to an effect if all else held."
    return f"{told} This is an association, not a shown effect."


def _findings(
    panel: Panel, treated: _Arm, control: _Arm, *, shown: bool, in_step: bool
) -> list[Finding]:
    findings = []
    if not in_step:
        why = "did not move in step" if shown else "have too few periods to show they moved in step"
        message = f"Beforehand, the affected and control groups {why}, as a causal reading needs."
        findings.append(table.warning("parallel-trends", message))
    small, large = sorted(abs(arm.mean(arm.before)) for arm in (treated, control))
    if adds_up(panel.value) and large > 2 * small:
        message = "The groups differ greatly in size, so equal growth would show as a difference."
        findings.append(table.warning("size", message))
    return findings
