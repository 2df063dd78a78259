"""A table while it is being loaded: its rows are in DuckDB, and what is known of them is here."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from duckdb import DuckDBPyConnection

from catalog.sources.files.layout.families import Family
from catalog.warehouse.engine import identifier

MAX_VALUES = 20_000  # a column with more is free text, and its values are not listed
SAMPLE_ROWS = 20_000


@dataclass(eq=False)
class Column:
    frame: "Frame" = field(repr=False)
    name: str
    title: str
    type: str  # DuckDB's
    sign: str = ""
    grouped: bool = False  # its numbers were written with separators between thousands
    short_years: bool = False  # its dates were written with two digits for the year
    convention: str = "."  # its decimal mark, or its order of month and day
    two_ways: str = ""  # one of its dates, if nothing shows which part is the month
    mark: str | None = None  # the column that has its cells as written, where they say more
    filled: int = 0
    low: Any = None
    high: Any = None
    estimate: int = 0  # of the number of different values

    @property
    def sql(self) -> str:
        return identifier(self.name)

    @property
    def blanks(self) -> int:
        return self.frame.rows - self.filled

    @property
    def numeric(self) -> bool:
        return self.type in ("BIGINT", "DOUBLE")

    @property
    def dated(self) -> bool:
        return self.type in ("DATE", "TIMESTAMP")

    @cached_property
    def counts(self) -> dict[Any, int]:
        """Of each value but the blank, the commonest first. Empty if there are too many."""
        if self.estimate > MAX_VALUES * 1.5:
            return {}
        counts = self.frame.counts(self.sql)
        return counts if len(counts) <= MAX_VALUES else {}

    @property
    def distinct(self) -> int:
        return len(self.counts) or min(self.estimate, self.filled)

    @cached_property
    def marks(self) -> dict[str, int]:
        return self.frame.counts(identifier(self.mark)) if self.mark else {}

    @property
    def years(self) -> list[int]:
        """Of a column of dates or of years."""
        return sorted(self.frame.counts(f"year({self.sql})") if self.dated else self.counts)

    @property
    def sample(self) -> Sequence[Any]:
        return self.frame.sample[self.name]

    def forget(self) -> None:
        for cached in ("counts", "marks"):
            vars(self).pop(cached, None)


@dataclass(eq=False)
class Frame:
    database: DuckDBPyConnection
    name: str
    family: Family
    columns: list[Column] = field(default_factory=list)
    rows: int = 0

    @property
    def sql(self) -> str:
        return identifier(self.name)

    @property
    def small(self) -> bool:
        """Whether the sample is all of it."""
        return self.rows <= SAMPLE_ROWS

    def fetch(self, sql: str, *parameters: object) -> list[tuple[Any, ...]]:
        return self.database.execute(sql, parameters).fetchall()

    def counts(self, sql: str) -> dict[Any, int]:
        counted = f"SELECT {sql}, count(*) FROM {self.sql} WHERE {sql} IS NOT NULL GROUP BY 1"
        return dict(self.fetch(f"{counted} ORDER BY 2 DESC, 1"))

    @cached_property
    def sample(self) -> dict[str, Sequence[Any]]:
        """The first rows, by column, with their `rowid` under the empty name."""
        names = [column.name for column in self.columns]
        rows = self.fetch(
            f"SELECT rowid, {listing(self.columns)} FROM {self.sql} LIMIT {SAMPLE_ROWS}"
        )
        cells = [*zip(*rows, strict=True)] or [() for _ in range(len(names) + 1)]
        return dict(zip(["", *names], cells, strict=True))

    def measure(self, *changed: Column) -> None:
        """Profile the columns that have changed, or all of them, in one pass."""
        columns = changed or self.columns
        figures = [
            f"count({c.sql}), approx_count_distinct({c.sql}), "
            + ("NULL, NULL" if c.type == "VARCHAR" else f"min({c.sql}), max({c.sql})")
            for c in columns
        ]
        [(self.rows, *found)] = self.fetch(f"SELECT count(*), {', '.join(figures)} FROM {self.sql}")
        for at, column in enumerate(columns):
            column.filled, column.estimate, column.low, column.high = found[4 * at : 4 * at + 4]
            column.forget()
        vars(self).pop("sample", None)

    def free_name(self, name: str) -> str:
        while any(name in (column.name, column.mark) for column in self.columns):
            name += "_"
        return name

    def add_column(self, name: str, title: str, type: str) -> Column:
        column = Column(self, self.free_name(name), title, type)
        self.fetch(f"ALTER TABLE {self.sql} ADD COLUMN {column.sql} {type}")
        self.columns.append(column)
        return column

    def assign(self, key: str, changes: Mapping[Any, Sequence[object]], *columns: str) -> None:
        """Set these columns, in the rows whose `key` (SQL) is in `changes`."""
        if changes:
            values = ", ".join(f"{identifier(c)} = _new[{at}]" for at, c in enumerate(columns, 2))
            self.fetch(
                f"UPDATE {self.sql} SET {values} "
                """FROM (SELECT unnest(from_json(?, '[["VARCHAR"]]')) AS _new) """
                f"WHERE CAST({key} AS VARCHAR) = _new[1]",
                json.dumps([[old, *new] for old, new in changes.items()], default=str),
            )


def listing(columns: Iterable[Column]) -> str:
    return ", ".join(column.sql for column in columns)
