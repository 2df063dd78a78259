"""What a text's words say, as the scanner of questions reads them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cache

from catalog.questions.guesses.cues import hints
from catalog.questions.lexicon import Lexicon
from catalog.questions.names import Fit
from catalog.questions.phrases import Phrase
from catalog.questions.scan import Scanner
from catalog.questions.words import keys
from catalog.semantics import sql
from catalog.semantics.entities import names
from catalog.semantics.values import label_of
from catalog.types import Term
from mcp_server.answers.claims.polarity import with_polarity
from mcp_server.answers.claims.said import EDGE, FIGURE, Said, Senses, with_neighbours

_YEAR = re.compile(r"(?:19|20)\d\d")
_LENGTH = re.compile(r"\w+ years")  # of time, more likely than a kind of college


class ClaimVocabulary:
    """One data set's vocabulary, with the newsroom's own terms."""

    def __init__(self, lexicon: Lexicon, terms: Sequence[Term] = ()) -> None:
        self.lexicon, self.model = lexicon, lexicon.model
        self.vocabulary = lexicon.vocabulary
        self.placing = {*self.vocabulary.locations, lexicon.entity}  # the dimensions that say where
        self.names_in: dict[str, dict[str, str]] = {}  # the entities of each result read so far
        self._scanner = Scanner(lexicon, date.today(), terms, days=False)
        self.scan, self.follows_from = cache(self._scan), cache(self._follows_from)

    def entities(self, name: str) -> set[str]:
        """The keys of those that a reader would take a name for."""
        if not (index := self.lexicon.names):
            return set()
        key = index.key(keys(name))
        exact = {id for id, fit in index.fits(key).items() if fit <= Fit.WHOLE}
        return {str(id) for id in exact or [each.id for each in index.choose(key, (), ())]}

    def label(self, id: str, value: str) -> str:
        model = self.model
        if model.is_entity(id):
            return names(model, (value,), model.years[-1]).get(value, value)
        dimension = model.pack.dimensions.get(id)
        return label_of(model, dimension, value) if dimension else value

    def cues_of(self, measure: str) -> set[str]:
        """All the words that call up a measure, or that may stand beside it."""
        cues = self.lexicon.cues.get(measure)
        return (
            {cue for line in (*cues.when, *cues.allows) for cue in line.split()} if cues else set()
        )

    def called_up(self, cues: set[str]) -> Iterator[tuple[str, set[str]]]:
        """The measures that some words name, each with those of the words that it needs."""
        for id, own in self.lexicon.cues.items():
            lines = ({*line.split()} - {">"} for line in own.when)
            yield from ((id, needed) for needed in lines if needed <= cues)

    def contains(self, dimension: str, outer: str, inner: str) -> bool:
        known = self.model.pack.dimensions.get(dimension)
        return known.contains(outer, inner) if known else outer == inner

    def others(self, dimension: str, values: Iterable[object]) -> tuple[str, ...]:
        """The rest of a dimension's values."""
        known, own = self.model.pack.dimensions.get(dimension), [*map(str, values)]
        listed = known.listed if known else ()
        return tuple(v for v in listed if not any(self.contains(dimension, o, v) for o in own))

    def _follows_from(self, dimension: str, other: str) -> bool:
        """Whether a file has one value of it for each of another, as an airport has one state."""
        model = self.model
        if not (self.vocabulary.derived and {dimension, other} <= model.dimensions.keys()):
            return False
        tests = [
            f"SELECT count(DISTINCT ({own}, {its})) = count(DISTINCT {its}) "
            f"FROM {sql.name(table.name)}"
            for source, own, _ in model.layouts(dimension)
            for same, its, _ in model.layouts(other)
            if same.table == source.table
            for table in model.tables(source.table)
        ]
        return bool(tests) and all(model.fetch(each)[0][0] for each in dict.fromkeys(tests))

    def as_header(self, said: Said) -> Said:
        """An unknown word, as the header of a file that means the same."""
        words = other_words(said.words) if said.kind == "unknown" else ()
        alike = (each for word in words for each in self.scan(word))
        topics: Senses = {topic: () for each in alike for topic in each.topics}
        return replace(said, kind="word", senses=topics) if topics else said

    def is_a_verb(self, said: Said) -> bool:
        known = said.kind in ("be", "have", "did") or said.topics & {*self.vocabulary.verbs}
        return bool(known) or (said.kind == "unknown" and said.words.endswith("ed"))

    def describes_entities(self, dimension: str) -> bool:
        known = self.model.pack.dimensions.get(dimension)
        return bool(known and known.directory)

    def _scan(self, text: str) -> list[Said]:
        phrases = [each for phrase in self._scanner.scan(text) for each in self._parts(phrase)]
        return with_polarity([*self._as_stated(phrases)], text)

    def _as_stated(self, phrases: Sequence[Said]) -> Iterator[Said]:
        """Some phrases mean another thing in a statement than in a question."""
        for before, said, after in with_neighbours(phrases):
            meant = said
            # After a measure's verb, "up to" is a ceiling: "charged up to X".
            rises = before.kind == "be" or (after.words == FIGURE and not before.topics)
            if said.words.lower() == "up to" and rises:
                meant = self.scan("up")[0]
            elif said.words == "+" and before.kind == "number" and before.end == said.start:
                meant = self.scan("or more")[0]
            elif said.words.startswith("fall ") and before.kind in ("all", "each"):
                meant = EDGE  # the season, in "any fall from 2018 on"
            yield replace(said, kind=meant.kind, senses=meant.senses)

    def _parts(self, phrase: Phrase) -> Iterator[Said]:
        """With the group in "doctoral students", which the data lacks, and the place that a name
        took in, as in "Wayne State, Michigan's third"."""
        said = self._said(phrase)
        if said.kind == "name" and (parts := self._as_a_kind(phrase.text)):
            at = said.start
            yield from (replace(each, start=at + each.start, end=at + each.end) for each in parts)
            return
        yield said
        for word in phrase.words if said.kind == "lacking" and phrase.words[1:] else ():
            groups = (each for each in self.scan(word.text) if each.picks and each.kind == "word")
            yield from (replace(each, start=word.start, end=word.end) for each in groups)
        vague = self.vocabulary.vague.get(phrase.name) if said.kind == "vague" else None
        for option in vague.options if vague else ():  # it may mean any that the reader would offer
            meant = (each for each in self.scan(option) if each.picks)
            yield from (replace(said, kind="word", senses=s.senses, doubtful=True) for s in meant)
        for place in filter(None, map(self.lexicon.states.get, phrase.places)):
            senses = {id: tuple(map(_plain, values)) for id, values in place.items()}
            yield Said(phrase.words[-1].text, "word", senses, said.end - 1, said.end, doubtful=True)

    def _as_a_kind(self, name: str) -> list[Said]:
        """A place and a common noun may happen to spell a name: "any Connecticut college"."""
        place, _, noun = name.rpartition(" ")
        parts = self.scan(place) if place.istitle() and noun.islower() else []
        if len(parts) != 1 or parts[0].picks.keys().isdisjoint(self.vocabulary.locations):
            return []
        return [*parts, Said(noun, "entities", {}, len(place) + 1, len(name))]

    def _said(self, phrase: Phrase) -> Said:
        words = phrase.words
        senses = {name: tuple(map(_plain, values)) for name, values in phrase.senses.items()}
        if phrase.kind == "number" and phrase.before.kind == "code":  # "CIP 23"
            code = {phrase.before.name: phrase.key[:1]}
            return Said(phrase.text, "word", code, words[0].start, words[-1].end)
        if phrase.kind == "name" and self.lexicon.names:
            fits = self.lexicon.names.fits(str(phrase.values[0]))
            senses = {phrase.name: tuple(map(str, fits))}
        here, origin = (self.vocabulary.places.get(each, "") for each in ("in", "from"))
        if origin and here in senses:
            comes_from = phrase.before.kind == "from" and not words[-1].possessive
            describes = phrase.after.kind in ("word", "entities") and not phrase.after.paused
            alone = comes_from and not describes
            senses = {origin: senses[here]} if alone else senses | {origin: senses[here]}
        doubtful = phrase.role in ("doubtful", "hinted") or any(word.mended for word in words)
        if phrase.role == "hinted" and words[1:]:  # "private" is sure in "private university"
            parts = (said for word in words for said in self.scan(word.text) if not said.doubtful)
            doubtful = all(said.senses != senses for said in parts)
        doubtful |= _LENGTH.fullmatch(phrase.text) is not None and phrase.kind == "word"
        if (
            phrase.kind == "number"
            and _YEAR.fullmatch(phrase.text)
            and phrase.before.key[-1:] == ("fall",)
        ):
            return Said(
                phrase.text, "period", {"fall": (phrase.text,)}, words[0].start, words[0].end
            )
        if words[0].possessive and (year := _YEAR.fullmatch(phrase.text[:-2])):
            return Said(phrase.text, "period", {"year": (year[0],)}, words[0].start, words[0].end)
        if words[0].key == "than":  # in a question, "than any other" can only ask for the most
            return Said(phrase.text, "than", {}, words[0].start, words[-1].end)
        return Said(phrase.text, phrase.kind, senses, words[0].start, words[-1].end, doubtful)


@cache
def other_words(word: str) -> frozenset[str]:
    """Those that mean the same in a file's headers and labels, itself among them."""
    return frozenset(each for group in hints().alike if word.lower() in group for each in group)


def agrees(said: Said, picks: Senses, wording: ClaimVocabulary) -> bool:
    return any(
        wording.contains(id, value, own)
        for id, values in said.picks.items()
        for value in values
        for own in picks.get(id, ())
    )


def _plain(value: str | int | float) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)
