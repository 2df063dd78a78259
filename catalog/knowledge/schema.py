"""The loaded tables as a script or a glossary would name them."""

import re
from collections.abc import Collection

from catalog.warehouse.manifest import Table, Version

NAME = re.compile(r"[a-z_]\w*(?:\.[a-z_]\w*)?", re.I)


class Schema:
    def __init__(self, version: Version, datasets: Collection[str]) -> None:
        tables = [table for table in version.tables.values() if table.dataset in datasets]
        tables.sort(key=lambda table: table.year or 0)
        self.tables = {table.name: table for table in tables}
        self._newest = {_without_year(table.name): table for table in tables}
        self._holders: dict[str, dict[str, str]] = {}
        for table in tables:
            for column in table.columns:
                self._holders.setdefault(column, {})[table.family] = f"{table.name}.{column}"

    def table(self, name: str) -> Table | None:
        """A year that is not loaded stands for the newest that is."""
        name = name.lower()
        return self.tables.get(name) or self._newest.get(_without_year(name))

    def resolve(self, name: str) -> list[str]:
        """What a table, table.column or bare column names, if anything."""
        first, _, column = name.lower().partition(".")
        if table := self.table(first):
            if not column:
                return [table.name]
            return [f"{table.name}.{column}"] if column in table.columns else []
        return [] if column else list(self._holders.get(first, {}).values())

    def newest(self, name: str) -> str:
        """A table or table.column in the newest year that has it, so that years count as one."""
        table, _, column = name.partition(".")
        if column:
            return self._holders[column][self.tables[table].family]
        return self._newest[_without_year(table)].name


def identifiers(prose: str) -> list[str]:
    """The words that are written as code: in backticks, or with a dot, a digit or an underscore."""
    quoted = set(NAME.findall(" ".join(re.findall(r"`([^`]*)`", prose))))
    return [word for word in NAME.findall(prose) if word in quoted or not word.isalpha()]


def _without_year(name: str) -> str:
    return re.sub(r"\d{4}", "#", name)
