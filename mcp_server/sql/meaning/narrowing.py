"""The tests that a value's rows passed, as filters, periods, a population and conditions."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from sqlglot import exp

from catalog.errors import Refusal
from catalog.plans.reading.calendar import Calendar
from catalog.rules.lineage.graph import Aggregate, Block, Field, Inner, Relation, Scan, Stack, Value
from catalog.rules.lineage.shapes import choices
from catalog.semantics.dates import Stretch
from catalog.semantics.dimensions import Layout, Picks
from catalog.semantics.model import Model
from catalog.semantics.values import read_filters
from catalog.types import TIME, Column
from mcp_server.sql.meaning import places
from mcp_server.sql.meaning.conditions import (
    Choice,
    choice_in,
    days_passing,
    passes,
    says_nothing,
    spelled,
    typed,
)
from mcp_server.sql.meaning.sense import Sense
from mcp_server.sql.meaning.setting import Setting

BOUNDS = (exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
_ALWAYS = Stretch(date.min, date.max)


class Narrowing:
    """Of the rows that `origin`, a table or an earlier result, gives to `top`."""

    def __init__(
        self, setting: Setting, sense: Sense, origin: Relation, place: places.Place | None
    ):
        self._setting, self._origin, self._place = setting, origin, place
        self.sense = sense
        self._days = _ALWAYS
        self._met: set[str] = set()  # the pack's conditions

    def under(self, top: Relation, more: Sequence[Value]) -> Sense:
        for test in [*more, *self._tests(top, outermost=True)]:
            self._take(test)
        self._keep_to_days()
        if (model := self.sense.model) and self._met:
            fitting = [
                each
                for each in model.populations.values()
                if self._met == {id for id in each.conditions if model.pack.conditions[id].where}
            ]
            self._set(population=fitting[0].id if fitting else None)
            if not fitting:
                means = [model.pack.conditions[id].means for id in sorted(self._met)]
                self._set(name=f"{self.sense.name}, among those {' and '.join(means)}")
        return self.sense

    def _tests(self, relation: Relation, *, outermost: bool = False) -> Iterator[Value]:
        if relation in self._setting.earlier:
            if relation is not self._origin:
                self._inherit(relation)
            return
        inputs = [each for each in relation.inputs if self._holds(each)]
        if isinstance(relation, Block):
            own = self._origin.scans
            optional = {s for c in relation.conditions for s in c.only or ()} - {*own}
            for condition in relation.conditions + ([] if outermost else relation.late_conditions):
                if condition.only is None or any(scan in condition.only for scan in own):
                    yield condition.test
            if relation.limit is not None and not outermost:
                self._add(f"the first {relation.limit} in order")
            inputs += [
                each
                for each in relation.inputs
                if each not in inputs and self._restricts(each) and optional.isdisjoint(each.scans)
            ]
        for each in inputs:
            yield from self._tests(each)

    def _holds(self, relation: Relation) -> bool:
        return relation is self._origin or any(map(self._holds, relation.inputs))

    def _restricts(self, joined: Relation) -> bool:
        """What is joined chooses among the same things, unless it has pooled them into groups."""
        if joined in self._setting.earlier:
            return any(map(self._setting.is_entity, joined.values))
        if isinstance(joined, Block) and joined.keys is not None:
            return any(map(self._setting.is_entity, joined.keys))
        return not isinstance(joined, Stack)

    def _inherit(self, joined: Relation) -> None:
        """An earlier result that is joined by entity has only those that it chose."""
        model, declared = self.sense.model, self._setting.declared
        column = next((c for v in joined.values if (c := declared.get(v)) and c.meaning), None)
        if not (model and column):
            return
        other = Sense.of(column, model)
        for negated, picks in ((False, other.filters), (True, other.exclude)):
            known = model.pack.dimensions
            self._pick(
                {d: v for d, v in picks.items() if d in known and known[d].directory}, negated
            )
        for condition in other.conditions:
            self._add(condition)
        if column.meaning and column.meaning.ranked:
            self._add(f"those with the {column.meaning.ranked} {other.name}")

    def _take(self, test: Value) -> None:
        if says_nothing(test) or self._of_pack(test):
            return
        if test.is_a(exp.In) and isinstance(inner := test.children[-1], Inner):
            chooses = self._setting.is_entity(test.this) and not test.node.args.get("negate")
            if chooses and self._of_subquery(inner.relation):
                return
        choice = choice_in(test)
        if (choice and self._of_choice(choice)) or self._of_dates(test) or self._of_prefix(test):
            return
        self._add(self._setting.wording.of(test))
        if not self._is_a_bound(test):
            self.sense = self.sense.unsettled()

    def _of_subquery(self, relation: Relation) -> bool:
        if not self._restricts(relation):
            return False
        for test in [*self._tests(relation)]:
            self._take(test)
        return True

    def _of_pack(self, test: Value) -> bool:
        """Whether the pack itself makes this test, for a source or a population."""
        if not ((found := spelled(test)) and (model := self._setting.model_of(found[0]))):
            return False
        scan, sql = found
        if self._place and sql in places.clauses(self._place.source.where):
            return True
        met = {
            id
            for id, condition in model.pack.conditions.items()
            for clause in condition.where
            if scan.table.year in clause.years and sql in places.clauses(clause.sql)
        }
        self._met |= met
        return bool(met)

    def _of_choice(self, choice: Choice) -> bool:
        if column := self._setting.declared.get(choice.subject):
            return self._of_key(choice, column)
        if not ((found := spelled(choice.subject)) and (model := self._setting.model_of(found[0]))):
            return False
        scan, sql = found
        if not choice.negated and sql in self._years_in(scan):
            if scan is self._origin:
                self._set(periods=tuple(self._period(code) for code in sorted(choice.codes)))
            return True
        field = choice.subject if isinstance(choice.subject, Field) else None
        labels = self._setting.facts.codes(field) if field else {}
        if layout := self._layout(scan, sql):
            picks = places.picks_of(layout, choice.codes, labels)
            if picks == {} and choice.negated:  # the total row is left out, and its parts remain
                return True
            # Another table's layout says which of its rows is joined, and chooses nobody.
            return scan is not self._origin or self._pick(picks, choice.negated)
        picks = places.directory_picks(model, scan.table, sql, choice.codes, labels)
        named = [labels.get(code, code) for code in choice.codes]
        if not picks and field and self._setting.is_entity(field) and model.entity:
            picks = {model.entity.dimension: self._keys_named(field, choice.codes)}
        return self._pick(picks or _by_label(model, named if labels else []), choice.negated)

    def _keys_named(self, field: Field, names: Sequence[str]) -> tuple[str, ...]:
        entity = self.sense.model and self.sense.model.entity
        if not entity or field.name == entity.key:
            return tuple(names)
        among = exp.column(field.name, quoted=True).isin(*names)
        sql = exp.select(exp.column(entity.key, quoted=True)).from_(field.scan.table.name)
        rows = self._setting.facts.ask(sql.where(among).sql("duckdb"))
        return tuple(str(key) for (key,) in rows)

    def _of_key(self, choice: Choice, column: Column) -> bool:
        model = self.sense.model
        if not (model and column.dimension):
            return False
        if column.dimension == TIME:
            labels = (
                column.labels.get(code) or self._period(code) for code in sorted(choice.codes)
            )
            if not choice.negated and any(choice.subject is v for v in self._origin.values):
                self._set(periods=tuple(labels))
            return not choice.negated
        if model.is_entity(column.dimension) and column.role != "identifier":
            names = [each for each in choices(choice.subject) if isinstance(each, Field)]
            keys = self._keys_named(names[0], choice.codes) if names else ()
            return self._pick({column.dimension: keys}, choice.negated)
        with suppress(Refusal):
            picks = read_filters(model, {column.dimension: [*choice.codes]})
            return self._pick(picks, choice.negated)
        return False

    def _of_prefix(self, test: Value) -> bool:
        """As in `cipcode LIKE '51.%'`, where a value is the start of the finest codes."""
        found = spelled(test.this) if test.is_a(exp.Like) else None
        layout = found and found[0] is self._origin and self._layout(*found)
        pattern = (typed(test.other) if layout else None) or ""
        if not (layout and layout.details) or test.node.args.get("negate"):
            return False
        prefix = pattern.rstrip("%_.")
        if pattern == layout.details or not prefix:
            return pattern == layout.details
        return prefix.replace(".", "").isalnum() and self._pick({layout.dimensions[0]: (prefix,)})

    def _of_dates(self, test: Value) -> bool:
        """Bounds on the column of years, or on the rows' dates."""
        found = spelled(test.this) if test.is_a(*BOUNDS, exp.EQ) else None
        ends = [typed(each) or "" for each in test.children[1:]]
        if not (found and found[0] is self._origin and all(ends)):
            return False
        (scan, sql), dated = found, self._place and self._place.source.date
        if sql in self._years_in(scan) and scan.table.years and all(map(str.isdigit, ends)):
            years = [
                self._period(str(y)) for y in scan.table.years if passes(test, y, *map(int, ends))
            ]
            self._set(periods=tuple(p for p in years if p in (self.sense.periods or years)))
            return True
        named = [stretch for end in ends if (stretch := Stretch.named(end))]
        if not (
            dated
            and sql in (places.canonical(dated), *self._years_in(scan))
            and len(named) == len(ends)
        ):
            return False
        after, until = days_passing(test, named[0], named[-1])
        self._days = Stretch(max(self._days.first, after), min(self._days.last, until))
        return True

    def _keep_to_days(self) -> None:
        model = self.sense.model
        if model and self._place and self._days != _ALWAYS:
            days = self._days.shared(Calendar(model, [self._place.measure]).covered)
            bounded = self._days.first > date.min and self._days.last < date.max
            kept = self._days if bounded else days
            self._set(periods=(kept.label,) if kept else ())

    def _years_in(self, scan: Scan) -> list[str]:
        """The expressions that give a row's year."""
        dated = self._place and self._place.source.date
        column = scan.table.year_column
        found = [f'"{column}"' if column else None, f"year({dated})" if dated else None]
        return [places.canonical(sql) for sql in found if sql]

    def _layout(self, scan: Scan, sql: str) -> Layout | None:
        if self._place and scan is self._origin and sql in self._place.layouts:
            return self._place.layouts[sql]
        model = self._setting.model_of(scan)
        sources = places.sources_of(model, scan.table) if model else ()
        found = (v for _, s in sources for k, v in s.rows.items() if places.canonical(k) == sql)
        return next(found, None)

    def _is_a_bound(self, test: Value) -> bool:
        """Whether it only compares amounts, which its words and numbers then say in full."""
        if test.is_a(exp.And, exp.Or, exp.Not):
            return all(map(self._is_a_bound, test.children))
        facts, declared = self._setting.facts, self._setting.declared

        def is_amount(value: Value) -> bool:
            if value in declared:
                return declared[value].meaning is not None
            if isinstance(value, Field):
                model, sql = self._setting.model_of(value.scan), places.canonical(f'"{value.name}"')
                own = places.places_of(model, value.scan.table, sql) if model else []
                is_a_measure = any(each.measure.aggregate != "count" for each in own)
                return (is_a_measure or facts.unit(value) is not None) and not facts.codes(value)
            parts = value.arguments if isinstance(value, Aggregate) else value.children
            return not value.node.is_string and all(map(is_amount, parts))

        return test.is_a(*BOUNDS, exp.EQ) and is_amount(test)

    def _period(self, year: str) -> str:
        model, measures = self.sense.model, self.sense.measures
        known = model and measures and year.isdigit()
        return model.period_kind(measures[0]).in_short(int(year)) if model and known else year

    def _pick(self, picks: Picks | None, negated: bool = False) -> bool:
        if picks is None or not all(picks.values()) or (negated and len(picks) != 1):
            return False
        held = self.sense.exclude if negated else self.sense.filters
        merged = dict(held)
        for id, values in picks.items():
            both = tuple(value for value in values if value in held.get(id, values))
            merged[id] = (*held.get(id, ()), *values) if negated else both or values
        changed = {id for id in picks if merged[id] != held.get(id)}
        self._set(
            worded=self.sense.worded - changed, **{"exclude" if negated else "filters": merged}
        )
        return True

    def _add(self, condition: str) -> None:
        self._set(conditions=tuple(dict.fromkeys([*self.sense.conditions, condition])))

    def _set(self, **changes: object) -> None:
        self.sense = replace(self.sense, **changes)  # type: ignore[arg-type]


def _by_label(model: Model, labels: Sequence[str]) -> Picks | None:
    """A column that the pack does not use may still label its codes as a dimension's values."""
    for id, dimension in model.pack.dimensions.items() if labels else ():
        ids = {value.label.casefold(): own for own, value in dimension.values.items()}
        if dimension.directory and len(ids) > 2 and all(each.casefold() in ids for each in labels):
            return {id: tuple(ids[each.casefold()] for each in labels)}
    return None
