"""Pieces of SQL: names and values quoted, and a pack's expressions tied to one year's tables."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import sqlglot
from sqlglot import exp
from sqlglot.dialects.duckdb import DuckDB

from catalog.measures.dimensions import Code
from catalog.measures.model import Model
from catalog.types import Rank
from catalog.warehouse import engine
from catalog.warehouse.manifest import Table

_KEYWORDS = {word.lower() for word in DuckDB.Tokenizer.KEYWORDS}
_RESERVED = (_KEYWORDS | DuckDB.Generator.RESERVED_KEYWORDS) - {"year"}


class Absent(Exception):
    """The loaded tables do not hold what was asked of them."""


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


@dataclass(frozen=True)
class Scope:
    """The tables of one SELECT. A column belongs to the first that has it."""

    model: Model
    tables: tuple[Table, ...]

    def bind(self, fragment: str) -> str:
        """Name each column's table, and leave out the codes that no row has."""
        key = fragment, *(table.name for table in self.tables)
        if key not in self.model.bound:
            tree = _parse(fragment).transform(self._prune).transform(self._qualify, copy=False)
            self.model.bound[key] = tree.sql("duckdb")
        return self.model.bound[key]

    def one_of(self, column: str, codes: Iterable[Code]) -> str:
        values = [self._typed(column, code) for code in dict.fromkeys(codes)]
        kept = [literal(code) for code in values if self._occurs(_parse(column), code)]
        if not kept:
            return "FALSE"
        test = f"= {kept[0]}" if len(kept) == 1 else f"IN ({', '.join(kept)})"
        return f"{self.bind(column)} {test}"

    def codes(self, column: str) -> dict[str, str]:
        return self._codes(_parse(column))

    def owner(self, column: str) -> Table:
        for table in self.tables:
            if column in table.columns:
                return table
        raise Absent(column)

    def _codes(self, node: exp.Expr) -> dict[str, str]:
        if not isinstance(node, exp.Column):
            return {}
        return self.model.codes(self.owner(node.name), node.name)

    def _occurs(self, column: exp.Expr, code: Code) -> bool:
        codes = self._codes(column)
        return not codes or str(code) in codes

    def _typed(self, column: str, code: Code) -> Code:
        node = _parse(column)
        whole = isinstance(node, exp.Column) and "INT" in self.owner(node.name).columns[node.name]
        return int(code) if whole and re.fullmatch(r"-?\d{1,18}", str(code)) else code

    def _prune(self, node: exp.Expr) -> exp.Expr:
        if not isinstance(node, exp.In | exp.EQ):
            return node
        kept = [
            code
            for code in node.expressions or [node.expression]
            if not isinstance(code, exp.Literal) or self._occurs(node.this, code.name)
        ]
        if kept and isinstance(node, exp.In):
            node.set("expressions", kept)
        return node if kept else exp.false()

    def _qualify(self, node: exp.Expr) -> exp.Expr:
        if isinstance(node, exp.Column):
            table = self.owner(node.name).name
            node.set("table", exp.to_identifier(table, quoted=name(table) != table))
        return node


def name(text: str) -> str:
    plain = re.fullmatch(r"[a-z_][a-z0-9_]*", text) and text not in _RESERVED
    return text if plain else engine.identifier(text)


def literal(value: Code | float) -> str:
    return engine.literal(value) if isinstance(value, str) else repr(value).removesuffix(".0")


def case(branches: Sequence[tuple[str, str]], otherwise: str | None = None, of: str = "") -> str:
    lines = [f"WHEN {test} THEN {result}" for test, result in branches]
    lines += [f"ELSE {otherwise}"] if otherwise else []
    return "\n    ".join([f"CASE {of}".strip(), *lines]) + " END"


def any_of(conditions: Iterable[str]) -> str:
    possible = [condition for condition in conditions if condition != "FALSE"] or ["FALSE"]
    return possible[0] if len(possible) == 1 else f"({' OR '.join(possible)})"


def rank_over(column: str, rank: Rank, *, yearly: bool) -> str:
    order = f"ORDER BY {column}{' DESC' if rank.order == 'highest' else ''}"
    return f"rank() OVER ({'PARTITION BY year ' if yearly else ''}{order})"


def with_clause(steps: Mapping[str, Select | str], final: Select | str) -> str:
    indented = {step: str(select).replace("\n", "\n  ") for step, select in steps.items()}
    named = ",\n".join(f"{step} AS (\n  {select}\n)" for step, select in indented.items())
    return f"WITH {named}\n{final}"


@lru_cache(maxsize=4096)
def _parse(fragment: str) -> exp.Expr:
    return sqlglot.parse_one(fragment, dialect="duckdb")
