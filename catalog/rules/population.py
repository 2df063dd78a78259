"""Warn of a total over a whole table that chooses no population."""

from collections.abc import Iterator

from sqlglot import exp

from catalog.rules.aggregates import COUNTS, MEANS, scans_read
from catalog.rules.facts import Facts, Problem
from catalog.rules.lineage.graph import Field, Inner, Query, Relation, Stack, Value
from catalog.rules.lineage.reach import Reach
from catalog.rules.lineage.shapes import choices
from catalog.rules.rulebook import Rulebook


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    for aggregate in query.aggregates:
        if aggregate.windowed or not aggregate.is_a(exp.Sum, *COUNTS, *MEANS):
            continue
        for scan in scans_read(aggregate):
            rulebook = facts.rulebook(scan)
            by_entity = any(_is_one_of(key, rulebook.names) for key in aggregate.keys)
            if not rulebook.population or by_entity:
                continue
            reach = Reach.of(aggregate, scan)
            tested = {field.name for test in reach.tests for field in _tested(test)}
            for joined in reach.relations:  # such as an earlier result, which chose its own
                if isinstance(joined, Stack) and scan not in joined.scans:
                    tested |= {field.name for field in _tested_in(joined)}
            if tested.isdisjoint(rulebook.population.columns) and not singles_out(reach, rulebook):
                yield Problem("warning", rulebook.population.advice)


def singles_out(reach: Reach, rulebook: Rulebook) -> bool:
    """Whether a condition picks entities by their id or name."""
    return any(_names_some(test, rulebook.names) for test in reach.tests)


def _names_some(test: Value, names: list[str]) -> bool:
    if test.is_a(exp.Or):
        return all(_names_some(child, names) for child in test.children)
    if test.is_a(exp.And):
        return any(_names_some(child, names) for child in test.children)
    sides = [side for side in test.children if side.fields]
    if not test.is_a(exp.EQ, exp.In, exp.Like, exp.ILike) or test.node.args.get("negate"):
        return False
    if len(sides) == 2 and isinstance(sides[1], Inner):
        return singles_out(Reach(sides[1].relation, None), Rulebook(names=names))
    return len(sides) == 1 and all(field.name in names for field in sides[0].fields)


def _is_one_of(value: Value, names: list[str]) -> bool:
    return all(isinstance(choice, Field) and choice.name in names for choice in choices(value))


def _tested(test: Value) -> Iterator[Field]:
    """The columns in a condition, and in the conditions of its subqueries."""
    yield from test.fields
    for value in test.walk():
        if isinstance(value, Inner):
            yield from _tested_in(value.relation)


def _tested_in(relation: Relation) -> Iterator[Field]:
    for scan in relation.scans:
        for test in Reach(relation, scan).tests:
            yield from _tested(test)
