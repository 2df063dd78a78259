"""Entries in SQLite, recalled by their words (FTS5) and by their meaning (sqlite-vec)."""

import json
import threading
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Self, get_args

import apsw

from catalog.search.embeddings import Embedder
from catalog.search.entries import ANY_YEAR, Entry, Filing, Kind, Within, merged

KINDS: tuple[Kind, ...] = get_args(Kind)
FIELDS = ", ".join(Entry._fields)
SCHEMA = f"""
    CREATE TABLE entries(id INTEGER PRIMARY KEY, {FIELDS}, gists, years);
    CREATE INDEX entries_by_key ON entries(key, kind);
    CREATE INDEX entries_by_kind ON entries(kind, dataset, years);
    CREATE TABLE vectors(id, vector);
    CREATE INDEX vectors_by_id ON vectors(id);
"""
WORDS = """
    CREATE VIRTUAL TABLE {kind}_words USING fts5(title, context, body);
    CREATE VIRTUAL TABLE {kind}_counts USING fts5vocab({kind}_words, row);
"""
AMONG_KEYS = "key IN (SELECT value FROM json_each(:keys))"


class Recall:
    def __init__(self, db: apsw.Connection) -> None:
        import sqlite_vec  # it brings numpy, which a command that does not search can do without

        db.enable_load_extension(True)
        db.load_extension(sqlite_vec.loadable_path())
        db.enable_load_extension(False)
        self._db = db
        self._lock = threading.Lock()

    @classmethod
    def in_memory(cls, filings: Sequence[Filing], embedder: Embedder | None) -> Self:
        shelf = cls(apsw.Connection(":memory:"))
        shelf.add(filings, embedder)
        return shelf

    def add(self, filings: Sequence[Filing], embedder: Embedder | None) -> None:
        """Only the entries that have these keys are read and written."""
        with self._db as db:
            if not db.table_exists(None, "entries"):
                db.execute(SCHEMA + "".join(WORDS.format(kind=kind) for kind in KINDS))
            earlier = self._take_out({filing.entry.key for filing in filings})
            first = db.execute("SELECT coalesce(max(id), 0) + 1 FROM entries").get
            numbered = dict(enumerate(merged([*earlier, *filings]), first))
            self._put_words(numbered)
            if embedder:
                self._put_vectors(numbered, embedder)

    def matching(self, kind: Kind, words: Iterable[str], within: Within, limit: int) -> list[Entry]:
        if not (expression := " OR ".join(f'"{word}"' for word in sorted(words))):
            return []
        query = f"""
            SELECT {FIELDS} FROM (
                SELECT id FROM {kind}_words CROSS JOIN entries ON id = {kind}_words.rowid
                WHERE {kind}_words MATCH :words AND {_condition(within)}
                ORDER BY bm25({kind}_words, 8, 2, 1), key, entries.title LIMIT :limit
            ) CROSS JOIN entries USING (id)"""
        rows = self._rows(query, kind, within, words=expression, limit=limit)
        return [Entry(*row) for row in rows]

    def nearest(self, kind: Kind, vector: bytes, within: Within, limit: int) -> dict[Entry, float]:
        """With their cosine similarity: the average of their gists', drawn towards the best."""
        query = f"""
            WITH gists AS MATERIALIZED (
                SELECT id, 1 - pow(vec_distance_l2(vector, :vector), 2) / 2 AS cosine FROM vectors
                WHERE id IN (SELECT id FROM entries WHERE {_condition(within)})
            )
            SELECT likeness, {FIELDS} FROM (
                SELECT id, (max(cosine) + 2 * avg(cosine)) / 3 AS likeness FROM gists
                GROUP BY id ORDER BY likeness DESC LIMIT :limit
            ) CROSS JOIN entries USING (id)"""
        rows = self._rows(query, kind, within, vector=vector, limit=limit)
        return {Entry(*fields): likeness for likeness, *fields in rows}

    def named(self, kind: Kind, keys: Iterable[str], within: Within) -> list[Entry]:
        query = f"""
            SELECT {FIELDS} FROM entries INDEXED BY entries_by_key
            WHERE {AMONG_KEYS} AND {_condition(within)} ORDER BY key, title"""
        return [Entry(*row) for row in self._rows(query, kind, within, keys=json.dumps([*keys]))]

    @cached_property
    def counts(self) -> Counter[str]:
        """How many entries have each stem. Codes count as one, or "county" would be common."""
        counts: Counter[str] = Counter()
        with self._lock:
            for kind in KINDS:
                count = "1" if kind == "code" else "doc"
                counts.update(dict(self._db.execute(f"SELECT term, {count} FROM {kind}_counts")))
        return counts

    def _take_out(self, keys: Iterable[str]) -> list[Filing]:
        query = f"DELETE FROM entries WHERE {AMONG_KEYS} RETURNING id, gists, years, {FIELDS}"
        rows: list[Any] = self._db.execute(query, {"keys": json.dumps([*keys])}).fetchall()
        taken = {
            id: Filing(Entry(*fields), json.loads(gists), json.loads(years))
            for id, gists, years, *fields in sorted(rows)
        }
        self._db.executemany("DELETE FROM vectors WHERE id = ?", zip(taken))
        for kind in KINDS:
            ids = [(id,) for id, filing in taken.items() if filing.entry.kind == kind]
            self._db.executemany(f"DELETE FROM {kind}_words WHERE rowid = ?", ids)
        return list(taken.values())

    def _put_words(self, filings: dict[int, Filing]) -> None:
        rows = [
            (id, *entry, json.dumps(gists), json.dumps(years))
            for id, (entry, gists, years) in filings.items()
        ]
        self._db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
        for kind in KINDS:
            insert = f"INSERT INTO {kind}_words(rowid, title, context, body) VALUES (?, ?, ?, ?)"
            self._db.executemany(
                insert,
                [
                    (id, entry.title, entry.context, entry.body)
                    for id, (entry, _, _) in filings.items()
                    if entry.kind == kind
                ],
            )

    def _put_vectors(self, filings: dict[int, Filing], embedder: Embedder) -> None:
        gists = [(id, gist) for id, filing in filings.items() for gist in filing.gists]
        vectors = embedder.documents([gist for _, gist in gists])
        rows = [(id, vector) for (id, _), vector in zip(gists, vectors, strict=True)]
        self._db.executemany("INSERT INTO vectors VALUES (?, ?)", rows)

    def _rows(self, query: str, kind: Kind, within: Within, **values: Any) -> list[Any]:
        values |= {"kind": kind, "datasets": json.dumps([*within.datasets])}
        with self._lock:
            return self._db.execute(query, values).fetchall()


def _condition(within: Within) -> str:
    condition = "kind = :kind AND dataset IN (SELECT value FROM json_each(:datasets))"
    if within.years:
        years = ", ".join(f"{year:d}" for year in {ANY_YEAR, *within.years})
        condition += f" AND EXISTS (SELECT 1 FROM json_each(years) WHERE value IN ({years}))"
    return condition
