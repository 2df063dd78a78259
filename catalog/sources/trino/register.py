"""Enter a Trino schema's tables, columns and comments in the catalog. No row is read."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from catalog.errors import Refusal
from catalog.publishing import new_version
from catalog.settings import CatalogSettings
from catalog.sources.files.ingest import checked_name
from catalog.sources.trino.server import Server
from catalog.sources.trino.types import local_type, reading
from catalog.types import Access
from catalog.warehouse.engine import identifier, literal
from catalog.warehouse.manifest import Dataset, TableFacts
from catalog.warehouse.table_file import Entry, TableFile

SECONDS = 300  # a large metastore is slow to list
_ACCESS = Access(owner="operator", audience="newsroom")


@dataclass(frozen=True)
class _Column:
    name: str
    type: str
    comment: str | None


@dataclass(frozen=True)
class Registered:
    tables: list[str]
    left_out: list[str]  # the columns of a type that queries cannot use


def register(
    settings: CatalogSettings, place: str, name: str, credit: str, only: Collection[str] = ()
) -> Registered:
    """`place` is CATALOG.SCHEMA. An earlier Trino data set of this name is replaced."""
    name, place, server = checked_name(name), place.lower(), Server.of(settings, SECONDS)
    found = _chosen(_columns(server, *_parts(place)), place, only)
    comments = _comments(server, *_parts(place))
    usable = {t: kept for t in found if (kept := [c for c in found[t] if local_type(c.type)])}
    if not usable:
        raise Refusal(f"{place} has only nested or binary columns. Flatten them in a Trino view.")
    with new_version(settings) as upcoming:
        if name in upcoming.datasets and not upcoming.datasets[name].trino:
            raise Refusal(f"The data set {name} is not in Trino. Choose another name.")
        upcoming.remove(name)
        upcoming.datasets[name] = Dataset(
            name=name,
            pack=None,
            title=f"{place} in Trino",
            credit=credit,
            access=_ACCESS,
            trino=place,
        )
        with upcoming.new_file() as file:
            for table, columns in usable.items():
                _add(file, _facts(name, place, table, comments.get(table), columns), columns)
    left_out = [
        f"{t}.{c.name} ({c.type})" for t in found for c in found[t] if not local_type(c.type)
    ]
    return Registered(list(file.tables), left_out)


def _parts(place: str) -> tuple[str, str]:
    catalog, _, schema = place.partition(".")
    if not (catalog and schema):
        raise Refusal(f"{place!r} is not CATALOG.SCHEMA. Give both, as in hive.claims.")
    if catalog == "system" or schema == "information_schema":
        raise Refusal(f"{place} describes Trino itself. Give a schema that holds data.")
    return catalog, schema


def _columns(server: Server, catalog: str, schema: str) -> dict[str, list[_Column]]:
    tables = defaultdict(list)
    for table, *column in server.rows(
        "SELECT table_name, column_name, data_type, comment"
        f" FROM {identifier(catalog)}.information_schema.columns"
        f" WHERE table_schema = {literal(schema)} ORDER BY table_name, ordinal_position"
    ):
        tables[table].append(_Column(*column))
    return tables


def _comments(server: Server, catalog: str, schema: str) -> dict[str, str | None]:
    rows = server.rows(
        "SELECT table_name, comment FROM system.metadata.table_comments"
        f" WHERE catalog_name = {literal(catalog)} AND schema_name = {literal(schema)}"
    )
    return dict(rows)


def _chosen(
    found: dict[str, list[_Column]], place: str, only: Collection[str]
) -> dict[str, list[_Column]]:
    if not found:
        raise Refusal(f"Trino shows no table in {place}. Check the name and the user's rights.")
    wanted = [table.lower() for table in only or found]
    if absent := [table for table in wanted if table not in found]:
        raise Refusal(f"{place} has no table {absent[0]}. It has: {', '.join([*found][:50])}.")
    return {table: found[table] for table in wanted}


def _facts(
    dataset: str, place: str, table: str, comment: str | None, columns: list[_Column]
) -> TableFacts:
    name = re.sub(r"\W", "_", f"{dataset}_{table}")
    selected = ", ".join(reading(column.name, column.type) for column in columns)
    return TableFacts(
        name=name,
        dataset=dataset,
        family=name,
        year=None,
        title=_title(comment) or table,
        period="no period is stated",
        release="live",
        source=f"{place}.{table} in Trino",
        sha256="",
        trino=f"SELECT {selected} FROM {'.'.join(map(identifier, [*_parts(place), table]))}",
    )


def _add(file: TableFile, facts: TableFacts, columns: list[_Column]) -> None:
    """The file keeps the dictionary alone: an empty table there would count as zero rows."""
    if facts.name in file.tables:
        raise Refusal(f"Two tables would be named {facts.name}. Choose one with --table.")
    shape = ", ".join(f"{identifier(c.name)} {local_type(c.type)}" for c in columns)
    file.database.execute(f"CREATE TABLE {identifier(facts.name)} ({shape})")
    file.add(facts, {c.name: Entry(_title(c.comment), c.comment or "") for c in columns})
    file.database.execute(f"DROP TABLE {identifier(facts.name)}")


def _title(comment: str | None) -> str:
    """Its first line, since a comment may be a whole definition."""
    return (comment or "").strip().partition("\n")[0][:200].rstrip(". ")
