"""For each release, one table of the figures that the measures read, by figures.yaml.

Which tables are loaded differs from place to place, so each place takes the first that it has.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.resources import files

from pydantic import BaseModel

from catalog.dictionary import Dictionary, Variable
from catalog.packs.census.labels import KEYS
from catalog.packs.census.places import NAMED, SPOKEN, list_places
from catalog.packs.census.releases import FIGURES, PLACES, Release, parts_of, table_name
from catalog.packs.report import OnProgress
from catalog.packs.yaml_file import read_yaml
from catalog.plans import margins
from catalog.plans.margins import Estimate
from catalog.prose import raised
from catalog.semantics.sampling import margin_of_sum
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
        if table.dataset == dataset and (parts := parts_of(table)) and parts[1] != FIGURES:
            releases[parts[0]][parts[1]] = table
    every = [table for tables in releases.values() for table in tables.values()]
    wanted = dict(_wanted(Dictionary(upcoming.version("")), releases))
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
        yield (
            Release("pop", year),
            {
                id: [_Way(table, Estimate(c), "NULL", f"{c.upper()} of {table.source}")]
                for id, c in columns.items()
                if c in table.columns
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
    estimate, words = _sum(top, table), " + ".join(top).upper()
    if bottom:
        estimate = margins.percent(estimate, _sum(bottom, table), part=True)
        words += f" as a percent of {' + '.join(bottom).upper()}"
    bound = f"{top[0]}_bound"
    return _Way(table, estimate, bound if bound in table.columns else "NULL", words)


def _sum(columns: list[str], table: Table) -> Estimate:
    errors = [f"{c[:-1]}m" if f"{c[:-1]}m" in table.columns else "NULL::DOUBLE" for c in columns]
    return Estimate(f"({' + '.join(columns)})", margin_of_sum(columns, errors))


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
    facts = TableFacts(
        name=name,
        dataset=dataset,
        family=release.family(FIGURES),
        year=release.year,
        title="Main figures for each place",
        period=release.period,
        release="final",
        source=f"worked out from {', '.join(tables)}",
        sha256=sha256("".join(table.sha256 for table in tables.values()).encode()).hexdigest(),
    )
    out.add(facts, KEYS | entries)
