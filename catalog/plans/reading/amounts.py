"""The first clause of a statement: each entity's amounts, by period and group."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from catalog.errors import Refusal
from catalog.plans import margins
from catalog.plans.margins import Estimate, margin_of
from catalog.plans.timeline import Timeline
from catalog.prose import lowered
from catalog.semantics.extracts import Extract, extract
from catalog.semantics.model import Model
from catalog.semantics.periods import Year
from catalog.semantics.slices import Group, Slice, Term, terms_of
from catalog.semantics.sql import Select, aliased, any_of, case, literal, name, nested, over
from catalog.semantics.values import label_of

MAX_SELECTS = 150
UNPOOLED = (
    "distinct",
    "median",
    "values",
    "first",
    "last",
)  # these need each row's value, not a subtotal


@dataclass
class _Block:
    """The extracts that one SELECT can serve."""

    year: Year  # as the timeline has it
    first: Extract
    extracts: dict[str, Extract] = field(default_factory=dict)  # by term

    @property
    def shared(self) -> list[str]:
        return [
            test
            for test in dict.fromkeys(self.first.conditions)
            if all(test in each.conditions for each in self.extracts.values())
            if not any(test in each.zero_unless for each in self.extracts.values())
        ]


@dataclass(frozen=True)
class Amounts:
    model: Model
    time: Timeline | None
    groups: Sequence[Group]
    terms: Sequence[Term]
    beside: Slice | None = None  # where it shares their rows, a row that lacks it is left out

    def sql(self) -> str:
        return "\nUNION ALL\n".join(str(self._select(block)) for block in self._blocks)

    @property
    def tables(self) -> set[str]:
        return {table for block in self._blocks for table in block.first.tables}

    @cached_property
    def _blocks(self) -> list[_Block]:
        blocks: dict[object, _Block] = {}
        for term in self.terms:
            for year, own_year in self._years(term.slice):
                for each in self._extracts(term.slice, own_year):
                    tables = (*each.tables, each.entity, *each.joins)
                    alone = term.name if term.aggregate in UNPOOLED or self._held(term) else ""
                    keys = tuple(sorted(each.keys.items()))
                    block = year, tables, keys, each.subtracted, each.source.date, alone
                    blocks.setdefault(block, _Block(year, each)).extracts[term.name] = each
                if len(blocks) > MAX_SELECTS:
                    raise Refusal(
                        f"That takes more than {MAX_SELECTS} passes over the data. "
                        "Ask for fewer periods or breakdowns."
                    )
        return sorted(blocks.values(), key=lambda block: block.year or 0)

    def _extracts(self, slice: Slice, year: Year) -> list[Extract]:
        """A rate's whole may not be broken down as its part is. It then serves every group."""
        extracts = extract(self.model, slice, year)
        for group in (each for each in self.groups if each.id not in slice.dimensions):
            labels = [literal(label_of(self.model, group.dimension, v)) for v in group.values]
            if not labels:
                raise Refusal(f"Name each {lowered(group.dimension.title)} that you want.")
            extracts = [replace(e, keys=e.keys | {group.id: to}) for e in extracts for to in labels]
        return extracts

    def stored(self, term: Term) -> Estimate:
        sampled = any(source.margin for source in term.slice.measure.sources)
        return margins.stored(term.name, has_margin=sampled and term.aggregate in ("sum", "own"))

    def _years(self, slice: Slice) -> Iterator[tuple[Year, Year]]:
        """Each year of the timeline, with the measure's own file year for it."""
        if dated := self.model.dated(slice.measure):
            tables = self.model.tables(dated.table)
            yield from ((None, year) for year in dict.fromkeys(table.year for table in tables))
        elif self.time and self.time.kind:
            lag = self.time.kind.starts - self.model.period_kind(slice.measure).starts
            yield from ((y, y + lag if slice.measure.period else None) for y in self.time.years)
        else:
            yield None, None

    def _held(self, term: Term) -> bool:
        """Whether a period's figure is its last, and not its sum."""
        measure = term.slice.measure
        return bool(self.model.dated(measure)) and self.model.over_time(measure) != "flow"

    def _select(self, block: _Block) -> Select:
        first, entity = block.first, self.model.entity
        source, *others = (name(table.name) for table in first.scope.tables)
        keys = {}
        if entity:
            keys[entity.column] = first.entity
            joins = [f"JOIN {other}" for other in others]
            joins += [f"LEFT JOIN {name(table.name)}" for table in first.described_by]
            source += "".join(f" {join} USING ({name(entity.key)})" for join in joins)
            source += "".join(f"\n  {join}" for join in first.joins)
        keys |= {group.id: first.keys.get(group.id, "NULL") for group in self.groups}
        own = [term for term in self.terms if term.name in block.extracts]
        select = Select(
            [aliased(sql, column) for column, sql in keys.items()]
            + [sql for term in self.terms for sql in self._amount(block, term).named(term.name)],
            source,
            block.shared,
            group_by=[] if own[0].aggregate in UNPOOLED else ["ALL"],
        )
        if self.time and first.source.date:
            return self._dated(select, self.time, first, own[0], list(map(name, keys)))
        if self.time and not self.time.kind:  # a figure with no date serves every period
            keys_of = ", ".join(f"({literal(period.key)})" for period in self.time.periods)
            periods = f"(VALUES {keys_of}) AS periods({name(self.time.column)})"
            return Select(["*"], f"{periods}, {nested(select)}")
        if block.year:
            select.columns.insert(0, f"{block.year} AS year")
        return select

    def _amount(self, block: _Block, term: Term) -> Estimate:
        sampled = self.stored(term).margin
        if not (own := block.extracts.get(term.name)):
            return Estimate("NULL", sampled and "NULL")
        if own.subtracted and term.aggregate not in ("sum", "count", "own"):
            what = lowered(term.slice.measure.title)
            raise Refusal(f"Nothing can be subtracted from {what}. Name what you want counted.")
        tests = [test for test in own.conditions if test not in block.shared]
        tests += self._beside_known(own, block.year)
        value, weight = own.value, own.source.weight and own.scope.bind(own.source.weight)
        if term.aggregate in UNPOOLED:
            return Estimate(case([(" AND ".join(tests), value)]) if tests else value)
        function = {"own": "max", "weight": "sum"}.get(term.aggregate, term.aggregate)
        if weight and term.aggregate == "weight":
            tests, value = [*tests, f"{value} IS NOT NULL"], weight
        elif weight and term.slice.measure.aggregate == "mean":
            value = f"({value}) * ({weight})"
        only = f" FILTER (WHERE {' AND '.join(tests)})" if tests else ""
        margin = own.margin and margins.total(Estimate(value, own.margin), only).margin
        amount = f"{'-' * (own.subtracted % 2)}{function}({value}){only}"
        amount = f"coalesce({amount}, 0)" if own.zero_unless else amount
        return Estimate(amount, sampled and (margin or "NULL"))

    def _beside_known(self, own: Extract, year: Year) -> list[str]:
        if not self.beside:
            return []
        slice = terms_of(self.model, self.beside, "")[0].slice
        return [
            f"{other.value} IS NOT NULL"
            for key, own_year in self._years(slice)
            if key == year
            for other in extract(self.model, slice, own_year)
            if (other.scope, other.conditions) == (own.scope, own.conditions)
        ]

    def _dated(
        self, select: Select, time: Timeline, own: Extract, term: Term, keys: list[str]
    ) -> Select:
        day = f"CAST({own.scope.bind(own.source.date or '')} AS DATE)"
        period, kind = name(time.column), self.model.over_time(term.slice.measure)
        if kind == "running":
            return self._carried(select, time, own, day, keys)
        select.columns.insert(0, f"{_period_of(day, time)} AS {period}")
        select.where += [] if time.every_row else [_within(day, time)]
        if kind == "flow":
            return select
        # A level is taken on each group's last day in the period.
        select.columns.append(f"{day} AS as_of")
        select.where.append(f"{own.value} IS NOT NULL")
        newest = f"as_of = max(as_of) {over([period, *(name(group.id) for group in self.groups)])}"
        return Select([period, *keys, *self._columns], nested(select), qualify=[newest])

    def _carried(
        self, select: Select, time: Timeline, own: Extract, day: str, keys: list[str]
    ) -> Select:
        """Each series' total stands until its next report, even if that never comes."""
        declared = own.source.rows if own.source.series is None else own.source.series
        series = {f"series_{n}": own.scope.bind(sql) for n, sql in enumerate(declared, start=1)}
        select.columns += [f"{sql} AS {column}" for column, sql in series.items()]
        select.columns.append(f"{day} AS as_of")
        select.where.append(f"{own.value} IS NOT NULL")
        following = f"lead(as_of, 1, DATE '9999-12-31') {over([*keys, *series], 'as_of')}"
        reports = Select(["*", f"{following} AS superseded"], nested(select))
        ends = ", ".join(f"({literal(p.key)}, {literal(p.days.last)})" for p in time.periods)
        return Select(
            [name(time.column), *keys, *self._columns],
            f"{nested(reports)}\nJOIN (VALUES {ends}) AS periods({name(time.column)}, last_day)"
            " ON as_of <= last_day AND last_day < superseded",
        )

    @property
    def _columns(self) -> list[str]:
        sampled = {term.name: self.stored(term).margin for term in self.terms}
        return [
            name(c)
            for each, has in sampled.items()
            for c in [each, margin_of(each)][: 1 + bool(has)]
        ]


def _period_of(day: str, time: Timeline) -> str:
    if not time.several:
        return literal(time.first.key)
    if time.grain:
        truncated = f"CAST(date_trunc('{time.grain}', {day}) AS DATE)"
        return {"year": f"year({day})", "day": day}.get(time.grain, truncated)
    return case([(f"{day} <= {literal(p.days.last)}", literal(p.key)) for p in time.periods])


def _within(day: str, time: Timeline) -> str:
    ends = [(period.days.first, period.days.last) for period in time.periods]
    ends = [(ends[0][0], ends[-1][1])] if time.unbroken else ends
    return any_of(f"{day} BETWEEN {literal(first)} AND {literal(last)}" for first, last in ends)
