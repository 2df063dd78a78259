"""All that is known of one version of the warehouse. Each part is built when first needed."""

from collections.abc import Collection

from catalog.search.finder import Search
from catalog.settings import CatalogSettings
from catalog.types import Subject
from catalog.warehouse.manifest import Version


class Catalog:
    def __init__(self, settings: CatalogSettings, version: Version) -> None:
        self.settings = settings
        self.version = version
        self.search = Search(settings, version)

    def coverage(self, datasets: Collection[str]) -> list[Subject]:
        return []

    def wording(self, datasets: Collection[str]) -> list[str]:
        return [table.period for table in self.version.tables.values()]
