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
from catalog.questions.guesses.yearless import with_years
from catalog.questions.lexicon import Key, Lexicon
from catalog.questions.numerals import spot_numbers, spot_periods
from catalog.questions.phrases import Span
from catalog.questions.vocabulary import load_vocabulary, spellings
from catalog.questions.words import Word, split
from catalog.semantics.dates import Stretch

Borrowing = dict[str, tuple[list[str], list[str]]]  # entries of english.yaml, and further phrases
ASIDE = 0.6  # what a word in brackets counts for
LONGEST = 6  # words in a cue
# "After the start of May" takes in May, and "since the end of May" does not.
EDGES = {"start": {">": ">=", "<=": "<"}, "end": {">=": ">", "<": "<="}}
BESIDE_DATES = ("start", "end", "first_half", "second_half")  # elsewhere, no cues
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
        self._cancel(
            {at for span in self._spans["points"] for at in span}, "share"
        )  # "not percent"
        idle = self._spans.pop("idle", [])
        self.idle = {at for span in idle for at in span}
        self._cancel(
            {at for span in idle if span[1:] for at in span}, "rise", "highest"
        )  # "led to"
        cues = (spans for kind, spans in self._spans.items() if kind not in BESIDE_DATES)
        self.cued = {at for spans in cues for span in spans for at in span}
        periods = _longest(spot_periods(self.words, today, lexicon, dated=True))
        self.latest = self._any([e for e in periods if e.phrases[0].name == "newest"])
        ends = (each.last for each in lexicon.vocabulary.tables if each.last)
        self.periods = [*self._periods(periods, max(ends, default=today))]
        timed = {at for each in self.periods for at in each.said.words}
        self._cancel(timed, "first", "last", "second", "year", "month")
        in_dates = {at for e in periods if e.end - e.start > 1 for at in range(e.start, e.end)}
        numbers = _longest(spot_numbers(self.words, lexicon))
        self.numbers = [self._number(each) for each in numbers if each.start not in in_dates]
        zeros = (at for at, key in enumerate(keys) if key == "zero")
        self.numbers += [Mention(0.0, *self._tested(range(at, at + 1))) for at in zeros]
        signs = [span for kind in self._spans if " " in kind for span in self._spans[kind]]
        tested = {at for each in self.numbers if each.sign for at in each.said.words}
        bounds = {at for span in signs if span[1:] for at in span} & tested
        self._cancel(
            bounds, "highest", "lowest", "rise", "more", "fewer"
        )  # "at least 2" ranks nothing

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

    def content(self, said: Evidence) -> set[int]:
        """Those of its words that are neither cues nor idle."""
        return said.words.keys() - self.idle - self.cued

    def left_out(self, evidence: Evidence, *, cues: bool = False) -> list[Word]:
        """With `cues`, even such words as "most" and "year", which are often only chat."""
        passed = self.idle | (set() if cues else self.cued) | evidence.words.keys()
        tests = {at for each in self.numbers if each.sign for at in each.said.words}
        tests |= {at for cue in self.each("not") for at in cue.words}
        passed -= tests - evidence.words.keys()
        return [word for at, word in enumerate(self.words) if at not in passed]

    def _cancel(self, taken: set[int], *kinds: str) -> None:
        """Some words that would be cues are part of something longer."""
        for kind in kinds:
            self._spans[kind] = [span for span in self._spans[kind] if span.start not in taken]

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

    def _periods(self, spans: Sequence[Span], newest: date) -> Iterator[Mention]:
        written = [(s, phrase) for s in spans for phrase in s.phrases if not self._is_verb(s)]
        years = [int(word.key) for word in self.words if re.fullmatch(r"(18|19|20)\d\d", word.key)]
        yearless = [str(each.values[0]) for _, each in written if each.name == "yearless"]
        placed = with_years(yearless, date(years[-1], 12, 31) if years else newest)
        days = None
        for span, phrase in written:
            text = str(phrase.values[0])
            if days := placed.get(text) or Stretch.named(text):
                after = self.words[span.end : span.end + 1]
                if days.grain == "year" and after and (after[0].key, after[0].gap) == ("s", ""):
                    days = Stretch(days.first, date(days.first.year + 9, 12, 31))
                yield self._dated(days, range(span.start, span.end), phrase.role)
        for cue in self._spans.get("its_year", ()):
            if self.before(cue.start, *EDGES):
                yield self._dated(Stretch.around(days.first if days else newest, "year"), cue)
        for at, word in enumerate(self.words):
            if re.fullmatch(r"1[6-8]\d\d", word.key):  # older than any pack's periods
                days = Stretch.around(date(int(word.key), 1, 1), "year")
                yield Mention(days, *self._tested(range(at, at + 1)))

    def _dated(self, days: Stretch, span: range, role: str = "") -> Mention:
        for edge, signs in EDGES.items():
            if cue := self.before(span.start, edge):
                said, sign = self._tested(range(cue.start, span.stop))
                return Mention(days, said, signs.get(sign, sign), role)
        if half := self.before(span.start, "first_half", "second_half"):
            months = [*days.units("month")]
            middle = len(months) // 2
            if middle:
                early = self.before(span.start, "first_half")
                months = months[:middle] if early else months[middle:]
                days, span = Stretch(months[0].first, months[-1].last), range(half.start, span.stop)
        return Mention(days, *self._tested(span), role)

    def _is_verb(self, span: Span) -> bool:
        """Alone, "may" is a month only after such a word as "in"."""
        alone = [word.key for word in self.words[span.start : span.end]] == ["may"]
        leads = {cue.stop for cue in self._spans.get("before_month", ())}
        return alone and span.start not in leads


def _longest(spans: Iterator[Span]) -> list[Span]:
    kept: list[Span] = []
    for span in sorted(spans, key=lambda each: each.start - each.end):
        if all(span.end <= other.start or other.end <= span.start for other in kept):
            kept.append(span)
    return sorted(kept, key=lambda each: each.start)
