"""Cell references, such as `{r1[Texas, 2021].enrollment}`, and the text that they print as."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from catalog.errors import Refusal
from catalog.types import Cell, Column
from mcp_server.results.printing import format_cell, is_quantity
from mcp_server.types import CitedFigure, Result

SYNTAX = (
    "Refer to a cell as {r1.column} if the result has one row, {r1[Texas].column} or "
    "{r1[Texas, 2021].column} by the row's labels, or {r1[#2].column} by its position. "
    "Add |abs to drop the sign, |short for '19.0 million', or |0 to |4 for decimal places."
)
REFERENCE = re.compile(
    r"\{(?P<result>r\d+)(?:\[(?P<row>[^{}]+)\])?\.(?P<column>[^{}|]+)(?P<styles>(?:\|\w+)*)\}"
)
ATTEMPT = re.compile(r"\{\s*r\d+[^{}]*\}?")
STYLES = {"abs", "short", "0", "1", "2", "3", "4"}

Lookup = Callable[[str], Result | None]


@dataclass(frozen=True)
class Citation:
    result: Result
    row: int
    column: Column
    styles: tuple[str, ...]

    @property
    def value(self) -> Cell:
        return self.result.rows[self.row][self.result.columns.index(self.column)]

    @property
    def grounded(self) -> bool:
        constant = self.column.constant_rows
        return self.row not in constant if constant else self.column.grounded

    @property
    def checked(self) -> bool | None:
        """False if what its writer's SQL or code counts is unsettled; None if not at issue."""
        meaning, written = self.column.meaning, self.result.sql or self.result.code
        return meaning.settled if meaning and written else None

    @property
    def text(self) -> str:
        places = next((int(style) for style in self.styles if style.isdigit()), None)
        return format_cell(
            self.value,
            self.column,
            places=places,
            signed="abs" not in self.styles,
            short="short" in self.styles,
        )


def refuse_broken_references(text: str) -> None:
    if attempt := ATTEMPT.search(REFERENCE.sub("", text)):
        raise Refusal(f"{attempt[0]} is not a cell reference. {SYNTAX}")


def citations(text: str, lookup: Lookup) -> list[Citation]:
    return [_resolve(match, lookup) for match in REFERENCE.finditer(text)]


def print_text(text: str, lookup: Lookup) -> tuple[str, list[CitedFigure]]:
    printed, figures, end = "", [], 0
    for match in REFERENCE.finditer(text):
        cited = _resolve(match, lookup)
        printed += text[end : match.start()]
        end = match.end()
        # A writer who adds the sign that the unit brings anyway should not get it twice.
        if cited.text.lstrip("-").startswith("$"):
            printed = printed.removesuffix("$")
        if cited.text.endswith("%") and (sign := re.match(r"%| percent\b", text[end:])):
            end += sign.end()
        if "$" in cited.text[:2] and text.startswith(" dollars", end):
            end += len(" dollars")
        figure = _figure(cited, start=len(printed))
        if re.match(r"[ -](percentage[ -])?points?\b", text[end:]):
            figure.text = figure.text.removesuffix(" points")
        figures.append(figure)
        printed += figure.text
    return printed + text[end:], figures


def literal(text: str) -> str:
    """So that none of it can be taken for a reference."""
    return text.replace("{", "(").replace("}", ")")


def _figure(cited: Citation, start: int) -> CitedFigure:
    return CitedFigure(
        text=cited.text,
        value=cited.value,
        unit=cited.column.unit,
        result_id=cited.result.result_id,
        row=cited.row,
        column=cited.column.name,
        start=start,
        checked=cited.checked,
    )


def _resolve(match: re.Match[str], lookup: Lookup) -> Citation:
    result = lookup(match["result"])
    if result is None:
        raise Refusal(f"{match[0]}: this trace has no result {match['result']}. Run a query first.")
    styles = tuple(match["styles"].split("|")[1:])
    if not STYLES.issuperset(styles):
        raise Refusal(f"{match[0]}: unknown style. {SYNTAX}")
    return Citation(result, _row(result, match["row"]), _column(result, match["column"]), styles)


def _column(result: Result, name: str) -> Column:
    wanted = name.strip(' "').casefold()
    found = [column for column in result.columns if column.name.casefold() == wanted]
    if len(found) != 1:
        names = ", ".join(column.name for column in result.columns)
        raise Refusal(f"{result.name} has no single column {name!r}. Its columns are {names}.")
    return found[0]


def _row(result: Result, selector: str | None) -> int:
    if selector is None:
        if result.row_count != 1:
            raise Refusal(f"{result.name} has {result.row_count} rows, so name one. {SYNTAX}")
        return 0
    if position := re.fullmatch(r"#(\d{1,9})", selector.strip()):
        if not 1 <= int(position[1]) <= len(result.rows):
            raise Refusal(f"{result.name} has no row {selector}; it has {len(result.rows)}.")
        return int(position[1]) - 1
    if result.truncated:
        raise Refusal(
            f"{result.name} is cut short, so a label may repeat unseen. Narrow the query."
        )
    wanted = [part.strip(" \"'").casefold() for part in selector.split(",")]
    found = [n for n, row in enumerate(result.rows) if _spells(wanted, _labels(result, row))]
    if not found:
        raise Refusal(f"No row of {result.name} is labelled {selector!r}. {SYNTAX}")
    if len(found) > 1:
        positions = ", ".join(f"#{n + 1}" for n in found[:10])
        raise Refusal(
            f"Several rows of {result.name} are labelled {selector!r} ({positions}). "
            "Add another label, or use the position."
        )
    return found[0]


def _labels(result: Result, row: list[Cell]) -> list[list[str]]:
    """Each way to name the row by one cell, split at its own commas."""
    return [
        [part.strip().casefold() for part in label.split(",")]
        for column, value in zip(result.columns, row, strict=True)
        if column.unit is None or not is_quantity(column)
        for label in {str(value), format_cell(value, column)}
    ]


def _spells(wanted: list[str], labels: list[list[str]]) -> bool:
    """Whether `wanted` is some of the labels, one after another."""
    return not wanted or any(
        wanted[: len(label)] == label
        and _spells(wanted[len(label) :], labels[:n] + labels[n + 1 :])
        for n, label in enumerate(labels)
    )
