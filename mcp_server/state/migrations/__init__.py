"""Bringing a state database to the current format, with Alembic."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from catalog.errors import Unavailable

# The newest file in versions/. It is named here so that an ordinary start need not import Alembic.
REVISION = "0005"
LOCK = int.from_bytes(b"factdesk")


def migrate(engine: sa.Engine) -> None:
    """All or nothing, and safe when several processes start at once."""
    with engine.connect() as connection:
        if _is_current(connection):
            return
    from alembic import command
    from alembic.config import Config

    with _alone(engine) as connection:
        if not _is_current(connection):
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "mcp_server.state:migrations")
            command.upgrade(config, REVISION)


def _is_current(connection: sa.Connection) -> bool:
    if not sa.inspect(connection).has_table("alembic_version"):
        return False
    found: str = connection.scalar(sa.text("select version_num from alembic_version")) or ""
    if found > REVISION:
        raise Unavailable(
            f"The state database has format {found}, and this Factdesk reads up to {REVISION}. "
            "Upgrade Factdesk, or give it a database of its own."
        )
    return found == REVISION


@contextmanager
def _alone(engine: sa.Engine) -> Iterator[sa.Connection]:
    if engine.dialect.name == "postgresql":
        with engine.begin() as connection:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(LOCK)))
            yield connection
        return
    from filelock import FileLock

    # A lock of our own, since SQLite does not wait its turn to change the journal mode.
    with FileLock(f"{engine.url.database}.lock"), engine.begin() as connection:
        # With foreign keys on, rebuilding a table would delete the rows that refer to it.
        for statement in ("pragma journal_mode=wal", "pragma foreign_keys=off", "begin immediate"):
            connection.exec_driver_sql(statement)
        yield connection
    engine.dispose()
