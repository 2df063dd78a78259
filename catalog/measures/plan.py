"""A compiled request: its SQL, and all that must be said about the result."""

from collections.abc import Sequence
from functools import cached_property

from catalog.measures import method
from catalog.measures.alternatives import alternatives
from catalog.measures.breakdowns import Breakdowns
from catalog.measures.breaks import breaks
from catalog.measures.caveats import caveats
from catalog.measures.cells import Row
from catalog.measures.columns import Columns
from catalog.measures.model import Model
from catalog.measures.query import Query
from catalog.measures.rankings import Rankings
from catalog.measures.resolve import resolve
from catalog.measures.restate import restate, title
from catalog.measures.sentences import Sentences, Wording
from catalog.measures.sieve import Sieve
from catalog.measures.single import require_single_rows
from catalog.measures.statement import statement
from catalog.measures.words import Words
from catalog.types import Cell, Column, Finding, MeasureRequest


class Plan:
    """All but the SQL is worked out when first asked for."""

    def __init__(self, model: Model, query: Query) -> None:
        self.sql = statement(model, query)
        self._model, self._query = model, query
        self._columns = Columns(model, query)

    @cached_property
    def _words(self) -> Words:
        model, query = self._model, self._query
        return Words(model, query, Sieve(model, query).ranked() if query.ranking else None)

    @cached_property
    def columns(self) -> dict[str, Column]:
        """In the result's order. The types are only a guide."""
        return {column.name: column for column in self._columns.all}

    @property
    def drawn(self) -> list[str]:
        """The columns that a chart should show; the rest explain them."""
        return (
            [self._columns.lead] if self._columns.wide else [c.name for c in self._columns.values]
        )

    @cached_property
    def title(self) -> str:
        return title(self._words)

    @cached_property
    def method(self) -> list[str]:
        return method.method(self._words)

    @cached_property
    def assumptions(self) -> list[str]:
        return method.assumptions(self._words)

    @property
    def implied(self) -> list[str]:
        return method.implied(self._words)

    @cached_property
    def findings(self) -> list[Finding]:
        return breaks(self._words, self._columns, self.sql) + caveats(self._model, self._query)

    @cached_property
    def alternatives(self) -> list[str]:
        return alternatives(self._model, self._query)

    def annotate(self, columns: Sequence[Column]) -> list[Column]:
        """The result's own columns, with the titles, units and labels of the measures."""
        meanings = {"unit", "title", "labels", "additive", "grounded"}
        return [
            column.model_copy(update=self.columns[column.name].model_dump(include=meanings))
            for column in columns
        ]

    def word(self, rows: Sequence[Sequence[Cell]], name: str, *, complete: bool = True) -> Wording:
        """`name` is the result's, such as r1; `complete` is false if rows were cut off."""
        alone = len(rows) == 1 and complete
        cited = [
            Row(name, None if alone else position, dict(zip(self.columns, row, strict=True)))
            for position, row in enumerate(rows, start=1)
        ]
        steady = not (self._query.named and any(f.severity == "warning" for f in self.findings))
        query = self._query
        writer = Rankings if query.request.rank else Breakdowns if query.rows else Sentences
        return writer(self._words, self._columns, steady=steady, complete=complete).word(cited)


def compile_request(model: Model, request: MeasureRequest) -> Plan:
    return Plan(model, _checked(model, request))


def check_request(model: Model, request: MeasureRequest) -> str:
    """The request in words, or the Refusal that says why the loaded data cannot answer."""
    return restate(Words(model, _checked(model, request)))


def _checked(model: Model, request: MeasureRequest) -> Query:
    query = resolve(model, request)
    for each in (query, *(limit.query for limit in query.limits)):
        require_single_rows(model, each)
    return query
