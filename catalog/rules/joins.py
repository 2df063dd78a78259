"""Refuse a join that repeats the rows being added up.

From one row of the table that is read, each other table of the join must be down to one row.
"""

from collections.abc import Iterator

from sqlglot import exp

from catalog.rules.aggregates import counts_rows, is_sensitive, written
from catalog.rules.facts import CODES, Facts, Problem
from catalog.rules.lineage.graph import (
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
)
from catalog.rules.lineage.reach import Reach
from catalog.rules.one_row import OneRow


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    for aggregate in filter(is_sensitive, query.aggregates):
        over_groups = aggregate.windowed and aggregate.block.keys is not None
        if aggregate.block.scans and _has_join(aggregate.block) and not over_groups:
            yield from _check_aggregate(aggregate, facts)


def _has_join(relation: Relation) -> bool:
    """A list that is spread over rows is a join too."""
    spreads = isinstance(relation, Block) and any(v.is_a(exp.Explode) for v in relation.computed)
    return spreads or len(relation.inputs) > 1 or any(map(_has_join, relation.inputs))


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
        tables = dict.fromkeys(scan.table.name for scan in culprit.scans)
        names = " and ".join(tables) or "a list or a stored result"
        yield Problem(
            "error",
            f"The join to {names} repeats the rows in {written(aggregate)}, since several of its"
            " rows can match one row of the other table.",
            _mend(culprit, aggregate, facts),
        )


def _repeater(aggregate: Aggregate, scan: Scan, facts: Facts) -> Relation | None:
    reach = Reach.of(aggregate, scan)
    row = OneRow(reach, facts)
    for key in [*aggregate.keys, *aggregate.block.subtotals]:
        row.learn(key)
    if not aggregate.is_a(exp.Sum) and not counts_rows(aggregate):
        row.settle(ask=False)
        if all(map(row.knows, aggregate.arguments)):
            return None  # the mean of one repeated value is that value
    owners = [owner for argument in aggregate.arguments for owner in _owners(argument, reach)]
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


def _mend(culprit: Relation, aggregate: Aggregate, facts: Facts) -> str:
    if not culprit.scans:
        return "Group by its items, or join on a column in which they all differ."
    if isinstance(culprit, Stack):
        return "Give each branch of the UNION a year column, and join on that too."
    scan = culprit.scans[0]
    if scan.table is CODES:
        return "Join codes on table_name and variable as well as on code."
    nestings = facts.rulebook(scan).nestings(scan.table)
    columns = [name for each in nestings for name in each.trees if name in scan.table.columns]
    keep = f"Keep one code of {' and '.join(columns)}" if columns else "Join on its whole key"
    count = " To count each once, use count(DISTINCT ...)." if counts_rows(aggregate) else ""
    return f"{keep}, or sum {scan.table.name} in a subquery before joining, or use EXISTS.{count}"
