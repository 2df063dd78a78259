"""Read: measures by period and group, pooled over the entities that meet any conditions."""

from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from catalog.errors import Refusal
from catalog.plans import margins
from catalog.plans.choices import named_in
from catalog.plans.conditions import Condition, Met, narrowed_place
from catalog.plans.findings.notes import BY_IDENTIFIER, UNMOVED, notes
from catalog.plans.findings.published import Vouching
from catalog.plans.frame import Context, Figure, Frame, Key, grouped
from catalog.plans.margins import Estimate
from catalog.plans.pipeline import Pipeline
from catalog.plans.reading.amounts import Amounts
from catalog.plans.reading.dollars import Dollars
from catalog.plans.reading.slicing import comparable, population_of
from catalog.plans.reading.timing import timeline_of
from catalog.plans.timeline import Timeline
from catalog.plans.words.method import how_read
from catalog.plans.words.names import Selection
from catalog.plans.words.phrases import Phrases
from catalog.plans.words.sentences import Sentences, Wording
from catalog.prose import listed, lowered, plural
from catalog.semantics.model import Model
from catalog.semantics.periods import Period, Year
from catalog.semantics.slices import Slice, Term, terms_of
from catalog.semantics.sql import Select, aliased, literal, name, over
from catalog.semantics.successors import MERGED, Successors, following
from catalog.types import Meaning, MeasureRequest

POOLED = {"distinct": "count(DISTINCT {})", "min": "min({})", "max": "max({})"}
POOLED |= {"median": "median({})", "count": "coalesce(sum({}), 0)"}
POOLED |= {
    "first": "CAST(min({}) AS VARCHAR)",
    "last": "CAST(max({}) AS VARCHAR)",
    "values": "array_to_string(list_slice(list(DISTINCT {} ORDER BY {}) FILTER (WHERE {} IS NOT"
    " NULL), 1, 20), '; ') || CASE WHEN count(DISTINCT {}) > 20 THEN '; and others' ELSE '' END",
}


@dataclass(frozen=True)
class Read:
    request: MeasureRequest  # spelled out in full
    slices: dict[str, Slice]  # by column
    conditions: tuple[Condition, ...] = ()
    each: bool = False  # a row for each entity, though no breakdown names them
    alone: bool = False  # no figure is pooled over entities
    same: bool = False  # only entities with a figure in every period
    unmoved: bool = False  # only entities that were never in two of the groups
    ends: bool = False  # only the first period and the last
    like: Timeline | None = None  # another figure's periods, to line up with
    dollars: Dollars | None = None  # another figure's, so that both are in one year's
    only: tuple[Frame, ...] = ()  # entities must have a figure in each of these too
    beside: Slice | None = None  # and rows must have this, if they could

    @property
    def slice(self) -> Slice:
        return next(iter(self.slices.values()))

    def stayed(self, model: Model) -> str:
        """What those that are followed did in each period. A directory may move one out."""
        picked = {*self.slice.filters, *self.slice.exclude}
        may_move = any(model.dimension(id).directory and not model.is_entity(id) for id in picked)
        return "were in this group and reported" if may_move else "reported"

    def apply(self, context: Context) -> Frame:
        model = context.model
        slices, time = timeline_of(context, self)
        if self.slice.measure.is_text and time and time.several:
            raise Refusal(f"{self.slice.measure.title} is no number. Ask for one period.")
        years: list[Year] = [*time.years] if time and time.kind else []
        groups = tuple(comparable(model, self.slice, each, years) for each in self.slice.groups)
        slices = {column: replace(slice, groups=groups) for column, slice in slices.items()}
        dollars = self.dollars or Dollars.asked(model, self.request, time)
        settled = replace(self, slices=slices, like=time, dollars=dollars)
        if context.lists_entities and years[1:] and time and not context.span:
            followed = model.entity and model.table(model.entity.successors, None)
            context = replace(context, span=(time.years[0], time.years[-1]) if followed else None)
        return _Reading(context, settled, time).frame()


class _Reading:
    def __init__(self, context: Context, read: Read, time: Timeline | None) -> None:
        self.context, self.model, self.read, self.time = context, context.model, read, time
        self.column, slice = next(iter(read.slices.items()))
        self.keys = [Key.of(self.model, group) for group in slice.groups]
        if read.each and not any(key.is_entity for key in self.keys):
            self.keys.append(Key.of_entities(self.model))
        self.named = named_in(self.model, slice.filters)
        self.by_entity = any(key.is_entity for key in self.keys)
        self.lists_entities = context.lists_entities and self.by_entity
        self.terms = {
            c: terms_of(self.model, self._over_time(s), c) for c, s in read.slices.items()
        }
        every = [term for terms in self.terms.values() for term in terms]
        self.amounts = Amounts(self.model, time, slice.groups, every, read.beside)
        self.phrases = Phrases(self.model, slice, _named_in(time), not (read.alone or read.each))
        self.counts_entities = slice.measure.counts_entities

    def _over_time(self, slice: Slice) -> Slice:
        """With what it takes to set one year beside another."""
        time, read = self.time, self.read
        until = time.years[-1] if time and time.kind and time.several else None
        with_zeros = (self.named and self.context.lists_entities) or (self.lists_entities and until)
        span = self.context.span if self.named or self.by_entity else None
        return replace(
            following(self.model, slice, span),
            until=until,
            each=bool(self.by_entity or read.conditions or read.only or read.same),
            with_zeros=slice.measure.additive and bool(with_zeros),
        )

    def frame(self) -> Frame:
        read, add = self.read, self.context.statement.add
        met = Condition.all_met(self.context, read.conditions, self.time)
        source = add(f"{self.column}_reported", self.amounts.sql())
        source = self._kept(source, [*read.only, *(each.frame for each in met)])
        source = self._unmoved(source) if read.unmoved else self._without_zeros(source)
        self._require_single_rows(source)
        time = self.time
        counted = self.counts_entities or read.request.across == "count"
        if time and read.same and counted and not read.request.change:
            time = time.only([time.last])  # those that count in every period are as many in each
        estimates = {column: self._estimate(column, time) for column in read.slices}
        figures = [self._figure(column, estimates[column], met, time) for column in read.slices]
        columns = [sql for column, each in estimates.items() for sql in each.named(column)]
        reporting = self._reporting(figures[0])
        columns += [aliased(sql, each.column) for each, sql in reporting]
        frame = Frame(
            self.context,
            Pipeline(read),
            self.phrases,
            add(f"{self.column}_figures", self._pooled(source, columns, time)),
            time,
            tuple(self.keys),
            tuple(figures),
            tuple(each for each, _ in reporting),
            tell=partial(_tell, self.phrases, self.counts_entities),
            method=tuple(how_read(self.phrases, read, self.time, met)),
            findings=tuple(notes(self.model, read.slices.values(), self.time)),
            provisos=(read.dollars.words,)
            if read.dollars and read.dollars.adjusts(figures)
            else (),
        )
        if read.request.nominal_dollars and not read.dollars and figures[0].unit == "dollars":
            frame = frame.saying(provisos=["not adjusted for inflation"])
        for each in met:
            frame = frame.saying(findings=each.findings, checks=each.checks)
        for slice in read.slices.values():
            vouching = Vouching(self.model, slice, self.amounts.tables)
            frame = frame.saying(method=vouching.method, findings=vouching.findings)
        return self._followed(self._with_successors(frame), met)

    def _with_successors(self, frame: Frame) -> Frame:
        """Says so if some are counted together, or left out for changing their group."""
        if self.read.unmoved:
            kinds = listed([lowered(key.title) for key in self._classes], "or")
            return frame.saying(
                provisos=[f"leaving out those whose {kinds} changed"], findings=[UNMOVED]
            )
        slice, entity = self._over_time(self.read.slice), self.model.entity
        successors = Successors.of(self.model, slice)
        families = successors.of_named(self.named) if successors and self.named else {}
        if not (entity and successors) or (self.named and not families):
            return frame
        merged = any(family.kind == MERGED for family in families.values())
        return frame.saying(
            method=["Any that merged or changed identifier count as their successor throughout."],
            provisos=[f"counting {entity.branches} that have since merged"] * merged,
        )

    @property
    def _classes(self) -> list[Key]:
        return [key for key in self.keys if key.group and key.group.dimension.directory]

    def _unmoved(self, source: str) -> str:
        each = over([name(Key.of_entities(self.model).column)])
        tests = [f"count(DISTINCT {name(key.column)}) {each} <= 1" for key in self._classes]
        select = Select(["*"], source, qualify=tests)
        return self.context.statement.add(f"{self.column}_unmoved", select)

    def _without_zeros(self, source: str) -> str:
        """A list of those that had some kind of thing leaves out those that never had any."""
        read = self.read
        is_a_list = self.lists_entities and not (self.named or read.each or len(read.slices) > 1)
        if not (is_a_list and read.slice.measure.omits_zeros):
            return source
        amount, each = name(self.terms[self.column][0].name), [name(k.column) for k in self.keys]
        select = Select(["*"], source, qualify=[f"bool_or({amount} <> 0) {over(each)}"])
        return self.context.statement.add(f"{self.column}_any", select)

    def _kept(self, source: str, members: list[Frame]) -> str:
        if not (members or self.read.same):
            return source
        entity = Key.of_entities(self.model).column
        columns = [entity, *(key.column for key in self.keys)]
        select = Select(["*"], source, [each.has(self.time, columns) for each in members])
        if self.read.same and self.time:
            places = [k.column for k in self.keys if k.group and k.group.dimension.directory]
            partition = over([name(column) for column in dict.fromkeys([entity, *places])])
            select.qualify = [
                f"count(DISTINCT CASE WHEN {name(_evidence(terms).name)} IS NOT NULL"
                f" THEN {name(self.time.column)} END) {partition} = {len(self.time.periods)}"
                for terms in self.terms.values()
            ]
        return self.context.statement.add(f"{self.column}_kept", select)

    def _require_single_rows(self, source: str) -> None:
        """A median or a rate that a table gives row by row is no figure for several together."""
        keys = [name(self.time.column)] if self.time else []
        keys += [name(key.column) for key in self.keys]
        for column, (_, *counts) in self.terms.items():
            if (reason := self.read.slices[column].measure.single) and counts:
                rows = f"sum({name(counts[0].name)})"
                several = Select([rows], source, group_by=keys, having=[f"{rows} > 1"])
                if self.model.fetch(self.context.statement.ending_in(f"{several} LIMIT 1")):
                    raise Refusal(reason)

    def _pooled(self, source: str, columns: list[str], time: Timeline | None) -> Select:
        keys = [name(key.column) for key in self.keys]
        shown = [name(time.column)] if time else []
        for key in self.keys:
            if key.is_entity and key.group:
                newest = f"max({name(key.id)})"
                if time and time.several:
                    newest = f"arg_max({newest}, {name(time.column)}) {over([name(key.column)])}"
                shown.append(aliased(newest, key.id))
            shown.append(name(key.column))
        where = [time.among(time.periods)] if time and keys and time != self.time else []
        return grouped(Select([*shown, *columns], self._with_zeros(source), where), time, keys)

    def _with_zeros(self, source: str) -> str:
        """Where rows are events, a group had none in a period that has no row for it."""
        time, terms = self.time, self.amounts.terms
        if not (time and time.several and self.keys and self._none_is_zero(self.column)):
            return source
        if time.kind or self.model.over_time(self.read.slice.measure) != "flow":
            return source
        entity = [self.model.entity.column] if self.model.entity else []
        wanted = {column for key in self.keys for column in key.columns}
        columns = [name(column) for column in (*entity, *(g.id for g in self.amounts.groups))]
        keys = ", ".join(column if column in wanted else "NULL" for column in columns)
        blanks = ", ".join("NULL" for t in terms for _ in self.amounts.stored(t).named(t.name))
        periods = ", ".join(f"({literal(period.key)})" for period in time.periods)
        return self.context.statement.add(
            f"{self.column}_every_period",
            f"SELECT * FROM {source}\nUNION ALL\nSELECT DISTINCT periods.period, {keys}, {blanks}"
            f"\nFROM {source}, (VALUES {periods}) AS periods(period)",
        )

    def _none_is_zero(self, column: str) -> bool:
        top, *bottom = self.terms[column]
        return not bottom and top.aggregate in ("count", "distinct")

    def _estimate(self, column: str, time: Timeline | None) -> Estimate:
        measure = self.read.slices[column].measure
        top, *bottom = map(self._total, self.terms[column])
        if bottom and measure.unit == "percent" and measure.over:
            top = margins.percent(top, bottom[0], part=True)
        elif bottom:
            top = margins.quotient(top, bottom[0])
        elif measure.omits_zeros and not (self.keys or self.named):
            top = top.through("coalesce({}, 0)")
        dollars = self.read.dollars
        return dollars.adjust(top, time) if dollars and measure.unit == "dollars" else top

    def _total(self, term: Term) -> Estimate:
        each = self.amounts.stored(term)
        if term.aggregate in POOLED:
            return each.through(POOLED[term.aggregate])
        return margins.mean(each) if term.aggregate == "own" else margins.total(each)

    def _figure(
        self, column: str, estimate: Estimate, met: list[Met], time: Timeline | None
    ) -> Figure:
        slice, model = self.read.slices[column], self.model
        measure, phrases = slice.measure, self.phrases.of(slice)
        periods = _own_periods(model, slice, time)
        population = population_of(model, self.read.request) if slice.conditions else None
        scope = Meaning(
            subject="",
            dataset=model.dataset,
            measures=[measure.id],
            periods=[period.label for period in periods.values()],
            population=population and population.id,
            filters={id: [*values] for id, values in slice.filters.items()},
            exclude={id: [*values] for id, values in slice.exclude.items()},
            conditions=[each.test.clause for each in met],
            over_time=model.over_time(measure),
        )
        return Figure(
            column,
            measure.title,
            measure.unit,
            phrases.name,
            narrowed_place(phrases, met, dated=time != self.time),
            scope,
            additive=measure.additive,
            sampled=bool(estimate.margin),
            none_is_zero=self._none_is_zero(column),
            periods=periods,
        )

    def _reporting(self, figure: Figure) -> list[tuple[Figure, str]]:
        """How many entities stand behind a pooled figure, with its SQL."""
        entity = self.model.entity
        if not entity or self.counts_entities or not self.phrases.pooled:
            return []
        evidence = name(_evidence(self.terms[self.column]).name)
        sql = f"count(DISTINCT {name(entity.column)}) FILTER (WHERE {evidence} IS NOT NULL)"
        return [(figure.counting(entity.noun, f"{plural(entity.dimension)}_reporting"), sql)]

    def _followed(self, frame: Frame, met: list[Met]) -> Frame:
        """Says so if only the entities of every period are counted."""
        time = self.time
        if not (self.read.same and time):
            return frame
        frame = frame.saying(
            findings=[] if self.context.span else [BY_IDENTIFIER],
            method=["Only those with a figure in every period are counted."],
        )
        if any(each.condition.threshold.change for each in met) or (met and frame.time != time):
            return frame
        periods = "in both periods" if len(time.periods) == 2 else "in every period"
        clause = f"that {'qualified' if met else self.read.stayed(self.model)} "
        clause += periods if frame.time == time else time.each
        same = [] if met else [f"same {self.phrases.noun} only"]
        return frame.saying(selections=[Selection(self.phrases.noun, clause)], details=same)


def _evidence(terms: tuple[Term, ...]) -> Term:
    """The amount whose presence shows that an entity reported."""
    return terms[-1] if terms[-1].aggregate == "sum" else terms[0]


def _named_in(time: Timeline | None) -> Year:
    return time.years[-1] if time and time.kind else None


def _own_periods(model: Model, slice: Slice, time: Timeline | None) -> dict[int | date, Period]:
    if not (time and time.kind):
        return {period.key: period for period in time.periods} if time else {}
    kind = model.period_kind(slice.measure)
    lag, begins = time.kind.starts - kind.starts, model.pack.year_begins
    return {year: kind.period(year + lag, begins) for year in time.years}


def _tell(phrases: Phrases, counts_entities: bool, said: Sentences) -> Wording | None:
    """One figure, in the pack's own words for it."""
    figure, says = said.figure, phrases.slice.measure.says
    if not (row := said.only) or said.frame.figures[1:]:
        return None
    if counts_entities:
        return said.how_many(row)
    if not says or figure.place.before or phrases.slice.exclude:
        return None
    text = phrases.fill(says, figure=row.cite(figure), where=figure.place.full)
    return said.say(f"{said.when(row)}, {text}", row.reference(figure))
