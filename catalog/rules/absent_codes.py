"""Refuse a test for a code that the loaded table lacks: it would silently match nothing."""

from collections.abc import Iterator

from rapidfuzz import fuzz, process, utils
from sqlglot import exp

from catalog.rules.facts import Facts, Problem, is_text
from catalog.rules.lineage.graph import Field, Query, Value
from catalog.rules.lineage.shapes import choices, number_in
from catalog.warehouse.engine import identifier, literal

Code = str | float

_MAX_LISTED = 15


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    for test in query.computed:
        subject, codes = _compared(test)
        if isinstance(subject, Field) and subject.scan.table.trino and is_text(subject):
            yield from _absent_in_trino(subject, codes, facts)
        fields = [v for v in choices(subject) if isinstance(v, Field) and facts.codes(v)]
        lacking = {field: _absent(field, codes, facts) for field in fields}
        for field, absent in lacking.items():
            # Over several years, a list may name the codes of each.
            nowhere = [code for code in absent if all(code in each for each in lacking.values())]
            for code in absent if len(absent) == len(codes) else nowhere:
                elsewhere = _other_years(field, code, facts)
                if not _excludes(test) or elsewhere or is_text(field):
                    yield _problem(field, code, elsewhere, facts)


def _absent_in_trino(field: Field, codes: list[Code], facts: Facts) -> Iterator[Problem]:
    """The catalog lists no values of a live table, so the table is asked."""
    if not (texts := [code for code in dict.fromkeys(codes) if isinstance(code, str) and code]):
        return
    table, column = field.scan.table.name, identifier(field.name)
    found = facts.ask(
        f"SELECT DISTINCT {column} FROM {identifier(table)}"
        f" WHERE {column} IN ({', '.join(map(literal, texts))}) LIMIT {len(texts)}"
    )
    for text in (text for text in texts if [text] not in found):
        mend = f"GROUP BY {field.name} shows how its values are spelled."
        yield Problem("error", f"No row of {table} has {field.name} {text}.", mend)


def _compared(test: Value) -> tuple[Value, list[Code]]:
    """What a test compares with typed codes, and those codes."""
    if not test.is_a(exp.EQ, exp.NEQ, exp.In) or _only_relabels(test.node):
        return test, []
    subject, *others = sorted(test.children, key=lambda side: _code(side) is not None)
    return subject, [code for code in map(_code, others) if code is not None]


def _only_relabels(node: exp.Expr) -> bool:
    """A CASE that turns codes into words may list more codes than there are."""
    arm = node.find_ancestor(exp.If, exp.Select)
    return isinstance(arm, exp.If) and arm.args["true"].is_string


def _code(value: Value) -> Code | None:
    return value.node.name if value.node.is_string else number_in(value)


def _absent(field: Field, codes: list[Code], facts: Facts) -> list[Code]:
    if facts.variable(field).flag_for:
        return []  # most flags are rare, and it is news when one has no rows
    usual = facts.rulebook(field.scan).usual_codes.get(field.name, [])
    return [c for c in codes if not _has(field, c, facts.codes(field)) and _spelled(c) not in usual]


def _has(field: Field, code: Code, codes: dict[str, str]) -> bool:
    if _spelled(code) in codes:
        return True
    as_number = _number(code) if not (isinstance(code, str) and is_text(field)) else None
    return as_number is not None and any(_number(each) == as_number for each in codes)


def _excludes(test: Value) -> bool:
    return test.is_a(exp.NEQ) or isinstance(test.node.parent, exp.Not)


def _other_years(field: Field, code: Code, facts: Facts) -> list[str]:
    return [
        table.name
        for table in facts.tables.values()
        if (table.dataset, table.family) == (field.scan.table.dataset, field.scan.table.family)
        and _has(field, code, facts.dictionary.codes(table.name, field.name))
    ]


def _problem(field: Field, code: Code, elsewhere: list[str], facts: Facts) -> Problem:
    codes = facts.codes(field)
    listed = {each: f"{each} ({label})" for each, label in codes.items()}
    if len(codes) > _MAX_LISTED:
        near = process.extract(
            _spelled(code), listed, scorer=fuzz.partial_ratio, processor=utils.default_process
        )
        listed = {each: text for text, _, each in near}
    some = "Its codes are" if len(listed) == len(codes) else "Near codes:"
    return Problem(
        "error",
        f"No row of {field.scan.table.name} has {field.name} {_spelled(code)}."
        + (f" That code occurs in {', '.join(sorted(elsewhere))}." if elsewhere else ""),
        f"{some} {'; '.join(listed.values())}. Use this year's codes; describe_codes lists them.",
    )


def _spelled(code: Code) -> str:
    return code if isinstance(code, str) else f"{code:.15g}"


def _number(code: Code) -> float | None:
    try:
        return float(code)
    except ValueError:
        return None
