"""What each loaded column and code means, table by table. No two years are assumed to agree."""

from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import duckdb

from catalog.warehouse.damage import Damaged, naming_damage
from catalog.warehouse.engine import literal, private_database
from catalog.warehouse.manifest import Version


@dataclass(frozen=True)
class Variable:
    name: str
    title: str  # the name again, where no dictionary gives a title
    description: str
    coded: bool
    flag_for: str | None = None  # for an imputation flag: the column that it speaks of


class Dictionary:
    """Cheap to make. The dicts that it returns are shared: do not change them."""

    def __init__(self, version: Version) -> None:
        self._version = version

    def variables(self, table: str) -> dict[str, Variable]:
        """Every column of a loaded table, in order."""
        return self._contents(table).variables[table]

    def codes(self, table: str, variable: str) -> dict[str, str]:
        """The codes that occur in a column, spelled as it casts to text, with their labels."""
        return self._contents(table).codes.get((table, variable), {})

    def can_read(self, table: str) -> bool:
        """For work that must go on while some other data set waits to be mended."""
        try:
            self._contents(table)
        except Damaged:
            return False
        return True

    def _contents(self, table: str) -> "_Contents":
        folder, file = self._version.folder, self._version.tables[table].file
        try:
            return _read(folder, file)
        except duckdb.Error:
            with naming_damage([(folder / file, self._version.tables_in(file))]):
                raise


@dataclass(frozen=True)
class _Contents:
    variables: dict[str, dict[str, Variable]]
    codes: dict[tuple[str, str], dict[str, str]]


@lru_cache(maxsize=128)
def _read(folder: Path, file: str) -> _Contents:
    contents = _Contents(defaultdict(dict), defaultdict(dict))
    with closing(private_database()) as database:
        database.execute(f"ATTACH {literal(folder / file)} AS file (READ_ONLY)")
        for table, name, *rest in database.execute("FROM file._variables").fetchall():
            contents.variables[table][name] = Variable(name, *rest)
        for table, variable, code, label in database.execute("FROM file.codes").fetchall():
            contents.codes[table, variable][code] = label
    return contents
