"""Put a step's rows together with all that its inputs say about them."""

from collections.abc import Mapping, Sequence

from catalog.guard.engine import Rows
from catalog.types import Cell, Column, Finding
from mcp_server.results.derived import derived
from mcp_server.results.printing import unit_named
from mcp_server.types import Outcome, Result

RULE = "python"


def describe_columns(rows: Rows, inputs: Sequence[Result]) -> list[Column]:
    return [
        _passed_through(name, {row[n] for row in rows.rows} - {None}, kind, inputs)
        or Column(name=name, type=kind, unit=unit_named(name))
        for n, (name, kind) in enumerate(rows.columns)
    ]


def described(
    code: str,
    columns: list[Column],
    rows: Rows,
    inputs: Mapping[str, Result],
    *,
    printed: str,
    by_model: bool,
) -> Outcome:
    whose = f"Python code that a {'model' if by_model else 'person'} wrote"
    method = [
        f"{name}: {line}" if len(inputs) > 1 else line
        for name, result in inputs.items()
        for line in result.method
    ]
    method.append(f"{whose} did the counting, from {' and '.join(inputs) or 'no data'}.")
    told = f"{whose} did the counting. Have it checked before you print: the trace shows it."
    outcome = Outcome(
        columns=columns,
        rows=rows.rows,
        row_count=rows.row_count,
        truncated=rows.row_count > len(rows.rows),
        findings=[Finding(rule=RULE, severity="warning", message=told)],
        method=method,
        code=code,
        printed=printed or None,
    )
    return derived(outcome, list(inputs.values()))


def _passed_through(
    name: str, cells: set[Cell], kind: str, inputs: Sequence[Result]
) -> Column | None:
    """A column keeps its words if it has an input's name and only that input's values."""
    for result in inputs:
        for place, column in enumerate(result.columns):
            if column.name == name and cells <= {row[place] for row in result.rows}:
                # Code may have picked these figures in any way, so their meaning is not settled.
                return column.model_copy(update={"type": kind, "meaning": None, "overall": False})
    return None
