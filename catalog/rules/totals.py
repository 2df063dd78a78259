"""Refuse an aggregate whose conditions let a total and one of its parts into the same group."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import product
from typing import Any

from sqlglot import exp

from catalog.lineage.graph import Aggregate, Field, Inner, Query, Scan, Stack, Value
from catalog.lineage.reach import Reach
from catalog.rules.aggregates import counts_rows, is_sensitive, written
from catalog.rules.evaluation import Evaluation, Unknown, both, each, either, likelihood
from catalog.rules.facts import CODES, Facts, Problem
from catalog.rules.rulebook import Nesting
from catalog.warehouse.engine import identifier, literal


@dataclass(frozen=True)
class _Row:
    """A kind of row that gets into the aggregate."""

    codes: dict[str, str]  # by column
    group: tuple[Any, ...]
    covers: list[set[str]]
    certain: bool


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    for aggregate in filter(is_sensitive, query.aggregates):
        read = {field.scan for argument in aggregate.arguments for field in argument.fields}
        claimed: dict[tuple[Any, ...], _Row] = {}
        for scan in aggregate.block.scans:
            if scan not in read and not counts_rows(aggregate):
                continue
            reach = Reach.of(aggregate, scan)
            if any(block.subtotals for block in reach.blocks[1:] if scan in block.scans):
                yield Problem("warning", f"{written(aggregate)} may include a ROLLUP's subtotals.")
            for nesting in facts.rulebook(scan).family(scan.table.family).nesting:
                rows = _rows(aggregate, reach, scan, nesting, facts)
                # Branches of one UNION can bring a table's total and its parts together.
                origin = next((r for r in reach.relations if _stacks(r, scan)), scan)
                if pair := _overlap(rows, (origin, scan.table.name, id(nesting)), claimed):
                    yield _problem(aggregate, scan, nesting, pair, facts)


def _stacks(relation: object, scan: Scan) -> bool:
    return isinstance(relation, Stack) and scan in relation.scans


def _rows(
    aggregate: Aggregate, reach: Reach, scan: Scan, nesting: Nesting, facts: Facts
) -> Iterator[_Row]:
    trees = {name: tree for name, tree in nesting.trees.items() if name in scan.table.columns}
    if not trees:
        return
    kinds = _kinds(scan, nesting, facts)
    fields = {v: kinds[v.name] for v in scan.values if isinstance(v, Field) and v.name in kinds}
    evaluation = Evaluation(reach, {**fields})
    _follow_joins(evaluation, reach, facts)
    feeds = _counted(reach, evaluation) if counts_rows(aggregate) else False
    feeds = reduce(either, (_feeds(a, reach, evaluation) for a in aggregate.arguments), feeds)
    passes = reduce(both, map(evaluation.of, reach.tests), feeds)
    keys = [evaluation.of(key) for key in aggregate.keys]
    vague = any(_is_vague(key) for key in keys) or any(map(_picks_rows, reach.blocks[1:]))
    codes = {name: list(map(str, kinds[name])) for name in trees}
    for i in range(len(codes[next(iter(trees))])):
        if chance := likelihood(_at(passes, i)):
            yield _Row(
                codes={name: codes[name][i] for name in trees},
                group=tuple(_at(key, i) for key in keys),
                covers=[]
                if nesting.caution
                else [tree.covers(codes[name][i], codes[name]) for name, tree in trees.items()],
                certain=chance > 1 and not vague,
            )


def _kinds(scan: Scan, nesting: Nesting, facts: Facts) -> dict[str, list[Any]]:
    """Each combination of the nesting's columns that the table has, column by column."""
    names = [name for name in [*nesting.trees, *nesting.also] if name in scan.table.columns]
    totals_first = [
        f"{identifier(name)}::VARCHAR = {literal(tree.total)} DESC"
        for name, tree in nesting.trees.items()
        if tree.total and name in names
    ]
    columns = list(map(identifier, names))
    rows = facts.ask(
        f"SELECT DISTINCT {', '.join(columns)} FROM {identifier(scan.table.name)}"
        f" ORDER BY {', '.join(totals_first + columns)}"
    )
    return {name: [row[i] for row in rows] for i, name in enumerate(names)}


def _follow_joins(evaluation: Evaluation, reach: Reach, facts: Facts) -> None:
    """A column that is joined to the code is the code too, and `codes` then gives its label."""
    known = evaluation.known
    equalities = [test.children for test in reach.tests if test.is_a(exp.EQ)]
    for sides in equalities * 2:
        pair = [reach.resolve(side.this if side.is_a(exp.Cast) else side) for side in sides]
        for source, target in (pair, pair[::-1]):
            if source not in known or target in known or not target.fields:
                continue
            if isinstance(target, Inner | Aggregate):
                continue
            known[target] = known[source]
            if isinstance(target, Field) and target.scan.table is CODES and source.fields:
                labels = facts.codes(source.fields[0])
                label = target.scan.column("label") or target
                known[label] = [labels.get(str(code)) for code in known[source]]


def _feeds(value: Value, reach: Reach, evaluation: Evaluation) -> Any:
    """Whether a row with each code adds anything of its own to the value."""
    value = reach.resolve(value)
    if isinstance(value, Field):
        return value.scan is reach.scan
    if value.is_a(exp.Case, exp.If):
        taken = evaluation.branches(value)
        return reduce(either, (both(test, _feeds(v, reach, evaluation)) for test, v in taken))
    if isinstance(value, Aggregate):
        # One that merges the codes was checked itself. One that keeps them apart passes them on.
        if not any(_is_by_code(evaluation.of(key)) for key in value.keys):
            return False
        fed = reduce(either, (_feeds(a, reach, evaluation) for a in value.arguments), False)
        return reduce(both, map(evaluation.of, value.parts["filter"]), fed)
    fed = reduce(either, (_feeds(child, reach, evaluation) for child in value.children), False)
    for factor in value.children if value.is_a(exp.Mul) else []:
        fed = both(fed, each(lambda item: item != 0, evaluation.of(factor)))
    return fed


def _counted(reach: Reach, evaluation: Evaluation) -> bool:
    """Whether the rows that are counted are still one for each code."""
    for block in reach.blocks[1:]:
        keys = block.values if block.node.args.get("distinct") else block.keys
        if keys is not None and not any(_is_by_code(evaluation.of(key)) for key in keys):
            return False
    return True


def _overlap(
    rows: Iterator[_Row], origin: tuple[Any, ...], claimed: dict[tuple[Any, ...], _Row]
) -> tuple[_Row, _Row] | None:
    """Two rows of one group that cover the same ground; certain ones if there are any."""
    doubtful = None
    for row in sorted(rows, key=lambda row: not row.certain):
        for ground in product(*row.covers):
            first = claimed.setdefault((origin, row.group, ground), row)
            if first.codes != row.codes:
                if first.certain and row.certain:
                    return first, row
                doubtful = doubtful or (first, row)
    return doubtful


def _problem(
    aggregate: Aggregate, scan: Scan, nesting: Nesting, pair: tuple[_Row, _Row], facts: Facts
) -> Problem:
    table = scan.table.name
    if nesting.caution:
        return Problem("warning", nesting.caution)
    column = next(name for name, code in pair[0].codes.items() if code != pair[1].codes[name])
    labels = facts.dictionary.codes(table, column)
    first, second = (
        f"{code} ({labels[code]})" if code in labels else repr(code)
        for code in (row.codes[column] for row in pair)
    )
    overlap = f"in {table}, {column} {first} overlaps {second}"
    if counts_rows(aggregate):
        return Problem("warning", f"This counts rows, totals among them: {overlap}.")
    if not (pair[0].certain and pair[1].certain):
        return Problem("warning", f"This may count totals together with their parts: {overlap}.")
    whole = pair[0].codes[column]
    example = literal(whole) if scan.table.columns[column] == "VARCHAR" else whole
    return Problem(
        "error",
        f"{written(aggregate)} takes in totals together with their own parts: {overlap}.",
        f"Keep one code ({column} = {example}) or codes that do not overlap, or group by"
        f" {column}. describe_codes shows which codes are totals.",
    )


def _picks_rows(block: Any) -> bool:
    distinct = block.node.args.get("distinct")
    return bool(block.node.args.get("limit") or (distinct and distinct.args.get("on")))


def _is_by_code(outcome: Any) -> bool:
    return isinstance(outcome, list) or outcome is Unknown.UNDECIDED


def _is_vague(key: Any) -> bool:
    return key is Unknown.UNDECIDED or (
        isinstance(key, list) and any(isinstance(item, Unknown) for item in key)
    )


def _at(outcome: Any, index: int) -> Any:
    return outcome[index] if isinstance(outcome, list) else outcome
