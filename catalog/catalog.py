"""All that is known of one version of the warehouse. Each part is built when first needed."""

import threading
from collections.abc import Callable, Collection
from functools import cache, lru_cache

from catalog.errors import Refusal
from catalog.guard.engine import Engine
from catalog.overview.outline import outline
from catalog.overview.subjects import subjects
from catalog.packs import how_to_load
from catalog.questions import Reader
from catalog.questions.lexicon import Lexicon
from catalog.search.finder import Search
from catalog.semantics.model import Model, folded, load_model
from catalog.settings import CatalogSettings
from catalog.types import MeasureRequest, Subject
from catalog.warehouse.manifest import Version

Engines = Callable[[Version, str], Engine]  # one for each data set


class Catalog:
    """`datasets` is always the names of those that the caller may see."""

    def __init__(self, settings: CatalogSettings, version: Version, engines: Engines) -> None:
        self.version = version
        self.search = Search(settings, version)
        self.model = cache(lambda dataset: load_model(version, dataset, engines(version, dataset)))
        self._lexicons = cache(Lexicon)  # shared by the readers of those who see different data
        self._readers = lru_cache(maxsize=8)(self._reader)
        self._lock = threading.Lock()
        self._outlines = cache(lambda dataset: outline(self.model(dataset)))
        self._subjects = cache(lambda dataset: subjects(self.model(dataset)))

    def reader(self, datasets: frozenset[str]) -> Reader:
        with self._lock:  # or each caller who comes just after an ingest would build one
            return self._readers(datasets)

    def model_for(self, request: MeasureRequest, datasets: Collection[str]) -> Model:
        models = [self.model(name) for name in sorted(datasets) if request.dataset in (None, name)]
        if not models:
            loaded = ", ".join(sorted(datasets)) or f"none; run {how_to_load()}"
            raise Refusal(f"That data is not loaded. Data sets: {loaded}.")
        wanted = folded(request.measures[0])
        having = [model for model in models if wanted in map(folded, model.measures)]
        if len(having) > 1:
            names = " and ".join(model.dataset for model in having)
            raise Refusal(f"{names} each have a measure of that name. Choose one with `dataset`.")
        return having[0] if having else max(models, key=lambda model: len(model.measures))

    def coverage(self, datasets: Collection[str]) -> list[Subject]:
        return [subject for name in sorted(datasets) for subject in self._subjects(name)]

    def outline(self, datasets: Collection[str]) -> str:
        return "\n\n".join(map(self._outlines, sorted(datasets)))

    def wording(self, datasets: Collection[str]) -> list[str]:
        """The names and periods in which the catalog itself uses numbers."""
        texts = {
            table.period for table in self.version.tables.values() if table.dataset in datasets
        }
        for pack in (self.model(name).pack for name in datasets):
            for measure in pack.measures.values():
                texts.update([measure.title, measure.subject or "", measure.assumption or ""])
            for dimension in pack.dimensions.values():
                texts.update([dimension.title, *(each.label for each in dimension.values.values())])
            texts.update(population.definition for population in pack.populations.values())
        return list(texts)

    def _reader(self, datasets: frozenset[str]) -> Reader:
        return Reader(map(self.model, sorted(datasets)), self.search.cosines, self._lexicons)
