"""Noun phrases for a slice of a measure, built from the pack's words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from catalog.plans.words.names import COUNT, Name, Place
from catalog.prose import listed, lowered
from catalog.semantics.dimensions import Dimension, Picks
from catalog.semantics.entities import names
from catalog.semantics.model import Model
from catalog.semantics.periods import Year
from catalog.semantics.slices import Slice
from catalog.semantics.values import label_of

MAX_NAMED = 4
PLACE = "\0"  # marks where a place goes; no text in a pack holds it


@dataclass(frozen=True)
class Phrases:
    model: Model
    slice: Slice
    year: Year  # in which entities have their names
    pooled: bool = True  # false where each figure is one entity's own

    def of(self, slice: Slice) -> "Phrases":
        return replace(self, slice=slice)

    @property
    def noun(self) -> str:
        return self.model.entity.noun if self.model.entity else "rows"

    @property
    def name(self) -> Name:
        """Such as "number of undergraduates enrolled"."""
        measure = self.slice.measure
        subject = self.fill(measure.subject or lowered(measure.title), where=PLACE) + self.located
        head, placed, tail = (subject + self.left_out).removeprefix(COUNT).partition(PLACE)
        return Name(head.strip(), tail.strip(), subject.startswith(COUNT), placed and self.noun)

    @property
    def place(self) -> Place:
        """Such as "public colleges in Ohio that take federal student aid"."""
        entity, slice = self.model.entity, self.slice
        if not (entity and entity.directory):
            return Place()
        picks = self._picks(directory=True)
        if keys := picks.get(entity.dimension):
            return Place(named := self._named(keys), named)
        if entity.dimension in slice.filters:
            return Place(listing := f"the {entity.noun} listed", listing, listed=True)
        full = short = self.narrowed(entity.noun, picks)
        placed = {*slice.filters, *(group.id for group in slice.groups)}
        for condition in (self.model.pack.conditions[id] for id in slice.conditions):
            repeats = condition.words.replace("{}", "").strip() in full
            if not (repeats or placed.intersection(condition.unless)):
                full = condition.words.replace("{}", full)
        excluded = self._excluded(directory=True)
        return Place(full + excluded, short + excluded)

    @property
    def located(self) -> str:
        """Such as " in Ohio", where places are rows of the table itself."""
        slice, picks = self.slice, self._picks(directory=False, located=True)
        if not any(self._dimensions[id].locates for id in slice.dimensions):
            words = next((source.words for source in self.model.sources(slice.measure)), "")
            return words and f" {words}"
        finest = dict([*sorted(picks.items(), key=lambda pair: self._order(pair[0]))][-1:])
        split = any(group.dimension.locates for group in slice.groups)
        together = not split and any(values[1:] for values in finest.values())
        return self.narrowed("", finest) + " together" * together

    def _order(self, dimension: str) -> int:
        return [*self._dimensions].index(dimension)

    @property
    def left_out(self) -> str:
        return self._excluded(directory=False)

    def kinds(self, who: str = "") -> str:
        """Only its kinds of person or thing: "Hispanic", "in engineering"."""
        return self.narrowed(who, self._picks(directory=False)).strip()

    def fill(self, template: str, **slots: str) -> str:
        """A measure's words with their slots filled. Words in [brackets] need a narrowed {who}."""
        measure, picks = self.slice.measure, self._picks(directory=False)
        for slot in re.findall(r"\{([\w ]+)\}", template):
            if (ids := slot.split())[0] in self._dimensions and slot not in slots:
                noun = measure.nouns.get(ids[0], self._dimensions[ids[0]].noun)
                slots[slot] = self.narrowed(noun, {id: picks.pop(id) for id in ids if id in picks})
        who = self.narrowed(measure.who, picks)
        optional = r"\1" if who != measure.who else ""
        template = re.sub(r"\[([^]]*\{who\}[^]]*)\]", optional, template)
        if "{who}" not in template and who != measure.who:
            template += " {who}"
        slots = {"who": who, "average": "average " * self.pooled} | slots
        filled = re.sub(r"\{([\w ]+)\}", lambda slot: slots.get(slot[1], slot[0]), template)
        return " ".join(filled.split())

    def narrowed(self, phrase: str, picks: Picks) -> str:
        """Nouns replace the phrase, then each other value adds its words in the pack's order."""
        ordered = [(each, picks[id]) for id, each in self._dimensions.items() if id in picks]
        templates = [_either([self.words(each, id) for id in ids]) for each, ids in ordered]
        if nouns := [template for template in templates if "{}" not in template]:
            phrase = " that are ".join(nouns)
        for template in templates:
            if "{}" in template and not _said(template, "|".join(["", *templates])):
                further = " where " in phrase and template.startswith("{} where ")
                phrase = template.replace(" where ", " and ", further).replace("{}", phrase)
        return phrase

    def words(self, dimension: Dimension, id: str) -> str:
        value = dimension.values.get(id)
        if value and value.words:
            return value.words
        label = label_of(self.model, dimension, id)
        if dimension.lower:
            label = re.sub(r"\b[A-Z](?=[a-z])", lambda capital: capital[0].lower(), label)
        template = dimension.words_for(id) or f"{{}} where {lowered(dimension.title)} is {{name}}"
        return template.replace("{name}", (value and value.name) or label)

    def tag(self, dimension: str, value: str) -> str:
        """Says whose a figure is: "in Ohio", "at public colleges", "for graduate students"."""
        each, entity = self._dimensions[dimension], self.model.entity
        if entity and self.model.is_entity(dimension):
            return f"at {entity.in_a_sentence(self.labels(dimension, [value])[0])}"
        words = self.words(each, value)
        if (known := each.values.get(value)) and known.tag:
            return known.tag
        if words.startswith(("{} in ", "{} for ")):
            return words.removeprefix("{} ")
        if each.directory and entity:
            return f"at {words.replace('{}', entity.noun)}"
        if words.startswith("{} where "):
            [label] = self.labels(dimension, [value])
            is_name = re.search(r"[^\W\d]{2}", label) and not each.range  # "1" and "F" say nothing
            return f"for {label}" if is_name else words.removeprefix("{} ")
        return f"for {words.replace('{}', each.noun or self.slice.measure.who)}"

    def labels(self, id: str, values: Iterable[str]) -> list[str]:
        if self.model.is_entity(id):
            return list(names(self.model, tuple(values), self.year).values())
        return [label_of(self.model, self._dimensions[id], value) for value in values]

    @property
    def _dimensions(self) -> dict[str, Dimension]:
        return self.model.pack.dimensions

    def _picks(self, *, directory: bool, located: bool = False) -> Picks:
        """Values listed in the rows need not be listed in the words, but their parent must."""
        rows = {group.id for group in self.slice.groups}
        return {
            id: values
            for id, values in self.slice.filters.items()
            if bool(self._dimensions[id].directory) == directory and not (id in rows and values[1:])
            if self._dimensions[id].locates == located
        }

    def _named(self, keys: Sequence[str]) -> str:
        entity = self.model.entity
        assert entity
        if len(keys) > MAX_NAMED:
            return f"the {len(keys):,} {entity.noun} listed" + ", taken together" * self.pooled
        named = listed([*map(entity.in_a_sentence, self.labels(entity.dimension, keys))])
        return f"{named} together" if keys[1:] and self.pooled else named

    def _excluded(self, *, directory: bool) -> str:
        labels = [
            label
            for id, values in self.slice.exclude.items()
            if bool(self._dimensions[id].directory) == directory
            for label in self._left_out(id, values)
        ]
        if len(labels) > 2 * MAX_NAMED:
            return f" (with {len(labels):,} exclusions)"
        return f" (excluding {listed(labels)})" if labels else ""

    def _left_out(self, id: str, values: tuple[str, ...]) -> list[str]:
        dimension = self._dimensions[id]
        noun = self.noun if dimension.directory else self.slice.measure.who
        is_origin = (dimension.words or "").startswith("{} from ")  # "Ohio" alone would be a place
        return [
            self.narrowed(noun, {id: (value,)})
            if is_origin or (value in dimension.values and dimension.values[value].words)
            else label
            for value, label in zip(values, self.labels(id, values), strict=True)
        ]


def _said(template: str, others: str) -> bool:
    """Whether longer words already hold these, as "public two-year {}" holds "two-year {}"."""
    return template.endswith(" {}") and f" {template}" in others


def _either(templates: list[str]) -> str:
    """Several values' words as one: "Black and Hispanic {}", "{} in Ohio and Texas"."""
    if len(templates) > 1 and all(each.endswith(" {}") for each in templates):
        return listed([each.removesuffix(" {}") for each in templates]) + " {}"
    lead = re.match(r"\{\} (where .*? is |\w+ )", templates[0])
    if lead and all(each.startswith(lead[0]) for each in templates):
        rest = [each.removeprefix(lead[0]) for each in templates]
        return lead[0] + listed(rest, "or" if lead[1].startswith("where") else "and")
    return listed(templates)
