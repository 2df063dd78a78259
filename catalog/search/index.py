"""The index of a version's tables, variables and codes. It is derived: delete it at any time."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

import apsw
from filelock import FileLock

from catalog.dictionary import UNLABELLED, Dictionary
from catalog.errors import Unavailable
from catalog.search.embeddings import NO_MODEL, Embedder, find_embedder
from catalog.search.shelf import Entry, Filing, Shelf
from catalog.search.words import without_years
from catalog.settings import CatalogSettings
from catalog.warehouse.manifest import Table, Version
from catalog.warehouse.store import Warehouse

FORMAT = 3
KEPT = 3  # versions whose indexes stay, for the turns that began on them


def build_index(settings: CatalogSettings, version: Version) -> None:
    """Downloads the embedding model if need be; without it the index matches words alone."""
    _ensure(settings, version, find_embedder(settings, download=True))


def open_index(settings: CatalogSettings, version: Version, embedder: Embedder | None) -> Shelf:
    path = _ensure(settings, version, embedder)
    db = apsw.Connection(str(path), flags=apsw.SQLITE_OPEN_READONLY)
    db.pragma("mmap_size", path.stat().st_size)
    return Shelf(db)


def key_of(table: Table, column: str = "") -> str:
    """The same for every year of a table or a variable."""
    return f"{table.dataset}/{table.family}" + (column and f".{column}")


def families(version: Version) -> dict[str, list[Table]]:
    """Each family's tables, oldest first."""
    found = defaultdict(list)
    for table in sorted(version.tables.values(), key=lambda table: table.year or 0):
        found[key_of(table)].append(table)
    return dict(found)


def _ensure(settings: CatalogSettings, version: Version, embedder: Embedder | None) -> Path:
    folder = settings.home / "search"
    path = folder / f"index-{version.id}-{FORMAT}-{embedder.key if embedder else NO_MODEL}.db"
    if not path.exists():
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / "lock"):
                if not path.exists():
                    _write(path, version, embedder)
                    _sweep(path, Warehouse(settings.home))
        except (OSError, apsw.Error) as error:
            raise Unavailable(f"The search index in {folder} cannot be written: {error}") from error
    return path


def _write(path: Path, version: Version, embedder: Embedder | None) -> None:
    dictionary = Dictionary(version)
    filings = [each for tables in families(version).values() for each in _file(dictionary, tables)]
    partial = path.with_name("partial")
    partial.unlink(missing_ok=True)
    with closing(apsw.Connection(str(partial))) as db:
        db.pragma("journal_mode", "off")
        Shelf(db).fill(filings, embedder)
    partial.replace(path)


def _sweep(new: Path, warehouse: Warehouse) -> None:
    """An index holds a data set's values, so it must not outlast its version."""
    kept = tuple(f"index-{version.id}-" for version in warehouse.versions()[-KEPT:])
    for path in new.parent.glob("index-*"):
        if path != new and not path.name.startswith(kept):
            with suppress(OSError):  # Windows keeps a file that is open.
                path.unlink()


def _file(dictionary: Dictionary, tables: list[Table]) -> Iterator[Filing]:
    newest = tables[-1]
    title = f"{newest.title} {newest.family} {newest.name}"
    yield _filing("table", key_of(newest), tables, (title,), without_years(newest.title))
    holders = defaultdict(list)
    for table in tables:
        for variable in dictionary.variables(table.name).values():
            if not variable.flag_for:
                holders[variable.name].append(table)
    for column, holding in holders.items():
        yield _variable(dictionary, column, holding)
        yield from _codes(dictionary, column, holding)


def _variable(dictionary: Dictionary, column: str, tables: list[Table]) -> Filing:
    newest = tables[-1]
    *older, variable = (dictionary.variables(table.name)[column] for table in tables)
    former = dict.fromkeys(without_years(each.title) for each in older)
    labels = list(dictionary.codes(newest.name, column).values())[:8]
    texts = (variable.title, " ".join([column, newest.title, *former]), variable.description[:600])
    gist = f"{variable.title}. {', '.join(labels)[:150] or variable.description[:150]}"
    return _filing("variable", key_of(newest, column), tables, texts, without_years(gist))


def _codes(dictionary: Dictionary, column: str, tables: list[Table]) -> Iterator[Filing]:
    holders = defaultdict(list)
    for table in tables:
        for pair in dictionary.codes(table.name, column).items():
            holders[pair].append(table)
    for (code, label), holding in holders.items():
        if not code.startswith("-") and not label.startswith(UNLABELLED):  # these say nothing
            yield _filing("code", f"{key_of(holding[0], column)}={code}", holding, (label,), "")


def _filing(kind: str, key: str, tables: list[Table], texts: tuple[str, ...], gist: str) -> Filing:
    entry = Entry(kind, tables[0].dataset, key, *texts)
    names = " ".join(table.name for table in tables)
    return Filing(entry._replace(tables=names), [table.year for table in tables], gist)
