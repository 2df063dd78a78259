"""Whether groups differ by more than chance: in their means, their ranks or their proportions."""

from dataclasses import dataclass
from math import hypot, sqrt
from statistics import fmean, median, variance

from catalog.errors import Refusal
from catalog.prose import lowered
from catalog.types import Column, Finding
from mcp_server.results.shape import Shape, heading, names_of
from mcp_server.statistics import chance, table
from mcp_server.statistics.observations import Observations, is_yes_or_no, observe
from mcp_server.statistics.table import Overall, cell, figure
from mcp_server.types import AnalysisRequest, Outcome

MIN_ROWS = 2  # in a group
MAX_GROUPS = 100
FEW_EXPECTED = 5  # in a cell of the table of counts
Z = 1.959964


@dataclass(frozen=True)
class Test:
    name: str
    statistic: float
    p: float
    typical: Column  # what stands for a group: its mean, median or share
    figures: list[float]  # that, for each group
    sizes: list[float]
    gap: Overall  # between two groups, with its interval
    gap_in_words: str


def difference(shape: Shape, request: AnalysisRequest) -> Outcome:
    if not (request.value and request.by):
        raise Refusal(
            "Name the figure in value, and the column of groups in by. "
            f"This result has {names_of(shape.result.columns)}."
        )
    value, by = shape.column(request.value), shape.column(request.by)
    totals = [shape.column(request.weight)] if request.weight else []
    seen = observe(shape, request, [value, by, *totals])
    groups = seen.groups(by, request.groups)
    if not 2 <= len(groups) <= MAX_GROUPS:
        raise Refusal(f"This needs 2 to {MAX_GROUPS} groups, and {by.name} has {len(groups):,}.")
    samples = _split(seen.numbers(value), groups)
    test = request.test or ("proportions" if totals or is_yes_or_no(value) else "means")
    if test == "proportions":
        sizes = _split(seen.numbers(totals[0]), groups) if totals else None
        found = _proportions(value, samples, sizes)
    else:
        _check_samples(groups, samples, weighted=bool(totals))
        found = _means(value, samples) if test == "means" else _ranks(value, samples)
    ends, labels = _ends(found), list(groups)
    return table.summary(
        _summary(found, by, labels, ends),
        title=table.title(shape, value, f"Difference by {lowered(heading(by))}"),
        method=[
            f"{found.name} of {lowered(heading(value))} by {lowered(heading(by))}, two-sided, with "
            f"95% intervals. Each {'case' if totals else 'row'} counts once, whatever its size."
        ],
        assumptions=seen.assumptions,
        findings=[*seen.findings, *_findings(seen, by, found, samples if test == "means" else [])],
        sentence=_sentence(shape, value, found),
        headline=cell(found.gap[0][0].name if found.gap else "p_value"),
    )


def _split(numbers: list[float], groups: dict[str, list[int]]) -> list[list[float]]:
    return [[numbers[place] for place in places] for places in groups.values()]


def _check_samples(
    groups: dict[str, list[int]], samples: list[list[float]], *, weighted: bool
) -> None:
    if weighted:
        raise Refusal("Means and ranks count each row once. Leave out weight.")
    for name, sample in zip(groups, samples, strict=True):
        if len(sample) < MIN_ROWS:
            raise Refusal(
                f"{name!r} has one row, so its spread is unknown. Query a row for each member of "
                "the groups, or name the groups to compare in groups."
            )
    if not any(map(variance, samples)):
        raise Refusal("The figure does not vary within any group, so there is nothing to test.")


def _means(value: Column, samples: list[list[float]]) -> Test:
    from scipy import stats

    typical, means = figure("mean", "Average", value.unit), [*map(fmean, samples)]
    sizes: list[float] = [*map(len, samples)]
    if len(samples) > 2:
        if not all(map(variance, samples)):
            raise Refusal("The figure does not vary within one group. Set test to 'ranks'.")
        anova = stats.f_oneway(*samples, equal_var=False)
        name = "Welch's analysis of variance"
        return Test(name, anova.statistic, anova.pvalue, typical, means, sizes, [], "")
    welch = stats.ttest_ind(*samples, equal_var=False)
    gap, words = _gap(value, means[0] - means[1], *welch.confidence_interval())
    return Test("Welch's t-test", welch.statistic, welch.pvalue, typical, means, sizes, gap, words)


def _ranks(value: Column, samples: list[list[float]]) -> Test:
    from scipy import stats

    typical, medians = figure("median", "Median", value.unit), [*map(median, samples)]
    sizes: list[float] = [*map(len, samples)]
    if len(samples) > 2:
        kruskal = stats.kruskal(*samples)
        name = "The Kruskal-Wallis test"
        return Test(name, kruskal.statistic, kruskal.pvalue, typical, medians, sizes, [], "")
    whitney = stats.mannwhitneyu(*samples)
    wins = whitney.statistic / (sizes[0] * sizes[1])
    # DeLong's variance, from the share of the other group that each row is above.
    pooled, cut = stats.rankdata(samples[0] + samples[1]), len(samples[0])
    above = [
        (pooled[:cut] - stats.rankdata(samples[0])) / sizes[1],
        (pooled[cut:] - stats.rankdata(samples[1])) / sizes[0],
    ]
    margin = Z * sqrt(sum(shares.var(ddof=1) / len(shares) for shares in above))
    column = figure("first_higher", "Pairings in which the first is higher", "percent")
    bounds = 100 * max(0, wins - margin), 100 * min(1, wins + margin)
    gap = chance.with_interval(column, 100 * wins, *bounds)
    words = f"; the first is the higher in {cell('first_higher')} of pairings"
    words += f", {chance.likely('first_higher')}" if margin else ""
    name = "The Mann-Whitney test"
    return Test(name, whitney.statistic, whitney.pvalue, typical, medians, sizes, gap, words)


def _proportions(
    value: Column, samples: list[list[float]], out_of: list[list[float]] | None
) -> Test:
    from scipy import stats

    out_of = out_of or [[1.0] * len(sample) for sample in samples]
    _check_counts(value, samples, out_of)
    cases, sizes = [round(sum(s)) for s in samples], [round(sum(s)) for s in out_of]
    counts = [[k, n - k] for k, n in zip(cases, sizes, strict=True)]
    if not all(sizes) or sum(cases) in (0, sum(sizes)):
        raise Refusal("A group is empty, or all rows are alike, so there is nothing to test.")
    typical = figure("share", "Share", "percent")
    shares = [100 * k / n for k, n in zip(cases, sizes, strict=True)]
    chi = stats.chi2_contingency(counts, correction=False)
    name, p, few = "The chi-squared test", chi.pvalue, chi.expected_freq.min() < FEW_EXPECTED
    if len(samples) > 2:
        if few:
            raise Refusal("A group has too few cases for this test. Pool groups, or name two.")
        return Test(name, chi.statistic, p, typical, shares, [*sizes], [], "")
    if few:
        name, p = "Fisher's exact test", stats.fisher_exact(counts).pvalue
    # Newcombe's interval, from Wilson's interval for each share.
    (low_a, high_a), (low_b, high_b) = (
        [100 * end for end in stats.binomtest(k, n).proportion_ci(method="wilson")]
        for k, n in zip(cases, sizes, strict=True)
    )
    a, b = shares
    bounds = a - b - hypot(a - low_a, high_b - b), a - b + hypot(high_a - a, b - low_b)
    gap, words = _gap(typical, a - b, *bounds)
    return Test(name, chi.statistic, p, typical, shares, [*sizes], gap, words)


def _check_counts(value: Column, samples: list[list[float]], out_of: list[list[float]]) -> None:
    pairs = (p for s, t in zip(samples, out_of, strict=True) for p in zip(s, t, strict=True))
    if value.additive is False or not all(
        0 <= k <= n and k == int(k) and n == int(n) for k, n in pairs
    ):
        raise Refusal(
            f"For proportions, {value.name} must be yes or no (or 1 or 0) in each row, or else a "
            "count of cases, with the count that it is out of in weight."
        )


def _gap(value: Column, estimate: float, low: float, high: float) -> tuple[Overall, str]:
    column = figure("difference", "Difference", table.change_unit(value))
    words = f": a difference of {cell('difference')}, {chance.likely('difference')}"
    return chance.with_interval(column, estimate, low, high), words


def _ends(test: Test) -> tuple[int, int]:
    """The two groups, or of more, the highest and the lowest."""
    order = sorted(range(len(test.figures)), key=test.figures.__getitem__)
    return (0, 1) if test.gap else (order[-1], order[0])


def _summary(test: Test, by: Column, labels: list[str], ends: tuple[int, int]) -> Overall:
    cells: Overall = []
    for side, n in zip(_sides(test), ends, strict=True):
        group = table.words(f"{side}_group", f"{heading(by)}, {side}", by.grounded)
        typical = test.typical
        cells += [
            (group, labels[n]),
            (
                figure(f"{side}_{typical.name}", f"{typical.title}, {side}", typical.unit),
                test.figures[n],
            ),
            (figure(f"{side}_count", f"Number compared, {side}"), test.sizes[n]),
        ]
    return [
        *cells,
        *test.gap,
        chance.p_value(test.p),
        (figure("statistic", "Test statistic"), test.statistic),
        (figure("groups", "Groups compared"), len(labels)),
    ]


def _sides(test: Test) -> tuple[str, str]:
    return ("first", "second") if test.gap else ("highest", "lowest")


def _sentence(shape: Shape, value: Column, test: Test) -> str:
    one, other = (
        f"{cell(f'{side}_{test.typical.name}')} for {cell(f'{side}_group')}"
        for side in _sides(test)
    )
    subject = table.subject(shape, value, main=False)
    verb = {"mean": "averages", "median": "has a median of", "share": "is"}[test.typical.name]
    if test.gap:
        return f"{subject} {verb} {one} and {other}{test.gap_in_words}. {chance.verdict(test.p)}"
    spread = f"{one}, the highest of {cell('groups')} groups, and {other}, the lowest"
    return f"{subject} {verb} {spread}. {chance.verdict(test.p)}"


def _findings(
    seen: Observations, by: Column, test: Test, of_means: list[list[float]]
) -> list[Finding]:
    from scipy import stats

    findings = []
    if of_means and (stats.kruskal(*of_means).pvalue < chance.LEVEL) != (test.p < chance.LEVEL):
        message = "A test of ranks gives the other verdict, so a few extreme rows may decide this."
        findings.append(table.warning("extreme-rows", message))
    if seen.shape.times(by) and seen.shape.categories:
        message = "The test treats the periods as separate groups, though they may share members."
        findings.append(table.warning("paired", message))
    if not test.gap:
        message = "The test is of whether any groups differ, not of which ones do."
        findings.append(Finding(rule="several-groups", severity="note", message=message))
    return findings
