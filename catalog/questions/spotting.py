"""Spots names in a question, and judges how sure it is that they are meant as names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from catalog.questions.lexicon import Lexicon
from catalog.questions.names import JOINERS, Fit, Names
from catalog.questions.phrases import Phrase, Span
from catalog.questions.spelling import is_common, sounds_alike
from catalog.questions.states import BY_NAME, postal_code
from catalog.questions.words import Word

LONGEST = 16
OBSCURE = 1000  # below this size, a bare word is more likely a coincidence than a name
LEADS = frozenset({"at", "did", "does", "attend", "attended", "attending", "vs", "versus"})
LINKS = (*JOINERS, "vs", "versus", "or", "among", "to", "with", "rank")
SURE, DOUBTFUL = "", "doubtful"


def spot_names(words: Sequence[Word], phrases: Sequence[Span], lexicon: Lexicon) -> Iterator[Span]:
    """`phrases` are the other meanings that the words have."""
    if not may_hold_a_name(words, phrases, lexicon) or not (names := lexicon.names):
        return
    for start, end in stretches(words, names):
        candidate = Candidate(words, start, end, phrases, names, lexicon.vocabulary.modifiers)
        if (role := candidate.judge()) is not None:
            yield from candidate.spans(role)


def may_hold_a_name(words: Sequence[Word], phrases: Sequence[Span], lexicon: Lexicon) -> bool:
    """Most questions plainly do not, and need not wait for the index to be built."""
    directory = lexicon.vocabulary.directory
    if directory is None:
        return False
    covered = {at for span in phrases for at in range(span.start, span.end)}
    states = (
        span for span in phrases if span.phrases[0].name == lexicon.vocabulary.places.get("in")
    )
    return (
        len(covered) < len(words)
        or any(
            word.capitalised or word.key not in lexicon.vocabulary.modifiers
            for word in words
            if word.key in directory.kinds
        )
        or any(not span.start or words[span.start - 1].key != "in" for span in states)
    )


def stretches(words: Sequence[Word], names: Names) -> Iterator[tuple[int, int]]:
    for start, first in enumerate(words):
        if first.key in JOINERS or first.key == "of":
            continue
        for end in range(start + 1, min(start + LONGEST, len(words)) + 1):
            last = words[end - 1]
            if not names.begins(names.key(word.key for word in words[start:end])):
                break
            if end == start + 2 and last.key in ("in", "and") and first.key in names.kinds:
                break  # "the largest university in Texas"
            if last.key not in JOINERS and last.key != "of":
                yield start, end


@dataclass
class Candidate:
    words: Sequence[Word]
    start: int
    end: int
    phrases: Sequence[Span]
    names: Names
    modifiers: Sequence[str]

    @cached_property
    def own(self) -> Sequence[Word]:
        return self.words[self.start : self.end]

    @cached_property
    def key(self) -> str:
        return self.names.key(word.key for word in self.own)

    @cached_property
    def fit(self) -> Fit:
        return min(self.names.fits(self.key).values())

    @property
    def size(self) -> int:
        return max(self.names.entities[id].size for id in self.names.fits(self.key))

    @property
    def lead(self) -> str:
        """The word before it."""
        before = [word.key for word in self.words[: self.start] if word.key != "the"]
        return before[-1] if before else ""

    @property
    def has_kind(self) -> bool:
        return not self.names.kinds.isdisjoint(self.key.split())

    def judge(self) -> str | None:
        """Whether it is surely a name, doubtfully one, or None."""
        if self.key in self.names.kinds or not self.names.fits(self.key) or self._describes_many():
            return None
        if self._swallows_a_filter():
            return None
        ends = self.words[self.end - 1 : self.end + 1]  # "in Southern California"
        region = not self.has_kind and any(word.key in BY_NAME for word in ends)
        if len(self.key) < 2 or (self.lead == "in" and (region or self.fit >= Fit.START)):
            return None
        if not self.has_kind and any(word.after_pause for word in self.own[1:]):
            return None
        role = self._judge_plain_words() if self._is_plain() else self._judge_other_words()
        misspelt = any(word.mended and not sounds_alike(word.mended, word.key) for word in self.own)
        office = not self.size and "office" not in self.key  # a system's name, as often as not
        return DOUBTFUL if role == SURE and (misspelt or office or self._may_describe()) else role

    def spans(self, role: str) -> Iterator[Span]:
        """The name alone, and with each place that follows it: "Miami in Ohio"."""
        cost = 0.9 if self.own[-1].capitalised or self.lead == "at" else 1.05
        yield Span(self.start, self.end, [self._phrase(role, [])], cost)
        for end, places in self._places(self.end, []):
            sure = SURE if self.fit < Fit.START and not self._mended() else role
            yield Span(self.start, end, [self._phrase(sure, places)], cost + 0.01)

    def _mended(self) -> bool:
        return any(word.mended for word in self.own)

    def _phrase(self, role: str, places: list[str]) -> Phrase:
        dimension = self.names.directory.dimension
        return Phrase("name", {dimension: [self.key]}, role=role, places=tuple(places))

    def _places(self, at: int, found: list[str]) -> Iterator[tuple[int, list[str]]]:
        for skipped in (("the",), ("one",), ("in", "of", "at")):  # "(the one in Ohio)"
            at += any(word.key in skipped for word in self.words[at : at + 1])
        for end in range(at + 1, min(at + 3, len(self.words)) + 1):
            place = place_named(self.words, at, end, self.names)
            if self.words[end - 1].key not in JOINERS and len(found) < 2:
                places = [*found, place]
                if self.names.choose(self.key, places, ()):
                    pointed = any(word.key == "one" for word in self.words[end : end + 1])
                    yield end + pointed, places
                    yield from self._places(end, places)

    def _describes_many(self) -> bool:
        """Such as "Boston colleges" or "Washington state schools"."""
        after = self.words[self.end : self.end + (3 if self.key.endswith(" state") else 1)]
        kinds = {*(f"{kind}s" for kind in self.names.kinds), *self.names.directory.plurals}
        joined = takewhile(lambda word: not word.after_pause and word.key not in LINKS, after)
        return any(word.key in kinds for word in joined)

    def _may_describe(self) -> bool:
        """As in "Boston college students", where the small letter is no accident."""
        first, last = self.own[0], self.own[-1]
        mixed = first.capitalised and not last.capitalised and last.key in self.names.kinds
        return mixed and last.key != self.names.directory.branch and self.lead not in LEADS

    def _swallows_a_filter(self) -> bool:
        """A community college's "in-district" price is not that of its District."""
        return any(
            self.start < span.start < self.end - 1
            and self.words[span.start].key == "in"
            and span.phrases[0].values
            and span.phrases[0].kind == "word"
            for span in self.phrases
        )

    def _is_plain(self) -> bool:
        """Whether each of its words has another meaning here."""
        covered = {at for span in self.phrases for at in range(span.start, span.end)}
        return covered.issuperset(range(self.start, self.end))

    def _judge_plain_words(self) -> str | None:
        """Such as "Ohio State", "Texas College" and "national university"."""
        last, typed = self.own[-1], " ".join(word.key for word in self.own)
        if self.fit > Fit.SHORT or (self.lead == "in" and not self.has_kind):
            return None
        if self.fit == Fit.NICKNAME:
            return SURE
        if self.fit == Fit.SHORT and last.key.removesuffix("s") in self.names.kinds - {last.key}:
            return None  # "Wisconsin colleges" are not the University of Wisconsin Colleges
        if any((span.start, span.end) == (self.start, self.end) for span in self.phrases):
            return None
        has_state = any(f" {state} " in f" {typed} " for state in BY_NAME)
        if not has_state:
            as_name = all(word.capitalised or word.key in (*JOINERS, "of") for word in self.own)
            if self.has_kind and self.fit <= Fit.TRUNK and (as_name or " of " in typed):
                return SURE
            describes = last.key in self.modifiers or not self.has_kind or self.size < OBSCURE
            return DOUBTFUL if self.fit == Fit.WHOLE and not describes else None
        if not self.has_kind and last.key != "state" and self.lead not in LEADS:
            return DOUBTFUL if all(word.capitalised for word in self.own) else None
        if last.capitalised or self.lead == "at" or last.key not in self.modifiers:
            return SURE
        return None if self.own[0].capitalised or self.size < OBSCURE else DOUBTFUL

    def _judge_other_words(self) -> str | None:
        if self.fit == Fit.NICKNAME or (self.has_kind and self.fit <= Fit.SHORT):
            return None if self._is_the_city() else SURE
        if self._is_the_city() or (self.fit == Fit.INITIALS and not self.own[0].text.isupper()):
            return None
        signalled = self.lead in LEADS or self.own[-1].possessive
        if signalled and self.fit <= Fit.SHORT:
            return SURE
        if all(is_common(word.key) for word in self.own) and len(self.own) == 1:
            return DOUBTFUL if signalled or self.own[0].capitalised else None
        partial = self.fit == Fit.INITIALS or (self.fit == Fit.START and self.has_kind)
        unlikely = partial or self.size < OBSCURE or self.names.is_city(self.key)
        return DOUBTFUL if unlikely else SURE

    def _is_the_city(self) -> bool:
        noun = self.names.directory.branch
        branch = any(word.key == noun for word in self.words[self.end : self.end + 1])
        placed = branch or self.lead in ("in", "near", "from") or self.key.endswith(f" {noun}")
        owns = self.own[-1].possessive  # "a change in Auburn's applications"
        return placed and not owns and self.names.is_city(self.key.removesuffix(f" {noun}"))


def place_named(words: Sequence[Word], start: int, end: int, names: Names) -> str:
    """A state's postal code, or else the words as a city's key."""
    keys = [word.key for word in words[start:end]]
    code = postal_code(words, start) if end == start + 1 else None
    return code or BY_NAME.get(" ".join(keys)) or names.key(keys)
