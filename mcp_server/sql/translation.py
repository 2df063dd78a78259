"""Write a checked query in Trino's dialect, keeping the meaning that it has in DuckDB's."""

from collections.abc import Collection, Mapping

from sqlglot import exp, parse_one
from sqlglot.errors import ErrorLevel, SqlglotError
from sqlglot.optimizer.annotate_types import annotate_types
from sqlglot.optimizer.qualify import qualify

from catalog.errors import Refusal
from catalog.guard.parsing import parse
from catalog.rules.lineage.ctes import cte_of
from catalog.warehouse.manifest import Table
from mcp_server.sql.portable import check_portable

_COMPARISONS = (exp.EQ, exp.NEQ, exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between, exp.In)


def to_trino(sql: str, tables: Mapping[str, Table]) -> str:
    tree = parse(sql).tree
    check_portable(tree)
    try:
        tree = _resolved(tree, tables)
        used = {column.name for column in tree.find_all(exp.Column)}
        for node in reversed(list(tree.walk())):
            if isinstance(node, exp.Table) and not cte_of(node):
                node.replace(_reading(node, tables[node.name], used))
            else:
                _adapt(node)
        return tree.sql("trino", pretty=True, unsupported_level=ErrorLevel.RAISE)
    except SqlglotError as error:
        cause = str(error).partition(". Line")[0].replace("'", '"')
        raise Refusal(f"This cannot be written for Trino: {cause}.") from None


def _resolved(tree: exp.Expr, tables: Mapping[str, Table]) -> exp.Expr:
    """Trino knows a selected column's name only in ORDER BY, so each use is written out."""
    for column in tree.selects if isinstance(tree, exp.Query) else []:
        if not isinstance(column, exp.Alias | exp.Column | exp.Star):
            column.replace(exp.alias_(column, column.sql("duckdb"), quoted=True))
    schema: dict[str, object] = {name: table.columns for name, table in tables.items()}
    tree = qualify(tree, dialect="duckdb", schema=schema)
    return annotate_types(tree, dialect="duckdb", schema=schema)


def _reading(node: exp.Table, table: Table, used: Collection[str]) -> exp.Subquery:
    """A table by its registered columns alone, whatever it has gained or hides."""
    select = parse_one(table.trino or "", read="trino", into=exp.Select)
    if not node.alias_column_names:
        wanted = [column for column in select.selects if column.alias_or_name in used]
        select.set("expressions", wanted or select.selects[:1])
    return exp.Subquery(this=select, alias=node.args["alias"], joins=node.args.get("joins"))


def _adapt(node: exp.Expr) -> None:
    match node:
        case exp.Div() | exp.Avg():
            # Trino would give 1 / 2 as 0, and round a quotient of decimals to their scale.
            is_distinct = isinstance(node.this, exp.Distinct)
            _cast(node.this.expressions[0] if is_distinct else node.this, "double")
        case _ if isinstance(node, _COMPARISONS):
            _read_dates(list(node.iter_expressions()))
        case exp.Is(expression=exp.Boolean()):  # sqlglot would lose what it says of a blank
            same = exp.NullSafeNEQ if node.args.get("negate") else exp.NullSafeEQ
            node.replace(exp.paren(same(this=exp.paren(node.this), expression=node.expression)))
        case exp.Log() if not node.expression:
            node.replace(exp.Anonymous(this="log10", expressions=[node.this]))
        case exp.DataType() if node.is_type("timestampntz"):
            node.replace(exp.DataType.build("timestamp(6)"))
        case exp.Group(parent=exp.Select() as select) if node.args.get("all"):
            keys = [exp.Literal.number(n) for n, c in enumerate(select.selects, 1) if _is_key(c)]
            select.set("group", exp.Group(expressions=keys) if keys else None)


def _read_dates(sides: list[exp.Expr]) -> None:
    """DuckDB takes text that is compared with a date as a date."""
    dated = [side for side in sides if side.is_type(*exp.DataType.TEMPORAL_TYPES)]
    for text in (side for side in sides if dated and side.is_string):
        _cast(text, "date" if dated[0].is_type("date") else "timestamp(6)")


def _cast(value: exp.Expr, type: str) -> None:
    value.replace(exp.Cast(this=value.copy(), to=exp.DataType.build(type)))


def _is_key(column: exp.Expr) -> bool:
    return bool(column.find(exp.Column)) and not column.find(exp.AggFunc, exp.Window)
