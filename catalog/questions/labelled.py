"""Finds the values of a dimension whose long labels are most like a question's words."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from catalog.questions.vocabulary import Labelled, spellings
from catalog.questions.words import Word, keys

LEAST = 0.3  # of the weight of a label's last part, which the question must have
ENDINGS = re.compile(r"(?<=\w{3})(ies|y|ing|ed|e?s|e)$")


@dataclass(frozen=True)
class Term:
    """A word, with the others that it may stand for."""

    own: str
    alike: frozenset[str]

    def is_in(self, stems: frozenset[str]) -> bool:
        return self.own in stems or not self.alike.isdisjoint(stems)


@dataclass(frozen=True)
class Match:
    code: str
    words: frozenset[Word]  # those of the question that its label accounts for
    score: float


class Labels:
    def __init__(self, labels: Mapping[str, str], given: Labelled, numbers: Mapping[str, int]):
        self.dimension, self._numbers = given.dimension, numbers
        self._idle = {stem(word) for word in given.idle}
        self._alike = {
            tuple(self._stemmed(key)): name
            for name, phrases in given.alike.items()
            for phrase in phrases
            for key in spellings(phrase)
        }
        self._longest = max(map(len, self._alike), default=1)
        self._stems = {code: self._all(keys(label)) for code, label in labels.items()}
        self._own = {  # the last part of a label is the line's own name
            code: self._terms(keys(re.sub(r"\(.*?\)", "", re.split("“|: ", label)[-1])))
            for code, label in labels.items()
        }
        self.like = lru_cache(maxsize=32)(self._like)  # each trial of a message asks again
        uses = Counter(each for stems in self._stems.values() for each in stems)
        self._weights = {each: math.log(1 + len(labels) / n) for each, n in uses.items()}

    def _like(self, words: Sequence[Word]) -> list[Match]:
        """Best first."""
        terms = self._terms([word.key for word in words])
        said = self._all([word.key for word in words])
        found = []
        for code, stems in self._stems.items():
            own = [each for each in self._own[code] if each.own not in self._idle]
            named = sum(self._weight(each, stems) for each in own if each.is_in(said))
            if not named or named < LEAST * (whole := sum(self._weight(e, stems) for e in own)):
                continue
            shared = {word: e for word, e in zip(words, terms, strict=True) if e.is_in(stems)}
            common = (each for e in shared.values() for each in {e.own, *e.alike} & stems)
            gained = sum(self._weights[each] for each in {*common})
            score = gained * (1 + named / whole) - len(stems - said) / 4
            found.append(Match(code, frozenset(shared), score))
        return sorted(found, key=lambda each: -each.score)

    def is_idle(self, word: Word) -> bool:
        return stem(word.key) in self._idle

    def _weight(self, term: Term, stems: frozenset[str]) -> float:
        return max(self._weights[each] for each in {term.own, *term.alike} & stems)

    def _all(self, words: Sequence[str]) -> frozenset[str]:
        every = (each for term in self._terms(words) for each in (term.own, *term.alike))
        return frozenset(every) - self._idle

    def _stemmed(self, words: Sequence[str]) -> list[str]:
        stems = [stem(str(self._numbers.get(word, word))) for word in words]
        for at, word in enumerate(words[1:]):
            if stems[at][0].isdigit() and self._numbers.get(word, 0) >= 1000:  # "200k"
                stems[at] = stems[at + 1] = f"{float(stems[at]) * self._numbers[word]:.12g}"
        return stems

    def _terms(self, words: Sequence[str]) -> list[Term]:
        stems = self._stemmed(words)
        alike: list[set[str]] = [set() for _ in stems]
        for start in range(len(stems)):
            for end in range(start + 1, min(start + self._longest, len(stems)) + 1):
                for each in alike[start:end]:
                    each.update(map(stem, self._alike.get(tuple(stems[start:end]), "").split()))
        return [Term(own, frozenset(others)) for own, others in zip(stems, alike, strict=True)]


def stem(word: str) -> str:
    is_number = re.fullmatch(r"[0-9]+(\.[0-9]+)?", word)
    return f"{float(word):.12g}" if is_number else ENDINGS.sub("", word)
