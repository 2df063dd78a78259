"""A newsroom's own tables, as their derived vocabulary describes them."""

from datetime import date
from functools import cached_property
from math import log10
from statistics import pstdev
from typing import Literal

from pydantic import BaseModel

from catalog.semantics.dates import Grain

EVERY_COLUMN = "every_column"  # the value of a table's `across` that adds them up

# "own" is one row's value, or an amount's sum. "count" is of rows, and "values" lists labels.
Figure = Literal[
    "own", "total", "average", "median", "highest", "lowest",
    "count", "distinct", "values", "first", "last",
]  # fmt: skip


class Column(BaseModel, extra="forbid"):
    title: str
    kind: str = ""  # what its values are, such as "state", which the title may not say
    role: Literal["amount", "rate", "number", "label", "code", "period", "date", "other"]
    dimension: str | None = None  # whose values are its labels
    wholes: str | None = None  # the same, for its rows of totals
    years: str | None = None  # the same, for the years of its dates
    months: str | None = None
    weekdays: str | None = None
    header: str | None = None  # its own id, among the values of its table's `across`
    sums_others: bool = False
    range: str | None = None  # the dimension that tests its numbers or dates
    low: float = 0
    high: float = 0
    whole: bool = False  # its numbers have no fractions
    distinct: int = 0
    blanks: bool = False
    prose: bool = False  # its values describe the rows, and are no set of labels
    capitalised: bool = False  # its values are, as names would be
    measures: dict[Figure, str] = {}
    over_years: dict[Figure, str] = {}  # where those are yearly: the ones that pool years

    def measure(self, figure: Figure, over_years: bool = False) -> str:
        return (self.over_years if over_years else self.measures).get(figure, "")

    @property
    def is_figure(self) -> bool:
        return "own" in self.measures

    @property
    def holds_years(self) -> bool:
        return self.whole and 1600 < self.low < self.high < 2100

    @property
    def is_total(self) -> bool:
        return self.sums_others or "total" in self.title.lower()

    @property
    def is_flag(self) -> bool:
        return self.whole and (self.low, self.high) == (0, 1)


class Table(BaseModel, extra="forbid"):
    title: str  # the words of its file's name
    rows: Column  # stands for the rows themselves, which can only be counted
    columns: list[Column]
    across: Column | None = None  # stands for its like columns, whose headers are its labels
    size: int = 100  # rows
    names: list[str] = []  # the dimensions that say whose each row is
    time: str = ""  # the title of the column that dates its rows
    grain: Grain | None = None
    yearly: bool = False
    style: str = ""  # of years that are not the calendar's
    first: date | None = None
    last: date | None = None

    def tells_apart(self, column: Column) -> bool:
        """Whether nearly every row has a value of its own."""
        return column.distinct >= 0.9 * self.size

    def variety(self, column: Column) -> float:
        """From 0 for one value to 1 for a value in each row."""
        return log10(max(1, column.distinct)) / log10(max(2, self.size, column.distinct))

    @cached_property
    def unevenness(self) -> float:
        """Of its like columns: 0 if they are as large as each other, and up to 1."""
        sizes = [log10(1 + abs(each.high)) for each in self.columns if each.header]
        wholes = {each.whole for each in self.columns if each.header}
        return min(1, pstdev(sizes or [0]) / 2 + 0.3 * (len(wholes) > 1))
