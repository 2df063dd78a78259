"""Loading folders of IPEDS files. Only the years in which something changed are written anew."""

from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from catalog.errors import Refusal
from catalog.overview.published import compare_with_published, faults, summary
from catalog.packs.ipeds.data_file import load_csv
from catalog.packs.ipeds.derived_tables import derive_tables
from catalog.packs.ipeds.dictionaries import DATASET, Dictionaries
from catalog.packs.ipeds.folders import File, Found, find_files
from catalog.packs.ipeds.sums import check_sums
from catalog.packs.ipeds.table_names import TableName, parse_name
from catalog.packs.report import OnProgress, Report, silently
from catalog.publishing import new_version
from catalog.settings import CatalogSettings
from catalog.types import Access, Release
from catalog.warehouse.manifest import Dataset, TableFacts
from catalog.warehouse.next_version import NextVersion
from catalog.warehouse.table_file import TableFile

YEARS_AT_ONCE = 2  # most tables are too small for DuckDB to spread over cores; memory caps this
REAL = Dataset(
    name=DATASET,
    pack="ipeds",
    title="IPEDS",
    credit="National Center for Education Statistics, IPEDS",
    access=Access(owner="operator", audience="newsroom"),
)
INVENTED = REAL.model_copy(
    update={
        "title": "Invented sample in the layout of IPEDS",
        "credit": "Invented sample data, not for publication",
        "invented": True,
    }
)


def ingest_folders(
    settings: CatalogSettings,
    folders: Sequence[Path],
    *,
    years: Collection[int] | None = None,
    invented: bool = False,
    report: Report | None = None,
    on_progress: OnProgress = silently,
) -> Report:
    """Add the folders' tables to the warehouse. Unreadable files go in the report's failures."""
    report = report or Report()
    found = find_files(folders, years, report)
    if not (found.data or found.dictionaries or report.failures):
        raise Refusal(
            f"There are no IPEDS files{' of those years' if years else ''} in "
            f"{', '.join(map(str, folders))}. They must keep NCES's names, such as HD2021.zip."
        )
    with new_version(settings) as upcoming:
        upcoming.refuse_to_mix(invented=invented)
        _Ingest(upcoming, report, on_progress).run(found)
        if report.loaded:
            upcoming.datasets[DATASET] = INVENTED if invented else REAL
        if DATASET in upcoming.datasets and _is_whole(upcoming):
            derive_tables(upcoming)
            checks = compare_with_published(upcoming, DATASET)
            report.notes += summary(checks)
            report.mismatches = faults(checks)
        on_progress("Indexing for search", 0, 1)
    on_progress("Indexing for search", 1, 1)
    return report


def _is_whole(upcoming: NextVersion) -> bool:
    """Whether all of NCES's tables can be read. Those worked out from them can be made again."""
    tables = (table for table in upcoming.tables.values() if table.dataset == DATASET)
    files = {table.file for table in tables if parse_name(table.name)}
    return all(map(upcoming.is_sound, files))


@dataclass
class _Ingest:
    upcoming: NextVersion
    report: Report
    on_progress: OnProgress

    def __post_init__(self) -> None:
        self._dictionaries = Dictionaries(self.upcoming)
        self._loaded = {
            name: table
            for table in self.upcoming.tables.values()
            if table.dataset == DATASET and (name := parse_name(table.name))
        }
        self._incoming: dict[TableName, File] = {}
        self._is_sound = self.upcoming.is_sound
        self._steps = count(1)

    def run(self, found: Found) -> None:
        for done, (key, file) in enumerate(found.dictionaries.items(), start=1):
            with self.report.failure_of(file):
                self._dictionaries.take(key, file)
            self.on_progress("Reading dictionaries", done, len(found.dictionaries))
        for name, file in found.data.values():
            with self.report.failure_of(file):
                if self._is_new(name, file):
                    self._incoming[name] = file
        stale = [name for name in self._loaded if self._dictionaries.have_news_of(name)]
        years = sorted({name.year for name in [*self._incoming, *stale]}, reverse=True)
        with ThreadPoolExecutor(YEARS_AT_ONCE) as pool:
            list(pool.map(self._write_year, years))
        self._tell_of_damage({name.year for name, _ in found.data.values()} | set(years))
        if bare := sorted(n.name for n in self._incoming if self._lacks_dictionary(n)):
            self.report.notes.append(
                f"No dictionary describes {', '.join(bare)}, so codes there have no labels. "
                "Ingest each one's _Dict.zip, or the year's TablesDoc workbook, at any time."
            )

    def _tell_of_damage(self, years: set[int]) -> None:
        for name, table in self._loaded.items():
            if name.year in years and not self._is_sound(table.file):
                if name.name in self.report.loaded:
                    self.report.notes.append(f"Mended {name.name}, whose stored copy was damaged.")
                else:
                    self.report.failures[table.source] = "Its stored copy is damaged. Load it too."

    def _lacks_dictionary(self, name: TableName) -> bool:
        return name.name in self.report.loaded and not self._dictionaries.cover(name)

    def _is_new(self, name: TableName, file: File) -> bool:
        if not ((table := self._loaded.get(name)) and self._is_sound(table.file)):
            return True
        if table.release == "revised" and not file.revised:
            self.report.notes.append(f"Passed over {file}: the revised {name.name} is loaded.")
            return False
        if table.sha256 == file.sha256 and (table.release == "revised") == file.revised:
            self.report.unchanged.append(name.name)
            return False
        return True

    def _write_year(self, year: int) -> None:
        with self.upcoming.new_file() as out:
            for name, file in self._incoming.items():
                if name.year == year:
                    self._load(out, name, file)
            rest = [n for n in self._loaded if n.year == year and n.name not in out.tables]
            rest = [name for name in rest if self._is_sound(self._loaded[name].file)]
            stale = [name.name for name in rest if self._dictionaries.have_news_of(name)]
            self.report.redescribed += stale
            for name in rest if out.tables or stale else []:
                table = self._loaded[name]
                out.copy(table)
                self._add(out, name, table.source, table.sha256, table.release)

    def _load(self, out: TableFile, name: TableName, file: File) -> None:
        with self.report.failure_of(file):
            notes = load_csv(out.database, name.name, file.read(), self.upcoming.scratch)
            release: Release = "revised" if file.revised else "not stated"
            self._add(out, name, file.path.name, file.sha256, release)
            self.report.loaded[name.name] = out.tables[name.name].rows
            self.report.notes += [f"{name.name}: {note}" for note in notes]
        self.on_progress("Loading tables", next(self._steps), len(self._incoming))

    def _add(self, out: TableFile, name: TableName, source: str, sha: str, known: Release) -> None:
        description = self._dictionaries.describe(name, out.columns(name.name))
        facts = TableFacts(
            name=name.name,
            dataset=DATASET,
            family=name.family,
            year=name.year,
            title=description.title,
            period=name.period,
            release=name.release(known, provisional=description.provisional),
            source=source,
            sha256=sha,
        )
        out.add(facts, description.entries)
        if known != "revised" and (name in self._incoming or self._dictionaries.have_news_of(name)):
            self.report.notes += check_sums(out, name.name, description.sums)
