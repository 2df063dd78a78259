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
from catalog.semantics.entities import names
from catalog.semantics.values import label_of
from catalog.types import Term

Senses = dict[str, tuple[str, ...]]
_YEAR = re.compile(r"(?:19|20)\d\d")
_LENGTH = re.compile(r"\w+ years")  # of time, more likely than a kind of college
_PROPER = re.compile(r"(?<=\bthe )(?:[A-Z][\w.]* (?:(?:of|for|on) )?)+[A-Z]\w+")
# Said after their subject: "men and women alike", "graduate students aren't counted".
_AFTERWARD = re.compile(
    r"(?: [\w-]+){0,4} (?:(?P<alike>alike)|(?:is|are|was|were)"
    r"(?:(?:n['’]t| not) (?:counted|included|in th\w+|part of)| excluded| left out))\b"
)
_GLOSS = re.compile(r", (?:the|a|an|which) [a-z]")
_STRETCH = re.compile(r"[^,;:()—¤]*(?:[,;:()—]|$)")
# A negation reaches along these: "excluding for-profit colleges and graduate students".
_NEGATED = (
    "word",
    "name",
    "entities",
    "and",
    "or",
    "filler",
    "those",
    "in",
    "at",
    "from",
    "of",
    "both",
)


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

    def contains(self, dimension: str, outer: str, inner: str) -> bool:
        known = self.model.pack.dimensions.get(dimension)
        return known.contains(outer, inner) if known else outer == inner

    def describes_entities(self, dimension: str) -> bool:
        known = self.model.pack.dimensions.get(dimension)
        return bool(known and known.directory)

    def _scan(self, text: str) -> list[Said]:
        phrases = [each for phrase in self._scanner.scan(text) for each in self._parts(phrase)]
        return [*_with_asides([*_with_polarity(_with_proper_names(phrases, text), text)], text)]

    def _parts(self, phrase: Phrase) -> Iterator[Said]:
        """A name that took in its place, as in "Wayne State, Michigan's third", says that too."""
        yield (said := self._said(phrase))
        for place in filter(None, map(self.lexicon.states.get, phrase.places)):
            senses = {id: tuple(map(_plain, values)) for id, values in place.items()}
            yield Said(phrase.words[-1].text, "word", senses, said.end - 1, said.end, doubtful=True)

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
        return Said(phrase.text, phrase.kind, senses, words[0].start, words[-1].end, doubtful)


def _with_proper_names(phrases: list[Said], text: str) -> list[Said]:
    """The words of a body's name, as in "the Department of Education", narrow nothing."""
    for run in _PROPER.finditer(text) if re.search(r"\b[a-z]{5}", text) else ():
        within = [each for each in phrases if run.start() <= each.start and each.end <= run.end()]
        if any(each.kind == "unknown" and each.words.istitle() for each in within):
            phrases = [replace(s, doubtful=True) if s in within else s for s in phrases]
    return phrases


def _with_asides(phrases: list[Said], text: str) -> Iterator[Said]:
    """A stretch with no figure, which credits a source or explains a term, narrows nothing.

    Nor does the end of "leaves out strikes at other times of day"."""
    end = 0
    for before, said in zip([None, *phrases], phrases, strict=False):
        is_term = before and before.kind == "word" and before.picks
        explains = before and is_term and _GLOSS.match(text, before.end)
        turns = said.kind in ("not", "including") and said.words.lower() not in ("non", "not")
        if turns or explains or said.words.lower() == "according to":
            stretch = _STRETCH.match(text, said.start)
            end = stretch.end() if stretch else 0
        idle = said.start < end and not (said.negated or said.included)
        yield replace(said, doubtful=said.doubtful or idle)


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
        after = _AFTERWARD.match(text, said.end) if said.picks else None
        included = reach == "including" or bool(after and after["alike"])
        yield replace(said, negated=bool(reach or after) and not included, included=included)


def _plain(value: str | int | float) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)
