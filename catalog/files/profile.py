"""A table's fields, and which of them tell its rows and its years apart."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations

from catalog.files.codebook import Meaning
from catalog.files.columns import Column
from catalog.files.fields import (
    TIME,
    Field,
    Role,
    role_of,
)
from catalog.files.tables import Frame

MAX_KEY_COLUMNS = 8
ROW_NUMBER = "row_no"


PERIOD = re.compile(
    r"((file|fiscal|school|academic|calendar|tax|report|survey|data)_)?(year|yr|fy)"
)
PERSON = re.compile(r"(full_)?name|(employee|person|officer|official|candidate)(_name)?")


class Profile:
    def __init__(self, frame: Frame, codebook: Mapping[str, Meaning]) -> None:
        self.frame = frame
        self.fields = [Field(each, codebook.get(each.name, Meaning())) for each in frame.columns]
        for field in self.fields:
            field.role = role_of(field)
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
