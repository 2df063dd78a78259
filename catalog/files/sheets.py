"""Rows of cells, as every format is read. Nothing in them is interpreted yet."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from decimal import Decimal

from python_calamine import CellError

Cell = str | Decimal  # a Decimal was stored as a number, so its spelling is not in doubt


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


def as_cells(rows: Iterable[Sequence[object]]) -> list[list[Cell]]:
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
    return tidy(str(value))


def tidy(text: str) -> str:
    if not text.isascii():
        text = re.sub("[\u200b\ufeff]", "", unicodedata.normalize("NFC", text))
        text = re.sub("[\xa0\u202f\u2009]", " ", text).encode(errors="replace").decode()
    return text.strip()
