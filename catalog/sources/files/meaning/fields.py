"""What each column of a table is for, judged by its header and its values."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from catalog.semantics.sql import name
from catalog.sources.files.cells.dates import MONTHS, school_year
from catalog.sources.files.cells.numbers import is_blank
from catalog.sources.files.codebook import Meaning
from catalog.sources.files.frame import Column
from catalog.sources.files.layout.legend import SCALES, scale_in
from catalog.sources.files.wording import IDENTIFIER, prose, quoted, words_of
from catalog.types import OverTime
from catalog.warehouse.table_file import label_values

# An amount adds up over rows and a rate does not. Of a "number", nothing says which it is.
# A "period" is the table's time, or a part of it.
Role = Literal["amount", "rate", "number", "label", "code", "period", "date", "other"]
FIGURES: tuple[Role, ...] = ("amount", "number", "rate")


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(^|_)({pattern})s?(_|$)")


PERCENT = _words("percent|percentage|pct|perc")
SHARE = _words("share|proportion|fraction")
DOLLARS = _words("usd|dollar")
RATE = _words(
    r"rate|ratio|per|median|mean|average|avg|index|score|percentile|quartile|p_?\d\d?(th)?|min"
    r"|minimum|max|maximum|capita|frequency|density|age|price|temperature|rating|gpa|margin|moe"
    r"|hourly|expectancy|coefficient|deviation|error|probability|life"
)
AMOUNT = _words(
    "count|total|sum|number_of|num|n|amount|amt|population|pop|quantity|qty|revenue|expenditure"
    "|spending|men|women|people|employed|unemployed|male|female|children|staff"
    "|cumulative|ytd"
)
IRREGULAR_PLURALS = ("men", "women", "people", "children")
NOT_PLURAL = re.compile(
    r".*(ss|us|is|as)|(day|year|month|hour|minute|second|degree|point|premium|earning|wage|mile)s"
)
CODE = re.compile(
    r"(.*_)?(ward|district|precinct|grade|month|quarter|week|day|type|category|class|level|zone"
    r"|tract|status|flag|year|region|state|county)|year_.*"
)
UNITS_OF_TIME = {"quarter": 4, "month": 12, "week": 53, "day": 366}
POSITION = re.compile(
    r"(.*_)?(rank|ranking|lat|latitude|lon|lng|long|longitude|row|line)|column_1|index|unnamed_0"
)
TIME = _words("year|yr|fy|month|quarter|qtr|week|period|date|season|time")
PLACE = re.compile(
    r"(.*_)?(state|county|city|town|country|region|district|ward|zip|borough|area|geo)(_?name)?"
)


@dataclass(eq=False)
class Field:
    """A column with its meaning."""

    column: Column
    meaning: Meaning
    role: Role = "other"
    scale: str = ""  # such as "thousand"
    over_time: OverTime | None = None
    unsure: bool = False  # nobody has yet said whether it adds up
    fraction_of_one: bool = False  # 0.25 is 25%
    belongs_to: list["Field"] = field(default_factory=list)  # it repeats in each of their rows
    within: list["Field"] = field(default_factory=list)  # what tells its namesakes apart
    spread: bool = False  # it is one period of a figure, which the table's long form has whole
    adds: bool = True  # whether figures for two of its values may be added
    said: list[str] = field(default_factory=list)  # what each answer from it has assumed

    @property
    def name(self) -> str:
        return self.column.name

    @property
    def sql(self) -> str:
        return self.column.sql

    @property
    def factor(self) -> int:
        """From its values as they are stored to the figures that they stand for."""
        return 100 if self.fraction_of_one else SCALES[self.scale] if self.scale else 1

    @property
    def value(self) -> str:
        """SQL for those figures."""
        if self.fraction_of_one:
            return f"round(100 * {name(self.name)}, 10)"
        return name(self.name) + f" * {self.factor}" * bool(self.scale)

    @property
    def value_unit(self) -> str | None:
        return "percent" if self.fraction_of_one else self.unit

    @cached_property
    def title(self) -> str:
        return self.meaning.title or self.column.title

    @property
    def prose(self) -> str:
        return prose(scale_in(self.title)[1] or self.title if self.scale else self.title)

    @property
    def quoted(self) -> str:
        return quoted(self.prose, 40)

    @cached_property
    def words(self) -> str:
        return words_of(self.title)

    @property
    def labels(self) -> dict[str, str]:
        """Each value as text, with what it is called."""
        present = [str(value) for value in self.column.counts]
        if self.meaning.codes:
            return label_values(set(present), self.meaning.codes)
        return {value: value for value in present}

    @property
    def is_fraction(self) -> bool:
        column = self.column
        return column.type == "DOUBLE" and not column.sign and -1 <= column.low <= column.high <= 1

    @property
    def holds_years(self) -> bool:
        column = self.column
        whole = column.type == "BIGINT" and column.blanks * 2 < column.filled
        return whole and 1800 <= column.low <= column.high < 2100

    @property
    def is_place(self) -> bool:
        return PLACE.fullmatch(self.words) is not None

    @property
    def is_prose(self) -> bool:
        """Whether it describes its rows, in sentences, and does not name them."""
        texts = [each.split() for each in self.column.sample[:200] if isinstance(each, str)]
        return sum(len(words) > 3 and words[-1].islower() for words in texts) * 2 > len(texts)

    @property
    def is_cryptic(self) -> bool:
        """Whether its labels are codes such as G1200003 or ZWE, which tell a reader little."""
        labels = [*map(str, self.column.sample[:50])]
        numbered = all(any(map(str.isdigit, each)) for each in labels)
        short = all(each.isupper() and len(each) < 4 for each in labels)
        return (numbered or short) and not self.is_place

    @property
    def names_months(self) -> bool:
        return (
            self.column.type == "VARCHAR"
            and 0 < len(self.column.counts) <= 12
            and all(value.lower().rstrip(".") in MONTHS for value in self.column.counts)
        )

    @property
    def unit(self) -> str | None:
        """Of the values as they are stored. A percent that never passes one may be a fraction."""
        signed = {"%": "percent", "$": "dollars"}.get(self.column.sign)
        too_large = self.column.numeric and (self.column.low or 0) > 1000  # "top 5 percent"
        if PERCENT.search(self.words) and not (self.is_fraction or too_large):
            stated = "percent"
        else:
            stated = "dollars" if "$" in self.title or DOLLARS.search(self.words) else ""
        return self.meaning.unit or signed or stated or None


def role_of(field: Field) -> Role:
    column, words, kind = field.column, field.words, field.meaning.kind
    if not column.filled or (column.type == "VARCHAR" and _only_marks(column)):
        return "other"
    if column.dated:
        return "date"
    if not column.numeric:
        digits = all(value.isdigit() for value in column.sample if value)
        return (
            "code"
            if IDENTIFIER.search(words) or IDENTIFIER.search(column.name) or digits
            else "label"
        )
    if kind:
        return "amount" if kind == "amount" else "rate" if kind == "rate" else "code"
    if field.meaning.codes or POSITION.fullmatch(column.name):
        return "label" if field.meaning.codes else "other"
    rate = field.unit == "percent" or any(each.search(words) for each in (PERCENT, SHARE, RATE))
    coded = column.type == "BIGINT" and not rate and not AMOUNT.search(words)
    if (IDENTIFIER.search(words) and not _is_a_tally(field)) or (
        coded and _is_headed_as_a_code(field)
    ):
        return "code"
    if rate or (field.is_fraction and column.low >= 0):
        return "rate"
    if AMOUNT.search(words) or counts_things(field):
        return "amount"
    return "code" if counts_rows(column) or _is_a_serial_number(column) else "number"


def _is_headed_as_a_code(field: Field) -> bool:
    """Not in a row of such headers as "Polk County", nor over numbers that do not fit it."""
    if not (headed := CODE.fullmatch(field.words)):
        return False
    kind, column = headed[2] or "year", field.column
    alike = (c for c in column.frame.columns if c.numeric and c.name.endswith(f"_{kind}"))
    if kind == "year":
        return column.high < 100 or 1000 <= column.low <= column.high < 10_000 or _is_a_span(column)
    if headed[1] and kind in UNITS_OF_TIME:  # "election day" may be the votes that were cast on it
        return bool(column.high <= UNITS_OF_TIME[kind] or 19e4 < column.low <= column.high < 21e6)
    uneven = len(str(column.high)) - len(str(column.low)) > 5  # as sums of money are
    return not (uneven or (PLACE.fullmatch(kind) and len([*alike]) > 2))


def _is_a_tally(field: Field) -> bool:
    """A "case number" that is small, and neither tells rows apart nor groups them, is of cases."""
    column = field.column
    if field.words in ("number", "num"):  # of nothing else, and so of what each row stands for
        return column.distinct < 0.9 * column.filled
    small = field.words.endswith(("_number", "_num")) and 0 <= column.low <= column.high < 1000
    sparse = column.distinct * 2 < column.high - column.low
    return small and sparse and column.filled / 3 < column.distinct < 0.9 * column.filled


def _is_a_span(column: Column) -> bool:
    """Of school years, written as 201920 or 20192020."""
    return all(school_year(str(each)) for each in column.sample if each)


def counts_things(field: Field) -> bool:
    """Such as "Deaths" or "Low wage jobs": a plural over whole numbers."""
    last = words_of(re.sub(r"\(.*\)$", "", field.prose)).rpartition("_")[2]
    plural = last in IRREGULAR_PLURALS or (
        last[3:].endswith("s") and not NOT_PLURAL.fullmatch(last)
    )
    column = field.column
    mostly_up = column.numeric and column.low >= -column.high / 2  # corrections may be negative
    return plural and column.type == "BIGINT" and not field.unit and mostly_up


def _only_marks(column: Column) -> bool:
    """As in the narrow column that a printed table keeps for its footnotes' numbers."""
    return bool(column.counts) and all(
        is_blank(each) and not each.isalpha() for each in column.counts
    )


def _is_a_serial_number(column: Column) -> bool:
    """Long numbers that never repeat, and differ only in their last few digits."""
    close = column.type == "BIGINT" and column.high - column.low < column.low / 1000
    return close and column.filled > 10 and len({*column.sample}) == len(column.sample)


def counts_rows(column: Column) -> bool:
    counted = tuple(range(len(column.sample) + 1))
    return (
        column.type == "BIGINT"
        and column.filled > 4
        and column.sample in (counted[1:], counted[:-1], counted[:0:-1])
    )
