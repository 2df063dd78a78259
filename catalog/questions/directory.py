"""The named things of a data set, such as colleges, gathered from every year's directory."""

import json
from dataclasses import dataclass

from pydantic import Field

from catalog.semantics.dimensions import Record
from catalog.semantics.model import Model
from catalog.warehouse.manifest import Table

LATEST = """
    WITH names AS ({names}),
         sizes AS (SELECT id, arg_max(size, year) AS size, list(year) AS counted
                   FROM ({sizes}) GROUP BY id)
    SELECT id, arg_max(name, year), coalesce(arg_max(city, year), ''),
           coalesce(arg_max(state, year), ''), coalesce(max(size), 0)::BIGINT AS latest,
           list_sort(list(year)), coalesce(any_value(counted), []),
           list_distinct(list(name)), list_distinct(list(aliases))
    FROM names LEFT JOIN sizes USING (id)
    GROUP BY id ORDER BY latest DESC, id"""


class NameColumns(Record):
    family: str
    id: str
    name: str
    aliases: str
    city: str
    state: str


class SizeColumns(Record):
    family: str
    columns: list[str]  # the first that a year's table has
    where: str
    unit: str


class Group(Record):
    said: list[str]
    ids: list[int]


class Directory(Record):
    """A pack's `directory.yaml`."""

    dimension: str
    names: NameColumns
    sizes: SizeColumns
    kinds: list[str]
    plurals: tuple[str, ...] = ()
    branch: str = ""
    main: str
    clipped: dict[str, str] = Field(default_factory=dict)
    endings: list[str]
    plausible_share: float
    spellings: dict[str, str]
    openings: dict[str, list[str]]
    groups: dict[str, Group]


@dataclass(frozen=True, slots=True)
class Entity:
    id: int
    name: str  # the newest
    city: str
    state: str
    size: int  # the newest known, or 0
    years: list[int]  # in which the directory lists it
    counted: list[int]  # in which it has a size
    names: list[str]
    aliases: list[str]

    @property
    def place(self) -> str:
        return f"{self.city}, {self.state}"


def load_entities(model: Model, directory: Directory) -> list[Entity]:
    """Largest first."""
    named, sized = model.tables(directory.names.family), model.tables(directory.sizes.family)
    if not named:
        return []
    names = " UNION ALL ".join(names_in(table, directory.names) for table in named)
    sizes = " UNION ALL ".join(sizes_in(table, directory) for table in sized)
    sql = LATEST.format(names=names, sizes=sizes or "SELECT 0 AS year, NULL AS id, 0 AS size")
    # The last four are lists, which come as JSON.
    return [Entity(*row[:-4], *map(json.loads, row[-4:])) for row in model.fetch(sql)]


def names_in(table: Table, of: NameColumns) -> str:
    aliases = of.aliases if of.aliases in table.columns else "NULL"
    return f"""
        SELECT {table.year} AS year, {of.id} AS id, {of.name} AS name,
               {aliases}::VARCHAR AS aliases, {of.city} AS city, {of.state} AS state
        FROM {table.name} WHERE {of.name} IS NOT NULL"""


def sizes_in(table: Table, directory: Directory) -> str:
    size = next((name for name in directory.sizes.columns if name in table.columns), "NULL")
    return f"""
        SELECT {table.year} AS year, {directory.names.id} AS id, {size} AS size
        FROM {table.name} WHERE {directory.sizes.where}"""
