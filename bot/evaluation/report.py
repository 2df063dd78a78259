"""The score of a run, by kind of question."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median

from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.evaluation.cases import Case, is_near, verdict
from bot.evaluation.run import Attempt

Scored = tuple[Case, Attempt]
RATES = ("exact", "within 1%", "wrong", "asked", "declined", "in one click")


def show(answered: Sequence[Scored]) -> None:
    scored = [(case, attempt) for case, attempt in answered if case.expect]
    if not scored:
        statuses = Counter(attempt.status for _, attempt in answered)
        print(
            ", ".join(f"{count} {status}" for status, count in statuses.items()) or "No questions."
        )
        return
    print(*_misses(scored), sep="\n")
    Console(width=150).print(_table(scored))


def _table(scored: Sequence[Scored]) -> Table:
    kinds: dict[str, list[Scored]] = defaultdict(list)
    for case, attempt in scored:
        kinds[case.kind].append((case, attempt))
    table = Table(
        *("kind", "n", *RATES, "failed", "calls", "ms", "cost"),
        caption="Count, and 95% Wilson interval in percent. Tool calls and time are medians.",
        box=None,
    )
    for kind, group in [*kinds.items(), ("all", scored)]:
        table.add_row(Text(kind), *_row(group))
    return table


def _misses(scored: Sequence[Scored]) -> list[str]:
    return [
        f"{verdict(case, attempt)} {case.id}: {case.question}\n"
        f"    due: {case.expect if case.value is None else case.value}\n    got: {attempt.text}"
        + "".join(
            f"\n    {'right' if option == attempt.right_option else 'offer'}: {option}"
            for option in attempt.options
        )
        for case, attempt in scored
        if verdict(case, attempt) != "exact"
    ]


def _row(group: Sequence[Scored]) -> list[str]:
    counts: Counter[str] = Counter(verdict(case, attempt) for case, attempt in group)
    counts["within 1%"] = sum(is_near(case, attempt) for case, attempt in group)
    attempts = [attempt for _, attempt in group]
    counts["in one click"] = counts["exact"] + sum(bool(each.right_option) for each in attempts)
    return [
        str(len(group)),
        *(_with_interval(counts[name], len(group)) for name in RATES),
        str(counts["failed"]),
        f"{median(attempt.usage.tool_calls for attempt in attempts):g}",
        f"{median(attempt.seconds for attempt in attempts) * 1000:.0f}",
        f"${sum(attempt.usage.cost_usd for attempt in attempts):.2f}",
    ]


def _with_interval(count: int, total: int) -> str:
    from scipy.stats import binomtest  # slow to import

    low, high = binomtest(count, total).proportion_ci(method="wilson")
    return f"{count} ({low * 100:.0f}-{high * 100:.0f})"
