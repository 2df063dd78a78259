"""What befell an entity that bears on its figures: mergers, closure, joint reports, new names."""

from collections.abc import Iterator, Sequence

from catalog.plans.timeline import Timeline
from catalog.plans.words.phrases import Phrases
from catalog.prose import listed, raised
from catalog.semantics.entities import Listing, joint_reports, listings, names
from catalog.semantics.model import folded
from catalog.semantics.successors import RENUMBERED, SPLIT, Family
from catalog.types import Finding

MAX_NAMED = 3


class Histories:
    def __init__(
        self, words: Phrases, time: Timeline, keys: Sequence[str], families: dict[str, Family]
    ) -> None:
        """`families` are those that the figures follow through their changes."""
        self._families = families
        assert words.model.entity
        self._model, self._time, self._entity = words.model, time, words.model.entity
        self._joint, self._keys = words.slice.measure.joint, tuple(keys)
        self._first, self._last = time.years[0], time.years[-1]
        self._names = names(self._model, self._keys, self._last)

    def findings(self, *, renames: bool) -> Iterator[Finding]:
        own = listings(self._model, self._keys)
        successor = self._entity.successor
        absorbed = listings(self._model, self._keys, by=successor) if successor else []
        reporters = {
            year: joint_reports(self._model, self._joint, year) for year in self._time.years
        }
        for key in self._keys:
            rows = [row for row in own if row.key == key]
            yield from self._joint_reports(key, reporters)
            if key in self._families:
                yield self._followed(key, self._families[key])
            else:
                yield from self._merged_away(key, rows)
                yield from self._absorbed(key, [row for row in absorbed if row.successor == key])
            yield from self._closed(key, rows)
            yield from self._renamed(key, rows) if renames else ()

    def _followed(self, key: str, family: Family) -> Finding:
        others = tuple(member for member in family.members if member != key)
        if family.kind == RENUMBERED:
            text = f"{self._names[key]} changed its identifier, and is followed across the change"
            return _finding("successor", f"{text} ({self._entity.key} {listed(family.members)}).")
        titles = {*names(self._model, others, self._first).values()}
        who = self._several(sorted(titles - {self._names[key]} or titles))
        how = "now listed apart from it" if family.kind == SPLIT else "since merged into it"
        text = (
            f"To compare like with like, the figures for {self._names[key]} include {who}, {how}."
        )
        return _finding("successor", text, warn=True)

    def _merged_away(self, key: str, rows: list[Listing]) -> Iterator[Finding]:
        merged = next((row for row in rows if row.successor and row.successor != key), None)
        if not (merged and merged.successor and merged.year):
            return
        heir = names(self._model, (merged.successor,), merged.year)[merged.successor]
        back = next((r.year for r in rows if (r.year or 0) > merged.year and not r.successor), None)
        if back and (back <= self._first or merged.year > self._last):
            return
        text = f"In {merged.year}, {self._names[key]} was combined with {heir}"
        text += f" ({self._entity.key} {merged.successor})"
        text += f"; it has reported on its own again since {back}." if back else "."
        yield _finding("merger", text, warn=merged.year <= self._last)

    def _absorbed(self, key: str, rows: list[Listing]) -> Iterator[Finding]:
        since = {row.key: row for row in reversed(rows) if row.key != key}
        within = [row for row in since.values() if self._first < (row.year or 0) <= self._last]
        for year in sorted({row.year or 0 for row in within}):
            others = self._several([row.name for row in within if row.year == year])
            text = f"In {year}, {self._names[key]} took in {others}, so earlier figures may cover"
            yield _finding("merger", f"{text} different {self._entity.branches}.", warn=True)

    def _closed(self, key: str, rows: list[Listing]) -> Iterator[Finding]:
        if rows and rows[-1].closed:
            text = (
                f"{self._names[key]} has closed; the directory gives the date as {rows[-1].closed}."
            )
            yield _finding("closure", text, warn=(rows[-1].year or 0) <= self._last + 1)

    def _renamed(self, key: str, rows: list[Listing]) -> Iterator[Finding]:
        current = self._names[key]
        earlier = next((row for row in rows if row.year == self._first), None)
        if earlier and _differ(earlier.name, current):
            yield _finding("renamed", f"{current} was listed as {earlier.name} in {earlier.year}.")
        if rows and _differ(rows[-1].name, current):
            yield _finding(
                "renamed", f"{current} is listed as {rows[-1].name} as of {rows[-1].year}."
            )

    def _joint_reports(self, key: str, reporters: dict[int, dict[str, str]]) -> Iterator[Finding]:
        """Said once for the periods that were reported alike; a difference breaks a series."""
        arrangements: dict[tuple[str, int], list[int]] = {}
        for year, by in reporters.items():
            covered = sum(parent == key for parent in by.values())
            if key in by or covered:
                arrangements.setdefault((by.get(key, key), covered), []).append(year)
        for (parent, covered), years in arrangements.items():
            when = raised(listed([p.when for p in self._time.periods if p.key in years]))
            uneven = len(years) < len(reporters)
            if parent == key:
                noun = self._entity.branch if covered == 1 else self._entity.branches
                others = f"{covered} other {noun}"
                text = f"the report of {self._names[key]} includes figures for {others}"
            else:
                holder = names(self._model, (parent,), years[0])[parent]
                text = f"{self._names[key]} reported some or all of its figures through {holder}"
            yield _finding("joint_reporting", f"{when}, {text}.", warn=uneven or parent == key)

    def _several(self, titles: list[str]) -> str:
        return listed(titles) if len(titles) <= MAX_NAMED else f"{len(titles)} {self._entity.noun}"


def _differ(one: str, other: str) -> bool:
    return folded(one).removeprefix("the") != folded(other).removeprefix("the")


def _finding(rule: str, message: str, *, warn: bool = False) -> Finding:
    return Finding(rule=rule, severity="warning" if warn else "note", message=message)
