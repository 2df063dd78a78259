"""Which college became which: identifiers followed from one directory to the next.

A directory links an old identifier to its successor (`newid`) only in the year of the change, and
some campuses vanish with no link at all. So the links are gathered from every loaded directory.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise

from catalog.semantics.successors import MERGED, RENUMBERED, SPLIT

OPEN = frozenset("ANR")  # of the directory's status codes: active, new and restored
CLOSING, CLOSED, NEW = "M", "D", "N"
OFFICE = 0


@dataclass(frozen=True)
class Listing:
    """A college's row in one directory. Its fields are the directory's columns."""

    unitid: int
    instnm: str
    act: str
    newid: int
    stabbr: str
    city: str
    sector: int
    opeid: str

    @property
    def reports(self) -> bool:
        """A college that is closing still files that year's surveys."""
        return self.act in OPEN or self.act == CLOSING

    @cached_property
    def marks(self) -> list[tuple[str, str]]:
        """What campuses of one college in one state share: a federal aid number, or a name."""
        number = self.opeid[1:6] if self.opeid.isdigit() else ""  # the rest numbers the branch
        name = re.split("[-–]", self.instnm)[0].strip().casefold()
        return [(self.stabbr, mark) for mark in (number, name) if mark]


Directory = Mapping[int, Listing]


class Succession:
    def __init__(self, directories: Mapping[int, Directory]) -> None:
        self._directories = dict(sorted(directories.items()))
        self._reporting = {
            year: {id for id, each in directory.items() if each.reports}
            for year, directory in self._directories.items()
        }
        self._links = {year: _stated(directory) for year, directory in self._directories.items()}
        numbers: dict[int, set[str]] = defaultdict(set)
        for (_, before), (year, after) in pairwise(self._directories.items()):
            for id, each in before.items():
                numbers[id].add(each.opeid)
            self._links[year] |= _unstated(before, after, numbers)

    def successors(self) -> Iterator[tuple[int, int, int, int, str, str]]:
        """For every two years, each identifier to be counted with others, and as which college."""
        for since, until in combinations(self._directories, 2):
            heirs = self._families(since, until)
            before, after = (
                Counter(heir for id, heir in heirs.items() if id in self._reporting[year])
                for year in (since, until)
            )
            for id, heir in sorted(heirs.items()):
                kind = SPLIT if after[heir] > 1 else MERGED if before[heir] > 1 else RENUMBERED
                others = " and its other campuses" if kind == SPLIT else ""
                yield since, until, id, heir, self._directories[until][heir].instnm + others, kind

    def closures(self) -> Iterator[tuple[int, int]]:
        """Each with the last year in which it was open. One that has a successor did not close."""
        for year in self.years_with_a_next:
            for id, later in self._directories[year + 1].items():
                was = self._directories[year].get(id)
                ended = later.act in (CLOSING, CLOSED) and id not in self._links[year + 1]
                if ended and was and was.act in OPEN:
                    yield year, id

    def openings(self) -> Iterator[tuple[int, int]]:
        """A new identifier for an old college is no opening."""
        for year, directory in self._directories.items():
            heirs = set(self._links[year].values())
            yield from (
                (year, id) for id, each in directory.items() if each.act == NEW and id not in heirs
            )

    @property
    def years_with_a_next(self) -> list[int]:
        return [year for year in self._directories if year + 1 in self._directories]

    def _families(self, since: int, until: int) -> dict[int, int]:
        start, end = self._reporting[since], self._reporting[until]
        between = [
            link
            for year, links in self._links.items()
            if since < year <= until
            for link in links.items()
        ]
        # Nothing can be followed through a merger that was made and undone in between.
        undone = {holder for id, holder in between if id in end} - start - end
        lost = undone | {id for id, holder in between if holder in undone}
        changed = {id for id, _ in between} - end - lost
        heirs = {id: heir for id in changed if (heir := self._heir(id, since, until))}
        # A campus that reports on its own again was inside another at the start.
        for id in end - start:
            if (holder := self._heir(id, 0, since)) and (holder in heirs or holder in end):
                heirs[id] = heirs.get(holder, holder)
        heirs = {id: heirs.get(heir, heir) for id, heir in heirs.items()}
        heads = {heir for id, heir in heirs.items() if id in start or id in end}
        return {id: heir for id, heir in heirs.items() if heir in heads} | {id: id for id in heads}

    def _heir(self, id: int, since: int, until: int) -> int | None:
        """Who holds a college in `until`, if the links after `since` lead to one that reports."""
        heir = id
        for year, links in self._links.items():
            if since < year <= until:
                heir = links.get(heir, heir)
        return heir if heir != id and heir in self._reporting[until] else None


def _stated(directory: Directory) -> dict[int, int]:
    links = {id: each.newid for id, each in directory.items() if 0 < each.newid != id}
    return {id: links.get(heir, heir) for id, heir in links.items()}  # an heir may merge at once


def _unstated(
    before: Directory, after: Directory, numbers: Mapping[int, set[str]]
) -> dict[int, int]:
    """A college that is dropped without closing goes to the only one left that bears its marks,
    or else to the one, in any state, that now has a federal aid number that it once had."""
    bearers, holders = defaultdict(list), defaultdict(list)
    for each in after.values():
        if each.reports and each.sector != OFFICE:
            holders[each.opeid].append(each)
            for mark in each.marks:
                bearers[mark].append(each)
    links = {}
    for id, each in before.items():
        if each.act in OPEN and each.sector != OFFICE and id not in after:
            kin = {other for mark in each.marks for other in bearers[mark]}
            renumbered = {new for new in kin if new.unitid not in before and new.city == each.city}
            moved = {new for number in numbers[id] if number.isdigit() for new in holders[number]}
            if heirs := next(
                (found for found in (renumbered, kin, moved) if len(found) == 1), None
            ):
                links[id] = heirs.pop().unitid
    return links
