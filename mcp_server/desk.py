"""Everything that a running server holds."""

import gc
import threading
from typing import TYPE_CHECKING, Self

from catalog.catalog import Catalog
from catalog.types import Subject
from catalog.warehouse.manifest import Version
from catalog.warehouse.store import Warehouse
from mcp_server.access import Caller
from mcp_server.datasets.audience import usable_datasets
from mcp_server.datasets.upgrading import bring_up_to_date
from mcp_server.settings import ServerSettings
from mcp_server.sql.queries import Queries
from mcp_server.state.database import Database
from mcp_server.state.knowledge import Knowledge
from mcp_server.state.traces import Traces

if TYPE_CHECKING:
    from mcp_server.python.steps import PythonSteps


class Desk:
    def __init__(self, settings: ServerSettings) -> None:
        self.settings = settings
        self.database = Database(settings)
        self.traces = Traces(self.database)
        self.knowledge = Knowledge(self.database)
        self.warehouse = Warehouse(settings.home)
        bring_up_to_date(settings)
        self.queries = Queries(settings)
        self._python: PythonSteps | None = None
        self._catalogs: dict[str, Catalog] = {}
        self._lock = threading.Lock()

    def catalog(self, version: Version | None = None) -> Catalog:
        version = version or self.warehouse.current()
        with self._lock:
            if version.id not in self._catalogs:
                # Turns that began before an ingest still need the version before it.
                self._catalogs = dict([*self._catalogs.items()][-1:])
                if self._catalogs:
                    gc.collect()  # a catalog is large and has cycles, which would wait long
                self._catalogs[version.id] = Catalog(
                    self.settings, version, self.queries.engine_for
                )
            return self._catalogs[version.id]

    def datasets(self, caller: Caller, version: Version) -> frozenset[str]:
        """Those that the caller may use outside any trace."""
        return usable_datasets(self.traces.directory, caller, version)

    def coverage(self, caller: Caller) -> list[Subject]:
        catalog = self.catalog()
        return catalog.coverage(self.datasets(caller, catalog.version))

    @property
    def python(self) -> "PythonSteps":
        from mcp_server.python.steps import PythonSteps  # it needs the `python` extra

        with self._lock:
            self._python = self._python or PythonSteps(self.settings)
            return self._python

    def close(self) -> None:
        if self._python:
            self._python.close()
        self.queries.close()
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
