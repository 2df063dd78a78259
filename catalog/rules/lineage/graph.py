"""A query with its names resolved: relations that feed relations, values that feed values.

Names, aliases and brackets are gone. A stored column is the same `Field` however many subqueries
it passes through, and each mention of a table or WITH clause is a relation of its own.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from sqlglot import exp

from catalog.warehouse.manifest import Table


@dataclass(eq=False)
class Value:
    node: exp.Expr
    parts: dict[str, list["Value"]] = field(default_factory=dict)  # by sqlglot's argument names

    @property
    def this(self) -> "Value":
        return self.parts["this"][0]

    @property
    def other(self) -> "Value":
        return self.parts["expression"][0]

    @cached_property
    def children(self) -> list["Value"]:
        return [child for part in self.parts.values() for child in part]

    @cached_property
    def size(self) -> int:
        """Of the expression written out in full, which bounds the cost of any walk over it."""
        return 1 + sum(child.size for child in self.children)

    @cached_property
    def fields(self) -> list["Field"]:
        return [value for value in dict.fromkeys(self.walk()) if isinstance(value, Field)]

    def walk(self) -> Iterator["Value"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def is_a(self, *kinds: type[exp.Expr]) -> bool:
        return isinstance(self.node, kinds)


@dataclass(eq=False, kw_only=True)
class Field(Value):
    """A column of a stored table."""

    scan: "Scan"
    name: str


@dataclass(eq=False, kw_only=True)
class Either(Value):
    """One of its children: a column of a UNION, VALUES or UNPIVOT."""

    stack: "Stack | None" = None  # for a UNION, whose inputs match the children one to one

    def within(self, scan: "Scan | None") -> Value | None:
        """The child that it is in the rows that come from `scan`."""
        branches = zip(self.stack.inputs, self.children, strict=True) if self.stack else []
        return next((child for branch, child in branches if scan in branch.scans), None)


@dataclass(eq=False, kw_only=True)
class Aggregate(Value):
    """An aggregate or window function. Its parts are `this`, `filter`, `partition` and `order`."""

    block: "Block"
    windowed: bool
    distinct: bool

    @property
    def arguments(self) -> list[Value]:
        return self.parts["this"]

    @property
    def keys(self) -> list[Value]:
        """What keeps its rows apart."""
        if self.windowed:
            return self.parts["partition"]
        return [*(self.block.keys or []), *self.block.spread]


@dataclass(eq=False, kw_only=True)
class Inner(Value):
    """A subquery used as a value. Its children are the subquery's columns."""

    relation: "Relation"


@dataclass(frozen=True)
class Condition:
    """One of the tests that are joined by AND."""

    test: Value
    only: list["Scan"] | None = None  # an outer join's ON removes rows from one side alone


@dataclass(eq=False)
class Relation:
    """Rows. A plain Relation is one of which little is known: VALUES, UNNEST, range()."""

    columns: list[tuple[str, Value]] = field(default_factory=list)
    rest: Value | None = None  # for columns whose names are known only once the query runs
    inputs: list["Relation"] = field(default_factory=list)

    @cached_property
    def scans(self) -> list["Scan"]:
        """The stored tables that its rows come from."""
        if isinstance(self, Scan):
            return [self]
        return [scan for relation in self.inputs for scan in relation.scans]

    @property
    def values(self) -> list[Value]:
        return [value for _, value in self.columns] + ([self.rest] if self.rest else [])

    def column(self, name: str) -> Value | None:
        return next((value for own, value in self.columns if own == name), None)


@dataclass(eq=False, kw_only=True)
class Scan(Relation):
    table: Table


@dataclass(eq=False)
class Stack(Relation):
    """A UNION of its inputs."""

    distinct: bool = False


@dataclass(eq=False, kw_only=True)
class Block(Relation):
    """One SELECT or PIVOT, over its inputs joined together."""

    node: exp.Expr
    conditions: list[Condition] = field(default_factory=list)  # WHERE and ON
    late_conditions: list[Condition] = field(default_factory=list)  # HAVING and QUALIFY
    keys: list[Value] | None = None  # None if it does not group; empty if all is one group
    spread: list[Value] = field(default_factory=list)  # what a PIVOT turns into columns
    subtotals: list[Value] = field(default_factory=list)  # the keys of a ROLLUP or CUBE
    distinct_keys: list[Value] = field(default_factory=list)  # of DISTINCT ON
    order: list[Value] = field(default_factory=list)
    computed: list[Value] = field(default_factory=list)  # every expression written in it

    @property
    def distinguishing(self) -> list[Value] | None:
        """What no two of its rows share, if it groups them or drops repeats."""
        return self.values if self.node.args.get("distinct") else self.keys

    @property
    def distinct_on(self) -> bool:
        distinct = self.node.args.get("distinct")
        return bool(distinct and distinct.args.get("on"))

    @property
    def limit(self) -> str | None:
        limit = self.node.args.get("limit")
        return limit.text("expression") or limit.text("count") if limit else None


@dataclass
class Query:
    root: Relation
    blocks: list[Block]  # inner ones first, leaving out those of earlier results
    scans: list[Scan]
    earlier: list[tuple[exp.CTE, Relation]]  # each mention of an earlier result
    unknown: list[str]  # column names that resolve to nothing
    size: int = 0  # of all its values together

    @cached_property
    def computed(self) -> list[Value]:
        return [value for block in self.blocks for value in block.computed]

    @cached_property
    def aggregates(self) -> list[Aggregate]:
        return [value for value in self.computed if isinstance(value, Aggregate)]
