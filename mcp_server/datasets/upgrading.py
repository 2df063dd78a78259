"""Data sets that an earlier release stored are read again, the first time that a home is opened."""

import logging

from catalog.errors import FactdeskError
from catalog.settings import CatalogSettings
from catalog.sources.files.ledger import outdated
from catalog.warehouse.store import Warehouse

log = logging.getLogger(__name__)


def bring_up_to_date(settings: CatalogSettings) -> None:
    try:
        if names := outdated(Warehouse(settings.home).current()):
            from catalog.sources.files.upgrade import upgrade

            log.warning("Reading %s again from the files that were kept.", ", ".join(names))
            upgrade(settings)
    except FactdeskError as error:  # a home that cannot be written to can still be read
        log.warning("Data sets were not brought up to date: %s", error)
