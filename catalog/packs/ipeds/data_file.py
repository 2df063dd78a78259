"""Reading an NCES data file into a table, with every row or not at all."""

import csv
import io
import re
from collections import Counter
from pathlib import Path

import duckdb

from catalog.errors import Refusal
from catalog.packs.ipeds.column_types import create_typed
from catalog.packs.ipeds.text import decode
from catalog.warehouse.engine import literal

ROW_NUMBERS = {"", "x", "...1", "unnamed: 0"}  # the first column that R and pandas add
MAX_COLUMNS = 2000


def load_csv(
    database: duckdb.DuckDBPyConnection, table: str, content: bytes, scratch: Path
) -> list[str]:
    """Create the table, and return notes on anything that had to be mended."""
    text = decode(content).lstrip()
    delimiter, header = _header(text)
    names, notes = _column_names(header)
    path = scratch / f"{table}.csv"
    try:
        _stage(database, text, path, delimiter, names)
    except duckdb.InvalidInputException:
        # DuckDB's lenient mode would load these too, but it drops fields without a word.
        _stage_mended(database, text, path, delimiter, names)
    kept = names[1:] if header[0] in ROW_NUMBERS else names
    return notes + create_typed(database, table, "staged", kept)


def _header(text: str) -> tuple[str, list[str]]:
    line = re.split(r"[\r\n]", text[:100_000], maxsplit=1)[0]
    delimiter = max(",\t;|", key=line.count)
    header = [name.strip().lower() for name in next(csv.reader([line], delimiter=delimiter), [])]
    if "unitid" not in header:
        raise Refusal(
            f"Its first line ({line[:40]!r}) names no UNITID column. The first line must hold "
            "NCES's column names."
        )
    while not header[-1]:
        header.pop()
    if len(header) > MAX_COLUMNS:
        raise Refusal(f"It has {len(header):,} columns, and the limit is {MAX_COLUMNS:,}.")
    return delimiter, header


def _column_names(header: list[str]) -> tuple[list[str], list[str]]:
    names, notes = [], []
    seen: Counter[str] = Counter()
    for name in (name or "unnamed" for name in header):
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name}_{seen[name]}")
        if seen[name] > 1:
            notes.append(f"the header repeats {name}; the later column is loaded as {names[-1]}.")
    return names, notes


def _stage(
    database: duckdb.DuckDBPyConnection, text: str, path: Path, delimiter: str, names: list[str]
) -> None:
    columns = ", ".join(f"{literal(name)}: 'VARCHAR'" for name in names)
    path.write_bytes(text.encode())
    try:
        database.execute(f"""
            CREATE OR REPLACE TEMP TABLE staged AS FROM read_csv(
                {literal(path)}, columns = {{{columns}}}, header = true, auto_detect = false,
                delim = {literal(delimiter)}, quote = '"', escape = '"', strict_mode = true,
                nullstr = ['', ' ', '.', 'NA']
            )""")
    finally:
        path.unlink()


def _stage_mended(
    database: duckdb.DuckDBPyConnection, text: str, path: Path, delimiter: str, names: list[str]
) -> None:
    try:
        _stage(database, _rewritten(text, delimiter, len(names)), path, delimiter, names)
    except (duckdb.InvalidInputException, csv.Error) as error:
        raise Refusal(f"It is not valid CSV: {str(error).splitlines()[0]}") from error


def _rewritten(text: str, delimiter: str, width: int) -> str:
    """Standard CSV, without bare quotes, blank lines, mixed line ends or empty extra fields."""
    source = io.StringIO(_escape_bare_quotes(text, delimiter), newline="")
    reader = csv.reader(source, delimiter=delimiter, strict=True)
    rewritten = io.StringIO()
    writer = csv.writer(rewritten, delimiter=delimiter)
    try:
        for row in reader:
            if not "".join(row).strip(" \t\x1a"):
                continue
            if len(row) < width or "".join(row[width:]).strip():
                raise csv.Error(f"it has {len(row)} fields, and the header has {width}")
            writer.writerow(row[:width])
    except csv.Error as error:
        raise Refusal(
            f"Line {reader.line_num:,} cannot be read: {error}. The file is damaged or cut short; "
            "download it again."
        ) from error
    return rewritten.getvalue()


def _escape_bare_quotes(text: str, delimiter: str) -> str:
    """Directory files hold fields such as "formerly "Community Business School""."""
    edge = re.escape(delimiter) + r"\r\n"
    well_formed, one_line = r'"(?:[^"]++|"")*+"', r'"([^\r\n]*?)"'
    field = re.compile(rf"(?<![^{edge}])(?:{well_formed}|{one_line}) *(?![^{edge}])")

    def escaped(match: re.Match[str]) -> str:
        return match[0].rstrip() if match[1] is None else '"' + match[1].replace('"', '""') + '"'

    return field.sub(escaped, text)
