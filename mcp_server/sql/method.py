"""How a result was counted, in plain sentences made from its query."""

from collections.abc import Iterator, Mapping

from sqlglot import exp

from catalog.lineage.graph import Block, Field, Query, Value, choices
from catalog.rules.facts import CODES, Facts
from mcp_server.sql.wording import Wording, listed
from mcp_server.types import Result

_MOST_FIGURES = 12


def describe_method(
    query: Query,
    outputs: Mapping[str, Value],
    facts: Facts,
    earlier: Mapping[str, Result],
    names: Mapping[Value, str],
) -> list[str]:
    """`outputs` are the result's columns, and `names` those of the earlier results."""
    periods = {scan.table.year for scan in query.scans if scan.table.year}
    wording = Wording(facts, names, dated=len(periods) > 1)
    settled = {scan for _, relation in query.earlier for scan in relation.scans}
    tables = [s.table for s in query.scans if s not in settled and s.table is not CODES]
    lines = [f"{name}: {line}" for name, result in earlier.items() for line in result.method]
    if read := [
        *earlier,
        *(f"“{table.title}” for {table.period} ({table.name})" for table in tables),
    ]:
        lines.append(f"Read {listed(read)}.")
    several = sum(bool(block.conditions) for block in query.blocks) > 1
    for block in query.blocks:
        lines += _steps(block, wording, several)
    figures = [(n, v) for n, v in outputs.items() if v.fields or v.children or not v.node.is_number]
    lines += [
        f"{_subject(name, len(outputs))} is {wording.of(value)}."
        for name, value in figures[:_MOST_FIGURES]
        if value not in names and not all(_is_plain(choice) for choice in choices(value))
    ]
    return list(dict.fromkeys(lines))


def _steps(block: Block, wording: Wording, say_where: bool) -> Iterator[str]:
    tests = [c.test for c in block.conditions if not _is_about_labels(c.test)]
    matches = [test for test in tests if _is_match(test)]
    if matches:
        yield f"Matched their rows by {listed(wording.of(test.this) for test in matches)}."
    if filters := [wording.of(test) for test in tests if test not in matches]:
        tables = listed(scan.table.name for scan in block.scans if scan.table is not CODES)
        start = f"From {tables}, kept" if say_where and tables else "Kept"
        yield f"{start} the rows where {'; and '.join(filters)}."
    if keys := [k for k in [*(block.keys or []), *block.spread, *block.subtotals] if k.fields]:
        subtotals = ", with subtotals" if block.subtotals else ""
        yield f"Grouped by {listed(map(wording.of, keys))}{subtotals}."
    if block.late_conditions:
        late = [wording.of(condition.test) for condition in block.late_conditions]
        yield f"Then kept those where {'; and '.join(late)}."
    if block.node.args.get("distinct"):
        yield "Dropped repeated rows."
    if limit := block.node.args.get("limit"):
        yield f"Kept the first {limit.text('expression') or 'few'}{_order(block, wording)}."


def _order(block: Block, wording: Wording) -> str:
    if not block.order:
        return " in no set order"
    descending = block.node.args["order"].expressions[0].args.get("desc")
    return f" by {wording.of(block.order[0])}, {'highest' if descending else 'lowest'} first"


def _subject(name: str, count: int) -> str:
    return "The figure" if count == 1 else f"The column “{name}”"


def _is_plain(value: Value) -> bool:
    return isinstance(value, Field) or value.is_a(exp.Literal)


def _is_match(test: Value) -> bool:
    sides = [{field.scan for field in side.fields} for side in test.children]
    return (
        test.is_a(exp.EQ)
        and all(sides)
        and sides[0].isdisjoint(sides[1])
        and all(_is_plain(choice) for side in test.children for choice in choices(side))
    )


def _is_about_labels(test: Value) -> bool:
    return any(field.scan.table is CODES and field.name != "label" for field in test.fields)
