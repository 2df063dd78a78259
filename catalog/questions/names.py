"""An index from the ways a name is typed to the entities that it may mean."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cached_property

from catalog.questions.directory import Directory, Entity
from catalog.questions.words import keys

JOINERS = frozenset({"the", "at", "in", "and"})  # people put these in or leave them out
BRANCH = re.compile(r"\s*[-–/(]\s*| at | in |, ")
BETWEEN_ALIASES = re.compile(r"[|;,/]|\s{2,}")


class Fit(IntEnum):
    """How well a typed name fits an entity, best first."""

    NICKNAME = 0
    WHOLE = 1  # its name in some year
    TRUNK = 2  # its name without the branch: "University of Michigan"
    SHORT = 3  # an alias, or its name without "University"
    START = 4  # only the start of one of those
    INITIALS = 5


Fits = dict[int, Fit]


class Names:
    def __init__(
        self, directory: Directory, entities: Iterable[Entity], nicknames: dict[int, list[str]]
    ) -> None:
        self.directory = directory
        self.entities = {entity.id: entity for entity in entities}
        self.newest = max((entity.years[-1] for entity in self.entities.values()), default=0)
        self._counted = {year for entity in self.entities.values() for year in entity.counted}
        self.kinds = frozenset(directory.kinds)
        self._spelled: dict[str, str] = {}
        self._main = " " + self.key(keys(directory.main))
        self._endings = [" " + self.key(keys(ending)) for ending in directory.endings]
        self._openings = {
            self.key(keys(opening)) + " ": [self.key(keys(short)) for short in shorts]
            for opening, shorts in directory.openings.items()
        }
        self._any_opening = tuple(self._openings)
        self._fits: dict[str, Fits] = defaultdict(dict)
        for entity in self.entities.values():
            for form, fit in self._forms(entity, nicknames.get(entity.id, [])):
                fits = self._fits[form]
                fits[entity.id] = min(fit, fits.get(entity.id, fit))
        for form in ("", *self.kinds, *(f"{kind} of" for kind in self.kinds)):
            self._fits.pop(form, None)
        self._sorted = sorted(self._fits)

    def key(self, words: Iterable[str]) -> str:
        """One spelling for "St. John's", "Saint Johns" and "st john"."""
        spelled = self._spelled
        return " ".join(
            [spelled.get(word) or self._spell(word) for word in words if word not in JOINERS]
        )

    def begins(self, key: str) -> bool:
        """Whether some name is this, or goes on from it."""
        return key in self._fits or next(self._longer(key), None) is not None

    def fits(self, key: str) -> Fits:
        started = {
            id: Fit.START
            for form in self._longer(key)
            for id, fit in self._fits[form].items()
            if fit != Fit.INITIALS
        }
        return started | self._fits.get(key, {})

    def choose(self, key: str, places: Collection[str], years: Collection[int]) -> list[Entity]:
        """Those that a reporter could mean by the name, largest first."""
        fits = self.fits(key)
        found = [self.entities[id] for id in fits if self._lies_in(self.entities[id], places)]
        for year in years:
            counted = max((each for each in self._counted if each <= year), default=None)
            found = preferred([each for each in found if year in each.years], found, fits)
            found = preferred([each for each in found if counted in each.counted], found, fits)
        found.sort(key=lambda entity: (-entity.size, entity.id))
        named = [entity for entity in found if fits[entity.id] == Fit.NICKNAME]
        if len(named) == 1:
            return named
        whole = [entity for entity in found if fits[entity.id] == Fit.WHOLE]
        least = self.directory.plausible_share * found[0].size if found else 0
        return [
            entity
            for entity in found
            if fits[entity.id] <= Fit.WHOLE
            or (entity.size >= least and is_rival(entity, fits[entity.id], whole))
        ]

    def is_city(self, key: str) -> bool:
        return key in self._cities

    @cached_property
    def words(self) -> list[str]:
        """Every word of a name, for mending typos."""
        return sorted(self._spelled)

    @cached_property
    def _cities(self) -> set[str]:
        return {self.key(keys(city)) for city in {e.city for e in self.entities.values()}}

    def _lies_in(self, entity: Entity, places: Collection[str]) -> bool:
        return all(place in (entity.state, self.key(keys(entity.city))) for place in places)

    def _longer(self, key: str) -> Iterator[str]:
        start, end = bisect_left(self._sorted, key + " "), bisect_left(self._sorted, key + "!")
        return (self._sorted[index] for index in range(start, end))

    def _spell(self, word: str) -> str:
        """Plurals of the kinds are kept, since "Boston colleges" is not Boston College."""
        singular = word[:-1] if word.endswith("s") and len(word) > 4 else word
        return self.directory.spellings.get(
            word, word if {word, singular} & self.kinds else singular
        )

    def _learn(self, text: str) -> str:
        words = keys(text)
        for word in words:
            if word not in self._spelled:
                self._spelled[word] = self._spell(word)
        return self.key(words)

    def _forms(self, entity: Entity, nicknames: list[str]) -> Iterator[tuple[str, Fit]]:
        for nickname in nicknames:
            yield self._learn(nickname), Fit.NICKNAME
        for name in entity.names:
            yield from self._forms_of(name)
        for alias in {part for text in entity.aliases for part in BETWEEN_ALIASES.split(text)}:
            yield self._learn(alias), Fit.SHORT

    def _forms_of(self, name: str) -> Iterator[tuple[str, Fit]]:
        full = self._learn(name)
        whole = full.removesuffix(self._main)
        yield full, Fit.WHOLE
        yield whole, Fit.WHOLE
        yield from ((whole.removesuffix(ending), Fit.WHOLE) for ending in self._endings)
        yield self._bare(whole), Fit.SHORT
        for ending, short in self.directory.clipped.items():
            if whole.endswith(f" {ending}"):
                yield whole.removesuffix(ending) + short, Fit.SHORT
        yield "".join(word[0] for word in whole.split() if word != "of"), Fit.INITIALS
        if branch := BRANCH.search(name):
            trunk = self.key(keys(name[: branch.start()]))
            if not self.kinds.isdisjoint(trunk.split()):
                yield trunk, Fit.TRUNK
                yield self._bare(trunk), Fit.SHORT
        if whole.startswith(self._any_opening):
            for opening, shorts in self._openings.items():
                if whole.startswith(opening):
                    rest = whole.removeprefix(opening).removesuffix(f" {self.directory.branch}")
                    yield from ((f"{short} {rest}".strip(), Fit.WHOLE) for short in shorts)

    def _bare(self, key: str) -> str:
        return " ".join([word for word in key.split() if word != "of" and word not in self.kinds])


def preferred(active: list[Entity], everyone: list[Entity], fits: Fits) -> list[Entity]:
    """Those active in the year, unless that would swap a closed college for a mere look-alike."""
    best = min((fits[entity.id] for entity in everyone), default=Fit.TRUNK)
    return active if any(fits[entity.id] <= max(best, Fit.TRUNK) for entity in active) else everyone


def is_rival(entity: Entity, fit: Fit, whole: Sequence[Entity]) -> bool:
    """Beside a whole name, a namesake elsewhere is a rival, but a branch nearby is not."""
    return not whole or (fit <= Fit.START and all(entity.state != one.state for one in whole))
