"""Let `codes.code = h.control` work: `code` is text, and DuckDB would cast it to a number."""

from sqlglot import exp

from catalog.rules.facts import CODES, is_text
from catalog.rules.lineage.graph import Field, Query
from catalog.rules.lineage.shapes import choices


def with_codes_as_text(sql: str, query: Query) -> str:
    """The SQL with a cast after each column of numbers that is compared with `codes.code`."""
    ends = set()
    for test in query.computed:
        if not test.is_a(exp.EQ):
            continue
        sides = [
            (test.this, test.other, test.node.expression),
            (test.other, test.this, test.node.this),
        ]
        for code, other, node in sides:
            is_code = isinstance(code, Field) and code.scan.table is CODES and code.name == "code"
            numeric = any(isinstance(v, Field) and not is_text(v) for v in choices(other))
            if is_code and numeric and isinstance(node, exp.Column):
                ends.add(node.this.meta["end"] + 1)
    for end in sorted(ends, reverse=True):
        sql = f"{sql[:end]}::VARCHAR{sql[end:]}"
    return sql
