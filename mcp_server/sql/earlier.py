"""Earlier results as tables: `r1` becomes a WITH clause that holds its SQL."""

import re
from collections.abc import Callable
from textwrap import indent

from sqlglot import exp
from sqlglot.tokenizer_core import TokenType

from catalog.errors import Refusal
from catalog.warehouse.engine import identifier
from mcp_server.sql.parsing import Statement, parse
from mcp_server.types import Result

Earlier = Callable[[str], Result | None]


def expand(statement: Statement, earlier: Earlier) -> tuple[Statement, dict[str, Result]]:
    """The statement with each earlier result that it names defined in front, and those results."""
    names = {table.name.lower() for table in statement.stored_tables}
    numbered = sorted((n for n in names if re.fullmatch(r"r\d+", n)), key=lambda n: (len(n), n))
    results = {name: _look_up(name, earlier) for name in numbered}
    if not results:
        return statement, results
    clauses = ",\n".join(_clause(name, result) for name, result in results.items())
    return parse(_with(clauses, statement)), results


def clauses_of(statement: Statement, results: dict[str, Result]) -> list[exp.CTE]:
    """The WITH clauses that `expand` added."""
    clause = statement.tree.find(exp.With) if results else None
    return clause.expressions[: len(results)] if clause else []


def _look_up(name: str, earlier: Earlier) -> Result:
    result = earlier(name)
    if result is None:
        raise Refusal(f"This trace has no result {name}. Pass the trace_id that it came with.")
    if result.sql is None:
        raise Refusal(
            f"{name} is not the result of a query, so it cannot be a table. Cite its cells as they"
            " are, or query the result that it was made from."
        )
    return result


def _clause(name: str, result: Result) -> str:
    columns = ", ".join(identifier(column.name) for column in result.columns)
    # Indenting would change a text that spans lines.
    sql = result.sql or ""
    spans_lines = any("\n" in quoted for quoted in re.findall(r"""'[^']*'|"[^"]*\"""", sql))
    return f"{name} ({columns}) AS (\n{sql if spans_lines else indent(sql, '  ')}\n)"


def _with(clauses: str, statement: Statement) -> str:
    first, second, *_ = statement.tokens
    if first.token_type is not TokenType.WITH:
        return f"WITH {clauses}\n{statement.text}"
    cut = (second if second.token_type is TokenType.RECURSIVE else first).end + 1
    return f"{statement.text[:cut]} {clauses},\n{statement.text[cut:].lstrip()}"
