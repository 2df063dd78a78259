"""The dimensions that a table's profile gives grounds for: its labels, codes and dates."""

import calendar
from collections.abc import Iterable, Iterator
from typing import Any

from catalog.prose import lowered, plural, raised
from catalog.questions.words import keys
from catalog.semantics.dates import GRAINS
from catalog.semantics.sql import name
from catalog.sources.files.cells.dates import MONTHS
from catalog.sources.files.meaning.fields import FIGURES, Field
from catalog.sources.files.meaning.naming import noun_of
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.wording import plain
from catalog.types import ROW_NUMBER

PackEntry = dict[str, Any]  # as a pack's files hold it

MAX_NAMED = 5000  # values of a dimension that a question can name
MONTH_NAMES = calendar.month_name[1:]
WEEKDAYS = {
    day.lower(): at
    for days in (calendar.day_name, calendar.day_abbr)
    for at, day in enumerate(days)
}


class Dimensions:
    def __init__(self, profile: Profile, dated: bool) -> None:
        """If any table of the data set is `dated`, the names of grains are not free."""
        self.profile, self._dated = profile, dated
        self.ids = {each: self._id(each, at) for at, each in enumerate(profile.fields, start=1)}
        self.entries: dict[str, PackEntry] = {}
        self.unspoken: set[str] = set()  # periods say the same, so no question needs these
        self._layouts: dict[Field, dict[str, PackEntry]] = {}  # each by its SQL
        for each in profile.each("label", "code"):
            self._add(each)
        for each in profile.fields:
            if each.column.dated and each.column.filled and each.role in ("date", "period"):
                self._add_parts_of_date(each)
        self.ranges = {each: self._range_id(each) for each in profile.fields if _has_range(each)}

    def range_entries(self) -> Iterator[tuple[str, PackEntry]]:
        for field, id in self.ranges.items():
            column = field.column
            sql = f"CAST({name(field.name)} AS DATE)" if column.dated else field.value
            years = column.type == "BIGINT" and 1800 <= column.low <= column.high < 2100
            range = {
                "columns": {self.profile.frame.name: sql},
                "dates": column.dated,
                "text": not (column.numeric or column.dated),
                "unit": field.value_unit or ("year" if years else None),
                "blanks": bool(column.blanks),
            }
            yield id, {"title": raised(field.prose), "range": range}

    def _range_id(self, field: Field) -> str:
        """A figure's is its own name. Any other column's may be taken by its labels."""
        return self.ids[field] + "_range" * (field.role not in FIGURES)

    def rows(self, fields: Iterable[Field] | None = None, *, margins: bool = True) -> PackEntry:
        """A source's `rows`, for all of the table's dimensions or for some."""
        kept = [pair for f in fields or self._layouts for pair in self._layouts.get(f, {}).items()]
        return {sql: each if margins else {"dimensions": each["dimensions"]} for sql, each in kept}

    def whole_rows(self, field: Field, fields: Iterable[Field] | None = None) -> PackEntry:
        """The `rows` for the wholes that were set apart, which have a dimension of their own."""
        id, labels = f"{self.ids[field]}_whole", self.profile.wholes[field.name]
        self.entries[id] = self.entries[self.ids[field]] | {
            "title": f"{raised(field.prose)} (kept apart)",
            "values": {label: _unbraced(label) for label in labels},
            "within": [],
            "adds": False,
        }
        return self.rows(fields) | {sql: {"dimensions": [id]} for sql in self._layouts[field]}

    def _id(self, field: Field, place: int) -> str:
        if self._dated and field.name in GRAINS:
            return f"{field.name}_column"
        return field.name if field.name.isascii() else f"column_{place}"

    def _add(self, field: Field) -> None:
        id, margin = self.ids[field], self.profile.margins.get(field.name)
        labels = {value: label for value, label in field.labels.items() if value != margin}
        order = next((o for o in (MONTHS, WEEKDAYS) if {*map(_lower, labels)} <= o.keys()), None)
        if order:
            labels = dict(sorted(labels.items(), key=lambda pair: order[_lower(pair[0])]))
        elif field.column.numeric:
            labels = labels if field.meaning.codes else {v: v for v in sorted(labels, key=float)}
        link = "in" if field.is_place or order is MONTHS else "for"
        alone = field.role == "label" and (field in self.profile.key or link == "in")
        alone &= (
            link == "in" or field is self.profile.entity or field in (self.profile.series or ())
        )
        alone &= not any(map(str.isdigit, labels.values())) and not self._shares_labels(field)
        named = labels if len(labels) <= MAX_NAMED and field.name != ROW_NUMBER else {}
        self.entries[id] = {
            "title": raised(field.prose),
            "plural": plural(noun_of(field)) if field.role == "label" else None,
            "definition": plain(field.meaning.description),
            "words": f"{{}} {link} {{name}}" if alone else None,
            "values": {value: _unbraced(label) for value, label in named.items()},
            "within": [self.ids[each] for each in field.within],
            "ordered": bool(order and labels),
            "adds": field.adds,
        }
        sql = name(field.name)
        if field.name == ROW_NUMBER:
            sql = f"'row ' || {sql}"
        elif field.column.numeric:
            sql = f"CAST({sql} AS VARCHAR)"  # so that a code prints as it is written
        layout = {"dimensions": [id]} | ({"cells": {"all": margin}} if margin else {})
        self._layouts[field] = {sql: layout}

    def _shares_labels(self, field: Field) -> bool:
        """A label that two columns have must be said with its column."""
        others = (each for each in self.profile.each("label") if each is not field)
        own = field.column.counts.keys()
        return any(len(own & each.column.counts.keys()) * 4 > len(own) for each in others)

    def _add_parts_of_date(self, field: Field) -> None:
        """So that all of its Mays, or all of its Saturdays, can be taken together."""
        column, timing = field.column, self.profile.timing
        own = timing is not None and field is timing.field
        of = "" if own else f" of {lowered(field.prose)}"
        parts: dict[str, tuple[str, PackEntry, Iterable[object]]] = {}
        if field.name != "period_start":
            parts["year"] = "%Y", {"title": f"Year of {lowered(field.prose)}"}, column.years
        grain = timing.grain if timing and own else "day"
        if column.low.year < column.high.year and grain in ("day", "month"):
            entry: PackEntry = {"title": f"Calendar month{of}", "notes": _uneven_months(field)}
            parts["month"] = "%B", entry, MONTH_NAMES
        if own and grain == "day":
            parts["weekday"] = "%A", {"title": "Day of the week"}, calendar.day_name
        for part, (form, entry, values) in parts.items():
            id, sql = f"{self.ids[field]}_{part}", f"strftime({name(field.name)}, '{form}')"
            if id in self.ids.values():
                continue
            self.entries[id] = entry | {"values": {str(v): str(v) for v in values}, "ordered": True}
            self._layouts.setdefault(field, {})[sql] = {"dimensions": [id]}
            if field.role == "period" or part != "year":
                self.unspoken.add(id)


def _uneven_months(field: Field) -> list[PackEntry]:
    first, last = field.column.low, field.column.high
    text = (
        f"The dates run from {first:%B %Y} to {last:%B %Y}, so some calendar months come round "
        "once more than others."
    )
    return [{"text": text}] * (last.month % 12 + 1 != first.month)


def _has_range(field: Field) -> bool:
    column = field.column
    unasked = field.spread or field.meaning.codes or field.name == ROW_NUMBER
    worded = field.role == "label" and any(len(keys(str(each))) > 1 for each in column.sample[:50])
    testable = column.numeric or column.dated or column.blanks or worded
    return bool(column.filled and testable and not unasked)


def _lower(label: str) -> str:
    return label.lower().rstrip(".")


def _unbraced(label: str) -> str:
    return label.replace("{", "(").replace("}", ")")
