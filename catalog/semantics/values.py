"""Filter values as a caller may write them, and their labels."""

import re
from collections.abc import Iterable
from functools import partial

import us

from catalog.errors import Refusal
from catalog.nearest import did_you_mean
from catalog.prose import lowered
from catalog.semantics import attributes, ranges
from catalog.semantics.dimensions import Dimension, Picks
from catalog.semantics.model import Model, folded
from catalog.semantics.scope import Absent, Scope
from catalog.semantics.sql import name
from catalog.types import Filters
from catalog.warehouse.table_file import UNLABELLED

MAX_VALUES = 2000
MAX_LISTED = 70


def read_filters(model: Model, filters: Filters) -> Picks:
    picks: Picks = {}
    for id, given in filters.items():
        dimension = model.dimension(id)
        if not 0 < len(given) <= MAX_VALUES:
            raise Refusal(
                f"A filter by {lowered(dimension.title)} needs from 1 to {MAX_VALUES:,} values."
            )
        ids = (_read_value(model, dimension, str(value).strip()) for value in given)
        picks[dimension.id] = tuple(dict.fromkeys([*picks.get(dimension.id, ()), *ids]))
        if dimension.range:
            ranges.check(dimension, picks[dimension.id])
    return picks


def label_of(model: Model, dimension: Dimension, value: str) -> str:
    if dimension.range:
        return ranges.label(dimension, value)
    if value in dimension.values:
        return dimension.values[value].label
    coded = coded_values(model, dimension)
    within = sorted(code for code in coded if code.startswith(value)) if dimension.pattern else []
    code = dimension.unlabelled.replace("{}", value)
    if len(within) > 1 and (family := _family_name([coded[each] for each in within])):
        return f"{family} ({code})"
    label = coded.get(within[0] if len(within) == 1 else value, UNLABELLED)
    return code if label.startswith(UNLABELLED) else label


def coded_values(model: Model, dimension: Dimension) -> dict[str, str]:
    """The codes that the data has for an open dimension, with their newest labels."""
    if dimension.id not in model.coded:
        model.coded[dimension.id] = dict(_coded_values(model, dimension))
    return model.coded[dimension.id]


def _family_name(labels: list[str]) -> str | None:
    """Only the finest codes are loaded, but a family's last is named for it: "Music, Other"."""
    found = re.fullmatch(r"(.+?),? Other\.?", labels[-1])
    found = found or re.fullmatch(r"(.+, General)\.?", labels[0])
    return found[1] if found else None


def _coded_values(model: Model, dimension: Dimension) -> Iterable[tuple[str, str]]:
    yield from attributes.labels(model, dimension).items()
    places = {
        (source.table, column): layout
        for source, column, layout in model.layouts(dimension.id)
        if layout.open
    }
    for (family, column), layout in places.items():
        totals = {str(code) for codes in layout.cells.values() for code in codes}
        for table in model.every_table(family):
            try:
                codes = Scope(model, (table,)).codes(column)
            except Absent:
                continue
            yield from ((code, label) for code, label in codes.items() if code not in totals)


def _read_value(model: Model, dimension: Dimension, text: str) -> str:
    if text in dimension.values or model.is_entity(dimension.id):
        return text
    coded = coded_values(model, dimension)
    if text in coded or not (dimension.values or coded):
        return text
    if dimension.pattern and re.fullmatch(dimension.pattern, text):
        editions = (
            code for moved in dimension.recoded.values() for code in (*moved, *moved.values())
        )
        if not coded or any(code.startswith(text) for code in (*coded, *editions)):
            return text
        raise Refusal(f"No loaded year has the {dimension.title.lower()} {text}.")
    labels = {id: value.label for id, value in dimension.values.items()}
    plain = partial(attributes.plain, dimension)
    stems = {id: label.partition(",")[0] for id, label in coded.items() if dimension.directory}
    for known in (labels, coded, stems):  # "Cuyahoga County" is enough where only one state has it
        found = [id for id, label in known.items() if plain(text) in (plain(id), plain(label))]
        if len(found) == 1 and folded(text):
            return found[0]
    if len(begun := _said(model, dimension, text)) == 1:
        return begun[0]
    begun = begun or [
        id for id in coded if dimension.locates and id.casefold().startswith(text.casefold())
    ]
    if begun and text:
        raise Refusal(f"Ask which is meant, and give it in full: {'; '.join(begun[:MAX_LISTED])}.")
    raise Refusal(_unknown(dimension, text[:80], labels or coded))


def _said(model: Model, dimension: Dimension, text: str) -> list[str]:
    """The places that go by a name, such as "Boston" or "LA County, Calif.", largest first."""
    own, comma, rest = text.rpartition(",")
    states = [each.abbr for each in us.STATES_AND_TERRITORIES if folded(rest) in _names(each)]
    own, state = (own, states[0]) if comma and states else (text, "")
    names = "string_split(regexp_replace(lower(said || '|' || bare), '[^\\pL0-9|]', '', 'g'), '|')"
    return [
        place
        for table in (model.tables(dimension.said) if dimension.said and folded(own) else ())
        for (place,) in model.fetch(
            f"SELECT place FROM {name(table.name)} WHERE {name(dimension.id)} = place"
            f" AND list_contains({names}, '{folded(own)}') AND contains(states, '{state}')"
            " ORDER BY size DESC NULLS LAST, place"
        )
    ]


def _names(state: us.states.State) -> set[str]:
    return {folded(each) for each in (state.name, state.abbr, state.ap_abbr or state.abbr)}


def _unknown(dimension: Dimension, text: str, labels: dict[str, str]) -> str:
    hint = did_you_mean(text, labels.values())
    valid = ", ".join(list(labels)[:MAX_LISTED]) + (", ..." if len(labels) > MAX_LISTED else "")
    cause = f"{dimension.title} has no value {text!r}."
    if dimension.directory and len(labels) > MAX_LISTED:  # the first of thousands are no help
        return f"{cause}{hint} {dimension.definition}".strip()
    return f"{cause}{hint} Valid: {valid}. {dimension.definition}".strip()
