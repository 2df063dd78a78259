"""A private DuckDB for writing and reading the warehouse's own files. Queries use `connect.py`."""

from pathlib import Path

import duckdb


def private_database() -> duckdb.DuckDBPyConnection:
    """An empty database in memory, which never downloads an extension."""
    return duckdb.connect(
        config={"autoinstall_known_extensions": False, "autoload_known_extensions": False}
    )


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(text: str | Path) -> str:
    return "'" + str(text).replace("'", "''") + "'"
