"""Fetching the summary files and the Population Estimates, neither of which needs a key."""

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from catalog.errors import Refusal, Unavailable
from catalog.packs.census.command import Settings
from catalog.packs.census.figures import recipes
from catalog.packs.downloads import Cache, open_cache
from catalog.packs.report import OnProgress, Report, silently

FIRST_YEAR = 2018
FIRST_OFFICIAL = 2021  # until then the table-based files were a prototype, kept elsewhere
SPAN = 5
YEARS_SOUGHT = 4


def download(
    settings: Settings,
    years: Sequence[int] | None,
    report: Report,
    on_progress: OnProgress = silently,
) -> list[Path]:
    """By default, the newest five-year release and the last that does not overlap it."""
    if years and min(years) < FIRST_YEAR:
        raise Refusal(f"Downloads start with {FIRST_YEAR}, and {min(years)} is earlier.")
    folder = settings.home / "downloads" / "census"
    with open_cache("The Census Bureau", settings.census_url, folder, _is_data) as cache:
        if not years:
            newest = _newest_release(cache)
            years = [year for year in (newest, newest - SPAN) if year >= FIRST_YEAR]
        wanted = [address for year in years for address in _summary_files(year)]
        wanted += _newest_estimates(cache, report)
        paths = []
        for done, address in enumerate(wanted, start=1):
            with report.failure_of(Path(address).name):
                if not (path := _fetch(cache, address)):
                    raise Refusal(
                        "The Bureau sent no such file. Try again later, or download the table "
                        "from data.census.gov and use --from."
                    )
                paths.append(path)
            on_progress("Downloading from the Census Bureau", done, len(wanted))
    return paths


def _summary_files(year: int) -> Iterator[str]:
    official = year >= FIRST_OFFICIAL
    root = f"acs/summary_file/{year}/{'table-based-SF' if official else 'prototype'}"
    if official:  # an earlier release takes its places' names from a later one
        yield f"{root}/documentation/ACS{year}5YR_Table_Shells.txt"
        yield f"{root}/documentation/Geos{year}5YR.txt"
    tables = {way.table for ways in recipes().values() for way in ways if way.lines}
    for table in sorted(tables):
        yield f"{root}/{'data/' * official}5YRData/acsdt5y{year}-{table}.dat"


def _newest_release(cache: Cache) -> int:
    for year in _recent_years():
        if _fetch(cache, next(_summary_files(year))):
            return year
    raise Unavailable(
        f"{cache.client.base_url} has no recent summary files. The Bureau may be down or have "
        "moved them: try later, or download tables from data.census.gov and use --from."
    )


def _newest_estimates(cache: Cache, report: Report) -> list[str]:
    for year in _recent_years():
        root = f"popest/datasets/{year // 10 * 10}-{year}"
        counties = f"{root}/counties/totals/co-est{year}-alldata.csv"
        if _fetch(cache, counties):
            return [counties, f"{root}/state/totals/NST-EST{year}-ALLDATA.csv"]
    report.notes.append("The Bureau sent no Population Estimates, which rates per capita need.")
    return []


def _recent_years() -> range:
    last = date.today().year - 1
    return range(last, last - YEARS_SOUGHT, -1)


def _fetch(cache: Cache, address: str) -> Path | None:
    return cache.fetch(Path(address).name, [address])


def _is_data(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(100).lstrip()[:1] not in (b"<", b"")
