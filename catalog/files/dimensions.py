"""The dimensions that a table's profile gives grounds for: its labels, codes and dates."""

import re
from typing import Any

from catalog.files.fields import Field
from catalog.files.profile import ROW_NUMBER, Profile
from catalog.files.wording import plain, prose
from catalog.prose import lowered, raised
from catalog.semantics.sql import name

PackEntry = dict[str, Any]  # as a pack's files hold it

MAX_NAMED = 5000  # values of a dimension that a question can name
PLACES = re.compile(
    r"(.*_)?(state|county|city|town|country|region|district|ward|zip|borough)(_name)?"
)


class Dimensions:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.ids = {each: _id(each, at) for at, each in enumerate(profile.fields, start=1)}
        self.entries: dict[str, PackEntry] = {}
        self.rows: dict[str, PackEntry] = {}  # a source's `rows`, by the SQL of each dimension
        for each in profile.each("label", "code"):
            self._add(each)
        for each in profile.each("date"):
            self._add_year_of(each)

    def _add(self, column: Field) -> None:
        id, margin = self.ids[column], self.profile.frame.margins.get(column.name)
        labels = {value: label for value, label in column.labels.items() if value != margin}
        link = "in" if PLACES.fullmatch(column.name) else "for"
        alone = column.role == "label" and (column is self.profile.entity or link == "in")
        alone &= not any(map(str.isdigit, labels.values()))
        named = labels if len(labels) <= MAX_NAMED else {}
        self.entries[id] = {
            "title": raised(prose(column.title)),
            "definition": plain(column.meaning.description),
            "words": f"{{}} {link} {{name}}" if alone else None,
            "values": {value: _unbraced(label) for value, label in named.items()},
            "within": [self.ids[each] for each in self._containers(column)],
        }
        sql = name(column.name)
        if column.name == ROW_NUMBER:
            sql, self.entries[id]["values"] = f"'row ' || {sql}", {}
        elif column.column.numeric:
            sql = f"CAST({sql} AS VARCHAR)"  # so that a code prints as it is written
        self.rows[sql] = {"dimensions": [id]} | ({"cells": {"all": margin}} if margin else {})

    def _containers(self, column: Field) -> list[Field]:
        """What tells apart the things that share a name: two Ann Lees, or Washington Counties."""
        profile = self.profile
        key = [each for each in profile.key if each is not profile.period]
        if column is profile.namer and profile.entity and profile.entity.role == "code":
            return [profile.entity]
        rows = profile.frame.rows / (len(profile.years) or 1)
        size = len(column.column.counts)
        if len(key) == 2 and column in key and size * 2 > rows:
            return [each for each in key if each.role == "label" and len(each.column.counts) < size]
        return []

    def _add_year_of(self, column: Field) -> None:
        id = f"{self.ids[column]}_year"
        years = sorted({str(value)[:4] for value in column.column.counts})
        title = f"Year of {lowered(prose(column.title))}"
        self.entries[id] = {
            "title": title,
            "values": {year: year for year in years},
            "ordered": True,
        }
        self.rows[f"CAST(year({name(column.name)}) AS VARCHAR)"] = {"dimensions": [id]}


def noun_of(column: Field) -> str:
    return lowered(prose(column.title)).removesuffix(" name")


def _id(column: Field, place: int) -> str:
    return column.name if column.name.isascii() else f"column_{place}"


def _unbraced(label: str) -> str:
    return label.replace("{", "(").replace("}", ")")
