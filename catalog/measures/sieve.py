"""The steps that come first in a statement: they find the entities that meet its thresholds."""

from dataclasses import dataclass

from catalog.measures.fragments import Select, literal, name, rank_over, with_clause
from catalog.measures.model import Model
from catalog.measures.periods import Year
from catalog.measures.query import Limit, Query
from catalog.measures.steps import Steps

SIGNS = {"at_least": ">=", "more_than": ">", "at_most": "<=", "less_than": "<"}


@dataclass(frozen=True)
class _Members:
    """A step that lists entities, perhaps period by period."""

    step: str
    key: str
    yearly: bool

    def test(self, year: str = "year") -> str:
        if self.yearly:
            return f"({year}, {self.key}) IN (SELECT year, {self.key} FROM {self.step})"
        return f"{self.key} IN (SELECT {self.key} FROM {self.step})"


class Sieve:
    def __init__(self, model: Model, query: Query) -> None:
        self._model, self._query = model, query
        self.named: dict[str, Select | str] = {}
        self.judged: list[str] = []  # conditions that an entity reported what the thresholds test
        self._members: list[_Members] = []
        # A ranking is among those that the bounds leave.
        limits = sorted(query.limits, key=lambda limit: limit is query.ranking)
        for number, limit in enumerate(limits, start=1):
            self._add(f"threshold{number}", limit)

    @property
    def tests(self) -> list[str]:
        members = self._members[-1:] if self._query.ranking else self._members
        return [each.test() for each in members]

    def ranked(self) -> dict[Year, tuple[str, ...]]:
        """The keys that a ranking keeps in each period, in its order."""
        kept = self._members[-1]
        columns = [f"CAST({kept.key} AS VARCHAR)", "year" if kept.yearly else "NULL"]
        select = Select(columns, kept.step, order=["place", kept.key])
        rows = self._model.fetch(with_clause(self.named, select))
        return {
            year: tuple(key for key, when in rows if when in (year, None))
            for year in self._query.years
        }

    def _add(self, step: str, limit: Limit) -> None:
        own = self._steps(f"{step}_", limit.query)
        lead = name(own.columns.lead)
        if limit.pool:
            pool = own if limit.pool == limit.query else self._steps(f"{step}_all_", limit.pool)
            known = self._select(limit, pool, [f"{name(pool.columns.lead)} IS NOT NULL"])
            self.judged.append(self._keep(f"{step}_judged", limit, known).test())
        if rank := limit.threshold.rank:
            others = [each.test(self._year(limit)) for each in self._members]
            select = self._select(limit, own, [f"{lead} IS NOT NULL", *others])
            select.columns.append(f"{rank_over(lead, rank, yearly=limit.yearly)} AS place")
            select.qualify = [f"place <= {rank.limit}"]
        else:
            bounds = limit.threshold.bounds.items()
            tests = [f"{lead} {SIGNS[option]} {literal(bound)}" for option, bound in bounds]
            select = self._select(limit, own, tests)
        self._members.append(self._keep(step, limit, select))

    def _steps(self, prefix: str, query: Query) -> Steps:
        steps = Steps(self._model, query, prefix)
        self.named |= steps.named
        return steps

    def _select(self, limit: Limit, own: Steps, tests: list[str]) -> Select:
        key = own.columns.entity_id
        select = Select([key], own.last, tests)
        if limit.holds_throughout:
            select.group_by, select.having = [key], [f"count(*) = {len(limit.query.years)}"]
        elif limit.yearly:
            year = self._year(limit)
            select.columns.insert(0, year if year == "year" else f"{year} AS year")
        return select

    def _keep(self, step: str, limit: Limit, select: Select) -> _Members:
        assert self._model.entity
        self.named[step] = select
        return _Members(step, self._model.entity.column, limit.yearly)

    def _year(self, limit: Limit) -> str:
        """A threshold's file year, as the query numbers the same school year."""
        shift = limit.query.kind.starts - self._query.kind.starts
        return f"year {shift:+}" if shift else "year"
