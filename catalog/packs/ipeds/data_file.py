"""Reading an NCES data file into a table, with every row or not at all.

Types come from a column's name and all of its values, never from a sample. DuckDB's sniffer and
its lenient mode are not used: the one misreads directory files, and the other drops fields.
"""

from pathlib import Path

import duckdb

from catalog.errors import Refusal
from catalog.packs.ipeds.header import BLANKS, Layout, read_layout
from catalog.packs.ipeds.identifiers import restore_zeros
from catalog.packs.ipeds.mending import mend
from catalog.packs.ipeds.text import decode
from catalog.warehouse.engine import identifier, literal

Database = duckdb.DuckDBPyConnection


class _NotPlain(Exception):
    """The file needs a closer look than DuckDB gives it."""


def load_csv(database: Database, table: str, content: bytes, scratch: Path) -> list[str]:
    """Create the table, and return notes on anything that had to be mended."""
    text = decode(content).lstrip("\ufeff \r\n").rstrip("\x1a")
    layout, path = read_layout(text), scratch / f"{table}.csv"
    try:
        if layout.delimiter == ";" or "E+" in text:  # DuckDB would take 1.234 and 1.2E+11 on trust
            raise _NotPlain
        whole = _stage(database, text, layout, path)
    except _NotPlain:
        whole = _stage_mended(database, text, layout, path)
    notes = [n for name in layout.columns for n in restore_zeros(database, "staged", name)]
    casts = ", ".join(f"{_cast(c, layout, whole)} AS {identifier(c)}" for c in layout.columns)
    database.execute(f"CREATE TABLE {identifier(table)} AS SELECT {casts} FROM staged")
    return layout.notes + notes


def _stage_mended(database: Database, text: str, layout: Layout, path: Path) -> set[str]:
    try:
        return _stage(database, mend(text, layout), layout, path)
    except _NotPlain as error:
        raise Refusal(f"It cannot be read: {error}. Download NCES's own file again.") from error


def _stage(database: Database, text: str, layout: Layout, path: Path) -> set[str]:
    """Read the numbers as DOUBLE, since BIGINT would round 1.5, and say which are all whole."""
    types = (f"{literal(n)}: '{'VARCHAR' if n in layout.text else 'DOUBLE'}'" for n in layout.names)
    path.write_bytes(text.encode())
    try:
        database.execute(f"""
            CREATE OR REPLACE TEMP TABLE staged AS FROM read_csv(
                {literal(path)}, columns = {{{", ".join(types)}}}, header = true,
                auto_detect = false, strict_mode = true, delim = {literal(layout.delimiter)},
                quote = '"', escape = '"', nullstr = {list(BLANKS)}
            )""")
    except (duckdb.InvalidInputException, duckdb.ConversionException) as error:
        raise _NotPlain(str(error).splitlines()[0]) from error
    finally:
        path.unlink()
    return _whole_columns(database, layout.numbers)


def _whole_columns(database: Database, columns: list[str]) -> set[str]:
    # The largest fraction in each column; a double keeps every digit only below 1e15.
    fractions = ", ".join(
        f"max(if(abs({n}) >= 1e15, 1, abs({n} - trunc({n}))))" for n in map(identifier, columns)
    )
    query = f"SELECT count(*), count(unitid), {fractions} FROM staged"
    [(rows, identified, *largest)] = database.execute(query).fetchall()
    if not rows:
        raise Refusal("It has a header and no rows. Download it again.")
    if identified < rows or 1 in largest:
        raise _NotPlain("a number has more than 15 digits")
    return {column for column, fraction in zip(columns, largest, strict=True) if not fraction}


def _cast(column: str, layout: Layout, whole: set[str]) -> str:
    if column in layout.text:
        return f"nullif(trim({identifier(column)}), '')"
    return f"{identifier(column)}::BIGINT" if column in whole else identifier(column)
