"""Giving each column its type, from its name and every one of its values, never from a sample."""

import re

from duckdb import DuckDBPyConnection

from catalog.errors import Refusal
from catalog.packs.ipeds.identifiers import restore_zeros
from catalog.warehouse.engine import identifier

# Text even when all digits or all blank. X marks an imputation flag, and PC a branch campus.
TEXT = re.compile(
    r"x.+|(?!has).*url|(pc)?(zip|opeid|ein|duns|ueis|fice|cipcode\d*|.*tele|fybeg|fyend|closedat|act"
    r"|instnm|ialias|addr|webaddr|city|stabbr|countynm|chfnm|chftitle|f1sysnam|mission)"
)
# What a spreadsheet makes of a number: 1,234 or 1.234,5 or $12 or 45% or (300) or #N/A.
FORMATTED = r"[-−(]?[$€]? ?[-−(]?\d[\d,.' \x{a0}\x{202f}]*[%)€-]?|#.*"


def create_typed(
    database: DuckDBPyConnection, table: str, staged: str, columns: list[str]
) -> list[str]:
    """Make a typed table from one of text. Whole numbers are BIGINT, so sums cannot overflow."""
    _require_unitid(database, staged, columns)
    notes = [note for column in columns for note in restore_zeros(database, staged, column)]
    numeric = [column for column in columns if not TEXT.fullmatch(column)]
    types = dict(zip(numeric, _number_types(database, staged, numeric), strict=True))
    for column in numeric:
        if types[column] is None:
            notes += _explain_text(database, staged, column)
    casts = ", ".join(f"{_cast(c, types.get(c))} AS {identifier(c)}" for c in columns)
    database.execute(f"CREATE TABLE {identifier(table)} AS SELECT {casts} FROM {staged}")
    return notes


def _require_unitid(database: DuckDBPyConnection, staged: str, columns: list[str]) -> None:
    """A row without one is a total or a note that someone added, and would spoil every sum."""
    odd = "NOT regexp_full_match(coalesce(unitid, ''), ' *\\d+(\\.0*)?([eE]\\+?\\d+)? *')"
    query = f"SELECT rowid, {', '.join(map(identifier, columns))} FROM {staged} WHERE {odd}"
    if database.execute(f"SELECT 1 FROM {staged} WHERE {odd} LIMIT 1").fetchall():
        for index, *cells in database.execute(query).fetchall():
            if shown := ", ".join(cell for cell in cells if cell and cell.strip()):
                raise Refusal(
                    f"Row {index + 1:,} ({shown[:40]!r}) has no number for its UNITID. Remove "
                    "totals, notes and repeated headers, or use NCES's own file."
                )
        database.execute(f"DELETE FROM {staged} WHERE {odd}")  # a spreadsheet's empty rows
    if not database.execute(f"SELECT 1 FROM {staged} LIMIT 1").fetchall():
        raise Refusal("It has a header and no rows. Download it again.")


def _number_types(
    database: DuckDBPyConnection, staged: str, columns: list[str]
) -> list[str | None]:
    ranks = ", ".join(f"max({_rank(identifier(column))})" for column in columns)
    [row] = database.execute(f"SELECT {ranks} FROM {staged}").fetchall()
    return [("BIGINT", "DOUBLE", None)[rank] for rank in row]


def _rank(value: str) -> str:
    """0 for a whole number or a blank, 1 for a fraction, 2 for anything else."""
    number = f"TRY_CAST({value} AS DOUBLE)"
    return f"""CASE WHEN {value} IS NULL THEN 0
        WHEN length({value}) < 16 AND NOT contains({value}, '.') AND TRY_CAST({value} AS BIGINT) IS NOT NULL THEN 0
        WHEN abs({number}) < 1e15 THEN ({number} <> trunc({number}))::INT
        WHEN trim({value}) IN ('', '.') THEN 0 ELSE 2 END"""


def _explain_text(database: DuckDBPyConnection, staged: str, column: str) -> list[str]:
    """Refuse numbers that a spreadsheet has formatted, and tell of a column that mixes kinds."""
    [(numbers, formatted, word)] = database.execute(
        f"""SELECT count(*) FILTER (is_number),
            first(value) FILTER (NOT is_number AND regexp_full_match(value, ?)),
            first(value) FILTER (NOT is_number)
        FROM (SELECT *, coalesce(abs(TRY_CAST(value AS DOUBLE)) < 1e15, false) AS is_number
            FROM (SELECT {_cast(column, None)} AS value FROM {staged}) WHERE value IS NOT NULL)""",
        [FORMATTED],
    ).fetchall()
    if formatted:
        raise Refusal(
            f"Column {column} holds {formatted!r}, which is not a plain number. Use NCES's own "
            "file, or save it without thousands separators, decimal commas or signs of units."
        )
    mixed = numbers and column != "line"  # the graduation survey has lines such as 29A
    return [f"{column} is loaded as text, because it holds {word!r}."] if mixed else []


def _cast(column: str, type: str | None) -> str:
    if type is None:
        return f"nullif(nullif(trim({identifier(column)}), ''), '.')"
    return f"TRY_CAST({identifier(column)} AS {type})"  # only blanks fail: the ranks say so
