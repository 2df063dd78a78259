"""A locked DuckDB connection in which a version's tables and `codes` resolve by bare name."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

import duckdb

from catalog.warehouse.damage import naming_damage
from catalog.warehouse.engine import identifier, literal

if TYPE_CHECKING:  # each worker imports this module, and starts twice as fast without pydantic
    from catalog.warehouse.manifest import Version

# Each file's path with the tables to take from it: small enough to send to a worker on every call.
Layout = tuple[tuple[str, tuple[str, ...]], ...]

CODES_COLUMNS = dict.fromkeys(["table_name", "variable", "code", "label"], "VARCHAR")

_CONFIG: dict[str, str | bool | int | float | list[str]] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "allow_community_extensions": False,
    "allow_persistent_secrets": False,
    "python_enable_replacements": False,
    "temp_directory": "",
}
_LOCK = """
    SET enable_external_access = false;
    SET disabled_filesystems = 'LocalFileSystem';
    SET lock_configuration = true
"""


def connect(version: "Version") -> duckdb.DuckDBPyConnection:
    """Open every table that a version stores. Take a new `.cursor()` for each query."""
    return attach(layout_of(version, version.tables))


def layout_of(version: "Version", tables: Iterable[str]) -> Layout:
    files: dict[str, list[str]] = {}
    for table in (version.tables[name] for name in tables):
        if not table.trino:
            files.setdefault(table.file, []).append(table.name)
    folder = f"{version.folder}{os.sep}"  # every query does this, and joining Paths is slow
    return tuple((folder + file, tuple(names)) for file, names in files.items())


def attach(layout: Layout, memory_mb: int = 1024, seconds: float = 60) -> duckdb.DuckDBPyConnection:
    """Open just these tables, read-only. After that no file or setting can be reached."""
    connection = duckdb.connect(config={**_CONFIG, "memory_limit": f"{memory_mb}MiB"})
    time_limit = f"SET GLOBAL max_execution_time = {seconds * 1000:.0f}"
    with naming_damage(layout):
        connection.execute(";\n".join([*_definitions(layout), time_limit, _LOCK]))
    return connection


def _definitions(layout: Layout) -> Iterable[str]:
    codes = []
    for number, (path, tables) in enumerate(layout):
        file = f'"file {number}"'
        yield f"ATTACH {literal(path)} AS {file} (TYPE duckdb, READ_ONLY)"
        for table in tables:
            yield f"CREATE VIEW {identifier(table)} AS FROM {file}.main.{identifier(table)}"
        # A file may still hold the codes of a table that a newer file has replaced.
        codes.append(
            f"SELECT {', '.join(CODES_COLUMNS)} FROM {file}.main.codes"
            f" WHERE table_name IN ({', '.join(map(literal, tables))})"
        )
    empty = f"SELECT {', '.join(f'NULL::VARCHAR AS {name}' for name in CODES_COLUMNS)} LIMIT 0"
    yield f"CREATE VIEW codes AS {' UNION ALL '.join(codes) or empty}"
