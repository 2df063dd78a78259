"""Findings that take a look at the data: why a figure or a change may not be what it seems."""

from collections.abc import Iterator
from contextlib import suppress

from catalog.measures.columns import Columns
from catalog.measures.fragments import Absent, name
from catalog.measures.histories import Histories
from catalog.measures.periods import Year
from catalog.measures.phrases import first_few
from catalog.measures.reported import reported
from catalog.measures.turnover import turnover_findings
from catalog.measures.words import Words
from catalog.prose import listed
from catalog.types import Finding

MAX_NAMED = 25
LEADERS = 3  # the rows of a ranking that its sentence names


def breaks(words: Words, columns: Columns, sql: str) -> list[Finding]:
    query, entity = words.query, words.model.entity
    found = list(_ranked(words, columns))
    if not (entity and entity.directory and query.dated):
        return found
    found += _histories(words, columns, sql)
    if len(query.named) > 1 or words.ranked:
        found += _unreported(words, columns)
    if _is_change_of_a_group(words, columns):
        ranked = query.request.rank and len(query.rows) == 1 and query.rows[0].dimension.directory
        leaders = _leaders(words, query.rows[0].id, sql) if ranked else []
        with suppress(Absent):  # a file may have the parts that were asked for, and no total
            found += turnover_findings(words, leaders)
    return found


def _ranked(words: Words, columns: Columns) -> Iterator[Finding]:
    """Who a ranked threshold kept, where neither the sentence nor the table names them."""
    if words.names_the_ranked or columns.by_entity:
        return
    periods = _by_members(words.ranked)
    for keys, years in periods.items():
        named = "; ".join(first_few([words.ranked_names[key] for key in keys], MAX_NAMED))
        when = f" {listed([words.when(year) for year in years])}" if len(periods) > 1 else ""
        yield Finding(rule="ranked", severity="note", message=f"The ranking kept{when}: {named}.")


def _histories(words: Words, columns: Columns, sql: str) -> Iterator[Finding]:
    query = words.query
    if 0 < len(query.named) <= MAX_NAMED:
        yield from Histories(words, query.named).findings(renames=True)
        return
    keys = [*words.ranked_names][:MAX_NAMED]
    if columns.by_entity and query.request.rank:
        keys = _leaders(words, columns.entity_id, sql)
    found = Histories(words, keys).findings(renames=False) if keys else ()
    yield from (each for each in found if each.severity != "note")


def _leaders(words: Words, column: str, sql: str) -> list[str]:
    """The rows of a ranking that its sentence is about."""
    query, rank = words.query, words.query.request.rank
    assert rank
    if query.find is not None:
        is_key = words.model.is_entity(query.rows[0].id)
        return [query.find] if is_key else words.labels(column, [query.find])
    span = f"LIMIT {LEADERS} OFFSET {max(rank.place - LEADERS, 0)}"
    return [str(key) for (key,) in words.model.fetch(f"SELECT {name(column)} FROM ({sql}) {span}")]


def _is_change_of_a_group(words: Words, columns: Columns) -> bool:
    query = words.query
    fixed = query.named or query.limits or query.request.same_institutions or columns.by_entity
    return len(query.dated) > 1 and not fixed


def _unreported(words: Words, columns: Columns) -> Iterator[Finding]:
    """A total for a list of entities says nothing of those that it lacks."""
    query, names = words.query, words.names | words.ranked_names
    terms = query.figure.paired or [query.figure.top]
    present = words.model.fetch(
        f"SELECT year, CAST({columns.entity_id} AS VARCHAR) FROM ({reported(words.model, query)})"
        f" GROUP BY ALL HAVING {' AND '.join(f'count({name(x.name)}) > 0' for x in terms)}"
    )
    reporters = set(present)
    absent = {
        year: tuple(k for k in words.ranked.get(year, query.named) if (year, k) not in reporters)
        for year in query.years
    }
    for keys, years in _by_members(absent).items():
        few = len(keys) <= 2 * LEADERS
        who = listed([names[key] for key in keys]) if few else f"{len(keys):,} of those listed"
        text = f"No figure {listed([words.when(year) for year in years])} for {who}."
        yield Finding(rule="not_reported", severity="warning", message=text)


def _by_members(members: dict[Year, tuple[str, ...]]) -> dict[tuple[str, ...], list[Year]]:
    """The periods that have the same members, so that these are named once."""
    periods: dict[tuple[str, ...], list[Year]] = {}
    for year, keys in members.items():
        if keys:
            periods.setdefault(keys, []).append(year)
    return periods
