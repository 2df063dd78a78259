"""Loading the Bureau's files. Those of one table and release add their places to one table."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import duckdb

from catalog.dictionary import Dictionary
from catalog.errors import Refusal
from catalog.packs.census.figures import derive_figures
from catalog.packs.census.folders import Found, Sheet, find_files
from catalog.packs.census.labels import KEYS, codebook, known_subjects
from catalog.packs.census.places import state_of
from catalog.packs.census.releases import DATASET, Release
from catalog.packs.census.sheets import level_of, numbers, read_text
from catalog.packs.report import OnProgress, Report, silently
from catalog.publishing import new_version
from catalog.settings import CatalogSettings
from catalog.types import Access
from catalog.warehouse.damage import is_sound, sha256_of
from catalog.warehouse.manifest import Dataset, Table, TableFacts
from catalog.warehouse.next_version import NextVersion
from catalog.warehouse.table_file import Entry, TableFile

REAL = Dataset(
    name=DATASET,
    pack=DATASET,
    title="Census",
    credit="U.S. Census Bureau",
    access=Access(owner="operator", audience="newsroom"),
)
INVENTED = REAL.model_copy(
    update={
        "title": "Invented sample in the layout of the Census",
        "credit": "Invented sample data, not for publication",
        "invented": True,
    }
)


def ingest_folders(
    settings: CatalogSettings,
    folders: Sequence[Path],
    *,
    years: Collection[int] | None = None,
    into: Dataset = REAL,
    report: Report | None = None,
    on_progress: OnProgress = silently,
) -> Report:
    """Add the folders' tables to the warehouse. Unreadable files go in the report's failures."""
    report = report or Report()
    with new_version(settings) as upcoming:
        upcoming.refuse_to_mix(invented=into.invented)
        found = find_files(folders, years, upcoming.scratch, report)
        if not (found.sheets or report.failures):
            raise Refusal(
                f"There are no Census files{' of those years' if years else ''} in "
                f"{', '.join(map(str, folders))}. They must keep the Bureau's columns and names, "
                "such as ACSDT5Y2024.B19013-Data.csv."
            )
        _Ingest(upcoming, into.name, found, report).run(on_progress)
        if report.loaded:
            upcoming.datasets.setdefault(into.name, into)
            derive_figures(upcoming, into.name, on_progress)
        on_progress("Indexing for search", 0, 1)
    on_progress("Indexing for search", 1, 1)
    return report


@dataclass
class _Ingest:
    upcoming: NextVersion
    dataset: str
    found: Found
    report: Report

    def run(self, on_progress: OnProgress) -> None:
        releases: dict[Release, dict[str, list[Sheet]]] = defaultdict(lambda: defaultdict(list))
        for sheet in self.found.sheets:
            for id in sheet.tables:
                releases[sheet.release][id].append(sheet)
        for done, (release, tables) in enumerate(releases.items(), start=1):
            if new := {id: each for id, each in tables.items() if self._is_new(release, id, each)}:
                with self.upcoming.new_file() as out:
                    self._read_names(out, release)
                    for id, sheets in new.items():
                        self._load(out, release, id, sheets)
            on_progress("Loading releases", done, len(releases))

    def _earlier(self, name: str) -> Table | None:
        table = self.upcoming.base.tables.get(name)
        return table if table and is_sound(self.upcoming.base.folder / table.file) else None

    def _is_new(self, release: Release, id: str, sheets: list[Sheet]) -> bool:
        earlier = self._earlier(release.table(id, self.dataset))
        if earlier and earlier.sha256 == _digest(sheets):
            self.report.unchanged.append(earlier.name)
            return False
        return True

    def _read_names(self, out: TableFile, release: Release) -> None:
        out.database.execute("CREATE TEMP TABLE names (geoid VARCHAR, given_name VARCHAR)")
        for sheet in (each for each in self.found.names if each.release == release):
            with self.report.failure_of(sheet.name):
                _read(out, sheet, "names")

    def _load(self, out: TableFile, release: Release, id: str, sheets: list[Sheet]) -> None:
        name, parts, read = release.table(id, self.dataset), [], []
        for at, sheet in enumerate(sheets):
            with self.report.failure_of(sheet.name):
                _read(out, sheet, f"text_{at}")
                parts.append(numbers(out.database, f"text_{at}", sheet.tables[id]))
                read.append(sheet)
        if not read:
            return
        entries = {}
        if earlier := self._earlier(name):
            out.copy(earlier)
            out.database.execute(
                f"CREATE OR REPLACE TEMP TABLE earlier AS FROM {name}; DROP TABLE {name}"
            )
            parts.insert(0, "SELECT * EXCLUDE (level, state) FROM earlier")
            known = Dictionary(self.upcoming.base).variables(name).items()
            entries = {column: Entry(each.title, each.description) for column, each in known}
        out.database.execute(
            f"CREATE TABLE {name} AS SELECT geoid, coalesce(own.name, given_name) AS name,"
            f" {level_of('geoid')} AS level, {state_of('geoid')} AS state,"
            f" own.* EXCLUDE (geoid, name) FROM ({_merged(parts)}) AS own"
            " LEFT JOIN names USING (geoid) ORDER BY geoid"
        )
        title, universe = self.found.subjects.get(id) or known_subjects().get(id, ("Table", ""))
        files = [*(earlier.source.split(", ") if earlier else ()), *(each.name for each in read)]
        facts = TableFacts(
            name=name,
            dataset=self.dataset,
            family=release.family(id),
            year=release.year,
            title=title if release.series == "pop" else f"{title} ({id.upper()})",
            period=release.period,
            release="final",
            source=", ".join(dict.fromkeys(files)),
            sha256=_digest(read),
        )
        labelled = codebook(out.columns(name), self.found.labels[release], universe)
        out.add(facts, entries | labelled | KEYS)
        self.report.loaded[name] = out.tables[name].rows


def _read(out: TableFile, sheet: Sheet, into: str) -> None:
    try:
        read_text(out.database, sheet, into)
    except (duckdb.InvalidInputException, duckdb.BinderException, duckdb.ParserException) as error:
        cause = str(error).splitlines()[0]
        raise Refusal(f"It is cut short, or not as the Bureau wrote it ({cause}).") from None
    if not out.database.execute(f"FROM {into} LIMIT 1").fetchall():
        raise Refusal("No row of it is a place that can be identified. Ask for GEO_ID as well.")


def _merged(parts: list[str]) -> str:
    """Each cell is from the last part that has it."""
    if not parts[1:]:
        return parts[0]
    every = " UNION ALL BY NAME ".join(
        f"SELECT *, {at} AS part FROM ({sql})" for at, sql in enumerate(parts)
    )
    return (
        f"SELECT geoid, arg_max(COLUMNS(* EXCLUDE (geoid, part)), part) FROM ({every}) GROUP BY 1"
    )


def _digest(sheets: list[Sheet]) -> str:
    """A file's own, or that of several files' digests."""
    first, *others = sorted(sha256_of(sheet.path) for sheet in sheets)
    return sha256("".join([first, *others]).encode()).hexdigest() if others else first
