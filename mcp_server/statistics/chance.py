"""What a test says about chance, in a reporter's words."""

from collections.abc import Sequence

from catalog.types import Cell, Column, Finding, Source
from mcp_server.results.printing import PROBABILITY
from mcp_server.statistics.table import Overall, cell, figure

LEVEL = 0.05
NO_SAMPLING_ERROR = (
    "has no sampling error. The p-value and interval only say how easily chance variation could "
    "give such a pattern."
)


def p_value(p: float) -> tuple[Column, Cell]:
    return figure("p_value", "P-value", PROBABILITY), p


def with_interval(column: Column, estimate: float, low: float, high: float) -> Overall:
    ends = [
        (figure(f"{column.name}_{end}", f"{column.title}, {end} end", column.unit), bound)
        for end, bound in (("low", low), ("high", high))
    ]
    return [(column, estimate), *ends]


def likely(name: str) -> str:
    return f"likely between {cell(f'{name}_low')} and {cell(f'{name}_high')}"


def verdict(p: float) -> str:
    said = "is more than chance would easily give" if p < LEVEL else "could be chance"
    return f"That {said} (p-value {cell('p_value')})."


def sampling(sources: Sequence[Source], columns: Sequence[Column]) -> Finding:
    if any(column.meaning and column.meaning.margin for column in columns):
        message = "These figures are survey estimates, and the test ignores their margins of error."
        return Finding(rule="sampling", severity="warning", message=message)
    if sources and all(source.census for source in sources):
        message = f"This data is a census and not a sample, so the result {NO_SAMPLING_ERROR}"
    else:
        message = f"If these rows are a census and not a sample, the result {NO_SAMPLING_ERROR}"
    return Finding(rule="sampling", severity="note", message=message)
