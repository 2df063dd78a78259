"""Recording a profiled table in a file of the warehouse, with the tables that go with it."""

from collections.abc import Sequence

from catalog.prose import lowered
from catalog.sources.files.meaning.fields import Field
from catalog.sources.files.meaning.lookups import Lookup
from catalog.sources.files.meaning.profile import Profile, sql_of
from catalog.sources.files.meaning.repeats import coarser_table, determined_by
from catalog.sources.files.report import summary
from catalog.warehouse.engine import identifier
from catalog.warehouse.manifest import TableFacts
from catalog.warehouse.table_file import Entry, TableFile


def store_table(
    file: TableFile, profile: Profile, lookups: Sequence[Lookup], facts: TableFacts
) -> None:
    entries = {field.name: _entry(field) for field in profile.fields}
    for field in profile.fields:
        if field.column.mark:
            entries[field.column.mark] = Entry(f"{field.title}, as it is written")
    file.add(facts, entries)
    titles = {name: Entry(entry.title) for name, entry in entries.items()}
    if profile.set_apart:
        wholes = facts if profile.wholes else _undated(facts)
        file.add(_beside(wholes, profile.totals, f"Total rows of {facts.title}"), titles)
    for owner in dict.fromkeys(tuple(f.belongs_to) for f in profile.fields if f.belongs_to):
        name = _write_coarser(profile, [*owner])
        dated = any(each.role == "period" for each in owner)
        title = f"{facts.title}, once for each {lowered(owner[0].prose)}"
        file.add(_beside(facts if dated else _undated(facts), name, title), titles)
    for lookup in lookups:
        copied = _undated(facts).model_copy(update={"source": lookup.offered.source})
        file.add(_beside(copied, lookup.table, lookup.offered.source), {})


def _entry(field: Field) -> Entry:
    listed = field.meaning.codes or field.column.type == "VARCHAR"
    return Entry(
        title=field.title,
        description=f"{field.meaning.description} Holds {summary(field)}.".strip(),
        codes=field.labels if listed else {},
        complete=True,
    )


def _write_coarser(profile: Profile, owner: list[Field]) -> str:
    name = coarser_table(profile, owner)
    figures = [each for each in profile.fields if each.belongs_to == owner]
    others = [each for each in (*determined_by(profile, owner), *figures) if each not in owner]
    # A row with no owner is not a repeat of any other.
    apart = f"CASE WHEN {owner[0].sql} IS NULL THEN rowid END"
    cells = ", ".join(f"any_value({each.sql}) AS {each.sql}" for each in others)
    profile.fetch(
        f"CREATE TABLE {identifier(name)} AS SELECT {sql_of(owner)}, {cells} FROM {profile.table} "
        f"GROUP BY {sql_of(owner)}, {apart} ORDER BY min(rowid)"
    )
    return name


def _beside(facts: TableFacts, name: str, title: str) -> TableFacts:
    return facts.model_copy(update={"name": name, "family": name, "title": title})


def _undated(facts: TableFacts) -> TableFacts:
    return facts.model_copy(update={"years": [], "year_column": None, "period": ""})
