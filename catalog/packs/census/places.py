"""The list of places. Each goes by its newest name in every year, so that years line up."""

import json
from collections.abc import Sequence

import us

from catalog.packs.census.labels import KEYS
from catalog.packs.census.releases import PLACES, table_name
from catalog.packs.census.spoken import spoken
from catalog.warehouse.engine import literal
from catalog.warehouse.manifest import Table, TableFacts
from catalog.warehouse.table_file import Entry, TableFile

STATES = [*us.states.STATES, us.states.DC, us.states.PR]
TOTALS = ("b01003_001e", "b01001_001e", "b03002_001e", "b05002_001e", "dp05_0001e")
MAIN_STATE = ", ([A-Z]{2})[A-Z-]* M..ro Area$"  # that of a metro area's first city
# The columns by which a request picks a place. `place` holds those of every kind.
NAMED = {
    "place": "Name of the place",
    "region": "Region",
    "county": "County, or the county of a tract",
    "city": "City, town or census-designated place",
    "metro": "Metropolitan or micropolitan area",
    "tract": "Census tract",
}
SPOKEN = {
    "size": "Largest loaded population, by which namesakes are put in order",
    "states": "Postal codes of the states that it lies in",
    "said": "Ways to name it that say what kind of place it is",
    "bare": "Ways to name it that do not",
}


def state_of(geoid: str, attribute: str = "abbr") -> str:
    states = " ".join(
        f"WHEN '{state.fips}' THEN {literal(getattr(state, attribute))}" for state in STATES
    )
    within = f"left({geoid}, 3) IN ('040', '050', '060', '140', '150', '160')"
    return f"CASE WHEN {within} THEN CASE substr({geoid}, 10, 2) {states} END END"


def list_places(out: TableFile, tables: Sequence[Table]) -> None:
    """`tables` must be readable by name through `out`."""
    name = table_name(PLACES, dataset := tables[0].dataset)
    names = " UNION ALL ".join(
        f"SELECT geoid, name, level, state, {table.year} AS year, {_size(table)} AS size"
        f" FROM {table.name}"
        for table in tables
    )
    out.database.execute(f"""
        CREATE TABLE {name} AS
        WITH newest AS (
            SELECT geoid, level, state, max(size)::DOUBLE AS size, CASE level
                WHEN 'nation' THEN 'United States'
                WHEN 'state' THEN {state_of("geoid", "name")}
                ELSE coalesce(replace(arg_max(name, year), ';', ','), geoid) END AS name
            FROM ({names}) WHERE level <> 'other' GROUP BY geoid, level, state),
        named AS (
            SELECT geoid, level, state, size, CASE WHEN count(*) OVER (PARTITION BY name) > 1
                THEN name || ' (' || substr(geoid, 10) || ')' ELSE name END AS place
            FROM newest)
        SELECT own.* REPLACE (
                coalesce(own.state, nullif(regexp_extract(own.place, '{MAIN_STATE}', 1), ''))
                AS state),
            CASE own.level WHEN 'region' THEN own.place END AS region,
            CASE own.level WHEN 'county' THEN own.place
                WHEN 'tract' THEN regexp_replace(own.place, '^[^,]*, ', '') END AS county,
            CASE own.level WHEN 'city' THEN own.place END AS city,
            CASE own.level WHEN 'metro' THEN own.place END AS metro,
            CASE own.level WHEN 'tract' THEN own.place END AS tract
        FROM named AS own ORDER BY geoid""")
    _add_spoken_names(out, name)
    entries = {column: Entry(title) for column, title in SPOKEN.items()}
    for column, title in NAMED.items():
        found = out.database.execute(f"SELECT DISTINCT {column} FROM {name} ORDER BY 1")
        codes = {place: place for (place,) in found.fetchall() if place}
        entries[column] = Entry(title, codes=codes, complete=True)
    facts = TableFacts(
        name=name,
        dataset=dataset,
        family=PLACES,
        year=None,
        title="Places",
        period="every loaded period",
        release="final",
        source="the names in the other tables",
        sha256="",
    )
    out.add(facts, KEYS | entries)


def _size(table: Table) -> str:
    totals = (*TOTALS, f"popestimate{table.year}")
    return next((column for column in totals if column in table.columns), "NULL")


def _add_spoken_names(out: TableFile, table: str) -> None:
    places = out.database.execute(f"SELECT geoid, level, place, state FROM {table}").fetchall()
    rows = [(geoid, *spoken(level, name, state)) for geoid, level, name, state in places]
    out.database.execute(
        f"CREATE OR REPLACE TABLE {table} AS SELECT own.*, row[2] AS states, row[3] AS said,"
        f" row[4] AS bare FROM {table} AS own"
        """ JOIN (SELECT unnest(from_json(?, '[["VARCHAR"]]')) AS row) ON row[1] = geoid""",
        [json.dumps(rows)],
    )
