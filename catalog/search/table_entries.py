"""What one table puts in the index: itself, its variables and their codes."""

from collections.abc import Iterator

from catalog.dictionary import Dictionary, Variable
from catalog.search.entries import ANY_YEAR, Entry, Filing
from catalog.search.keys import key_of
from catalog.search.plain_titles import plain_titles
from catalog.search.words import stemmed, without_years
from catalog.warehouse.manifest import Table, Version
from catalog.warehouse.table_file import UNLABELLED


def filings(version: Version, table: Table) -> Iterator[Filing]:
    years = [table.year or ANY_YEAR]
    for entry, gists in _entries(version, table):
        yield Filing(entry._replace(tables=table.name), gists, years)


def _entries(version: Version, table: Table) -> Iterator[tuple[Entry, list[str]]]:
    """Each with the texts to embed."""
    dictionary, pack = Dictionary(version), version.datasets[table.dataset].pack
    title = stemmed(f"{table.title} {table.family} {table.name}")
    yield Entry("table", table.dataset, key_of(table), title), [without_years(table.title)]
    for variable in dictionary.variables(table.name).values():
        if variable.flag_for:
            continue
        codes, key = dictionary.codes(table.name, variable.name), key_of(table, variable.name)
        yield _variable(pack, table, variable, list(codes.values()))
        for code, label in codes.items():
            if not code.startswith("-") and not label.startswith(UNLABELLED):  # these say nothing
                yield Entry("code", table.dataset, f"{key}={code}", stemmed(label)), []


def _variable(
    pack: str | None, table: Table, variable: Variable, labels: list[str]
) -> tuple[Entry, list[str]]:
    title, description = without_years(variable.title), variable.description
    plain = plain_titles(pack, table.family, variable.name, title)
    entry = Entry(
        "variable",
        table.dataset,
        key_of(table, variable.name),
        title="\n".join(map(stemmed, [title, *plain])),
        context=" ".join(map(stemmed, [variable.name, table.title, title])),
        body=stemmed(description[:600]),
    )
    gist = without_years(f"{title}. {', '.join(labels[:8])[:150] or description[:150]}")
    return entry, [gist, *plain]
