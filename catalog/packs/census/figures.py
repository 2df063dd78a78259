"""For each release, a table of the named measures' figures, by figures.yaml, and one of all lines.

Which tables are loaded differs from place to place, so each place takes the first that it has.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.resources import files

from pydantic import BaseModel

from catalog.dictionary import Dictionary, Variable
from catalog.packs.census.labels import KEYS
from catalog.packs.census.lines import KINDS, Line, lines_of, total_of
from catalog.packs.census.places import NAMED, SPOKEN, list_places
from catalog.packs.census.releases import FIGURES, LINES, PLACES, Release, parts_of, table_name
from catalog.packs.report import OnProgress
from catalog.packs.yaml_file import read_yaml
from catalog.plans import margins
from catalog.plans.margins import Estimate
from catalog.prose import raised
from catalog.semantics.sql import case
from catalog.warehouse.engine import literal
from catalog.warehouse.manifest import Table, TableFacts
from catalog.warehouse.next_version import NextVersion
from catalog.warehouse.table_file import Entry, TableFile

COMPONENTS = {
    "births": "births",
    "deaths": "deaths",
    "natural_change": "naturalchg",
    "domestic_migration": "domesticmig",
    "international_migration": "internationalmig",
    "net_migration": "netmig",
    "birth_rate": "rbirth",
    "death_rate": "rdeath",
    "domestic_migration_rate": "rdomesticmig",
    "international_migration_rate": "rinternationalmig",
    "net_migration_rate": "rnetmig",
}


class Recipe(BaseModel, extra="forbid"):
    table: str
    lines: list[int] = []  # of a detailed table, to be added
    over: list[int] = []  # and taken as a percent of these
    label: str | None = None  # how a profile's line ends: its number moves between years


@dataclass(frozen=True)
class _Way:
    """A recipe, as one release can follow it."""

    table: Table
    estimate: Estimate
    bound: str
    words: str


@cache
def recipes() -> dict[str, list[Recipe]]:
    listed = read_yaml(files(__package__) / "figures.yaml")
    return {id: [Recipe(**each) for each in ways] for id, ways in listed.items()}


def derive_figures(upcoming: NextVersion, dataset: str, on_progress: OnProgress) -> None:
    releases: dict[Release, dict[str, Table]] = defaultdict(dict)
    for table in upcoming.tables.values():
        parts = parts_of(table) if table.dataset == dataset else None
        if parts and parts[1] not in (FIGURES, LINES):
            releases[parts[0]][parts[1]] = table
    every = [table for tables in releases.values() for table in tables.values()]
    dictionary = Dictionary(upcoming.version(""))
    wanted = dict(_wanted(dictionary, releases))
    with upcoming.new_file() as out:
        for table in every:
            file = f"file_{table.file.partition('.')[0]}"
            out.database.execute(
                f"ATTACH IF NOT EXISTS {literal(upcoming.base.folder / table.file)} AS {file}"
                f" (READ_ONLY); CREATE TEMP VIEW {table.name} AS FROM {file}.{table.name}"
            )
        list_places(out, every)
        for done, (release, ways) in enumerate(wanted.items(), start=1):
            if ways:
                _write(out, dataset, release, ways)
            _write_lines(out, dataset, release, releases.get(release, {}), dictionary)
            on_progress("Working out the measures", done, len(wanted))


def _wanted(
    dictionary: Dictionary, releases: dict[Release, dict[str, Table]]
) -> Iterator[tuple[Release, dict[str, list[_Way]]]]:
    for release, tables in sorted(releases.items()):
        if release.series == "pop":
            yield from _populations(tables["totals"])
            continue
        ways = {
            id: [
                way
                for recipe in listed
                if (table := tables.get(recipe.table))
                and (way := _follow(recipe, table, dictionary.variables(table.name)))
            ]
            for id, listed in recipes().items()
        }
        yield release, {id: found for id, found in ways.items() if found}


def _populations(table: Table) -> Iterator[tuple[Release, dict[str, list[_Way]]]]:
    """A vintage revises every year since the last census, so a newer one replaces an older."""
    years = [int(c[-4:]) for c in table.columns if re.fullmatch(r"popestimate\d{4}", c)]
    for year in years:
        # The first year's births and moves are of only the three months since the census.
        stems = {"population": "popestimate"} | (COMPONENTS if year > min(years) else {})
        columns = {id: f"{stem}{year}" for id, stem in stems.items()}
        if (base := f"estimatesbase{min(years)}") in table.columns:
            columns |= {"census_base": base, "change_since_census": f"popestimate{year} - {base}"}
        yield (
            Release("pop", year),
            {
                id: [_Way(table, Estimate(c), "NULL", f"{c.upper()} of {table.source}")]
                for id, c in columns.items()
                if c.split()[0] in table.columns
            },
        )


def _follow(recipe: Recipe, table: Table, variables: Mapping[str, Variable]) -> _Way | None:
    top, bottom = (
        [f"{recipe.table}_{line:03}e" for line in lines] for lines in (recipe.lines, recipe.over)
    )
    if recipe.label:
        is_percent = recipe.label.startswith("%")
        ending = re.compile(rf"(^|: ){recipe.label.lstrip('% ')}$", re.IGNORECASE)
        kind = re.compile(r".*\dpe" if is_percent else r".*\de")
        top = [c for c, v in variables.items() if kind.fullmatch(c) and ending.search(v.title)][:1]
    if not top or not {*top, *bottom} <= set(table.columns):
        return None
    estimate, words = total_of(top, table), " + ".join(top).upper()
    if bottom:
        estimate = margins.percent(estimate, total_of(bottom, table), part=True)
        words += f" as a percent of {' + '.join(bottom).upper()}"
    bound = f"{top[0]}_bound"
    return _Way(table, estimate, bound if bound in table.columns else "NULL", words)


def _write(out: TableFile, dataset: str, release: Release, figures: dict[str, list[_Way]]) -> None:
    tables = {way.table.name: way.table for ways in figures.values() for way in ways}
    columns, entries = [], {column: Entry(title) for column, title in NAMED.items()}
    for id, ways in figures.items():
        title, values = raised(id.replace("_", " ")), ", ".join(w.estimate.value for w in ways)
        columns.append(f"coalesce({values}) AS {id}")
        entries[id] = Entry(title, f"From {'; or else '.join(way.words for way in ways)}.")
        if ways[0].estimate.margin:
            errors = [(f"{w.estimate.value} IS NOT NULL", str(w.estimate.margin)) for w in ways]
            columns.append(f"{case(errors)}::DOUBLE AS {id}_moe")
            entries[f"{id}_moe"] = Entry(f"Margin of error: {title}", "At 90% confidence.")
        if id.startswith("median_"):
            columns.append(f"coalesce({', '.join(w.bound for w in ways)})::VARCHAR AS {id}_bound")
            entries[f"{id}_bound"] = Entry(f"Bound that is published in place of the {title}")
    name, places = release.table(FIGURES, dataset), table_name(PLACES, dataset)
    joins = " ".join(f"LEFT JOIN {table} ON {table}.geoid = own.geoid" for table in tables)
    out.database.execute(
        f"CREATE TABLE {name} AS SELECT own.* EXCLUDE ({', '.join(SPOKEN)}),"
        f" {', '.join(columns)} FROM {places} AS own {joins}"
        f" WHERE coalesce({', '.join(f'{table}.geoid' for table in tables)}) IS NOT NULL"
    )
    title = "Main figures for each place"
    out.add(_facts(dataset, release, FIGURES, title, tables.values()), KEYS | entries)


def _write_lines(
    out: TableFile, dataset: str, release: Release, tables: dict[str, Table], known: Dictionary
) -> None:
    """A row for each place and line. Rows stay in order of place, which keeps the file small."""
    named = {way.table for ways in recipes().values() for way in ways}
    name = release.table(LINES, dataset)
    labels: dict[str, str] = {}
    read: list[Table] = []
    for id, table in sorted(tables.items()):
        lines = lines_of(id, table, known.variables(table.name), out.database)
        lines = [line for line in lines if line.code not in labels]
        if len(lines) <= (id in named):  # a named measure has its one line already
            continue
        out.database.execute(
            f"{f'INSERT INTO {name}' if read else f'CREATE TABLE {name} AS'} FROM ("
            f"SELECT own.* EXCLUDE ({', '.join(SPOKEN)}),"
            f" unnest([{', '.join(_cells(line, table) for line in lines)}], recursive := true)"
            f" FROM {table.name} JOIN {table_name(PLACES, dataset)} AS own USING (geoid))"
            f" WHERE coalesce({', '.join(f'{kind}_value' for kind in KINDS)}) IS NOT NULL"
            " OR bound IS NOT NULL"
        )
        labels |= {line.code: line.label for line in lines}
        read.append(table)
    entries = {column: Entry(title) for column, title in NAMED.items()}
    entries["line"] = Entry("Line of a table", codes=labels, complete=True)
    entries["bound"] = Entry("Bound that is published in place of a median")
    for kind, title in KINDS.items():
        entries[f"{kind}_value"] = Entry(title)
        entries[f"{kind}_value_moe"] = Entry(f"Margin of error: {title}", "At 90% confidence.")
    if read:
        title = "Every line of the tables, for each place"
        out.add(_facts(dataset, release, LINES, title, read), KEYS | entries)


def _cells(line: Line, table: Table) -> str:
    cells = {"line": literal(line.code), "bound": "NULL::VARCHAR"}
    for kind in KINDS:
        figure = line.figures.get(kind, Estimate("NULL"))
        cells[f"{kind}_value"] = f"({figure.value})::DOUBLE"
        cells[f"{kind}_value_moe"] = f"({figure.margin or 'NULL'})::DOUBLE"
        if (bound := f"{figure.value.strip('()')}_bound") in table.columns:
            cells["bound"] = bound
    return "{" + ", ".join(f"{name}: {sql}" for name, sql in cells.items()) + "}"


def _facts(
    dataset: str, release: Release, id: str, title: str, tables: Collection[Table]
) -> TableFacts:
    return TableFacts(
        name=release.table(id, dataset),
        dataset=dataset,
        family=release.family(id),
        year=release.year,
        title=title,
        period=release.period,
        release="final",
        source=f"worked out from {', '.join(table.name for table in tables)}",
        sha256=sha256("".join(table.sha256 for table in tables).encode()).hexdigest(),
    )
