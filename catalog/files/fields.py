"""What each column of a table is for, judged by its header and its values."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from catalog.files.codebook import Meaning
from catalog.files.columns import IDENTIFIER, Column
from catalog.files.wording import words_of
from catalog.warehouse.table_file import label_values

# An amount adds up over rows and a rate does not. Of a "number", nothing says which it is.
Role = Literal["amount", "rate", "number", "label", "code", "year", "date", "other"]
MAX_VALUES = 20_000  # a column with more is free text, and its values are not indexed


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(^|_)({pattern})s?(_|$)")


PERCENT = _words("percent|percentage|pct|perc")
SHARE = _words("share|proportion|fraction")
DOLLARS = _words("usd|dollar")
RATE = _words(
    r"rate|ratio|per|median|mean|average|avg|index|score|percentile|quartile|p_?\d\d?(th)?|min"
    r"|minimum|max|maximum|capita|frequency|density|age|price|temperature|rating|gpa|margin|moe"
    r"|cumulative|ytd|hourly|expectancy|coefficient|deviation|error|probability|life"
)
AMOUNT = _words(
    "count|total|sum|number_of|num|n|amount|amt|population|pop|quantity|qty|revenue|expenditure"
    "|spending|enrollment|men|women|people|employed|unemployed|male|female|children|staff"
)
IRREGULAR_PLURALS = ("men", "women", "people", "children")
NOT_PLURAL = re.compile(
    r".*(ss|us|is|as)|(day|year|month|hour|minute|second|degree|point|premium|earning|wage|mile)s"
)
CODE = re.compile(
    r"(.*_)?(ward|district|precinct|grade|month|quarter|week|day|type|category|class|level|zone"
    r"|tract|status|flag|year|region|state|county)|year_.*"
)
POSITION = re.compile(
    r"(.*_)?(rank|ranking|lat|latitude|lon|lng|long|longitude|row|line)|column_1|index|unnamed_0"
)
TIME = _words("year|yr|fy|month|quarter|week|period|date|season")


@dataclass(eq=False)
class Field:
    """A column with its meaning."""

    column: Column
    meaning: Meaning
    role: Role = "other"

    @property
    def name(self) -> str:
        return self.column.name

    @cached_property
    def title(self) -> str:
        return self.meaning.title or self.column.title

    @cached_property
    def words(self) -> str:
        return words_of(self.title)

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each value as text, with what it is called."""
        present = [str(value) for value in self.column.counts]
        if self.meaning.codes:
            return label_values(set(present), self.meaning.codes)
        return {value: value for value in present} if len(present) <= MAX_VALUES else {}

    @cached_property
    def is_fraction(self) -> bool:
        return self.column.type == "DOUBLE" and all(0 <= v <= 1 for v in self.numbers)

    @property
    def numbers(self) -> list[float]:
        return [value for value in self.column.counts if isinstance(value, int | float)]

    @cached_property
    def unit(self) -> str | None:
        """Of the values as they are stored. A percent that never passes one may be a fraction."""
        if PERCENT.search(self.words) and not self.is_fraction:
            stated = "percent"
        else:
            stated = "dollars" if "$" in self.title or DOLLARS.search(self.words) else ""
        scaled = re.search(
            r"(thousand|million|billion)s|000s|\$ ?(1,?)?000|\$[kmb]\b", self.title, re.I
        )
        return self.meaning.unit or (None if scaled else self.column.unit or stated or None)


def role_of(field: Field) -> Role:
    column, words, kind = field.column, field.words, field.meaning.kind
    if not column.counts:
        return "other"
    if column.type in ("DATE", "TIMESTAMP"):
        return "date"
    if not column.numeric:
        coded = IDENTIFIER.search(column.name) or all(map(str.isdigit, field.labels))
        return "code" if coded else "label"
    if kind:
        return "amount" if kind == "amount" else "rate" if kind == "rate" else "code"
    if field.meaning.codes or POSITION.fullmatch(column.name):
        return "label" if field.meaning.codes else "other"
    rate = field.unit == "percent" or any(each.search(words) for each in (PERCENT, SHARE, RATE))
    coded = column.type == "BIGINT" and not rate and not AMOUNT.search(words)
    if IDENTIFIER.search(column.name) or (coded and CODE.fullmatch(column.name)):
        return "code"
    if rate or field.is_fraction:
        return "rate"
    return "amount" if AMOUNT.search(words) or counts_things(field) else "number"


def counts_things(field: Field) -> bool:
    """Such as "Deaths" or "Low wage jobs": a plural over whole numbers."""
    last = field.words.rpartition("_")[2]
    plural = last in IRREGULAR_PLURALS or (last.endswith("s") and not NOT_PLURAL.fullmatch(last))
    return plural and field.column.type == "BIGINT" and not field.unit and min(field.numbers) >= 0
