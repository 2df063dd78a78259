"""How a result was counted, in plain sentences made from its query."""

from collections.abc import Iterator, Mapping, Sequence

from sqlglot import exp

from catalog.rules.facts import CODES, Facts
from catalog.rules.lineage.graph import Block, Field, Query, Value
from catalog.rules.lineage.shapes import choices
from catalog.types import Column
from catalog.warehouse.manifest import Table
from mcp_server.sql.expression_words import ExpressionWords, shortlist
from mcp_server.types import Result

_MAX_FIGURES = 12


def describe_method(
    query: Query,
    outputs: Sequence[tuple[Column, Value]],
    facts: Facts,
    earlier: Mapping[str, Result],
    names: Mapping[Value, str],
) -> list[str]:
    """`outputs` are the result's columns, and `names` those of the earlier results."""
    filtered = [block for block in query.blocks if _filters(block)]
    parts = {block: f"part {i}" for i, block in enumerate(filtered, 1) if len(filtered) > 1}
    wording = ExpressionWords(facts, {**told_apart(query, facts), **names}, parts)
    lines = [f"{name}: {line}" for name, result in earlier.items() for line in result.method]
    lines += _reading(query, earlier)
    for block in query.blocks:
        lines += _steps(block, wording, parts.get(block))
    figures = [
        (column, value)
        for column, value in outputs
        if value not in names and (column.meaning or not all(map(_is_plain, choices(value))))
    ]
    for column, value in figures[:_MAX_FIGURES]:
        subject = "The figure" if len(outputs) == 1 else f"The column “{column.name}”"
        lines.append(f"{subject} is {_explained(column, wording.of(value))}.")
    return list(dict.fromkeys(lines))


def _explained(column: Column, worked: str) -> str:
    """What a figure means, if that is settled, and then how it was worked out."""
    meaning = column.meaning
    if not (meaning and meaning.settled):
        return worked
    return f"the {meaning.subject} {meaning.when}".strip() + f", computed as {worked}"


def told_apart(query: Query, facts: Facts) -> dict[Value, str]:
    """A figure or a test that takes one column from two years must say which is which."""
    found: dict[Value, str] = {}
    for value in (each for each in query.computed if not each.is_a(exp.And, exp.Or)):
        fields = () if _is_match(value) or _is_plain(value) else {*value.fields}
        for field in fields:
            if any(f.name == field.name and f.scan.table != field.scan.table for f in fields):
                found[field] = f"“{facts.variable(field).title}” of {field.scan.table.name}"
    return found


def _reading(query: Query, earlier: Mapping[str, Result]) -> Iterator[str]:
    settled = {scan for _, relation in query.earlier for scan in relation.scans}
    tables = [s.table for s in query.scans if s not in settled and s.table is not CODES]
    if read := [*earlier, *map(_described, tables)]:
        yield f"Read {shortlist(read)}."


def _described(table: Table) -> str:
    period = f", {table.period}" if table.period else ""
    return f"“{table.title}” ({table.name}{period})"


def _steps(block: Block, wording: ExpressionWords, part: str | None) -> Iterator[str]:
    if matches := [each.test.this for each in block.conditions if _is_match(each.test)]:
        yield f"Matched rows by {shortlist(map(wording.of, matches))}."
    if filters := _filters(block):
        tables = shortlist(scan.table.name for scan in block.scans if scan.table is not CODES)
        start = f"For {part}, from {tables or 'a list'}, kept" if part else "Kept"
        yield f"{start} the rows where {'; and '.join(map(wording.of, filters))}."
    if keys := [k for k in [*(block.keys or []), *block.spread, *block.subtotals] if k.fields]:
        subtotals = ", with subtotals" if block.subtotals else ""
        yield f"Grouped by {shortlist(map(wording.of, keys))}{subtotals}."
    if late := [condition.test for condition in block.late_conditions]:
        yield f"Then kept those where {'; and '.join(map(wording.of, late))}."
    if block.node.args.get("distinct"):
        yield "Dropped repeated rows."
    if block.limit is not None:
        yield f"Kept the first {block.limit or 'few'}{_order(block, wording)}."


def _filters(block: Block) -> list[Value]:
    tests = [condition.test for condition in block.conditions]
    return [test for test in tests if not _is_match(test) and not _is_about_labels(test)]


def _order(block: Block, wording: ExpressionWords) -> str:
    if not block.order:
        return " in no set order"
    key = block.order[0]
    name = next((name for name, value in block.columns if value is key and key.children), None)
    descending = block.node.args["order"].expressions[0].args.get("desc")
    by = f"“{name}”" if name else wording.of(key)
    return f" by {by}, {'highest' if descending else 'lowest'} first"


def _is_plain(value: Value) -> bool:
    return isinstance(value, Field) or value.is_a(exp.Literal)


def _is_match(test: Value) -> bool:
    """Whether it joins two tables on a column."""
    sides = test.children if test.is_a(exp.EQ) and not _is_about_labels(test) else []
    plain = all(_is_plain(choice) for side in sides for choice in choices(side))
    return bool(sides) and plain and not any(side.is_a(exp.Literal) for side in sides)


def _is_about_labels(test: Value) -> bool:
    return any(field.scan.table is CODES and field.name != "label" for field in test.fields)
