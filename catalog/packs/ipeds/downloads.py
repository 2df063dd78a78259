"""Fetching the main surveys from NCES into the home's download cache."""

import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from importlib.resources import files
from pathlib import Path

from pydantic import BaseModel

from catalog.errors import Refusal, Unavailable
from catalog.packs.downloads import Cache, TryAgain, open_cache
from catalog.packs.ipeds.command import Settings
from catalog.packs.ipeds.dictionaries import DATASET
from catalog.packs.report import OnProgress, Report, silently
from catalog.packs.yaml_file import read_yaml
from catalog.warehouse.store import Warehouse

FIRST_YEAR = 2002  # earlier files have other names
DEFAULT_YEARS = 5
OLD_ADDRESS_UNTIL = 2022


class _Series(BaseModel, extra="forbid"):
    since: int = FIRST_YEAR
    until: int = 9999


@dataclass(frozen=True)
class _Wanted:
    name: str
    year: int
    is_data: bool

    def fetch(self, cache: Cache) -> Path | None:
        return cache.fetch(self.name, self.addresses)

    @property
    def addresses(self) -> list[str]:
        if self.name.endswith(".xlsx"):
            spellings = [self.name, self.name.replace("Tablesdoc", "TablesDoc")]
            return [f"tablefiles/tableDocs/{name}" for name in spellings]
        # The old address comes last: it goes on serving first releases after they are revised.
        old = ["datacenter/data"] if self.year <= OLD_ADDRESS_UNTIL else []
        folders = ["complete-data-files", *old]
        return [f"{folder}/{name}" for folder in folders for name in (self.name, self.name.lower())]


def download(
    settings: Settings,
    years: Sequence[int] | None,
    report: Report,
    on_progress: OnProgress = silently,
) -> list[Path]:
    """The files of those years, or of the newest five. One that fails goes in the report."""
    if years and min(years) < FIRST_YEAR:
        raise Refusal(f"Downloads start with {FIRST_YEAR}, and {min(years)} is earlier.")
    with open_cache("NCES", settings.nces_url, settings.home / "downloads", _is_zip) as cache:
        chosen = years or _newest_years(cache)
        wanted = [one for year in chosen for one in _files_of(year)]
        wanted += _directories_between(settings, chosen)
        paths = []
        for done, one in enumerate(wanted, start=1):
            paths.append(_fetch_or_report(cache, one, report))
            on_progress("Downloading from NCES", done, len(wanted))
    return [path for path in paths if path]


def _newest_years(cache: Cache) -> range:
    """A year's directory is the first of its files to be published."""
    this_year = date.today().year
    for year in range(this_year, this_year - 4, -1):
        if _Wanted(f"HD{year}.zip", year, is_data=True).fetch(cache):
            return range(year - DEFAULT_YEARS + 1, year + 1)
    raise Unavailable(
        f"{cache.client.base_url} has no recent IPEDS directory file. NCES may be down or have "
        "moved its files: try later, or download them in a browser and use --from."
    )


def _files_of(year: int) -> Iterator[_Wanted]:
    listed = read_yaml(files(__package__) / "downloads.yaml")
    for pattern, entry in listed.items():
        if (series := _Series(**entry)).since <= year <= series.until:
            table = pattern.format(year=year, span=f"{(year - 1) % 100:02}{year % 100:02}")
            yield _Wanted(f"{table}.zip", year, is_data=True)
            yield _Wanted(f"{table}_Dict.zip", year, is_data=False)
    yield _Wanted(f"IPEDS{year}{(year + 1) % 100:02}Tablesdoc.xlsx", year, is_data=False)


def _directories_between(settings: Settings, years: Sequence[int]) -> Iterator[_Wanted]:
    """A merger or a new identifier is recorded only in the directory of its own year."""
    tables = Warehouse(settings.home).current().tables.values()
    loaded = {t.year for t in tables if (t.dataset, t.family) == (DATASET, "hd") and t.year}
    known = {*years, *loaded}
    for year in range(max(min(known), FIRST_YEAR), max(known)):
        if year not in known:
            yield _Wanted(f"HD{year}.zip", year, is_data=True)
            yield _Wanted(f"HD{year}_Dict.zip", year, is_data=False)


def _fetch_or_report(cache: Cache, wanted: _Wanted, report: Report) -> Path | None:
    with report.failure_of(wanted.name):
        if (path := wanted.fetch(cache)) or not wanted.is_data:
            return path
        if wanted.year < date.today().year - 2:
            raise Refusal("NCES sent no such file, or a web page in its place. Try again later.")
        report.notes.append(f"NCES has not published {wanted.name} yet.")
    return None


def _is_zip(path: Path) -> bool:
    """A workbook is a zip too."""
    with path.open("rb") as file:
        if file.read(2) != b"PK":
            return False
    if not zipfile.is_zipfile(path):
        raise TryAgain("the zip was cut short")
    return True
