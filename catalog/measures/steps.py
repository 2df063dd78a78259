"""The steps of a statement, from what was reported to the figures and their changes."""

from catalog.measures.columns import Columns
from catalog.measures.fragments import Select, literal, name
from catalog.measures.model import Model
from catalog.measures.query import Figure, Limit, Query, Term
from catalog.measures.reported import reported
from catalog.measures.values import label_of

COMPARISONS = {"at_least": ">=", "more_than": ">", "at_most": "<=", "less_than": "<"}


class Steps:
    """Common table expressions by name, in order; each reads the one before."""

    def __init__(self, model: Model, query: Query, prefix: str = "") -> None:
        self.model, self.query, self.columns = model, query, Columns(model, query)
        self.named: dict[str, Select | str] = {}
        self._prefix, self._request = prefix, query.request
        self._id = self.columns.entity_id
        self._year = ["year"] if query.dated else []
        tests = [self._threshold(limit, n) for n, limit in enumerate(query.limits, start=1)]
        self.add("reported", reported(model, query))
        self._keep(tests)
        self._figures()
        self._compare()

    @property
    def last(self) -> str:
        return next(reversed(self.named))

    @property
    def keyed(self) -> list[str]:
        """Conditions that drop the rows that only carried a whole to its parts."""
        lacking = {id for term in self.query.terms for id in self._lacking(term)}
        return [f"{name(group.id)} IS NOT NULL" for group in self.query.rows if group.id in lacking]

    def add(self, step: str, select: Select | str) -> None:
        self.named[self._prefix + step] = select

    def with_clause(self, final: Select | str) -> str:
        steps = (f"{step} AS (\n{_indent(str(select))}\n)" for step, select in self.named.items())
        return "WITH " + ",\n".join(steps) + f"\n{final}"

    def _threshold(self, limit: Limit, number: int) -> str:
        own, bounds = Steps(self.model, limit.query, f"threshold{number}_"), limit.bounds
        self.named |= own.named
        tests = [
            f"{name(own.columns.lead)} {sign} {literal(bound)}"
            for option, sign in COMPARISONS.items()
            if (bound := getattr(bounds, option)) is not None
        ]
        select, keys = Select([self._id], own.last, tests), self._id
        if len(limit.query.years) > 1 and bounds.periods and not bounds.change:
            select.group_by, select.having = [self._id], [f"count(*) = {len(limit.query.years)}"]
        elif len(limit.query.years) > 1 and not bounds.change:
            shift = self.query.dated[0] - limit.query.dated[0]
            select.columns.insert(0, f"year {shift:+} AS year" if shift else "year")
            keys = f"(year, {self._id})"
        self.add(f"threshold{number}", select)
        return f"{keys} IN (SELECT {keys.strip('()')} FROM {self.last})"

    def _keep(self, tests: list[str]) -> None:
        if not (tests or self._request.same_institutions):
            return
        select = Select(["*"], self.last, tests)
        if self._request.same_institutions:
            places = [name(g.id) for g in self.query.groups if self._is_place(g.id)]
            select.qualify = [
                f"count(DISTINCT CASE WHEN {self._evidence(figure)} IS NOT NULL THEN year END)"
                f" OVER (PARTITION BY {', '.join([self._id, *places])}) = {len(self.query.years)}"
                for figure in self.query.figures
            ]
        self.add("kept", select)

    def _figures(self) -> None:
        query, columns = self.query, self.columns
        amounts = [f"{self._figure(each)} AS {name(each.name)}" for each in query.figures]
        if across := self._request.across:
            keys = [*self._year, *(name(group.id) for group in query.groups), self._id]
            self.add("own_values", Select([*keys, *amounts], self.last, group_by=keys))
            own = name(query.figure.name)
            function = {"mean": "avg"}.get(across, across)
            amounts = [f"{function}({own}) AS {name(columns.value.name)}"]
            amounts += [f"count({own}) AS {each.name}" for each in columns.reporting]
            self._group(amounts, self.keyed)
            return
        terms = zip(columns.parts, query.figure.terms, strict=False)
        amounts += [f"{self._total(term)} AS {name(column.name)}" for column, term in terms]
        reporting = (
            f"count(DISTINCT {self._id}) FILTER (WHERE {self._evidence(query.figure)} IS NOT NULL)"
        )
        self._group([*amounts, *(f"{reporting} AS {each.name}" for each in columns.reporting)], [])

    def _group(self, amounts: list[str], where: list[str]) -> None:
        query, source = self.query, self.last
        keys = [*self._year, *(key for group in query.groups for key in self._keys(group.id))]
        if query.dated and not query.groups and (query.counts_entities or len(query.years) > 1):
            # A period with no rows still gets a row.
            periods = ", ".join(f"({year})" for year in query.shown)
            source = f"(VALUES {periods}) AS periods(year) LEFT JOIN {source} USING (year)"
        elif query.shown != query.years:
            where = [*where, f"year = {query.shown[0]}"]
        group_by = [*self._year, *(self._key(group.id) for group in query.groups)]
        self.add("figures", Select([*keys, *amounts], source, where, group_by))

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

    def _figure(self, figure: Figure) -> str:
        top = self._total(figure.top)
        if not figure.bottom:
            return top
        scale = (
            "100 * "
            if figure.unit == "percent" and figure.slice.measure.aggregate != "mean"
            else ""
        )
        return f"{scale}{top} / nullif({self._total(figure.bottom)}, 0)"

    def _total(self, term: Term) -> str:
        total = f"{'avg' if term.aggregate == 'avg' else 'sum'}({name(term.name)})"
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
        if not columns.changes:
            return
        start, end = f"first_value({value}) OVER (ORDER BY year)", value
        if columns.wide:
            self._side_by_side()
            start, end = (name(side.name) for side in columns.sides)
            start, end = (end, start) if self._request.gap else (start, end)
        formulas = {
            columns.difference: f"{end} - {start}",
            columns.percent_change: f"100 * ({end} - {start}) / nullif(abs({start}), 0)",
        }
        changes = [f"{formulas[each.name]} AS {name(each.name)}" for each in columns.changes]
        self.add("changes", Select(["*", *changes], self.last))

    def _side_by_side(self) -> None:
        columns, query = self.columns, self.query
        tests = [f"year = {year}" for year in (*query.dated[:1], *query.dated[-1:])]
        gap = self._request.gap
        if gap and self.model.is_entity(gap):
            tests = [f"{self._id} = {literal(id)}" for id in self._request.filters[gap]]
        elif gap:
            dimension = self.model.dimension(gap)
            labels = (label_of(self.model, dimension, str(id)) for id in self._request.filters[gap])
            tests = [f"{name(gap)} = {literal(label)}" for label in labels]
        sides = [f"max({name(columns.value.name)}) FILTER (WHERE {test})" for test in tests]
        sides = [f"coalesce({side}, 0)" if query.counts_entities else side for side in sides]
        named = [
            f"{sql} AS {name(side.name)}" for sql, side in zip(sides, columns.sides, strict=True)
        ]
        keys = [name(key.name) for key in columns.keys]
        keys += [self._id] if columns.by_entity and self._id not in keys else []
        self.add("side_by_side", Select([*keys, *named], self.last, group_by=keys))


def _indent(sql: str) -> str:
    return "  " + sql.replace("\n", "\n  ")
