"""Small tables with a pack of their own, loaded for a test."""

from catalog.publishing import new_version
from catalog.semantics.model import Model
from catalog.semantics.pack import Pack
from catalog.settings import CatalogSettings
from catalog.types import Access
from catalog.warehouse.manifest import Dataset, TableFacts
from catalog.warehouse.store import Warehouse


def model_of(home, pack, **frames):
    """Each of `frames` is a pandas frame, and `pack` is as its YAML would read."""
    with new_version(CatalogSettings(home=home)) as upcoming, upcoming.new_file() as file:
        access = Access(owner="me", audience="newsroom")
        upcoming.datasets["own"] = Dataset(
            name="own", pack=None, title="", credit="", access=access
        )
        for name, frame in frames.items():
            path = upcoming.scratch / f"{name}.csv"
            frame.to_csv(path, index=False)
            file.database.execute(f"CREATE TABLE {name} AS FROM '{path}'")
            facts = TableFacts(
                name=name, dataset="own", family=name, year=None, title=name, period="",
                release="not stated", source=path.name, sha256="",
            )  # fmt: skip
            file.add(facts, {})
    version = Warehouse(home).current()
    return Model(version, "own", Pack.model_validate(pack))


def by(*dimensions):
    """The `rows` of a source whose columns are named for their dimensions."""
    return {name: {"dimensions": [name]} for name in dimensions}
