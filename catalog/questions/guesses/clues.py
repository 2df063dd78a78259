"""What a question says apart from the file's own words: its cues, numbers and periods."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property
from importlib.resources import files

from pydantic import BaseModel

from catalog.packs.yaml_file import read_yaml
from catalog.questions.lexicon import Key, Lexicon
from catalog.questions.numerals import spot_numbers, spot_periods
from catalog.questions.phrases import Span
from catalog.questions.vocabulary import load_vocabulary, spellings
from catalog.questions.words import Word, split
from catalog.semantics.dates import Stretch

Borrowing = dict[str, tuple[list[str], list[str]]]  # entries of english.yaml, and further phrases
ASIDE = 0.6  # what a word in brackets counts for
LONGEST = 6  # words in a cue
THAN = (("more", ">"), ("fewer", "<"))


class Hints(BaseModel, extra="forbid"):
    cues: Borrowing
    signs_before: Borrowing
    signs_after: Borrowing
    idle: list[str]
    yes: list[str]
    no: list[str]
    alike: list[list[str]]


@dataclass(frozen=True)
class Evidence:
    """How well some of a plan explains each word, by its place, and what it takes on trust."""

    words: Mapping[int, float] = field(default_factory=dict)
    cost: float = 0

    def __add__(self, other: "Evidence") -> "Evidence":
        """A word counts once, however many parts of a plan it would explain."""
        better = {at: each for at, each in other.words.items() if each > self.words.get(at, 0)}
        return Evidence({**self.words, **better}, self.cost + other.cost)

    def __sub__(self, cost: float) -> "Evidence":
        return Evidence(self.words, self.cost + cost)

    def __mul__(self, factor: float) -> "Evidence":
        return Evidence({at: each * factor for at, each in self.words.items()}, self.cost)

    def __bool__(self) -> bool:
        return bool(self.words)

    @cached_property
    def score(self) -> float:
        return sum(self.words.values()) - self.cost

    @property
    def start(self) -> int:
        return min(self.words)

    @property
    def end(self) -> int:
        return max(self.words) + 1


NOTHING = Evidence()


@dataclass(frozen=True)
class Mention:
    """A number or some days, with the test that the words around it make of it."""

    value: float | Stretch
    said: Evidence
    sign: str = ""
    unit: str = ""
    scale: float = 1  # of a word such as "million" in it


@cache
def hints() -> Hints:
    return Hints.model_validate(read_yaml(files(__package__) / "guesses.yaml"))


@cache
def _kinds() -> dict[Key, set[str]]:
    english, own = load_vocabulary(None), hints()
    borrowed = english.topics | english.options | english.grammar
    signs = {f"{sign} n": each for sign, each in own.signs_before.items()}
    signs |= {f"n {sign}": each for sign, each in own.signs_after.items()}
    kinds = defaultdict(set)
    for kind, (entries, phrases) in (
        own.cues | signs | {"idle": (english.harmless, own.idle)}
    ).items():
        for phrase in (*(text for entry in entries for text in borrowed[entry]), *phrases):
            for key in spellings(phrase):
                kinds[key].add(kind)
    return kinds


def is_idle(word: str) -> bool:
    """Whether it is a small word that names nothing."""
    return len(word) < 5 and "idle" in _kinds().get((word,), ())


class Clues:
    def __init__(self, text: str, lexicon: Lexicon, today: date) -> None:
        self.words = split(text)
        self.weights = [
            ASIDE if text.count("(", 0, word.start) > text.count(")", 0, word.start) else 1
            for word in self.words
        ]
        self._spans: dict[str, list[range]] = defaultdict(list)
        keys = [word.key for word in self.words]
        for start in range(len(keys)):
            for end in range(min(start + LONGEST, len(keys)), start, -1):
                for kind in _kinds().get(tuple(keys[start:end]), ()):
                    if not any(start in other for other in self._spans[kind][-1:]):
                        self._spans[kind].append(range(start, end))
        self.idle = {at for span in self._spans.pop("idle", ()) for at in span}
        self.cued = {at for spans in self._spans.values() for span in spans for at in span}
        periods = _longest(spot_periods(self.words, today, lexicon, dated=True))
        self.latest = self._any([e for e in periods if e.phrases[0].name == "newest"])
        self.periods = [*self._periods(periods)]
        self.numbers = [*map(self._number, _longest(spot_numbers(self.words, lexicon)))]
        zeros = (at for at, key in enumerate(keys) if key == "zero")
        self.numbers += [Mention(0.0, *self._tested(range(at, at + 1))) for at in zeros]

    def said(self, span: Sequence[int], worth: float = 1) -> Evidence:
        """Some words that together are worth so much, however many they are."""
        return Evidence({at: worth * self.weights[at] / len(span) for at in span})

    def each(self, *kinds: str) -> list[Evidence]:
        return [self.said(span) for kind in kinds for span in self._spans.get(kind, ())]

    def cue(self, *kinds: str) -> Evidence:
        return max(self.each(*kinds), key=lambda each: round(each.score, 2), default=NOTHING)

    def before(self, at: int, *kinds: str, within: int = 0) -> Evidence:
        """A cue in the same clause, with at most so many words that matter between."""
        for cue in sorted(self.each(*kinds), key=lambda each: -each.end):
            between = range(cue.end, at)
            paused = any(self.words[n].set_off for n in range(cue.end, at + 1))
            if cue.end <= at and not paused and len({*between} - self.idle) <= within:
                return cue
        return NOTHING

    def left_out(self, evidence: Evidence, *, cues: bool = False) -> list[Word]:
        """With `cues`, even such words as "most" and "year", which are often only chat."""
        passed = self.idle | (set() if cues else self.cued) | evidence.words.keys()
        tests = {at for each in self.numbers if each.sign for at in each.said.words}
        tests |= {at for cue in self.each("not") for at in cue.words}
        passed -= tests - evidence.words.keys()
        return [word for at, word in enumerate(self.words) if at not in passed]

    def _any(self, spans: Sequence[Span]) -> Evidence:
        return next((self.said(range(each.start, each.end)) for each in spans), NOTHING)

    def _number(self, span: Span) -> Mention:
        [phrase] = span.phrases
        value = float(phrase.values[0])
        digits = next(w.key for w in self.words[span.start : span.end] if w.key != "$")
        scale = value / float(digits) if digits[0].isdigit() and value else 1
        negative = re.search(r"(^|\s)[-−]$", self.words[span.start].gap)
        said, sign = self._tested(range(span.start, span.end))
        return Mention(-value if negative else value, said, sign, phrase.name, scale)

    def _tested(self, span: range) -> tuple[Evidence, str]:
        said = self.said(span, 1.5)
        # In "5 years or more", a word may stand between.
        for sign in hints().signs_after:
            for cue in self.each(f"n {sign}"):
                if 0 <= cue.start - span.stop <= (cue.end - cue.start > 1):
                    return said + cue, sign
        onward = [word.key for word in self.words[span.stop : span.stop + 1]] == ["on"]
        if onward and (cue := self.before(span.start, "from")):
            return said + cue, ">="
        leads = [(self.before(span.start, f"{s} n"), s) for s in hints().signs_before]
        if span.start > 1 and self.words[span.start - 1].key == "than":
            than = self.said([span.start - 1], 0.1)
            compared = ((self.before(span.start - 1, kind, within=2), sign) for kind, sign in THAN)
            leads += [(cue + than, sign) for cue, sign in compared if cue]
        cue, sign = max(leads, key=lambda pair: len(pair[0].words))
        return (said + cue, sign) if cue else (said, "")

    def _periods(self, spans: Sequence[Span]) -> Iterator[Mention]:
        written = [(span, phrase) for span in spans for phrase in span.phrases]
        years = [int(word.key) for word in self.words if re.fullmatch(r"(18|19|20)\d\d", word.key)]
        for span, phrase in written:
            text = str(phrase.values[0])
            if phrase.name == "yearless":
                text = f"{text} {years[-1]}" if years and text.lower() != "may" else ""
            if days := Stretch.named(text):
                after = self.words[span.end : span.end + 1]
                if days.grain == "year" and after and (after[0].key, after[0].gap) == ("s", ""):
                    days = Stretch(days.first, date(days.first.year + 9, 12, 31))
                said, sign = self._tested(range(span.start, span.end))
                yield Mention(days, said, sign, phrase.role)
        for at, word in enumerate(self.words):
            if re.fullmatch(r"1[6-8]\d\d", word.key):  # older than any pack's periods
                days = Stretch.around(date(int(word.key), 1, 1), "year")
                yield Mention(days, *self._tested(range(at, at + 1)))


def _longest(spans: Iterator[Span]) -> list[Span]:
    kept: list[Span] = []
    for span in sorted(spans, key=lambda each: each.start - each.end):
        if all(span.end <= other.start or other.end <= span.start for other in kept):
            kept.append(span)
    return sorted(kept, key=lambda each: each.start)
