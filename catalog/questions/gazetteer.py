"""Named places, from a table that lists each with the ways it is said."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from pydantic import BaseModel

from catalog.questions.phrases import Phrase, Span
from catalog.questions.spelling import is_common
from catalog.questions.states import BY_NAME, STATES
from catalog.questions.words import Word, keys
from catalog.semantics.model import Model
from catalog.semantics.sql import name

LONGEST = 10  # words
PAGE = 10_000
SPELLINGS = {"saint": "st", "fort": "ft", "mount": "mt"}
LEADS = ("in", "of", "for", "and", "or", "vs", "than", "about")
CHOOSING = ("which", "what", "each", "every", "any", "by", "one")
MAYBE = 9  # the cost of a name that may be a mere word: under that of an unknown one
LARGE = 100_000
PLAUSIBLE = 0.05  # a namesake smaller than this share of the largest is not meant by a bare name
_STATES = {keys(text): code for text, code in BY_NAME.items()} | {
    keys(text): code for code, state in STATES.items() for text in (code, state.ap_abbr or code)
}

Key = tuple[str, ...]


class Listing(BaseModel, extra="forbid"):
    """Its table has `level` (a dimension), `place`, `states`, `size`, `said` and `bare`."""

    table: str
    levels: list[str]  # those that a bare name may mean, likeliest first
    plurals: dict[str, str] = {}  # words that can end a list of names, each with its singular
    mixed: str  # the dimension that takes places of any level
    everywhere: str  # its value for the whole country


@dataclass(frozen=True)
class Place:
    level: str
    name: str
    states: tuple[str, ...]
    size: float  # 0 if unknown


class Gazetteer:
    def __init__(self, model: Model, listing: Listing) -> None:
        self.listing = listing
        self.places: dict[str, Place] = {}
        self._said: dict[tuple[str, ...], list[Place]] = defaultdict(list)
        self._bare: dict[tuple[str, ...], list[Place]] = defaultdict(list)
        for level, title, states, size, said, bare in _rows(model, listing.table):
            self.places[title] = place = Place(level, title, (*states.split("-"),), size or 0)
            for index, forms in ((self._said, said), (self._bare, bare)):
                for key in {_plain(keys(form)) for form in forms.split("|") if form}:
                    index[key].append(place)

    def spot(self, words: Sequence[Word]) -> Iterator[Span]:
        """Each name alone, and with the state that follows it."""
        for start in range(len(words)):
            for end in range(start + 1, min(start + LONGEST, len(words)) + 1):
                key = _plain([word.key for word in words[start:end]])
                said, bare = self._said.get(key, []), self._bare.get(key, [])
                if bare:
                    yield from self._listed(words, start, end, key)
                for stop, state in _states_at(words, end) if said or bare else ():
                    # "Ohio, Indiana and Iowa" are states, though Indiana has an Ohio County.
                    loose = bare if _STATES.get(key, state) == state else []
                    if found := [each for each in said or loose if state in each.states]:
                        yield Span(start, stop, [self._phrase(found, exact=bool(said))], 0.98)
                if _is_one_of_many(words, start, key):
                    continue
                if said or (bare and key not in _STATES):
                    phrase = self._phrase(said or bare, exact=bool(said))
                    if said or _is_a_name(words, start, end, bare):
                        yield Span(start, end, [phrase], 1.02)
                    else:  # an ordinary word, unless it has no other meaning here
                        places = phrase.places or tuple(map(str, phrase.values))
                        yield Span(start, end, [Phrase("unknown", places=places)], MAYBE)

    def _listed(self, words: Sequence[Word], start: int, end: int, key: Key) -> Iterator[Span]:
        """Each name of "Kings, Queens and Bronx counties". The last takes the plural with it."""
        rest = list(takewhile(lambda word: word.key not in self.listing.plurals, words[end:]))
        at = end + len(rest)
        joined = any(word.key == "and" for word in (*words[max(start - 1, 0) : start], *rest))
        if at == len(words) or not joined:
            return
        kind, later = self.listing.plurals[words[at].key], _names_in(rest)
        if not all((*each, kind) in self._said for each in (key, *later)):
            return
        # "Ohio and Iowa counties" are two states' own. Beside Kings, Ohio is a county too.
        before = [word.key for word in words[:start] if word.key != "and"]
        earlier = (_plain(before[-size:]) for size in range(1, LONGEST))
        if any((*e, kind) in self._said and e not in _STATES for e in (key, *later, *earlier)):
            phrase = self._phrase(self._said[(*key, kind)], exact=True)
            yield Span(start, end + (not rest), [phrase], 0.98)

    def _phrase(self, found: list[Place], *, exact: bool) -> Phrase:
        """A filter if one place is meant, or else a "place" with all that may be, largest first."""
        found = sorted(found, key=lambda each: (-each.size, each.name))
        usual, *others = levels = self.listing.levels
        around: list[Place] = []
        if not exact:
            least = PLAUSIBLE * found[0].size
            found = [each for each in found if not 0 < each.size < least]
            found.sort(key=lambda each: levels.index(each.level))
            # A place of the next kind elsewhere shows that there is a namesake which is not loaded.
            home, near = (
                found[0].states[0],
                [each for each in found[1:] if each.level in levels[:2]],
            )
            if found[0].level == usual and all(
                e.level in others and home in e.states for e in near
            ):
                found, around = found[:1], [each for each in found if home in each.states]
        sure = exact or found[0].level == usual
        if len(found) == 1 and sure:
            places = tuple(each.name for each in around)  # to offer, if it has no such figure
            return Phrase("word", {found[0].level: [found[0].name]}, places=places)
        return Phrase("place", {"place": [each.name for each in found]})


def _rows(model: Model, family: str) -> Iterator[Sequence[Any]]:
    """A page at a time, since there may be more than one look-up returns."""
    for table in model.tables(family):
        for start in range(0, table.rows, PAGE):
            yield from model.fetch(
                f"SELECT level, place, states, size, said, bare FROM {name(table.name)}"
                f" WHERE said <> '' ORDER BY place LIMIT {PAGE} OFFSET {start}"
            )


def _names_in(words: Sequence[Word]) -> list[Key]:
    names = " ".join("," * (e.after_pause or e.key == "and") + e.key for e in words).split(",")
    return [key for name in names if (key := _plain(keys(name.removeprefix("and "))))]


def _states_at(words: Sequence[Word], at: int) -> Iterator[tuple[int, str]]:
    """Where a state that starts at a word ends, with its postal code."""
    for start in (at, at + 1) if words[at:] and words[at].key == "in" else (at,):
        for end in range(start + 1, min(start + 3, len(words)) + 1):
            word, code = words[start], _STATES.get(tuple(w.key for w in words[start:end]))
            last = all(each.set_off or each.key[0].isdigit() for each in words[end : end + 1])
            is_a_word = word.key == "in" or (word.key == "or" and not last)
            if code and not (is_a_word and not word.text.isupper()):
                yield end, code


def _is_one_of_many(words: Sequence[Word], start: int, key: tuple[str, ...]) -> bool:
    """In "which Texas county" and "the poorest Ohio county", no Texas or Ohio County is meant."""
    lead = words[start - 1].key if start else ""
    return key[:-1] in _STATES and (lead in CHOOSING or lead.endswith("est"))


def _is_a_name(words: Sequence[Word], start: int, end: int, found: Sequence[Place]) -> bool:
    """Many towns are named for ordinary words, and the names of large ones seem ordinary."""
    own, lead = words[start:end], words[start - 1].key if start else ""
    if not all(is_common(word.key) for word in own):
        return lead in LEADS or own[0].capitalised or bool(own[1:])
    marked = len(own) > 1 or own[0].possessive
    if all(word.capitalised for word in own):
        return lead in LEADS or marked
    return (lead == "in" or marked) and any(each.size >= LARGE for each in found)


def _plain(key: Sequence[str]) -> tuple[str, ...]:
    return tuple(SPELLINGS.get(word, word) for word in key)
