"""A proof: the copy as it would print, beside all that code knows of its figures."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from catalog.types import Cell, Column
from mcp_server.results.credit import source_line
from mcp_server.results.printing import format_cell, is_quantity
from mcp_server.results.references import Citation, Lookup, citations, print_text
from mcp_server.results.typed_figures import YEAR, numbers_in
from mcp_server.types import Result

ROWS, COLUMNS = 20, 12  # are shown of a result, besides those that are cited
GLIMPSED = 8  # rows of one that is not cited
LONGEST_CELL = 120
TAG = re.compile(r"<(?=\s*/|\w+\s*>)")
LABELLED_ROWS = 200
QUESTIONS = 2
FACTOR = re.compile(r"[01]\.\d+")  # a writer may give 0.75 as 75%, or as a loss of 25%


@dataclass(frozen=True)
class Proof:
    copy: str  # as written, with references
    lookup: Lookup
    asked: Sequence[str]
    about: Sequence[Result] = ()  # that it may speak of without citing them
    background: Sequence[Result] = ()  # that its writer saw too
    drawn: Sequence[Column] = ()  # if the copy is the title of a chart

    @cached_property
    def cited(self) -> list[Citation]:
        return citations(self.copy, self.lookup)

    @cached_property
    def results(self) -> list[Result]:
        used = [*(each.result for each in self.cited), *self.about]
        return [*{each.name: each for each in used}.values()]

    @cached_property
    def given(self) -> set[str]:
        """The numbers of the question, the methods and the rows' labels, which are not figures."""
        texts = [*self.asked, *self._beside()]
        texts += [text for each in self.results for text in (*each.method, *_labels(each))]
        numbers = {*numbers_in(" ; ".join(texts))}
        factors = [100 * float(each) for each in numbers if FACTOR.fullmatch(each)]
        numbers |= {f"{percent:g}" for each in factors for percent in (each, abs(each - 100))}
        like_years = (each for each in numbers if each.isdigit() and YEAR.fullmatch(each))
        return numbers | {f"{int(each):,}" for each in like_years}  # "2,000" keeps its comma

    def text(self, typed: Sequence[str]) -> str:
        """`typed` are the numbers in the copy that are no references."""
        figures = (f"[{n}] {_figure(each)}" for n, each in enumerate(self.cited, start=1))
        others = (each for each in self.background if each not in self.results)
        drawn = ", ".join(column.name for column in self.drawn)
        return tagged(
            question="\n".join(self.asked[-QUESTIONS:]),
            results="\n\n".join("\n".join(self._account(each)) for each in self.results),
            other_results="\n\n".join("\n".join(_glimpse(each)) for each in others),
            printed_beside="\n".join(self._beside()),
            copy=self._numbered(),
            chart=drawn and f"The copy is the title of a chart of {drawn}, for all the rows.",
            figures="\n".join(figures),
            typed_numbers="\n".join(typed),
        )

    def _beside(self) -> list[str]:
        notes = [note for each in self.results for note in each.assumptions]
        notes += [f.message for r in self.results for f in r.findings if f.severity != "waived"]
        notes += [source_line([source for each in self.results for source in each.sources])]
        return [*dict.fromkeys(filter(None, notes))]

    def _numbered(self) -> str:
        text, figures = print_text(self.copy, self.lookup)
        for number, figure in reversed([*enumerate(figures, start=1)]):
            end = figure.start + len(figure.text)
            text = f"{text[:end]}[{number}]{text[end:]}"
        return text

    def _account(self, result: Result) -> Iterator[str]:
        own = [each for each in self.cited if each.result.name == result.name]
        needed = [*self.drawn, *(each.column for each in own)]
        columns = [c for at, c in enumerate(result.columns) if at < COLUMNS or c in needed]
        rows = sorted({*range(min(ROWS, len(result.rows))), *(each.row for each in own)})
        yield f"{result.name}: {' '.join(result.method)}"
        if result.code:
            yield f"Computed by this Python:\n{result.code}"
        yield from (f"Column {c.name}: {_meant(c)}" for c in columns if c in needed or not own)
        yield " | ".join(["row", *(column.name for column in columns)])
        for row in rows:
            cells = zip(result.columns, result.rows[row], strict=True)
            yield " | ".join([f"#{row + 1}", *(_cell(v, c) for c, v in cells if c in columns)])
        if len(rows) < result.row_count:
            yield f"({result.row_count:,} rows in all)"


def tagged(**parts: str) -> str:
    """Escaped, so that no text within a part can pass for another part."""
    filled = ((tag, TAG.sub("&lt;", text)) for tag, text in parts.items() if text)
    return "\n".join(f"<{tag}>\n{text}\n</{tag}>" for tag, text in filled)


def _glimpse(result: Result) -> Iterator[str]:
    columns = result.columns[:COLUMNS]
    yield f"{result.name}, of {result.row_count:,} rows: {result.title or ''}"
    yield " | ".join(column.name for column in columns)
    yield from (" | ".join(map(_cell, row, columns)) for row in result.rows[:GLIMPSED])


def _labels(result: Result) -> Iterator[str]:
    for at, column in enumerate(result.columns):
        if column.grounded and not is_quantity(column):
            yield from {format_cell(row[at], column) for row in result.rows[:LABELLED_ROWS]}


def _figure(cited: Citation) -> str:
    result, column = cited.result, cited.column
    cells = zip(result.columns, result.rows[cited.row], strict=True)
    keys = ((cell, c) for c, cell in cells if c.role == "key" and c != column)
    row = [f"{c.name} {format_cell(cell, c)}" for cell, c in keys if cell is not None]
    whose = f", in the row with {'; '.join(row)}" if row and result.row_count > 1 else ""
    return f"{{{result.name}[#{cited.row + 1}].{column.name}}}{whose}"


def _meant(column: Column) -> str:
    """A query's writer chose its name, which therefore proves nothing."""
    if not (meaning := column.meaning):
        return column.title or "see the method"
    notes = [f"{meaning.subject} {meaning.when}".strip(), *meaning.provisos]
    notes += [f"in {column.unit}"] if column.unit else []
    notes += [" minus ".join(meaning.difference_of)] if meaning.difference_of else []
    notes += [f"the query multiplied it by {meaning.factor:g}"] if meaning.factor != 1 else []
    notes += [f"its margin of error is {meaning.margin}"] if meaning.margin else []
    return "; ".join(notes)


def _cell(cell: Cell, column: Column) -> str:
    if isinstance(cell, float):
        return f"{cell:.6g}" if abs(cell) < 1e5 else f"{cell:.0f}"
    label = column.labels.get(str(cell), str(cell))
    return " ".join((label if label == str(cell) else f"{cell} ({label})").split())[:LONGEST_CELL]
