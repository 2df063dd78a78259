"""Whether two figures go together across groups."""

from typing import Any

from catalog.errors import Refusal
from catalog.prose import lowered
from catalog.types import Finding
from mcp_server.shape import Shape, adds_up, heading, names_of
from mcp_server.statistics import table
from mcp_server.statistics.panel import Panel, read_panel
from mcp_server.statistics.table import Overall, cell, figure
from mcp_server.types import AnalysisRequest, ChartRequest, Outcome

MIN_PAIRS = 8
_DISAGREEMENT = 0.2  # between the coefficient of the figures and that of their ranks


def correlation(shape: Shape, request: AnalysisRequest) -> Outcome:
    from scipy import stats

    across, up = (
        read_panel(shape, request.model_copy(update={"value": name}))
        for name in _columns(shape, request)
    )
    group = up.groups()  # series over time correlate whenever both have a trend
    time = max(up.periods)
    pairs = {
        name: (across.figures[name][time], series[time])
        for name, series in up.figures.items()
        if time in series and time in across.figures.get(name, {})
    }
    xs, ys = _checked(pairs)
    pearson, ranks = stats.pearsonr(xs, ys), stats.spearmanr(xs, ys).statistic
    low, high = pearson.confidence_interval()
    overall: Overall = [
        (figure("correlation", "Correlation (Pearson)"), pearson.statistic),
        (figure("correlation_low", "Correlation, low end"), low),
        (figure("correlation_high", "Correlation, high end"), high),
        (figure("rank_correlation", "Correlation of ranks (Spearman)"), ranks),
        (figure("pairs", "Groups compared"), len(pairs)),
    ]
    when = f", {up.periods[time]}" if up.period else ""
    return table.outcome(
        [
            table.group_column(group),
            figure("against", heading(across.value), across.value.unit),
            figure("value", heading(up.value), up.value.unit),
        ],
        [[name, *pair] for name, pair in pairs.items()],
        overall,
        title=f"{heading(up.value)} against {lowered(heading(across.value))}{when}",
        method=[
            "Pearson's correlation, with a 95% interval, and Spearman's correlation of ranks. Each "
            "group counts once, whatever its size; those missing either figure are left out."
        ],
        assumptions=[f"Only {up.periods[time]} is used."] if len(up.periods) > 1 else [],
        findings=_findings(across, up, pearson.statistic, ranks),
        sentence=_sentence(across, up, pearson),
        headline=cell("correlation"),
        chart=ChartRequest(kind="scatter", x="against", y="value"),
    )


def _columns(shape: Shape, request: AnalysisRequest) -> tuple[str, str]:
    taken = (request.against, request.value, request.by, request.weight)
    spare = [column.name for column in shape.figures if column.name not in taken]
    missing = [request.against, request.value].count(None)
    if (missing and len(spare) != missing) or (not missing and request.against == request.value):
        raise Refusal(
            "Name two different columns of figures in value and against. "
            f"This result has {names_of(shape.figures) or 'none'}."
        )
    return request.against or spare.pop(0), request.value or spare[0]


def _checked(pairs: dict[str, tuple[float, float]]) -> tuple[list[float], list[float]]:
    if len(pairs) < MIN_PAIRS:
        raise Refusal(
            f"Only {len(pairs)} groups have both figures, and a correlation needs {MIN_PAIRS}. "
            "Query by a finer group."
        )
    xs, ys = [x for x, _ in pairs.values()], [y for _, y in pairs.values()]
    if len(set(xs)) == 1 or len(set(ys)) == 1:
        raise Refusal("One of the two figures is the same in every row. Choose one that varies.")
    return xs, ys


def _sentence(across: Panel, up: Panel, pearson: Any) -> str:
    low, high = pearson.confidence_interval()
    link = f"tends to be {'higher' if low > 0 else 'lower'} where {{}} is higher"
    if low <= 0 <= high:
        link = "shows no clear link with {}"
    return (
        f"{up.subject} {link.format(lowered(table.name(across.value)))}: the "
        f"correlation is {cell('correlation')} across {cell('pairs')} compared, likely between "
        f"{cell('correlation_low')} and {cell('correlation_high')}."
    )


def _findings(across: Panel, up: Panel, of_figures: float, of_ranks: float) -> list[Finding]:
    findings = [table.warning("association", "This is an association. It does not show a cause.")]
    if abs(of_figures - of_ranks) > _DISAGREEMENT:
        message = "Ranks give a different answer: a few extreme rows or a curve shape this figure."
        findings.append(table.warning("extreme-rows", message))
    if adds_up(across.value) and adds_up(up.value):
        message = "Both figures are totals, and large groups have more of each."
        findings.append(table.warning("size", message))
    return findings
