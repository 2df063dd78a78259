"""Whether two figures go together."""

from catalog.errors import Refusal
from catalog.prose import lowered
from catalog.types import Column, Finding
from mcp_server.results.printing import PROBABILITY
from mcp_server.results.shape import Shape, adds_up, heading, names_of
from mcp_server.statistics import chance, table
from mcp_server.statistics.observations import Observations, observe, refuse_series
from mcp_server.statistics.panel import read_panel
from mcp_server.statistics.table import cell, figure
from mcp_server.types import AnalysisRequest, ChartRequest, Outcome

MIN_PAIRS = 8
_DISAGREEMENT = 0.2  # between the coefficient of the figures and that of their ranks


def correlation(shape: Shape, request: AnalysisRequest) -> Outcome:
    """One row; or with `by`, a row for each group, which can be drawn as a scatter."""
    from scipy import stats

    across, up = _columns(shape, request)
    refuse_series(shape, [across, up])
    if request.by:
        points, assumptions = _by_group(shape, request, across, up)
        seen = Observations(shape, [], assumptions, [])
        xs, ys = [x for _, x, _ in points], [y for _, _, y in points]
    else:
        points, seen = [], observe(shape, request, [up, across])
        xs, ys = seen.numbers(across), seen.numbers(up)
    _check(xs, ys)
    pearson, ranks = stats.pearsonr(xs, ys), stats.spearmanr(xs, ys)
    coefficient = figure("correlation", "Correlation")
    overall = [
        *chance.with_interval(coefficient, pearson.statistic, *pearson.confidence_interval()),
        chance.p_value(pearson.pvalue),
        (figure("rank_correlation", "Correlation of ranks"), ranks.statistic),
        (figure("rank_p_value", "P-value of ranks", PROBABILITY), ranks.pvalue),
        (figure("pairs", "Rows compared"), len(xs)),
    ]
    about = {
        "title": f"{heading(up)} against {lowered(heading(across))}",
        "method": [
            "Pearson's correlation, with a 95% interval and a two-sided p-value, and Spearman's "
            "correlation of ranks. Each row counts once, whatever its size; those missing either "
            "figure are left out."
        ],
        "assumptions": seen.assumptions,
        "findings": [*_findings(across, up, pearson.statistic, ranks.statistic), *seen.findings],
        "sentence": _sentence(shape, across, up, pearson.statistic, pearson.pvalue),
        "headline": cell("correlation"),
    }
    if not request.by:
        return table.summary(overall, **about)
    columns = [
        table.group_column(shape.column(request.by)),
        figure("against", heading(across), across.unit),
        figure("value", heading(up), up.unit),
    ]
    chart = ChartRequest(kind="scatter", x="against", y="value")
    return table.outcome(columns, points, overall, chart=chart, **about)


def _columns(shape: Shape, request: AnalysisRequest) -> tuple[Column, Column]:
    taken = (request.against, request.value, request.by, request.weight)
    spare = [column.name for column in shape.figures if column.name not in taken]
    missing = [request.against, request.value].count(None)
    if (missing and len(spare) != missing) or (not missing and request.against == request.value):
        raise Refusal(
            "Name two different columns of figures in value and against. "
            f"This result has {names_of(shape.figures) or 'none'}."
        )
    return shape.column(request.against or spare.pop(0)), shape.column(request.value or spare[0])


def _by_group(
    shape: Shape, request: AnalysisRequest, *columns: Column
) -> tuple[list[tuple[str, float, float]], list[str]]:
    across, up = (read_panel(shape, request.model_copy(update={"value": c.name})) for c in columns)
    time = max(up.periods)
    points = [
        (name, across.figures[name][time], series[time])
        for name, series in up.figures.items()
        if time in series and time in across.figures.get(name, {})
    ]
    return points, [f"Only {up.periods[time]} is used."] if len(up.periods) > 1 else []


def _check(xs: list[float], ys: list[float]) -> None:
    if len(xs) < MIN_PAIRS:
        raise Refusal(
            f"Only {len(xs)} rows have both figures, and a correlation needs {MIN_PAIRS}. "
            "Query by a finer group."
        )
    if len(set(xs)) == 1 or len(set(ys)) == 1:
        raise Refusal("One of the two figures is the same in every row. Choose one that varies.")


def _sentence(shape: Shape, across: Column, up: Column, r: float, p: float) -> str:
    other = lowered(table.name(across))
    link = f"tends to be {'higher' if r > 0 else 'lower'} where {other} is higher"
    return (
        f"{table.subject(shape, up, main=False)} "
        f"{link if p < chance.LEVEL else f'shows no clear link with {other}'}: the correlation is "
        f"{cell('correlation')} across {cell('pairs')} compared, {chance.likely('correlation')}. "
        f"{chance.verdict(p)}"
    )


def _findings(across: Column, up: Column, of_figures: float, of_ranks: float) -> list[Finding]:
    findings = [table.ASSOCIATION]
    if abs(of_figures - of_ranks) > _DISAGREEMENT:
        message = "Ranks give a different answer: a few extreme rows or a curve shape this figure."
        findings.append(table.warning("extreme-rows", message))
    if adds_up(across) and adds_up(up):
        message = "Both figures are totals, and large groups have more of each."
        findings.append(table.warning("size", message))
    return findings
