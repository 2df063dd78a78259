"""What the rules know of one data set. A pack keeps it in rules.yaml."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel, ConfigDict

from catalog.packs.parts import Folder, pack_folder, read_part
from catalog.warehouse.manifest import Table, Version


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Tree(_Data):
    """How the codes of one column contain each other."""

    total: str | None = None  # contains every other code
    parts: dict[str, list[str]] = {}
    prefixes: list[int] = []  # a code of such a length contains those that begin with it

    def covers(self, code: str, codes: Collection[str]) -> set[str]:
        """The code and all that it contains, at any depth. `codes` are those of the table."""
        if code == self.total:
            return {code, *codes}
        found = {code}.union(*(self.covers(part, codes) for part in self.parts.get(code, [])))
        if len(code) in self.prefixes:
            found.update(other for other in codes if other.startswith(code))
        return found


class Nesting(_Data):
    """One way in which a table's rows overlap: they do if their codes do in every tree."""

    trees: dict[str, Tree]
    also: list[str] = []  # other columns that tell the same rows apart
    caution: str | None = None  # if set, the warning for mixing any two codes, and no error


class Caution(_Data):
    """What to say of a query that uses `columns` in the way that one of the last four describes."""

    columns: list[str] = []
    text: str
    mend: str = ""
    severity: Literal["error", "warning", "note"] = "error"
    doubt: str | None = None  # the open judgement that `text` asks about
    rows: str | None = None  # it reaches a row for which this SQL holds
    apart: str | None = None  # it adds up rows that differ in this SQL
    once_per: list[str] | None = None  # it adds up rows that are alike in these columns
    weight: str | None = None  # it counts or averages rows without this column
    time: str | None = None  # with `once_per`: only rows that differ in this column
    name: str | None = None  # with `apart`: only rows that it picks or groups by this column


class Family(_Data):
    """The tables of one kind, over all their years."""

    unit: str | None = None
    nesting: list[Nesting] = []
    cautions: list[Caution] = []


class Population(_Data):
    columns: list[str]  # a condition on any of them shows that the query chose its population
    advice: str


class Survey(_Data):
    """How tables of estimates are laid out."""

    level: str  # the column that says what kind of place each row is
    within: str  # in a column's title, what follows the title of the column that contains it
    medians: str  # a pattern in titles
    margins: dict[str, str]  # from a pattern for an estimate's column to its margin's


class Rulebook(_Data):
    entity: str | None = None  # the column that joins the tables
    directory: str | None = None  # the family that describes the entities, year by year
    names: list[str] = []  # its columns that single out an entity
    population: Population | None = None
    survey: Survey | None = None
    usual_codes: dict[str, list[str]] = {}  # by column: a query may name them though no row does
    imputed: list[str] = []  # the flags that mean a value was estimated
    blanks: bool = False  # whether to say when a figure leaves blanks out
    averages: str | None = None  # a pattern in the titles of columns that are means already
    units: dict[str, str | None] = {}  # by a pattern in the title; the first wins over the family's
    families: dict[str, Family] = {}

    def family(self, name: str) -> Family:
        return self.families.get(name) or Family()

    def nestings(self, table: Table) -> list[Nesting]:
        """Those of its family that apply to the columns of this year."""
        nestings = self.family(table.family).nesting
        return [each for each in nestings if each.trees.keys() & table.columns.keys()]

    def totals(self, family: str, column: str, codes: Collection[str]) -> dict[str, list[str]]:
        """Those of a column's `codes` that are totals, each with the codes that it contains."""
        nestings = [each for each in self.family(family).nesting if not each.caution]
        tree = next((each.trees[column] for each in nestings if column in each.trees), Tree())
        covered = {code: tree.covers(code, codes) - {code} for code in codes}
        parts = {code: [c for c in codes if c in under] for code, under in covered.items() if under}
        return {code: under for code, under in parts.items() if under}


def load_rulebook(version: Version, dataset: str) -> Rulebook:
    return _read(pack_folder(version, dataset))


@lru_cache(maxsize=64)
def _read(folder: Folder | None) -> Rulebook:
    return Rulebook.model_validate(read_part(folder, "rules.yaml") or {})
