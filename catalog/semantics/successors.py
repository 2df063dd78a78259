"""Following entities through mergers and changes of identifier, from one year to another.

The pack's table of successors has a row for each two years (`since`, `until`) and each key that
must be counted with others: its `successor`, the `successor_name`, and the `kind` of change.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from catalog.semantics.model import Model
from catalog.semantics.slices import Slice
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
    def of(cls, model: Model, slice: Slice) -> "Successors | None":
        entity, measure = model.entity, slice.measure
        if not (slice.followed and entity and (table := model.table(entity.successors, None))):
            return None
        while measure.of:
            measure = model.pack.measures[measure.of.measure]
        if measure.aggregate not in ("sum", "mean"):
            return None
        pools = slice.mergers and measure.aggregate == "sum"
        return cls(model, name(table.name), name(entity.key), slice.followed, pools)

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

    def regrouped(self) -> frozenset[object]:
        """The heads of those that merged or split."""
        kind = f"kind <> {literal(RENUMBERED)}"
        sql = f"SELECT DISTINCT successor FROM {self.table} WHERE {self._rows} AND {kind}"
        return frozenset(head for (head,) in self.model.fetch(sql))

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


def following(model: Model, slice: Slice, span: Span | None) -> Slice:
    """A named entity's rate is its own, whoever it takes in. In a list, like is set beside like."""
    named = any(map(model.is_entity, slice.filters))
    return replace(slice, followed=span, mergers=slice.measure.additive or not named)
