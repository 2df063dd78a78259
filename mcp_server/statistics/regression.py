"""Whether a link or a gap holds when other things are held equal: ordinary least squares."""

from dataclasses import dataclass
from math import ceil, log10

from catalog.errors import Refusal
from catalog.prose import lowered
from catalog.types import Column, Finding
from mcp_server.results.printing import SIGNS
from mcp_server.results.shape import Shape, heading, names_of
from mcp_server.statistics import chance, table
from mcp_server.statistics.observations import Observations, is_yes_or_no, observe, refuse_series
from mcp_server.statistics.table import Overall, cell, figure
from mcp_server.types import AnalysisRequest, Outcome

SMALLEST_SHOWN = 0.5
MAX_TERMS = 100
SPARE_ROWS = 5  # beyond one for each term
NO_LEVERAGE = 1 - 1e-9  # a row that is alone in its group is fitted exactly


@dataclass(frozen=True)
class Fit:
    """Of the first term."""

    estimate: float
    margin: float
    p: float
    robust_p: float
    intercept: float
    r_squared: float


def regression(shape: Shape, request: AnalysisRequest) -> Outcome:
    if not (request.value and request.against) or request.weight:
        raise Refusal(
            "Name the figure to explain in value, what may explain it in against, and anything to "
            f"hold equal in controls, but no weight. There are {names_of(shape.result.columns)}."
        )
    used = [shape.column(name) for name in (request.value, request.against, *request.controls)]
    value, against, *controls = used
    refuse_series(shape, used)
    seen = observe(shape, request, used)
    sides = _sides(seen, against, request.groups)
    first = (
        [float(n == sides[0]) for n in seen.names(against)] if sides else _numbers(seen, against)
    )
    ys = [y * (100 if is_yes_or_no(value) else 1) for y in seen.numbers(value)]
    fit = _fit(ys, [first, *(term for column in controls for term in _terms(seen, column))])
    unit = "points" if is_yes_or_no(value) else table.change_unit(value)
    unadjusted, step = _fit(ys, [first]).estimate, 1 if sides else _step(fit, unit)
    per_step = [
        (figure("step", f"Step in {lowered(heading(against))}", table.change_unit(against)), step),
        *_estimates("step_", "Difference for each step", unit, fit, unadjusted, step),
    ]
    summary: Overall = [
        *(
            (table.words(f"{side}_group", f"{heading(against)}, {side}", against.grounded), name)
            for side, name in zip(("first", "second"), sides, strict=False)
        ),
        *_estimates(
            "", "Difference" if sides else "Difference for each unit", unit, fit, unadjusted
        ),
        *(per_step if step > 1 else []),
        chance.p_value(fit.p),
        (figure("intercept", "Intercept", value.unit), fit.intercept),
        (figure("r_squared", "R-squared"), fit.r_squared),
        (figure("rows", "Rows used"), len(ys)),
    ]
    prefix = "step_" if step > 1 else ""
    held = " and ".join(lowered(table.name(column)) for column in controls)
    return table.summary(
        summary,
        title=f"{heading(value)} against {lowered(heading(against))}",
        method=[
            f"Ordinary least squares of {value.name} on {names_of(used[1:])}, with an intercept, a "
            "95% t interval and a two-sided p-value. Each row counts once, whatever its size."
        ],
        assumptions=seen.assumptions,
        findings=[*_findings(fit), *seen.findings],
        sentence=_sentence(shape, value, _where(against, sides, step), held, fit, prefix),
        headline=cell(f"{prefix}estimate"),
    )


def _step(fit: Fit, unit: str | None) -> int:
    """How many units it takes for the difference to show when points or dollars are rounded."""
    size = max(abs(fit.estimate), fit.margin)
    return 10 ** ceil(-log10(size)) if unit in SIGNS and size < SMALLEST_SHOWN else 1


def _estimates(
    prefix: str, title: str, unit: str | None, fit: Fit, unadjusted: float, step: int = 1
) -> Overall:
    middle, margin = fit.estimate * step, fit.margin * step
    column = figure(f"{prefix}estimate", title, unit)
    return [
        *chance.with_interval(column, middle, middle - margin, middle + margin),
        (figure(f"{prefix}unadjusted", f"{title}, with no controls", unit), unadjusted * step),
    ]


def _numbers(seen: Observations, column: Column) -> list[float]:
    times = seen.shape.times(column)
    return [times[row] for row in seen.rows] if times else seen.numbers(column)


def _sides(seen: Observations, against: Column, wanted: list[str]) -> list[str]:
    """The two groups whose gap is asked about; none if `against` holds figures or periods."""
    if not wanted and (against in seen.shape.figures or seen.shape.times(against)):
        return []
    sides = list(seen.groups(against, wanted))
    if len(sides) != 2 or len(set(seen.names(against))) != 2:
        raise Refusal(
            f"{against.name} must hold figures, or just two groups. Keep two in the query, or "
            "make a column that says yes or no."
        )
    return sides


def _terms(seen: Observations, column: Column) -> list[list[float]]:
    """A column of groups or periods gives a term for each but the first."""
    if column in seen.shape.figures:
        return [seen.numbers(column)]
    names = seen.names(column)
    if len(levels := sorted(set(names))) > MAX_TERMS:
        raise Refusal(
            f"{column.name} has {len(levels):,} groups, and a control can have {MAX_TERMS}."
        )
    return [[float(name == level) for name in names] for level in levels[1:]]


def _fit(values: list[float], terms: list[list[float]]) -> Fit:
    import numpy as np
    from scipy import stats

    if len(values) < (needed := len(terms) + 1 + SPARE_ROWS):
        raise Refusal(f"Only {len(values)} rows have every figure, and this needs {needed}.")
    y, raw = np.array(values), np.array(terms).T
    if not (np.ptp(y) and np.ptp(raw, axis=0).all()):
        raise Refusal("One of the columns is the same in every row. Choose ones that vary.")
    # Standardized, so that dollars in billions beside a yes or no lose no precision.
    means, spreads = raw.mean(axis=0), raw.std(axis=0)
    x = np.column_stack([(raw - means) / spreads, np.ones(len(y))])
    if np.linalg.matrix_rank(x) < x.shape[1]:
        raise Refusal("One column can be worked out exactly from the others. Leave it out.")
    solver = np.linalg.pinv(x)
    slopes, free = solver @ y, len(y) - x.shape[1]
    misses = y - x @ slopes
    if np.allclose(misses / y.std(), 0):
        raise Refusal("The figure can be worked out exactly from the others, so there is no test.")
    error = np.sqrt(misses @ misses / free * (solver[0] @ solver[0]))
    leverage = np.minimum((x * solver.T).sum(axis=1), NO_LEVERAGE)
    robust = np.linalg.norm(solver[0] * misses / (1 - leverage))  # HC3
    return Fit(
        estimate=slopes[0] / spreads[0],
        margin=stats.t.ppf(1 - chance.LEVEL / 2, free) * error / spreads[0],
        p=2 * stats.t.sf(abs(slopes[0]) / error, free),
        robust_p=2 * stats.t.sf(abs(slopes[0]) / robust, free),
        intercept=slopes[-1] - slopes[:-1] @ (means / spreads),
        r_squared=1 - misses.var() / y.var(),
    )


def _where(against: Column, sides: list[str], step: int) -> str:
    if sides:
        return f"for {cell('first_group')} than for {cell('second_group')}"
    one = {"percent": "point", "points": "point", "dollars": "dollar"}.get(
        against.unit or "", "unit"
    )
    return f"for each further {cell('step') if step > 1 else one} of {lowered(table.name(against))}"


def _sentence(shape: Shape, value: Column, where: str, held: str, fit: Fit, prefix: str) -> str:
    estimate = f"{prefix}estimate"
    told = (
        f"{table.subject(shape, value, main=False)} is {cell(estimate, style='abs')} "
        f"{'higher' if fit.estimate > 0 else 'lower'} on average {where}"
        f"{held and f', with {held} held equal'}; the difference is {chance.likely(estimate)}. "
        f"{chance.verdict(fit.p)}"
    )
    return f"{told} With nothing held equal it is {cell(f'{prefix}unadjusted')}." if held else told


def _findings(fit: Fit) -> list[Finding]:
    if (fit.p < chance.LEVEL) == (fit.robust_p < chance.LEVEL):
        return [table.ASSOCIATION]
    message = "The verdict on chance changes once uneven spread and extreme rows are allowed for."
    return [table.ASSOCIATION, table.warning("extreme-rows", message)]
