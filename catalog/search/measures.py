"""A version's measures, as search finds and lists them."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from catalog.plans import loaded_years
from catalog.search.embeddings import Embedder
from catalog.search.entries import ANY_YEAR, Entry, Filing
from catalog.search.hits import Choices, MeasureHit
from catalog.search.keys import key_of
from catalog.search.recall import Recall
from catalog.search.words import stemmed, stems
from catalog.semantics.dimensions import ALL, Dimension
from catalog.semantics.model import Model
from catalog.semantics.pack import Measure, Source
from catalog.semantics.values import coded_values
from catalog.warehouse.manifest import Table

MAX_VALUES = 16
FEW_VALUES = 4
EXAMPLES = 3
PART = 0.8  # what a column for men, say, counts against the total

Read = tuple[Table, str, float]  # SQL that names some of a table's columns, and their share


class Measures:
    def __init__(self, models: Mapping[str, Model], embedder: Embedder | None) -> None:
        self._models = models
        self._hits = {
            (hit.dataset, hit.id): hit
            for model in models.values()
            for measure in model.measures.values()
            if not measure.minor and (hit := _hit(model, measure))
        }
        self._columns = {
            (dataset, id): _keyed(_reads(models[dataset], models[dataset].measures[id]))
            for dataset, id in self._hits
        }
        filings = [_filing(models[hit.dataset], hit) for hit in self._hits.values()]
        self.shelf = Recall.in_memory(filings, embedder)

    def hit(self, entry: Entry) -> MeasureHit:
        return self._hits[entry.dataset, entry.key]

    def choices(self, hits: Sequence[MeasureHit], words: Collection[str]) -> dict[str, Choices]:
        choices = {}
        for dataset in dict.fromkeys(hit.dataset for hit in hits):
            model = self._models[dataset]
            own = (name for hit in hits if hit.dataset == dataset for name in hit.dimensions)
            shared = [each for each in model.dimensions.values() if each.directory]
            choices[dataset] = Choices(
                dimensions={name: _values(model, model.dimensions[name], words) for name in own},
                dimensions_of_every_measure=_shared(model, shared, words),
                populations=list(model.populations),
            )
        return choices

    def columns(self, entry: Entry) -> dict[str, float]:
        """The variables that a measure reads: 1 for a total, less for a part."""
        return self._columns[entry.dataset, entry.key]


def _hit(model: Model, measure: Measure) -> MeasureHit | None:
    years = loaded_years(model, measure.id)
    if measure.period and not years:
        return None
    return MeasureHit(
        id=measure.id,
        dataset=model.dataset,
        definition=f"{measure.definition} {measure.covers}".strip()[:300] or measure.title,
        unit=measure.unit,
        years=years,
        period=model.period_kind(measure.id).in_words(years[-1]) if years else "not stated",
        dimensions=[
            n for n in model.dimensions_of(measure.id) if not model.dimensions[n].directory
        ],
    )


def _tables(model: Model, source: Source) -> list[Table]:
    return [table for table in model.tables(source.table) if table.year in source.years]


def _filing(model: Model, hit: MeasureHit) -> Filing:
    measure = model.measures[hit.id]
    dimensions = [model.dimensions[name] for name in hit.dimensions]
    labels = (value.label for each in dimensions for value in each.values.values())
    body = " ".join([*(each.title for each in dimensions), *labels])
    texts = map(stemmed, [measure.title, f"{hit.id} {hit.definition}", body])
    gist = f"{measure.title}. {measure.definition} {measure.covers}".strip()
    return Filing(Entry("measure", hit.dataset, hit.id, *texts), [gist], hit.years or [ANY_YEAR])


def _reads(model: Model, measure: Measure) -> Iterator[Read]:
    for operand in filter(None, (measure.of, measure.over)):
        yield from _reads(model, model.pack.measures[operand.measure])
    for source in measure.sources:
        for table in _tables(model, source)[-1:]:
            yield table, " ".join([source.value, *source.rows]), 1.0
            for values, parts in source.columns.cells.items() if source.columns else ():
                sql = " ".join(source.value.replace("{}", str(part)) for part in parts)
                yield table, sql, PART ** sum(value != ALL for value in values)


def _keyed(reads: Iterable[Read]) -> dict[str, float]:
    return {
        key_of(table, word): share
        for table, sql, share in sorted(reads, key=lambda read: read[2])
        for word in re.findall(r"\w+", sql)
        if word in table.columns
    }


def _shared(model: Model, dimensions: list[Dimension], words: Collection[str]) -> dict[str, str]:
    """Dimensions with the same values share a line."""
    names: dict[str, list[str]] = {}
    for dimension in dimensions:
        names.setdefault(_values(model, dimension, words, FEW_VALUES), []).append(dimension.id)
    return {", ".join(ids): values for values, ids in names.items()}


def _values(
    model: Model, dimension: Dimension, words: Collection[str], most: int = MAX_VALUES
) -> str:
    """All of a few; of many, examples, led by those that the query speaks of."""
    labels = {id: value.label for id, value in dimension.values.items()}
    if model.is_entity(dimension.id) or not (labels := labels or coded_values(model, dimension)):
        return dimension.definition or dimension.title
    if len(labels) <= most:
        return ", ".join(_named(id, label) for id, label in labels.items())
    ids = sorted(list(labels)[:500], key=lambda id: _words(labels[id]).isdisjoint(words))
    examples = ", ".join(_named(id, labels[id]) for id in ids[:EXAMPLES])
    return f"{examples}, … {dimension.definition if dimension.pattern else ''}".strip()


@lru_cache(maxsize=4096)
def _words(label: str) -> frozenset[str]:
    return frozenset(stems(label))


def _named(id: str, label: str) -> str:
    """An id in words needs no label."""
    return id[:60] if id == label or id.islower() else f"{id[:60]} ({label[:60]})"
