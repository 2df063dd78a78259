"""One of the Bureau's tables, from the text of a file to numbers."""

from duckdb import DuckDBPyConnection

from catalog.packs.census.folders import Sheet
from catalog.warehouse.engine import identifier, literal

# Whole prefixes: 04000A0US01 is only the urban part of Alabama.
LEVELS = {
    "0100000US": "nation",
    "0200000US": "region",
    "0400000US": "state",
    "0500000US": "county",
    "1600000US": "city",
    "3100000US": "metro",
    "1400000US": "tract",
}
METRO = "metropolitan statistical area/micropolitan statistical area"
# The columns that identify a place in an API reply, narrowest first.
API_KEYS = {
    "1400000US": ("state", "county", "tract"),
    "0500000US": ("state", "county"),
    "1600000US": ("state", "place"),
    "3100000US": (METRO,),
    "0400000US": ("state",),
}
OPEN_ENDED = "('***', '-333333333')"  # the margin of a median that lies in an open bracket
# Codes such as -666666666 stand for no figure. An estimate that is controlled has no error.
MACROS = r"""
CREATE OR REPLACE TEMP MACRO figure(cell) AS CASE
    WHEN cell = '*****' OR cell LIKE '-555555555%' THEN 0
    WHEN try_cast(cell AS DOUBLE) > -222222222 THEN try_cast(cell AS DOUBLE) END;
CREATE OR REPLACE TEMP MACRO bound(cell) AS CASE
    WHEN regexp_matches(cell, '\d[+-]$') THEN cell
    WHEN cell LIKE '%1' THEN format('{:,}+', try_cast(cell AS BIGINT) - 1)
    ELSE format('{:,}-', try_cast(cell AS BIGINT) + 1) END
"""


def read_text(database: DuckDBPyConnection, sheet: Sheet, into: str) -> None:
    """Its rows as text, with `geoid` and `given_name`."""
    columns = ", ".join(
        f"{literal(column or f'blank_{at}')}: 'VARCHAR'" for at, column in enumerate(sheet.header)
    )
    encoding = "latin-1" if sheet.release.series == "pop" else "utf-8"
    rows = (
        f"read_csv({literal(sheet.rows)}, columns = {{{columns}}}, auto_detect = false,"
        f" header = true, delim = {literal(sheet.delimiter)}, quote = '\"',"
        f" encoding = '{encoding}')"
    )
    # A summary file also has every block group, and parts of places.
    kept = [prefix for prefix, level in LEVELS.items() if level != "tract"]
    test = f"left(geoid, 9) IN {tuple(kept)}" if sheet.delimiter == "|" else "geoid LIKE '%US%'"
    database.execute(
        f"{MACROS}; CREATE OR REPLACE TEMP TABLE {into} AS SELECT DISTINCT ON (geoid) * FROM"
        f" (SELECT {_geoid(sheet)} AS geoid, {_name(sheet)} AS given_name, * FROM {rows})"
        f" WHERE {test}"
    )


def numbers(database: DuckDBPyConnection, text: str, columns: dict[str, str]) -> str:
    """A SELECT of one table's columns. A bound, such as 250,000+, is kept apart from the values."""
    cells = {own: identifier(given) for own, given in columns.items()}
    margins = [own for own in cells if own.endswith("m") and f"{own[:-1]}e" in cells]
    bounded = set()
    if margins:
        listed = ", ".join(cells[own] for own in margins)
        found = database.execute(
            f"SELECT DISTINCT code FROM (UNPIVOT (SELECT {listed} FROM {text}) ON COLUMNS(*)"
            f" INTO NAME code VALUE cell) WHERE cell IN {OPEN_ENDED}"
        ).fetchall()
        bounded = {f"{own[:-1]}e" for own in margins if (columns[own],) in found}
    shown = ["geoid", "given_name AS name"]
    for own, cell in cells.items():
        if own in bounded:
            is_bound = f"{cells[own[:-1] + 'm']} IN {OPEN_ENDED}"
            shown.append(f"CASE WHEN {is_bound} THEN NULL ELSE figure({cell}) END AS {own}")
            shown.append(f"CASE WHEN {is_bound} THEN bound({cell}) END AS {own}_bound")
        elif own.endswith("ss"):
            shown.append(f"coalesce({cell} = '*', false) AS {own}")
        else:
            shown.append(f"figure({cell}) AS {own}")
    return f"SELECT {', '.join(shown)} FROM {text}"


def level_of(geoid: str) -> str:
    levels = " ".join(f"WHEN '{prefix}' THEN '{level}'" for prefix, level in LEVELS.items())
    return f"CASE left({geoid}, 9) {levels} ELSE 'other' END"


def _geoid(sheet: Sheet) -> str:
    if "GEO_ID" in sheet.header:  # a metro area's prefix changes with each set of boundaries
        return r"regexp_replace(GEO_ID, '^310M\d00US', '3100000US')"
    if sheet.release.series == "pop":
        county = "'0500000US' || STATE || COUNTY" if "COUNTY" in sheet.header else "NULL"
        region = "'0200000US' || REGION" if "REGION" in sheet.header else "NULL"
        return (
            "CASE SUMLEV WHEN '010' THEN '0100000US' WHEN '040' THEN '0400000US' || STATE"
            f" WHEN '020' THEN {region} WHEN '050' THEN {county} END"
        )
    keys = {column for column in sheet.header if column.islower()}
    for prefix, own in API_KEYS.items():
        if keys == set(own):
            return " || ".join([literal(prefix), *map(identifier, own)])
    return "'0100000US'" if keys == {"us"} else "NULL"


def _name(sheet: Sheet) -> str:
    if "CTYNAME" in sheet.header:
        return "CASE SUMLEV WHEN '050' THEN CTYNAME || ', ' || STNAME ELSE STNAME END"
    return "NAME" if "NAME" in sheet.header else "NULL::VARCHAR"
