"""Printed figures that do not add up, though the exact ones do."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import isclose

from catalog.types import Cell, Column, Finding
from mcp_server.results.printing import as_printed
from mcp_server.results.references import Citation
from mcp_server.types import Result

ROUNDING = Finding(
    rule="rounding", severity="note", message="Some figures do not add up exactly, due to rounding."
)


def rounding(cited: Sequence[Citation], tables: Sequence[Result]) -> list[Finding]:
    """A reader sees the cited cells, and every cell of the tables."""
    seen: dict[str, set[tuple[int, str]]] = defaultdict(set)
    for each in cited:
        seen[each.result.name].add((each.row, each.column.name))
    for table in tables:
        seen[table.name] |= {(n, c.name) for n in range(len(table.rows)) for c in table.columns}
    results = {result.name: result for result in (*(each.result for each in cited), *tables)}
    sums = (each for name, result in results.items() for each in _sums(result, seen[name]))
    return [ROUNDING] if any(not isclose(*each, abs_tol=1e-6) for each in sums) else []


def _sums(result: Result, seen: set[tuple[int, str]]) -> Iterator[tuple[float, float]]:
    """What printed parts come to, beside what they are printed as coming to."""
    places = {column.name: (n, column) for n, column in enumerate(result.columns)}

    def printed(row: int, name: str) -> float | None:
        n, column = places[name]
        return _printed(result.rows[row][n], column) if (row, name) in seen else None

    rows = sorted({row for row, _ in seen})
    for name, (n, column) in places.items():
        meaning = column.meaning if column.role != "margin" else None
        if meaning and set(meaning.difference_of) & places.keys() and meaning.difference_of[1:]:
            for row in rows:
                match [printed(row, each) for each in (*meaning.difference_of, name)]:
                    case [float(first), float(second), float(difference)]:
                        yield first - second, difference
        if meaning and meaning.operations[-1:] == ["share"]:
            shares = [printed(row, name) for row in rows]
            exact = sum(_number(result.rows[row][n]) for row in rows)
            if None not in shares and rows[1:] and isclose(exact, 100):
                yield sum(filter(None, shares)), 100


def _printed(cell: Cell, column: Column) -> float | None:
    return as_printed(cell, column) if isinstance(cell, int | float) else None


def _number(cell: Cell) -> float:
    return cell if isinstance(cell, int | float) else 0
