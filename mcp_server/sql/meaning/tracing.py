"""Follows a value from the stored columns up, through its aggregates and arithmetic."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import isclose, prod

from sqlglot import exp

from catalog.prose import lowered
from catalog.rules.aggregates import counts_rows
from catalog.rules.lineage.graph import Aggregate, Either, Inner, Relation, Scan, Value
from catalog.rules.lineage.reach import Reach
from catalog.rules.lineage.shapes import factors, number_in
from catalog.semantics.sql import name
from catalog.types import Operation
from mcp_server.sql.meaning import arithmetic, places
from mcp_server.sql.meaning.conditions import spelled, tests_in
from mcp_server.sql.meaning.narrowing import BOUNDS, Narrowing
from mcp_server.sql.meaning.sense import Sense, in_full
from mcp_server.sql.meaning.setting import Setting

RANKS = (exp.RowNumber, exp.Rank, exp.DenseRank)
_PICKS = (exp.Min, exp.Max, exp.AnyValue, exp.First, exp.Last)
_SUMMARIES: dict[type[exp.Expr], Operation] = {exp.Avg: "mean", exp.Median: "median"}


@dataclass(frozen=True)
class Tracing:
    setting: Setting
    top: Relation  # whose tests, and those of all beneath it, narrow a value
    tests: Sequence[Value] = ()  # and those of the aggregates and CASEs on the way down
    pooled: bool = False  # whether an aggregate above takes several rows together

    def of(self, value: Value) -> Sense:
        if value in self.setting.declared:
            return self._earlier(value)
        if isinstance(value, Aggregate):
            return self._aggregate(value)
        if isinstance(value, Inner) and len(value.children) == 1:
            return Tracing(self.setting, value.relation).of(value.this)
        if isinstance(value, Either):
            return self._either(value)
        return self._stored(value) or self._computed(value) or self._unknown(value)

    def _unknown(self, value: Value) -> Sense:
        """Its words, with what is known of the rows that it comes from."""
        sense = arithmetic.unknown(self.setting.wording.of(value))
        scans = {field.scan for field in value.fields}
        if len(scans) != 1 or any(isinstance(part, Aggregate) for part in value.walk()):
            return replace(sense, model=next((self.setting.model_of(s) for s in scans), None))
        return self._from(scans.pop(), sense, None)

    def _from(self, scan: Scan, sense: Sense, place: places.Place | None) -> Sense:
        model, table = self.setting.model_of(scan), scan.table
        period = table.period if table.year else None
        if model and place and table.year:
            period = model.period_kind(place.measure.id).in_short(table.year)
        sense = replace(sense, model=model, periods=(period,) if period else ())
        return Narrowing(self.setting, sense, scan, place).under(self.top, self.tests)

    def _stored(self, value: Value) -> Sense | None:
        found = spelled(value)
        if not (found and (model := self.setting.model_of(found[0]))):
            return None
        candidates = places.places_of(model, found[0].table, found[1])
        if not candidates:
            return None
        aliases, first = frozenset(each.measure.id for each in candidates), candidates[0]
        finer = (each.picks for each in candidates if each.picks.items() > first.picks.items())
        return replace(self._placed(found[0], first), aliases=aliases, finer=[{}, *finer][-1])

    def _placed(self, scan: Scan, place: places.Place) -> Sense:
        measure = place.measure
        sense = Sense(lowered(measure.title), measures=(measure.id,), filters=place.picks)
        return self._from(scan, sense, place)

    def _earlier(self, value: Value) -> Sense:
        column = self.setting.declared[value]
        model = self.setting.models.get(column.meaning.dataset) if column.meaning else None
        origin = next(each for each in self.setting.earlier if any(v is value for v in each.values))
        narrowing = Narrowing(self.setting, Sense.of(column, model), origin, None)
        sense = narrowing.under(self.top, self.tests)
        if self.pooled and column.meaning and column.meaning.ranked:
            chosen = f"only those with the {column.meaning.ranked} {sense.name}"
            return replace(sense, conditions=(*sense.conditions, chosen))
        return sense

    def _either(self, value: Either) -> Sense:
        """The branches of a UNION are one figure if they differ only in their periods."""
        senses = [self.of(child) for child in value.children if not child.is_a(exp.Null)]
        if not senses or not value.stack:
            return self._unknown(value)
        if all(
            (s.kind, s.group, s.factor) == (senses[0].kind, senses[0].group, senses[0].factor)
            for s in senses
        ):
            periods = tuple(sorted({period for sense in senses for period in sense.periods}))
            return replace(senses[0], periods=periods, settled=all(s.settled for s in senses))
        return arithmetic.unknown(f"by row, {in_full(*senses)}", senses[0])

    def _aggregate(self, value: Aggregate) -> Sense:
        # A window sees its block's rows, whatever is kept of them later.
        within = Tracing(self.setting, value.block) if value.windowed else self
        within = replace(within, pooled=True)._also(value.parts["filter"])
        if value.is_a(*RANKS) and value.parts["order"]:
            ranked = within.of(value.parts["order"][0])
            return ranked.then("rank", f"rank by {ranked.name}")
        argument = value.arguments[0] if value.arguments else None
        if argument and (arm := _only_arm(argument, zero=value.is_a(exp.Sum))):
            within, argument = within._also([arm[0]]), arm[1]
        if counts_rows(value) or (argument and value.is_a(exp.Sum) and number_in(argument) == 1):
            tests = value.arguments if value.is_a(exp.CountIf) else []
            return within._also(tests)._count(value, None if tests else argument)
        if argument is None:
            return self._unknown(value)
        return _summarized(
            within.of(argument), value, picked=len(within.tests) > len(self.tests)
        ) or replace(within.of(argument), name=self.setting.wording.of(value), settled=False)

    def _count(self, value: Aggregate, argument: Value | None) -> Sense:
        """Of an earlier result's rows, or of a table's whose rows the pack counts."""
        setting = self.setting
        earlier = [each for each in setting.earlier if _is_under(value.block, each)]
        scans = [scan for scan in value.block.scans if not any(scan in e.scans for e in earlier)]
        by_entity = argument is not None and setting.is_entity(argument)
        plain = argument is None or number_in(argument) is not None or by_entity
        figures = [v for e in earlier[:1] for v in e.values if setting.declared[v].role == "figure"]
        if figures and not scans:
            tested = self.of(figures[0])
            words = f"number of rows, each with its {tested.name}"
            counted = replace(tested.then("count", words), factor=1, quotient=False)
            return counted if by_entity or not value.distinct else counted.unsettled()
        each_once = not value.distinct and _has_each_once(value, setting)
        if argument and not plain and each_once and (stored := self._stored(argument)):
            noun = stored.model.entity.noun if stored.model and stored.model.entity else "rows"
            return stored.then("count", f"number of {noun} that reported {stored.name}")
        for scan in scans:
            model = setting.model_of(scan)
            for measure, source in places.sources_of(model, scan.table) if model else ():
                if measure.aggregate == "count":
                    sense = self._placed(scan, places.Place(measure, source, {}))
                    joined = (each for each in value.block.scans if each is not scan)
                    exact = (by_entity and value.distinct) or all(
                        each_once and self._is_only_bounded(each, value, sense) for each in joined
                    )
                    if plain and exact:
                        return sense
                    # Whom the joined figures are of is part of what was counted.
                    held = (s for each in value.block.scans for s in self._tested(each, value))
                    said = " ".join([*sense.qualifiers, *sense.conditions])
                    whom = (q for s in held if s for q in s.qualifiers if q not in said)
                    sense = replace(sense, conditions=(*sense.conditions, *dict.fromkeys(whom)))
                    bounded = (s.table for s in value.block.scans if self._tested(s, value))
                    own = {each.period for each in bounded if each.year and each != scan.table}
                    sense = replace(
                        sense, periods=tuple(sorted(filter(None, own))) or sense.periods
                    )
                    return sense.unsettled(setting.wording.of(value))
        sense = arithmetic.unknown(setting.wording.of(value))
        return self._from(scans[0], sense, None) if scans else sense

    def _is_only_bounded(self, scan: Scan, value: Aggregate, counted: Sense) -> bool:
        """Whether a joined table only gives a figure to test, of no narrower group than is said."""
        senses = self._tested(scan, value)
        return bool(senses) and all(
            each and each.settled and each.filters == counted.filters for each in senses
        )

    def _tested(self, scan: Scan, value: Aggregate) -> list[Sense | None]:
        """The figures of a table that are held to a bound."""
        tests = [*self.tests, *Reach.of(value, scan).tests]
        fields = (f for test in tests if test.is_a(*BOUNDS) for f in test.fields if f.scan is scan)
        return [self._stored(field) for field in dict.fromkeys(fields)]

    def _computed(self, value: Value) -> Sense | None:
        filled = value.is_a(exp.Coalesce) and all(number_in(v) == 0 for v in value.children[1:])
        if filled or value.is_a(exp.Round, exp.Cast, exp.Nullif):
            return self.of(value.this)
        if value.is_a(exp.Neg):
            return arithmetic.scaled(self.of(value.this), -1)
        if value.is_a(exp.Mul, exp.Div):
            return self._product(value)
        if value.is_a(exp.Sub):
            return self._difference(value.this, value.other)
        if value.is_a(exp.Add) and all(child.fields for child in value.children):
            return arithmetic.total(self.of(value.this), self.of(value.other))
        if arm := _only_arm(value, zero=False):  # as in "if the whole is above 0"
            return self.of(arm[1])
        return None

    def _product(self, value: Value) -> Sense | None:
        above, below = factors(value, whole=self.setting.declared)
        scale = prod(number_in(v) or 1 for v in above) / prod(number_in(v) or 1 for v in below)
        match [[self.of(v) for v in side if number_in(v) is None] for side in (above, below)]:
            case [[only], []] if any(len(_terms(v)) == 1 / scale > 1 for v in above):
                return only.unsettled(self.setting.wording.of(value))  # the mean of its terms
            case [[only], []]:
                return arithmetic.scaled(only, scale)
            case [[top], [bottom]]:
                return arithmetic.scaled(arithmetic.quotient(top, bottom), scale)
            case [[_, _], []] if isclose(scale, 0.01):  # so many percent of it, as its words show
                return self._unknown(value)
        return replace(self._unknown(value), factor=scale, quotient=any(v.fields for v in below))

    def _difference(self, left: Value, right: Value) -> Sense | None:
        if (number := number_in(right)) is not None:
            return arithmetic.less_one(self.of(left), number)
        if (number := number_in(left)) is not None:
            turned = arithmetic.less_one(self.of(right), number)
            return turned and arithmetic.scaled(turned, -1)
        return arithmetic.difference(self.of(left), self.of(right))

    def _also(self, tests: Sequence[Value]) -> "Tracing":
        return replace(self, tests=[*self.tests, *tests_in(tests)])


def _has_each_once(value: Aggregate, setting: Setting) -> bool:
    """Whether it takes one row for each entity: its tables have no more, and are joined by it."""
    block = value.block
    equal = (each.test for each in block.conditions if each.test.is_a(exp.EQ))
    joins = (test for test in equal if all(map(setting.is_entity, test.children)))
    pairs = {frozenset(field.scan for field in test.fields) for test in joins}
    if {*block.inputs} != {*block.scans} or len(pairs) < len(block.scans) - 1:
        return False
    for scan in block.scans:
        entity = (model := setting.model_of(scan)) and model.entity
        if not (entity and entity.key in scan.table.columns):
            return False
        key, tests = name(entity.key), Reach.of(value, scan).filter_on(scan)
        sql = f"SELECT count(*) = count(DISTINCT {key}) FROM {name(scan.table.name)}"
        if setting.facts.ask_or(f"{sql} WHERE {' AND '.join(tests) or 'TRUE'}", sql) != [[True]]:
            return False
    return True


def _summarized(sense: Sense, value: Aggregate, *, picked: bool) -> Sense | None:
    """`picked` if the aggregate's own test chose a row, as in `max(n) FILTER (year = 2021)`."""
    if value.is_a(exp.Lag) and len(value.arguments) == 1:
        return replace(sense, shifted=True)
    if value.windowed and value.parts["order"]:  # a running figure
        return None
    if value.is_a(exp.AnyValue) or (picked and value.is_a(*_PICKS)):
        return sense
    if value.is_a(exp.Sum) and not value.distinct:
        measure = sense.model and sense.measures and sense.model.pack.measures[sense.measures[0]]
        return sense if not measure or measure.additive or picked else None
    if operation := _SUMMARIES.get(type(value.node)):
        return sense.then(operation, f"{operation} {sense.name}")
    return None


def _only_arm(value: Value, *, zero: bool) -> tuple[Value, Value] | None:
    """The test and result of `CASE WHEN test THEN result END`."""
    if not value.is_a(exp.Case, exp.If) or len(arms := value.parts.get("ifs", [value])) != 1:
        return None
    otherwise = value.parts.get("default") or value.parts.get("false") or []
    if not all(v.is_a(exp.Null) or (zero and number_in(v) == 0) for v in otherwise):
        return None
    test = arms[0].this
    if value.is_a(exp.Case) and "this" in value.parts:
        test = Value(exp.EQ(), {"this": [value.this], "expression": [test]})
    return test, arms[0].parts["true"][0]


def _terms(value: Value) -> list[Value]:
    return (
        [t for child in value.children for t in _terms(child)] if value.is_a(exp.Add) else [value]
    )


def _is_under(relation: Relation, other: Relation) -> bool:
    return relation is other or any(_is_under(each, other) for each in relation.inputs)
