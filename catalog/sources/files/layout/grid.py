"""A table as it was found in a sheet."""

from dataclasses import dataclass, field

from catalog.sources.files.layout.sheets import Row, Sheet


@dataclass(eq=False)
class Grid:
    sheet: Sheet
    titles: dict[str, str]  # each column's name, and its header as written
    rows: list[Row]  # with a cell for each column; of a large file, only the top and the bottom
    header: list[Row]
    places: list[int]  # where each column is in the sheet
    above: list[str] = field(default_factory=list)
    footnotes: list[str] = field(default_factory=list)
    short: dict[str, list[str]] = field(default_factory=dict)  # the lower parts of stacked headers
    constants: dict[str, str] = field(default_factory=dict)  # columns that its name or title gives

    @property
    def caption(self) -> str:
        """The nearest line above it that is more than an aside."""
        return next((line for line in reversed(self.above) if line[0] not in "([*"), "")

    def add_column(self, name: str, title: str, cells: list[str]) -> None:
        if name not in self.titles:
            self.titles = {name: title} | self.titles
            rows = zip(self.rows, cells, strict=True)
            self.rows = [Row(row.sheet, row.number, [cell, *row.cells]) for row, cell in rows]
