"""The index of a version's tables, variables and codes. It is derived: delete it at any time."""

import shutil
from contextlib import closing, suppress
from pathlib import Path

import apsw
from filelock import FileLock

from catalog.dictionary import Dictionary
from catalog.errors import Unavailable
from catalog.search.embeddings import NO_MODEL, Embedder, find_embedder
from catalog.search.plain_titles import edition
from catalog.search.recall import Recall
from catalog.search.table_entries import filings
from catalog.settings import CatalogSettings
from catalog.warehouse.manifest import Version
from catalog.warehouse.store import Warehouse

FORMAT = 5
KEPT = 3  # versions whose indexes stay, for the turns that began on them


def build_index(settings: CatalogSettings, version: Version) -> None:
    """Downloads the embedding model if need be; without it the index matches words alone."""
    _ensure(settings.home, version, find_embedder(settings, download=True))


def open_index(settings: CatalogSettings, version: Version, embedder: Embedder | None) -> Recall:
    path = _ensure(settings.home, version, embedder)
    db = apsw.Connection(str(path), flags=apsw.SQLITE_OPEN_READONLY)
    db.pragma("mmap_size", path.stat().st_size)
    return Recall(db)


def _path(home: Path, version: Version, embedder: Embedder | None) -> Path:
    titles = edition({dataset.pack for dataset in version.datasets.values() if dataset.pack})
    model = embedder.key if embedder else NO_MODEL
    return home / "search" / f"index-{version.id}-{FORMAT}-{titles}-{model}.db"


def _ensure(home: Path, version: Version, embedder: Embedder | None) -> Path:
    path = _path(home, version, embedder)
    if not _is_whole(path):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(path.with_name("lock")):
                if not _is_whole(path):
                    _write(home, version, embedder).replace(path)
                    _sweep(path, Warehouse(home))
        except (OSError, apsw.Error) as error:
            raise Unavailable(
                f"The search index in {path.parent} cannot be written: {error}"
            ) from error
    return path


def _is_whole(path: Path) -> bool:
    try:
        with closing(apsw.Connection(str(path), flags=apsw.SQLITE_OPEN_READONLY)) as db:
            size = db.pragma("page_count") * db.pragma("page_size")
            return bool(0 < size == path.stat().st_size)
    except apsw.Error:
        return False


def _write(home: Path, version: Version, embedder: Embedder | None) -> Path:
    """A version that only adds tables extends a copy of the current index. Any other starts
    afresh, so that no byte of a table outlasts it."""
    partial, tables = home / "search" / "partial", version.tables
    partial.unlink(missing_ok=True)
    base = Warehouse(home).current()
    if base.tables.items() <= tables.items() and _is_whole(_path(home, base, embedder)):
        shutil.copyfile(_path(home, base, embedder), partial)
        tables = {name: table for name, table in tables.items() if name not in base.tables}
    with closing(apsw.Connection(str(partial))) as db:
        db.pragma("page_size", 16384)  # a vector takes 1.5 kB
        db.pragma("journal_mode", "off")
        readable = [t for t in tables.values() if Dictionary(version).can_read(t.name)]
        Recall(db).add([each for t in readable for each in filings(version, t)], embedder)
    return partial


def _sweep(new: Path, warehouse: Warehouse) -> None:
    """An index holds a data set's values, so it must not outlast its version."""
    kept = tuple(f"index-{version.id}-" for version in warehouse.versions()[-KEPT:])
    for path in new.parent.glob("index-*"):
        if path != new and not path.name.startswith(kept):
            with suppress(OSError):  # Windows keeps a file that is open.
                path.unlink()
