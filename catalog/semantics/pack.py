"""What a data set's figures mean: read from a pack's data files, or built in memory."""

# ruff: noqa: RUF012  (these are pydantic models, which copy their defaults)

import datetime
import re
from functools import lru_cache
from importlib.resources.abc import Traversable
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, ValidationInfo, model_validator

from catalog.packs.yaml_file import read_yaml
from catalog.semantics.dates import Grain
from catalog.semantics.dimensions import Dimension, Layout, Note, Picks, Record
from catalog.semantics.periods import PeriodKind, Years
from catalog.types import OverTime

# The last three give text: a column's different values, and its earliest or latest date.
Pooling = Literal["sum", "count", "distinct", "min", "max", "median", "values", "first", "last"]
Id = Annotated[str, StringConstraints(pattern=r"^[a-z_][a-z0-9_]*$")]


def _shared(layout: Any, info: ValidationInfo) -> Any:
    return (info.context or {}).get(layout, layout) if isinstance(layout, str) else layout


SharedLayout = Annotated[Layout, BeforeValidator(_shared)]


class Source(Record):
    """Where a measure's amounts are in some years. Its SQL may use the directory's columns too."""

    table: str  # a family of tables
    beside: str | None = None  # a second one, with one row for each entity
    years: Years = Years()
    value: str = "{}"  # SQL; with `columns`, a cell of that layout fills the {}
    columns: SharedLayout | None = None
    rows: dict[str, SharedLayout] = {}  # by the column, as SQL, that holds the layout's codes
    where: str | None = None
    total: bool = False  # its rows add up entities, unless they are one of its dimensions
    only: dict[str, str] = {}  # it holds just this value of a dimension
    margin: str | None = None  # SQL like `value`, for its margin of error
    bound: str | None = None  # SQL for "250,000+" or "2,500-", where only that is published
    words: str = ""  # follow the subject when a request narrows or splits none of its rows
    weight: str | None = None  # SQL for what each row counts for in a mean
    date: str | None = None  # SQL for a row's day, or the first day of its month, quarter or year
    grain: Grain = "day"  # of `date`
    first: datetime.date | None = None  # the days that the rows cover; by default, as they show
    last: datetime.date | None = None
    series: tuple[str, ...] | None = None  # SQL for what each running total is of; or else `rows`

    @property
    def dimensions(self) -> list[str]:
        layouts = [*self.rows.values(), *filter(None, [self.columns])]
        return [*(name for layout in layouts for name in layout.dimensions), *self.only]


class Operand(Record):
    measure: str
    filters: dict[str, str] = {}
    without: tuple[str, ...] = ()  # dimensions whose filters it ignores


class Substitute(Record):
    """Another measure to use for some requests."""

    use: str
    alone: bool = False  # for entities' own values
    when: Picks = {}  # for entities that all have these values of any one dimension
    groups: bool = False  # `when` is not tried on named entities
    share: tuple[str, ...] = ()  # for a share of these dimensions
    several: bool = False  # for several places taken together


class Minimum(Record):
    """The size below which an entity is left out of a ranking of rates, unless another is given."""

    measure: str
    at_least: int


class Measure(Record):
    """An aggregate of `sources`, or `of` another measure, perhaps `over` a third."""

    id: Id
    title: str
    definition: str = ""
    covers: str = ""  # whom it includes, which is said only while no filter narrows that
    unit: str | None = None  # "percent" multiplies `of` over `over` by 100; or a noun
    period: str | None = None  # a key of periods.yaml
    listed: bool = True  # false for one that only other measures use
    pooled: bool = False  # a range of its years is one period, and not each of them
    minor: bool = False  # one of the many that any column has, which overviews and search skip
    sources: tuple[Source, ...] = ()
    aggregate: Literal["mean"] | Pooling = "sum"
    over_time: OverTime | None = None  # by default, a flow if its rows have dates, or else unknown
    one_per_entity: bool = False  # so a mean is over entities, and can be written as one
    single: str | None = None  # it is one row's own value; this says why several cannot be pooled
    constant_dollars: bool = False  # its periods are compared only after inflation
    split: str | None = None  # the figure adds up one source for each value of this dimension
    of: Operand | None = None
    over: Operand | None = None
    instead: tuple[Substitute, ...] = ()
    defaults: dict[str, str] = {}  # filters that hold unless the request names their dimension
    inherent: Picks = {}  # filters that change nothing, because it covers no others
    always_by: tuple[str, ...] = ()  # dimensions whose values are never taken together
    joint: str | None = None  # the column that names the entity whose report includes this one's
    ranked_from: Minimum | None = None  # by default, the entity's
    omits_zeros: bool = False  # an entity that reported has no row for a kind that it had none of
    subject: str | None = None  # its name in a sentence; by default, the title
    says: str | None = None  # a clause that gives one figure
    who: str = ""  # fills {who} in those two; words in [brackets] show only if it is narrowed
    nouns: dict[str, str] = {}  # by dimension, what its own words call that dimension
    assumption: str | None = None  # said under every answer
    unstated: dict[str, str] = {}  # what is assumed when a dimension is not mentioned
    offers: tuple[str, ...] = ()  # measures that the asker may have meant
    notes: tuple[Note, ...] = ()

    @property
    def additive(self) -> bool:
        return self.over is None and self.aggregate in ("sum", "count")

    @property
    def is_text(self) -> bool:
        return self.aggregate in ("values", "first", "last")

    @property
    def counts_entities(self) -> bool:
        return "{where}" in (self.subject or "")


class Entity(Record):
    """What the rows are about, and the yearly directory that describes them, if there is one."""

    dimension: str
    key: str
    noun: str
    singular: str
    directory: str | None = None
    name: str | None = None
    successor: str | None = None  # the directory's column for the key that it merged into
    successors: str | None = None  # the table that follows keys between years; see successors.py
    described_by: tuple[str, ...] = ()  # families whose every coded column is a dimension
    blanks: tuple[int, ...] = ()  # the codes that those use for no answer
    ranked_from: Minimum | None = None
    closed: str | None = None  # its column for the date of closing
    joint_table: str | None = None  # holds each measure's `joint` column
    formal: str | None = None  # a pattern for the names that take "the"
    branch: str = "site"  # one of those that a joint report covers
    branches: str = "sites"
    peers: tuple[str, ...] = ()  # the dimensions that peers have in common

    @property
    def column(self) -> str:
        """What a result calls the key."""
        return f"{self.dimension}_id"

    def in_a_sentence(self, name: str) -> str:
        bare = name.removeprefix("The ")
        formal = bare != name or (self.formal and re.match(self.formal, bare))
        return f"the {bare}" if formal else name


class Clause(Record):
    sql: str
    years: Years = Years()


class Condition(Record):
    means: str
    words: str = "{}"
    unless: tuple[str, ...] = ()  # dimensions whose filters make the words needless
    where: tuple[Clause, ...] = ()


class Population(Record):
    id: str
    title: str
    definition: str = ""
    conditions: tuple[str, ...]
    offer: str | None = None  # a follow-up that asks for it


class Series(Record):
    tables: str  # goes before a source's `table` to name this series' own
    exact: bool = False  # it has no sampling error
    only: dict[str, str] = {}  # by dimension, which of its values it covers, if not all


class Editions(Record):
    """The series that the same figures come in. Each is named for its kind of period."""

    dimension: str  # by which a request may choose one
    each: dict[str, Series]


class Residents(Record):
    """Where any data set can find the number of people in a state or county. All but one is SQL."""

    table: str
    value: str
    name: str
    code: str  # the FIPS code; empty for the nation


class Pack(Record):
    measures: dict[Id, Measure]
    dimensions: dict[Id, Dimension] = {}
    periods: dict[str, PeriodKind] = {}
    entity: Entity | None = None
    conditions: dict[str, Condition] = {}
    populations: dict[str, Population] = {}  # the first is the default
    series: Editions | None = None
    residents: Residents | None = None
    year_begins: int = Field(1, ge=1, le=12)  # the month, for lining years up with prices

    @model_validator(mode="before")
    @classmethod
    def _keys_are_ids(cls, given: dict[str, Any]) -> dict[str, Any]:
        return given | {
            kind: {
                id: {"id": id} | entry if isinstance(entry, dict) else entry
                for id, entry in given[kind].items()
            }
            for kind in ("measures", "dimensions", "populations")
            if kind in given
        }

    @model_validator(mode="after")
    def _names_are_defined(self) -> Self:
        for measure in self.measures.values():
            operands = [operand.measure for operand in (measure.of, measure.over) if operand]
            others = {*operands, *measure.offers, *(other.use for other in measure.instead)}
            dimensions = {name for source in measure.sources for name in source.dimensions}
            unknown = (others - set(self.measures)) | (dimensions - set(self.dimensions))
            unknown |= set(filter(None, [measure.period])) - set(self.periods)
            if unknown:
                raise ValueError(f"{measure.id} names {sorted(unknown)}, which the pack lacks")
            if bool(measure.sources) == bool(measure.of):
                raise ValueError(f"{measure.id} needs either `sources` or `of`")
        return self


@lru_cache(maxsize=64)
def read_pack(folder: Traversable) -> Pack:
    layouts = {name: Layout(**cells) for name, cells in _read(folder / "layouts.yaml").items()}
    parts: dict[str, Any] = {
        "measures": _read(folder / "measures"),
        "dimensions": _read(folder / "dimensions"),
        "periods": _read(folder / "periods.yaml"),
    }
    parts |= _read(folder / "populations.yaml")
    if period := parts.pop("period", None):
        parts["measures"] = {id: {"period": period} | m for id, m in parts["measures"].items()}
    if levels := parts.pop("levels", None):
        parts["measures"] = {id: _at(levels, each) for id, each in parts["measures"].items()}
    return Pack.model_validate(parts, context=layouts)


def _at(levels: list[dict[str, Any]], measure: dict[str, Any]) -> dict[str, Any]:
    """Where a table holds totals beside their parts, a source can be read at each level."""
    sources = [
        level | source | {"rows": source.get("rows", {}) | level.get("rows", {})}
        for source in measure.get("sources", ())
        for level in levels
    ]
    return measure | {"sources": sources}


def _read(path: Traversable) -> dict[str, Any]:
    """The entries of a YAML file or of a folder of them; none if it is absent."""
    if path.is_dir():
        children = sorted(path.iterdir(), key=lambda child: child.name)
        return {id: entry for child in children for id, entry in _read(child).items()}
    if not (path.is_file() and path.name.endswith(".yaml")):
        return {}
    return dict(read_yaml(path))
