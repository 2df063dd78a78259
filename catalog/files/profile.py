"""What each column of a table is for, and which of them tell its rows apart."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Literal

from catalog.files.codebook import Meaning
from catalog.files.columns import IDENTIFIER, Column
from catalog.files.tables import Frame
from catalog.files.wording import words_of
from catalog.warehouse.table_file import label_values

# An amount adds up over rows and a rate does not. Of a "number", nothing says which it is.
Role = Literal["amount", "rate", "number", "label", "code", "year", "date", "other"]

MAX_VALUES = 20_000  # a column with more is free text, and its values are not indexed
MAX_KEY_COLUMNS = 8
ROW_NUMBER = "row_no"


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
NOT_PLURAL = re.compile(
    r".*(ss|us|is|as)|(day|year|month|hour|minute|second|degree|point|premium|earning|wage|mile)s"
)
CODE = re.compile(
    r"(.*_)?(ward|district|precinct|grade|month|quarter|week|day|type|category|class|level|zone|tract|status|flag|year|region|state|county)|year_.*"
)
PLACE = re.compile(
    r"(.*_)?(rank|ranking|lat|latitude|lon|lng|long|longitude|row|line)|column_1|index|unnamed_0"
)
PERIOD = re.compile(
    r"((file|fiscal|school|academic|calendar|tax|report|survey|data)_)?(year|yr|fy)"
)
PERSON = re.compile(r"(full_)?name|(employee|person|officer|official|candidate)(_name)?")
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


class Profile:
    def __init__(self, frame: Frame, codebook: Mapping[str, Meaning]) -> None:
        self.frame = frame
        self.fields = [Field(each, codebook.get(each.name, Meaning())) for each in frame.columns]
        for field in self.fields:
            field.role = _role(field)
        self.key = _key(self.each("label", "code", "date"), frame.rows)
        self.period = self._period()
        self._doubt_amounts_over_time()
        if not self.key and self.each("label") and self.each("amount", "rate", "number"):
            self._number_the_rows()

    def each(self, *roles: Role) -> list[Field]:
        """By role in the order given, then as in the file."""
        return [field for role in roles for field in self.fields if field.role == role]

    @property
    def years(self) -> list[int]:
        return sorted(map(int, self.period.numbers)) if self.period else []

    @property
    def entity(self) -> Field | None:
        """The column that names each row, or each row of a year."""
        named = [field for field in self.key if field is not self.period]
        return (
            named[0]
            if len(named) == 1 and not self.frame.margins and named[0].role != "date"
            else None
        )

    @property
    def namer(self) -> Field | None:
        """The column that says who each row is about, though a few may share a name."""
        rows = self.frame.rows / (len(self.years) or 1)
        names = (field for field in self.each("label") if PERSON.fullmatch(field.name))
        return next((field for field in names if len(field.column.counts) * 4 > rows * 3), None)

    def _number_the_rows(self) -> None:
        """Medians, thresholds and rankings of single rows need something to tell them apart."""
        if all(field.name != ROW_NUMBER for field in self.fields):
            column = Column(ROW_NUMBER, "Row no", "BIGINT", [*range(1, self.frame.rows + 1)])
            self.key = [Field(column, Meaning(description="Its place in the file."), "code")]
            self.fields += self.key

    def _period(self) -> Field | None:
        """A year is a period where rows recur yearly, and otherwise a fact about each row."""
        for field in self.each("code"):
            dated = field.column.type == "BIGINT" and all(1800 <= y <= 2099 for y in field.numbers)
            recurs = self.frame.yearly or field in self.key or len(field.numbers) == 1
            if PERIOD.fullmatch(field.name) and dated and recurs and not field.column.blanks:
                field.role = "year"
                return field
        return None

    def _doubt_amounts_over_time(self) -> None:
        """Payments add up over months, and a population does not."""
        times = [
            f for f in self.each("label", "code", "date") if TIME.search(f.name) or f.role == "date"
        ]
        if any(field in self.key for field in times):
            for field in self.each("amount"):
                field.role = "amount" if field.meaning.kind else "number"


def _role(field: Field) -> Role:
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
    if field.meaning.codes or PLACE.fullmatch(column.name):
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
    plural = (last.endswith("s") and not NOT_PLURAL.fullmatch(last)) or last in (
        "men",
        "women",
        "people",
        "children",
    )
    return plural and field.column.type == "BIGINT" and not field.unit and min(field.numbers) >= 0


def _key(candidates: Sequence[Field], rows: int) -> list[Field]:
    """The fewest columns whose values no two rows share. Names are tried before codes."""
    whole = [field for field in candidates if not field.column.blanks]
    for field in whole:
        if len(field.column.counts) == rows:
            return [field]
    for size in (2, 3):
        for fields in combinations(whole[:MAX_KEY_COLUMNS], size):
            columns = [field.column.values for field in fields]
            if _is_unique([column[:1000] for column in columns]) and _is_unique(columns):
                return [*fields]
    return []


def _is_unique(columns: Sequence[Sequence[object]]) -> bool:
    return len(set(zip(*columns, strict=True))) == len(columns[0])
