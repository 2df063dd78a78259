"""What search finds, and how the years of one thing become one entry."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

Kind = Literal["table", "variable", "code", "measure", "fact"]
ANY_YEAR = 0


class Entry(NamedTuple):
    """Its three texts are stems."""

    kind: Kind
    dataset: str
    key: str
    title: str  # a line for each, if it has several
    context: str = ""
    body: str = ""
    tables: str = ""  # those that have it, separated by spaces


class Filing(NamedTuple):
    entry: Entry
    gists: Sequence[str] = ()  # the texts to embed
    years: Sequence[int] = (ANY_YEAR,)


class Within(NamedTuple):
    datasets: Collection[str]
    years: Collection[int] = ()


def merged(filings: Iterable[Filing]) -> list[Filing]:
    """One filing for each thing, in whatever order its years come. A relabelled code is new."""
    groups: dict[tuple[str, ...], list[Filing]] = {}
    for filing in filings:
        kind, dataset, key, title = filing.entry[:4]
        groups.setdefault((kind, dataset, key, title if kind == "code" else ""), []).append(filing)
    return [_merge(group) for group in groups.values()]


def _merge(group: list[Filing]) -> Filing:
    """The newest wording, with the context of every year."""
    newest = max(group, key=lambda filing: max(filing.years))
    entry = newest.entry._replace(
        context=_union(filing.entry.context for filing in group),
        tables=_union(filing.entry.tables for filing in group),
    )
    return Filing(entry, newest.gists, sorted({year for each in group for year in each.years}))


def _union(texts: Iterable[str]) -> str:
    return " ".join(sorted(set(" ".join(texts).split())))
