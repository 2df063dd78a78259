"""A pack's expressions, tied to the tables of one SELECT."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import sqlglot
from sqlglot import exp

from catalog.semantics.dimensions import Code
from catalog.semantics.model import Model
from catalog.semantics.sql import literal, name
from catalog.warehouse.manifest import Table


class Absent(Exception):
    """The loaded tables do not hold what was asked of them."""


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


@lru_cache(maxsize=4096)
def _parse(fragment: str) -> exp.Expr:
    return sqlglot.parse_one(fragment, dialect="duckdb")
