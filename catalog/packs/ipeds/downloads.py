"""Fetching the main surveys from NCES into the home's download cache."""

import time
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from email.utils import formatdate
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from secrets import token_hex

import httpx2
from pydantic import BaseModel
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from catalog.errors import Refusal, Unavailable
from catalog.packs.ipeds.command import Settings
from catalog.packs.ipeds.dictionaries import DATASET
from catalog.packs.report import OnProgress, Report, silently
from catalog.packs.yaml_file import read_yaml
from catalog.warehouse.store import Warehouse

FIRST_YEAR = 2002  # earlier files have other names
DEFAULT_YEARS = 5
OLD_ADDRESS_UNTIL = 2022
FRESH = timedelta(days=1)  # after that, ask NCES whether the file has been revised


class _Series(BaseModel, extra="forbid"):
    since: int = FIRST_YEAR
    until: int = 9999


@dataclass(frozen=True)
class _Wanted:
    name: str
    year: int
    is_data: bool

    @property
    def addresses(self) -> list[str]:
        if self.name.endswith(".xlsx"):
            spellings = [self.name, self.name.replace("Tablesdoc", "TablesDoc")]
            return [f"tablefiles/tableDocs/{name}" for name in spellings]
        # The old address comes last: it goes on serving first releases after they are revised.
        old = ["datacenter/data"] if self.year <= OLD_ADDRESS_UNTIL else []
        folders = ["complete-data-files", *old]
        return [f"{folder}/{name}" for folder in folders for name in (self.name, self.name.lower())]


class _TryAgain(Exception):
    """A failure that may pass."""


def download(
    settings: Settings,
    years: Sequence[int] | None,
    report: Report,
    on_progress: OnProgress = silently,
) -> list[Path]:
    """The files of those years, or of the newest five. One that fails goes in the report."""
    if years and min(years) < FIRST_YEAR:
        raise Refusal(f"Downloads start with {FIRST_YEAR}, and {min(years)} is earlier.")
    with httpx2.Client(base_url=settings.nces_url, follow_redirects=True, timeout=60) as client:
        cache = _Cache(client, settings.home / "downloads")
        chosen = years or _newest_years(cache)
        wanted = [one for year in chosen for one in _files_of(year)]
        wanted += _directories_between(settings, chosen)
        paths = []
        for done, one in enumerate(wanted, start=1):
            paths.append(_fetch_or_report(cache, one, report))
            on_progress("Downloading from NCES", done, len(wanted))
    return [path for path in paths if path]


def _newest_years(cache: "_Cache") -> range:
    """A year's directory is the first of its files to be published."""
    this_year = date.today().year
    for year in range(this_year, this_year - 4, -1):
        if cache.fetch(_Wanted(f"HD{year}.zip", year, is_data=True)):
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


def _fetch_or_report(cache: "_Cache", wanted: _Wanted, report: Report) -> Path | None:
    with report.failure_of(wanted.name):
        if (path := cache.fetch(wanted)) or not wanted.is_data:
            return path
        if wanted.year < date.today().year - 2:
            raise Refusal("NCES sent no such file, or a web page in its place. Try again later.")
        report.notes.append(f"NCES has not published {wanted.name} yet.")
    return None


@dataclass
class _Cache:
    client: httpx2.Client
    folder: Path

    def fetch(self, wanted: _Wanted) -> Path | None:
        """The file in the cache, or None if NCES does not have it."""
        path = self.folder / wanted.name
        if not zipfile.is_zipfile(path):
            path.unlink(missing_ok=True)
        if path.exists() and time.time() - path.stat().st_mtime < FRESH.total_seconds():
            return path
        try:
            found = any(self._get(address, path) for address in wanted.addresses)
        except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError) as error:
            raise Unavailable(
                f"Could not reach {self.client.base_url} ({error}). Try again later; what has "
                f"been downloaded stays in {self.folder}, and --from loads it with no network."
            ) from error
        except (httpx2.HTTPError, _TryAgain) as error:
            raise Refusal(f"The download failed ({error}). Run the command again.") from error
        return path if found or path.exists() else None

    @retry(
        retry=retry_if_exception_type((httpx2.TransportError, _TryAgain)),
        stop=stop_after_attempt(4),
        wait=wait_exponential(multiplier=0.25, exp_base=3),
        reraise=True,
    )
    def _get(self, address: str, path: Path) -> bool:
        # A copy from one address says nothing of how old the file at another is.
        origin = path.with_name(f".{path.name}.from")
        same = path.exists() and origin.exists() and origin.read_bytes() == address.encode()
        since = formatdate(path.stat().st_mtime, usegmt=True) if same else None
        response = self.client.get(address, headers={"If-Modified-Since": since} if since else {})
        if response.status_code == httpx2.codes.NOT_MODIFIED:
            path.touch()
            return True
        if content := _zip_in(response):
            self._store(path, content)
            self._store(origin, address.encode())
        return bool(content)

    def _store(self, path: Path, content: bytes) -> None:
        partial = path.with_name(f".{token_hex(4)}.partial")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(content)
            partial.replace(path)
        except OSError as error:
            partial.unlink(missing_ok=True)
            raise Unavailable(f"Could not write {path}: {error}. Check the disk's room.") from error


def _zip_in(response: httpx2.Response) -> bytes | None:
    """A workbook is a zip too. For a missing file NCES may send a web page, with status 200."""
    status = f"NCES answered {response.status_code} {response.reason_phrase}"
    if response.is_server_error or response.status_code == httpx2.codes.TOO_MANY_REQUESTS:
        raise _TryAgain(status)
    if not response.is_success and response.status_code != httpx2.codes.NOT_FOUND:
        raise Refusal(f"{status}. Download the file in a browser and use --from.")
    if not response.content.startswith(b"PK"):
        return None
    if not zipfile.is_zipfile(BytesIO(response.content)):
        raise _TryAgain("the zip was cut short")
    return response.content
