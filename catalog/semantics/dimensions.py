"""Dimensions and their values, and the layouts that say where a table keeps each value."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pydantic import BaseModel, field_validator, model_validator

from catalog.semantics.periods import Years

ALL = "all"  # in a layout, the table's own total

Code = int | str
Picks = dict[str, tuple[str, ...]]  # dimension to value ids


class Record(BaseModel, frozen=True, extra="forbid"):
    """An entry in a pack's data files."""


class Note(Record):
    """A caveat, and the requests that it bears on."""

    text: str
    years: Years = Years()
    across: tuple[int, ...] = ()  # only if the periods lie on both sides of one of these years
    measures: tuple[str, ...] = ()
    dimension: str | None = None  # only if this dimension is used; a dimension's own by default
    values: tuple[str, ...] = ()
    by: bool = False  # only in a breakdown by the dimension
    groups: bool = False  # not for named entities


class Layout(Record):
    """The codes, or parts of column names, that hold each combination of some dimensions' values.

    With no cells but the total, the layout is open: a value's id is its code in the data.
    """

    dimensions: tuple[str, ...]
    cells: dict[tuple[str, ...], tuple[Code, ...]] = {}
    details: str | None = None  # the LIKE pattern of the finest codes; a value is a prefix of them

    @field_validator("cells", mode="before")
    @classmethod
    def _flatten(cls, cells: Mapping[Any, Any]) -> dict[tuple[str, ...], Any]:
        return dict(_leaves(cells, ()))

    @property
    def open(self) -> bool:
        return set(self.cells) <= {(ALL,)}


class Attribute(Record):
    """Where the directory keeps a dimension in some years. Without codes, ids are the codes."""

    column: str
    table: str | None = None  # another family with one row for each entity, if not the directory
    years: Years = Years()
    codes: dict[str, Code | list[Code]] = {}


class Range(Record):
    """A column that can be tested, by which any measure of its table can be narrowed."""

    columns: dict[str, str]  # SQL, by table
    dates: bool = False
    text: bool = False  # it can only be blank or given, or have some words
    unit: str | None = None
    blanks: bool = False


class Value(Record):
    label: str
    name: str | None = None  # in running text, if not the label
    words: str | None = None  # how it joins a phrase: "public {}", "{} in Ohio" or a noun
    tag: str | None = None  # follows its figure in a list, if `words` reads badly there
    parts: tuple[str, ...] = ()
    limits: str = ""  # added to a refusal
    lifts: str | None = None  # a condition of the population that naming this value sets aside

    @model_validator(mode="before")
    @classmethod
    def _from_label(cls, given: Any) -> Any:
        return {"label": given} if isinstance(given, str) else given


class Dimension(Record):
    id: str
    title: str
    plural: str | None = None  # what its values are, as in "12 of 51 states"
    definition: str = ""
    values: dict[str, Value] = {}  # if none, those that the dictionary lists for its column
    pattern: str | None = None  # further values are allowed if they match
    unlabelled: str = "{}"  # names a code that has no label
    breakdown: tuple[str, ...] = ()  # what "by" lists; by default, the values that have no parts
    directory: tuple[Attribute, ...] = ()  # if none, each measure's sources place it
    range: Range | None = None  # its values are tests; see ranges.py
    within: tuple[str, ...] = ()  # its values repeat across these, as counties do across states
    alike: dict[str, str] | None = None  # if its values are typed text: words that mean the same
    recoded: dict[int, dict[str, str]] = {}  # by the first year of an edition, the codes it moved
    adds: bool = True  # false if figures for two of its values cannot be added
    ordered: bool = False
    locates: bool = False  # its values are places, so its words end a phrase
    said: str | None = None  # a gazetteer's table, which has the other names of its values
    formal: str | None = None  # a pattern for the values that take "the"
    named_only: bool = False  # its values overlap, so a breakdown by it must name them
    lifts: tuple[str, ...] = ()  # the population's conditions that naming a value sets aside
    breaks: dict[str, str] = {}  # by a pattern for values: why they have no figure in some years
    words: str | None = None  # for values that have none; {name} is the value's
    noun: str = ""  # fills its slot in a measure's words when no value is picked
    lower: bool = False  # labels lose their capitals in running text
    limits: str = ""  # added to a refusal
    assumption: str | None = None
    notes: tuple[Note, ...] = ()

    @property
    def listed(self) -> tuple[str, ...]:
        return self.breakdown or tuple(id for id, value in self.values.items() if not value.parts)

    def words_for(self, value: str) -> str | None:
        the = "the " * bool(self.formal and re.search(self.formal, value))
        return self.words and self.words.replace("{name}", the + "{name}")

    def parts(self, value: str) -> tuple[str, ...]:
        return self.values[value].parts if value in self.values else ()

    def contains(self, outer: str, inner: str) -> bool:
        if self.pattern:
            return inner.startswith(outer)
        return self._finest(inner) <= self._finest(outer)

    def overlap(self, one: str, other: str) -> bool:
        nested = self.contains(one, other) or self.contains(other, one)
        return nested or bool(self._finest(one) & self._finest(other))

    def outermost(self, values: Iterable[str]) -> tuple[str, ...]:
        """The values, less those that lie within another of them."""
        distinct = tuple(dict.fromkeys(values))
        if not self.values:
            return distinct
        return tuple(
            value
            for value in distinct
            if not any(other != value and self.contains(other, value) for other in distinct)
        )

    def disjoint(self, values: tuple[str, ...]) -> bool:
        pairs = ((one, other) for at, one in enumerate(values) for other in values[:at])
        return not self.values or not any(self.overlap(*pair) for pair in pairs)

    def _finest(self, value: str) -> set[str]:
        return {leaf for part in self.parts(value) for leaf in self._finest(part)} or {value}


def _leaves(node: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    if not isinstance(node, Mapping):
        yield path, node if isinstance(node, list | tuple) else [node]
        return
    for key, child in node.items():
        yield from _leaves(child, (*path, key))
