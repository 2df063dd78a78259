"""What a text's words say, as the scanner of questions reads them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache

from catalog.questions.lexicon import Lexicon
from catalog.questions.names import Fit
from catalog.questions.phrases import Phrase
from catalog.questions.scan import Scanner
from catalog.questions.words import keys
from catalog.types import Term

Senses = dict[str, tuple[str, ...]]
_YEAR = re.compile(r"(?:19|20)\d\d")
_LENGTH = re.compile(r"\w+ years")  # of time, more likely than a kind of college
# A negation reaches along these: "excluding for-profit colleges and graduate students".
_NEGATED = ("word", "name", "entities", "and", "or", "filler", "those", "in", "at", "from", "of")


@dataclass(frozen=True)
class Said:
    """One phrase. Its `senses` are topics, options, or dimensions with their values."""

    words: str
    kind: str
    senses: Senses = field(default_factory=dict)
    start: int = 0
    end: int = 0
    doubtful: bool = False  # it may be meant so, which is enough to agree but not to be wrong
    negated: bool = False
    included: bool = False  # as in "including graduate students", which narrows nothing

    @property
    def picks(self) -> Senses:
        is_filter = self.kind in ("word", "name")
        return {id: values for id, values in self.senses.items() if values and is_filter}

    @property
    def topics(self) -> set[str]:
        is_word = self.kind == "word"
        return {name for name, values in self.senses.items() if is_word and not values}

    def option(self, name: str) -> str | None:
        return self.senses[name][0] if self.kind == "option" and name in self.senses else None


class ClaimVocabulary:
    """One data set's vocabulary, with the newsroom's own terms."""

    def __init__(self, lexicon: Lexicon, terms: Sequence[Term] = ()) -> None:
        self.lexicon, self.model = lexicon, lexicon.model
        self.vocabulary = lexicon.vocabulary
        self._scanner = Scanner(lexicon, date.today(), terms, days=False)
        self.scan = cache(self._scan)

    def entities(self, name: str) -> set[str]:
        """The keys of those that a reader would take a name for."""
        if not (names := self.lexicon.names):
            return set()
        key = names.key(keys(name))
        exact = {id for id, fit in names.fits(key).items() if fit <= Fit.WHOLE}
        return {str(id) for id in exact or [each.id for each in names.choose(key, (), ())]}

    def cues_of(self, measure: str) -> set[str]:
        """All the words that call up a measure, or that may stand beside it."""
        cues = self.lexicon.cues.get(measure)
        return (
            {cue for line in (*cues.when, *cues.allows) for cue in line.split()} if cues else set()
        )

    def contains(self, dimension: str, outer: str, inner: str) -> bool:
        known = self.model.pack.dimensions.get(dimension)
        return known.contains(outer, inner) if known else outer == inner

    def describes_entities(self, dimension: str) -> bool:
        known = self.model.pack.dimensions.get(dimension)
        return bool(known and known.directory)

    def _scan(self, text: str) -> list[Said]:
        return [*_with_polarity([self._said(phrase) for phrase in self._scanner.scan(text)], text)]

    def _said(self, phrase: Phrase) -> Said:
        words = phrase.words
        senses = {name: tuple(map(_plain, values)) for name, values in phrase.senses.items()}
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
        doubtful |= _LENGTH.fullmatch(phrase.text) is not None and phrase.kind == "word"
        if (
            phrase.kind == "number"
            and _YEAR.fullmatch(phrase.text)
            and phrase.before.key[-1:] == ("fall",)
        ):
            return Said(
                phrase.text, "period", {"fall": (phrase.text,)}, words[0].start, words[0].end
            )
        return Said(phrase.text, phrase.kind, senses, words[0].start, words[-1].end, doubtful)


def _with_polarity(phrases: list[Said], text: str) -> Iterator[Said]:
    reach = ""
    for before, said in zip([None, *phrases], phrases, strict=False):
        gap = text[before.end : said.start] if before else ""
        stops = ";:()—" if reach == "including" and said.picks else ",;:()—"
        ends = any(sign in gap for sign in stops) or said.kind not in _NEGATED
        # "Non-" and "not" turn one phrase; "excluding" turns a list.
        if ends or (before and before.picks and reach in ("non", "not")):
            reach = ""
        if said.kind in ("not", "including"):
            reach = "including" if said.kind == "including" else said.words.lower()
        included = reach == "including"
        yield replace(said, negated=bool(reach) and not included, included=included)


def _plain(value: str | int | float) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)
