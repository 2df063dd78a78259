"""Rows that sum up other rows. Their labels or their arithmetic give them away."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import pairwise

from catalog.files.grid import Grid, Row
from catalog.files.sheets import Cell
from catalog.files.values import is_blank, is_number, is_year
from catalog.files.wording import quoted
from catalog.reader.states import BY_NAME, STATES

TOTAL = re.compile(
    r"(.*[ ,(])?(grand |sub[- ]?)?totals?\)?|(grand |sub)?totals?( ?[,:(-].*| (for|of|all) .*)"
    r"|overall|(state|nation|city|county|district|system)[- ]?wide|both sexes"
    r"|all( (ages|races|students|people|persons|groups|types))?"
)
CLOSING = re.compile(r"sum|average|mean|median")  # a rating may be Average, so only in a last row
NATION = re.compile(r"united states( of america)?|u\.?s\.?a?|nation(al)?( average)?")
DOUBTFUL = re.compile(r"(all|total)\b.*")  # All workers, but also All Saints
WORD = re.compile("[A-Za-z]")
MOST = 0.8  # of a label's rows must bear it out; some totals are suppressed or missing


class Totals:
    """A margin is a label that every group of rows has once, as "Both sexes" for each state."""

    def __init__(
        self, grid: Grid, amount: Callable[[Cell], Decimal | None], notes: list[str]
    ) -> None:
        self._rows, self._amount, self._notes = grid.rows, amount, notes
        sample = [row.cells for row in grid.rows[:200]]
        self._labels = [
            at for at, cells in enumerate(zip(*sample, strict=True)) if _are_labels(cells)
        ]
        self.margins: dict[str, str] = {}  # by column
        self.apart: set[int] = set()  # the places of all other totals
        for column, name in enumerate(grid.titles):
            self._read_labels(column, name)
        if not self.margins:
            self._read_ends()

    def _read_labels(self, column: int, name: str) -> None:
        places = defaultdict(list)
        for at, row in enumerate(self._rows):
            places[row.cells[column]].append(at)
        words = (c for c in places if isinstance(c, str) and len(c) < 80 and WORD.search(c))
        labels = {cell: cell.strip(" :*.").lower() for cell in words}
        states = sum(labels[c] in BY_NAME or c in STATES for c in labels) * 2 > len(places)
        fences = sorted(at for c in labels if TOTAL.fullmatch(labels[c]) for at in places[c])
        summing = self._summing(fences)
        for cell, text in labels.items() if len(places) > 1 else ():
            ats = places[cell]
            closes = CLOSING.fullmatch(text) and ats == [len(self._rows) - 1]
            nation = states and NATION.fullmatch(text)
            sure = closes or nation or text.startswith(f"all {name[:4]}")
            named = TOTAL.fullmatch(text)
            if not (sure or named or self._is_its_groups_sum(text, ats, column)):
                continue
            spread = self._spread(ats, column)
            if spread == 1 and name not in self.margins and not any(map(is_number, places)):
                self.margins[name] = cell
            elif sure or not named or max(spread, len(summing & {*ats}) / len(ats)) > MOST:
                self.apart.update(ats)
            else:
                self._notes.append(
                    f"{self._rows[ats[0]]}, has {quoted(cell)} in {name} but sums up no other "
                    "rows, so it counts like any other. If it is a total, delete it."
                )

    def _summing(self, places: list[int]) -> set[int]:
        """Those that end a sheet, or are as large as all the rows up to the next such label."""
        rows, found = self._rows, set()
        blocks = [rows[a + 1 : b] for a, b in pairwise([-1, *places, len(rows)])]
        for at, beside in zip(places, pairwise(blocks), strict=True):
            last = at + 1 == len(rows) or rows[at + 1].sheet is not rows[at].sheet
            sums = (pair for block in beside for pair in self._sums(rows[at], block))
            if (
                not at
                or last
                or self._is_barer(rows[at], rows[at - 1])
                or any(a >= b > 0 for a, b in sums)
            ):
                found.add(at)
        return found

    def _read_ends(self) -> None:
        sheets = defaultdict(list)
        for at, row in enumerate(self._rows):
            if at not in self.apart:
                sheets[id(row.sheet)].append(at)
        for places in sheets.values():
            for end, others in ((places[-1], places[:-1]), (places[0], places[1:])):
                if others[1:] and self._adds_up(self._rows[end], [self._rows[at] for at in others]):
                    self.apart.add(end)

    def _adds_up(self, row: Row, parts: Sequence[Row]) -> bool:
        """With no label to go by, the sum must be too good to be chance."""
        first = self._sums(row, parts[:1000])
        large = sum(abs(own) >= abs(some) for own, some in first)
        if len(parts) > 1000 and large * 2 < len(first) and not self._is_barer(row, parts[0]):
            return False  # spares adding up a long table
        sums = self._sums(row, parts)
        equal = [own for own, total in sums if _are_equal(own, total)]
        digits = sum(len(own.normalize().as_tuple().digits) for own in equal)
        unlikely = len(parts) > 3 and digits > 3 and len(equal) * 2 >= len(sums)
        return bool(equal) and (unlikely or self._is_barer(row, parts[0]))

    def _is_its_groups_sum(self, label: str, ats: list[int], column: int) -> bool:
        rare = len(ats) * 100 < len(self._rows) and ats[0] not in (0, len(self._rows) - 1)
        if rare or not DOUBTFUL.fullmatch(label):
            return False
        row = self._rows[ats[0]]
        group = self._group(row, column)
        parts = [
            other
            for other in self._rows
            if other is not row and self._group(other, column) == group
        ]
        return len(parts) > 1 and any(_are_equal(*pair) for pair in self._sums(row, parts))

    def _spread(self, ats: list[int], column: int) -> float:
        """The share of groups that have one such row. A total loss is a category, and no total."""
        groups = defaultdict(list)
        for row in self._rows if ats[1:] else ():
            groups[self._group(row, column)].append(row)
        own = {self._group(self._rows[at], column): self._rows[at] for at in ats}
        if not groups or len(own) < len(ats):
            return 0
        low = sum(self._is_least(row, groups[group]) for group, row in own.items())
        return 0 if low > (1 - MOST) * len(own) else len(own) / len(groups)

    def _is_least(self, row: Row, group: Sequence[Row]) -> bool:
        pairs = [pair for other in group if other is not row for pair in self._sums(row, [other])]
        return bool(pairs) and all(own < other for own, other in pairs)

    def _sums(self, row: Row, parts: Sequence[Row]) -> list[tuple[Decimal, Decimal]]:
        """Each of its figures, with the sum of that column's."""
        return [
            (own, sum((self._amount(part.cells[at]) or Decimal(0) for part in parts), Decimal(0)))
            for at, cell in enumerate(row.cells)
            if at not in self._labels and (own := self._amount(cell))
        ]

    def _group(self, row: Row, without: int = -1) -> tuple[Cell, ...]:
        return tuple(row.cells[at] for at in self._labels if at != without)

    def _is_barer(self, row: Row, other: Row) -> bool:
        return self._group(row).count("") > self._group(other).count("")


def _are_labels(cells: Sequence[Cell]) -> bool:
    """Words or years, and not figures."""
    present = [cell for cell in cells if not is_blank(cell)]
    figures = sum(is_number(cell) and not is_year(cell) for cell in present)
    return bool(present) and figures * 3 < len(present)


def _are_equal(own: Decimal, total: Decimal) -> bool:
    return abs(own - total) <= abs(own) / 10**9
