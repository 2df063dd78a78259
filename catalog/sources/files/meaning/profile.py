"""All that has been learned of one table. Each of this package's steps adds to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from catalog.rules.rulebook import Caution
from catalog.sources.files.cells.dates import Grain
from catalog.sources.files.codebook import Meaning
from catalog.sources.files.frame import Column, Frame
from catalog.sources.files.ledger import Ledger
from catalog.sources.files.meaning.fields import FIGURES, Field, Role, role_of
from catalog.types import Judgement
from catalog.warehouse.engine import identifier, literal

TOTAL_OF = "_total_of"  # in the table of totals: the column in which a row names a whole
BOTH = "*"  # its value where two columns do


@dataclass
class Timing:
    field: Field  # of dates or, if the grain is the year, of years
    grain: Grain
    style: str = ""  # "fiscal" or "school"
    choice: str = ""  # the column's name, if that says which of a row's dates it is

    @property
    def sql(self) -> str:
        """A row's day, or the first day of its month, quarter or year."""
        sql = self.field.sql
        if self.grain == "year":
            return f"make_date({sql}, 1, 1)"
        if self.grain != "day" and self.field.column.low.day > 1:
            return f"CAST(date_trunc('{self.grain}', {sql}) AS DATE)"
        return sql if self.field.column.type == "DATE" else f"CAST({sql} AS DATE)"


@dataclass
class Outgrown:
    """A total that is more than its listed parts, so that only its own rows can give it."""

    field: Field
    label: str
    ties: list[Field]  # the other columns that tell those parts apart


@dataclass(eq=False)
class Profile:
    frame: Frame
    ledger: Ledger
    codebook: Mapping[str, Meaning]
    notes: list[str]
    fields: list[Field] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)  # what it was taken to be, in plain words
    cautions: list[Caution] = field(default_factory=list)
    timing: Timing | None = None
    key: list[Field] = field(default_factory=list)
    series: list[Field] | None = None  # what recurs in each period, if anything does
    noun: str = "row"
    weight: Field | None = None
    margins: dict[str, str] = field(default_factory=dict)  # by column, the label of its totals
    wholes: dict[str, list[str]] = field(default_factory=dict)  # by column, labels set apart
    outgrown: "Outgrown | None" = None
    set_apart: int = 0
    wide: "Profile | None" = None  # the table whose columns were its periods

    def __post_init__(self) -> None:
        self.fields = [self._field(column) for column in self.frame.columns]

    def _field(self, column: Column, role: Role | None = None) -> Field:
        made = Field(column, self.codebook.get(column.name, Meaning()))
        made.role = role or role_of(made)
        return made

    def add(self, column: Column, role: Role) -> Field:
        self.frame.measure(column)
        self.fields.append(self._field(column, role))
        return self.fields[-1]

    def each(self, *roles: Role) -> list[Field]:
        """By role in the order given, then as in the file."""
        return [each for role in roles for each in self.fields if each.role == role]

    def fetch(self, sql: str) -> list[tuple[Any, ...]]:
        return self.frame.fetch(sql)

    @property
    def table(self) -> str:
        return self.frame.sql

    @property
    def totals(self) -> str:
        return f"{self.frame.name}_totals"

    @property
    def yearly(self) -> bool:
        """Whether years are its periods, and not just a fact about each row."""
        if self.timing is None or self.timing.grain != "year":
            return False
        lined_up = len(self.frame.family.grids) > 1 or self.timing.field.column.distinct == 1
        # A few storms or people share a name, and their years then tell them apart by chance.
        apart = [f for f in self.key if f.column.distinct * 4 > self.frame.rows * 3]
        keyed = self.timing.field in self.key and {*apart} <= {self.timing.field}
        recurs = self.series is not None or keyed
        return (
            lined_up or recurs or bool(self.timing.style)
        ) and not self.timing.field.column.blanks

    @property
    def entity(self) -> Field | None:
        """The column that names each row, or each row of a year."""
        named = [each for each in self.key if each.role != "period"]
        dated = len(named) < len(self.key) and not self.yearly
        return named[0] if len(named) == 1 and not (self.margins or dated) else None

    def judge(
        self, about: str, question: str, choices: dict[str, str], guess: str, *, sure: bool = False
    ) -> Judgement:
        id = f"{self.frame.family.name}.{about}"
        return self.ledger.judge(id, question, choices, guess, sure=sure)

    def caution(self, fields: Iterable[Field], **rest: Any) -> None:
        self.cautions.append(Caution(columns=[each.name for each in fields], **rest))

    def ask(self, judgement: Judgement, fields: Iterable[Field], **when: Any) -> None:
        """Have an open judgement put to the first person whose figure depends on it."""
        self.caution(fields, text=judgement.question, doubt=judgement.id, **when)

    def take_out(self, where: str, whole_of: Field | None = None) -> int:
        """Move rows to the table of totals, where no sum, count or ranking takes them in."""
        totals, of = identifier(self.totals), literal(whole_of.name) if whole_of else "NULL"
        rows = f"SELECT *, CAST({of} AS VARCHAR) AS {TOTAL_OF} FROM {self.table} WHERE {where}"
        [(count,)] = self.fetch(f"SELECT count(*) FROM ({rows})")
        if count:
            if self.set_apart:
                self.fetch(f"INSERT INTO {totals} BY NAME {rows}")
            else:
                self.fetch(f"CREATE TABLE {totals} AS {rows}")
            self.fetch(f"DELETE FROM {self.table} WHERE {where}")
            self.set_apart += count
            self.frame.measure()
            for emptied in (each for each in self.each(*FIGURES) if not each.column.filled):
                emptied.role = "other"
        return int(count)

    def take_out_wholes(self, field: Field, labels: list[str]) -> int:
        """Those rows can still be asked for by their labels."""
        if self.set_apart:  # the nation's row for all causes is no part of all causes
            rows = f"{among(field, labels)} AND {TOTAL_OF} <> {literal(field.name)}"
            self.fetch(f"UPDATE {identifier(self.totals)} SET {TOTAL_OF} = '{BOTH}' WHERE {rows}")
        self.wholes.setdefault(field.name, []).extend(labels)
        return self.take_out(among(field, labels), field)


def sql_of(fields: Iterable[Field]) -> str:
    return ", ".join(each.sql for each in fields)


def among(field: Field, values: Iterable[object]) -> str:
    return f"{field.sql} IN ({', '.join(literal(str(value)) for value in values)})"
