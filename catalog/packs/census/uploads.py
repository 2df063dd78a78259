"""A Census download that someone drops in a thread, loaded for that conversation alone."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from catalog.errors import Refusal
from catalog.packs.census.folders import find_files, unpacked_size
from catalog.packs.census.ingest import REAL, ingest_folders
from catalog.packs.census.releases import Release
from catalog.packs.report import Report
from catalog.prose import counted
from catalog.settings import CatalogSettings
from catalog.sources.files.allowance import Allowance
from catalog.sources.files.formats import File
from catalog.types import Access, LoadReport
from catalog.warehouse.store import Warehouse


def load_upload(
    settings: CatalogSettings, files: Sequence[File], name: str, access: Access
) -> LoadReport | None:
    """None if the files are not the Bureau's. They never change the newsroom's own Census data."""
    if not all(Release.named_in(file.name) or file.suffix == ".zip" for file in files):
        return None
    with TemporaryDirectory() as given, TemporaryDirectory() as scratch:
        allowance = Allowance(settings.max_file_mb)
        for file in files:
            content = file.content if isinstance(file.content, bytes) else file.content.read_bytes()
            (path := Path(given, Path(file.name).name)).write_bytes(content)
            allowance.spend(file.name, size=unpacked_size(path))
        if not find_files([Path(given)], None, Path(scratch), Report()).sheets:
            return None
        replaced = name in Warehouse(settings.home).current().datasets
        own = REAL.model_copy(update={"name": name, "access": access})
        report = ingest_folders(settings, [Path(given)], into=own)
    faults = [f"Not loaded: {file}. {cause}" for file, cause in report.failures.items()]
    if not (report.loaded or report.unchanged):
        raise Refusal(" ".join(faults))
    tables = Warehouse(settings.home).current().tables
    notes = [
        f"This is the Census Bureau's {table.title}, {table.period}, for "
        f"{counted(table.rows, 'place')}. Answers carry its margins of error."
        for table in (tables[each] for each in (*report.loaded, *report.unchanged))
    ]
    return LoadReport(dataset=name, replaced=replaced, tables=[], notes=[*notes, *faults])
