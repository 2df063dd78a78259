"""Look-ups of named entities in the yearly directories."""

import re
from contextlib import suppress
from dataclasses import dataclass

from catalog.errors import Refusal
from catalog.semantics.codes import Rows
from catalog.semantics.model import Model
from catalog.semantics.pack import Entity
from catalog.semantics.periods import Year
from catalog.semantics.scope import Absent, Scope
from catalog.semantics.sql import case, literal, name
from catalog.warehouse.manifest import Table


@dataclass(frozen=True)
class Listing:
    """An entity's row in one year's directory."""

    key: str
    year: Year
    name: str
    successor: str | None
    closed: str | None


def listings(model: Model, keys: tuple[str, ...], by: str | None = None) -> list[Listing]:
    """Oldest first. `by` is the column to match, if not the key."""
    entity = model.entity
    if not (entity and keys and (tables := model.tables(entity.directory))):
        return []
    selects = [_select_listings(model, entity, table, keys, by or entity.key) for table in tables]
    rows = model.fetch(" UNION ALL ".join(selects) + " ORDER BY 2, 1")
    return [
        Listing(key, year, title.strip(), _given(successor), _given(closed))
        for key, year, title, successor, closed in rows
    ]


def names(model: Model, keys: tuple[str, ...], year: Year) -> dict[str, str]:
    """Each entity's name in that year, or else in the nearest."""
    found = sorted(listings(model, keys), key=lambda row: -abs((row.year or 0) - (year or 0)))
    latest = {row.key: row.name for row in found}
    return {key: latest.get(key, key) for key in keys}


def require_listed(model: Model, keys: tuple[str, ...]) -> None:
    plausible = tuple(key for key in keys if _could_be_key(model, key))
    unknown = set(keys) - {row.key for row in listings(model, plausible)}
    if model.entity and unknown:
        raise Refusal(
            f"No loaded directory has the {model.entity.key} {min(unknown)[:80]!r}. "
            f"Filter by {model.entity.key}; search_catalog finds one from a name."
        )


def traits(model: Model, keys: tuple[str, ...], dimension: str, year: Year) -> set[str | None]:
    """The values that the entities have, by the directory nearest that year to list them."""
    found = sorted(listings(model, keys), key=lambda row: abs((row.year or 0) - (year or 9999)))
    if not (model.entity and found and (table := model.directory(found[0].year))):
        return set()
    scope, each = Scope(model, (table,)), model.pack.dimensions[dimension]
    with suppress(Absent):
        rows = Rows.in_directory(scope, each, table.year)
        value = case([(rows.among((id,)), literal(id)) for id in each.listed])
        among = rows.scope.one_of(name(model.entity.key), keys)
        sql = f"SELECT {value} FROM {name(rows.scope.tables[0].name)} WHERE {among}"
        return {value for (value,) in model.fetch(sql)}
    return set()


def reported_in(model: Model, keys: tuple[str, ...], tables: list[Table]) -> bool:
    """Whether each of the entities has a row in one of the tables."""
    if not (model.entity and tables):
        return False
    key = name(model.entity.key)
    selects = [
        f"SELECT {key} FROM {name(table.name)} WHERE {Scope(model, (table,)).one_of(key, keys)}"
        for table in tables
    ]
    return len({key for (key,) in model.fetch(" UNION ALL ".join(selects))}) == len(keys)


def joint_reports(model: Model, column: str | None, year: Year) -> dict[str, str]:
    """Each entity whose figures are in another's report, by a measure's `joint` column."""
    entity = model.entity
    if not (
        entity and (table := model.table(entity.joint_table, year)) and column in table.columns
    ):
        return {}
    key, holder = name(entity.key), name(column or "")
    sql = f"SELECT {key}, {holder} FROM {name(table.name)} WHERE {holder} > 0 AND {holder} <> {key}"
    return {str(held): str(holder) for held, holder in model.fetch(sql)}


def _select_listings(
    model: Model, entity: Entity, table: Table, keys: tuple[str, ...], by: str
) -> str:
    def text(column: str | None) -> str:
        return f"CAST({name(column)} AS VARCHAR)" if column and column in table.columns else "NULL"

    columns = [entity.name or entity.key, entity.successor, entity.closed]
    among = Scope(model, (table,)).one_of(name(by), keys) if by in table.columns else "FALSE"
    return (
        f"SELECT {text(entity.key)}, {table.year or 'NULL'}, {', '.join(map(text, columns))}"
        f" FROM {name(table.name)} WHERE {among}"
    )


def _could_be_key(model: Model, key: str) -> bool:
    tables = model.tables(model.entity.directory) if model.entity else []
    whole = model.entity and any("INT" in table.columns[model.entity.key] for table in tables)
    return not whole or bool(re.fullmatch(r"[0-9]{1,18}", key))


def _given(cell: str | None) -> str | None:
    """Directories write "not applicable" as a negative number."""
    text = (cell or "").strip()
    return text if text and not text.startswith("-") else None
