"""Facts, joined to the tables, columns and values that they are about in one version."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from catalog.packs import BUILT_IN
from catalog.packs.parts import read_part
from catalog.search.embeddings import Embedder
from catalog.search.entries import Entry, Filing, Within
from catalog.search.keys import families, key_of
from catalog.search.recall import Recall
from catalog.search.words import stemmed, stems, without_years
from catalog.types import Fact
from catalog.warehouse.manifest import Dataset, Table, Version

EVERYONE = ""  # the data set of a fact that is about none
CUSTOMS = ("filter", "join", "lineage")  # come with what they are about, and are not searched
Phrase = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Node:
    fact: Fact
    links: tuple[str, ...]  # keys in the index
    datasets: frozenset[str]  # all of which a caller must be allowed to see


class Graph:
    def __init__(self, version: Version, facts: Sequence[Fact], embedder: Embedder | None) -> None:
        self._tables = {tables[-1].family: tables[-1] for tables in families(version).values()}
        self._tables |= version.tables
        self.nodes = [node for each in version.datasets.values() for node in _glossary(each)]
        self.nodes += filter(None, map(self._node, _merged(facts)))
        self._phrases: dict[Phrase, list[Node]] = defaultdict(list)
        self._linked: dict[str, list[Node]] = defaultdict(list)
        for node in self.nodes:
            self._enter(node)
        self._longest = max(map(len, self._phrases), default=0)
        notes = [node for node in self.nodes if node.fact.kind in ("note", "query")]
        mentions = Counter(link for node in notes for link in node.links)
        self._commonness = {link: count / (len(notes) + 3) for link, count in mentions.items()}
        self.shelf = Recall.in_memory(list(self._filings()), embedder)

    def counts(self) -> Counter[str]:
        """How many facts have each stem; at least one for a stem of an alias."""
        aliases = {stem for phrase in self._phrases for stem in phrase}
        return self.shelf.counts | Counter(aliases)

    def named_in(
        self, words: Sequence[str], datasets: Collection[str]
    ) -> Iterator[tuple[range, Node]]:
        """Each term or alias among the words, with the places that it takes up."""
        for start in range(len(words)):
            for end in range(start + 1, min(start + self._longest, len(words)) + 1):
                for node in self._phrases.get(tuple(words[start:end]), ()):
                    if node.datasets.issubset(datasets):
                        yield range(start, end), node

    def follow(self, node: Node, datasets: Collection[str]) -> list[Node]:
        """A term, and the other terms that it stands for, however indirectly."""
        reached = [node]
        for each in reached:
            names = each.fact.about + ((each.fact.text,) if each.fact.kind == "jargon" else ())
            for other in (o for name in names for o in self._phrases.get(tuple(stems(name)), ())):
                if other not in reached and other.datasets.issubset(datasets):
                    reached.append(other)
        return reached

    def about(self, key: str, datasets: Collection[str]) -> list[Node]:
        return [node for node in self._linked.get(key, ()) if node.datasets.issubset(datasets)]

    def commonness(self, link: str) -> float:
        """Near one for a column that every query mentions, whatever its subject."""
        return self._commonness.get(link, 0.0)

    def within(self, datasets: Collection[str]) -> Within:
        return Within([EVERYONE, *datasets])

    def _node(self, fact: Fact) -> Node | None:
        """A fact about tables that are no longer loaded waits for their return."""
        links = self._links(fact)
        if fact.kind != "jargon" and not links:
            return None
        return Node(fact, tuple(links), frozenset(table.dataset for table in links.values()))

    def _links(self, fact: Fact) -> dict[str, Table]:
        parts = (name.partition(".") for name in fact.about)
        return {
            key_of(self._tables[table], column): self._tables[table]
            for table, _, column in parts
            if table in self._tables
        }

    def _enter(self, node: Node) -> None:
        if node.fact.kind == "jargon":
            for phrase in {tuple(stems(name)) for name in (node.fact.name, *node.fact.aliases)}:
                self._phrases[phrase] += [node] if phrase else []
        for key in {*node.links, *(link.partition(".")[0] for link in node.links)}:
            self._linked[key].append(node)

    def _filings(self) -> Iterator[Filing]:
        for number, node in enumerate(self.nodes):
            fact = node.fact
            if fact.kind not in CUSTOMS and (fact.text or fact.kind != "jargon"):
                title = fact.text if fact.kind == "summary" else fact.name
                dataset = min(node.datasets, default=EVERYONE)
                texts = map(stemmed, [title, " ".join(fact.aliases), fact.text])
                gist = without_years(title.replace("_", " "))[:300]
                yield Filing(Entry("fact", dataset, str(number), *texts), [gist])


def _glossary(dataset: Dataset) -> Iterator[Node]:
    terms = read_part(BUILT_IN / dataset.pack, "glossary.yaml") if dataset.pack else None
    for fact in (Fact(kind="jargon", **fields) for fields in terms or ()):
        links = tuple(f"{dataset.name}/{name}" for name in fact.about)
        yield Node(fact, links, frozenset([dataset.name]))


def _merged(facts: Iterable[Fact]) -> list[Fact]:
    """What several scripts show counts once, with all its uses."""
    merged: dict[object, Fact] = {}
    for fact in facts:
        key = (fact.kind, fact.name, fact.text, fact.about)
        earlier = merged.get(key)
        merged[key] = (
            earlier.model_copy(update={"uses": earlier.uses + fact.uses}) if earlier else fact
        )
    return list(merged.values())
