"""Following entities through mergers and changes of identifier, from one year to another.

The pack's table of successors has a row for each two years (`since`, `until`) and each key that
must be counted with others: its `successor`, the `successor_name`, and the `kind` of change.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from catalog.semantics.model import Model
from catalog.semantics.pack import Measure
from catalog.semantics.sql import case, literal, name

RENUMBERED, MERGED, SPLIT = "renumbered", "merged", "split"

Span = tuple[int, int]


@dataclass(frozen=True)
class Family:
    """Those that are counted as one, under the key of `head`."""

    head: str
    kind: str
    members: tuple[str, ...]


@dataclass(frozen=True)
class Successors:
    model: Model
    table: str
    key: str
    span: Span
    pools: bool  # false for an entity's own value, such as a price, which a merger cannot add up

    @classmethod
    def of(cls, model: Model, measure: Measure, span: Span | None) -> "Successors | None":
        entity = model.entity
        if not (span and entity and (table := model.table(entity.successors, None))):
            return None
        while measure.of:
            measure = model.pack.measures[measure.of.measure]
        if measure.aggregate not in ("sum", "mean"):
            return None
        return cls(model, name(table.name), name(entity.key), span, measure.aggregate == "sum")

    def join(self, source: str) -> str:
        same = f"{self._column(self.key)} = {source}.{self.key}"
        return f"LEFT JOIN {self.table} ON {same} AND {self._rows}"

    def head_of(self, source: str) -> str:
        return f"coalesce({self._column('successor')}, {source}.{self.key})"

    def name_or(self, own: str) -> str:
        return f"coalesce({self._column('successor_name')}, {own})"

    def classed(self, own: Sequence[str], heads: str) -> str:
        """A family is in or out as a whole, by what its head is in the later year."""
        head = self._column("successor")
        return case([(f"{head} IS NULL", " AND ".join(own))], f"{head} IN ({heads})")

    def families(self, keys: Sequence[str]) -> dict[str, Family]:
        """Of each of the keys that has one."""
        key, wanted = f"CAST({self.key} AS VARCHAR)", ", ".join(map(literal, keys))
        rows = self.model.fetch(
            f"SELECT CAST(successor AS VARCHAR), kind, {key} FROM {self.table} WHERE {self._rows}"
            f" QUALIFY bool_or({key} IN ({wanted})) OVER (PARTITION BY successor) ORDER BY 3"
        )
        found = {
            member: Family(head, kind, tuple(row[2] for row in rows if row[0] == head))
            for head, kind, member in rows
        }
        return {key: found[key] for key in keys if key in found}

    def of_named(self, keys: Sequence[str]) -> dict[str, Family]:
        """One that was swallowed or split off is not the whole, so it keeps its own figures."""
        return {
            key: family
            for key, family in self.families(keys).items()
            if family.kind == RENUMBERED or (family.kind, family.head) == (MERGED, key)
            if len(set(family.members).intersection(keys)) == 1
        }

    @property
    def _rows(self) -> str:
        tests = dict[str, int | str](zip(("since", "until"), self.span, strict=True))
        tests |= {} if self.pools else {"kind": RENUMBERED}
        return " AND ".join(f"{self._column(name(c))} = {literal(v)}" for c, v in tests.items())

    def _column(self, column: str) -> str:
        return f"{self.table}.{column}"
