"""What one table puts in the index: itself, its variables and their codes."""

from collections.abc import Iterator, Sequence

from catalog.dictionary import UNLABELLED, Dictionary, Variable
from catalog.search.entries import ANY_YEAR, Entry, Filing, Kind
from catalog.search.keys import key_of
from catalog.search.plain_titles import plain_titles
from catalog.search.words import stemmed, without_years
from catalog.warehouse.manifest import Table, Version


def filings(version: Version, table: Table) -> Iterator[Filing]:
    dictionary, pack = Dictionary(version), version.datasets[table.dataset].pack
    title = stemmed(f"{table.title} {table.family} {table.name}")
    yield _filing(table, "table", key_of(table), [title], [without_years(table.title)])
    for variable in dictionary.variables(table.name).values():
        if not variable.flag_for:
            codes = dictionary.codes(table.name, variable.name)
            yield _variable(pack, table, variable, list(codes.values()))
            yield from _codes(table, key_of(table, variable.name), codes)


def _variable(pack: str | None, table: Table, variable: Variable, labels: list[str]) -> Filing:
    title, description = without_years(variable.title), variable.description
    plain = plain_titles(pack, table.family, variable.name, title)
    titles = "\n".join(map(stemmed, [title, *plain]))
    context = " ".join(map(stemmed, [variable.name, table.title, title]))
    gist = without_years(f"{title}. {', '.join(labels[:8])[:150] or description[:150]}")
    texts = [titles, context, stemmed(description[:600])]
    return _filing(table, "variable", key_of(table, variable.name), texts, [gist, *plain])


def _codes(table: Table, variable: str, codes: dict[str, str]) -> Iterator[Filing]:
    for code, label in codes.items():
        if not code.startswith("-") and not label.startswith(UNLABELLED):  # these say nothing
            yield _filing(table, "code", f"{variable}={code}", [stemmed(label)])


def _filing(
    table: Table, kind: Kind, key: str, texts: Sequence[str], gists: Sequence[str] = ()
) -> Filing:
    title, context, body = (*texts, "", "")[:3]
    entry = Entry(kind, table.dataset, key, title, context, body, table.name)
    return Filing(entry, gists, [table.year or ANY_YEAR])
