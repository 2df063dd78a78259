"""A pack read backwards: from tables, columns and codes to measures and dimensions' values."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakKeyDictionary

import sqlglot
from sqlglot import exp

from catalog.semantics.dimensions import ALL, Code, Layout, Picks
from catalog.semantics.model import Model
from catalog.semantics.pack import Measure, Source
from catalog.warehouse.manifest import Table


@dataclass(frozen=True)
class Place:
    """What one stored column holds: a measure, for some values of its dimensions."""

    measure: Measure
    source: Source
    picks: Picks

    @property
    def layouts(self) -> dict[str, Layout]:
        return {canonical(sql): layout for sql, layout in self.source.rows.items()}


@lru_cache(maxsize=8192)
def canonical(sql: str) -> str:
    """One spelling for expressions that differ only in quotes, brackets, casts and blanks."""
    tree = sqlglot.parse_one(sql, dialect="duckdb")
    while wrapper := tree.find(exp.Paren, exp.Cast, exp.Nullif):
        tree = wrapper.this if wrapper is tree else (wrapper.replace(wrapper.this) and tree)
    for name in tree.find_all(exp.Identifier):
        name.set("quoted", True)
    return tree.sql("duckdb", normalize_functions="lower").lower()


@lru_cache(maxsize=8192)
def clauses(sql: str | None) -> frozenset[str]:
    """The tests of a pack's condition, each in its canonical spelling."""
    tree = sqlglot.parse_one(sql or "TRUE", dialect="duckdb")
    parts = tree.flatten() if isinstance(tree, exp.And) else [tree]
    return frozenset(canonical(part.sql("duckdb")) for part in parts if sql)


_indexed: WeakKeyDictionary[Model, dict[str, list[tuple[str, Place]]]] = WeakKeyDictionary()


def places_of(model: Model, table: Table, expression: str) -> list[Place]:
    """Those that amount to a canonical expression. Measures that a reader knows come first."""
    tables, bare = _indexed.setdefault(model, {}), expression.strip('"')
    if table.name not in tables:
        tables[table.name] = _places(model, table)
    return [
        place
        for sql, place in tables[table.name]
        if sql.strip('"') == bare or canonical(sql) == expression
    ]


def _places(model: Model, table: Table) -> list[tuple[str, Place]]:
    found = [
        (sql, Place(measure, source, picks))
        for measure, source in sources_of(model, table)
        if measure.aggregate != "count" or source.value != "1"
        for sql, picks in _cells(source)
    ]
    return sorted(found, key=lambda pair: not pair[1].measure.listed)


def sources_of(model: Model, table: Table) -> Iterator[tuple[Measure, Source]]:
    for measure in model.pack.measures.values():
        for source in () if measure.minor else measure.sources:
            if table.family in (source.table, source.beside) and table.year in source.years:
                yield measure, source


def _cells(source: Source) -> Iterator[tuple[str, Picks]]:
    only: Picks = {id: (value,) for id, value in source.only.items()}
    if source.columns is None:
        yield source.value, only
        return
    for values, codes in source.columns.cells.items():
        sql = " + ".join(source.value.replace("{}", str(code)) for code in codes)
        yield sql, only | _picks(source.columns, [values])


def picks_of(layout: Layout, codes: Collection[str], present: Collection[str]) -> Picks | None:
    """What the rows with these codes are, or None if they are no group that the pack knows."""
    if layout.open:
        totals = {str(code) for own in layout.cells.values() for code in own}
        if totals.isdisjoint(codes):
            return {layout.dimensions[0]: tuple(codes)}
        return {} if totals.issuperset(codes) else None
    cells = _made_of(layout.cells, codes, present)
    varied = [values for values in zip(*cells, strict=True) if len(set(values)) > 1]
    if not cells or len(varied) > 1 or any(ALL in values for values in varied):
        return None
    return _picks(layout, cells)


def directory_picks(
    model: Model, table: Table, expression: str, codes: Collection[str], present: Collection[str]
) -> Picks | None:
    """The fewest values of one dimension of the directory that these codes stand for."""
    found = []
    for id, attribute_codes in attributes(model, table, expression):
        cells: dict[tuple[str, ...], tuple[Code, ...]] = {
            (value,): _several(own) for value, own in attribute_codes.items()
        }
        values = [value for (value,) in _made_of(cells, codes, present)] if cells else [*codes]
        if values:
            found.append({id: tuple(values)})
    return min(found, key=lambda picks: sum(map(len, picks.values())), default=None)


def attributes(
    model: Model, table: Table, expression: str
) -> Iterator[tuple[str, Mapping[str, Code | list[Code]]]]:
    """The dimensions that an expression over the directory holds, each with its codes."""
    entity = model.entity
    for id, dimension in model.pack.dimensions.items():
        for each in dimension.directory:
            family = each.table or (entity and entity.directory)
            here = family == table.family or model.is_entity(id)  # every table has the key
            if here and table.year in each.years and canonical(each.column) == expression:
                yield id, each.codes


def _several(codes: Code | list[Code]) -> tuple[Code, ...]:
    return tuple(codes) if isinstance(codes, list) else (codes,)


def _made_of(
    cells: Mapping[tuple[str, ...], tuple[Code, ...]],
    codes: Collection[str],
    present: Collection[str],
) -> list[tuple[str, ...]]:
    """The fewest cells that have exactly these codes, of those that the table has."""

    def occurring(own: Collection[Code]) -> set[str]:
        return {str(code) for code in own if not present or str(code) in present}

    left, chosen = occurring(codes), []
    for values, own in sorted(cells.items(), key=lambda cell: -len(occurring(cell[1]))):
        if occurring(own) and occurring(own) <= left:
            left -= occurring(own)
            chosen.append(values)
    return [] if left else chosen


def _picks(layout: Layout, cells: list[tuple[str, ...]]) -> Picks:
    columns = zip(layout.dimensions, zip(*cells, strict=True), strict=True)
    return {id: tuple(dict.fromkeys(values)) for id, values in columns if ALL not in values}
