"""Like columns as the values of one dimension, so that they can be ranked, added and counted.

Files often put countries, parties or games across the top, with a column for each.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from catalog.plans.words.names import first_few
from catalog.prose import listed, raised
from catalog.questions.guesses.tables import EVERY_COLUMN
from catalog.sources.files.meaning.fields import FIGURES, Field
from catalog.sources.files.pack.dimensions import PackEntry
from catalog.sources.files.pack.measures import Derivation, Derived
from catalog.sources.files.pack.vocabulary import kind_of
from catalog.sources.files.wording import plain

DIMENSION = "column_header"
MAX_COLUMNS, MAX_NAMED = 120, 6
MOST = 0.9  # of the rows, in which a total must be the sum of its parts


def measures_across(table: Derivation) -> Iterator[Derived]:
    """Of the largest family of like columns. Each column's cautions hold here too."""
    family = _family(table)
    if not 2 <= len(family) <= MAX_COLUMNS:
        return
    parts = [each for each in family if not _is_a_whole(each, family)]
    parts = parts if parts[1:] else family
    id = f"{DIMENSION}_{table.profile.frame.name}" if DIMENSION in table.taken else DIMENSION
    table.across = id
    table.taken.add(id)
    table.dimensions.entries[id] = _dimension(table, family, parts)
    table.dimensions.unspoken.add(id)

    wariest = replace(min(family, key=lambda each: each.over_time in (None, "flow")), said=[])
    adds = wariest.role != "rate"
    entry = table.entry(wariest, aggregate="sum" if adds else "mean", minor=True)
    layout = {"dimensions": [id], "cells": {table.ids[each]: each.value for each in family}}
    assumed = filter(None, [entry["assumption"], _left_out(table, parts)])
    entry |= {
        "subject": f"{'total' if adds else '{average}'} {{{id}}}",
        "definition": f"Columns of {table.profile.frame.name}, side by side.",
        "sources": [each | {"value": "{}", "columns": layout} for each in entry["sources"]],
        "notes": [],
        "assumption": " ".join(assumed) or None,
        "always_by": [*entry["always_by"], id],
    }
    kind = "total" if adds else "average"
    yield table.derived("across_columns", "Figure", entry, None, (), kind=kind, across=True)


def _dimension(table: Derivation, family: list[Field], parts: list[Field]) -> PackEntry:
    values: PackEntry = {table.ids[e]: {"label": _label(e), "words": _label(e)} for e in family}
    ids, labels = [table.ids[each] for each in parts], [*map(_label, parts)]
    words = f"of the {len(parts)} columns from {labels[0]} to {labels[-1]}"
    values[EVERY_COLUMN] = {
        "label": f"All {len(parts)} columns",
        "words": words if labels[3:] else listed(labels),
        "parts": ids,
    }
    kind = kind_of({each: each for each in labels}) or "column"
    return {"title": raised(kind), "values": values, "breakdown": ids, "noun": "figure"}


def _family(table: Derivation) -> list[Field]:
    families = defaultdict(list)
    for each in table.profile.fields:
        apart = each.spread or each.belongs_to or table.is_serial(each)
        if each.role in FIGURES and not (apart or (each.role == "number" and each.holds_years)):
            held = None if table.profile.yearly else each.over_time
            families[each.role == "rate", each.value_unit, held].append(each)
    return max(families.values(), key=len, default=[])


def _left_out(table: Derivation, parts: list[Field]) -> str:
    figures = (each for each in table.profile.each(*FIGURES) if not each.spread)
    others = [each.quoted for each in figures if each not in parts]
    named = first_few(others, MAX_NAMED)
    return f"A ranking or a sum of all the columns leaves out {named}." * bool(others)


def _label(field: Field) -> str:
    """A name keeps its capitals, and `heat_aid` is written out."""
    return (
        plain(field.title) if field.title[:1].isupper() and "_" not in field.title else field.prose
    )


def _is_a_whole(field: Field, family: list[Field]) -> bool:
    """Whether it is the sum of the columns on one side of it, or of the first few of those."""
    at = family.index(field)
    for side in (family[at + 1 :], family[:at][::-1]):
        sums = [0.0] * len(field.column.sample[:200])
        for count, part in enumerate(side, start=1):
            sums = [a + (b or 0) for a, b in zip(sums, part.column.sample, strict=False)]
            pairs = [(a, b) for a, b in zip(field.column.sample, sums, strict=False) if a]
            equal = sum(abs(a - b) <= 0.01 * abs(a) for a, b in pairs)
            if count > 1 and pairs and equal >= MOST * len(pairs):
                return True
    return False
