"""Which names in a query mean one of its own WITH clauses."""

from sqlglot import exp


def cte_of(table: exp.Table) -> exp.CTE | None:
    """The WITH clause that a table's name refers to, if one is in scope there."""
    if table.args.get("db"):
        return None
    node: exp.Expr = table
    while parent := node.parent:
        for cte in reversed(_visible(parent, node, table)):
            if cte.alias.lower() == table.name.lower():
                return cte
        node = parent
    return None


def is_within(node: exp.Expr, ancestor: exp.Expr) -> bool:
    return node is ancestor or (node.parent is not None and is_within(node.parent, ancestor))


def _visible(parent: exp.Expr, child: exp.Expr, table: exp.Table) -> list[exp.CTE]:
    if isinstance(parent, exp.With):
        body = child.this.unnest()
        recurs = parent.recursive and isinstance(body, exp.Union)
        sees_itself = recurs and is_within(table, body.expression)
        return parent.expressions[: (child.index or 0) + sees_itself]
    clause = parent.args.get("with_")
    return clause.expressions if clause and clause is not child else []
