"""Fill in a block from its clauses, once the scope knows its sources."""

from sqlglot import exp

from catalog.rules.lineage.graph import Aggregate, Condition, Either, Scan, Value
from catalog.rules.lineage.scope import Scope
from catalog.rules.lineage.shapes import conjuncts

_SUBTOTALS = (exp.Rollup, exp.Cube, exp.GroupingSets)


def read_select(node: exp.Select, scope: Scope) -> None:
    block, clauses = scope.block, node.args
    scope.aliases = {each.alias.lower(): each for each in node.expressions if each.alias}
    for each in node.expressions:
        _add_output(each, scope)
    block.conditions += conditions(scope.bind_all([clauses.get("where")]))
    block.late_conditions += conditions(scope.bind_all(map(clauses.get, ["having", "qualify"])))
    if block.distinct_on:
        block.distinct_keys = [_key(key, scope) for key in _flat([clauses["distinct"].args["on"]])]
    if order := clauses.get("order"):
        block.order = [_sort_key(each.this, scope) for each in order.expressions]
    if group := clauses.get("group"):
        _read_group(group, scope)
    elif any(isinstance(value, Aggregate) and not value.windowed for value in block.computed):
        block.keys = []


def read_pivot(node: exp.Pivot, scope: Scope) -> None:
    """Both spellings: `PIVOT t ON a USING sum(x)` and `t PIVOT (sum(x) FOR a IN (...))`."""
    block = scope.block
    on = node.fields or node.expressions
    using = node.expressions if node.fields else node.args.get("using") or [exp.Count()]
    block.spread = scope.bind_all(each.this if isinstance(each, exp.In) else each for each in on)
    listed = [each for each in on if isinstance(each, exp.In) and each.expressions]
    block.conditions += conditions(scope.bind_all(listed))
    block.rest = Either(node, {"this": scope.bind_all(using)})
    if group := node.args.get("group"):
        block.columns = [(key.output_name.lower(), scope.bind(key)) for key in group.expressions]
    else:
        used = {column.name.lower() for each in on + using for column in each.find_all(exp.Column)}
        block.columns = [(name, value) for name, value in scope.star if name not in used]
    block.keys = [value for _, value in block.columns]


def read_unpivot(node: exp.Pivot, scope: Scope) -> None:
    """Both spellings: `UNPIVOT t ON a, b INTO ...` and `t UNPIVOT (value FOR name IN (a, b))`."""
    if node.fields:
        on, name, names = node.fields[0].expressions, node.fields[0].this, node.expressions
    elif into := node.args.get("into"):
        on, name, names = node.expressions, into.this, into.expressions
    else:
        on, name, names = node.expressions, exp.column("name"), [exp.column("value")]
    stacked = [part for value in scope.bind_all(on) for part in _members(value)]
    scope.block.columns = [
        *((own, value) for own, value in scope.star if value not in stacked),
        (name.name.lower(), Value(exp.Literal.string("the column's name"))),
        *((each.name.lower(), Either(node, {"this": stacked})) for each in _flat(names)),
    ]


def conditions(tests: list[Value], only: list[Scan] | None = None) -> list[Condition]:
    return [Condition(part, only) for test in tests for part in conjuncts(test)]


def _add_output(node: exp.Expr, scope: Scope) -> None:
    block = scope.block
    if isinstance(node, exp.Star | exp.Column) and node.is_star:
        block.columns += scope.expand(node)
        block.rest = block.rest or scope.rest()
    elif node.find(exp.Columns):
        block.rest = Either(node, {"this": [scope.bind(node), *filter(None, [block.rest])]})
    else:
        block.columns.append((node.output_name.lower(), scope.bind(node)))


def _read_group(group: exp.Group, scope: Scope) -> None:
    block = scope.block
    block.keys = []
    if group.args.get("all"):
        block.keys += [v for v in block.values if not any(_is_own(p, scope) for p in v.walk())]
    for key in _flat(list(group.iter_expressions())):
        if isinstance(key, _SUBTOTALS):
            block.subtotals += scope.bind_all(key.find_all(exp.Column))
        else:
            block.keys.append(_key(key, scope))


def _key(node: exp.Expr, scope: Scope) -> Value:
    """A grouping key, as the very value that is selected where it is one of them."""
    columns = scope.block.columns
    if node.is_int and 0 < int(node.name) <= len(columns):
        return columns[int(node.name) - 1][1]
    selected = (each for each in scope.block.node.expressions if each.unalias() == node)
    return scope.bind(next(selected, node))


def _sort_key(node: exp.Expr, scope: Scope) -> Value:
    """In ORDER BY, the name of a selected column comes before that of a stored one."""
    is_bare = isinstance(node, exp.Column) and not node.table
    return (scope.block.column(node.name.lower()) if is_bare else None) or _key(node, scope)


def _is_own(value: Value, scope: Scope) -> bool:
    return isinstance(value, Aggregate) and value.block is scope.block


def _members(value: Value) -> list[Value]:
    return value.children if value.is_a(exp.Tuple, exp.Columns) else [value]


def _flat(nodes: list[exp.Expr]) -> list[exp.Expr]:
    return [n for node in nodes for n in (node.expressions if type(node) is exp.Tuple else [node])]
