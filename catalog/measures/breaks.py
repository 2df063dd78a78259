"""Findings that take a look at the data: why a figure or a change may not be what it seems."""

from collections.abc import Iterator
from contextlib import suppress

from catalog.measures.columns import Columns
from catalog.measures.fragments import Absent, name
from catalog.measures.histories import Histories
from catalog.measures.phrases import Phrases
from catalog.measures.reported import reported
from catalog.measures.turnover import turnover_findings
from catalog.prose import listed
from catalog.types import Finding

MAX_HISTORIES = 25
LEADERS = 3  # the rows of a ranking that its sentence names


def breaks(words: Phrases, columns: Columns, sql: str) -> list[Finding]:
    query, entity = words.query, words.model.entity
    if not (entity and entity.directory and query.dated):
        return []
    found = list(_histories(words, columns, sql))
    if len(query.named) > 1:
        found += _unreported(words, columns)
    if _is_change_of_a_group(words, columns):
        ranked = query.request.rank and len(query.rows) == 1 and query.rows[0].dimension.directory
        leaders = _leaders(words, query.rows[0].id, sql) if ranked else []
        with suppress(Absent):  # a file may have the parts that were asked for, and no total
            found += turnover_findings(words, leaders)
    return found


def _histories(words: Phrases, columns: Columns, sql: str) -> Iterator[Finding]:
    if 0 < len(words.query.named) <= MAX_HISTORIES:
        yield from Histories(words, words.query.named).findings(renames=True)
    elif columns.by_entity and words.query.request.rank:
        history = Histories(words, _leaders(words, columns.entity_id, sql))
        yield from (each for each in history.findings(renames=False) if each.severity != "note")


def _leaders(words: Phrases, column: str, sql: str) -> list[str]:
    rows = words.model.fetch(f"SELECT {name(column)} FROM ({sql}) LIMIT {LEADERS}")
    return [str(key) for (key,) in rows]


def _is_change_of_a_group(words: Phrases, columns: Columns) -> bool:
    query = words.query
    fixed = query.named or query.limits or query.request.same_institutions or columns.by_entity
    return len(query.dated) > 1 and not fixed


def _unreported(words: Phrases, columns: Columns) -> Iterator[Finding]:
    """A total for a list of entities says nothing of those that it lacks."""
    query = words.query
    rows = words.model.fetch(
        f"SELECT DISTINCT year, CAST({columns.entity_id} AS VARCHAR)"
        f" FROM ({reported(words.model, query)}) WHERE {query.figure.top.name} IS NOT NULL"
    )
    present = set(rows)
    absences: dict[tuple[str, ...], list[int]] = {}
    for year in query.dated:
        absent = tuple(words.names[key] for key in query.named if (year, key) not in present)
        absences.setdefault(absent, []).append(year)
    for absent, years in absences.items():
        if absent:
            who = (
                listed(absent) if len(absent) <= 2 * LEADERS else f"{len(absent):,} of those listed"
            )
            when = listed([words.when(year) for year in years])
            yield Finding(
                rule="not_reported", severity="warning", message=f"No figure {when} for {who}."
            )
