"""The SQL that can be given the same meaning in Trino as in DuckDB.

sqlglot translates nearly anything, and some of it only nearly: a median comes out approximate. So
only what is listed here passes, and the tests run all of it on both engines.
"""

from sqlglot import exp

from catalog.errors import Refusal

_CLAUSES = """
    Alias Column CTE Cube Distinct Except Filter From Group GroupingSets Having Identifier Intersect
    Join Limit Offset Order Ordered Paren Rollup Select Star Subquery Table TableAlias Tuple Union
    Values Where Window WindowSpec With
"""
_OPERATORS = """
    Add And Between Boolean Case Cast Coalesce DataType DataTypeParam Div DPipe EQ Exists GT GTE If
    ILike In Is Like Literal LT LTE Mod Mul Neg NEQ Not Null Nullif NullSafeEQ NullSafeNEQ Or Sub
    TryCast Var
"""
_FUNCTIONS = """
    Abs Avg Ceil Concat Corr Count CountIf CumeDist Day DenseRank Exp Extract FirstValue Floor
    Grouping Interval Lag LastValue Lead Left Length Ln Log LogicalAnd LogicalOr Lower Max Min Month
    Ntile PercentRank Pow Quarter Rank RegexpLike Replace Round RowNumber Sqrt StartsWith Stddev
    StddevPop StddevSamp StrPosition Substring Sum TimestampTrunc Trim Upper Variance VariancePop
    Year
"""
PORTABLE = frozenset(getattr(exp, name) for name in (_CLAUSES + _OPERATORS + _FUNCTIONS).split())

_TYPES = ("BOOLEAN", "INT", "BIGINT", "DOUBLE", "DECIMAL", "TEXT", "DATE", "TIMESTAMPNTZ")
_UNITS = ("year", "quarter", "month", "day", "hour", "minute")
_IN_ORDER = (exp.RowNumber, exp.Ntile, exp.Lag, exp.Lead, exp.FirstValue, exp.LastValue)
_RANK = "Number the rows with row_number() in a subquery, and filter on that."
_MENDS: dict[type[exp.Expr], str] = {
    **dict.fromkeys([exp.Median, exp.PercentileCont, exp.PercentileDisc, exp.Quantile], _RANK),
    **dict.fromkeys([exp.Qualify, exp.Distinct, exp.ArgMax, exp.ArgMin], _RANK),
    **dict.fromkeys([exp.Pivot, exp.Greatest, exp.Least], "Use CASE."),
    exp.Join: "Use an inner or outer join, or EXISTS.",
    exp.Limit: "It does not keep a subquery's order, so put an ORDER BY before the LIMIT.",
    exp.Window: "It does not keep a subquery's order, so give the window an ORDER BY.",
    exp.DataType: "Cast to BIGINT, DOUBLE, DECIMAL, VARCHAR, DATE or TIMESTAMP.",
}
_IN_GENERAL = "Use plain joins, CASE, arithmetic, and the common aggregates and functions."


def check_portable(tree: exp.Expr) -> None:
    for node in tree.walk():
        if type(node) not in PORTABLE or _differs(node):
            written = node.sql("duckdb", normalize_functions="lower").strip()[:80]
            mend = _MENDS.get(type(node), _IN_GENERAL)
            raise Refusal(f"Trino cannot run `{written}` with the same meaning. {mend}")


def _differs(node: exp.Expr) -> bool:
    """The forms of a listed node that Trino lacks, or reads otherwise."""
    match node:
        case exp.Join():
            return bool(node.method) or node.kind in ("SEMI", "ANTI")
        case exp.Distinct() | exp.SetOperation() | exp.With():
            return any(map(node.args.get, ["on", "by_name", "recursive"]))
        case exp.DataType():
            return node.this.name not in _TYPES
        case exp.Extract() | exp.TimestampTrunc() | exp.Interval():
            return (node.text("unit") or node.name).lower().removesuffix("s") not in _UNITS
        case exp.Substring() | exp.Left():  # the two count from zero and backwards differently
            _, *positions = node.iter_expressions()
            return not all(each.is_int and each.to_py() > 0 for each in positions)
        case exp.Window() if not (node.args.get("order") or node.alias):
            is_named = isinstance(node.this, exp.Identifier)  # any function may use it
            return is_named or isinstance(node.this, _IN_ORDER) or bool(node.args.get("spec"))
        case exp.Limit(parent=exp.Query() as query) if node.text("expression") != "0":
            orders = query.root().find_all(exp.Order)
            return not query.args.get("order") and any(
                isinstance(o.parent, exp.Query) for o in orders
            )
    return False
