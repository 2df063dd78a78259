"""A pack's meanings, set against the tables that one version of the warehouse has loaded."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from threading import Lock
from typing import Any, TypeVar

from catalog.dictionary import Dictionary
from catalog.errors import Refusal
from catalog.guard.check import check
from catalog.guard.engine import Engine
from catalog.guard.local import LocalEngine
from catalog.guard.parsing import parse
from catalog.nearest import did_you_mean
from catalog.packs.parts import pack_folder
from catalog.semantics.dimensions import Attribute, Dimension, Layout
from catalog.semantics.pack import Measure, Pack, Population, Series, Source, read_pack
from catalog.semantics.periods import PeriodKind, Year
from catalog.types import OverTime
from catalog.warehouse.manifest import Table, Version

Named = TypeVar("Named", Measure, Dimension, Population)


class Model:
    def __init__(
        self, version: Version, dataset: str, pack: Pack, engine: Engine | None = None
    ) -> None:
        self.version = version
        self.dataset = dataset
        self.pack = pack
        self._declared, self._adding = pack.dimensions, Lock()
        self.entity = pack.entity
        self.whole = self  # of all its series
        self.series: Series | None = None
        self.in_series = cache(self._in_series)
        self.populations = pack.populations
        self.measures = {id: measure for id, measure in pack.measures.items() if measure.listed}
        self.coded: dict[str, dict[str, str]] = {}  # open dimensions' values, once looked up
        self.spelled: dict[str, dict[str, str]] = {}  # and the spellings of those that are text
        self.checks = version.datasets[dataset].checks if dataset in version.datasets else []
        self.bound: dict[tuple[str, ...], str] = {}  # by a fragment and the tables it is tied to
        self._own = {name: t for name, t in version.tables.items() if t.dataset == dataset}
        self._engine = engine or LocalEngine(version, self._own)
        self.fetch = lru_cache(maxsize=256)(self._fetch)  # a version's files never change
        self._dictionary = Dictionary(version)
        self._tables = {
            (table.family, year): table
            for table in self._own.values()
            for year in (table.year, *table.years)
        }

    @cached_property
    def dimensions(self) -> dict[str, Dimension]:
        """Those that some measure takes."""
        taken = {name for measure in self.measures for name in self.dimensions_of(measure)}
        return {id: dimension for id, dimension in self._declared.items() if id in taken}

    @cached_property
    def years(self) -> list[int]:
        return sorted({year for _, year in self._tables if year is not None})

    def measure(self, name: str) -> Measure:
        return _find(name, self.measures, "measure")

    def dimension(self, name: str) -> Dimension:
        """One of the pack's, or any coded column that describes the entities, by its own name."""
        if name not in self._declared and (column := self._coded_column(name.strip().lower())):
            return column
        if name in self._declared and self._declared[name].range:
            return self._declared[name]
        return _find(name, self.dimensions, "dimension")

    def population(self, name: str) -> Population:
        return _find(name, self.populations, "population")

    def dimensions_of(self, measure: str) -> list[str]:
        """What it can be filtered and broken down by, though not in every year or combination."""
        found = self.pack.measures[measure]
        own = {name for source in self.sources(found) for name in source.dimensions}
        own -= set(found.of.filters if found.of else ())
        own |= {self.pack.series.dimension} if self.pack.series else set()
        return [id for id, each in self.pack.dimensions.items() if id in own or each.directory]

    def takes(self, measure: Measure, dimension: str) -> bool:
        """Ranges are not among its listed dimensions, since every column has one."""
        if not (range := self.pack.dimensions[dimension].range):
            return dimension in self.dimensions_of(measure.id)
        # A level is its period's last row, which a test of rows would swap for an earlier one.
        held = self.dated(measure) and self.over_time(measure) != "flow"
        return not held and any(each.table in range.columns for each in self.sources(measure))

    def period_kind(self, measure: Measure | str) -> PeriodKind:
        period = (self.pack.measures[measure] if isinstance(measure, str) else measure).period
        return self.pack.periods.get(period or "", PeriodKind())

    def has_years(self, measure: Measure) -> bool:
        tables = (table for source in self.sources(measure) for table in self.tables(source.table))
        return any(table.year or table.years for table in tables)

    def sources(self, measure: Measure) -> tuple[Source, ...]:
        return (
            self.sources(self.pack.measures[measure.of.measure]) if measure.of else measure.sources
        )

    def dated(self, measure: Measure) -> Source | None:
        """Its first source, if that has dates in its rows and not a table for each year."""
        return next((source for source in self.sources(measure)[:1] if source.date), None)

    def over_time(self, measure: Measure) -> OverTime | None:
        if measure.of and not measure.over_time:
            return self.over_time(self.pack.measures[measure.of.measure])
        return measure.over_time or ("flow" if self.dated(measure) else None)

    def kept_in_rows(self, measure: Measure) -> set[str]:
        """Dimensions for which no row means none, where a blank column would mean unknown."""
        in_rows: dict[str, bool] = {}
        for source in self.sources(measure):  # the first that has a dimension is the one read
            rows = {id for layout in source.rows.values() for id in layout.dimensions}
            in_rows = {id: id in rows for id in source.dimensions} | in_rows
        return {id for id, is_so in in_rows.items() if is_so and self.pack.dimensions[id].adds}

    def layouts(self, dimension: str) -> list[tuple[Source, str, Layout]]:
        """Each source that keeps a dimension in its rows, with the column and its layout."""
        return [
            (source, column, layout)
            for measure in self.pack.measures.values()
            for source in measure.sources
            for column, layout in source.rows.items()
            if dimension in layout.dimensions
        ]

    def table(self, family: str | None, year: Year) -> Table | None:
        every = self.pack.series.each.values() if self.pack.series else ()
        prefixes = [each.tables for each in ([self.series] if self.series else every)]
        found = (self._tables.get((f"{each}{family or ''}", year)) for each in ("", *prefixes))
        return next(filter(None, found), None)

    def tables(self, family: str | None) -> list[Table]:
        """Oldest first."""
        return [table for year in (None, *self.years) if (table := self.table(family, year))]

    def every_table(self, family: str) -> list[Table]:
        """Of every series, where `tables` has only one for each year."""
        ids = self.pack.series.each if self.pack.series else ()
        models = [*map(self.whole.in_series, ids)] or [self]
        return [*{t.name: t for model in models for t in model.tables(family)}.values()]

    def directory(self, year: Year) -> Table | None:
        return self.table(self.entity.directory, year) if self.entity else None

    def is_entity(self, dimension: str) -> bool:
        """Whether its values are keys of the directory."""
        return bool(self.entity and self.entity.directory and dimension == self.entity.dimension)

    def codes(self, table: Table, column: str) -> dict[str, str]:
        return self._dictionary.codes(table.name, column)

    def _coded_column(self, id: str) -> Dimension | None:
        if id in self.pack.dimensions:
            return None if id in self._declared else self.pack.dimensions[id]
        for family in self.entity.described_by if self.entity else ():
            for table in reversed(self.tables(family)):
                if id in table.columns and self.codes(table, id):
                    title = self._dictionary.variables(table.name)[id].title
                    place = Attribute(column=id, table=family)
                    found = Dimension(id=id, title=title, directory=(place,))
                    with self._adding:  # of hundreds, each joins the pack when first named
                        dimensions = self.pack.dimensions | {id: found}
                        self.pack = self.pack.model_copy(update={"dimensions": dimensions})
                    return found
        return None

    def _in_series(self, id: str) -> "Model":
        """The same measures, read from one series' tables and named by its periods."""
        assert self.pack.series
        series, measures = self.pack.series.each[id], {}
        for key, measure in self.pack.measures.items():
            exact = [source.model_copy(update={"margin": None}) for source in measure.sources]
            sources = tuple(exact) if series.exact else measure.sources
            period = id if measure.period in self.pack.series.each else measure.period
            measures[key] = measure.model_copy(update={"period": period, "sources": sources})
        pack = self.pack.model_copy(update={"measures": measures})
        model = Model(self.version, self.dataset, pack, self._engine)
        model.whole, model.series, model.coded = self, series, self.coded
        return model

    def _fetch(self, sql: str) -> Sequence[Sequence[Any]]:
        """For look-ups. A pack's SQL is in them, so they pass the guard as any query does."""
        check(statement := parse(sql), self._own)
        found = self._engine.run(statement.text)
        if found.row_count > len(found.rows):
            raise Refusal(f"That needs a look at {found.row_count:,} rows, which is too many.")
        return found.rows


def load_model(version: Version, dataset: str, engine: Engine | None = None) -> Model:
    folder = pack_folder(version, dataset)
    pack = read_pack(folder) if folder else Pack(measures={})
    return Model(version, dataset, pack, engine)


def folded(text: str) -> str:
    """Spelling that ignores case, spacing and punctuation."""
    return "".join(filter(str.isalnum, text.casefold()))


def _find(name: str, known: dict[str, Named], kind: str) -> Named:
    if name in known:
        return known[name]
    for entry in known.values():
        if folded(name) in (folded(entry.id), folded(entry.title)):
            return entry
    hint = did_you_mean(name, known)
    raise Refusal(f"There is no {kind} {name[:80]!r}.{hint} Valid: {', '.join(known) or 'none'}.")
