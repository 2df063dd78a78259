"""Finding the IPEDS files in folders and zips, and choosing where two hold the same table."""

import hashlib
import zipfile
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePath

from catalog.errors import Refusal
from catalog.packs.ipeds.table_names import TableName, is_revised, parse_name, workbook_year
from catalog.packs.report import Report

DICTIONARY_SUFFIXES = {".xlsx", ".xls", ".html", ".htm"}
SUFFIXES = {".csv", *DICTIONARY_SUFFIXES}
MAX_BYTES = 500_000_000  # NCES's largest file is about a tenth of this


@dataclass(frozen=True)
class File:
    """A loose file, or one inside a zip."""

    path: Path
    member: str | None = None

    def __str__(self) -> str:
        return f"{self.path} ({self.member})" if self.member else str(self.path)

    @property
    def name(self) -> PurePath:
        return PurePath(self.member or self.path)

    @property
    def revised(self) -> bool:
        return is_revised(self.name.stem)

    @cached_property
    def sha256(self) -> str:
        """Of the file on disk, so that anyone can check it against their own download."""
        with _reading(), self.path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()

    def read(self) -> bytes:
        with _reading():
            if self.member is None:
                _check_size(self.path.stat().st_size)
                return self.path.read_bytes()
            with zipfile.ZipFile(self.path) as archive:
                _check_size(archive.getinfo(self.member).file_size)
                return archive.read(self.member)


@dataclass
class Found:
    data: dict[str, tuple[TableName, File]] = field(default_factory=dict)  # by table
    dictionaries: dict[str, File] = field(default_factory=dict)  # by table, or by year


def find_files(folders: Sequence[Path], years: Collection[int] | None, report: Report) -> Found:
    """A revised file beats a first release; otherwise the first one found wins."""
    found = Found()
    paths = [path for path in _paths(folders) if _may_be_of(years, path)]
    files = [f for path in paths for f in _files_in(path, report) if _may_be_of(years, f.name)]
    for file in sorted(files, key=lambda file: not file.revised):
        if not (winner := _enter(found, file)):
            report.notes.append(f"Skipped {file}: it is not named as NCES names its files.")
        elif winner != file:
            reason = "is the revised file" if winner.revised > file.revised else "came first"
            named = winner.member if winner.path == file.path else winner
            report.notes.append(f"Passed over {file}: {named} {reason}.")
    return found


def _enter(found: Found, file: File) -> File | None:
    """Give the file its place unless that is taken, and return the file that has it."""
    table = parse_name(file.name.stem)
    if file.name.suffix.lower() not in DICTIONARY_SUFFIXES:
        return found.data.setdefault(table.name, (table, file))[1] if table else None
    key = table.name if table else workbook_year(file.name.stem)
    return found.dictionaries.setdefault(str(key), file) if key else None


def _may_be_of(years: Collection[int] | None, name: PurePath) -> bool:
    table = parse_name(name.stem)
    year = table.year if table else workbook_year(name.stem)
    return not years or not year or year in years


def _paths(folders: Sequence[Path]) -> list[Path]:
    paths = []
    for folder in folders:
        if not folder.exists():
            raise Refusal(f"There is no folder {folder}.")
        inside = [path for path in folder.rglob("*") if not _is_litter(path.relative_to(folder))]
        inside.sort(key=lambda path: (len(path.parts), str(path).lower()))
        paths += inside if folder.is_dir() else [folder]
    return [path for path in dict.fromkeys(map(Path.absolute, paths)) if not path.is_dir()]


def _files_in(path: Path, report: Report) -> list[File]:
    if path.suffix.lower() != ".zip":
        return [File(path)] if path.suffix.lower() in SUFFIXES else []
    with report.failure_of(path), _reading(), zipfile.ZipFile(path) as archive:
        members = [m for m in archive.namelist() if not _is_litter(PurePath(m))]
        if files := [File(path, m) for m in members if PurePath(m).suffix.lower() in SUFFIXES]:
            return files
        if parse_name(path.stem) or any(member.lower().endswith(".zip") for member in members):
            raise Refusal("The zip holds no CSV file and no dictionary. Unpack any zips inside it.")
    return []


def _is_litter(path: PurePath) -> bool:
    """What macOS and Excel leave beside real files."""
    return any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"It holds {size:,} bytes, and the limit is {MAX_BYTES:,}.")


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise Refusal(
            f"The zip is damaged or cut short, or is a web page ({error}). Download it again."
        ) from error
    except (OSError, RuntimeError) as error:  # the second: a password, or an unknown compression
        raise Refusal(f"It cannot be opened: {error}.") from error
