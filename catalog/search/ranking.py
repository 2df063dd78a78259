"""From a broad recall by words, meaning and links to one score an entry."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from catalog.search.entries import Entry, Kind, Within
from catalog.search.graph import Graph, Node
from catalog.search.measures import Measures
from catalog.search.query import Keywords
from catalog.search.recall import Recall

RECALL = 80  # candidates from each of words and meaning
NEIGHBOURS = 12  # facts whose links count
RELEVANT = 0.25  # of the best possible score, for a measure to be listed
T = TypeVar("T")


@dataclass(frozen=True)
class Weights:
    coverage: float = 1.0
    precision: float = 0.25
    quoted: float = 0.8
    meaning: float = 2.7
    terms: float = 0.45
    facts: float = 1.6
    measures: float = 0.35
    current: float = 0.4
    fame: float = 0.15


FUSED = Weights()


@dataclass
class Ranking:
    """The scores for one query."""

    query: Keywords
    vector: bytes | None
    within: Within
    shelf: Recall
    graph: Graph
    catalog_measures: Measures
    weights: Weights

    def variables(self, current: Collection[str]) -> dict[Entry, float]:
        """`current` are the keys of those that are still collected, and so likelier wanted."""
        labels: dict[str, Entry] = {}
        for code in self.codes:
            labels.setdefault(code.key.partition("=")[0], code)
        read: dict[str, float] = defaultdict(float)
        for measure, score in self.measures.items():
            for key, share in self.catalog_measures.columns(measure).items():
                read[key] = max(read[key], score * share)
        linked = self.shelf.named("variable", [*labels, *read, *self.links], self.within)
        linked += self.shelf.matching("variable", self.query.pairs, self.within, RECALL)
        scores = self._score(self.shelf, "variable", self.within, linked, labels)
        for entry in scores:
            scores[entry] += self.weights.quoted * self.query.quotes(entry.title)
            scores[entry] += self.links.get(entry.key, 0.0)
            scores[entry] += self.weights.measures * read[entry.key]
            scores[entry] += self.weights.current * (entry.key in current)
            scores[entry] += self.weights.fame * _fame(entry)
        return best_first(scores)

    def tables(self, variables: Mapping[Entry, float]) -> dict[Entry, float]:
        """A table is as good as its own title or its best variable."""
        leaders = reversed(list(variables.items())[:NEIGHBOURS])
        lent = {entry.key.partition(".")[0]: score for entry, score in leaders}
        holders = self.shelf.named("table", [*lent, *self.links], self.within)
        scores = self._score(self.shelf, "table", self.within, holders)
        for entry, score in scores.items():
            scores[entry] = max(score + self.links.get(entry.key, 0.0), lent.get(entry.key, 0.0))
        return best_first(scores)

    @cached_property
    def measures(self) -> dict[Entry, float]:
        """From 0 to 1: those that are relevant, and not far behind the best."""
        found = self._score(self.catalog_measures.shelf, "measure", self.within)
        scores = {entry: score / self._most for entry, score in found.items()}
        least = max(RELEVANT, 0.7 * max(scores.values(), default=0.0))
        return best_first({entry: score for entry, score in scores.items() if score >= least})

    @cached_property
    def codes(self) -> dict[Entry, float]:
        """Those whose label the query mostly spells out, or that a term names."""
        found = self.shelf.matching("code", self.query.stems, self.within, RECALL)
        found.sort(key=lambda code: code.key.partition("=")[2].isdigit())  # TX reads better than 48
        scores = {
            code: self.query.precision(code.title) * self.query.coverage(code) for code in found
        }
        for code in self.shelf.named("code", self.links, self.within):
            scores[code] = scores.get(code, 0.0) + self.links[code.key]
        return best_first({code: score for code, score in scores.items() if score >= 0.15})

    @cached_property
    def facts(self) -> dict[Node, float]:
        """From 0 to 1. A query that was run for several years is one witness, not several."""
        datasets = self.within.datasets
        scores = self._score(self.graph.shelf, "fact", self.graph.within(datasets))
        distinct: dict[object, tuple[Node, float]] = {}
        for entry, score in best_first(scores).items():
            node = self.graph.nodes[int(entry.key)]
            if node.datasets.issubset(datasets):
                likeness = (node.fact.kind, entry.title, entry.body, frozenset(node.links))
                distinct.setdefault(likeness, (node, score / self._most))
        return dict(distinct.values())

    @cached_property
    def links(self) -> dict[str, float]:
        """What the terms in the query, and the facts most like it, lend to what they are about."""
        lent: dict[str, list[float]] = defaultdict(list)
        for node, share in self.query.terms.items():
            for key in _keys(node):
                lent[key].append(self.weights.terms * share**2)
        taught = [(node, score) for node, score in self.facts.items() if node.fact.credit]
        for node, score in taught[:NEIGHBOURS]:
            for key in _keys(node):
                lent[key].append(self.weights.facts * score * (1 - self.graph.commonness(key)))
        # The strongest witness counts in full, the next by half, and so on.
        return {
            key: sum(score / 2**place for place, score in enumerate(sorted(scores, reverse=True)))
            for key, scores in lent.items()
        }

    @property
    def _most(self) -> float:
        weights = self.weights
        return weights.coverage + weights.precision + (weights.meaning if self.vector else 0)

    def _score(
        self,
        shelf: Recall,
        kind: Kind,
        within: Within,
        also: Iterable[Entry] = (),
        labels: Mapping[str, Entry] = {},
    ) -> dict[Entry, float]:
        near = shelf.nearest(kind, self.vector, within, RECALL) if self.vector else {}
        farthest = min(near.values(), default=0.0)
        scores = {}
        for entry in (*shelf.matching(kind, self.query.stems, within, RECALL), *near, *also):
            if entry not in scores:
                label = labels[entry.key].title if entry.key in labels else ""
                scores[entry] = (
                    self.weights.coverage * self.query.coverage(entry, label)
                    + self.weights.precision * max(map(self.query.precision, (entry.title, label)))
                    + self.weights.meaning * near.get(entry, farthest)
                )
        return scores


def best_first(scores: Mapping[T, float]) -> dict[T, float]:
    return dict(sorted(scores.items(), key=lambda item: -item[1]))


def _fame(entry: Entry) -> float:
    """What people often ask about goes by many titles."""
    return math.log(1 + entry.title.count("\n"))


def _keys(node: Node) -> Collection[str]:
    """A fact about a value is also about its column."""
    return {*node.links, *(link.partition("=")[0] for link in node.links)}
