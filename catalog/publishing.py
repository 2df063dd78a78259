"""Publishing a new version. Readers see all of it or none of it, whatever happens on the way.

with new_version(settings) as upcoming:
    upcoming.datasets["wells"] = Dataset(name="wells", ...)
    with upcoming.new_file() as file:
        file.database.execute("CREATE TABLE wells AS ...")
        file.add(TableFacts(name="wells", dataset="wells", ...), codebook)
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import duckdb

from catalog.errors import Unavailable
from catalog.search.index import build_index
from catalog.settings import CatalogSettings
from catalog.warehouse.next_version import NextVersion, sole_writer
from catalog.warehouse.store import Warehouse

WRITE_FAILURES = (OSError, duckdb.IOException, duckdb.FatalException, duckdb.TransactionException)


@contextmanager
def new_version(settings: CatalogSettings) -> Iterator[NextVersion]:
    """Publish the next version when the block ends well and has changed it. Writers take turns."""
    warehouse = Warehouse(settings.home)
    try:
        with sole_writer(warehouse) as scratch:
            upcoming = NextVersion(warehouse.current(), scratch)
            yield upcoming
            if upcoming.version(upcoming.base.id) != upcoming.base:
                version = upcoming.version(_new_id())
                build_index(settings, version)
                warehouse.switch(version)
    except WRITE_FAILURES as error:
        raise Unavailable(
            f"Could not write to {warehouse.folder}: {str(error).splitlines()[0]}. The loaded data "
            "is unharmed. Check that the disk has room and that the folder is writable."
        ) from error


def _new_id() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{secrets.token_hex(3)}"
