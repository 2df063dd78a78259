"""Entries and facts as the hits that a caller reads."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import shorten

from catalog.dictionary import Dictionary
from catalog.search.entries import Entry, Kind, Within
from catalog.search.graph import Graph, Node
from catalog.search.hits import CodeHit, KnowledgeHit, TableHit, TermHit, VariableHit
from catalog.search.keys import by_year
from catalog.search.recall import Recall
from catalog.search.words import years_in
from catalog.warehouse.manifest import Table, Version

HABIT = 2  # queries that must share a filter
MAX_SQL = 900
LIVE = "Live in Trino. Use plain DuckDB SQL, with no local table. GROUP BY lists a column's values."


@dataclass
class Listing:
    version: Version
    shelf: Recall
    graph: Graph
    within: Within
    mentioned: set[int]  # years in the query's text

    def table(self, entry: Entry) -> TableHit:
        table, tables = self._choose(entry)
        live = [LIVE] if table.trino else []
        return TableHit(
            name=table.name,
            title=table.title,
            period=table.period,
            years=_years(tables),
            names=[each.name for each in tables] if len(tables) > 1 else None,
            notes=[*live, *self._customs(entry, table)],
        )

    def variable(self, entry: Entry, *, defined: bool) -> VariableHit:
        table, tables = self._choose(entry)
        variable = Dictionary(self.version).variables(table.name)[entry.key.partition(".")[2]]
        definition = shorten(variable.description[:400], 170, placeholder="…") if defined else ""
        return VariableHit(
            table=table.name,
            name=variable.name,
            title=variable.title,
            years=_years(tables),
            coded=variable.coded,
            definition=definition if definition != variable.title else None,
        )

    def code(self, entry: Entry) -> CodeHit:
        table, tables = self._choose(entry)
        variable, _, code = entry.key.partition(".")[2].partition("=")
        label = Dictionary(self.version).codes(table.name, variable)[code]
        return CodeHit(
            table=table.name, variable=variable, code=code, label=label[:200], years=_years(tables)
        )

    def term(self, node: Node) -> TermHit:
        kinds: tuple[Kind, ...] = ("table", "variable", "code")
        entries = [
            each for kind in kinds for each in self.shelf.named(kind, node.links, self.within)
        ]
        about, years = [], set()
        for entry in entries[:8]:
            table, tables = self._choose(entry)
            about.append(table.name + "".join(entry.key.partition(".")[1:]))
            years.update(_years(tables))
        fact = node.fact
        return TermHit(
            term=fact.name,
            definition=fact.text[:600],
            about=list(dict.fromkeys(about)),
            years=sorted(years),
            credit=fact.credit,
        )

    def knowledge(self, node: Node) -> KnowledgeHit:
        """Part of a query would mislead, so a long one is left out; its columns are listed."""
        fact = node.fact
        sql = fact.sql if fact.sql and len(fact.sql) <= MAX_SQL else None
        reads = "" if sql or fact.kind == "summary" else f"reads {', '.join(fact.about[:10])}"
        return KnowledgeHit(
            kind="verified query" if fact.kind == "query" else fact.kind,
            name=fact.name[:300],
            text="; ".join(filter(None, [fact.text[:450], reads])),
            sql=sql,
            credit=fact.credit,
            model_written=fact.model_written,
        )

    def _choose(self, entry: Entry) -> tuple[Table, list[Table]]:
        """The table to use, and the tables of all its years."""
        tables = sorted((self.version.tables[name] for name in entry.tables.split()), key=by_year)
        return max(reversed(tables), key=self._fitness), tables

    def _fitness(self, table: Table) -> tuple[int, ...]:
        """By its period, since aid for 2020-21 and enrollment in 2020-21 are different files."""
        period = years_in(table.period)
        return (
            table.year in self.within.years,
            len(period & self.mentioned),
            table.year in self.mentioned,
            min(period, default=0) == min(self.mentioned, default=None),
        )

    def _customs(self, entry: Entry, table: Table) -> Iterator[str]:
        facts = [node.fact for node in self.graph.about(entry.key, self.within.datasets)]
        uses: dict[str, Counter[str]] = {"filter": Counter(), "join": Counter()}
        for fact in facts:
            if fact.kind == "lineage" and fact.name == table.name:
                yield f"It is {fact.text} ({fact.credit})."
            elif fact.kind in uses:
                uses[fact.kind][fact.name] += fact.uses
        for condition, count in uses["filter"].most_common(3):
            if count >= HABIT:
                yield f"{count} of the newsroom's queries filter on {condition[:150]}"
        for condition, _ in uses["join"].most_common(1):
            yield f"The newsroom's queries join {condition}"


def _years(tables: list[Table]) -> list[int]:
    return [table.year for table in tables if table.year]
