"""CSV and its kin. Of a large file, Python reads only the top and the bottom."""

import csv
import io
import re
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from catalog.errors import Refusal
from catalog.sources.files.allowance import MEGABYTE
from catalog.sources.files.layout.sheets import Bulk, Sheet, indent_of, tidy
from catalog.text import decode, encoding_of

WHOLE = MEGABYTE  # a file up to this size is laid out whole, so it may hold several tables
TOP_ROWS = 1000
BOTTOM_BYTES = 100_000
STATED = re.compile(r'\ufeff?"?sep=(.)"?(?=[\r\n])')
BACKSLASHED = re.compile(r'"[^"]*\\"\w')

csv.field_size_limit(MEGABYTE)


def read_delimited(name: str, path: Path, spare: Path, separator: str = "") -> Sheet:
    """`spare` is where a copy in UTF-8 may be written."""
    if path.stat().st_size > WHOLE:
        return _ends_of(name, in_utf8(path, spare), separator)
    text = decode(path.read_bytes()).removeprefix("\ufeff")
    separator = separator or _separator(text)
    rows = [*records(name, io.StringIO(STATED.sub("", text, 1), newline=""), separator)]
    indents = {at: indent_of(row[0]) for at, row in enumerate(rows, start=1) if row}
    return Sheet(name, "", [[*map(tidy, row)] for row in rows], separator, indents=indents)


def whole(sheet: Sheet) -> Sheet:
    """With every row, however large its file."""
    if sheet.bulk is None:
        return sheet
    with sheet.bulk.path.open("rb") as stream:
        rows = [cells for cells, _ in _placed(sheet.file, stream, sheet.separator)]
    return replace(sheet, rows=rows, bulk=None)


def records(
    name: str, lines: Iterable[str], separator: str, before: int = 0
) -> Iterator[list[str]]:
    """`before` is the number of the file's rows that come before these."""
    line, done = "", before
    padded = re.compile(rf'(?<!")" +(?={re.escape(separator)}|[\r\n]|$)')  # after a value's end

    def remembered() -> Iterator[str]:
        nonlocal line
        for each in lines:
            line = line or each
            # Databases write \" where spreadsheets double the mark. Before a letter, it is plain.
            each = each.replace('\\"', '""') if BACKSLASHED.search(each) else each
            yield padded.sub('"', each) if '" ' in each else each

    spaced = separator != "\t"
    try:
        for row in csv.reader(
            remembered(), delimiter=separator, skipinitialspace=spaced, strict=True
        ):
            if spaced and row and row[0]:  # the reader drops the indent of an outline
                row[0] = line[: len(line) - len(line.lstrip(" "))] + row[0]
            line, done = "", done + 1
            yield row
    except csv.Error as error:
        raise Refusal(
            f"{name}, row {done + 1}, has a quotation mark that is not closed, or text after "
            f"one that is ({error}). Mend that row."
        ) from None


def in_utf8(path: Path, spare: Path) -> Path:
    """The file itself, if DuckDB can read it as it is."""
    with path.open("rb") as stream:
        blocks = iter(lambda: stream.read(MEGABYTE) + stream.readline(MEGABYTE), b"")
        first = next(blocks, b"")
        telling = (
            first if not first.isascii() else next((b for b in blocks if not b.isascii()), b"")
        )
    encoding = encoding_of(telling[: len(telling) // 2 * 2] if b"\0" in first[:9] else telling)
    if encoding == "utf_8" and b"\n" in first:
        return path
    with path.open(encoding=encoding) as source, spare.open("w", encoding="utf-8") as copy:
        shutil.copyfileobj(source, copy, MEGABYTE)
    return spare


def _ends_of(name: str, path: Path, separator: str) -> Sheet:
    with path.open("rb") as stream:
        separator = separator or _separator(stream.read(200_000).decode(errors="ignore"))
        stream.seek(0)
        top = [*islice(_placed(name, stream, separator), TOP_ROWS)]
        stream.seek(max(top[-1][1], path.stat().st_size - BOTTOM_BYTES) - 1)
        width = Counter(len(cells) for cells, _ in top).most_common(1)[0][0]
        rows = [*top, *_bottom(name, stream, separator, width)]
    bulk = Bulk(path, len(top), [end for _, end in rows])
    return Sheet(name, "", [cells for cells, _ in rows], separator, bulk=bulk)


def _placed(name: str, stream: BinaryIO, separator: str) -> Iterator[tuple[list[str], int]]:
    """Each row, with the byte at which it ends."""
    lines = (STATED.sub("", line.decode("utf-8-sig")) for line in iter(stream.readline, b""))
    for row in records(name, lines, separator):
        yield [*map(tidy, row)], stream.tell()


def _bottom(name: str, stream: BinaryIO, separator: str, width: int) -> list[tuple[list[str], int]]:
    """A line may begin inside a quoted value, so each is tried until one begins a whole row."""
    while stream.readline():
        start = stream.tell()
        with suppress(Refusal):
            first = next(_placed(name, stream, separator), None)
            if first is None or len(first[0]) == width:
                return [*filter(None, [first]), *_placed(name, stream, separator)]
        stream.seek(start)
    return []


def _separator(text: str) -> str:
    stated = STATED.match(text)
    return stated[1] if stated else max("\t;|,", key=lambda each: _agreement(text, each))


def _agreement(text: str, separator: str) -> tuple[int, int]:
    """How many of the first rows a separator splits alike, and into how many fields."""
    sample = io.StringIO(text[:200_000], newline="")
    rows = islice(csv.reader(sample, delimiter=separator, skipinitialspace=True), 200)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width, count = max(widths.items(), key=lambda pair: pair[::-1], default=(0, 0))
    return count, width if count else separator == ","
