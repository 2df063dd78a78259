"""The steps of a statement, from what was reported to the figures and their changes."""

from collections.abc import Sequence

from catalog.measures.columns import Columns
from catalog.measures.fragments import Select, literal, name
from catalog.measures.model import Model
from catalog.measures.query import Figure, Group, Query, Term
from catalog.measures.reported import reported
from catalog.measures.values import label_of

QUALIFIES = "meets_thresholds"
FORMULAS = {
    "difference": "{0} - {1}",
    "percent": "100 * ({0} - {1}) / nullif(abs({1}), 0)",
    "ratio": "CASE WHEN {0} >= 0 AND {1} > 0 THEN {0} / {1} END",
}


class Steps:
    """Common table expressions by name, in order; each reads the one before."""

    def __init__(
        self,
        model: Model,
        query: Query,
        prefix: str = "",
        tests: Sequence[str] = (),
        judged: Sequence[str] = (),
    ) -> None:
        """`tests` and `judged` are a Sieve's."""
        self.model, self.query, self.columns = model, query, Columns(model, query)
        self.named: dict[str, Select | str] = {}
        self._prefix, self._request = prefix, query.request
        self._id = self.columns.entity_id
        self._year = ["year"] if query.dated else []
        self._add("reported", reported(model, query))
        self._pair()
        self._keep(tests, judged)
        if self._request.across:
            self._summarize(self._request.across)
        else:
            self._pool()
        self._compare()

    @property
    def last(self) -> str:
        return next(reversed(self.named))

    @property
    def keyed(self) -> list[str]:
        """Conditions that drop the rows that only carried a whole to its parts."""
        lacking = {id for term in self.query.terms for id in self._lacking(term)}
        return [f"{name(group.id)} IS NOT NULL" for group in self.query.rows if group.id in lacking]

    def is_row(self, group: Group, value: str) -> str:
        """A condition that picks one of a group's values out of a step."""
        key = f"{self.last}.{self._key(group.id)}"
        if group.values:
            return f"{key} = {literal(label_of(self.model, group.dimension, value))}"
        return f"CAST({key} AS VARCHAR) = {literal(value)}"

    def _add(self, step: str, select: Select | str) -> None:
        self.named[self._prefix + step] = select

    def _pair(self) -> None:
        """An entity that lacks one of two measures is left out of both."""
        figure = self.query.figure
        if not (figure.paired and self._id):
            return
        lacking = {id for term in figure.terms for id in self._lacking(term)}
        shared = [self._key(group.id) for group in self.query.groups if group.id not in lacking]
        keys = ", ".join(dict.fromkeys([*self._year, self._id, *shared]))
        both = [
            f"count({name(term.name)}) OVER (PARTITION BY {keys}) > 0" for term in figure.paired
        ]
        self._add("paired", Select(["*"], self.last, qualify=both))

    def _keep(self, tests: Sequence[str], judged: Sequence[str]) -> None:
        if not (tests or self._request.same_institutions):
            return
        select = Select(["*"], self.last, [*tests])
        if self.query.shares_thresholds:
            select = Select(["*", f"{' AND '.join(tests)} AS {QUALIFIES}"], self.last, [*judged])
        if self._request.same_institutions:
            places = [name(g.id) for g in self.query.groups if self._is_place(g.id)]
            select.qualify = [
                f"count(DISTINCT CASE WHEN {self._evidence(figure)} IS NOT NULL THEN year END)"
                f" OVER (PARTITION BY {', '.join([self._id, *places])}) = {len(self.query.years)}"
                for figure in self.query.figures
            ]
        self._add("kept", select)

    def _pool(self) -> None:
        query, columns = self.query, self.columns
        shown = [*query.figures, *(query.figure.parts if columns.parts else ())]
        evidence = f"{self._evidence(query.figure)} IS NOT NULL"
        reporting = f"count(DISTINCT {self._id}) FILTER (WHERE {evidence})"
        amounts = [f"{reporting} AS {each.name}" for each in columns.reporting]
        self._group(query.groups, [*self._amounts(shown), *amounts], [])

    def _summarize(self, across: str) -> None:
        query, columns = self.query, self.columns
        own, groups = name(query.figure.name), query.groups
        keys = [*self._year, *(name(group.id) for group in groups), self._id]
        amounts = self._amounts(query.figures)
        self._add("own_values", Select([*keys, *amounts], self.last, group_by=keys))
        if query.has_own_gaps:
            groups = query.rows
            keys = [*self._year, *(name(group.id) for group in groups), self._id]
            gap = FORMULAS[self._request.gap_as].format(*self._sides(own))
            self._add("own_gaps", Select([*keys, f"{gap} AS {own}"], self.last, group_by=keys))
        function = "avg" if across == "mean" else across
        amounts = [f"{function}({own}) AS {name(columns.value.name)}"]
        amounts += [f"count({own}) AS {each.name}" for each in columns.reporting]
        self._group(groups, amounts, self.keyed)

    def _group(self, groups: Sequence[Group], amounts: list[str], where: list[str]) -> None:
        query, source = self.query, self.last
        keys = [*self._year, *(key for group in groups for key in self._keys(group.id))]
        if query.dated and not groups and (query.counts_entities or len(query.years) > 1):
            # A period with no rows still gets a row.
            periods = ", ".join(f"({year})" for year in query.shown)
            source = f"(VALUES {periods}) AS periods(year) LEFT JOIN {source} USING (year)"
        elif query.shown != query.years:
            where = [*where, f"year = {query.shown[0]}"]
        group_by = [*self._year, *(self._key(group.id) for group in groups)]
        self._add("figures", Select([*keys, *amounts], source, where, group_by))

    def _keys(self, dimension: str) -> list[str]:
        if self._key(dimension) != self._id:
            return [name(dimension)]
        newest = f"max({name(dimension)})"
        if len(self.query.years) > 1:
            newest = f"arg_max({newest}, year) OVER (PARTITION BY {self._id})"
        return [f"{newest} AS {name(dimension)}", self._id]

    def _key(self, dimension: str) -> str:
        """Names change and repeat, so entities are told apart by their keys."""
        return self._id if f"{dimension}_id" == self._id else name(dimension)

    def _amounts(self, figures: Sequence[Figure]) -> list[str]:
        return [f"{self._figure(figure)} AS {name(figure.name)}" for figure in figures]

    def _figure(self, figure: Figure) -> str:
        if figure.less:
            return " - ".join(map(self._figure, figure.parts))
        top = self._total(figure.top)
        if not figure.bottom:
            return top
        scaled = figure.unit == "percent" and figure.slice.measure.aggregate != "mean"
        return f"{'100 * ' if scaled else ''}{top} / nullif({self._total(figure.bottom)}, 0)"

    def _total(self, term: Term) -> str:
        total = f"{'avg' if term.aggregate == 'avg' else 'sum'}({name(term.name)})"
        if self.query.shares_thresholds and term is self.query.figure.top:
            return f"coalesce({total} FILTER (WHERE {QUALIFIES}), 0)"
        if self._lacking(term):
            keys = [*self._year, *(self._key(group.id) for group in term.slice.groups)]
            keys += [self._id] if self._request.across else []
            return f"sum({total}) OVER ({'PARTITION BY ' if keys else ''}{', '.join(keys)})"
        return (
            f"coalesce({total}, 0)" if term.zero_if_absent or term.aggregate == "count" else total
        )

    def _evidence(self, figure: Figure) -> str:
        """The amount whose presence shows that an entity reported."""
        bottom = figure.bottom
        is_base = bottom and not (self._lacking(bottom) or self._request.per)
        term = bottom if bottom and is_base and bottom.aggregate == "sum" else figure.top
        return name(term.name)

    def _lacking(self, term: Term) -> set[str]:
        return {group.id for group in self.query.groups} - {group.id for group in term.slice.groups}

    def _is_place(self, dimension: str) -> bool:
        """Whether an entity can move from one of its values to another."""
        return bool(self.model.dimension(dimension).directory) and self._key(dimension) != self._id

    def _compare(self) -> None:
        columns, value = self.columns, name(self.columns.value.name)
        if not columns.comparisons:
            return
        sides = [value, f"first_value({value}) OVER (ORDER BY year)"]
        if columns.wide:
            self._side_by_side()
            sides = [name(side.name) for side in columns.sides]
            sides = sides if self.query.gap else sides[::-1]
        compared = [
            f"{FORMULAS[how].format(*sides)} AS {name(column.name)}"
            for how, column in columns.comparisons.items()
        ]
        self._add("changes", Select(["*", *compared], self.last))

    def _side_by_side(self) -> None:
        columns = self.columns
        sides = self._sides(name(columns.value.name))
        sides = [f"coalesce({side}, 0)" if self.query.counts_entities else side for side in sides]
        named = [
            f"{sql} AS {name(side.name)}" for sql, side in zip(sides, columns.sides, strict=True)
        ]
        keys = [name(key.name) for key in columns.keys]
        keys += [self._id] if columns.by_entity and self._id not in keys else []
        self._add("side_by_side", Select([*keys, *named], self.last, group_by=keys))

    def _sides(self, value: str) -> list[str]:
        """The value for each of a gap's two groups, or at the start and the end of a change."""
        if gap := self._request.gap:
            group = next(each for each in self.query.groups if each.id == gap)
            tests = [self.is_row(group, str(id)) for id in self._request.filters[gap]]
        else:
            tests = [f"year = {year}" for year in (self.query.dated[0], self.query.dated[-1])]
        return [f"max({value}) FILTER (WHERE {test})" for test in tests]
