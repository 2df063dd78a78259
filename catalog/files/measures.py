"""The measures that a table's profile gives grounds for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from catalog.files.dimensions import Dimensions, PackEntry, noun_of
from catalog.files.fields import SHARE, Field, counts_things
from catalog.files.profile import Profile
from catalog.files.wording import plain, plural, prose, quoted
from catalog.prose import lowered, raised
from catalog.semantics.sql import literal, name

MEANS = ("average", "of_averages")


@dataclass
class Derived:
    """A measure, and the words that pick it from among a column's measures."""

    id: str
    entry: PackEntry
    field: Field | None = None
    figures: Sequence[str] = ("",)  # any one of these topics
    narrower: Sequence[str] = ()


@dataclass
class Derivation:
    """`taken` is the ids in use, which the tables of one data set share."""

    profile: Profile
    taken: set[str]
    suffix: str = ""  # names the table, among several

    def __post_init__(self) -> None:
        derived = Dimensions(self.profile)
        self.ids, self.dimensions, self._rows = derived.ids, derived.entries, derived.rows
        self.taken.update(self.dimensions)
        entity = self.profile.entity
        self.singular = noun_of(entity) if entity and entity.role == "label" else "row"
        self.noun = plural(self.singular)

    def measures(self) -> Iterator[Derived]:
        for each in self.profile.each("amount", "rate", "number"):
            yield from self._of_column(each)
        yield self._count()

    def _of_column(self, column: Field) -> Iterator[Derived]:
        title, id = prose(column.title), self.ids[column]
        total = self._entry(column, subject=_summed(column), aggregate="sum")
        if column.role == "amount":
            yield self._derived(id, title, total, column)
        else:
            own = self._entry(column, subject=lowered(title), aggregate="mean", single=_why(column))
            yield self._derived(id, title, own, column, narrower=self._narrower(column))
        if column.role == "number":
            yield self._derived(
                f"total_{id}", f"Total {lowered(title)}", total, column, ["total", "count"]
            )
        if not self.profile.frame.margins:  # with margins, it is unclear which rows to average
            mean = self._entry(
                column, subject=f"unweighted average of {lowered(title)}", aggregate="mean"
            )
            mean["assumption"] = (
                f"Each {self.singular} counts once in this average, whatever its size."
            )
            yield self._derived(f"average_{id}", f"Average {lowered(title)}", mean, column, MEANS)

    def _count(self) -> Derived:
        tests = [
            f"{name(c)} IS DISTINCT FROM {literal(v)}"
            for c, v in self.profile.frame.margins.items()
        ]
        rows = {
            column: {"dimensions": layout["dimensions"]} for column, layout in self._rows.items()
        }
        source = {
            "table": self.profile.frame.name,
            "value": "1",
            "rows": rows,
            "where": " AND ".join(tests) or None,
        }
        entry = self._dated({"aggregate": "count", "unit": self.noun, "sources": [source]})
        entry["subject"] = "number of {where}" if self.profile.entity else None
        return self._derived("row_count", f"Number of {self.noun}", entry, None, ["count"])

    def _derived(
        self,
        id: str,
        title: str,
        entry: PackEntry,
        column: Field | None,
        figures: Sequence[str] = ("",),
        narrower: Sequence[str] = (),
    ) -> Derived:
        id = f"{id}_{re.sub('[^a-z0-9]+', '_', self.suffix)}" if self.suffix else id
        while id in self.taken:
            id += "_"
        self.taken.add(id)
        table = f" ({self.suffix.replace('_', ' ')})" if self.suffix else ""
        entry["subject"] = entry["subject"] and entry["subject"] + table
        return Derived(id, {"title": raised(title) + table} | entry, column, figures, narrower)

    def _entry(self, column: Field, **entry: Any) -> PackEntry:
        value, unit = name(column.name), column.unit
        if not unit and column.is_fraction and SHARE.search(column.words):
            value, unit = f"round(100 * {value}, 10)", "percent"
        footnotes = dict.fromkeys(column.column.footnotes.values())
        notes = [f"Some of these values have a footnote: {plain(text)}" for text in footnotes]
        entry |= {
            "definition": plain(column.meaning.description)
            or f"The column {column.name} of {self.profile.frame.name}.",
            "unit": unit,
            "sources": [{"table": self.profile.frame.name, "value": value, "rows": self._rows}],
            "notes": [{"text": text} for text in notes + self._unlike_its_total(column, entry)],
        }
        return self._dated(entry)

    def _unlike_its_total(self, column: Field, entry: PackEntry) -> list[str]:
        frame = self.profile.frame
        totals = (each for each in frame.totals if each.name == column.name and each.numeric)
        stated = [float(value or 0) for each in totals for value in each.counts]
        added = sum(float(value or 0) for value in column.column.values)
        agrees = entry["aggregate"] == "sum" and any(abs(each - added) < 0.01 for each in stated)
        if len(stated) != 1 or self.profile.period or agrees:
            return []
        return [f"The file's total row has a figure of its own, which is in {frame.name}_totals."]

    def _dated(self, entry: PackEntry) -> PackEntry:
        if not (period := self.profile.period):
            return entry
        notes = [
            {"text": f"The file's footnote to {year}: {plain(text)}", "years": f"{year}-{year}"}
            for year, text in period.column.footnotes.items()
        ]
        return entry | {"period": "year", "notes": entry.get("notes", []) + notes}

    def _narrower(self, column: Field) -> list[str]:
        own = re.search("(^|_)(avg|average|mean)(_|$)", column.words)  # "average" then names it
        average = "The unweighted mean of the averages" if own else "The unweighted average"
        key = [f"by {noun_of(each)}" for each in self.profile.key if each.role in ("label", "code")]
        total = ["The total"] if column.role == "number" else []
        return [*total, average, *map(raised, key)]


def _summed(column: Field) -> str:
    title = lowered(prose(column.title))
    if title.startswith(("total", "number of")):
        return title
    return f"number of {title}" if counts_things(column) else f"total {title}"


def _why(column: Field) -> str:
    title = quoted(prose(column.title), 200)
    if column.role == "rate":
        return (
            f"Several rows fit, and {title} is a rate or average of each, which cannot be added up."
        )
    return f"Several rows fit, and the file does not say whether {title} can be added up."
