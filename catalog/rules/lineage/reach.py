"""All that decides which rows of one stored table reach a block."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from sqlglot import exp

from catalog.rules.lineage.graph import (
    Aggregate,
    Block,
    Condition,
    Either,
    Field,
    Inner,
    Relation,
    Scan,
    Stack,
    Value,
)
from catalog.rules.lineage.shapes import conjuncts


class Reach:
    """The relations under `top`. Of a UNION that holds `scan`, only that branch counts."""

    def __init__(self, top: Relation, scan: Scan | None, more: Iterable[Condition] = ()) -> None:
        self.top = top
        self.scan = scan
        self.relations = list(self._descend(top))
        self.blocks = [relation for relation in self.relations if isinstance(relation, Block)]
        self.conditions = [
            *more,
            *(condition for block in self.blocks for condition in block.conditions),
            *(c for block in self.blocks if block is not top for c in block.late_conditions),
        ]

    @classmethod
    def of(cls, aggregate: Aggregate, scan: Scan | None) -> "Reach":
        more = [Condition(t) for test in aggregate.parts["filter"] for t in conjuncts(test)]
        if aggregate.windowed:  # it sees the rows that HAVING lets through
            qualify = aggregate.block.node.args.get("qualify")
            late = aggregate.block.late_conditions
            more += [c for c in late if not qualify or c.test.node.find_ancestor(exp.Having)]
        return cls(aggregate.block, scan, more)

    @cached_property
    def tests(self) -> list[Value]:
        """Those that a row of `scan` must pass."""
        return [c.test for c in self.conditions if c.only is None or self.scan in c.only]

    def inputs(self, relation: Relation) -> list[Relation]:
        if isinstance(relation, Stack):
            return [branch for branch in relation.inputs if self.scan in branch.scans]
        return relation.inputs

    def resolve(self, value: Value) -> Value:
        """What a column of a UNION is in the branch that holds `scan`."""
        while isinstance(value, Either) and (chosen := value.within(self.scan)):
            value = chosen
        return value

    def filter_on(self, scan: Scan) -> list[str]:
        """As SQL over bare column names: the conditions that need no other table."""
        tests = [c.test for c in self.conditions if c.only is None or scan in c.only]
        return [sql for test in tests if (sql := self.sql_of(test, scan))]

    def equals(self, value: Value) -> list[Value]:
        """It, and what a join or a test makes the same as it in the rows of `scan`."""
        pairs = [(test.this, test.other) for test in self.tests if test.is_a(exp.EQ)]
        return [value, *(b if a is value else a for a, b in pairs if value is a or value is b)]

    def sql_of(self, value: Value, scan: Scan) -> str | None:
        """A value as SQL over the bare column names of `scan`, if it needs no other table."""
        return self._written(value).sql("duckdb") if self._is_about(value, scan) else None

    def _descend(self, relation: Relation) -> Iterator[Relation]:
        yield relation
        for each in self.inputs(relation):
            yield from self._descend(each)

    def _is_about(self, value: Value, scan: Scan) -> bool:
        value = self.resolve(value)
        if isinstance(value, Field):
            return value.scan is scan
        if isinstance(value, Aggregate | Either | Inner) or value.is_a(exp.Column, exp.Explode):
            return False
        return all(self._is_about(child, scan) for child in value.children)

    def _written(self, value: Value) -> exp.Expr:
        value = self.resolve(value)
        if isinstance(value, Field):
            return exp.column(value.name, quoted=True)
        node = value.node.copy()
        for key, part in value.parts.items():
            written = [self._written(child) for child in part]
            node.set(key, written if isinstance(node.args.get(key), list) else written[0])
        is_operator = isinstance(node, exp.Binary | exp.Predicate | exp.Unary)
        is_part = isinstance(node, exp.Any | exp.All) or isinstance(value.node.parent, exp.Escape)
        return exp.Paren(this=node) if is_operator and not is_part else node
