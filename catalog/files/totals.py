"""Rows that sum up other rows. Their labels or their arithmetic give them away."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import pairwise

from catalog.files.formats import Cell
from catalog.files.layout import Grid, Row, quoted
from catalog.files.values import is_blank, is_number, is_year
from catalog.reader.states import BY_NAME, STATES

TOTAL = re.compile(
    r"(.*[ ,(])?(grand |sub[- ]?)?totals?\)?|(grand |sub[- ]?)?totals?( ?[,:(-].*| (for|of|all) .*)"
    r"|sum|overall|average|(state|nation|city|county|district|system)[- ]?wide|both sexes"
)
NATION = re.compile(r"united states( of america)?|u\.?s\.?a?|nation(al)?( average)?")
DOUBTFUL = re.compile(r"(all|total)\b.*")  # All students, but also All Saints


class Totals:
    """A margin is a label that every group of rows has once, as "Both sexes" for each state."""

    def __init__(
        self, grid: Grid, amount: Callable[[Cell], Decimal | None], notes: list[str]
    ) -> None:
        self._rows, self._amount, self._notes = grid.rows, amount, notes
        self.margins: dict[str, str] = {}  # by column
        self.apart: set[int] = set()  # the places of all other totals
        for column, name in enumerate(grid.titles):
            self._read_labels(column, name)
        self._read_ends()

    def _read_labels(self, column: int, name: str) -> None:
        places = defaultdict(list)
        for at, row in enumerate(self._rows):
            places[row.cells[column]].append(at)
        states = sum(str(c).lower() in BY_NAME or c in STATES for c in places) * 2 > len(places)
        labels = {c: c.strip(" :*.").lower() for c in places if isinstance(c, str) and len(c) < 80}
        named = [cell for cell, text in labels.items() if TOTAL.fullmatch(text)]
        fences = sorted(at for cell in named for at in places[cell])
        summing = self._summing(fences)
        for cell, text in labels.items() if len(places) > 1 else ():
            ats = places[cell]
            sure = (states and NATION.fullmatch(text)) or text.startswith(f"all {name[:4]}")
            if not (sure or TOTAL.fullmatch(text) or DOUBTFUL.fullmatch(text)):
                continue
            if not (sure or TOTAL.fullmatch(text) or self._covers_its_group(ats, column)):
                continue
            crossed = self._is_crossed(ats, column)
            if crossed and name not in self.margins and not any(map(is_number, places)):
                self.margins[name] = cell
            elif sure or crossed or ats[0] not in fences or summing.issuperset(ats):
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
        for at, (above, below) in zip(places, pairwise(blocks), strict=True):
            at_an_end = not (above and below) and at in (places[0], places[-1])
            last = at + 1 == len(rows) or rows[at + 1].sheet is not rows[at].sheet
            bare = len(self._group(rows[at], -1)) < len(self._group(rows[at - 1], -1))
            large = any(
                a >= b > 0 for block in (above, below) for a, b in self._sums(rows[at], block)
            )
            if at_an_end or last or bare or large:
                found.add(at)
        return found

    def _read_ends(self) -> None:
        """With no label to go by, the sum must be too good to be chance."""
        sheets = defaultdict(list)
        for at, row in enumerate(self._rows):
            if at not in self.apart and not self.margins:
                sheets[id(row.sheet)].append(at)
        for places in sheets.values():
            for end, others in ((places[-1], places[:-1]), (places[0], places[1:])):
                row, parts = self._rows[end], [self._rows[at] for at in others]
                sums = self._sums(row, parts) if len(parts) > 1 else []
                equal = [own for own, total in sums if _are_equal(own, total)]
                bare = parts and len(self._group(row, -1)) < len(self._group(parts[0], -1))
                digits = sum(len(str(int(abs(own)))) for own in equal)
                if equal and (
                    bare or (len(parts) > 3 and digits > 3 and len(equal) * 2 >= len(sums))
                ):
                    self.apart.add(end)

    def _covers_its_group(self, ats: list[int], column: int) -> bool:
        row = self._rows[ats[0]]
        group = self._group(row, column)
        parts = [r for r in self._rows if r is not row and self._group(r, column) == group]
        if len(parts) > 1 and any(_are_equal(*pair) for pair in self._sums(row, parts)):
            return True
        whole = re.fullmatch(
            r"all( (ages|races|students|people|persons|groups|types))?",
            str(row.cells[column]).lower(),
        )
        return bool(whole) and (len(ats) == 1 or self._is_crossed(ats, column))

    def _is_crossed(self, ats: list[int], column: int) -> bool:
        groups = {self._group(self._rows[at], column) for at in ats}
        return 1 < len(ats) == len(groups) and groups == {
            self._group(r, column) for r in self._rows
        }

    def _group(self, row: Row, without: int) -> tuple[Cell, ...]:
        """Its words and years, but for one column."""
        cells = (cell for at, cell in enumerate(row.cells) if at != without and not is_blank(cell))
        return tuple(cell for cell in cells if not is_number(cell) or is_year(cell))

    def _sums(self, row: Row, parts: Sequence[Row]) -> list[tuple[Decimal, Decimal]]:
        """Each of its figures, with the sum of that column's."""
        return [
            (own, sum((self._amount(part.cells[at]) or Decimal(0) for part in parts), Decimal(0)))
            for at, cell in enumerate(row.cells)
            if (own := self._amount(cell)) and (at or not is_year(cell))
        ]


def _are_equal(own: Decimal, total: Decimal) -> bool:
    return abs(own - total) <= abs(own) / 10**6
