"""A grid's rows as a relation of text that DuckDB reads."""

import csv
import io
import secrets
from collections.abc import Iterable, Iterator
from pathlib import Path

from catalog.sources.files.allowance import MEGABYTE
from catalog.sources.files.layout.delimited import records
from catalog.sources.files.layout.grid import Grid
from catalog.sources.files.layout.sheets import Bulk
from catalog.sources.files.layout.tables import too_many_fields
from catalog.warehouse.engine import identifier, literal


def relation(grid: Grid, scratch: Path, *, mend: bool = False) -> str:
    """With `mend`, Python first rewrites a large file whose rows are too irregular for DuckDB."""
    path, bulk, separator, header = scratch / secrets.token_hex(8), grid.sheet.bulk, ",", False
    if bulk is None:
        _write(path, (row.cells for row in grid.rows))
    elif mend:
        _copy_body(grid, bulk, body := path.with_suffix(".body"))
        _write(path, _mended(grid, body))
    else:
        separator = grid.sheet.separator
        header = grid.rows[0].number == 2 and bulk.ends[grid.rows[-1].number - 1] == _size(bulk)
        path = bulk.path if header else _copy_body(grid, bulk, path)
    columns = ", ".join(f"{literal(name)}: 'VARCHAR'" for name in grid.titles)
    constants = "".join(f", {literal(v)} AS {identifier(n)}" for n, v in grid.constants.items())
    rows = (
        f"SELECT *{constants} FROM read_csv({literal(_unglobbed(path))}, columns = {{{columns}}}, "
        f"delim = {literal(separator)}, quote = '\"', escape = '\"', header = {header}, "
        "auto_detect = false, compression = 'none', hive_partitioning = false)"
    )
    return f"{rows} WHERE {_is_data(grid)}" if bulk else rows


def _is_data(grid: Grid) -> str:
    """Neither an empty row nor the header again."""
    names = [*map(identifier, grid.titles)]
    tests = [f"coalesce({', '.join(names)}, '') <> ''"]
    for row in grid.header:
        same = [f"{n} = {literal(row[at])}" for at, n in enumerate(names) if row[at]][-3:]
        tests.append(f"({' AND '.join(same)}) IS NOT TRUE")
    return " AND ".join(tests)


def _size(bulk: Bulk) -> int:
    return bulk.path.stat().st_size


def _unglobbed(path: Path) -> str:
    return "".join(f"[{letter}]" if letter in "*?[" else letter for letter in str(path))


def _write(path: Path, rows: Iterable[list[str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(rows)


def _copy_body(grid: Grid, bulk: Bulk, path: Path) -> Path:
    first, last = grid.rows[0].number, grid.rows[-1].number
    start, end = bulk.ends[first - 2] if first > 1 else 0, bulk.ends[last - 1]
    with bulk.path.open("rb") as source, path.open("wb") as copy:
        source.seek(start)
        while block := source.read(min(MEGABYTE, end - source.tell())):
            copy.write(block)
    return path


def _mended(grid: Grid, body: Path) -> Iterator[list[str]]:
    sheet, width, first = grid.sheet, len(grid.titles), grid.rows[0].number
    with io.TextIOWrapper(body.open("rb"), encoding="utf-8-sig", newline="") as lines:
        for number, row in enumerate(records(sheet.file, lines, sheet.separator, first - 1), first):
            if any(cell.strip() for cell in row[width:]):
                raise too_many_fields(f"{sheet}, row {number}", len(row), width)
            yield row[:width] + [""] * (width - len(row))
