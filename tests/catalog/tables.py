"""Small data sets, written straight into a warehouse."""

from catalog.publishing import new_version
from catalog.settings import CatalogSettings
from catalog.types import Access
from catalog.warehouse.manifest import Dataset, TableFacts
from catalog.warehouse.store import Warehouse
from catalog.warehouse.table_file import Entry


def load(home, dataset, tables, audience="newsroom"):
    """`tables` maps (family, year) to columns, each a title or a title and its codes."""
    with new_version(CatalogSettings(home=home)) as upcoming, upcoming.new_file() as file:
        access = Access(owner="slack:A", audience=audience)
        upcoming.datasets[dataset] = Dataset(
            name=dataset, pack=None, title=dataset, credit="invented", access=access
        )
        for (family, year), columns in tables.items():
            _add(file, dataset, family, year, columns)
    return Warehouse(home).current()


def _add(file, dataset, family, year, columns):
    name = f"{family}{year or ''}"
    codebook = {
        column: Entry(about) if isinstance(about, str) else Entry(about[0], codes=about[1])
        for column, about in columns.items()
    }
    values = ", ".join(f"unnest(?) AS {column}" for column in codebook)
    lists = [list(entry.codes) or ["1"] for entry in codebook.values()]
    file.database.execute(f"CREATE TABLE {name} AS SELECT {values}", lists)
    facts = TableFacts(
        name=name,
        dataset=dataset,
        family=family,
        year=year,
        title=family,
        period=str(year or "not stated"),
        release="not stated",
        source=f"{name}.csv",
        sha256="",
    )
    file.add(facts, codebook)
