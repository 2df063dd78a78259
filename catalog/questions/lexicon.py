"""Every phrase that means something in one data set, and what it means."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from catalog.packs.parts import pack_folder
from catalog.questions.codes import labels_said
from catalog.questions.directory import load_entities
from catalog.questions.gazetteer import Gazetteer
from catalog.questions.labelled import Labels
from catalog.questions.names import Names
from catalog.questions.phrases import Phrase, Senses
from catalog.questions.states import state_phrases, states_among
from catalog.questions.vocabulary import Codes, Cues, load_vocabulary, spellings
from catalog.questions.words import Word, keys
from catalog.semantics.model import Model
from catalog.semantics.values import coded_values

Key = tuple[str, ...]
Meaning = tuple[str, Senses]  # a Phrase's kind and senses
NOUN: Meaning = ("entities", {})


class Lexicon:
    """Of two meanings of a phrase the first added stands, except that words keep every sense."""

    def __init__(self, model: Model) -> None:
        self.model = model
        folder = pack_folder(model.version, model.dataset)
        self.vocabulary = load_vocabulary(folder)
        self.entity = model.entity.dimension if model.entity else None
        self.noun = model.entity.noun if model.entity else ""
        self.cues = {
            id: cues for id, cues in self.vocabulary.measures.items() if id in model.measures
        }
        self.dimensions: dict[Key, list[str]] = defaultdict(list)
        self.states: dict[str, Senses] = {}  # by postal code
        self.vague = dict(self.vocabulary.vague)
        self.dated = any(map(model.dated, model.measures.values()))
        self.times = {
            key: (form, int(years))
            for meaning, phrases in self.vocabulary.times.items()
            for form, years in [meaning.split("=")]
            for phrase in phrases
            for key in spellings(phrase)
        }
        self._taken: dict[str, list[str]] = {}
        self._meanings: dict[Key, Meaning] = {}
        self._rewrites = dict(spelled(self.vocabulary.rewrites | self.vocabulary.hints))
        self.hints = {key for key, _ in spelled(self.vocabulary.hints)}
        self._notes = dict(spelled(self.vocabulary.assumes))
        self._add_words()
        self._add_other_vocabulary()
        self._add_states()
        self._add_titles()
        self._add_english()
        self._add_labels()
        self.lines = [
            (id, line, {cue.partition("=")[0] for cue in line.split()} - {">"})
            for id, cues in self.cues.items()
            for line in cues.when
        ]
        # The topics that may stand beside a count of entities.
        self.counting = [
            t
            for e in self.cues.values()
            if "entities" in (*e.when, *e.allows)
            for t in (*e.when, *e.allows)
            if t != "entities"
        ]
        self._starts = {
            key[:end]
            for key in (*self._meanings, *self._rewrites)
            for end in range(1, len(key) + 1)
        }

    @cached_property
    def names(self) -> Names | None:
        directory = self.vocabulary.directory
        if directory is None:
            return None
        entities = load_entities(self.model, directory)
        return Names(directory, entities, self.vocabulary.nicknames)

    @cached_property
    def gazetteer(self) -> Gazetteer | None:
        listing = self.vocabulary.gazetteer
        return Gazetteer(self.model, listing) if listing else None

    @cached_property
    def labelled(self) -> Labels | None:
        given, numbers = self.vocabulary.labelled, self.vocabulary.numbers
        if not given:
            return None
        return Labels(self._labels(given.dimension), given, numbers | self.vocabulary.magnitudes)

    @cached_property
    def words(self) -> list[str]:
        return sorted({key[-1] for key in self._starts})

    def phrases(self, words: Sequence[Word], start: int) -> Iterator[int]:
        """Where each phrase that starts at a word ends."""
        key: Key = ()
        for end in range(start, len(words)):
            key += (words[end].key,)
            if key not in self._starts or (end > start and set(words[end].gap) & set(";:?")):
                return
            if end > start and words[end - 1].possessive and not self._owns(key):
                return
            if key in self._meanings or key in self._rewrites:
                yield end + 1

    def _owns(self, key: Key) -> bool:
        """A "driver's license" is a "drivers license", but a "state's road" no state road."""
        return (*key[:-2], key[-2].removesuffix("s") + "s", key[-1]) in self._starts

    def having(self, words: Collection[str]) -> list[Key]:
        """The phrases that have any of these words."""
        return [key for word in sorted(words) for key in self._by_word.get(word, ())]

    @cached_property
    def _by_word(self) -> dict[str, list[Key]]:
        found = defaultdict(list)
        for key in self._meanings:
            for word in set(key):
                found[word].append(key)
        return found

    def rewrite(self, key: Key) -> str | None:
        return self._rewrites.get(key)

    def defines(self, key: Key) -> bool:
        return key in self._meanings

    def note(self, key: Key) -> str:
        return self._notes.get(key, "")

    def phrase(self, key: Key) -> Phrase:
        kind, senses = self._meanings[key]
        return Phrase(kind, senses, note=self.note(key))

    def describes_entities(self, dimension: str) -> bool:
        """Whether it picks among entities, not among the people or things they count."""
        found = self.model.pack.dimensions.get(dimension)
        return dimension == self.entity or bool(
            found and (found.directory or self.vocabulary.derived)
        )

    def dimensions_of(self, measure: str) -> list[str]:
        if measure not in self._taken:
            self._taken[measure] = self.model.dimensions_of(measure)
        return self._taken[measure]

    def is_kind(self, phrase: Phrase) -> bool:
        return phrase.is_filter and self.describes_entities(phrase.name)

    def is_location(self, phrase: Phrase) -> bool:
        """Whether it says where: at a named entity, in a place, or anywhere."""
        places = (self.entity or "", *self.vocabulary.locations)
        return phrase.kind == "everywhere" or (phrase.is_filter and phrase.name in places)

    def is_noun(self, phrase: Phrase) -> bool:
        """Whether it stands for entities, as "clinics", "nonprofits" and "rural clinic" do."""
        if phrase.kind != "word" or not self.is_kind(phrase):
            return phrase.kind == "entities"
        is_place = phrase.means(*self.vocabulary.places.values()) or phrase.before.kind == "in"
        return not is_place and (phrase.plural or self._meanings.get(phrase.key[-1:]) == NOUN)

    def _add(self, phrases: Iterable[str], kind: str, senses: Senses | None = None) -> None:
        for phrase in phrases:
            for key in spellings(phrase):
                self._add_key(key, kind, senses or {})

    def _add_key(self, key: Key, kind: str, senses: Senses) -> None:
        held_kind, held = self._meanings.setdefault(key, (kind, senses))
        if held_kind == kind == "word":
            self._meanings[key] = kind, held | senses | held

    def _add_words(self) -> None:
        vocabulary = self.vocabulary
        self._add(vocabulary.entities, "entities")
        self._add(vocabulary.everywhere, "everywhere")
        self._add(vocabulary.somewhere, "somewhere")
        for dimension, phrases in vocabulary.unsplit.items():
            self._add(phrases, "every", {dimension: []})
        for topic, phrases in vocabulary.topics.items():
            self._add(phrases, "word", {topic: []})
        for dimension, values in vocabulary.values.items():
            for ids, phrases in values.items():
                self._add(phrases, "word", {dimension: [*re.split(r"\b\+\b", ids)]})

    def _add_other_vocabulary(self) -> None:
        vocabulary = self.vocabulary
        for population, phrases in vocabulary.populations.items():
            self._add(phrases, "option", {"population": [population]})
        for dimension, editions in vocabulary.editions.items():
            for edition, phrases in editions.items():
                self._add(phrases, "edition", {dimension: [edition]})
        for dimension, codes in vocabulary.codes.items():
            self._add(codes.said, "code", {dimension: []})
        vague = {name: each.said for name, each in vocabulary.vague.items()}
        named = {"move": vocabulary.moves, "vague": vague, "lacking": vocabulary.lacks}
        for kind, entries in named.items():
            for name, phrases in entries.items():
                self._add(phrases, kind, {name: []})
        for dimension, phrases in vocabulary.dimensions.items():
            self._name_dimension(dimension, (key for text in phrases for key in spellings(text)))
        if directory := vocabulary.directory:
            for title, group in directory.groups.items():
                self._add(group.said, "word", {directory.dimension: [*group.ids]})
                self._notes |= dict(spelled(dict.fromkeys(group.said, f"The group is {title}.")))

    def _name_dimension(self, dimension: str, names: Iterable[Key]) -> None:
        for key in names:
            self.dimensions[key].append(dimension)
            self._add_key(key, "dimension", {})

    def _add_states(self) -> None:
        places = self.vocabulary.places
        for id in self._usable_dimensions():
            if not places or id == places["in"]:
                for code, value in states_among(self._labels(id)).items():
                    self.states.setdefault(code, {}).setdefault(id, [value])
        for code, senses in self.states.items():
            self._add(state_phrases(code), "word", senses)

    def _add_titles(self) -> None:
        """What no vocabulary file covers goes by its title and id."""
        entity = self.model.entity
        if entity and not self.vocabulary.entities:
            for noun in (entity.noun, entity.singular):
                self._add_key(keys(noun), "entities", {})
        for id, measure in self.model.measures.items():
            if measure.minor:  # no words pick it, but a follow-up may keep it
                self.cues[id] = Cues(when=[])
            elif id not in self.cues:
                self.cues[id] = Cues(when=[f"measure:{id}"])
                for key in titles(id, measure.title):
                    self._add_key(key, "word", {f"measure:{id}": []})
        if not self.vocabulary.dimensions:
            for id in self._usable_dimensions():
                self._name_dimension(id, titles(id, self.model.dimensions[id].title))

    def _add_english(self) -> None:
        for choice, phrases in self.vocabulary.options.items():
            option, value = choice.split("=")
            if option != "grain" or self.dated:
                self._add(phrases, "option", {option: [value]})
        for kind, phrases in self.vocabulary.grammar.items():
            self._add(phrases, kind)
        self._add(self.vocabulary.filler, "filler")

    def _add_labels(self) -> None:
        """Labels come last, and never give a second sense to a word that a file has defined."""
        defined = set(self._meanings)
        for id in self._usable_dimensions():
            if codes := self.vocabulary.codes.get(id):
                self._add_codes(id, codes)
            elif not self.vocabulary.values:
                labels = {keys(label): code for code, label in self._labels(id).items()}
                for key, code in labels.items():
                    if key and key not in defined:
                        self._add_key(key, "word", {id: [code]})

    def _usable_dimensions(self) -> list[str]:
        """A column named "rank" or "share" would be taken for the word of that name."""
        options = (choice.partition("=")[0] for choice in self.vocabulary.options)
        reserved = {
            *options,
            *self.vocabulary.topics,
            "population",
        }
        return [id for id in self.model.dimensions if id not in reserved]

    def _labels(self, id: str) -> dict[str, str]:
        dimension = self.model.dimensions[id]
        listed = {code: value.label for code, value in dimension.values.items()}
        return listed or coded_values(self.model, dimension)

    def _add_codes(self, id: str, codes: Codes) -> None:
        if not (tables := self.model.tables(codes.family)):
            return
        labels = self.model.codes(tables[-1], codes.variable)
        scheme = spellings(codes.said[0])[0][0].upper()
        for label in labels_said(self._labels(id), labels, scheme):
            if not label.key or label.key in self._meanings:
                continue
            if label.doubt:
                self.vague[label.code] = label.doubt
                self._add_key(label.key, "vague", {label.code: []})
            else:
                self._add_key(label.key, "word", {id: [label.code]})
                self._notes.setdefault(label.key, label.note)


def spelled(by_phrase: dict[str, str]) -> Iterator[tuple[Key, str]]:
    return ((key, value) for phrase, value in by_phrase.items() for key in spellings(phrase))


def titles(id: str, title: str) -> set[Key]:
    """The title and the id, in the singular and the plural."""
    texts = {text.lower() for text in (id, title, re.sub(r"\(.*\)", "", title).strip())}
    texts |= {re.sub("ies$", "y", text).removesuffix("s") for text in texts}
    texts |= {re.sub("(?<![aeiou])y$", "ie", text) + "s" for text in texts}
    return {key for text in texts if (key := keys(text))}
