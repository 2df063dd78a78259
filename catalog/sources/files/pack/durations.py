"""The days from one of a row's dates to a later one, as from a request to its closing."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from catalog.prose import lowered, raised
from catalog.semantics.sql import name
from catalog.sources.files.meaning.fields import Field
from catalog.sources.files.pack.dimensions import PackEntry
from catalog.sources.files.pack.measures import Derivation, Derived

MAX_DATES = 4
POOLINGS = {"average": "mean", "median": "median", "highest": "max", "lowest": "min"}
IN_ORDER = 0.95  # of the rows that have both


@dataclass
class Duration:
    table: Derivation
    start: Field
    end: Field
    days: list[int]  # in the sampled rows

    def __post_init__(self) -> None:
        ids, start, end = self.table.ids, self.start, self.end
        self.id = f"days_from_{ids[start]}_to_{ids[end]}"
        self.title = f"days from {lowered(start.prose)} to {lowered(end.prose)}"
        self.sql = f"date_diff('day', {name(start.name)}, {name(end.name)})"
        self.measures = [*self._measures()]

    def _measures(self) -> Iterator[Derived]:
        table = self.table
        for kind, aggregate in POOLINGS.items():
            entry = {
                "aggregate": aggregate,
                "sources": table.sources.of_rows(self.sql),
                "subject": f"{kind} number of {self.title}",
                "unit": "days",
                "minor": True,
                "assumption": "These are calendar days. A row that lacks either date is left out.",
            }
            title = f"{kind} {self.title}"
            yield table.derived(f"{kind}_{self.id}", title, table.yearly(entry), None, ())

    @property
    def dimension(self) -> PackEntry:
        columns = {self.table.profile.frame.name: self.sql}
        range = {"columns": columns, "dates": False, "text": False, "unit": None, "blanks": True}
        return {"title": raised(self.title), "range": range}

    @property
    def column(self) -> PackEntry:
        """For the reader's guesses."""
        measures = {kind: each.id for kind, each in zip(POOLINGS, self.measures, strict=True)}
        return {
            "title": self.title,
            "kind": "days",
            "role": "rate",
            "range": self.id,
            "low": min(self.days),
            "high": max(self.days),
            "whole": True,
            "distinct": len({*self.days}),
            "measures": measures | {"own": measures["average"]},
        }


def durations_in(table: Derivation) -> Iterator[Duration]:
    dates = [e for e in table.profile.fields if e.column.dated and e.role in ("date", "period")]
    dates = [each for each in dates if each.name != "period_start"]
    for start, end in permutations(dates[:MAX_DATES], 2):
        pairs = zip(start.column.sample, end.column.sample, strict=True)
        days = [b.toordinal() - a.toordinal() for a, b in pairs if a and b]
        if len({*days}) > 2 and sum(each >= 0 for each in days) >= IN_ORDER * len(days):
            yield Duration(table, start, end, days)
