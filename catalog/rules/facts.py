"""What a rule may know of the tables that a query reads, and what it may say."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from catalog.dictionary import Dictionary, Variable
from catalog.errors import Refusal
from catalog.rules.lineage.graph import Field, Scan
from catalog.rules.rulebook import Rulebook
from catalog.types import Cell
from catalog.warehouse.connect import CODES_COLUMNS
from catalog.warehouse.manifest import Table

CODES = Table(
    name="codes",
    dataset="",
    family="codes",
    year=None,
    title="The labels of codes",
    period="",
    release="not stated",
    source="",
    sha256="",
    rows=0,
    columns=CODES_COLUMNS,
    file="",
)


@dataclass(frozen=True)
class Problem:
    severity: Literal["error", "warning", "note"]
    cause: str  # for a reader, who sees it if the rule is waived
    mend: str = ""  # for the query's author
    doubt: tuple[str, str] | None = None  # the data set and the judgement that would settle it


@dataclass(frozen=True)
class Facts:
    tables: Mapping[str, Table]  # the visible ones
    dictionary: Dictionary
    rulebooks: Mapping[str, Rulebook]  # by data set
    ask: Callable[[str], list[list[Cell]]]  # runs a rule's own SQL; answers are remembered

    def ask_or(self, sql: str, plainer: str) -> list[list[Cell]]:
        """For SQL with a query's own conditions, which may fail when taken out of that query."""
        try:
            return self.ask(sql)
        except Refusal:
            return self.ask(plainer)

    def rulebook(self, scan: Scan) -> Rulebook:
        return self.rulebooks.get(scan.table.dataset) or Rulebook()

    def variable(self, field: Field) -> Variable:
        if field.scan.table is CODES:
            return Variable(field.name, field.name, "", coded=False)
        return self.dictionary.variables(field.scan.table.name)[field.name]

    def codes(self, field: Field) -> dict[str, str]:
        """The codes that occur in a column, with their labels. None do if it is not coded."""
        coded = self.variable(field).coded
        return self.dictionary.codes(field.scan.table.name, field.name) if coded else {}

    def is_rate(self, field: Field) -> bool:
        """Whether it is a percent or an average, which cannot be added up."""
        pattern, title = self.rulebook(field.scan).averages, self.variable(field).title
        return self.unit(field) == "percent" or bool(pattern and re.search(pattern, title, re.I))

    def unit(self, field: Field) -> str | None:
        rulebook, variable = self.rulebook(field.scan), self.variable(field)
        if variable.coded or field.name == rulebook.entity or is_text(field):
            return None
        for pattern, unit in rulebook.units.items():
            if re.search(pattern, variable.title, re.IGNORECASE):
                return unit
        return rulebook.family(field.scan.table.family).unit


def is_text(field: Field) -> bool:
    return field.scan.table.columns[field.name] == "VARCHAR"
