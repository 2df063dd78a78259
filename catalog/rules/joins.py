"""Refuse a join that repeats the rows being added up, or gives a code several labels.

Start from one row of the table that is read, and follow the equalities: each other table must then
be down to one row. Whether its joined columns are unique is asked of the data itself.
"""

from collections.abc import Iterator

from sqlglot import exp

from catalog.lineage.graph import (
    Aggregate,
    Block,
    Either,
    Field,
    Inner,
    Query,
    Relation,
    Scan,
    Stack,
    Value,
    choices,
)
from catalog.lineage.reach import Reach
from catalog.rules.aggregates import counts_rows, is_sensitive, written
from catalog.rules.facts import CODES, Facts, Problem
from catalog.warehouse.engine import identifier


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    for aggregate in filter(is_sensitive, query.aggregates):
        over_groups = aggregate.windowed and aggregate.block.keys is not None
        if len(aggregate.block.scans) > 1 and not over_groups:
            yield from _check_aggregate(aggregate, facts)


def _check_aggregate(aggregate: Aggregate, facts: Facts) -> Iterator[Problem]:
    scans = aggregate.block.scans
    read = {field.scan for argument in aggregate.arguments for field in argument.fields}
    if read:
        culprits = [_repeater(aggregate, scan, facts) for scan in scans if scan in read]
    else:  # count(*) is of whichever table has the finest rows
        culprits = []
        for scan in scans:
            if not (culprit := _repeater(aggregate, scan, facts)):
                return
            culprits.append(culprit)
    if culprit := next(filter(None, culprits), None):
        names = " and ".join(dict.fromkeys(scan.table.name for scan in culprit.scans))
        yield Problem(
            "error",
            f"The join to {names} repeats the rows in {written(aggregate)}, since several of its"
            " rows match one row of the other table.",
            _mend(culprit, aggregate, facts),
        )


def _repeater(aggregate: Aggregate, scan: Scan, facts: Facts) -> Relation | None:
    row = _OneRow(Reach.of(aggregate, scan), facts)
    for key in [*aggregate.keys, *aggregate.block.subtotals]:
        row.learn(key)
    if not aggregate.is_a(exp.Sum) and not counts_rows(aggregate):
        row.settle(ask=False)
        if all(map(row.knows, aggregate.arguments)):
            return None  # the mean of one repeated value is that value
    owners = [owner for argument in aggregate.arguments for owner in _owners(argument, row.reach)]
    for owner in owners or [scan]:
        row.fix(owner)
    row.settle()
    return next(filter(None, map(row.loose, aggregate.block.inputs)), None)


def _owners(value: Value, reach: Reach) -> Iterator[Relation]:
    """The relations that have one of this value a row."""
    value = reach.resolve(value)
    if isinstance(value, Field):
        yield value.scan
    elif isinstance(value, Aggregate):
        yield value.block
    elif isinstance(value, Either) and value.stack:
        yield value.stack
    elif not isinstance(value, Inner):
        for child in value.children:
            yield from _owners(child, reach)


class _OneRow:
    """The values that are known, and the relations that are thereby fixed to one row."""

    def __init__(self, reach: Reach, facts: Facts) -> None:
        self.reach = reach
        self._facts = facts
        self._known: set[Value] = set()
        self._fixed: set[Relation] = set()

    def knows(self, value: Value) -> bool:
        value = self.reach.resolve(value)
        if value in self._known or isinstance(value, Inner):
            return True
        if isinstance(value, Field):  # one of an outer query is constant here
            return value.scan in self._fixed or value.scan not in self.reach.top.scans
        if isinstance(value, Aggregate):
            return value.block in self._fixed
        return not isinstance(value, Either) and all(map(self.knows, value.children))

    def learn(self, value: Value) -> None:
        value = self.reach.resolve(value)
        self._known.add(value)
        if value.is_a(exp.Cast, exp.Coalesce, exp.Tuple):
            for child in value.children:
                self.learn(child)
        elif value.is_a(exp.Add, exp.Sub) and self.knows(value.other):
            self.learn(value.this)  # as in year - 1

    def fix(self, relation: Relation) -> None:
        self._fixed.add(relation)
        keys = relation.keys or [] if isinstance(relation, Block) else []
        for value in [] if isinstance(relation, Scan) else [*relation.values, *keys]:
            self.learn(value)

    def settle(self, ask: bool = True) -> None:
        equalities = [c.test.children for c in self.reach.conditions if _is_equality(c.test)]
        progress = None
        while progress != (progress := (len(self._known), len(self._fixed))):
            for left, right in equalities:
                if self.knows(left) or self.knows(right):
                    self.learn(left)
                    self.learn(right)
            if progress[0] == len(self._known):  # asking costs a query, so it comes last
                self._fix_one(ask)

    def loose(self, relation: Relation) -> Relation | None:
        """What leaves a relation with more than one row, if anything does."""
        if relation in self._fixed:
            return None
        return next(filter(None, map(self.loose, self.reach.inputs(relation))), relation)

    def _fix_one(self, ask: bool) -> None:
        loose = [r for r in reversed(self.reach.relations) if r not in self._fixed]
        for relation in sorted(loose, key=lambda relation: isinstance(relation, Scan)):
            if (ask or isinstance(relation, Block)) and self._is_one_row(relation):
                return self.fix(relation)
        return None

    def _is_one_row(self, relation: Relation) -> bool:
        if isinstance(relation, Scan):
            return self._is_unique(relation)
        inputs = self.reach.inputs(relation)
        if isinstance(relation, Stack) and not inputs:
            return self._stack_is_one_row(relation)
        if isinstance(relation, Block) and relation is not self.reach.top:
            keys = relation.values if relation.node.args.get("distinct") else relation.keys
            if self._picks_one(relation) or (keys is not None and all(map(self.knows, keys))):
                return True
        return all(each in self._fixed for each in inputs)

    def _picks_one(self, block: Block) -> bool:
        """LIMIT 1, DISTINCT ON or a test of a window function; each is taken at its word."""
        limit, distinct = map(block.node.args.get, ["limit", "distinct"])
        windows = {v for v in block.computed if isinstance(v, Aggregate) and v.windowed}
        tested = windows and any(windows & {*c.test.walk()} for c in self.reach.conditions)
        return bool(
            tested
            or (limit and limit.text("expression") == "1")
            or (distinct and distinct.args.get("on"))
        )

    def _is_unique(self, scan: Scan) -> bool:
        names = sorted(v.name for v in self._known if isinstance(v, Field) and v.scan is scan)
        entity = self._facts.rulebook(scan).entity
        if entity in names and is_unique(scan, [entity], [], self._facts):
            return True  # the usual case, and one answer serves every query
        return is_unique(scan, names, self.reach.filter_on(scan), self._facts)

    def _stack_is_one_row(self, stack: Stack) -> bool:
        known = [value for value in stack.values if self.knows(value)]
        if stack.distinct and len(known) == len(stack.values):
            return True
        for scan in stack.scans:
            if self._branch_is_one_row(stack, scan):
                continue
            return False
        # Several years of one table are told apart only by a column that the query adds.
        tables = {scan.table.name: scan.table.family for scan in stack.scans}
        labelled = any(not choice.fields for value in known for choice in choices(value))
        return labelled or len(set(tables.values())) == len(tables)

    def _branch_is_one_row(self, stack: Stack, scan: Scan) -> bool:
        row = _OneRow(Reach(stack, scan, self.reach.conditions), self._facts)
        for value in filter(self.knows, stack.values):
            row.learn(value)
        row.settle()
        return not row.loose(stack)


def is_unique(scan: Scan, columns: list[str], tests: list[str], facts: Facts) -> bool:
    names = list(map(identifier, columns))
    where = " AND ".join([*tests, *(f"{name} IS NOT NULL" for name in names)]) or "true"
    return not facts.ask(
        f"SELECT 1 FROM {identifier(scan.table.name)} WHERE {where}"
        f" GROUP BY {', '.join(names) or '()'} HAVING count(*) > 1 LIMIT 1"
    )


def _is_equality(test: Value) -> bool:
    return test.is_a(exp.EQ, exp.NullSafeEQ, exp.In) and len(test.children) == 2


def _mend(culprit: Relation, aggregate: Aggregate, facts: Facts) -> str:
    if isinstance(culprit, Stack):
        return "Give each branch of the UNION a year column, and join on that too."
    scan = culprit.scans[0]
    if scan.table is CODES:
        return "Join codes on table_name and variable as well as on code."
    nestings = facts.rulebook(scan).family(scan.table.family).nesting
    columns = [name for each in nestings for name in each.trees if name in scan.table.columns]
    keep = f"Keep one code of {' and '.join(columns)}" if columns else "Join on its whole key"
    count = " To count each once, use count(DISTINCT ...)." if counts_rows(aggregate) else ""
    return f"{keep}, or sum {scan.table.name} in a subquery before joining, or use EXISTS.{count}"
