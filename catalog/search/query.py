"""A query's words, each with its weight and the other ways to say it."""

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from catalog.search.entries import Entry
from catalog.search.graph import Graph, Node
from catalog.search.words import respelled, stems, words

MAX_WORDS = 40
CONTEXT, BODY = 0.7, 0.4  # what a word counts there, against one in the title
RAREST, UNKNOWN = 5.0, 3.0  # the weights of a word that few entries have, and that none has


class Rarity(dict[str, float]):
    """The weight of each stem, given how many entries have it."""

    def __init__(self, counts: Counter[str]) -> None:
        most = 2 * max(counts.values(), default=1)
        self.update({stem: min(math.log(1 + most / n), RAREST) for stem, n in counts.items()})

    def __missing__(self, stem: str) -> float:
        return UNKNOWN


@dataclass
class Word:
    weight: float
    ways: list[frozenset[str]]  # itself, then what it is an alias of


class Keywords:
    def __init__(self, text: str, rarity: Rarity, graph: Graph, datasets: Collection[str]) -> None:
        self._rarity = rarity
        self._coverages: dict[tuple[frozenset[str], ...], float] = {}
        typed = [respelled(word, rarity) for word in words(text)[:MAX_WORDS]]
        self._typed = f" {' '.join(stems(text))} "
        self.pairs = {" ".join(pair) for pair in pairwise(stems(text))}
        self._words = [Word(rarity[stem], [frozenset([stem])]) for stem in typed]
        named = [
            (places, term)
            for places, alias in _longest(list(graph.named_in(typed, datasets)))
            for term in graph.follow(alias, datasets)
        ]
        for places, term in named:
            self._expand(places, frozenset(stems(term.fact.name)))
        self._total = sum(word.weight for word in self._words) or 1.0
        self.stems = frozenset(stem for word in self._words for way in word.ways for stem in way)
        self.terms: dict[Node, float] = {}  # with the share of the query that names each
        for places, term in named:
            share = sum(self._words[place].weight for place in places) / self._total
            self.terms[term] = max(share, self.terms.get(term, 0.0))

    def coverage(self, entry: Entry, label: str = "") -> float:
        """How much of the query an entry accounts for, from 0 to 1."""
        texts = (entry.body, f"{entry.context} {label}", entry.title)
        found = tuple(self.stems.intersection(text.split()) for text in texts)
        if found not in self._coverages:
            self._coverages[found] = self._cover(*found)
        return self._coverages[found]

    def precision(self, titles: str) -> float:
        """How much of the best-fitting title the query asks for."""
        return max(map(self._precision, titles.split("\n")))

    def quotes(self, titles: str) -> float:
        """From 0 to 1: how telling a title is that stands whole in the query, of any length."""
        whole = (t.split() for t in titles.split("\n") if " " in t and f" {t} " in self._typed)
        weights = (sum(map(self._rarity.__getitem__, title)) for title in whole)
        return min(max(weights, default=0.0) / (2 * RAREST), 1.0)

    def _precision(self, title: str) -> float:
        present, weigh = set(title.split()), self._rarity.__getitem__
        asked = sum(map(weigh, present & self.stems))
        return asked and asked / sum(map(weigh, present))

    def _cover(self, body: frozenset[str], context: frozenset[str], title: frozenset[str]) -> float:
        credit = dict.fromkeys(self.stems, 0.0) | dict.fromkeys(body, BODY)
        credit |= dict.fromkeys(context, CONTEXT) | dict.fromkeys(title, 1.0)
        earned = (
            word.weight * max(sum(map(credit.__getitem__, way)) / len(way) for way in word.ways)
            for word in self._words
        )
        return sum(earned) / self._total

    def _expand(self, places: range, way: frozenset[str]) -> None:
        for word in (self._words[place] for place in places if way):
            word.ways.append(way)
            if len(places) == 1:  # an alias is as telling as what it stands for
                word.weight = max(self._rarity[stem] for stem in way)


def _longest(spans: list[tuple[range, Node]]) -> list[tuple[range, Node]]:
    """An alias within a longer one is no alias: the school in "high school" is not a college."""
    return [
        (places, term)
        for places, term in spans
        if not any(set(places) < set(other) for other, _ in spans)
    ]
