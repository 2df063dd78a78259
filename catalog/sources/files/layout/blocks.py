"""Cuts a sheet that holds several tables, one under or beside another, into one block for each."""

from itertools import groupby, pairwise

from catalog.sources.files.cells.numbers import is_blank, is_figure
from catalog.sources.files.layout.header import NOTE
from catalog.sources.files.layout.sheets import Row

Block = list[Row]


def blocks(rows: Block) -> list[Block]:
    found = []
    for band in _bands(rows):
        sides = _sides(band)
        found += [each for side in sides for each in blocks(side)] if sides[1:] else [band]
    return found


def _bands(rows: Block) -> list[Block]:
    """A blank line ends a table if another header follows it."""
    places = groupby(enumerate(rows), lambda pair: pair[1].number - pair[0])
    runs = [[row for _, row in run] for _, run in places]
    bands: list[Block] = [[]]
    waiting: list[Block] = []  # runs without figures: the notes of one table, or the next's title
    for run in runs:
        waiting.append(run)
        if not any(map(_has_figures, run)):
            continue
        ahead = [row for each in waiting for row in each]
        header, own = _header(ahead), _header(bands[-1])
        if header and own and not (ahead[0] is header and header.cells == own.cells):
            while NOTE.match(waiting[0][0].text) and waiting[1:]:
                bands[-1] += waiting.pop(0)
            bands.append([])
        bands[-1] += [row for each in waiting for row in each]
        waiting = []
    bands[-1] += [row for each in waiting for row in each]
    return bands


def _sides(band: Block) -> list[Block]:
    """An empty column parts two tables if each has labels of its own, and they differ in height."""
    width = max(len(row.cells) for row in band)
    used = [at for at in range(width) if any(row[at] for row in band)]
    for before, start in pairwise(used):
        if start > before + 1:
            left, right = _cut(band, 0, start), _cut(band, start, width)
            headers = _header(left), _header(right)
            labelled = not any(is_figure(row[start]) for row in right)
            if headers[0] and headers[1] and labelled:
                twins = headers[0].text == headers[1].text
                numbers = [
                    {row.number for row in side if _has_figures(row)} for side in (left, right)
                ]
                if twins or numbers[0] != numbers[1] or _is_captioned(right, headers[1]):
                    return [left, right]
    return [band]


def _cut(band: Block, start: int, end: int) -> Block:
    """Cells keep their places, by which merged ones are known."""
    cut = (Row(row.sheet, row.number, [""] * start + row.cells[start:end]) for row in band)
    return [row for row in cut if row.filled]


def _is_captioned(block: Block, header: Row) -> bool:
    return block[0] is not header and len(block[0].filled) == 1


def _has_figures(row: Row) -> bool:
    return len(row.filled) > 1 and any(map(is_figure, row.cells))


def _header(block: Block) -> Row | None:
    """The row that has words over the first figures."""
    first = next((at for at, row in enumerate(block) if _has_figures(row)), 0)
    figures = [at for at, cell in enumerate(block[first].cells) if is_figure(cell)] if first else []
    for row in reversed(block[:first]):
        words = sum(not is_blank(row[at]) for at in figures)
        if (
            len(row.filled) > 1
            and words * 2 > len(figures)
            and not row[row.filled[0]].endswith(":")
        ):
            return row
    return None
