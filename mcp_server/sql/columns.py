"""What each column of a result is: its title, labels and unit, and whether data feeds it."""

from collections import Counter
from collections.abc import Mapping

from sqlglot import exp

from catalog.guard.engine import Rows
from catalog.rules.aggregates import MEANS
from catalog.rules.facts import Facts
from catalog.rules.lineage.graph import Aggregate, Either, Field, Inner, Relation, Value
from catalog.rules.lineage.shapes import choices, number_in
from catalog.rules.mean_of_rates import is_rate
from catalog.types import Cell, Column
from mcp_server.sql.grounding import Grounding
from mcp_server.sql.units import Units

_PICKS = (exp.AnyValue, exp.First, exp.Last, exp.ArgMax, exp.ArgMin, exp.Mode, exp.Min, exp.Max)


def describe_columns(
    root: Relation, rows: Rows, facts: Facts, declared: Mapping[Value, Column]
) -> list[Column]:
    grounding, units = Grounding(declared), Units(facts, declared)
    names = distinct_names([name for name, _ in rows.columns])
    values = match_columns(root, [name for name, _ in rows.columns])
    columns = []
    for index, (name, (_, kind), value) in enumerate(zip(names, rows.columns, values, strict=True)):
        title, labels = _meaning(value, facts, declared)
        columns.append(
            Column(
                name=name,
                type=kind,
                unit="year" if _is_year(name, value) else units.of(value),
                title=title,
                labels=_of_cells(labels, [row[index] for row in rows.rows]) if labels else {},
                grounded=grounding.holds(value),
                additive=_is_additive(value, facts, declared),
            )
        )
    return columns


def match_columns(relation: Relation, names: list[str]) -> list[Value]:
    """The value behind each column that the engine reported."""
    if not relation.rest and len(relation.columns) == len(names):
        return relation.values
    # An unnamed or repeated column cannot be told from the rest, so it may be any of them.
    counts = Counter(name for name, _ in relation.columns)
    known = {n: v for n, v in relation.columns if counts[n] == 1 and n in map(str.lower, names)}
    others = [value for name, value in relation.columns if name not in known]
    rest = Either(exp.Star(), {"this": others + relation.values[len(relation.columns) :]})
    return [known.get(name.lower(), rest) for name in names]


def _meaning(
    value: Value, facts: Facts, declared: Mapping[Value, Column]
) -> tuple[str | None, dict[str, str]]:
    """The title and labels of a variable that is passed through."""
    if value in declared:
        return declared[value].title, declared[value].labels
    if isinstance(value, Field):
        own = facts.variable(value).title
        return own if own != value.name else None, facts.codes(value)
    if isinstance(value, Aggregate) and value.is_a(*_PICKS) and value.arguments:
        title, labels = _meaning(value.arguments[0], facts, declared)
        return title if labels else None, labels
    if not isinstance(value, Either | Inner) and not value.is_a(exp.Coalesce, exp.Cast):
        return None, {}
    found = [_meaning(child, facts, declared) for child in value.children]
    if len({title for title, _ in found}) != 1 and len({f.name for f in value.fields}) != 1:
        return None, {}
    merged = {code: label for _, labels in found for code, label in labels.items()}
    return (found[-1][0], merged) if found else (None, {})


def _is_additive(value: Value, facts: Facts, declared: Mapping[Value, Column]) -> bool | None:
    """False for what is evidently a rate or a mean."""
    if value in declared:
        return declared[value].additive
    if value.is_a(exp.Round, exp.Cast):
        return _is_additive(value.this, facts, declared)
    return False if any(c.is_a(*MEANS) or is_rate(c, facts) for c in choices(value)) else None


def _of_cells(labels: dict[str, str], cells: list[Cell]) -> dict[str, str]:
    shown = set(map(str, cells))
    return {code: label for code, label in labels.items() if code in shown}


def _is_year(name: str, value: Value) -> bool:
    years = [number_in(choice) or 0 for choice in choices(value)]
    return "year" in name.lower() and bool(years) and all(1900 <= year <= 2100 for year in years)


def distinct_names(names: list[str]) -> list[str]:
    """Cell references and later queries need each name to mean one column."""
    taken: dict[str, str] = {}
    for name in names:
        own, number = name, 1
        while own.lower() in taken:
            number += 1
            own = f"{name}_{number}"
        taken[own.lower()] = own
    return list(taken.values())
