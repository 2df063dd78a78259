"""Which kinds of row of a nested table get into an aggregate, and into which of its groups."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from typing import Any

from sqlglot import exp

from catalog.errors import Refusal
from catalog.rules.aggregates import counts_rows
from catalog.rules.evaluation import UNDECIDED, Evaluation, Unknown, both, each, either, likelihood
from catalog.rules.facts import CODES, Facts
from catalog.rules.lineage.graph import Aggregate, Block, Either, Field, Scan, Value
from catalog.rules.lineage.reach import Reach
from catalog.rules.rulebook import Nesting
from catalog.warehouse.engine import identifier, literal


@dataclass(frozen=True)
class Row:
    codes: dict[str, str]  # by column
    group: tuple[Any, ...]
    certain: bool


class NestedRows:
    def __init__(self, reach: Reach, scan: Scan, nesting: Nesting, facts: Facts) -> None:
        self._reach, self._scan, self._nesting, self._facts = reach, scan, nesting, facts
        self._names = [n for n in [*nesting.trees, *nesting.also] if n in scan.table.columns]
        kinds = dict(zip(self._names, self._select(), strict=False))
        self.codes = {n: list(map(str, kinds[n])) for n in nesting.trees if n in kinds}
        self._known: dict[Value, list[Any]] = {
            v: kinds[v.name] for v in scan.values if isinstance(v, Field) and v.name in kinds
        }
        self._evaluation = Evaluation(reach, self._known, self._ask)
        self._follow_joins()

    def reaching(self, aggregate: Aggregate) -> Iterator[Row]:
        outcome = self._evaluation.of
        counted = counts_rows(aggregate) and self._are_still_apart()
        feeds = reduce(either, map(self._feeds, aggregate.arguments), counted)
        passes = reduce(both, map(outcome, self._reach.tests), feeds)
        keys = [outcome(key) for key in aggregate.keys]
        vague = any(map(_is_vague, keys)) or any(map(_picks_rows, self._own_blocks()))
        for index, codes in enumerate(zip(*self.codes.values(), strict=True)):
            if chance := likelihood(_at(passes, index)):
                group = tuple(_at(key, index) for key in keys)
                yield Row(
                    dict(zip(self.codes, codes, strict=True)), group, chance > 1 and not vague
                )

    def _select(self, *more: str) -> list[list[Any]]:
        """Each combination of the nesting's columns that the table has, column by column."""
        columns = list(map(identifier, self._names))
        totals_first = [  # so that the limit on rows cannot drop them
            f"{identifier(name)}::VARCHAR = {literal(tree.total)} DESC"
            for name, tree in self._nesting.trees.items()
            if tree.total and name in self._names
        ]
        table = identifier(self._scan.table.name)
        rows = self._facts.ask(
            f"SELECT DISTINCT {', '.join([*columns, *more])} FROM {table}"
            f" ORDER BY {', '.join(totals_first + columns)}"
        )
        return [list(column) for column in zip(*rows, strict=True)]

    def _ask(self, value: Value) -> Any:
        """Let the database work out a function of the codes alone."""
        own = [field for field in value.fields if field.scan is self._scan]
        sql = self._reach.sql_of(value, self._scan)
        if not sql or any(field.name not in self._names for field in own):
            return UNDECIDED
        try:
            return self._select(sql)[-1]
        except Refusal:
            return UNDECIDED  # the query may keep it from the codes that it fails on

    def _follow_joins(self) -> None:
        """A column that is joined to the code is the code too, and `codes` gives its label."""
        equalities = [test.children for test in self._reach.tests if test.is_a(exp.EQ)]
        for sides in equalities * 2:
            pair = [self._reach.resolve(s.this if s.is_a(exp.Cast) else s) for s in sides]
            for source, target in (pair, pair[::-1]):
                is_stored = isinstance(target, Field | Either) and target.fields
                if source in self._known and target not in self._known and is_stored:
                    self._known[target] = self._known[source]
                    self._label(source.fields[0], target, self._known[source])

    def _label(self, source: Field, target: Value, codes: list[Any]) -> None:
        is_codes = isinstance(target, Field) and target.scan.table is CODES
        if is_codes and (label := target.fields[0].scan.column("label")):
            labels = self._facts.codes(source)
            self._known[label] = [labels.get(str(code)) for code in codes]

    def _feeds(self, value: Value) -> Any:
        """Whether a row with each code adds anything of its own to the value."""
        value, outcome = self._reach.resolve(value), self._evaluation.of
        if isinstance(value, Field):
            return value.scan is self._scan
        if value.is_a(exp.Case, exp.If):
            taken = self._evaluation.branches(value)
            return reduce(either, (both(test, self._feeds(result)) for test, result in taken))
        if isinstance(value, Aggregate):
            # One that merges the codes was checked itself; one that keeps them apart hands them on.
            if not self._by_code(value.keys) or self._by_code(value.block.spread):
                return False
            fed = reduce(either, map(self._feeds, value.arguments), False)
            return reduce(both, map(outcome, value.parts["filter"]), fed)
        fed = reduce(either, map(self._feeds, value.children), False)
        for factor in value.children if value.is_a(exp.Mul) else []:
            fed = both(fed, each(lambda item: item != 0, outcome(factor)))
        return fed

    def _are_still_apart(self) -> bool:
        """Whether no subquery has merged the rows of different codes."""
        groupings = [block.distinguishing for block in self._own_blocks()]
        return all(keys is None or self._by_code(keys) for keys in groupings)

    def _own_blocks(self) -> list[Block]:
        return [block for block in self._reach.blocks[1:] if self._scan in block.scans]

    def _by_code(self, keys: list[Value]) -> bool:
        outcomes = map(self._evaluation.of, keys)
        return any(isinstance(outcome, list) or outcome is UNDECIDED for outcome in outcomes)


def _picks_rows(block: Block) -> bool:
    return block.distinct_on or block.limit is not None


def _is_vague(key: Any) -> bool:
    items = key if isinstance(key, list) else []
    return key is UNDECIDED or any(isinstance(item, Unknown) for item in items)


def _at(outcome: Any, index: int) -> Any:
    return outcome[index] if isinstance(outcome, list) else outcome
