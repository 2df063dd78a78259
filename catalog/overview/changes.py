"""Where one year's dictionary differs from another's in more than spelling."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

import sqlglot
from rapidfuzz import fuzz
from sqlglot import exp

from catalog.dictionary import Dictionary
from catalog.prose import spans
from catalog.search.words import stems
from catalog.types import Finding
from catalog.warehouse.manifest import Table, Version
from catalog.warehouse.table_file import UNLABELLED

EXAMPLES = 3
YES_NO_AND_MISSING = 5  # codes
NEGATION = re.compile(r"\b(not?\b|non(?!e\b))", re.I)


def changes_across_years(
    version: Version, variables: Iterable[str], sql: str | None = None
) -> list[Finding]:
    """For a result that read these columns (table.column). Its SQL tells which codes matter."""
    read: dict[str, set[str]] = defaultdict(set)
    for table, _, column in (name.partition(".") for name in variables):
        if table in version.tables and column in version.tables[table].columns:
            read[table].add(column)
    series = {tuple(t.name for t in siblings(version, name) if t.name in read) for name in read}
    dictionary = Dictionary(version)
    found: list[Finding] = []
    for tables in ([version.tables[name] for name in names] for names in sorted(series)):
        for old, new in pairwise(tables):
            found += _between(dictionary, old, new, read, sql)
        found += _gaps(version, tables)
    return list({finding.message: finding for finding in found}.values())


def siblings(version: Version, name: str) -> list[Table]:
    """The loaded years of a table, itself among them, oldest first."""
    this = version.tables[name]
    same = (
        t for t in version.tables.values() if (t.dataset, t.family) == (this.dataset, this.family)
    )
    return sorted(same, key=lambda table: table.year or 0)


def name_in(dictionary: Dictionary, column: str, table: Table, other: Table) -> str | None:
    """A column's name in another table: its own, or that of the one new column with its title."""
    if column in other.columns:
        return column
    title = stems(dictionary.variables(table.name)[column].title)
    matches = [
        variable.name
        for variable in dictionary.variables(other.name).values()
        if variable.name not in table.columns and stems(variable.title) == title
    ]
    return matches[0] if title and len(matches) == 1 else None


def retitled(dictionary: Dictionary, column: str, table: Table, other: Table) -> bool:
    """A new title over the same description, or over labels that say it all, is only wording."""
    if len(dictionary.codes(table.name, column)) > YES_NO_AND_MISSING:
        return False
    this, that = (dictionary.variables(each.name)[column] for each in (table, other))
    if column in (this.title, that.title) or not differs(this.title, that.title):
        return False
    described = this.description and that.description
    return not described or fuzz.ratio(this.description[:400], that.description[:400]) < 75


def relabelled(
    dictionary: Dictionary, column: str, table: Table, other: Table
) -> dict[str, tuple[str, str]]:
    """The codes that mean one thing in a table and another in the other, with both labels."""
    these, those = (dictionary.codes(each.name, column) for each in (table, other))
    pairs = {code: (label, those[code]) for code, label in these.items() if code in those}
    return {
        code: labels
        for code, labels in pairs.items()
        if differs(*labels) and not any(label.startswith(UNLABELLED) for label in labels)
    }


def differs(text: str, other: str) -> bool:
    """Half or more of the shorter one's words are gone, or a number or a negation has changed."""
    if text == other:
        return False
    fewer, more = sorted((set(stems(text)), set(stems(other))), key=len)
    kept = sum(any(_alike(word, each) for each in more) for word in fewer)
    numbers = [{word for word in words if word[0].isdigit()} for words in (fewer, more)]
    return (
        (bool(fewer) and kept <= len(fewer) / 2)
        or bool(numbers[0] - numbers[1] and numbers[1] - numbers[0])
        or bool(NEGATION.search(text)) != bool(NEGATION.search(other))
    )


def _alike(word: str, other: str) -> bool:
    return word == other or (
        word[0] == other[0] and word.isalpha() and fuzz.ratio(word, other) >= 80
    )


def _between(
    dictionary: Dictionary, old: Table, new: Table, read: dict[str, set[str]], sql: str | None
) -> Iterator[Finding]:
    before, after = dictionary.variables(old.name), dictionary.variables(new.name)
    for column in sorted(read[old.name] - read[new.name]):
        if (name := name_in(dictionary, column, old, new)) in read[new.name]:
            yield Finding(
                rule="variable_renamed",
                severity="note",
                message=f"“{after[name].title}” is the column {column} in {old.year} and "
                f"{name} in {new.year}.",
            )
    for column in sorted(read[old.name] & read[new.name]):
        if retitled(dictionary, column, old, new):
            yield _warning(
                f"The column {column}", before[column].title, old, after[column].title, new
            )
        changed = relabelled(dictionary, column, old, new)
        used = _codes_used(sql, column) if changed and sql else None
        for code in [code for code in changed if used is None or code in used][:EXAMPLES]:
            yield _warning(f"Code {code} of {column}", changed[code][0], old, changed[code][1], new)


def _warning(subject: str, before: str, old: Table, after: str, new: Table) -> Finding:
    return Finding(
        rule="meaning_changed",
        severity="warning",
        message=f"{subject} is “{before}” in {old.year} but “{after}” in {new.year}, "
        "so the years may not be comparable.",
    )


def _codes_used(sql: str, column: str) -> Collection[str] | None:
    """None, for all of them, unless the query only ever picks out particular codes."""
    used: set[str] = set()
    for node in sqlglot.parse_one(sql, read="duckdb").find_all(exp.Column):
        if node.name.lower() == column:
            test = node.parent
            if not isinstance(test, exp.EQ | exp.In) or not test.find(exp.Literal):
                return None
            used |= {part.name or part.sql() for part in test.find_all(exp.Literal)}
            used |= {part.sql() for part in test.find_all(exp.Neg)}
    return used or None


def _gaps(version: Version, tables: Sequence[Table]) -> Iterator[Finding]:
    """Two years are a comparison and evenly spaced ones a choice; anything else is a series."""
    years = [table.year for table in tables if table.year]
    if len({later - earlier for earlier, later in pairwise(years)}) > 1:
        loaded = {table.year for table in siblings(version, tables[0].name)}
        if missing := set(range(years[0], years[-1])) - loaded:
            yield Finding(
                rule="year_missing",
                severity="note",
                message=f"The series has gaps: the files for {spans(missing)} are not loaded.",
            )
