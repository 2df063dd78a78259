"""A result's rows, as things that a sentence can cite."""

from dataclasses import dataclass

from catalog.types import Cell


@dataclass(frozen=True)
class Row:
    result: str  # its name in the trace, such as r1
    position: int | None  # None for the only row
    cells: dict[str, Cell]

    def cite(self, column: str, style: str = "") -> str:
        row = "" if self.alone else f"[#{self.position}]"
        return f"{{{self.result}{row}.{column}{'|' if style else ''}{style}}}"

    @property
    def alone(self) -> bool:
        return self.position is None

    def has(self, *columns: str) -> bool:
        return any(self.cells[column] is not None for column in columns)

    def number(self, column: str) -> float:
        return float(self.cells[column] or 0)

    @property
    def year(self) -> int | None:
        year = self.cells.get("year")
        return year if isinstance(year, int) else None
