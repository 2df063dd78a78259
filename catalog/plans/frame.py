"""What passes from one step to the next: rows in SQL, and what each of their columns means."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import TYPE_CHECKING, Any

from catalog.errors import Refusal
from catalog.plans import margins
from catalog.plans.margins import Estimate
from catalog.plans.timeline import Timeline
from catalog.plans.words.bounds import Bounds
from catalog.plans.words.names import Name, Place, Selection, Test, selected
from catalog.plans.words.phrases import MAX_NAMED, Phrases
from catalog.prose import listed, lowered, raised
from catalog.semantics.dates import GRAINS
from catalog.semantics.model import Model
from catalog.semantics.periods import Period
from catalog.semantics.slices import Group
from catalog.semantics.sql import Select, Statement, literal, name, unused
from catalog.semantics.values import label_of
from catalog.types import TIME, Finding, Meaning, MeasureRequest, Operation

if TYPE_CHECKING:
    from catalog.plans.pipeline import Pipeline
    from catalog.plans.steps.read import Read
    from catalog.plans.words.sentences import Sentences, Wording


@dataclass(frozen=True)
class Context:
    """What all the pipelines of one plan share."""

    model: Model
    statement: Statement
    lower: Callable[..., "Pipeline"]  # a request inside this one, to its steps
    skipped: frozenset[int] = frozenset()  # years that some part of the plan lacks
    lists_entities: bool = False  # whether the result names them, and does not only sum them up
    span: tuple[int, int] | None = None  # the years between which every read follows entities


@dataclass(frozen=True)
class Key:
    """A dimension that tells rows apart."""

    id: str
    column: str  # for entities, the identifier: names change and repeat
    title: str
    plural: str
    group: Group | None  # None for entities that are not named
    is_entity: bool = False

    @classmethod
    def of(cls, model: Model, group: Group) -> "Key":
        if model.entity and group.id == model.entity.dimension:
            return replace(cls.of_entities(model), group=group, title=group.dimension.title)
        title = group.dimension.title
        plural = group.dimension.plural or f"groups by {lowered(title)}"
        return cls(group.id, group.id, title, plural, group)

    @classmethod
    def of_entities(cls, model: Model) -> "Key":
        if not (entity := model.entity):
            raise Refusal("That needs a column that says whose each row is.")
        return cls(entity.dimension, entity.column, entity.singular, entity.noun, None, True)

    @property
    def columns(self) -> list[str]:
        named = [self.id] if self.is_entity and self.group else []
        return [name(column) for column in (*named, self.column)]

    def holds(self, model: Model, value: str) -> str:
        if self.group and self.group.values and not self.is_entity:
            return f"{name(self.column)} = {literal(label_of(model, self.group.dimension, value))}"
        return f"CAST({name(self.column)} AS VARCHAR) = {literal(value)}"


@dataclass(frozen=True)
class Figure:
    """A column of figures."""

    column: str
    title: str  # a short heading
    unit: str | None
    name: Name
    place: Place
    scope: Meaning  # all but its words, which are made from the other fields
    additive: bool = False  # over groups
    sampled: bool = False  # it has a margin of error
    none_is_zero: bool = False  # a group with no row has none, and is not unknown
    when: str = ""  # once the rows have no period
    periods: Mapping[int | date, Period] = field(default_factory=dict)  # if it names them otherwise
    change_in: Name | None = None
    sides: tuple[str, ...] = ()  # the columns that it compares
    bounded: Callable[[Bounds], str | None] | None = None  # says a limit on it in its own way

    @property
    def estimate(self) -> Estimate:
        return margins.stored(self.column, has_margin=self.sampled)

    @property
    def columns(self) -> list[str]:
        return self.estimate.named(self.column)

    def derived(self, operation: Operation, estimate: Estimate, **changes: Any) -> "Figure":
        """A new figure made from this one. `scope` has changes to its meaning."""
        scope = {"operations": [*self.scope.operations, operation], "difference_of": []}
        scope |= {"over_time": None, "ranked": None} | changes.pop("scope", {})
        plain = Figure(
            self.column,
            self.title,
            self.unit,
            self.name,
            self.place,
            self.scope.model_copy(update=scope),
            sampled=bool(estimate.margin),
            when=self.when,
        )
        return replace(plain, **changes)

    def counting(self, noun: str, column: str, *, entities: bool = True) -> "Figure":
        """How many rows, which are `noun`, have this figure."""
        name = Name("", f"that reported {self.name.counted()}", counts=True, noun=noun)
        if not entities:
            name = Name(f"{noun} with a figure for the {self.name.at()}", counts=True)
        title = raised(column.replace("_", " "))
        changes = {"column": column, "title": title, "unit": noun, "name": name}
        return self.derived("count", Estimate(column), **changes, additive=True, none_is_zero=True)

    def tested(self, bounds: Bounds, when: str = "") -> Test:
        own = self.bounded(bounds) if self.bounded and bounds.limits else None
        words = f"{own or bounds.on(self.name)} {when}".strip()
        return Test("had" if bounds.limits else "reported", words)


@dataclass(frozen=True)
class Frame:
    context: Context
    pipeline: "Pipeline"  # all that made it, so that a step can run it again in another way
    phrases: Phrases  # of what was read
    source: str  # the clause that has its rows
    time: Timeline | None
    keys: tuple[Key, ...]
    figures: tuple[Figure, ...]  # the first is the one that steps work on
    workings: tuple[Figure, ...] = ()
    kept: str = ""  # a test that its rows have still to pass, so that a count can see the others
    order: tuple[str, ...] = ()
    tell: Callable[["Sentences"], "Wording | None"] | None = None  # the last step's own sentence

    # What has to be said, gathered from step to step.
    others: tuple["Read", ...] = ()  # of the figures that it was combined with
    selections: tuple[Selection, ...] = ()
    provisos: tuple[str, ...] = ()
    details: tuple[str, ...] = ()  # for restating the request
    method: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()
    checks: tuple[Callable[[], Iterable[Finding]], ...] = ()  # those that take a look at the data

    @property
    def model(self) -> Model:
        return self.context.model

    @property
    def figure(self) -> Figure:
        return self.figures[0]

    @property
    def request(self) -> MeasureRequest:
        return self.pipeline.read.request

    @property
    def by_entity(self) -> bool:
        return any(key.is_entity for key in self.keys)

    @property
    def noun(self) -> str:
        """What its rows are."""
        keys = [key for key in self.keys if key.is_entity] or self.keys
        if len(keys) == 1:
            return keys[0].plural
        return "groups" if keys else f"{(self.time and self.time.grain) or 'period'}s"

    def lists(self, dimension: str, values: Iterable[str]) -> bool:
        """Whether each of the values would be a row of its own."""
        groups = (key.group for key in self.keys if key.id == dimension and key.group)
        return any(not group.values or set(values) <= set(group.values) for group in groups)

    def only(self, keys: Iterable[Key]) -> list[str]:
        """The lists that its rows were limited to. A figure's name leaves those to the rows, so a
        step that pools, ranks or drops rows has to say them."""
        lists = ((key, self.phrases.slice.filters.get(key.id, ())) for key in keys)
        return [
            listed(self.phrases.labels(key.id, values))
            if len(values) <= 2 * MAX_NAMED
            else f"the {len(values):,} {key.plural} asked for"
            for key, values in lists
            if values[1:] and not key.is_entity
        ]

    def comparing(self, keys: Iterable[Key]) -> "Frame":
        return self.saying(provisos=[f"comparing only {each}" for each in self.only(keys)])

    @property
    def periods(self) -> Timeline | None:
        """Its timeline, if that tells rows apart."""
        return self.time if self.time and self.time.several else None

    @property
    def when(self) -> str:
        return self.time.span if self.time else self.figure.when

    def key_columns(self, without: Collection[str] = (), *, names: bool = True) -> list[str]:
        time = [name(self.time.column)] if self.time and TIME not in without else []
        keys = [key for key in self.keys if key.id not in without]
        return time + [column for key in keys for column in key.columns[0 if names else -1 :]]

    @property
    def columns(self) -> list[str]:
        figures = (*self.figures, *self.workings)
        return self.key_columns() + [column for each in figures for column in each.columns]

    def key(self, given: str, step: str) -> str:
        """The id of one of its keys, or TIME, however a caller wrote it."""
        ids = [key.id for key in self.keys]
        if given not in ids and given in (TIME, "period", *GRAINS):
            if not self.periods:
                raise Refusal(f"{step} over time needs two periods or more. Name them.")
            return TIME
        if (id := given if given in ids else self.model.dimension(given).id) not in ids:
            raise Refusal(f"{step} needs a row for each {id}, so break the figure down by {id}.")
        return id

    def one_figure(self, step: str) -> Figure:
        if self.figures[1:]:
            raise Refusal(f"{step} takes one measure at a time.")
        return self.figure

    def free(self, column: str) -> str:
        """A spreadsheet may have a column called rank or change."""
        return unused(column, {each.strip('"') for each in self.columns})

    def select(self, columns: Sequence[str], *tests: str) -> Select:
        return Select([*columns], self.source, [*filter(None, [self.kept, *tests])])

    def then(self, title: str, select: Select | str, **changes: Any) -> "Frame":
        source = self.context.statement.add(title, select)
        return replace(replace(self, source=source, kept="", order=(), tell=None), **changes)

    def settled(self) -> "Frame":
        return self.then("kept", self.select(["*"]), order=self.order) if self.kept else self

    def saying(self, **lines: Iterable[Any]) -> "Frame":
        """With more selections, provisos, details, method, findings or checks."""
        more: dict[str, Any] = {key: (*getattr(self, key), *new) for key, new in lines.items()}
        return replace(self, **more)

    def keeping(self, sql: str, test: Test) -> "Frame":
        return replace(self.settled().comparing(self.keys), kept=sql, tell=None).saying(
            selections=[Selection.by(self.noun, test)],
            details=[f"only those {test.clause}"],
            method=[f"Only those {test.clause} are kept."],
        )

    def meaning(self, figure: Figure) -> Meaning:
        words = {
            "subject": figure.name.at(figure.place.full),
            "when": figure.when or ("" if self.periods else self.when_of(figure)),
            "provisos": self.qualifiers,
            "conditions": [*figure.scope.conditions, *(each.clause for each in self.selections)],
            "margin": margins.margin_of(figure.column) if figure.sampled else None,
        }
        return figure.scope.model_copy(update=words)

    def when_of(self, figure: Figure, period: Period | None = None) -> str:
        """As the figure's own measure names the period, which is by default the last."""
        period = period or (self.time.last if self.time else None)
        return figure.when or (figure.periods.get(period.key, period).when if period else "")

    @property
    def qualifiers(self) -> list[str]:
        """What must follow any statement of its figures."""
        only = [f"counting only {selected(self.selections)}"] if self.selections else []
        return [*dict.fromkeys(self.provisos), *only]

    def comparable(self) -> "Frame":
        """Without the periods that are incomplete, which a step over time cannot use."""
        if not self.time or not (partial := [p for p in self.time.periods if p.partial]):
            return self
        whole = [period for period in self.time.periods if not period.partial]
        text = f"The data covers only part of a period ({', and '.join(p.label for p in partial)})"
        if len(whole) < 2:
            raise Refusal(f"{text}, which is no fair comparison. Name two like stretches of days.")
        note = Finding(rule="incomplete", severity="note", message=f"{text}, which is left out.")
        select = self.select(["*"], self.time.among(whole))
        return self.then("complete", select, time=self.time.only(whole)).saying(findings=[note])

    def has(self, time: Timeline | None, columns: Collection[str]) -> str:
        """A test of other rows, with that timeline and those columns: is there a figure here?"""
        outer = inner = [name(key.column) for key in self.keys if key.column in columns]
        if self.periods and time:
            outer, inner = [name(time.column), *outer], [self.periods.keyed_as(time), *inner]
        rows = self.select(inner or ["TRUE"], f"{name(self.figure.column)} IS NOT NULL")
        tested = f"({', '.join(outer)})" if outer[1:] else "".join(outer) or "TRUE"
        return f"{tested} IN ({rows.on_one_line})"


def grouped(select: Select, time: Timeline | None, keys: Sequence[str]) -> Select:
    """By period and keys. With no keys, a period that has no rows still gets one."""
    if time and not keys:
        column, listed = name(time.column), ", ".join(f"({literal(p.key)})" for p in time.periods)
        source = (
            f"(VALUES {listed}) AS periods({column}) LEFT JOIN {select.source} USING ({column})"
        )
        select = replace(select, source=source)
    return replace(select, group_by=[name(time.column), *keys] if time else [*keys])
