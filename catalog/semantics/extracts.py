"""Where one year's tables hold a slice of a measure: which source, columns and rows."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

from catalog.semantics import ranges, recoding
from catalog.semantics.codes import Rows, cells
from catalog.semantics.dimensions import ALL, Layout, Picks
from catalog.semantics.entities import reported_in
from catalog.semantics.model import Model
from catalog.semantics.pack import Source
from catalog.semantics.periods import Year
from catalog.semantics.sampling import margin_of_sum
from catalog.semantics.scope import Absent, Scope
from catalog.semantics.slices import Group, Slice
from catalog.semantics.sql import Select, any_of, case, literal, name
from catalog.semantics.successors import Successors
from catalog.semantics.values import label_of
from catalog.warehouse.manifest import Table


@dataclass(frozen=True)
class Extract:
    source: Source
    scope: Scope
    described_by: tuple[Table, ...]  # further tables about the entities, which may lack some
    value: str
    margin: str | None
    conditions: tuple[str, ...]
    keys: dict[str, str]  # SQL for each group
    subtracted: int = 0  # numbers the extracts that undo an exclusion; odd ones are negative
    entity: str = ""  # SQL for whose each row is
    joins: tuple[str, ...] = ()  # that this needs
    zero_unless: tuple[str, ...] = ()  # of its conditions: an entity with no such row had none

    @property
    def tables(self) -> tuple[str, ...]:
        return tuple(table.name for table in (*self.scope.tables, *self.described_by))


class Stopped(Absent):
    """The tables are loaded, but do not give the figures that their publisher has printed."""


def extract(model: Model, slice: Slice, year: Year) -> list[Extract]:
    """Extracts that add up to the slice in a file year. Raises Absent if there are none."""
    apart = [group for group in slice.groups if not _keyed(model, slice, group)]
    extracts: list[Extract] = []
    for values in product(*(group.values for group in apart)):
        cell = dict(zip((group.id for group in apart), values, strict=True))
        try:
            extracts += _read_cell(model, slice, cell, year)
        except Absent:
            if all(group.chosen or group.id == slice.measure.split for group in apart):
                raise
    if not extracts:
        raise Absent(slice.measure.id)
    for check in model.checks:
        if check.verdict == "mismatch" and any(
            set(check.tables) <= set(e.tables) for e in extracts
        ):
            raise Stopped(check.fault)
    return extracts


def readable(model: Model, slice: Slice, year: Year) -> bool:
    with suppress(Absent):
        return bool(extract(model, slice, year))
    return False


def _keyed(model: Model, slice: Slice, group: Group) -> bool:
    """Whether one SELECT can tell the group's values apart; if not, each gets its own."""
    sources = [source for source in slice.measure.sources if group.id in source.dimensions]
    in_rows = all(
        any(layout.dimensions == (group.id,) for layout in source.rows.values())
        for source in sources
    )
    return in_rows and group.dimension.disjoint(group.values)


def _read_cell(model: Model, slice: Slice, cell: dict[str, str], year: Year) -> list[Extract]:
    dimensions = model.pack.dimensions
    narrowed = replace(
        slice,
        filters=slice.filters | {id: (value,) for id, value in cell.items()},
        groups=tuple(group for group in slice.groups if group.id not in cell),
    )
    labels = {id: literal(label_of(model, dimensions[id], value)) for id, value in cell.items()}
    return [
        replace(each, keys=each.keys | labels)
        for part in _split(model, narrowed, year)
        for each in _read_first_source(model, part, year)
    ]


def _split(model: Model, slice: Slice, year: Year) -> list[Slice]:
    """One slice for each of the forms that the measure adds up."""
    split = slice.measure.split
    if not split:
        return [slice]
    tables = {
        source.only[split]: model.table(source.table, year)
        for source in slice.measure.sources
        if year in source.years
    }
    wanted = slice.filters.get(split, tuple(tables))
    forms = [form for form in wanted if form in tables and form not in slice.exclude.get(split, ())]
    loaded = {form: table for form in forms if (table := tables[form])}
    named = slice.filters.get(model.entity.dimension, ()) if model.entity else ()
    if len(loaded) < len(forms) and named and reported_in(model, named, list(loaded.values())):
        forms = list(loaded)
    rest = slice.without([split])
    return [replace(rest, filters=rest.filters | {split: (form,)}) for form in forms]


def _read_first_source(model: Model, slice: Slice, year: Year) -> list[Extract]:
    used = [model.pack.dimensions[id] for id in slice.dimensions]
    needed = {each.id for each in used if not (each.directory or each.range)}
    for source in slice.measure.sources:
        holds = all(slice.filters.get(id) == (value,) for id, value in source.only.items())
        holds &= all(source.table in each.range.columns for each in used if each.range)
        if source.total and slice.each and model.entity:
            holds &= model.entity.dimension in source.dimensions
        if holds and year in source.years and needed <= set(source.dimensions):
            with suppress(Absent):
                return list(_SourceReader(model, slice, source, year).extracts())
    raise Absent(slice.measure.id)


class _SourceReader:
    def __init__(self, model: Model, slice: Slice, source: Source, year: Year) -> None:
        successors = Successors.of(model, slice)
        named = slice.filters.get(model.entity.dimension, ()) if model.entity else ()
        # Those named are followed by their own keys; any others, by a join.
        self.families = successors.of_named(named) if successors and named else {}
        self.successors = None if named else successors
        self.model, self.slice, self.source, self.year = model, slice, source, year
        self.groups = {group.id: group for group in slice.groups}
        families = [source.table, source.beside, model.entity.directory if model.entity else None]
        tables = [model.table(family, year) for family in dict.fromkeys(families) if family]
        if None in tables:
            raise Absent(source.table)
        self.scope = Scope(model, tuple(filter(None, tables)))
        self.directory = Scope(model, self.scope.tables[-1:])
        self.attributes = {
            id: Rows.in_directory(self.directory, dimension, year)
            for id in sorted(slice.dimensions)
            if (dimension := model.pack.dimensions[id]).directory
        }
        further = {t.name: t for rows in self.attributes.values() for t in rows.scope.tables}
        self.described_by = tuple(t for t in further.values() if t not in self.scope.tables)

    def extracts(self) -> Iterator[Extract]:
        where = [self.scope.bind(self.source.where)] if self.source.where else []
        if self.year and not self.source.date and (column := self.scope.tables[0].year_column):
            where.append(self.scope.one_of(name(column), [self.year]))
        relative = {}
        for id, values in self.slice.filters.items():
            if ranges.is_relative(dimension := self.model.pack.dimensions[id], values[0]):
                relative[id] = values[0]
            elif dimension.range:
                where.append(any_of(self._in_range(id, value) for value in values))
        entities, first = self._counted(), name(self.scope.tables[0].name)
        for subtracted, picks in self._signed_picks():
            rows = [test for pair in self.source.rows.items() for test in self._rows(*pair, picks)]
            kept = (*rows, *where, *entities)
            rivals = f"FROM {first} WHERE {' AND '.join(kept) or 'TRUE'}"
            yield Extract(
                self.source,
                self.scope,
                self.described_by,
                self._value(picks),
                self._margin(picks),
                (*kept, *(self._in_range(*each, rivals) for each in relative.items())),
                self._keys(),
                subtracted,
                self._entity(first),
                (self.successors.join(first),) if self.successors else (),
                tuple(rows) if self._has_zeros else (),
            )

    def _in_range(self, id: str, value: str, rivals: str = "") -> str:
        return ranges.test(self.model.pack.dimensions[id], value, self._ranged(id), rivals)

    def _ranged(self, id: str) -> str:
        range = self.model.pack.dimensions[id].range
        assert range
        return self.scope.bind(range.columns[self.source.table])

    @property
    def _has_zeros(self) -> bool:
        """With a breakdown by its rows, there is no telling which groups to give a zero."""
        in_rows = {id for layout in self.source.rows.values() for id in layout.dimensions}
        wanted = self.slice.with_zeros and self.slice.measure.omits_zeros
        return wanted and in_rows.isdisjoint(self.groups)

    def _entity(self, table: str) -> str:
        if not self.model.entity:
            return ""
        own = f"{table}.{name(self.model.entity.key)}"
        branches = [
            (self.scope.one_of(name(self.model.entity.key), family.members), key)
            for key, family in self.families.items()
        ]
        return (
            self.successors.head_of(table)
            if self.successors
            else case(branches, own)
            if branches
            else own
        )

    def _counted(self) -> tuple[str, ...]:
        """The conditions on entities."""
        own = (*self._population(), *self._entities())
        if not (own and self.successors and (until := self.successors.span[1]) != self.year):
            return own
        assert self.model.entity and self.model.entity.directory
        key, directory = name(self.model.entity.key), Source(table=self.model.entity.directory)
        later = _SourceReader(self.model, self.slice, directory, until)
        first, *others = (name(table.name) for table in (*later.scope.tables, *later.described_by))
        tables = first + "".join(f" LEFT JOIN {other} USING ({key})" for other in others)
        heads = Select([f"{first}.{key}"], tables, [*later._population(), *later._entities()])
        return (self.successors.classed(own, heads.on_one_line),)

    def _signed_picks(self) -> Iterator[tuple[int, Picks]]:
        """Leaving out a kind of person means subtracting it: the other kinds may not add up."""
        direct = {layout.dimensions[0] for layout in self.source.rows.values() if layout.open}
        excluded = [
            (id, values)
            for id, values in self.slice.exclude.items()
            if id in self.source.dimensions and id not in direct
        ]
        for number, taken in enumerate(product([False, True], repeat=len(excluded))):
            undone = dict(pair for pair, take in zip(excluded, taken, strict=True) if take)
            yield 2 * number + len(undone) % 2, self.slice.filters | undone

    def _addends(self, template: str, picks: Picks) -> list[str]:
        if not self.source.columns:
            return [self.scope.bind(template)]
        parts = cells(self.scope, self.source.columns, picks)
        return [self.scope.bind(template.replace("{}", str(part))) for part in parts]

    def _margin(self, picks: Picks) -> str | None:
        if not self.source.margin:
            return None
        margins = self._addends(self.source.margin, picks)
        return margin_of_sum(self._addends(self.source.value, picks), margins)

    def _value(self, picks: Picks) -> str:
        values = self._addends(self.source.value, picks)
        if len(values) == 1:
            return values[0]
        # A blank addend must not blank the others, and all blanks are not a zero.
        total = " + ".join(f"coalesce({value}, 0)" for value in values)
        return f"CASE WHEN coalesce({', '.join(values)}) IS NOT NULL THEN {total} END"

    def _rows(self, column: str, layout: Layout, picks: Picks) -> list[str]:
        id = layout.dimensions[0]
        if layout.open and id in self.slice.dimensions:
            wanted = self._as_coded(column, id, picks[id]) if id in picks else ()
            rows = Rows(self.scope, self._recoded(column, layout, wanted), layout)
            kept = [rows.among(wanted)] if wanted else rows.details()
            return kept + (
                [rows.outside(self.slice.exclude[id])] if id in self.slice.exclude else []
            )
        if layout.open and (ALL,) not in layout.cells:
            return []
        grouped = {id: self._held(self.groups[id], layout).values} if id in self.groups else {}
        test = self.scope.one_of(column, cells(self.scope, layout, picks | grouped))
        if test == "FALSE":
            raise Absent(column)
        return [test]

    def _population(self) -> Iterator[str]:
        for condition in self.slice.conditions:
            clauses = self.model.pack.conditions[condition].where
            yield from (
                self.directory.bind(each.sql) for each in clauses if self.year in each.years
            )

    def _entities(self) -> Iterator[str]:
        for picks, test in ((self.slice.filters, Rows.among), (self.slice.exclude, Rows.outside)):
            for id, values in picks.items():
                if self.families and test is Rows.among and self.model.is_entity(id):
                    kin = (key for family in self.families.values() for key in family.members)
                    yield test(self.attributes[id], (*values, *kin))
                elif id in self.attributes:
                    yield test(self.attributes[id], values)

    def _keys(self) -> dict[str, str]:
        return {id: self._key(group) for id, group in self.groups.items()}

    def _key(self, group: Group) -> str:
        if self.model.entity and self.model.is_entity(group.id):
            own = self.directory.bind(name(self.model.entity.name or self.model.entity.key))
            return self.successors.name_or(own) if self.successors else own
        if group.dimension.range:
            labels = {id: literal(ranges.label(group.dimension, id)) for id in group.values}
            branches = [(self._in_range(group.id, id), label) for id, label in labels.items()]
            return case(branches) if branches else f"CAST({self._ranged(group.id)} AS VARCHAR)"
        if group.dimension.directory:
            return self.attributes[group.id].key(group)
        column, layout = next(
            pair for pair in self.source.rows.items() if pair[1].dimensions == (group.id,)
        )
        return Rows(self.scope, self._recoded(column, layout), layout).key(
            self._held(group, layout)
        )

    def _moves(self, id: str) -> dict[str, str]:
        until = self.slice.until or self.year
        return recoding.moves(self.model.pack.dimensions[id], self.year, until)

    def _recoded(self, column: str, layout: Layout, wanted: tuple[str, ...] = ()) -> str:
        """In the codes of the last year compared, as far as they bear on this slice."""
        id = layout.dimensions[0]
        if not (moved := self._moves(id)):
            return column
        values = [*wanted, *self.slice.exclude.get(id, ())]
        if group := self.groups.get(id):
            finest = [
                code
                for pair in moved.items()
                for code in pair
                if code.startswith(group.within or "-")
            ]
            values += group.values or (finest if group.within else group.dimension.listed)
        return recoding.recoded(column, recoding.bearing_on(moved, values))

    def _as_coded(self, column: str, id: str, values: tuple[str, ...]) -> tuple[str, ...]:
        """A code that this edition has under no number is unknown, and is not a zero."""
        if not (dimension := self.model.pack.dimensions[id]).recoded:
            return values
        moved = self._moves(id)
        codes = {moved.get(code, code) for code in self.scope.codes(column)}
        if not (
            found := [c for value in values for c in recoding.as_coded(dimension, value, codes)]
        ):
            raise Absent(id)
        return tuple(found)

    def _held(self, group: Group, layout: Layout) -> Group:
        """A usual breakdown lists only the values that this table has."""
        if group.chosen or layout.open:
            return group
        return replace(group, values=tuple(id for id in group.values if (id,) in layout.cells))
