"""Whether knowing some values leaves each relation of a join with one row at most.

Equalities spread what is known. The data says whether a table is unique on its known columns.
"""

from sqlglot import exp

from catalog.errors import Refusal
from catalog.rules.facts import Facts
from catalog.rules.lineage.graph import (
    Aggregate,
    Block,
    Either,
    Field,
    Inner,
    Relation,
    Scan,
    Stack,
    Value,
)
from catalog.rules.lineage.reach import Reach
from catalog.rules.lineage.shapes import choices, number_in
from catalog.warehouse.engine import identifier


class OneRow:
    def __init__(self, reach: Reach, facts: Facts) -> None:
        self._reach = reach
        self._facts = facts
        self._known: set[Value] = set()
        self._fixed: set[Relation] = set()  # those that are down to one row

    def knows(self, value: Value) -> bool:
        value = self._reach.resolve(value)
        if value in self._known or isinstance(value, Inner):
            return True
        if isinstance(value, Field):  # one of an outer query is constant here
            return value.scan in self._fixed or value.scan not in self._reach.top.scans
        if isinstance(value, Aggregate):
            return value.block in self._fixed
        varies = isinstance(value, Either) or value.is_a(exp.Explode)
        return not varies and all(map(self.knows, value.children))

    def learn(self, value: Value) -> None:
        value = self._reach.resolve(value)
        self._known.add(value)
        if value.is_a(exp.Cast, exp.Coalesce, exp.Tuple):
            for child in value.children:
                self.learn(child)
        elif value.is_a(exp.Add, exp.Sub) and self.knows(value.other):
            self.learn(value.this)  # as in year - 1

    def fix(self, relation: Relation) -> None:
        self._fixed.add(relation)
        values = [] if isinstance(relation, Scan) else relation.values
        if isinstance(relation, Block):
            used = [field for each in relation.conditions for field in each.test.fields]
            lateral = [field for field in used if field.scan not in relation.scans]
            values += [*(relation.keys or []), *lateral]
        for value in values:
            self.learn(value)

    def settle(self, ask: bool = True) -> None:
        """Draw every conclusion; without `ask`, only those that need no look at the data."""
        equalities = [c.test.children for c in self._reach.conditions if _is_equality(c.test)]
        while True:
            count = len(self._known)
            for sides in equalities:
                for side in sides if any(map(self.knows, sides)) else []:
                    self.learn(side)
            if count == len(self._known) and not self._fix_one(ask):
                return

    def loose(self, relation: Relation) -> Relation | None:
        """What leaves a relation with more than one row, if anything does."""
        if relation in self._fixed:
            return None
        return next(filter(None, map(self.loose, self._reach.inputs(relation))), relation)

    def _fix_one(self, ask: bool) -> bool:
        loose = [r for r in reversed(self._reach.relations) if r not in self._fixed]
        for relation in sorted(loose, key=self._cost):
            if (ask or isinstance(relation, Block)) and self._is_one_row(relation):
                self.fix(relation)
                return True
        return False

    def _cost(self, relation: Relation) -> tuple[bool, bool]:
        """Asking takes a query, so it comes last, and first for tables of which much is known."""
        if not isinstance(relation, Scan):
            return False, False
        return True, self._facts.rulebook(relation).entity not in self._columns_known(relation)

    def _is_one_row(self, relation: Relation) -> bool:
        if isinstance(relation, Scan):
            return self._is_unique(relation)
        inputs = self._reach.inputs(relation)
        if isinstance(relation, Stack) and not inputs:
            return self._stack_is_one_row(relation)
        if not isinstance(relation, Block | Stack):
            return self._list_is_one_row(relation)
        if isinstance(relation, Block) and relation is not self._reach.top:
            keys = relation.distinguishing
            if self._picks_one(relation) or (keys is not None and all(map(self.knows, keys))):
                return True
            if {v for v in relation.computed if v.is_a(exp.Explode)} - self._known:
                return False
            if not relation.scans and not self._fixed.issuperset(inputs):
                return self._stored_rows_differ(relation)
        return all(each in self._fixed for each in inputs)

    def _picks_one(self, block: Block) -> bool:
        """By LIMIT 1, or one row of each known group by DISTINCT ON or its row number."""
        groups = [block.distinct_keys] if block.distinct_on else []
        for test in (condition.test for condition in self._reach.conditions):
            numbered = self._reach.resolve(test.this) if _keeps_one_number(test) else None
            if isinstance(numbered, Aggregate) and numbered.block is block:
                groups += [numbered.keys] if numbered.is_a(exp.RowNumber) else []
        return block.limit == "1" or any(all(map(self.knows, keys)) for keys in groups)

    def _list_is_one_row(self, typed: Relation) -> bool:
        """Of VALUES. The items of any other list are taken to differ."""
        if typed.rest:
            return typed.rest in self._known
        known = [value for value in typed.values if self.knows(value)]
        count = len(typed.values[0].children)
        return len({tuple(v.children[n].node for v in known) for n in range(count)}) == count

    def _stored_rows_differ(self, block: Block) -> bool:
        """Rows that come from no table, such as a Python step's, can be asked by themselves."""
        names = [f"c{n}" for n in range(len(block.columns))]
        known = [name for name, v in zip(names, block.values, strict=False) if self.knows(v)]
        rows = f"({block.node.sql('duckdb')}) AS stored({', '.join(names)})"
        try:
            return not self._facts.ask(_repeats(rows, known, []))
        except Refusal:
            return False

    def _columns_known(self, scan: Scan) -> list[str]:
        return sorted(v.name for v in self._known if isinstance(v, Field) and v.scan is scan)

    def _is_unique(self, scan: Scan) -> bool:
        names, entity = self._columns_known(scan), self._facts.rulebook(scan).entity
        table = identifier(scan.table.name)
        if entity in names and not self._facts.ask(_repeats(table, [entity], [])):
            return True  # the usual case, and one answer serves every query
        filtered = _repeats(table, names, self._reach.filter_on(scan))
        return not self._facts.ask_or(filtered, _repeats(table, names, []))

    def _stack_is_one_row(self, stack: Stack) -> bool:
        known = [value for value in stack.values if self.knows(value)]
        if stack.distinct and len(known) == len(stack.values):
            return True
        # Several years of one table are told apart only by a column that the query adds.
        families = {scan.table.name: scan.table.family for scan in stack.scans}
        labelled = any(not choice.fields for value in known for choice in choices(value))
        apart = labelled or len(set(families.values())) == len(families)
        return apart and all(self._branch_is_one_row(stack, scan, known) for scan in stack.scans)

    def _branch_is_one_row(self, stack: Stack, scan: Scan, known: list[Value]) -> bool:
        row = OneRow(Reach(stack, scan, self._reach.conditions), self._facts)
        for value in known:
            row.learn(value)
        row.settle()
        return not row.loose(stack)


def _repeats(rows: str, columns: list[str], tests: list[str]) -> str:
    """SQL that gives a row if any two rows that pass the tests agree in these columns."""
    names = list(map(identifier, columns))
    where = " AND ".join([*tests, *(f"{name} IS NOT NULL" for name in names)]) or "true"
    return (
        f"SELECT 1 FROM {rows} WHERE {where}"
        f" GROUP BY {', '.join(names) or '()'} HAVING count(*) > 1 LIMIT 1"
    )


def _keeps_one_number(test: Value) -> bool:
    if not test.is_a(exp.EQ, exp.LTE, exp.LT) or (number := number_in(test.other)) is None:
        return False
    return test.is_a(exp.EQ) or number == 1 + test.is_a(exp.LT)


def _is_equality(test: Value) -> bool:
    return test.is_a(exp.EQ, exp.NullSafeEQ, exp.In) and len(test.children) == 2
