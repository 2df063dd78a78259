"""Readable SQL from pieces: quoted names and values, one SELECT, and a statement of named steps."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date

from sqlglot.dialects.duckdb import DuckDB

from catalog.warehouse import engine

_KEYWORDS = {word.lower() for word in DuckDB.Tokenizer.KEYWORDS}
_RESERVED = (_KEYWORDS | DuckDB.Generator.RESERVED_KEYWORDS) - {"year"}


@dataclass
class Select:
    columns: list[str]
    source: str
    where: list[str] = field(default_factory=list)
    group_by: list[str] = field(default_factory=list)
    having: list[str] = field(default_factory=list)
    qualify: list[str] = field(default_factory=list)
    order: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        short = len(", ".join(self.columns)) < 80
        clauses = {
            "SELECT": (", " if short else ",\n  ").join(self.columns),
            "FROM": self.source,
            "WHERE": "\n  AND ".join(self.where),
            "GROUP BY": ", ".join(self.group_by),
            "HAVING": " AND ".join(self.having),
            "QUALIFY": " AND ".join(self.qualify),
            "ORDER BY": ", ".join(self.order),
        }
        return "\n".join(f"{keyword} {text}" for keyword, text in clauses.items() if text)

    @property
    def on_one_line(self) -> str:
        return (
            f"SELECT {', '.join(self.columns)} FROM {self.source} WHERE {' AND '.join(self.where)}"
        )


class Statement:
    """The clauses of a WITH. One that is written twice is kept once."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self._reserved = set(reserved)  # a clause would hide a table of its name
        self._clauses: dict[str, str] = {}  # each name, by its text

    def add(self, title: str, select: Select | str) -> str:
        if (text := str(select)) not in self._clauses:
            self._clauses[text] = unused(title, {*self._reserved, *self._clauses.values()})
        return self._clauses[text]

    def ending_in(self, final: Select | str) -> str:
        """With only the clauses that it needs."""
        needed: list[str] = []
        words = set(re.findall(r"\w+", str(final)))
        for text, title in reversed(self._clauses.items()):
            if title in words:
                needed.insert(0, f"{title} AS {nested(text)}")
                words.update(re.findall(r"\w+", text))
        clauses = ",\n".join(needed)
        return f"WITH {clauses}\n{final}" if needed else str(final)


def nested(select: Select | str) -> str:
    indented = str(select).replace("\n", "\n  ")
    return f"(\n  {indented}\n)"


def unused(wanted: str, taken: set[str]) -> str:
    numbered = (f"{wanted}_{number}" for number in range(2, len(taken) + 3))
    return next(each for each in (wanted, *numbered) if each not in taken)


def name(text: str) -> str:
    plain = re.fullmatch(r"[a-z_][a-z0-9_]*", text) and text not in _RESERVED
    return text if plain else engine.identifier(text)


def literal(value: str | float | date) -> str:
    if isinstance(value, date):
        return f"DATE '{value}'"
    if not isinstance(value, str):
        return repr(value).removesuffix(".0")
    # A line break inside quotes would be indented with the query around it.
    first, *rest = map(engine.literal, value.split("\n"))
    return f"({' || chr(10) || '.join([first, *rest])})" if rest else first


def aliased(sql: str, column: str) -> str:
    return sql if sql == name(column) else f"{sql} AS {name(column)}"


def case(branches: Sequence[tuple[str, str]], otherwise: str | None = None, of: str = "") -> str:
    lines = [f"WHEN {test} THEN {result}" for test, result in branches]
    lines += [f"ELSE {otherwise}"] if otherwise else []
    return "\n    ".join([f"CASE {of}".strip(), *lines]) + " END"


def any_of(conditions: Iterable[str]) -> str:
    possible = [condition for condition in conditions if condition != "FALSE"] or ["FALSE"]
    return possible[0] if len(possible) == 1 else f"({' OR '.join(possible)})"


def over(partition: Sequence[str] = (), order: str = "") -> str:
    parts = [
        f"PARTITION BY {', '.join(partition)}" if partition else "",
        f"ORDER BY {order}" if order else "",
    ]
    return f"OVER ({' '.join(filter(None, parts))})"
