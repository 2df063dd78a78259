"""Reading an NCES data file into a table, with every row or not at all.

Types come from a column's name and all of its values, never from a sample. DuckDB's sniffer and
its lenient mode are not used: the one misreads directory files, and the other drops fields.
"""

import re
from contextlib import suppress
from itertools import compress
from pathlib import Path

import duckdb

from catalog.errors import Refusal
from catalog.packs.ipeds.header import BLANKS, Layout, read_layout
from catalog.packs.ipeds.identifiers import restore_zeros
from catalog.packs.ipeds.mending import mend
from catalog.text import decode
from catalog.warehouse.engine import identifier, literal

Database = duckdb.DuckDBPyConnection


class _NotPlain(Exception):
    """The file needs a closer look than DuckDB gives it."""


def load_csv(database: Database, table: str, content: bytes, scratch: Path) -> list[str]:
    """Create the table, and return notes on anything that had to be mended."""
    text = decode(content).lstrip("\ufeff \r\n").rstrip("\x1a")
    layout, path, name = read_layout(text), scratch / f"{table}.csv", identifier(table)
    try:
        _create(database, name, text, layout, path)
        if not database.execute(f"FROM {name} LIMIT 1").fetchall():
            raise Refusal("It has a header and no rows. Download it again.")
        return layout.notes + [n for c in layout.columns for n in restore_zeros(database, name, c)]
    except Refusal:
        database.execute(f"DROP TABLE IF EXISTS {name}")
        raise


def _create(database: Database, table: str, text: str, layout: Layout, path: Path) -> None:
    # DuckDB would take 1.234 from a European spreadsheet, and Excel's 1.2E+11, on trust.
    if layout.delimiter != ";" and "E+" not in text:
        with suppress(_NotPlain):
            return _read(database, table, text, layout, path)
    try:
        return _read(database, table, mend(text, layout), layout, path)
    except _NotPlain as error:
        raise Refusal(f"It cannot be read: {error}. Download NCES's own file again.") from error


def _read(database: Database, table: str, text: str, layout: Layout, path: Path) -> None:
    path.write_bytes(text.encode())
    try:
        source, fractional = _source(database, text, layout, path)
        cells = (f"{_cell(c, layout, fractional)} AS {identifier(c)}" for c in layout.columns)
        database.execute(f"CREATE TABLE {table} AS SELECT {', '.join(cells)} FROM {source}")
    except (duckdb.InvalidInputException, duckdb.ConversionException) as error:
        raise _NotPlain(str(error).splitlines()[0]) from error
    finally:
        path.unlink()


def _source(database: Database, text: str, layout: Layout, path: Path) -> tuple[str, set[str]]:
    """Where to select the rows from, and which columns hold fractions (BIGINT would round)."""
    if not (re.search(r"\.\d", text) or "e-" in text or "E-" in text):
        return _csv(path, layout, "BIGINT"), set()
    database.execute(f"CREATE OR REPLACE TEMP TABLE staged AS FROM {_csv(path, layout, 'DOUBLE')}")
    # A double keeps every digit only below 1e15, and NaN counts as larger than that.
    tests = (f"max(abs({n})), max({n} <> trunc({n}))" for n in map(identifier, layout.numbers))
    [found] = database.execute(f"SELECT {', '.join(tests)} FROM staged").fetchall()
    if not all(largest is None or largest < 1e15 for largest in found[::2]):
        raise _NotPlain("a number has more than 15 digits")
    return "staged", set(compress(layout.numbers, found[1::2]))


def _csv(path: Path, layout: Layout, number: str) -> str:
    types = (f"{literal(n)}: '{'VARCHAR' if n in layout.text else number}'" for n in layout.names)
    return f"""read_csv(
        {literal(path)}, columns = {{{", ".join(types)}}}, header = true, auto_detect = false,
        delim = {literal(layout.delimiter)}, quote = '"', escape = '"', strict_mode = true,
        nullstr = {list(BLANKS)}
    )"""


def _cell(column: str, layout: Layout, fractional: set[str]) -> str:
    """Whole numbers are BIGINT, so that sums and products do not overflow."""
    if column in layout.text:
        return f"nullif(trim({identifier(column)}), '')"
    if column == "unitid":
        return "if(unitid IS NULL, error('a row has no UNITID'), unitid)::BIGINT"
    return identifier(column) if column in fractional else f"{identifier(column)}::BIGINT"
