"""The bytes of a file as sheets of cells, whatever its format. Nothing is interpreted yet."""

import csv
import io
import json
import re
import unicodedata
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime, time
from decimal import Decimal
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

import duckdb
from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from catalog.errors import Refusal
from catalog.text import decode
from catalog.warehouse.engine import literal, private_database

Cell = str | Decimal  # a Decimal was stored as a number, so its spelling is not in doubt

MEGABYTE = 1_000_000
MAX_CELLS = 20_000_000
MAX_COLUMNS = 1000
MAX_MEMBERS = 200
TEXTS = (".csv", ".tsv", ".txt", ".tab", ".psv")
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
JSON_LINES = (".jsonl", ".ndjson")
READABLE = (*TEXTS, *WORKBOOKS, *JSON_LINES, ".parquet")
PARQUET_NUMBER = re.compile(r"[A-Z]*INT(EGER)?|DOUBLE|FLOAT|DECIMAL\(\d+,\d+\)")
BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)

csv.field_size_limit(MEGABYTE)


class File(NamedTuple):
    name: str
    content: bytes

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


@dataclass
class Sheet:
    file: str
    tab: str  # empty unless it is one of a workbook's
    rows: list[list[Cell]]
    separator: str = ""
    named: bool = False  # the format itself names the columns, in the first row
    hidden: bool = False

    def __str__(self) -> str:
        return f"{self.file}, sheet {self.tab}" if self.tab else self.file


@dataclass
class Allowance:
    """What one load may still take in, packed or unpacked."""

    megabytes: int
    spent: Counter[str] = field(default_factory=Counter)

    def spend(self, name: str, *, size: int = 0, rows: int = 0, columns: int = 0) -> None:
        self.spent.update(size=size, cells=rows * columns)
        if self.spent["size"] > self.megabytes * MEGABYTE:
            raise Refusal(
                f"With {name}, the data passes the limit of {self.megabytes:,} MB, unpacked. "
                "Load less at a time, or raise FACTDESK_MAX_FILE_MB."
            )
        if self.spent["cells"] > MAX_CELLS or columns > MAX_COLUMNS:
            raise Refusal(
                f"{name} has {rows:,} rows and {columns:,} columns, and one load takes at most "
                f"{MAX_CELLS:,} cells and {MAX_COLUMNS:,} columns. Delete what is not needed."
            )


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
    return [(_json_lines if file.suffix in JSON_LINES else _separated)(file.name, text, allowance)]


def _members(file: File, allowance: Allowance, notes: list[str]) -> Iterator[File]:
    try:
        archive = _open_zip(file, allowance)
        paths = [PurePosixPath(each.filename) for each in archive.infolist() if not each.is_dir()]
        paths = sorted(path for path in paths if not path.name.startswith((".", "~$")))
        if len(paths) > MAX_MEMBERS:
            raise Refusal(f"{file.name} holds over {MAX_MEMBERS} files. Load fewer at a time.")
        for path in paths:
            if path.suffix.lower() in READABLE:
                yield File(str(path), archive.read(str(path)))
            else:
                notes.append(f"Skipped {path} in {file.name}: not a format that holds a table.")
    except (*BROKEN_ZIP, KeyError) as error:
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
            Sheet(
                file.name,
                tab.name,
                _cells(
                    book.get_sheet_by_name(tab.name, load_merged_cells=False).to_python(
                        False, preserve_errors=True
                    )
                ),
                hidden=tab.visible != SheetVisibleEnum.Visible,
            )
            for tab in book.sheets_metadata
        ]
    except (*BROKEN_ZIP, CalamineError) as error:
        raise Refusal(
            f"{file.name} is damaged, has a password or is not a workbook. Save it again."
        ) from error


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
    return Sheet(file.name, "", _cells([names, *rows]), named=True)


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
    return Sheet(name, "", _cells([titles, *rows]), named=True)


def _flat(record: dict[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key} ")
        elif isinstance(value, list):
            yield prefix + key, json.dumps(value, default=float, ensure_ascii=False)
        else:
            yield prefix + key, value


def _separated(name: str, text: str, allowance: Allowance) -> Sheet:
    stated = re.match(r'"?sep=(.)"?(?=[\r\n])', text)
    text = text[stated.end() :] if stated else text
    separator = stated[1] if stated else max("\t;|,", key=lambda each: _agreement(text, each))
    spaced = separator != "\t"
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=spaced, strict=True
    )
    rows: list[list[Cell]] = []
    try:
        rows.extend([_tidy(cell) for cell in row] for row in reader)
    except csv.Error as error:
        raise Refusal(
            f"{name}, row {len(rows) + 1}, has a quotation mark that is not closed, or text after "
            f"one that is ({error}). Mend that row."
        ) from None
    allowance.spend(name, rows=len(rows), columns=max(map(len, rows), default=0))
    return Sheet(name, "", rows, separator)


def _agreement(text: str, separator: str) -> tuple[int, int]:
    """How many of the first rows a separator splits alike, and into how many fields."""
    sample = io.StringIO(text[:200_000], newline="")
    rows = islice(csv.reader(sample, delimiter=separator, skipinitialspace=True), 200)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width, count = max(widths.items(), key=lambda pair: pair[::-1], default=(0, 0))
    return count, width if count else separator == ","


def _cells(rows: Iterable[Sequence[object]]) -> list[list[Cell]]:
    return [[_cell(value) for value in row] for row in rows]


def _cell(value: object) -> Cell:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case int() | float() | Decimal():
            number = Decimal(str(value).removesuffix(".0"))
            return number if number.is_finite() and abs(number.adjusted()) < 100 else str(value)
        case datetime() if value.time() == time():
            return str(value.date())
        case CellError():
            return value.value
    return _tidy(str(value))


def _tidy(text: str) -> str:
    if not text.isascii():
        text = re.sub("[\u200b\ufeff]", "", unicodedata.normalize("NFC", text))
        text = re.sub("[\xa0\u202f\u2009]", " ", text).encode(errors="replace").decode()
    return text.strip()
