"""Reaching SQLite or PostgreSQL, so that the stores need not know which it is."""

import json
import re
from importlib.util import find_spec
from typing import Any

import sqlalchemy as sa

from catalog.errors import Unavailable
from mcp_server.settings import ServerSettings

SQLITE_PRAGMAS = ("busy_timeout=30000", "synchronous=normal", "foreign_keys=on", "secure_delete=on")
# A server that has gone silent must end in an error, not hold a thread for a quarter of an hour.
POSTGRES_OPTIONS = {"connect_timeout": "10", "tcp_user_timeout": "30000", "client_encoding": "utf8"}
# PostgreSQL takes no NUL in text, and neither database takes half of a surrogate pair.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")
REPLACEMENT = "\N{REPLACEMENT CHARACTER}"


def open_engine(settings: ServerSettings) -> sa.Engine:
    url = _url(settings)
    sqlite = url.drivername == "sqlite"
    # Parameters hold questions and rows, which must stay out of error messages and logs.
    engine = sa.create_engine(
        url, hide_parameters=True, pool_pre_ping=not sqlite, json_serializer=_json
    )
    sa.event.listen(engine, "before_cursor_execute", _mend_parameters, retval=True, named=True)
    if sqlite:
        sa.event.listen(engine, "connect", _tune_sqlite)
    return engine


def _url(settings: ServerSettings) -> sa.URL:
    if settings.database_url is None:
        return sa.URL.create("sqlite", database=str(settings.home / "state.db"))
    try:
        url = sa.make_url(settings.database_url.get_secret_value())
    except (sa.exc.ArgumentError, ValueError):
        raise _bad_url() from None
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    # After a bare @ in a password, the rest of it would be shown in errors as the host.
    misread = "@" in f"{url.host}{url.database}"
    if misread or url.get_backend_name() not in ("postgres", "postgresql"):
        raise _bad_url()
    if find_spec("psycopg") is None:
        raise Unavailable("PostgreSQL needs its extra. Install Factdesk as '.[postgres]'.")
    return url.set(drivername="postgresql+psycopg", query=POSTGRES_OPTIONS | dict(url.query))


def _bad_url() -> Unavailable:
    return Unavailable(
        "FACTDESK_DATABASE_URL must be postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE. "
        "In a password, write @ as %40."
    )


def _tune_sqlite(connection: Any, _record: object) -> None:
    for pragma in SQLITE_PRAGMAS:
        connection.execute(f"pragma {pragma}")


def _mend_parameters(statement: str, parameters: Any, **_: object) -> tuple[str, Any]:
    return statement, _storable(parameters)


def _storable(value: Any) -> Any:
    if isinstance(value, str):
        return _mended(value)
    if isinstance(value, dict):
        return {key: _storable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(map(_storable, value))
    return value


def _json(value: object) -> str:
    """PostgreSQL would store an escaped NUL, and then fail every query that looks inside."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    # Backslashes are spelled otherwise first, so that a typed "\u0000" is left as it is.
    text = text.replace(r"\\", r"\u005c").replace(r"\u0000", REPLACEMENT)
    return _mended(text)


def _mended(text: str) -> str:
    is_plain = text.isascii() and "\0" not in text  # most are, and this is far quicker to tell
    return text if is_plain else UNSTORABLE.sub(REPLACEMENT, text)
