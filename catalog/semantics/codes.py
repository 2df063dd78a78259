"""Conditions that pick a table's rows by dimension, and keys that tell groups of rows apart."""

from dataclasses import dataclass
from itertools import product

from catalog.semantics.attributes import spellings
from catalog.semantics.dimensions import ALL, Code, Dimension, Layout, Picks
from catalog.semantics.periods import Year
from catalog.semantics.recoding import recoded
from catalog.semantics.scope import Absent, Scope
from catalog.semantics.slices import Group
from catalog.semantics.sql import any_of, case, literal
from catalog.semantics.values import label_of

OTHER = "Other or not classified"


@dataclass(frozen=True)
class Rows:
    """A column of codes that stands for one dimension."""

    scope: Scope
    column: str
    layout: Layout
    describes: Dimension | None = None  # if the column is the directory's

    @classmethod
    def in_directory(cls, directory: Scope, dimension: Dimension, year: Year) -> "Rows":
        for attribute in dimension.directory:
            if year in attribute.years:
                scope = directory
                if attribute.table:
                    if not (table := directory.model.table(attribute.table, year)):
                        raise Absent(attribute.table)
                    scope = Scope(directory.model, (table,))
                layout = Layout.model_validate(
                    {"dimensions": [dimension.id], "cells": attribute.codes}
                )
                return cls(scope, attribute.column, layout, dimension)
        raise Absent(dimension.id)

    def among(self, values: tuple[str, ...]) -> str:
        if not self.layout.open:
            picks = {self.layout.dimensions[0]: values}
            return self.scope.one_of(self.column, cells(self.scope, self.layout, picks))
        values += tuple(text for text, usual in self._variants.items() if usual in values)
        width = len(self.layout.details or "")
        prefixes = [self._like(value) for value in values if len(value) < width]
        whole = [value for value in values if len(value) >= width]
        return any_of([*prefixes, self.scope.one_of(self.column, whole)])

    def outside(self, values: tuple[str, ...]) -> str:
        """A blank is none of the values, so its row stays."""
        return f"({self.among(values)}) IS NOT TRUE"

    def details(self) -> list[str]:
        """Leave out an open layout's total and subtotals."""
        if self.layout.details:
            return [self._like("")]
        total = self.layout.cells.get((ALL,))
        return [f"({self.scope.one_of(self.column, total)}) IS NOT TRUE"] if total else []

    def key(self, group: Group) -> str:
        """A label where the values are known beforehand; otherwise the code."""
        column = self.scope.bind(self.column)
        if not group.values:
            families = self.layout.details and not group.within
            return (
                f"left({column}, {len(group.dimension.listed[0])})" if families else self._as_listed
            )
        labels = {id: label_of(self.scope.model, group.dimension, id) for id in group.values}
        if all(id == label for id, label in labels.items()) and self.layout.open:
            return self._as_listed
        branches = [(self.among((id,)), literal(label)) for id, label in labels.items()]
        rest = literal(OTHER) if group.dimension.directory and not group.chosen else None
        return case([branch for branch in branches if branch[0] != "FALSE"] or branches, rest)

    @property
    def _variants(self) -> dict[str, str]:
        found = spellings(self.scope.model, self.describes) if self.describes else {}
        return {text: usual for text, usual in found.items() if text != usual}

    @property
    def _as_listed(self) -> str:
        """The column, with each text spelled one way, and no code for "no answer"."""
        column, entity = self.scope.bind(self.column), self.scope.model.entity
        if self._variants:
            return recoded(column, self._variants)
        blanks = entity.blanks if entity and self.describes else ()
        blank = ", ".join(
            str(code) for code in blanks if str(code) in self.scope.codes(self.column)
        )
        return f"CASE WHEN {column} NOT IN ({blank}) THEN {column} END" if blank else column

    def _like(self, prefix: str) -> str:
        pattern = prefix + (self.layout.details or "")[len(prefix) :]
        return f"{self.scope.bind(self.column)} LIKE {literal(pattern)}"


def cells(scope: Scope, layout: Layout, picks: Picks) -> list[Code]:
    """The codes that together hold the picked values of a layout's dimensions."""
    keys = product(*(picks.get(name) or (ALL,) for name in layout.dimensions))
    return list(dict.fromkeys(code for key in keys for code in _cell(scope, layout, key)))


def _cell(scope: Scope, layout: Layout, key: tuple[str, ...]) -> list[Code]:
    if key in layout.cells:
        return list(layout.cells[key])
    for at, (dimension, value) in enumerate(zip(layout.dimensions, key, strict=True)):
        if parts := scope.model.pack.dimensions[dimension].parts(value):
            keys = [(*key[:at], part, *key[at + 1 :]) for part in parts]
            return [code for each in keys for code in _cell(scope, layout, each)]
    raise Absent(key)
