"""Search over one version of the warehouse."""

import threading
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import islice

from catalog.prose import spans
from catalog.search.embeddings import NO_MODEL, Embedder, find_embedder
from catalog.search.entries import Within
from catalog.search.graph import Graph, Node
from catalog.search.hits import Hits
from catalog.search.index import open_index
from catalog.search.keys import families, key_of
from catalog.search.listing import Listing
from catalog.search.measures import Measures
from catalog.search.query import Keywords, Rarity
from catalog.search.ranking import FUSED, Ranking, Weights
from catalog.search.recall import Recall
from catalog.search.variety import distinct, varied
from catalog.search.words import without_years, years_in
from catalog.semantics.model import load_model
from catalog.settings import CatalogSettings
from catalog.types import Fact
from catalog.warehouse.manifest import Version

LIMIT, MAX_LIMIT = 8, 50
CHARACTERS_A_HIT = 575  # the size budget is this times the limit
MAX_QUERY = 1000  # characters that are read
RELEVANT = 0.4  # the least score of a fact that is shown


class Search:
    """Thread-safe, and cheap to make: the index and the model are opened by the first query."""

    def __init__(
        self, settings: CatalogSettings, version: Version, weights: Weights = FUSED
    ) -> None:
        self.settings = settings
        self.version = version
        self.weights = weights
        self._lock = threading.Lock()
        self._known: tuple[Sequence[Fact], Graph, Rarity] | None = None

    def find(
        self,
        query: str,
        *,
        datasets: Collection[str],
        years: Collection[int] | None = None,
        limit: int = LIMIT,
        facts: Sequence[Fact] = (),
        measures: Collection[str] = (),
    ) -> Hits:
        """`limit` counts variables, and the other lists are shorter. `facts` is the newsroom's
        knowledge, and `measures` are ids to put first, such as those of the query's reading."""
        text, limit = query[:MAX_QUERY], max(1, min(limit, MAX_LIMIT))
        ranking = self._rank(text, Within(datasets, years or ()), facts)
        listing = Listing(self.version, self._shelf, ranking.graph, ranking.within, years_in(text))
        variables = ranking.variables(self._current)
        best = list(islice(varied(variables), limit))
        few = (limit + 2) // 3
        terms, taught = _relevant(ranking)
        chosen = self._measures.shelf.named("measure", measures, ranking.within)
        found = dict.fromkeys([*chosen, *ranking.measures])
        measure_hits = [self._measures.hit(entry) for entry in islice(found, few)]
        hits = Hits(
            measures=measure_hits,
            choices=self._measures.choices(measure_hits, ranking.query.stems),
            tables=[listing.table(entry) for entry in islice(ranking.tables(variables), few)],
            variables=[listing.variable(each, defined=each in best[:few]) for each in best],
            codes=[listing.code(entry) for entry in islice(distinct(ranking.codes), 2 * few)],
            glossary=[listing.term(node) for node in terms[:few]],
            knowledge=[listing.knowledge(node) for node in taught[:few]],
            notes=[*self._notes(ranking.within)],
        )
        return hits.fit(CHARACTERS_A_HIT * max(limit, LIMIT))

    def cosines(self, said: Sequence[str], known: Sequence[str]) -> list[list[float]]:
        """Of each of some words with each of some others; none if there is no model."""
        return self._embedder.cosines(said, known) if self._embedder else []

    def _rank(self, text: str, within: Within, facts: Sequence[Fact]) -> Ranking:
        with self._lock:
            if self._known is None or self._known[0] is not facts:
                graph = Graph(self.version, facts, self._embedder)
                counts = self._shelf.counts + graph.counts()
                self._known = (facts, graph, Rarity(counts))
            _, graph, rarity = self._known
        query = Keywords(text, rarity, graph, within.datasets)
        vector = (
            self._embedder.query(without_years(text)) if self._embedder and query.stems else None
        )
        return Ranking(query, vector, within, self._shelf, graph, self._measures, self.weights)

    def _notes(self, within: Within) -> Iterator[str]:
        if self._embedder is None:
            turned_off = self.settings.embedding_model.lower() == NO_MODEL
            cause = "turned off" if turned_off else "not downloaded; the next ingest tries again"
            yield f"Search is lexical (words, not meaning): the embedding model is {cause}."
        tables = [
            table for table in self.version.tables.values() if table.dataset in within.datasets
        ]
        loaded = {table.year for table in tables if table.year}
        if not tables:
            yield "No data is loaded. The operator can load some with `factdesk ingest`."
        elif loaded and (missing := set(within.years) - loaded):
            yield f"Not loaded: {spans(missing)}. Loaded file years: {spans(loaded)}."

    @cached_property
    def _embedder(self) -> Embedder | None:
        return find_embedder(self.settings)

    @cached_property
    def _shelf(self) -> Recall:
        return open_index(self.settings, self.version, self._embedder)

    @cached_property
    def _measures(self) -> Measures:
        models = {name: load_model(self.version, name) for name in self.version.datasets}
        return Measures(models, self._embedder)

    @cached_property
    def _current(self) -> set[str]:
        newest = (tables[-1] for tables in families(self.version).values())
        return {key_of(table, column) for table in newest for column in table.columns}


def _relevant(ranking: Ranking) -> tuple[list[Node], list[Node]]:
    """The terms that the query names or resembles, and the other facts that it resembles."""
    named = sorted(
        ranking.query.terms, key=lambda node: (not node.fact.credit, -ranking.query.terms[node])
    )
    alike = [node for node, score in ranking.facts.items() if score >= RELEVANT]
    alike.sort(key=lambda node: node.fact.kind != "query")
    nodes = dict.fromkeys([*named, *alike])
    terms = [node for node in nodes if node.fact.kind == "jargon" and node.fact.text]
    return terms, [node for node in nodes if node.fact.kind != "jargon"]
