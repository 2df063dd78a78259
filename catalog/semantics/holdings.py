"""Which of a slice's rows a year's table holds, where tables are loaded for only some places."""

from collections.abc import Iterator

from catalog.prose import listed
from catalog.semantics.extracts import Extract, extract
from catalog.semantics.model import Model
from catalog.semantics.periods import Year
from catalog.semantics.slices import Slice, terms_of
from catalog.semantics.sql import Select, name
from catalog.semantics.values import label_of

MAX_NAMED = 3
NEARLY_ALL = 0.9


class Holding:
    """Raises Absent if the tables lack the slice's columns."""

    def __init__(self, model: Model, slice: Slice, year: Year) -> None:
        self._model, self._slice = model, slice
        self._extracts = extract(model, terms_of(model, slice, "")[0].slice, year)
        self._first = first = self._extracts[0]
        self._columns = {
            layout.dimensions[0]: first.scope.bind(column)
            for column, layout in first.source.rows.items()
            if layout.open
        }

    @property
    def is_whole(self) -> bool:
        """Whether there is a figure at all, and one for each value that was named."""
        named = [id for id in self._columns if id in self._slice.filters]
        counts = [f"count(DISTINCT {self._columns[id]})" for id in named]
        [(rows, *found)] = self._model.fetch(str(self._select(["count(*)", *counts])))
        return bool(rows) and found == [len(self._slice.filters[id]) for id in named]

    @property
    def size(self) -> int:
        return int(self._model.fetch(str(self._select(["count(*)"])))[0][0])

    @property
    def bounds(self) -> list[tuple[str, str]]:
        """Those that have only a bound, such as "250,000+", each with its name."""
        found = []
        for each in (each for each in self._extracts if each.source.bound):
            bound = each.scope.bind(each.source.bound or "")
            own = [sql for id, sql in self._columns.items() if id in self._slice.dimensions]
            select = self._rows(each, [own[-1] if own else "'It'", bound], bound)
            found += [(who, bound) for who, bound in self._model.fetch(f"{select} ORDER BY 1")]
        return found

    def shortfalls(self) -> Iterator[str]:
        """Where a breakdown seems to be of everywhere, and the loaded rows are not."""
        slice, groups = self._slice, {group.id for group in self._slice.groups}
        if not groups.intersection(self._columns).difference(slice.filters):
            return
        for id, column in reversed(self._columns.items()):
            dimension = self._model.pack.dimensions[id]
            if id in slice.filters:
                return
            if id in groups and not dimension.values:
                continue
            rows = self._model.fetch(f"{self._select([f'DISTINCT {column}'])} ORDER BY 1")
            labels = [label_of(self._model, dimension, value) for (value,) in rows if value]
            if len(labels) <= MAX_NAMED:
                yield f"counting only {listed(labels)}, as no more is loaded"
                return
            if len(labels) < NEARLY_ALL * len(dimension.values):
                yield f"counting only the {len(labels)} {dimension.plural} that are loaded"
                return

    def _select(self, columns: list[str]) -> Select:
        first, bound = self._first, self._first.source.bound
        known = f"coalesce({first.value}::VARCHAR, {first.scope.bind(bound)})" if bound else None
        return self._rows(first, columns, known or first.value)

    @staticmethod
    def _rows(each: Extract, columns: list[str], known: str) -> Select:
        table = name(each.scope.tables[0].name)
        return Select(columns, table, [*each.conditions, f"{known} IS NOT NULL"])
