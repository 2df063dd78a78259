"""Rows of cells, as every format is read. Nothing in them is interpreted yet."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path


@dataclass(frozen=True)
class Bulk:
    """A large delimited file in UTF-8, of which a sheet holds only the top and the bottom."""

    path: Path
    top: int  # how many of the sheet's rows are from the top
    ends: list[int]  # the byte at which each of them ends


@dataclass(eq=False)
class Sheet:
    file: str
    tab: str  # empty unless it is one of a workbook's
    rows: list[list[str]]
    separator: str = ""  # empty if the format stores numbers as numbers
    named: bool = False  # the format itself names the columns, in the first row
    hidden: bool = False
    bulk: Bulk | None = None
    indents: dict[int, int] = field(default_factory=dict)  # of a row's first cell, by its number
    spans: dict[tuple[int, int], int] = field(default_factory=dict)  # a merged cell's width

    def __str__(self) -> str:
        return f"{self.file}, sheet {self.tab.strip()}" if self.tab else self.file


@dataclass(eq=False)
class Row:
    sheet: Sheet
    number: int
    cells: list[str]

    def __str__(self) -> str:
        bottom = self.sheet.bulk and self.number > self.sheet.bulk.top
        return f"{self.sheet}, " + ("near the end" if bottom else f"row {self.number}")

    def __getitem__(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""

    @cached_property
    def filled(self) -> list[int]:
        return [at for at, cell in enumerate(self.cells) if cell]

    @property
    def text(self) -> str:
        return " ".join(" ".join(self.cells).split())


def tidy(text: str) -> str:
    if not text.isascii():
        text = re.sub("[\u200b\ufeff]", "", unicodedata.normalize("NFC", text))
        text = re.sub("[\xa0\u202f\u2009]", " ", text).encode(errors="replace").decode()
    return text.replace("\0", "").strip()


def indent_of(label: str) -> int:
    """Official tables indent with spaces, or with dots."""
    return len(label) - len(label.lstrip(" \xa0."))
