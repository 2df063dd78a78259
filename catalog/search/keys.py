"""The keys of tables and variables in the index, which are the same for all their years."""

from collections import defaultdict

from catalog.warehouse.manifest import Table, Version


def key_of(table: Table, column: str = "") -> str:
    return f"{table.dataset}/{table.family}" + (column and f".{column}")


def families(version: Version) -> dict[str, list[Table]]:
    """Each family's tables, oldest first."""
    found = defaultdict(list)
    for table in sorted(version.tables.values(), key=by_year):
        found[key_of(table)].append(table)
    return dict(found)


def by_year(table: Table) -> tuple[int, str]:
    return table.year or 0, table.name
