"""A query's words, each with its weight and the other ways to say it."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from rapidfuzz import process
from rapidfuzz.distance import OSA

from catalog.search.graph import Graph, Node
from catalog.search.shelf import Entry
from catalog.search.words import stems, without_years

MAX_WORDS = 40
# How much a word counts where it stands, against one in the title.
CONTEXT, BODY = 0.7, 0.4


@dataclass
class Word:
    weight: float
    ways: list[frozenset[str]] = field(default_factory=list)  # itself, then what it is an alias of


class Query:
    def __init__(
        self, text: str, counts: Mapping[str, int], graph: Graph, datasets: Collection[str]
    ) -> None:
        self._counts = counts
        self._most = max(counts.values(), default=1) * 2
        typed = [_respelled(stem, counts, graph) for stem in stems(text)[:MAX_WORDS]]
        self._words = [Word(self.rarity(stem), [frozenset([stem])]) for stem in typed]
        self.terms: dict[Node, float] = {}  # with the share of the query that names each
        spans = _longest(list(graph.named_in(typed, datasets)))
        for places, term in spans:
            self._expand(places, graph.follow(term, datasets))
        self._total = sum(word.weight for word in self._words) or 1.0
        for places, term in spans:
            share = sum(self._words[place].weight for place in places) / self._total
            for each in graph.follow(term, datasets):
                self.terms[each] = max(share, self.terms.get(each, 0.0))
        self.stems = {stem for word in self._words for way in word.ways for stem in way}
        names = (
            term.fact.name for term in self.terms if term.fact.name.lower() not in text.lower()
        )
        self.text = " ".join([without_years(text), *dict.fromkeys(names)])

    def rarity(self, stem: str) -> float:
        """A word that the catalog lacks can tell no entry from another, so it counts little."""
        count = self._counts.get(stem)
        return math.log(1 + self._most / count) if count else 1.0

    def coverage(self, entry: Entry, label: str = "") -> float:
        """How much of the query an entry accounts for, from 0 to 1."""
        places = dict.fromkeys(self.stems.intersection(entry.body.split()), BODY)
        places |= dict.fromkeys(
            self.stems.intersection(f"{entry.context} {label}".split()), CONTEXT
        )
        places |= dict.fromkeys(self.stems.intersection(entry.title.split()), 1.0)
        credits = (
            word.weight
            * max(sum(places.get(stem, 0) for stem in way) / len(way) for way in word.ways)
            for word in self._words
        )
        return sum(credits) / self._total if places else 0.0

    def precision(self, title: str) -> float:
        """How much of a title the query asks for."""
        words = set(title.split())
        asked = sum(map(self.rarity, words & self.stems))
        return asked and asked / sum(map(self.rarity, words))

    def _expand(self, places: range, terms: list[Node]) -> None:
        for way in filter(None, (frozenset(stems(term.fact.name)) for term in terms)):
            for word in (self._words[place] for place in places):
                word.ways.append(way)
                if len(places) == 1:  # an alias is as telling as what it stands for
                    word.weight = max(map(self.rarity, way))


def _longest(spans: list[tuple[range, Node]]) -> list[tuple[range, Node]]:
    """An alias within a longer one is no alias: the school in "high school" is not a college."""
    return [
        (places, term)
        for places, term in spans
        if not any(set(places) < set(other) for other, _ in spans)
    ]


def _respelled(stem: str, counts: Mapping[str, int], graph: Graph) -> str:
    """One slip in a long word is mended."""
    if len(stem) < 6 or not stem.isalpha() or stem in counts or graph.knows(stem):
        return stem
    near = process.extractOne(stem, counts.keys(), scorer=OSA.distance, score_cutoff=1)
    return near[0] if near else stem
