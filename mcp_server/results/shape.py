"""What each column of a result is for: periods, names or figures. Charts and analyses share it."""

import re
from collections import Counter
from contextlib import suppress
from datetime import date
from functools import cached_property

from catalog.errors import Refusal
from catalog.prose import listed, lowered, raised
from catalog.sources.files.cells.dates import MONTHS
from catalog.types import Cell, Column
from mcp_server.results.printing import format_cell, is_identifier, is_quantity
from mcp_server.types import Outcome

REST = "All others"  # the label of a row that sums what a list leaves out

_PROPER_NAME = re.compile(r"name|nm$", re.I)
_YEAR_NAME = re.compile(r"year|yr|fall|period|cohort", re.I)
_YEAR_WORDS = re.compile(r"(?:[a-z]+ ?)?((?:19|20)\d\d)(?:[-–/](\d\d|\d{4}))?", re.I)
_ASIDE = re.compile(r"reporting|^rank$", re.I)
_RATE_NAME = re.compile(r"(\b|_)(rate|ratio|pct|percent|share|mean|median|avg|average|per)(\b|_)")


class Shape:
    """The whole of a stored result, by column."""

    def __init__(self, result: Outcome) -> None:
        if result.truncated:
            raise Refusal(
                f"Only {len(result.rows):,} of this result's {result.row_count:,} rows were kept, "
                "and a part would mislead. Query for fewer rows: group, filter or rank them."
            )
        if not result.rows:
            raise Refusal("This result has no rows. Loosen the query's filters.")
        self.result = result
        columns = zip(result.columns, zip(*result.rows, strict=True), strict=True)
        self._cells = {column.name: list(cells) for column, cells in columns}

    def column(self, name: str) -> Column:
        for column in self.result.columns:
            if column.name == name:
                return column
        raise Refusal(f"There is no column {name!r}. Choose from {names_of(self.result.columns)}.")

    def cells(self, column: Column) -> list[Cell]:
        return self._cells[column.name]

    def varies(self, column: Column) -> bool:
        return len(set(self.cells(column))) > 1

    @cached_property
    def period(self) -> Column | None:
        """The column of years or dates, if the rows cover more than one."""
        return next((c for c in self.result.columns if self.times(c) and self.varies(c)), None)

    @cached_property
    def categories(self) -> list[Column]:
        """The columns that tell rows apart by name. Identifiers come last."""
        named = [c for c in self.result.columns if not self._is_figure(c) and not self.times(c)]
        paired = [self.identifier(column) for column in named]
        found = [c for c in named if c not in paired and len(set(self.names(c))) > 1]
        return sorted(found, key=is_identifier)

    @cached_property
    def figures(self) -> list[Column]:
        """The columns of figures, without those that only describe the others."""
        figures = [column for column in self.result.columns if self._is_figure(column)]
        main = [c for c in figures if c.grounded and not _ASIDE.search(c.name)]
        return main or figures

    def numbers(self, column: Column) -> list[float | None]:
        """A column that is to be drawn or computed with."""
        if not self._is_figure(column):
            mend = f"Choose from {names_of(self.figures)}." if self.figures else "Query for some."
            raise Refusal(f"The column {column.name!r} holds no figures. {mend}")
        if not column.grounded:
            raise Refusal(
                f"No data feeds the column {column.name!r}: its figures were typed into the query. "
                "Compute them from a table."
            )
        return [_number(cell) for cell in self.cells(column)]

    def names(self, column: Column) -> list[str]:
        """Each row's label in words. Namesakes are told apart, and a renaming splits no one."""
        words = {cell: _words(cell, column) for cell in set(self.cells(column))}
        labels = [words[cell] for cell in self.cells(column)]
        if not (identifier := self.identifier(column)):
            return labels
        ids = self.cells(identifier)
        times = (self.period and self.times(self.period)) or [0.0] * len(ids)
        newest = {ids[row]: labels[row] for row in sorted(range(len(ids)), key=times.__getitem__)}
        uses = Counter(newest.values())
        unique = {i: f"{name} ({i})" if uses[name] > 1 else name for i, name in newest.items()}
        return [label if i is None else unique[i] for i, label in zip(ids, labels, strict=True)]

    def times(self, column: Column) -> list[float] | None:
        """Each row's place in time, in years, if the column holds periods."""
        places = []
        for cell in self.cells(column):
            if (place := _time(cell, column)) is None:
                return None
            places.append(place)
        return places

    def _is_figure(self, column: Column) -> bool:
        if column.labels or column.unit == "year" or is_identifier(column):
            return False
        cells = [cell for cell in self.cells(column) if cell is not None]
        digits_as_text = re.fullmatch(r"DECIMAL(\(.*\))?|U?(BIG|HUGE)INT", column.type.upper())
        return (
            bool(cells)
            and all(type(cell) in (int, float) or digits_as_text for cell in cells)
            and not self.times(column)
        )

    def identifier(self, column: Column) -> Column | None:
        ids = [c for c in self.result.columns if is_identifier(c) and c != column]
        if own := [c for c in ids if c.name == f"{column.name}_id"]:
            return own[0]
        if own := [c for c in ids if c.dimension and c.dimension == column.dimension]:
            return own[0]
        names = [c for c in self.result.columns if _PROPER_NAME.search(c.name)]
        return ids[0] if len(ids) == 1 and names == [column] else None


def heading(column: Column) -> str:
    return raised(column.title or column.name.replace("_", " "))


def title_of(outcome: Outcome) -> str:
    """Its own title, or one made of its first columns: "Colleges by state"."""
    columns = [column for column in outcome.columns if not column.name.endswith("_id")]
    figures = [lowered(heading(column)) for column in columns if is_quantity(column)]
    labels = [lowered(heading(column)) for column in columns if not is_quantity(column)]
    parts = (listed(names[:3]) for names in (figures, labels) if names)
    return outcome.title or raised(" by ".join(parts)) or "Rows"


def names_of(columns: list[Column]) -> str:
    return ", ".join(column.name for column in columns)


def adds_up(column: Column) -> bool:
    """Whether a sum of it means anything. Free SQL leaves only the name and type to go by."""
    if column.additive is not None:
        return column.additive
    quotient = column.type.upper() in ("DOUBLE", "FLOAT")
    rate = column.unit in ("percent", "points") or _RATE_NAME.search(column.name.lower())
    return not quotient and not rate


def not_a_total(column: Column) -> str:
    """The cause, for a refusal to add a column up."""
    guessed = column.additive is None and column.unit not in ("percent", "points")
    mend = " (if it is a total, name it as one and cast it to BIGINT)" if guessed else ""
    return f"{column.name!r} is a rate or an average{mend}"


def total_among(groups: dict[str, list[float]]) -> str | None:
    """The group, if any, whose figures are the sum of the others'."""
    sums = [sum(figures) for figures in zip(*groups.values(), strict=True)]
    for name, figures in groups.items():
        halves = all(abs(2 * own - whole) < 1e-6 for own, whole in zip(figures, sums, strict=True))
        # With one figure a group, half of the whole can be chance, so the name must agree.
        named = re.search(r"\b(all|total|overall)\b", name, re.I)
        if len(groups) > 2 and any(figures) and halves and (named or len(figures) > 1):
            return name
    return None


def _words(cell: Cell, column: Column) -> str:
    if cell is None:
        return "Not stated"
    return column.labels.get(str(cell)) or (
        format_cell(cell, column) if isinstance(cell, bool | float) else str(cell)
    )


def _number(cell: Cell) -> float | None:
    return float(cell) if isinstance(cell, str) else cell


def _time(cell: Cell, column: Column) -> float | None:
    if isinstance(cell, str):
        return _time_in_words(cell, column)
    if cell is None or cell != int(cell):
        return None
    is_year = column.unit is None and _YEAR_NAME.search(column.name) and 1900 <= cell <= 2100
    return int(cell) if column.unit == "year" or is_year else None


def _time_in_words(text: str, column: Column) -> float | None:
    if words := _YEAR_WORDS.fullmatch(text):
        year, ending = int(words[1]), words[2]
        spans = ending and int(ending) % 100 == (year + 1) % 100
        if spans or (not ending and (not text.isdigit() or _YEAR_NAME.search(column.name))):
            return year
    if month := MONTHS.get(text.lower()):
        return (month - 1) / 12
    with suppress(ValueError):
        if re.match(r"\d{4}-\d\d(-\d\d|$)", text):
            day = date.fromisoformat(f"{text}-01"[:10])
            return day.year + (day.month - 1) / 12 + (day.day - 1) / 372
    return None
