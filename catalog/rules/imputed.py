"""Warn when much of what a query reads was estimated by the publisher, not reported to it."""

from collections.abc import Iterator

from sqlglot import exp

from catalog.rules.facts import Facts, Problem, is_text
from catalog.rules.lineage.graph import Field, Inner, Query, Scan
from catalog.rules.lineage.reach import Reach
from catalog.warehouse.engine import identifier, literal

HEAVY = 0.1
_MAX_COLUMNS = 12  # more is a look at the table, not a figure


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    shown = dict.fromkeys(field for value in query.root.values for field in value.fields)
    flagged = {f: flag for f in shown if not is_text(f) and (flag := _flag(f, facts))}
    for field, flag in flagged.items() if len(flagged) <= _MAX_COLUMNS else []:
        if max(_share(field, flag, reach, facts) for reach in _reaches(query, field)) >= HEAVY:
            yield Problem(
                "warning",
                f"A tenth or more of “{facts.variable(field).title}” for {field.scan.table.period}"
                " in these rows is imputed: estimated by the publisher, not reported to it.",
            )


def _flag(field: Field, facts: Facts) -> str | None:
    """The column that flags this one's values, if it marks any as imputed."""
    imputed = facts.rulebook(field.scan).imputed
    table = field.scan.table.name
    for name, variable in facts.dictionary.variables(table).items() if imputed else []:
        if variable.flag_for == field.name:
            rows = f"SELECT 1 FROM {identifier(table)} WHERE {_is_imputed(name, imputed)} LIMIT 1"
            return name if facts.ask(rows) else None
    return None


def _reaches(query: Query, field: Field) -> list[Reach]:
    if field.scan in query.root.scans:
        return [Reach(query.root, field.scan)]
    parts = (part for value in query.root.values for part in value.walk())
    tops = [p.relation for p in parts if isinstance(p, Inner) and field.scan in p.relation.scans]
    return [Reach(top, field.scan) for top in tops[:1] or [field.scan]]


def _share(field: Field, flag: str, reach: Reach, facts: Facts) -> float:
    scan, amount = field.scan, f"abs({identifier(field.name)})"
    tests = [*reach.filter_on(scan), *_through_joins(scan, reach)]
    imputed = _is_imputed(flag, facts.rulebook(scan).imputed)
    table = identifier(scan.table.name)
    sql = f"SELECT sum({amount}) FILTER ({imputed}) / sum({amount}) FROM {table}"
    [[share]] = facts.ask_or(f"{sql} WHERE {' AND '.join(tests) or 'true'}", sql)
    return float(share or 0)


def _through_joins(scan: Scan, reach: Reach) -> Iterator[str]:
    """The conditions on each table that is joined to this one, as tests of the joined column."""
    for test in reach.tests:
        sides = [reach.resolve(side) for side in test.children] if test.is_a(exp.EQ) else []
        for own, other in zip(sides, sides[::-1], strict=True):
            if isinstance(own, Field) and isinstance(other, Field) and own.scan is scan:
                where = " AND ".join(reach.filter_on(other.scan)) or "true"
                rows = f"SELECT {identifier(other.name)} FROM {identifier(other.scan.table.name)}"
                yield f"{identifier(own.name)} IN ({rows} WHERE {where})"


def _is_imputed(flag: str, imputed: list[str]) -> str:
    return f"{identifier(flag)} IN ({', '.join(map(literal, imputed))})"
