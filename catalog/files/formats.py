"""The bytes of a file as sheets, whatever its format."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from decimal import Decimal
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

import duckdb
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from catalog.errors import Refusal
from catalog.files.allowance import Allowance
from catalog.files.delimited import read_delimited
from catalog.files.sheets import Cell, Sheet, as_cells
from catalog.text import decode
from catalog.warehouse.engine import literal, private_database

MAX_MEMBERS = 200
TEXTS = (".csv", ".tsv", ".txt", ".tab", ".psv")
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
JSON_LINES = (".jsonl", ".ndjson")
READABLE = (*TEXTS, *WORKBOOKS, *JSON_LINES, ".parquet")
VISIBLE = SheetVisibleEnum.Visible
PARQUET_NUMBER = re.compile(r"[A-Z]*INT(EGER)?|DOUBLE|FLOAT|DECIMAL\(\d+,\d+\)")
BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)


class File(NamedTuple):
    name: str
    content: bytes

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


def read_sheets(file: File, allowance: Allowance, notes: list[str]) -> list[Sheet]:
    if not file.content.strip():
        raise Refusal(f"{file.name} is empty. Export it again.")
    if file.suffix == ".zip":
        members = _members(file, allowance, notes)
        return [sheet for member in members for sheet in read_sheets(member, allowance, notes)]
    if file.suffix in WORKBOOKS:
        return _workbook(file, allowance)
    if file.suffix == ".parquet":
        return [_parquet(file, allowance)]
    if file.suffix not in (*TEXTS, *JSON_LINES, ""):
        raise Refusal(
            f"{file.name} is not CSV, TSV, Excel, Parquet, JSON Lines or a zip of them, to go by "
            "its name. Save it as one of those."
        )
    try:
        text = decode(file.content).removeprefix("\ufeff").replace("\0", "")
    except Refusal as error:
        raise Refusal(f"{file.name}: {error}") from None
    read = _json_lines if file.suffix in JSON_LINES else read_delimited
    return [read(file.name, text, allowance)]


def _members(file: File, allowance: Allowance, notes: list[str]) -> Iterator[File]:
    try:
        archive = _open_zip(file, allowance)
        members = {PurePosixPath(name): name for name in archive.namelist() if name[-1:] != "/"}
        paths = sorted(path for path in members if not path.name.startswith((".", "~$")))
        if len(paths) > MAX_MEMBERS:
            raise Refusal(f"{file.name} holds over {MAX_MEMBERS} files. Load fewer at a time.")
        for path in paths:
            if path.suffix.lower() in READABLE:
                yield File(str(path), archive.read(members[path]))
            else:
                notes.append(f"Skipped {path} in {file.name}: not a format that holds a table.")
    except BROKEN_ZIP as error:
        raise Refusal(f"{file.name} is damaged or has a password. Zip it again.") from error


def _open_zip(file: File, allowance: Allowance) -> zipfile.ZipFile:
    """Python unpacks no more of a member than the size that it declares."""
    archive = zipfile.ZipFile(io.BytesIO(file.content))
    unpacked = sum(each.file_size for each in archive.infolist())
    allowance.spend(file.name, size=max(0, unpacked - len(file.content)))
    return archive


def _workbook(file: File, allowance: Allowance) -> list[Sheet]:
    try:
        if file.content.startswith(b"PK"):
            _measure_sheets(file, allowance)
        book = CalamineWorkbook.from_filelike(io.BytesIO(file.content))
        return [
            Sheet(file.name, tab.name, _rows(book, tab.name), hidden=tab.visible != VISIBLE)
            for tab in book.sheets_metadata
        ]
    except (*BROKEN_ZIP, CalamineError) as error:
        raise Refusal(
            f"{file.name} is damaged, has a password or is not a workbook. Save it again."
        ) from error


def _rows(book: CalamineWorkbook, tab: str) -> list[list[Cell]]:
    sheet = book.get_sheet_by_name(tab, load_merged_cells=False)
    return as_cells(sheet.to_python(skip_empty_area=False, preserve_errors=True))


def _measure_sheets(file: File, allowance: Allowance) -> None:
    """One stray value in a far corner would make the library allocate every cell before it."""
    archive = _open_zip(file, allowance)
    for name in filter(re.compile(r"xl/worksheets/[^/]+\.xml").fullmatch, archive.namelist()):
        filled = re.findall(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^>/]*>', archive.read(name))
        letters = max((each for each, _ in filled), key=lambda each: (len(each), each), default=b"")
        columns = sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1]))
        allowance.spend(file.name, rows=int(filled[-1][1]) if filled else 0, columns=columns)


def _parquet(file: File, allowance: Allowance) -> Sheet:
    with TemporaryDirectory() as folder, closing(private_database()) as database:
        path = Path(folder) / "table.parquet"
        path.write_bytes(file.content)
        try:
            table = database.read_parquet(str(path))
            [(size, rows)] = database.sql(
                "SELECT coalesce(sum(total_uncompressed_size), 0), (SELECT count(*) FROM "
                f"{literal(path)}) FROM parquet_metadata({literal(path)})"
            ).fetchall()
            allowance.spend(file.name, size=size, rows=rows, columns=len(table.columns))
            texts = table.select("COLUMNS(*)::VARCHAR").fetchall()
        except duckdb.Error as error:
            raise Refusal(f"{file.name} is damaged or is not Parquet. Export it again.") from error
        names, types = table.columns, table.types
    numeric = [PARQUET_NUMBER.fullmatch(str(each)) for each in types]
    rows = ([Decimal(v) if v and n else v for v, n in zip(r, numeric, strict=True)] for r in texts)
    return Sheet(file.name, "", as_cells([names, *rows]), named=True)


def _json_lines(name: str, text: str, allowance: Allowance) -> Sheet:
    records = []
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        try:
            if line.strip():
                records.append(dict(_flat(json.loads(line, parse_float=Decimal))))
        except (ValueError, AttributeError, RecursionError):
            raise Refusal(
                f"{name}, line {number}, is not one JSON object. Mend or delete it."
            ) from None
    titles = list(dict.fromkeys(key for record in records for key in record))
    allowance.spend(name, rows=len(records), columns=len(titles))
    rows = ([record.get(title) for title in titles] for record in records)
    return Sheet(name, "", as_cells([titles, *rows]), named=True)


def _flat(record: dict[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key} ")
        elif isinstance(value, list):
            yield prefix + key, json.dumps(value, default=float, ensure_ascii=False)
        else:
            yield prefix + key, value
