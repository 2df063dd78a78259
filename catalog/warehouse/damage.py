"""Finding the warehouse files that can no longer be read, and saying what was in them."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import duckdb

from catalog.errors import Unavailable
from catalog.warehouse.engine import identifier, literal, private_database

if TYPE_CHECKING:  # each worker imports this module, and starts twice as fast without pydantic
    from catalog.warehouse.manifest import Original, Version

NAMED = 6  # of the tables in one file
QUERY_FAULTS = (
    *(duckdb.ProgrammingError, duckdb.DataError, duckdb.NotSupportedError),
    *(duckdb.InterruptException, duckdb.OutOfMemoryException, duckdb.PermissionException),
)


class Damaged(Unavailable):
    """A file is missing, cut short or changed."""


def check(version: "Version") -> None:
    """Read every file of a version to its end."""
    files = dict.fromkeys(table.file for table in version.tables.values())
    damaged = {f: version.tables_in(f) for f in files if not is_sound(version.folder / f)}
    for dataset, originals in version.originals.items():
        for original in originals.values():
            if not is_kept(version, original):
                damaged[original.file] = [f"{original.name} of {dataset}"]
    if damaged:
        raise _in_words(damaged)


def is_sound(path: Path) -> bool:
    """DuckDB compares each block that it reads with its checksum."""
    with closing(private_database()) as database:
        try:
            database.execute(f"ATTACH {literal(path)} AS file (TYPE duckdb, READ_ONLY); USE file")
            for (table,) in database.execute("SHOW TABLES").fetchall():
                database.execute(f"SELECT max(hash(*COLUMNS(*))) FROM {identifier(table)}")
                database.fetchall()
        except duckdb.Error:
            return False
    return True


def is_kept(version: "Version", original: "Original") -> bool:
    path = version.folder / original.file
    return path.exists() and sha256_of(path) == original.sha256


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def path_of(version: "Version", original: "Original") -> Path:
    """Of a kept file that is still as it was given."""
    if not is_kept(version, original):
        raise _in_words({original.file: [original.name]})
    return version.folder / original.file


@contextmanager
def naming_damage(files: Iterable[tuple[str | Path, Sequence[str]]]) -> Iterator[None]:
    """If reading these files' tables fails because of one of the files, say which."""
    try:
        yield
    except QUERY_FAULTS:
        raise
    except duckdb.Error as error:
        if damaged := {Path(p).name: tables for p, tables in files if not is_sound(Path(p))}:
            raise _in_words(damaged) from error
        raise


def _in_words(contents: Mapping[str, Sequence[str]]) -> Damaged:
    faults = [
        f"The warehouse file {file} is damaged or missing. It held {_listed(names)}."
        for file, names in contents.items()
    ]
    mend = "Load that data again with `factdesk ingest`, or copy the file back from a backup."
    return Damaged(" ".join([*faults, mend]))


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - NAMED} more" if len(names) > NAMED else ""
    return ", ".join(names[:NAMED]) + more
