"""What one test in a query says, judged by its shape alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from sqlglot import exp

from catalog.rules.facts import CODES
from catalog.rules.lineage.graph import Inner, Scan, Value
from catalog.rules.lineage.reach import Reach
from catalog.rules.lineage.shapes import conjuncts, number_in
from catalog.semantics.dates import DAY, Stretch
from mcp_server.sql.meaning import places


@dataclass(frozen=True)
class Choice:
    """A test that a value is, or is not, one of some typed ones."""

    subject: Value
    codes: tuple[str, ...]
    negated: bool


def spelled(value: Value) -> tuple[Scan, str] | None:
    """The one table that a value is computed from, and its canonical SQL there."""
    scan = value.fields[0].scan if value.fields else None
    sql = scan and Reach(scan, scan).sql_of(value, scan)
    return (scan, places.canonical(sql)) if scan and sql else None


def choice_in(test: Value) -> Choice | None:
    if test.is_a(exp.Not):
        inner = choice_in(test.this)
        return inner and replace(inner, negated=not inner.negated)
    if test.is_a(exp.Or):
        left, right = map(choice_in, test.children)
        if left and right and left.subject is right.subject and not (left.negated or right.negated):
            return replace(left, codes=left.codes + right.codes)
    if not test.is_a(exp.EQ, exp.NEQ, exp.In):
        return None
    subject, *others = sorted(test.children, key=lambda side: typed(side) is not None)
    codes = tuple(code for other in others if (code := typed(other)) is not None)
    negated = test.is_a(exp.NEQ) or bool(test.node.args.get("negate"))
    return Choice(subject, codes, negated) if len(codes) == len(others) > 0 else None


def typed(value: Value) -> str | None:
    if value.is_a(exp.Cast):
        return typed(value.this)
    if (number := number_in(value)) is not None:
        return f"{number:.15g}"
    return value.node.name if value.node.is_string else None


def tests_in(tests: Sequence[Value]) -> list[Value]:
    return [part for test in tests for part in conjuncts(test)]


def says_nothing(test: Value) -> bool:
    """A join, a look-up of labels, or a test that there is a figure at all."""
    if test.is_a(exp.EQ) and all(
        side.fields and not side.is_a(exp.Binary) for side in test.children
    ):
        return not any(isinstance(side, Inner) for side in test.children)
    if any(field.scan.table is CODES and field.name != "label" for field in test.fields):
        return True
    if test.is_a(exp.Not, exp.Is):
        inner = test.this if test.is_a(exp.Not) else test
        negated = test.is_a(exp.Not) != bool(inner.node.args.get("negate"))
        return negated and inner.is_a(exp.Is) and inner.other.is_a(exp.Null)
    return test.is_a(exp.Boolean)


def passes(test: Value, number: int, low: int, high: int = 0) -> bool:
    outcomes = {
        exp.GT: number > low,
        exp.GTE: number >= low,
        exp.LT: number < low,
        exp.LTE: number <= low,
        exp.EQ: number == low,
        exp.Between: low <= number <= high,
    }
    return next(outcome for kind, outcome in outcomes.items() if test.is_a(kind))


def days_passing(test: Value, first: Stretch, last: Stretch) -> tuple[date, date]:
    """The earliest and the latest day that a bound on a date lets in."""
    if test.is_a(exp.GT, exp.GTE):
        return last.last + DAY if test.is_a(exp.GT) else first.first, date.max
    if test.is_a(exp.LT, exp.LTE):
        return date.min, first.first - DAY if test.is_a(exp.LT) else last.last
    return first.first, last.last
