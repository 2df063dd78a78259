"""Refuse a join to `codes` that could put another variable's label on a code."""

from collections.abc import Iterator

from sqlglot import exp

from catalog.rules.facts import CODES, Facts, Problem
from catalog.rules.lineage.graph import Block, Field, Query, Scan, Value
from catalog.rules.lineage.reach import Reach
from catalog.rules.lineage.shapes import choices


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    for block in query.blocks:
        for code, other in _joins_to_codes(block):
            coded = [v for v in choices(other) if isinstance(v, Field) and facts.codes(v)]
            if coded and not _is_narrowed(block, code.scan, coded):
                table, name = coded[0].scan.table.name, coded[0].name
                yield Problem(
                    "error",
                    f"The join to codes is not limited to the labels of {table}.{name}, so it"
                    " repeats rows or mislabels them.",
                    f"Add to it: AND table_name = '{table}' AND variable = '{name}'.",
                )


def _joins_to_codes(block: Block) -> Iterator[tuple[Field, Value]]:
    """Each `codes.code` that the block equates with something, and that something."""
    for test in (condition.test for condition in block.conditions):
        sides = [s.this if s.is_a(exp.Cast) else s for s in test.children if test.is_a(exp.EQ)]
        for code, other in zip(sides, sides[::-1], strict=True):
            if isinstance(code, Field) and code.scan.table is CODES and code.name == "code":
                yield code, other


def _is_narrowed(block: Block, codes: Scan, coded: list[Field]) -> bool:
    reach = Reach(block, codes)
    table, variable = codes.column("table_name"), codes.column("variable")
    tested = {field for test in reach.tests for field in test.fields}
    merged = any(codes in inner.scans and inner.distinguishing for inner in reach.blocks[1:])
    named = {
        test.other.node.name
        for test in reach.tests
        if test.is_a(exp.EQ) and test.this is variable and test.other.is_a(exp.Literal)
    }
    right_variable = not named or any(field.name in named for field in coded)
    return variable in tested and (table in tested or merged) and right_variable
