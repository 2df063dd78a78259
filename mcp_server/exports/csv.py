"""A result as CSV."""

import csv
import io
import re

from catalog.types import Cell
from mcp_server.audit.warnings import warning_in
from mcp_server.types import Outcome

FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
# Numbers with more digits than a double holds are stored as strings.
NUMBER = re.compile(r"-\d+(\.\d+)?", re.ASCII)


def write_csv(outcome: Outcome) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in grid(outcome))
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8


def grid(outcome: Outcome) -> list[list[Cell]]:
    """The header and the rows, with the words for any codes in further columns.

    A warning against using them stands in every row, where no sorting or filtering can lose it.
    """
    coded = [(n, column) for n, column in enumerate(outcome.columns) if column.labels]
    header: list[Cell] = [column.name for column in outcome.columns]
    header += [f"{column.name}_label" for _, column in coded]
    rows = [[*row, *(c.labels.get(str(row[n])) for n, c in coded)] for row in outcome.rows]
    if warning := warning_in(outcome):
        return [[*header, "warning"], *([*row, warning.message] for row in rows)]
    return [header, *rows]


def _inert(cell: Cell) -> Cell:
    """A spreadsheet would run "=..." as a formula; after an apostrophe it is text."""
    runs = isinstance(cell, str) and FORMULA.match(cell) and not NUMBER.fullmatch(cell)
    return f"'{cell}" if runs else cell
