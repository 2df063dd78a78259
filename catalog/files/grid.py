"""A table as it was found in a sheet, with the place of each row for messages."""

from dataclasses import dataclass, field
from typing import NamedTuple

from catalog.files.sheets import Cell, Sheet


class Row(NamedTuple):
    sheet: Sheet
    number: int
    cells: list[Cell]

    def __str__(self) -> str:
        return f"{self.sheet}, row {self.number}"

    @property
    def filled(self) -> list[int]:
        return [at for at, cell in enumerate(self.cells) if cell != ""]

    @property
    def text(self) -> str:
        return " ".join(" ".join(map(str, self.cells)).split())


@dataclass
class Grid:
    titles: dict[str, str]  # each column's name, and its header as written
    rows: list[Row]
    footnotes: list[str] = field(default_factory=list)
