"""Gives each column of a grid its type. What could be read two ways is refused."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import time
from decimal import Decimal
from itertools import islice

from catalog.errors import Refusal
from catalog.files.columns import IDENTIFIER, Column, Value
from catalog.files.grid import Grid, Row
from catalog.files.sheets import Cell
from catalog.files.spellings import respelled
from catalog.files.values import (
    FOOTNOTE,
    day_numbers,
    is_blank,
    is_number,
    moments,
    number,
    numbers,
)
from catalog.files.wording import column_name, quoted
from catalog.types import FileOptions

SAMPLE = 5000
EXACT_DIGITS = 15  # a double keeps no more
ALWAYS_TEXT = re.compile(
    r"(^|_)(zip\d?|zipcode|postcode|postal_code|fips|(tele)?phone|ssn|ein|isbn)(_code|_number)?$"
)
DATED = re.compile(r"(^|_)(date|dob)(_|$)")
RANGE = re.compile(
    r"\d+ ?(\+|[-–] ?\d+|to \d+|(and|or) \w+)|(under|over) \d+|\d+[a-z]|p?k", re.IGNORECASE
)


class Typist:
    """Reads one grid's columns. A plain column shows how the file writes a doubtful one."""

    def __init__(self, grid: Grid, options: FileOptions) -> None:
        self._grid, self._options = grid, options
        self._text = {column_name(name) for name in options.text}
        distinct = [{row.cells[at] for row in grid.rows} for at in range(len(grid.titles))]
        self._present = [{cell for cell in cells if not self._is_blank(cell)} for cells in distinct]
        dates = [[o for o in ("mdy", "dmy") if moments(cells, o)] for cells in self._present]
        self._orders = {orders[0] for orders in dates if len(orders) == 1}
        self._marks = {next(iter(r)) for r in map(numbers, self._samples()) if len(r) == 1}

    def _samples(self) -> Iterator[Sequence[Cell]]:
        """Only cells that have a mark can show which it is."""
        for cells in self._present:
            marked = (cell for cell in cells if isinstance(cell, str) and not cell.isdigit())
            yield sorted(marked)[:SAMPLE]

    def columns(self, rows: Sequence[Row], notes: list[str]) -> list[Column]:
        return [self._column(at, name, rows, notes) for at, name in enumerate(self._grid.titles)]

    def amount(self, cell: Cell) -> Decimal | None:
        """A first look at a cell, before its column has a type."""
        return number(cell, self._options.decimal or ("," if self._marks == {","} else "."))

    def _column(self, at: int, name: str, rows: Sequence[Row], notes: list[str]) -> Column:
        cells = [row.cells[at] for row in rows]
        places = dict(zip(reversed(cells), reversed(rows), strict=True))
        present = {cell: places[cell] for cell in dict.fromkeys(cells) if cell in self._present[at]}
        column = Column(name, self._grid.titles[name], "VARCHAR", [])
        read = None
        if present and name not in self._text:
            read = self._dates(column, present, notes)
            read = read or self._numbers(column, present, cells, notes)
        if read is None:
            texts = [cell for cell in cells if str(cell) not in ("", *self._options.blank)]
            read = respelled(name, texts, notes)
        elif marks := Counter(cell for cell in cells if cell != "" and cell not in read):
            common = (f"{quoted(mark)} ({count:,})" for mark, count in marks.most_common(5))
            notes.append(f"{name}: read as blank, not zero: {', '.join(common)}.")
        column.values = [read.get(cell) for cell in cells]
        return column

    def _is_blank(self, cell: Cell) -> bool:
        return is_blank(cell) or str(cell) in self._options.blank

    def _dates(
        self, column: Column, present: Mapping[Cell, Row], notes: list[str]
    ) -> dict[Cell, Value] | None:
        readings = {order: found for order in ("mdy", "dmy") if (found := moments(present, order))}
        if DATED.search(column.name) and not readings and (found := day_numbers(present)):
            readings = {"": found}
        if len(readings) == 2 and readings["mdy"] != readings["dmy"]:
            orders = {self._options.dates} if self._options.dates else self._orders
            if len(orders) != 1:
                cell = next(
                    cell for cell in present if readings["mdy"][cell] != readings["dmy"][cell]
                )
                raise Refusal(
                    f"{present[cell]}: the date {quoted(cell)} in {column.name} may have its month "
                    "or its day first, and no other row tells. Pass --dates mdy or --dates dmy."
                )
            readings = {order: readings[order] for order in orders}
        for found in readings.values():
            timed = any(moment.time() != time() for moment in found.values())
            column.type = "TIMESTAMP" if timed else "DATE"
            read: dict[Cell, Value] = {c: str(m if timed else m.date()) for c, m in found.items()}
            _note_retyping(column, read, notes)
            return read
        return None

    def _numbers(
        self, column: Column, present: Mapping[Cell, Row], cells: list[Cell], notes: list[str]
    ) -> dict[Cell, Value] | None:
        if _is_identifier(column.name, present):
            if all(map(is_number, present)):
                notes.append(f"{column.name}: kept as text, so that no digit is lost.")
            return None
        if not (readings := numbers(present)):
            _refuse_strays(column.name, present, cells)
            return None
        found = readings[self._decimal_mark(column.name, present, readings)]
        whole = all(value == int(value) and abs(value) < 10**18 for value in found.values())
        column.type = "BIGINT" if whole else "DOUBLE"
        read: dict[Cell, Value] = {c: int(v) if whole else float(v) for c, v in found.items()}
        column.unit = _unit(column.name, present)
        for cell in present:
            if noted := FOOTNOTE.search(str(cell)):
                texts = (text for text in self._grid.footnotes if text.startswith(noted[1]))
                column.footnotes[read[cell]] = (
                    next(texts, "").removeprefix(noted[1]).strip() or noted[1]
                )
        _note_retyping(column, read, notes)
        return read

    def _decimal_mark(
        self, name: str, present: Mapping[Cell, Row], readings: Mapping[str, Mapping[Cell, Decimal]]
    ) -> str:
        if len(readings) == 1 or readings["."] == readings[","]:
            return next(iter(readings))
        doubtful = next(cell for cell in present if readings["."][cell] != readings[","][cell])
        if self._options.decimal or len(self._marks) == 1:
            return self._options.decimal or next(iter(self._marks))
        row = present[doubtful]
        if not self._marks and row.sheet.separator != ";":
            return "."
        raise Refusal(
            f"{row}: {quoted(doubtful)} in {name} may have a decimal mark or a thousands "
            "separator, and no other row tells. Pass --decimal . or --decimal ,"
        )


def _is_identifier(name: str, cells: Collection[Cell]) -> bool:
    if ALWAYS_TEXT.search(name):
        return True
    if IDENTIFIER.search(name) and not all(
        re.fullmatch(r"-?\d+(\.0)?", str(cell)) for cell in cells
    ):
        return True
    padded_or_long = re.compile(rf"0\d+(\.\d+)?|\+?\d{{{EXACT_DIGITS + 1},}}|\+\d{{10,}}")
    return any(padded_or_long.fullmatch(str(cell)) for cell in cells)


def _refuse_strays(name: str, present: Mapping[Cell, Row], cells: list[Cell]) -> None:
    """A column of figures with a few words in it would otherwise sort and compare as text."""
    sample = [*islice(present, SAMPLE)]
    mark = max(".,", key=lambda mark: sum(number(cell, mark) is not None for cell in sample))
    if len(sample) == SAMPLE and not any(map(is_number, sample)):
        return
    strays = {cell for cell in present if number(cell, mark) is None}
    rare = sum(cell in strays for cell in cells) * 4 <= sum(cell in present for cell in cells)
    if all(map(is_number, strays)) or (rare and not all(RANGE.fullmatch(str(c)) for c in strays)):
        cell = next(cell for cell in present if cell in strays)
        raise Refusal(
            f"{present[cell]}: {name} holds numbers, but {quoted(cell)} is not written like them. "
            f"Mend it, pass it to --blank to leave it out, or pass --text {name}."
        )


def _unit(name: str, present: Mapping[Cell, Row]) -> str | None:
    signs = {
        sign: row for cell, row in present.items() for sign in re.findall("[%$€£¥]", str(cell))
    }
    if len(signs) > 1:
        raise Refusal(
            f"{[*signs.values()][-1]}: {name} mixes {' and '.join(signs)}. Give each unit a "
            f"column of its own, or pass --text {name}."
        )
    return {"%": "percent", "$": "dollars"}.get(next(iter(signs), ""))


def _note_retyping(column: Column, read: Mapping[Cell, Value], notes: list[str]) -> None:
    for cell, value in read.items():
        if str(cell) != str(value) and not (
            column.numeric and re.fullmatch(r"-?\d*\.?\d*(e[-+]?\d+)?", str(cell), re.I)
        ):
            notes.append(f"{column.name}: values such as {quoted(cell)} are read as {value}.")
            return
