"""The form of an analysis: one row, or rows of detail with the overall figures beside."""

import re
from collections.abc import Sequence
from typing import Any

from catalog.prose import lowered, raised
from catalog.types import Cell, Column, Finding
from mcp_server.results.shape import Shape, heading
from mcp_server.types import Outcome

Overall = list[tuple[Column, Cell]]

ASSOCIATION = Finding(
    rule="association",
    severity="warning",
    message="This is an association. It does not show a cause.",
)
# What a measure's title says of its rows and periods, which the sentence says in its own way.
_TITLE_EXTRAS = re.compile(r"^Change in the |, by [^,]+|, (?!in )[^,]*\d{4}[^,]* to [^,]+")


def outcome(
    columns: list[Column], rows: Sequence[Sequence[Cell]], overall: Overall, **about: Any
) -> Outcome:
    cells = [[_tidy(cell) for cell in (*row, *(cell for _, cell in overall))] for row in rows]
    columns = [*columns, *(column.model_copy(update={"overall": True}) for column, _ in overall)]
    return Outcome(columns=columns, rows=cells, row_count=len(cells), **about)


def summary(overall: Overall, **about: Any) -> Outcome:
    """One row, whose cells need no position to be cited."""
    return outcome([column for column, _ in overall], [[cell for _, cell in overall]], [], **about)


def figure(name: str, title: str, unit: str | None = None) -> Column:
    return Column(name=name, type="DOUBLE", unit=unit, title=title, additive=False)


def words(name: str, title: str, grounded: bool = True) -> Column:
    return Column(name=name, type="VARCHAR", title=title, grounded=grounded)


def years(periods: dict[float, str]) -> Column:
    labels = {f"{time:.0f}": words for time, words in periods.items()}
    return Column(name="year", type="INTEGER", unit="year", title="Period", labels=labels)


def group_column(group: Column) -> Column:
    return Column(name="name", type="VARCHAR", title=heading(group), grounded=group.grounded)


def change_unit(column: Column) -> str | None:
    return "points" if column.unit == "percent" else column.unit


def cell(column: str, row: int = 0, style: str = "") -> str:
    """The reference to a cell of the outcome."""
    return f"{{this[#{row + 1}].{column}{style and f'|{style}'}}}"


def title(shape: Shape, value: Column, what: str) -> str:
    """`analyze` puts the input's own title first; without one, the column says what this is."""
    return what if shape.result.title else f"{heading(value)}: {lowered(what)}"


def subject(shape: Shape, value: Column, *, main: bool) -> str:
    """Whose figures a sentence is about. The input's title says, if they are its `main` ones."""
    if not shape.result.title:
        meaning = value.meaning
        said = meaning and f"{meaning.subject} {meaning.when}".strip()
        return raised(literal(said)) if said else name(value)
    topic = literal(_TITLE_EXTRAS.sub("", shape.result.title))
    return f"The {lowered(topic)}" if main else f"{topic}: {lowered(name(value))}"


def name(column: Column) -> str:
    if column.title is None and re.search(r"\d", column.name):
        return "The figure"  # a query's own alias must not carry a number into an answer
    return literal(heading(column))


def literal(text: str) -> str:
    """Text that cannot be taken for a reference."""
    return re.sub(r"[{}]", "", text)


def warning(rule: str, message: str) -> Finding:
    return Finding(rule=rule, severity="warning", message=message)


def _tidy(value: Cell) -> Cell:
    """Whole numbers stay whole, and NumPy's floats become Python's."""
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < 2**53 else float(value)
    return value
