"""Multiples and fractions in words, such as "more than double", which cited cells bear out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import inf

from catalog.questions.drafts.figures import WrittenFigure, find_figures
from mcp_server.answers.claims import groups
from mcp_server.answers.claims.cited import CHANGES, SPOTTED_ROWS, Cited
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.periods import order_of
from mcp_server.answers.claims.vocabulary import agrees

_MOVED = re.compile(r"(?:ed|ing|fold)$")  # "doubled" is the later over the earlier


def worded(text: str) -> list[WrittenFigure]:
    return [
        each
        for each in find_figures(text)
        if each.unit in ("times", "percent") or re.search(r"to[ -]one$", each.text)
        if not re.search(r"\d|cent", each.text)
    ]


def borne_out(sentences: Sequence[Passage]) -> set[str]:
    """Those that are true wherever they stand. A sentence may lean on the two beside it."""
    verdicts: dict[str, bool] = {}
    for at, passage in enumerate(sentences):
        for written in worded(passage.text):
            if written.unit == "times" and written.hedge == "over":
                written = replace(written, high=inf)
            cells = _cells(passage)
            if not cells[1:]:
                before = [f for each in sentences[max(at - 1, 0) : at] for f in each.figures]
                after = [f for each in sentences[at + 1 : at + 2] for f in each.figures]
                cells = [*before, *cells] if before else [*cells, *after]
            true = any(map(written.admits_ratio, _ratios(written, cells, passage)))
            verdicts[written.text] = true and verdicts.get(written.text, True)
    return {text for text, true in verdicts.items() if true}


def _cells(passage: Passage) -> list[Cited]:
    """Its figures and those of the other rows that it names, in the order of its words."""
    cells = [*passage.figures]
    for said in passage.said if cells else ():
        owner = passage.owner(said)
        if said.picks and not any(agrees(said, f.own, f.wording) for f in cells):
            cells += [replace(each, start=said.start) for each in groups.rows_named(said, owner)]
    return sorted(cells, key=lambda each: each.start)


def _ratios(written: WrittenFigure, cells: list[Cited], passage: Passage) -> Iterator[float]:
    moved = bool(_MOVED.search(written.text))
    by = written.unit == "percent" and any(said.option("change") for said in passage.said)
    for one, other in combinations(cells, 2):
        units = {(each.citation.column.unit, each.last) for each in (one, other)}
        if len(units) > 1 or not (one.number and other.number):
            continue
        ratio, first, second = one.number / other.number, order_of(one), order_of(other)
        if first and second and first != second and (moved or by):
            grown = ratio if first > second else 1 / ratio
            yield abs(grown - 1) if by else grown
        elif not moved:
            is_the_whole = one.own.items() < other.own.items() and written.unit == "percent"
            yield 1 / ratio if is_the_whole else ratio
    for cell in cells:
        if cell.last == "percent_change" and cell.number is not None:
            yield 1 + cell.number / 100
        elif by:
            changes = (each for each in cell.row_figures if each.last == "percent_change")
            yield from (abs(each.number or 0) / 100 for each in changes)
        elif written.unit == "percent" and cell.last not in CHANGES:
            yield from _shares(cell)


def _shares(cell: Cited) -> Iterator[float]:
    """Of those on one side of a median, or of all the rows of a whole result."""
    result = cell.result
    if "median" in cell.meaning.operations:
        yield 0.5
    whole = not (result.truncated or any(each.meaning.ranked for each in cell.row_figures))
    adds_up = cell.measures and cell.measures[0].additive and not cell.meaning.operations
    if whole and adds_up and 1 < len(result.rows) <= SPOTTED_ROWS:
        total = sum(each.number or 0 for each in cell.column if each.period == cell.period)
        yield (cell.number or 0) / total if total else 0
