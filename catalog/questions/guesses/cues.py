"""The words of a question that suggest a kind of plan, and what stands beside them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

from pydantic import BaseModel

from catalog.packs.yaml_file import read_yaml
from catalog.questions.guesses.evidence import NOTHING, Evidence
from catalog.questions.lexicon import Key
from catalog.questions.spelling import english
from catalog.questions.vocabulary import load_vocabulary, spellings
from catalog.questions.words import Word, split

Borrowing = dict[str, tuple[list[str], list[str]]]  # entries of english.yaml, and further phrases
ASIDE = 0.6  # what a word in brackets counts for
LONGEST = 6  # words in a cue
BESIDE_DATES = ("start", "end", "first_half", "second_half")  # elsewhere, no cues


class Hints(BaseModel, extra="forbid"):
    cues: Borrowing
    signs_before: Borrowing
    signs_after: Borrowing
    idle: list[str]
    yes: list[str]
    no: list[str]
    alike: list[list[str]]


@cache
def hints() -> Hints:
    return Hints.model_validate(read_yaml(files(__package__) / "guesses.yaml"))


@cache
def _kinds() -> dict[Key, set[str]]:
    general, own = load_vocabulary(None), hints()
    borrowed = general.topics | general.options | general.grammar
    signs = {f"{sign} n": each for sign, each in own.signs_before.items()}
    signs |= {f"n {sign}": each for sign, each in own.signs_after.items()}
    kinds = defaultdict(set)
    for kind, (entries, phrases) in (
        own.cues | signs | {"idle": (general.harmless, own.idle)}
    ).items():
        for phrase in (*(text for entry in entries for text in borrowed[entry]), *phrases):
            for key in spellings(phrase):
                kinds[key].add(kind)
    return kinds


def is_idle(word: str) -> bool:
    """Whether it is a small word that names nothing."""
    return len(word) < 5 and "idle" in _kinds().get((word,), ())


class Cues:
    def __init__(self, text: str) -> None:
        self.text, self.words = text, split(text)
        self.weights = [
            ASIDE if text.count("(", 0, word.start) > text.count(")", 0, word.start) else 1
            for word in self.words
        ]
        self.spans = _spans_in([word.key for word in self.words])
        self.cue = cache(self._cue)
        idle = self.spans.pop("idle", [])
        self.idle = {at for span in idle for at in span if not _is_shouted(self.words[at])}
        self.cancel(self.spans["points"], "share")  # "percentage points"
        self.cancel((span for span in idle if span[1:]), "rise", "highest")  # "led to"
        self.cancel((span for span in self.spans["last"] if span[1:]), "highest")  # "most recent"
        cues = (spans for kind, spans in self.spans.items() if kind not in BESIDE_DATES)
        self.cued = {at for spans in cues for span in spans for at in span}

    def said(self, span: Sequence[int], worth: float = 1) -> Evidence:
        """Some words that together are worth so much, however many they are."""
        return Evidence({at: worth * self.weights[at] / len(span) for at in span})

    def each(self, *kinds: str) -> list[Evidence]:
        return [self.said(span) for kind in kinds for span in self.spans.get(kind, ())]

    def _cue(self, *kinds: str) -> Evidence:
        return max(self.each(*kinds), key=lambda each: round(each.score, 2), default=NOTHING)

    def towards(self, end: str) -> Evidence:
        """A cue for the highest or the lowest. "The oldest" may be either."""
        either = self.cue("either_end")
        if own := self.cue(end):
            return own
        return (either * 0.6).having(**{f"{end}_by_either": 1}) if either else NOTHING

    def before(self, at: int, *kinds: str, within: int = 0) -> Evidence:
        """A cue in the same clause, with at most so many words that matter between."""
        for cue in sorted(self.each(*kinds), key=lambda each: -each.end):
            between = range(cue.end, at)
            paused = any(self.words[n].set_off for n in range(cue.end, at + 1))
            if cue.end <= at and not paused and len({*between} - self.idle) <= within:
                return cue
        return NOTHING

    def beside(self, span: range, *kinds: str, within: int = 0) -> Evidence:
        """A cue on either side of some words."""
        after = (e for e in self.each(*kinds) if 0 <= e.start - span.stop <= within)
        return self.before(span.start, *kinds, within=within) or next(after, NOTHING)

    def noun_after(self, asking: str) -> Evidence:
        """In "which place" or "how many firms", groups go by a word that may be no header's."""
        cue = self.cue(asking)
        following = range(cue.end, min(cue.end + 3, len(self.words))) if cue else range(0)
        at = next((n for n in following if n not in self.idle), None)
        return NOTHING if at is None or at in self.cued else self.said([at], 0.5)

    def content(self, said: Evidence) -> set[int]:
        """Those of its words that are neither cues nor idle."""
        return said.words.keys() - self.idle - self.cued

    def is_part_of_a_cue(self, words: range) -> bool:
        """As the "day" of "day of the week" is, which is then no label."""
        spans = (span for own in self.spans.values() for span in own if len(span) > len(words))
        return any(words.start in span and words[-1] in span for span in spans)

    def cancel(self, longer: Iterable[Iterable[int]], *kinds: str) -> None:
        """Some words that would be cues are part of something longer."""
        taken = {at for each in longer for at in each}
        for kind in kinds:
            self.spans[kind] = [span for span in self.spans[kind] if span.start not in taken]
        self.cue.cache_clear()


def _spans_in(keys: list[str]) -> dict[str, list[range]]:
    spans: dict[str, list[range]] = defaultdict(list)
    for start in range(len(keys)):
        for end in range(min(start + LONGEST, len(keys)), start, -1):
            for kind in _kinds().get(tuple(keys[start:end]), ()):
                if not any(start in other for other in spans[kind][-1:]):
                    spans[kind].append(range(start, end))
    known = {at for own in spans.values() for span in own for at in span}
    for at, key in enumerate(keys):
        if at not in known and (kind := _degree(key)):
            spans[kind].append(range(at, at + 1))
    return spans


def _degree(word: str) -> str:
    """A word is a superlative if it has a comparative, and the other way about."""
    if word.endswith("est") and len(word) > 5 and word[:-2] + "r" in english():
        return "either_end"
    compares = word.endswith("er") and len(word) > 4 and word[:-1] + "st" in english()
    return "gap" if compares else ""


def _is_shouted(word: Word) -> bool:
    """As "US" and "OR" are, where they are names."""
    return word.text.isupper() and len(word.key) > 1
