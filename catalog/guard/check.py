"""What a query may do: select, from the caller's tables, with the listed functions."""

from collections.abc import Mapping
from itertools import pairwise

from sqlglot import exp
from sqlglot.tokenizer_core import TokenType

from catalog.errors import Refusal
from catalog.guard.functions import CALLABLE
from catalog.guard.hints import unknown_function, unknown_table
from catalog.guard.parsing import ParsedSql
from catalog.warehouse.manifest import Table

_NOT_SELECTING = (exp.DML, exp.DDL, exp.Command, exp.Describe, exp.Summarize, exp.Show, exp.Into)
_ENGINE_VIEWS = ("duckdb_", "pg_", "pragma_", "sqlite_")


def check(statement: ParsedSql, tables: Mapping[str, Table]) -> None:
    """Refuse all but a plain query over `tables` and `codes`."""
    aliases = set()
    for node in statement.tree.walk():
        if isinstance(node, _NOT_SELECTING):
            raise Refusal("Only a SELECT query can run. To see what is loaded, use search_catalog.")
        if isinstance(node, exp.TableSample):
            raise Refusal("A random sample cannot be reproduced. Use ORDER BY and LIMIT.")
        if isinstance(node, exp.CTE) and node.alias.lower().startswith(_ENGINE_VIEWS):
            raise Refusal(f"The name {node.alias} is reserved. Give the WITH clause another.")
        if isinstance(node, exp.TableAlias) and node.this:
            aliases.add(node.this.meta.get("start"))
    _check_functions(statement, aliases)
    for table in statement.stored_tables:
        name = ".".join(part.name for part in table.parts).lower()
        if name != "codes" and name not in tables:
            raise Refusal(unknown_table(name, tables))


def trino_tables(statement: ParsedSql, tables: Mapping[str, Table]) -> dict[str, Table]:
    """The tables of a checked query that are in Trino, which must be all or none."""
    names = dict.fromkeys(table.name.lower() for table in statement.stored_tables)
    live = {name: tables[name] for name in names if name in tables and tables[name].trino}
    if live and (local := [name for name in names if name not in live]):
        raise Refusal(
            f"One query cannot read both Trino ({', '.join(live)}) and local tables"
            f" ({', '.join(local)}), even through an earlier result. Query each by itself and cite"
            " both results; to narrow one by the other, list the keys in IN (...)."
        )
    return live


def _check_functions(statement: ParsedSql, aliases: set[int | None]) -> None:
    # The tokens have each name as DuckDB will see it; the tree has sqlglot's translation.
    for token, following in pairwise(statement.tokens):
        if following.token_type is not TokenType.L_PAREN or token.start in aliases:
            continue
        written = statement.text[token.start : token.end + 1].lower()
        name = token.text.lower() if written.startswith('"') else written.split()[-1]
        if (written[0] in '_"' or written[0].isalpha()) and name not in CALLABLE:
            raise Refusal(unknown_function(name))
