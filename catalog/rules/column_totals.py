"""Refuse a sum of columns that overlap, such as the total and the men, or the men and a race.

The rows show it. One column contains another if what it has besides is made up of other columns,
and columns that one contains must overlap if they ever add up to more than it.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from sqlglot import exp

from catalog.rules.facts import Facts, Problem
from catalog.rules.lineage.graph import Field, Query, Scan
from catalog.rules.lineage.shapes import addends
from catalog.warehouse.engine import identifier

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

    Columns = dict[str, NDArray[float64]]

SAMPLE = 400  # rows
SELDOM = 0.1  # of the rows
SPARE_ROWS = 2  # beyond those that any figures could be made to fit
_NUMBERS = ("INT", "DOUBLE", "FLOAT", "DECIMAL")


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    sums = [value for value in query.computed if value.is_a(exp.Add)]
    inner = {child for value in sums for child in value.children}
    for terms in (addends(value) for value in sums if value not in inner):
        for scan in dict.fromkeys(term.scan for term in terms):
            added = {term.name: term for term in terms if term.scan is scan}
            if len(added) > 1 and (names := _overlapping([*added], _sample(scan, added, facts))):
                titles = (f"{name} ({facts.variable(added[name]).title})" for name in names)
                yield Problem(
                    "error",
                    f"In {scan.table.name}, the columns {' and '.join(titles)} overlap, so their "
                    "sum counts some twice.",
                    "Use the total alone, or add only columns that do not overlap.",
                )


def _sample(scan: Scan, added: dict[str, Field], facts: Facts) -> "Columns":
    """The table's figures, in rows that have some of what is added."""
    import numpy

    names = [
        field.name
        for field in scan.values
        if isinstance(field, Field)
        and any(kind in scan.table.columns[field.name] for kind in _NUMBERS)
        and not facts.variable(field).coded
    ]
    if not added.keys() <= {*names}:
        return {}
    cells = ", ".join(f"CAST(coalesce({identifier(name)}, 0) AS DOUBLE)" for name in names)
    filled = " OR ".join(f"{identifier(name)} > 0" for name in added)
    source = identifier(scan.table.name)
    rows = facts.ask(f"SELECT {cells} FROM {source} WHERE {filled} LIMIT {SAMPLE}")
    if not rows:
        return {}
    table = numpy.unique(numpy.array(rows, dtype=float), axis=0)
    # A loss makes a total less than its other parts, so the few rows with one are set aside.
    amounts = (table < 0).mean(axis=0) < SELDOM
    table = table[(table[:, amounts] >= 0).all(axis=1)]
    return {name: table[:, n] for n, name in enumerate(names) if amounts[n] and table[:, n].any()}


def _overlapping(added: list[str], columns: "Columns") -> list[str]:
    def exceed(names: list[str], whole: str) -> bool:
        return len(names) > 1 and any(sum(columns[n] for n in names) > columns[whole] + 1e-6)

    added = [name for name in added if name in columns]
    for whole in dict.fromkeys([*added, *columns]):
        within = [name for name in added if (columns[name] <= columns[whole]).all()]
        if exceed(within, whole):
            within = [name for name in within if _contains(whole, name, columns)]
            if exceed(within, whole):
                return within
    return []


def _contains(whole: str, part: str, columns: "Columns") -> bool:
    import numpy

    if whole == part:
        return True
    rest = columns[whole] - columns[part]
    others = [c for n, c in columns.items() if n not in (whole, part) and (c <= rest + 1e-6).all()]
    if not others or (sum(others) < rest - 1e-6).any():
        return False
    from scipy.optimize import nnls

    weights, residue = nnls(numpy.column_stack(others), rest)
    exact = residue < 1e-9 * rest.sum() and weights.max() < 1 + 1e-6
    return bool(exact and numpy.count_nonzero(rest) >= (weights > 1e-6).sum() + SPARE_ROWS)
