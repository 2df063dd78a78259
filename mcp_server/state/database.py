"""The state database: opening it, and the column types that its tables share."""

import importlib
import pkgutil
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import sqlalchemy as sa

from catalog.errors import Unavailable
from mcp_server.settings import ServerSettings
from mcp_server.state.engines import open_engine
from mcp_server.state.migrations import migrate

# What the operator must mend, as against a broken constraint or a fault in a statement.
OUTAGES = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.InternalError)

# With names that are the same in both databases, a migration can alter a constraint.
metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(column_0_label)s",
    }
)


def all_tables() -> list[sa.Table]:
    """Those of every store, each after the tables that it refers to."""
    package = importlib.import_module("mcp_server.state")
    for module in pkgutil.iter_modules(package.__path__, "mcp_server.state."):
        importlib.import_module(module.name)
    return metadata.sorted_tables


def new_id() -> str:
    """Unguessable, and safe in a URL, a file name and a command line."""
    return secrets.token_hex(12)


def now() -> datetime:
    return datetime.now(UTC)


class Moment(sa.TypeDecorator[datetime]):
    """A time in UTC. SQLite would drop its zone."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class Database:
    """Blocking: async code calls the stores through `asyncio.to_thread`."""

    def __init__(self, settings: ServerSettings) -> None:
        self.engine = open_engine(settings)
        try:
            settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            migrate(self.engine)
        except OSError as error:
            raise Unavailable(
                f"{error.filename}: {error.strerror}. Check FACTDESK_HOME."
            ) from error
        except sa.exc.DBAPIError as error:
            raise _unusable(error) from error

    @contextmanager
    def begin(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except sa.exc.TimeoutError as error:
            raise Unavailable("The state database is too busy to answer.") from error
        except sa.exc.DBAPIError as error:
            # SQLite reports a damaged file with the bare class.
            if isinstance(error, OUTAGES) or type(error) is sa.exc.DatabaseError:
                raise _unusable(error) from error
            raise

    def close(self) -> None:
        self.engine.dispose()


def _unusable(error: sa.exc.DBAPIError) -> Unavailable:
    cause = str(error.orig).strip().partition("\n")[0]
    return Unavailable(f"The state database cannot be used: {cause}")
