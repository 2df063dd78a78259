"""Noun phrases for what was counted, where and when, built from the pack's words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from catalog.measures.dimensions import Dimension, Picks
from catalog.measures.directory import names
from catalog.measures.model import Model
from catalog.measures.query import Query, Slice
from catalog.measures.values import label_of
from catalog.prose import listed, lowered

MAX_NAMED = 4
COUNT = "number of "
ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


class Phrases:
    def __init__(self, model: Model, query: Query) -> None:
        self.model, self.query = model, query
        self._dimensions = model.pack.dimensions

    @cached_property
    def names(self) -> dict[str, str]:
        """Of the entities named, excluded or sought in a ranking."""
        excluded = self.query.figure.slice.exclude.items()
        keys = [key for id, keys in excluded if self.model.is_entity(id) for key in keys]
        if self.query.find and self.model.is_entity(self.query.rows[0].id):
            keys.append(self.query.find)
        return names(self.model, (*self.query.named, *keys), self.query.years[-1])

    def when(self, year: int | None, slice: Slice | None = None) -> str:
        """Such as "in fall 2021"."""
        if year is None:
            return ""
        slice = slice or self.query.figure.slice
        counted = slice is self.query.figure.slice and slice.measure.counts_entities
        kind = self.query.kind if counted else self.model.period_kind(slice.measure.id)
        return f"{kind.preposition} {kind.in_words(year + slice.shift)}"

    @property
    def span(self) -> str:
        first, last = self.query.dated[0], self.query.dated[-1]
        return f"from {self.query.kind.in_words(first)} to {self.query.kind.in_words(last)}"

    def where(self, slice: Slice, *, population: bool = True) -> str:
        """Such as "public colleges in Ohio that take federal student aid"."""
        entity = self.model.entity
        if not (entity and entity.directory):
            return ""
        picks = self._picks(_ungrouped(slice), directory=True)
        if named := picks.get(entity.dimension):
            return self._named(named, entity.noun)
        phrase = self.narrowed(entity.noun, picks)
        for id in slice.conditions if population else ():
            condition = self.model.pack.conditions[id]
            repeats = condition.words.replace("{}", "").strip() in phrase
            placed = {*slice.filters, *(group.id for group in slice.groups)}
            if not (repeats or placed.intersection(condition.unless)):
                phrase = condition.words.replace("{}", phrase)
        return phrase + self._excluded(slice, directory=True)

    def fill(self, template: str, slice: Slice, **slots: str) -> str:
        """A measure's words with their slots filled. Words in [brackets] need a narrowed {who}."""
        measure, picks = slice.measure, self._picks(_ungrouped(slice), directory=False)
        for slot in re.findall(r"\{([\w ]+)\}", template):
            if (ids := slot.split())[0] in self._dimensions and slot not in slots:
                noun = measure.nouns.get(ids[0], self._dimensions[ids[0]].noun)
                slots[slot] = self.narrowed(noun, {id: picks.pop(id) for id in ids if id in picks})
        who = self.narrowed(measure.who, picks)
        optional = r"\1" if who != measure.who else ""
        template = re.sub(r"\[([^]]*\{who\}[^]]*)\]", optional, template)
        if "{who}" not in template and who != measure.who:
            template += " {who}"
        slots = {"who": who, "average": "average " if self._is_averaged(slice) else ""} | slots
        filled = re.sub(r"\{([\w ]+)\}", lambda slot: slots.get(slot[1], slot[0]), template)
        return " ".join(filled.split())

    def subject(self, slice: Slice, where: str = "") -> str:
        """Such as "number of undergraduates enrolled at colleges in Ohio"."""
        template = slice.measure.subject or lowered(slice.measure.title)
        if "{where}" in template:
            return self.fill(template, slice, where=where or self.noun) + self.left_out(slice)
        subject = self.fill(template, slice) + self.left_out(slice)
        return f"{subject} at {where}" if where else subject

    def left_out(self, slice: Slice) -> str:
        return self._excluded(slice, directory=False)

    def narrowed(self, phrase: str, picks: Picks) -> str:
        """Nouns replace the phrase, then each other value adds its words in the pack's order."""
        ordered = [(each, picks[id]) for id, each in self._dimensions.items() if id in picks]
        templates = [_either([self.words(each, id) for id in ids]) for each, ids in ordered]
        if nouns := [template for template in templates if "{}" not in template]:
            phrase = " that are ".join(nouns)
        for template in templates:
            if "{}" in template and not _said(template, "|".join(["", *templates])):
                phrase = template.replace("{}", phrase)
        return phrase

    def words(self, dimension: Dimension, id: str) -> str:
        value = dimension.values.get(id)
        if value and value.words:
            return value.words
        label = label_of(self.model, dimension, id)
        if dimension.lower:
            label = re.sub(r"\b[A-Z](?=[a-z])", lambda capital: capital[0].lower(), label)
        template = dimension.words or f"{{}} where {lowered(dimension.title)} is {{name}}"
        return template.replace("{name}", (value and value.name) or label)

    def tag(self, dimension: str, value: str) -> str:
        """Says whose a figure is: "in Ohio", "at public colleges", "for graduate students"."""
        each, entity = self.model.dimension(dimension), self.model.entity
        if self.model.is_entity(dimension):
            return f"at {with_article(self.names[value])}"
        words = self.words(each, value)
        if (known := each.values.get(value)) and known.tag:
            return known.tag
        if words.startswith(("{} in ", "{} for ")):
            return words.removeprefix("{} ")
        if each.directory and entity:
            return f"at {words.replace('{}', entity.noun)}"
        if words.startswith("{} where "):
            return f"for {self.labels(dimension, [value])[0]}"
        return f"for {words.replace('{}', each.noun or self.query.figure.slice.measure.who)}"

    def labels(self, id: str, values: Iterable[str]) -> list[str]:
        if self.model.is_entity(id):
            return [self.names[key] for key in values]
        return [label_of(self.model, self._dimensions[id], value) for value in values]

    @property
    def noun(self) -> str:
        return self.model.entity.noun if self.model.entity else "rows"

    @property
    def keeps_one(self) -> bool:
        """Whether a threshold keeps only the highest or lowest."""
        return any(each.rank and each.rank.limit == 1 for each in self.query.request.thresholds)

    def _picks(self, slice: Slice, *, directory: bool) -> Picks:
        return {
            id: values
            for id, values in slice.filters.items()
            if bool(self._dimensions[id].directory) == directory
        }

    def _named(self, keys: Sequence[str], noun: str) -> str:
        if len(keys) > MAX_NAMED:
            return f"the {len(keys):,} {noun} listed, taken together"
        named = listed([with_article(self.names[key]) for key in keys])
        return f"{named} together" if len(keys) > 1 else named

    def _excluded(self, slice: Slice, *, directory: bool) -> str:
        labels = [
            label
            for id, values in slice.exclude.items()
            if bool(self._dimensions[id].directory) == directory
            for label in self._left_out(id, values)
        ]
        if len(labels) > 2 * MAX_NAMED:
            return f" (with {len(labels):,} exclusions)"
        return f" (excluding {listed(labels)})" if labels else ""

    def _left_out(self, id: str, values: tuple[str, ...]) -> list[str]:
        dimension = self._dimensions[id]
        noun = self.noun if dimension.directory else self.query.figure.slice.measure.who
        is_origin = (dimension.words or "").startswith("{} from ")  # "Ohio" alone would be a place
        return [
            self.narrowed(noun, {id: (value,)})
            if is_origin or (value in dimension.values and dimension.values[value].words)
            else label
            for value, label in zip(values, self.labels(id, values), strict=True)
        ]

    def _is_averaged(self, slice: Slice) -> bool:
        by_entity = any(self.model.is_entity(group.id) for group in slice.groups)
        alone = by_entity or len(self.query.named) == 1 or self.keeps_one
        return not (alone or self.query.request.across)


def _ungrouped(slice: Slice) -> Slice:
    """Values listed in the rows need not be listed in the words, but their parent must."""
    shown = {group.id for group in slice.groups if len(slice.filters.get(group.id, ())) > 1}
    return replace(slice, filters={id: v for id, v in slice.filters.items() if id not in shown})


def _said(template: str, others: str) -> bool:
    """Whether longer words already hold these, as "public two-year {}" holds "two-year {}"."""
    return template.endswith(" {}") and f" {template}" in others


def with_article(name: str) -> str:
    bare = name.removeprefix("The ")
    formal = re.match(r"(\w+ )?(University|College) of |United States |\w+ Institute of ", bare)
    return f"the {bare}" if formal or bare != name else name


def first_few(names: Sequence[str], most: int) -> list[str]:
    return [*names[:most], *([f"{len(names) - most:,} more"] if len(names) > most else [])]


def ordinal(place: int) -> str:
    """Ready to join a superlative: "second-", "21st-", and nothing for the first."""
    if place - 2 < len(ORDINALS):
        return f"{ORDINALS[place - 2]}-" if place > 1 else ""
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{'th' if place % 100 in (11, 12, 13) else suffix}-"


def _either(templates: list[str]) -> str:
    """Several values' words as one: "Black and Hispanic {}", "{} in Ohio and Texas"."""
    if len(templates) > 1 and all(each.endswith(" {}") for each in templates):
        return listed([each.removesuffix(" {}") for each in templates]) + " {}"
    lead = re.match(r"\{\} (where .*? is |\w+ )", templates[0])
    if lead and all(each.startswith(lead[0]) for each in templates):
        rest = [each.removeprefix(lead[0]) for each in templates]
        return lead[0] + listed(rest, "or" if lead[1].startswith("where") else "and")
    return listed(templates)
