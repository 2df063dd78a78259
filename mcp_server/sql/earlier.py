"""Earlier results as tables: `r1` becomes a WITH clause that holds its SQL.

A result with no SQL, from Python or an analysis, is held in a variable that its clause reads.
"""

import json
import re
from collections.abc import Callable
from textwrap import indent

from sqlglot import exp
from sqlglot.tokenizer_core import TokenType

from catalog.errors import Refusal
from catalog.guard.parsing import ParsedSql, parse
from catalog.warehouse.engine import identifier
from mcp_server.sql.duck import Variables
from mcp_server.types import Result

HELD = re.compile(r"getvariable\('(r\d+)'\)")

Earlier = Callable[[str], Result | None]


def expand(statement: ParsedSql, earlier: Earlier) -> tuple[ParsedSql, dict[str, Result]]:
    """The statement with each earlier result that it names defined in front, and those results."""
    names = {table.name.lower() for table in statement.stored_tables}
    numbered = sorted((n for n in names if re.fullmatch(r"r\d+", n)), key=lambda n: (len(n), n))
    results = {name: _look_up(name, earlier) for name in numbered}
    if not results:
        return statement, results
    clauses = ",\n".join(_clause(name, result) for name, result in results.items())
    return parse(_with(clauses, statement)), results


def clauses_of(statement: ParsedSql, results: dict[str, Result]) -> list[exp.CTE]:
    """The WITH clauses that `expand` added."""
    clause = statement.tree.find(exp.With) if results else None
    return clause.expressions[: len(results)] if clause else []


def held_in(sql: str, earlier: Earlier) -> dict[str, Result]:
    """The results that expanded SQL reads from variables, even through other queries."""
    return {name: _look_up(name, earlier) for name in HELD.findall(sql)}


def as_variables(held: dict[str, Result]) -> Variables:
    return tuple((name, json.dumps(result.rows)) for name, result in held.items())


def _look_up(name: str, earlier: Earlier) -> Result:
    result = earlier(name)
    if result is None:
        raise Refusal(f"This trace has no result {name}. Pass the trace_id that it came with.")
    if result.sql is None and result.truncated:
        raise Refusal(f"Only some rows of {name} were kept. Compute it again with fewer rows.")
    return result


def _clause(name: str, result: Result) -> str:
    columns = ", ".join(identifier(column.name) for column in result.columns)
    # Indenting would change a text that spans lines.
    sql = result.sql or _from_variable(name, result)
    spans_lines = any("\n" in quoted for quoted in re.findall(r"""'[^']*'|"[^"]*\"""", sql))
    return f"{name} ({columns}) AS (\n{sql if spans_lines else indent(sql, '  ')}\n)"


def _from_variable(name: str, result: Result) -> str:
    cells = ", ".join(f"cells[{n}]::{c.type}" for n, c in enumerate(result.columns, start=1))
    return f"SELECT {cells}\nFROM (SELECT unnest(getvariable('{name}')) AS cells)"


def _with(clauses: str, statement: ParsedSql) -> str:
    first, second, *_ = statement.tokens
    if first.token_type is not TokenType.WITH:
        return f"WITH {clauses}\n{statement.text}"
    cut = (second if second.token_type is TokenType.RECURSIVE else first).end + 1
    return f"{statement.text[:cut]} {clauses},\n{statement.text[cut:].lstrip()}"
