"""Entries in SQLite, recalled by their words (FTS5) and by their meaning (sqlite-vec)."""

import json
import threading
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Self

import apsw

from catalog.search.embeddings import Embedder
from catalog.search.words import stems

ANY_YEAR = 0
SCHEMA = """
    CREATE TABLE entries(
        id INTEGER PRIMARY KEY, kind, dataset, key, title, context, body, tables, years
    );
    CREATE INDEX entries_by_key ON entries(key, kind);
    CREATE INDEX entries_by_kind ON entries(kind, dataset, years);
    CREATE VIRTUAL TABLE words USING fts5(title, context, body, content=entries, content_rowid=id);
    CREATE TABLE counts(stem, count);
"""
FIELDS = "kind, dataset, key, title, context, body, tables"


class Entry(NamedTuple):
    """Off the shelf, its three texts are stems."""

    kind: str
    dataset: str
    key: str
    title: str
    context: str = ""
    body: str = ""
    tables: str = ""  # those that have it, oldest first, separated by spaces


class Filing(NamedTuple):
    entry: Entry
    years: Collection[int | None] = (None,)
    gist: str = ""  # the text to embed, if any


class Within(NamedTuple):
    datasets: Collection[str]
    years: Collection[int] = ()


class Shelf:
    def __init__(self, db: apsw.Connection) -> None:
        import sqlite_vec  # it brings numpy, which a command that does not search can do without

        db.enable_load_extension(True)
        db.load_extension(sqlite_vec.loadable_path())
        db.enable_load_extension(False)
        self._db = db
        self._lock = threading.Lock()

    def fill(self, filings: Sequence[Filing], embedder: Embedder | None) -> Self:
        with self._db as db:
            db.execute(SCHEMA)
            rows = [_row(number, filing) for number, filing in enumerate(filings)]
            db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
            db.execute("INSERT INTO words(words) VALUES ('rebuild')")
            db.executemany("INSERT INTO counts VALUES (?, ?)", _counts(rows).items())
            gists = {number: filing.gist for number, filing in enumerate(filings) if filing.gist}
            if embedder and gists:
                vectors = embedder.documents(list(gists.values()))
                column = f"vector float[{len(vectors[0]) // 4}]"
                db.execute(f"CREATE VIRTUAL TABLE vectors USING vec0({column})")
                insert = "INSERT INTO vectors(rowid, vector) VALUES (?, ?)"
                db.executemany(insert, zip(gists, vectors, strict=True))
        return self

    def matching(self, kind: str, words: Iterable[str], within: Within, limit: int) -> list[Entry]:
        if not (expression := " OR ".join(f'"{word}"' for word in words)):
            return []
        query = f"""
            SELECT {FIELDS} FROM entries JOIN (
                SELECT id FROM words CROSS JOIN entries ON id = words.rowid
                WHERE words MATCH :words AND {_condition(within)}
                ORDER BY bm25(words, 8, 2, 1) LIMIT :limit
            ) USING (id)"""
        rows = self._rows(query, kind, within, words=expression, limit=limit)
        return [Entry(*row) for row in rows]

    def nearest(self, kind: str, vector: bytes, within: Within, limit: int) -> dict[Entry, float]:
        """With their cosine similarity, which for unit vectors follows from the distance."""
        if not self._has_vectors:
            return {}
        query = f"""
            SELECT distance, {FIELDS} FROM (
                SELECT rowid AS id, distance FROM vectors WHERE vector MATCH :vector AND k = :limit
                AND rowid IN (SELECT id FROM entries WHERE {_condition(within)})
            ) CROSS JOIN entries USING (id)"""
        rows = self._rows(query, kind, within, vector=vector, limit=limit)
        return {Entry(*fields): 1 - distance**2 / 2 for distance, *fields in rows}

    def named(self, kind: str, keys: Iterable[str], within: Within) -> list[Entry]:
        query = f"""
            SELECT {FIELDS} FROM entries INDEXED BY entries_by_key
            WHERE key IN (SELECT value FROM json_each(:keys)) AND {_condition(within)}"""
        return [Entry(*row) for row in self._rows(query, kind, within, keys=json.dumps([*keys]))]

    @cached_property
    def counts(self) -> dict[str, int]:
        """How many entries have each stem."""
        with self._lock:
            return dict(self._db.execute("SELECT * FROM counts"))

    @cached_property
    def _has_vectors(self) -> bool:
        with self._lock:
            return self._db.table_exists(None, "vectors")

    def _rows(self, query: str, kind: str, within: Within, **values: Any) -> list[Any]:
        values |= {"kind": kind, "datasets": json.dumps([*within.datasets])}
        with self._lock:
            return self._db.execute(query, values).fetchall()


def _row(number: int, filing: Filing) -> tuple[Any, ...]:
    kind, dataset, key, *texts, tables = filing.entry
    years = "".join(f"<{year or ANY_YEAR}>" for year in filing.years)
    return (number, kind, dataset, key, *(" ".join(stems(text)) for text in texts), tables, years)


def _counts(rows: Iterable[tuple[Any, ...]]) -> Counter[str]:
    """A variable and its codes count as one, or 3,000 counties would make "county" common."""
    words = defaultdict(set)
    for _, _, _, key, title, context, body, *_ in rows:
        words[key.partition("=")[0]].update(f"{title} {context} {body}".split())
    return Counter(stem for each in words.values() for stem in each)


def _condition(within: Within) -> str:
    condition = "kind = :kind AND dataset IN (SELECT value FROM json_each(:datasets))"
    if within.years:
        tests = (f"instr(years, '<{year:d}>')" for year in {ANY_YEAR, *within.years})
        condition += f" AND ({' OR '.join(tests)})"
    return condition
