"""A backup is one zip file: the state as a SQLite database, and the current warehouse version.

The state is copied row by row, so a backup of either kind of database restores into either.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import sqlalchemy as sa

from catalog.errors import Refusal
from catalog.warehouse.draft import sole_writer
from catalog.warehouse.manifest import FORMAT, Version
from catalog.warehouse.store import Warehouse
from mcp_server.settings import ServerSettings
from mcp_server.state.database import Database, all_tables

STATE, MANIFEST, FILES = "state.db", "warehouse.json", "warehouse"
IN_FLIGHT = ("inbox", "outbox")  # restored later, these would post old replies again
ROWS_AT_ONCE = 100


def back_up(settings: ServerSettings, target: Path) -> None:
    if target.exists():
        raise Refusal(f"{target} already exists. Give the backup a new name.")
    with TemporaryDirectory(dir=target.parent, prefix=".factdesk-") as name:
        scratch = Path(name)
        with closing(Database(settings)) as live, closing(_state_in(scratch)) as copy:
            if _is_empty(live, Warehouse(settings.home)):
                raise Refusal(f"There is nothing in {settings.home} to back up. Set FACTDESK_HOME.")
            with _snapshot(live) as source, copy.begin() as destination:
                _copy(source, destination)
        _pack(scratch, Warehouse(settings.home).current()).replace(target)


def restore(settings: ServerSettings, backup: Path, *, replace: bool) -> None:
    """Nothing changes until the whole backup has been read and found sound."""
    warehouse = Warehouse(settings.home)
    with closing(Database(settings)) as live, sole_writer(warehouse) as scratch:
        if not (replace or _is_empty(live, warehouse)):
            raise Refusal(
                "This home or its state database is already in use. Restore into an empty one, "
                "or add --replace to lose what is there."
            )
        version = _unpack(backup, scratch, warehouse)
        with closing(_state_in(scratch)) as saved, saved.begin() as source, live.begin() as target:
            for file in (scratch / FILES).glob("*"):
                file.replace(warehouse.folder / file.name)
            for table in reversed(all_tables()):
                target.execute(table.delete())
            _copy(source, target)
        warehouse.switch(version)


def _state_in(folder: Path) -> Database:
    return Database(ServerSettings.model_construct(home=folder))


def _is_empty(database: Database, warehouse: Warehouse) -> bool:
    with database.begin() as connection:
        rows = any(connection.execute(table.select().limit(1)).first() for table in all_tables())
    return not (rows or warehouse.current().tables)


@contextmanager
def _snapshot(database: Database) -> Iterator[sa.Connection]:
    """All tables as of one moment, while others go on writing."""
    with database.begin() as connection:
        sqlite = connection.dialect.name == "sqlite"
        start = "begin" if sqlite else "set transaction isolation level repeatable read"
        connection.exec_driver_sql(start)
        yield connection


def _copy(source: sa.Connection, target: sa.Connection) -> None:
    for table in all_tables():
        if table.name not in IN_FLIGHT:
            rows = source.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE))
            for batch in rows.mappings().partitions():
                target.execute(table.insert(), [dict(row) for row in batch])
            if target.dialect.name == "postgresql" and table.autoincrement_column is not None:
                _continue_numbering(target, table.autoincrement_column)


def _continue_numbering(connection: sa.Connection, column: sa.Column[int]) -> None:
    sequence = sa.func.pg_get_serial_sequence(column.table.name, column.name)
    connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(column))))


def _pack(scratch: Path, version: Version) -> Path:
    path = scratch / "backup.zip"
    path.touch(0o600)
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.write(scratch / STATE, STATE)
        archive.writestr(MANIFEST, version.model_dump_json(exclude={"folder"}))
        for name in sorted(version.files):
            archive.write(version.folder / name, f"{FILES}/{name}")
    return path


def _unpack(backup: Path, scratch: Path, warehouse: Warehouse) -> Version:
    try:
        with ZipFile(backup) as archive:
            manifest = json.loads(archive.read(MANIFEST))
            if manifest["format"] > FORMAT:
                raise Refusal(f"{backup} was made by a newer Factdesk. Upgrade Factdesk.")
            version = Version(**manifest, folder=warehouse.folder)
            archive.extractall(scratch, [STATE, *(f"{FILES}/{name}" for name in version.files)])
    except (BadZipFile, zlib.error, KeyError, ValueError) as error:
        raise Refusal(f"{backup} is damaged, or is not a Factdesk backup.") from error
    return version
