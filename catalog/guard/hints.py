"""What to say about a name that does not exist."""

import re
from collections.abc import Mapping

from catalog.guard.functions import CALLABLE
from catalog.nearest import did_you_mean
from catalog.rules.lineage.graph import Query
from catalog.warehouse.manifest import Table


def unknown_table(name: str, tables: Mapping[str, Table]) -> str:
    """`tables` are the visible ones, so a hidden table reads exactly like an absent one."""
    stem = _without_years(name)
    family = [t for t in tables.values() if t.year and stem in (_without_years(t.name), t.family)]
    loaded = f" Loaded tables of that kind: {_with_years(family)}." if family else ""
    near = "" if family else did_you_mean(name, tables)
    return f"There is no table {name}.{loaded}{near} search_catalog finds tables."


def unknown_column(name: str, query: Query, tables: Mapping[str, Table]) -> str | None:
    """None if the column is in the query but out of reach, which the engine explains better."""
    relations = [*query.scans, *query.blocks, *(relation for _, relation in query.earlier)]
    names = {own for relation in relations for own, _ in relation.columns if own} - {name}
    if not name or not query.scans or any(name in scan.table.columns for scan in query.scans):
        return None
    named = {scan.table.name: scan.table.family for scan in query.scans}
    having = [table for table in tables.values() if name in table.columns]
    kin = [table for table in having if table.family in named.values()]
    elsewhere = f" It exists in: {_with_years(kin or having)}." if having else ""
    return (
        f"There is no column {name} in {', '.join(named)}.{did_you_mean(name, names)}{elsewhere}"
        " search_catalog finds columns."
    )


def unknown_function(name: str) -> str:
    return (
        f"The function {name} is not allowed.{did_you_mean(name, CALLABLE)} Queries may use"
        " the usual arithmetic, text, date, list, aggregate and window functions."
    )


def _with_years(tables: list[Table], most: int = 24) -> str:
    newest = sorted(tables, key=lambda table: table.year or 0)[-most:]
    return ", ".join(f"{t.name} ({t.year})" if t.year else t.name for t in newest)


def _without_years(name: str) -> str:
    return re.sub(r"\d{4}", "", name)
