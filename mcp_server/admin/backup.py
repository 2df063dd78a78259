"""A backup is one zip file: the state as a SQLite database, and the current warehouse version.

The state is copied row by row, so a backup of either kind of database restores into either.
"""

import json
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import sqlalchemy as sa

from catalog.errors import Refusal, Unavailable
from catalog.warehouse import damage
from catalog.warehouse.manifest import FORMAT, Version
from catalog.warehouse.next_version import sole_writer
from catalog.warehouse.store import Warehouse
from mcp_server.settings import ServerSettings
from mcp_server.state.database import Database, all_tables

STATE, MANIFEST, FILES = "state.db", "warehouse.json", "warehouse"
IN_FLIGHT = ("inbox", "outbox", "inquiries")  # restored later, these would be acted on again
# Who may come in is a matter of today: a restore must not undo a revocation.
KEPT_AS_THEY_ARE = ("tokens", "sign_ins", "clients", "listeners")
ROWS_AT_ONCE = 100


def back_up(settings: ServerSettings, target: Path) -> None:
    if target.exists():
        raise Refusal(f"{target} already exists. Give the backup a new name.")
    warehouse = Warehouse(settings.home)
    # Neither working file has a name, so the system removes them however this process ends.
    with closing(Database(settings)) as live, TemporaryFile(dir=target.parent) as packed:
        if _is_empty(live, warehouse):
            raise Refusal(f"There is nothing in {settings.home} to back up. Set FACTDESK_HOME.")
        with _nameless_state(target.parent) as (copy, state):
            with _snapshot(live) as source, copy.begin():
                _copy(source, copy)
            _pack(packed, state, _sound(warehouse.current()))
        _save(packed, target)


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
            for table in reversed(_replaced_tables()):
                target.execute(table.delete())
            _copy(source, target)
        warehouse.switch(version)


def _replaced_tables() -> list[sa.Table]:
    return [table for table in all_tables() if table.name not in KEPT_AS_THEY_ARE]


def _state_in(folder: Path) -> Database:
    return Database(ServerSettings.model_construct(home=folder))


def _is_empty(database: Database, warehouse: Warehouse) -> bool:
    tables = _replaced_tables()
    with database.begin() as connection:
        rows = any(connection.execute(table.select().limit(1)).first() for table in tables)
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
    for table in _replaced_tables():
        if table.name not in IN_FLIGHT:
            rows = source.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE))
            for batch in rows.mappings().partitions():
                target.execute(table.insert(), [dict(row) for row in batch])
            if target.dialect.name == "postgresql" and table.autoincrement_column is not None:
                _continue_numbering(target, table.autoincrement_column)


def _continue_numbering(connection: sa.Connection, column: sa.Column[int]) -> None:
    sequence = sa.func.pg_get_serial_sequence(column.table.name, column.name)
    connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(column))))


@contextmanager
def _nameless_state(folder: Path) -> Iterator[tuple[sa.Connection, IO[bytes]]]:
    """An empty state database, and its file. Windows keeps the file's name until it is closed."""
    with (
        TemporaryDirectory(dir=folder, prefix="factdesk-backup-") as scratch,
        closing(_state_in(Path(scratch))) as database,
        database.engine.connect() as connection,
        Path(scratch, STATE).open("rb") as file,
    ):
        connection.exec_driver_sql("pragma journal_mode=off")
        connection.commit()
        shutil.rmtree(scratch, ignore_errors=True)
        yield connection, file


def _sound(version: Version) -> Version:
    try:
        damage.check(version)
    except damage.Damaged as error:
        raise Unavailable(f"No backup was made. {error}") from error
    return version


def _pack(packed: IO[bytes], state: IO[bytes], version: Version) -> None:
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open(STATE, "w", force_zip64=True) as member:
            shutil.copyfileobj(state, member)
        archive.writestr(MANIFEST, version.model_dump_json(exclude={"folder"}))
        for name in sorted(version.files):
            archive.write(version.folder / name, f"{FILES}/{name}")


def _save(packed: IO[bytes], target: Path) -> None:
    target.touch(0o600, exist_ok=False)
    try:
        with target.open("wb") as file:
            packed.seek(0)
            shutil.copyfileobj(packed, file)
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        target.unlink()
        raise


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
