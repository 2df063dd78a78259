"""The state database: opening it, and the column types that its tables share."""

import importlib
import pkgutil
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from catalog.errors import Unavailable
from mcp_server.settings import ServerSettings

metadata = sa.MetaData()


def new_id() -> str:
    """Unguessable, and safe in a URL, a file name and a command line."""
    return secrets.token_hex(12)


def now() -> datetime:
    return datetime.now(UTC)


class Moment(sa.TypeDecorator[datetime]):
    """A time in UTC. SQLite would hand it back without its zone."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class Database:
    """Blocking: async code calls the stores through `asyncio.to_thread`."""

    def __init__(self, settings: ServerSettings) -> None:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        url = settings.database_url or sa.URL.create(
            "sqlite", database=str(settings.home / "state.db")
        )
        # Parameters hold questions and rows, which must stay out of error messages and logs.
        self.engine = sa.create_engine(url, hide_parameters=True, pool_pre_ping=True)
        if self.engine.dialect.name == "sqlite":
            sa.event.listen(self.engine, "connect", _tune_sqlite)
        package = importlib.import_module("mcp_server.state")
        for module in pkgutil.iter_modules(package.__path__, "mcp_server.state."):
            importlib.import_module(module.name)
        with self.begin() as connection:
            metadata.create_all(connection)

    @contextmanager
    def begin(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except sa.exc.OperationalError as error:
            cause = str(error.orig).strip().splitlines()[0]
            raise Unavailable(f"The state database cannot be used: {cause}") from error

    def close(self) -> None:
        self.engine.dispose()


def _tune_sqlite(connection: Any, _record: object) -> None:
    for pragma in (
        "busy_timeout=30000",
        "journal_mode=wal",
        "synchronous=normal",
        "foreign_keys=on",
    ):
        connection.execute(f"pragma {pragma}")
