"""A file as sheets, whatever its format."""

import csv
import hashlib
import json
import secrets
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import duckdb
from python_calamine import CalamineError

from catalog.errors import Refusal
from catalog.sources.files.allowance import Allowance
from catalog.sources.files.layout.delimited import in_utf8, read_delimited
from catalog.sources.files.layout.sheets import Sheet
from catalog.sources.files.layout.workbooks import measure_sheets, read_workbook
from catalog.warehouse.engine import literal, private_database

MAX_MEMBERS = 200
TEXTS = (".csv", ".tsv", ".txt", ".tab", ".psv")
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
JSON_LINES = (".jsonl", ".ndjson")
READABLE = (*TEXTS, *WORKBOOKS, *JSON_LINES, ".parquet")
BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)


class File(NamedTuple):
    name: str
    content: bytes | Path

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @property
    def size(self) -> int:
        return len(self.content) if isinstance(self.content, bytes) else self.content.stat().st_size

    def sha256(self) -> str:
        if isinstance(self.content, bytes):
            return hashlib.sha256(self.content).hexdigest()
        with self.content.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()


@dataclass
class Unpacker:
    scratch: Path
    allowance: Allowance
    notes: list[str]

    def sheets(self, file: File) -> list[Sheet]:
        path = file.content if isinstance(file.content, Path) else self._spare()
        if isinstance(file.content, bytes):
            path.write_bytes(file.content)
        if file.size < 1000 and not path.read_bytes().strip():
            raise Refusal(f"{file.name} is empty. Export it again.")
        if file.suffix == ".zip":
            return [sheet for each in self._members(file.name, path) for sheet in self.sheets(each)]
        if file.suffix in WORKBOOKS:
            return self._workbook(file.name, path)
        if file.suffix not in (*READABLE, ""):
            raise Refusal(
                f"{file.name} is not CSV, TSV, Excel, Parquet, JSON Lines or a zip of them, to go "
                "by its name. Save it as one of those."
            )
        try:
            sheet = self._text(file, path)
        except UnicodeError:
            raise Refusal(
                f"{file.name} mixes two encodings of text. Save it as CSV in UTF-8."
            ) from None
        except Refusal as error:
            named = str(error).startswith((file.name, "With "))
            raise error if named else Refusal(f"{file.name}: {error}") from None
        self.allowance.spend(file.name, columns=max(map(len, sheet.rows), default=0))
        return [sheet]

    def _spare(self) -> Path:
        return self.scratch / secrets.token_hex(8)

    def _text(self, file: File, path: Path) -> Sheet:
        """Formats that name their columns are written out as CSV, so that all are read one way."""
        if file.suffix in (*TEXTS, ""):
            return read_delimited(file.name, path, self._spare())
        write = self._parquet if file.suffix == ".parquet" else self._json_lines
        write(file.name, path, copy := self._spare())
        sheet = read_delimited(file.name, copy, self._spare(), ",")
        return replace(sheet, named=True, indents={})

    def _members(self, name: str, path: Path) -> Iterator[File]:
        try:
            with self._open_zip(name, path) as archive:
                members = {PurePosixPath(n): n for n in archive.namelist() if n[-1:] != "/"}
                paths = sorted(each for each in members if not each.name.startswith((".", "~$")))
                if len(paths) > MAX_MEMBERS:
                    raise Refusal(f"{name} holds over {MAX_MEMBERS} files. Load fewer at a time.")
                for each in paths:
                    if each.suffix.lower() not in READABLE:
                        self.notes.append(
                            f"Skipped {each} in {name}: not a format that holds a table."
                        )
                        continue
                    with (
                        archive.open(members[each]) as packed,
                        (copy := self._spare()).open("wb") as out,
                    ):
                        shutil.copyfileobj(packed, out)
                    yield File(str(each), copy)
        except BROKEN_ZIP as error:
            raise Refusal(f"{name} is damaged or has a password. Zip it again.") from error

    def _open_zip(self, name: str, path: Path) -> zipfile.ZipFile:
        """Python unpacks no more of a member than the size that it declares."""
        with zipfile.ZipFile(path) as archive:
            unpacked = sum(each.file_size for each in archive.infolist())
        self.allowance.spend(name, size=max(0, unpacked - path.stat().st_size))
        return zipfile.ZipFile(path)

    def _workbook(self, name: str, path: Path) -> list[Sheet]:
        try:
            if zipfile.is_zipfile(path):
                with self._open_zip(name, path) as archive:
                    measure_sheets(name, archive, self.allowance)
            return read_workbook(name, path)
        except (*BROKEN_ZIP, CalamineError, KeyError, ValueError, TypeError) as error:
            raise Refusal(
                f"{name} is damaged, has a password or is not a workbook. Save it again."
            ) from error

    def _parquet(self, name: str, path: Path, copy: Path) -> None:
        with closing(private_database()) as database:
            try:
                [(size,)] = database.sql(
                    "SELECT coalesce(sum(total_uncompressed_size), 0) "
                    f"FROM parquet_metadata({literal(path)})"
                ).fetchall()
                self.allowance.spend(name, size=max(0, size - path.stat().st_size))
                database.read_parquet(str(path)).write_csv(str(copy), header=True)
            except duckdb.Error as error:
                raise Refusal(f"{name} is damaged or is not Parquet. Export it again.") from error

    def _json_lines(self, name: str, path: Path, copy: Path) -> None:
        path = in_utf8(path, self._spare())
        titles = dict.fromkeys(key for record in _records(name, path) for key in record)
        self.allowance.spend(name, columns=len(titles))
        with copy.open("w", encoding="utf-8", errors="replace", newline="") as out:
            writer = csv.DictWriter(out, [*titles])
            writer.writeheader()
            writer.writerows(_records(name, path))


def _records(name: str, path: Path) -> Iterator[dict[str, object]]:
    with path.open(encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, start=1):
            try:
                if line.strip():
                    yield dict(_flat(json.loads(line)))
            except (ValueError, AttributeError, RecursionError):
                raise Refusal(
                    f"{name}, line {number}, is not one JSON object. Mend or delete it."
                ) from None


def _flat(record: dict[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key} ")
        elif isinstance(value, list | bool):
            yield prefix + key, json.dumps(value, ensure_ascii=False)
        else:
            yield prefix + key, value
