"""Trino's types under DuckDB's names, and how to read a column so that it behaves as one."""

import re

from catalog.warehouse.engine import identifier

_SAME = ("boolean", "tinyint", "smallint", "integer", "bigint", "double", "varchar", "date", "time")
_LOCAL = {
    **{name: name.upper() for name in (*_SAME, "timestamp")},
    "timestamp with time zone": "TIMESTAMPTZ",
    "real": "DOUBLE",
    "char": "VARCHAR",
    "uuid": "VARCHAR",
}
_READINGS = {
    # A sum of reals keeps seven digits, and a direct cast turns 0.1 into 0.10000000149.
    "real": "CAST(CAST({} AS varchar) AS double)",
    "char": "rtrim(CAST({} AS varchar))",
    "uuid": "CAST({} AS varchar)",
    "timestamp with time zone": "{} AT TIME ZONE 'UTC'",
}


def local_type(type: str) -> str | None:
    """None for what is nested, binary or peculiar to Trino."""
    return type.upper().replace(" ", "") if _plain(type) == "decimal" else _LOCAL.get(_plain(type))


def reading(column: str, type: str) -> str:
    name, form = identifier(column), _READINGS.get(_plain(type))
    return f"{form.format(name)} AS {name}" if form else name


def _plain(type: str) -> str:
    return re.sub(r"\([\d, ]+\)", "", type.lower())
