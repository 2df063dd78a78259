"""Refuse an aggregate whose conditions let a total and one of its parts into the same group."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import combinations, product

from sqlglot import exp

from catalog.rules import column_totals
from catalog.rules.aggregates import counts_rows, is_sensitive, scans_read, written
from catalog.rules.facts import Facts, Problem
from catalog.rules.lineage.graph import Aggregate, Block, Inner, Query, Scan, Stack, Value
from catalog.rules.lineage.reach import Reach
from catalog.rules.lineage.shapes import addends
from catalog.rules.nested_rows import NestedRows, Row
from catalog.rules.rulebook import Nesting
from catalog.warehouse.engine import literal

Claims = dict[Hashable, Row]  # the first row to cover each piece of ground in each group


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    sums = {term: v for v in query.computed if v.is_a(exp.Add) for term in _terms(v)}
    claims: dict[Hashable, Claims] = defaultdict(dict)
    for aggregate in filter(is_sensitive, query.aggregates):
        whole = sums.get(aggregate, aggregate)
        for scan in scans_read(aggregate):
            reach = Reach.of(aggregate, scan)
            if any(block.subtotals for block in reach.blocks[1:] if scan in block.scans):
                yield Problem("warning", f"{written(whole)} may take in a ROLLUP's subtotals.")
            # Sums that are added, and the branches of a UNION, can also bring the two together.
            stacks = (r for r in reach.relations if isinstance(r, Stack) and scan in r.scans)
            origin = None if aggregate in sums else next(stacks, scan)
            for nesting in facts.rulebook(scan).nestings(scan.table):
                rows = NestedRows(reach, scan, nesting, facts)
                shared = claims[whole, origin, scan.table.name, id(nesting)]
                if pair := _overlap(rows, aggregate, nesting, shared):
                    yield _problem(whole, scan, nesting, pair, facts)
    for block in query.blocks:
        for value in (each for each in block.computed if each.is_a(exp.Add)):
            yield from _joined_to_itself(value, block, facts)
    yield from column_totals.check(query, facts)


def _joined_to_itself(whole: Value, block: Block, facts: Facts) -> Iterator[Problem]:
    """One column, added from two mentions of its table that each keep to one kind of row."""
    for one, other in combinations(addends(whole), 2):
        table = one.scan.table
        if one.scan is other.scan or (table, one.name) != (other.scan.table, other.name):
            continue
        for nesting in facts.rulebook(one.scan).nestings(table):
            claims: Claims = {}
            for term in (one, other):
                parts: dict[str, list[Value]] = {"this": [term], "filter": [], "partition": []}
                alone = Aggregate(whole.node, parts, block=block, windowed=True, distinct=False)
                rows = NestedRows(Reach(block, term.scan), term.scan, nesting, facts)
                if _overlap(rows, alone, nesting, {}):
                    break  # its rows are of several kinds, each of which may be paired rightly
                if pair := _overlap(rows, alone, nesting, claims):
                    yield _problem(whole, term.scan, nesting, pair, facts)


def _terms(value: Value) -> list[Value]:
    if value.is_a(exp.Add, exp.Coalesce) or isinstance(value, Inner):
        return [term for child in value.children for term in _terms(child)]
    return [value] if value.is_a(exp.Sum) else []


def _overlap(
    rows: NestedRows, aggregate: Aggregate, nesting: Nesting, claims: Claims
) -> tuple[Row, Row] | None:
    """Two rows of one group that cover the same ground; certain ones if there are any."""
    doubtful = None
    trees = {} if nesting.caution else {name: nesting.trees[name] for name in rows.codes}
    for row in sorted(rows.reaching(aggregate), key=lambda row: not row.certain):
        covered = [tree.covers(row.codes[name], rows.codes[name]) for name, tree in trees.items()]
        for ground in product(*map(sorted, covered)):
            first = claims.setdefault((row.group, ground), row)
            if first.codes != row.codes and first.certain and row.certain:
                return first, row
            if first.codes != row.codes:
                doubtful = doubtful or (first, row)
    return doubtful


def _problem(
    whole: Value, scan: Scan, nesting: Nesting, pair: tuple[Row, Row], facts: Facts
) -> Problem:
    if nesting.caution:
        return Problem("warning", nesting.caution)
    column = next(name for name, code in pair[0].codes.items() if code != pair[1].codes[name])
    labels = facts.dictionary.codes(scan.table.name, column)
    codes = [row.codes[column] for row in pair]
    first, second = (f"{code} ({labels[code]})" if code in labels else repr(code) for code in codes)
    overlap = f"in {scan.table.name}, {column} {first} overlaps {second}"
    if isinstance(whole, Aggregate) and counts_rows(whole):
        return Problem("warning", f"This counts rows, totals among them: {overlap}.")
    if not all(row.certain for row in pair):
        return Problem("warning", f"This may count totals together with their parts: {overlap}.")
    example = literal(codes[0]) if scan.table.columns[column] == "VARCHAR" else codes[0]
    return Problem(
        "error",
        f"{written(whole)} takes in totals together with their own parts: {overlap}.",
        f"Keep one code ({column} = {example}) or codes that do not overlap, or group by"
        f" {column}. describe_codes shows which codes are totals.",
    )
