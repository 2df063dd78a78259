"""A result's rows as a page lays them out."""

from collections.abc import Collection
from dataclasses import dataclass

from catalog.types import Cell, Column
from mcp_server.audit.changes import is_label
from mcp_server.results.printing import format_cell
from mcp_server.types import CitedFigure, Outcome, Result

SHOWN = 100
Place = tuple[int, int]  # a row and a column


@dataclass(frozen=True)
class Box:
    column: Column
    value: Cell
    anchor: str | None = None  # if an answer cites it


class Rows:
    """The first rows, and any later one that is cited."""

    def __init__(self, outcome: Outcome, cited: Collection[Place] = (), name: str = "") -> None:
        def box(row: int, n: int) -> Box:
            anchor = f"{name}-{row}-{n}" if (row, n) in cited else None
            return Box(outcome.columns[n], outcome.rows[row][n], anchor)

        own = [n for n, column in enumerate(outcome.columns) if not column.overall]
        shown = sorted({*range(min(SHOWN, len(outcome.rows))), *(row for row, _ in cited)})
        self.columns = [outcome.columns[n] for n in own]
        self.rows = [[box(row, n) for n in own] for row in shown]
        # The figures of the whole are no row's, though every row of the result repeats them.
        self.overall = [box(0, n) for n in range(len(outcome.columns)) if n not in own and shown]
        self.naming = self._naming()

    def name(self, row: list[Box]) -> str:
        return ", ".join(format_cell(row[n].value, row[n].column) for n in self.naming)

    def _naming(self) -> list[int]:
        """The columns that tell the rows apart, the most telling first."""
        labels = [
            n for n, c in enumerate(self.columns) if is_label(c) and not c.name.endswith("_id")
        ]
        variety = {n: len({row[n].value for row in self.rows}) for n in labels}
        return (
            sorted((n for n in labels if variety[n] > 1), key=lambda n: -variety[n]) or labels[:1]
        )


def place_of(figure: CitedFigure, result: Result) -> Place:
    n = [column.name for column in result.columns].index(figure.column)
    return 0 if result.columns[n].overall else figure.row, n
