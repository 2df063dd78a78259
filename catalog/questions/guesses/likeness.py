"""How much a question's words are like a header or a label: by stem, by shortening ("enrl"), as
a part of words run together ("mealpct"), as a listed synonym, or by an embedding model."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from countryinfo import all_countries
from py_rust_stemmers import SnowballStemmer
from rapidfuzz.distance import OSA, Prefix

from catalog.questions.guesses.clues import Clues
from catalog.questions.guesses.cues import hints, is_idle
from catalog.questions.guesses.evidence import NOTHING, Evidence
from catalog.questions.guesses.tables import Column
from catalog.questions.spelling import english, is_common
from catalog.questions.states import STATES, postal_code
from catalog.questions.words import keys

# From some words of a question and of a file to their cosines, a row for each of the first.
Cosines = Callable[[Sequence[str], Sequence[str]], Sequence[Sequence[float]]]

SYNONYM, SHORTENED, IDLE = 0.8, 0.8, 0.5  # against 1 for the same word
INITIALS = 0.45  # for each word
UNRELATED, SAME = 0.4, 0.85  # cosines
FADING = 0.09  # for each word between a column's name and what it is to describe

_stemmer = SnowballStemmer("english")


@dataclass(frozen=True)
class Term:
    """A word of the question, or one that some of its words may stand for."""

    text: str
    said: Evidence
    loose: bool  # it may be matched by more than its stem
    own: bool = False  # as it was typed

    @property
    def sure(self) -> bool:
        return self.own or max(self.said.words.values()) > SYNONYM


@dataclass(frozen=True)
class Match:
    said: Evidence
    covered: float  # how much of the name, from 0 to 1


class Likeness:
    def __init__(
        self, clues: Clues, known: Sequence[str], titles: Sequence[str], cosines: Cosines | None
    ) -> None:
        """The file's `known` words and its columns' `titles` are what the model is to compare."""
        self.clues = clues
        self.terms = [*self._own(), *self._synonyms(), *self._initials()]
        own = [w.key for at, w in enumerate(clues.words) if self._has_content(at)]
        stems = {*map(stem, known)}
        own = [word for word in own if stem(word) not in stems]  # one that the file has means that
        rows = cosines(own, known) if cosines and own and known else ()
        [whole] = (cosines and titles and cosines([clues.text], titles)) or [[0.0] * len(titles)]
        usual = sum(whole) / max(1, len(whole))
        # How much nearer each header is to the whole question than the others are.
        self.gist = {title: each - usual for title, each in zip(titles, whole, strict=True)}
        self._meaning = {
            (word, other): SHORTENED * min(1, (cosine - UNRELATED) / (SAME - UNRELATED))
            for word, row in zip(own, rows, strict=False)
            for other, cosine in zip(known, row, strict=True)
            if cosine > UNRELATED + 0.05
        }
        self._matches, self._headers = cache(self._of_word), cache(self._of_header)
        self.topic = cache(lambda title: self.of(title, loosely=False).said)

    def of_column(self, column: Column, near: range | None = None) -> Match:
        return self._headers(column.title, column.kind, near)

    def _of_header(self, title: str, kind: str, near: range | None) -> Match:
        """Small words such as "from" help to name a column, but cannot do it alone."""
        names = dict.fromkeys([title, _without_unit(title), kind])
        matches = (self.of(name, near) for name in names)
        best = max(matches, key=lambda each: each.said.score + each.covered)
        idle = self.clues.idle.issuperset(best.said.words) and best.covered < 0.75
        return (
            Match(NOTHING, 0)
            if idle
            else Match(best.said * (0.7 + 0.3 * best.covered), best.covered)
        )

    def of(self, name: str, near: range | None = None, *, loosely: bool = True) -> Match:
        """With `near`, only by words that stand close to those, and are not among them."""
        words, said, covered = words_in(name), NOTHING, 0.0
        anchor = self._anchor(words, loosely)
        for word in words:
            letters = [0.0] * len(word)
            for span, found in self._matches(word, loosely):
                faded = [(term.said * (how * _closeness(term, near)), how) for term, how in found]
                best, how = max(faded, key=lambda e: e[0].score - abs(e[0].start - anchor) / 1000)
                if best.score > 0.1:
                    said += best
                    letters[span] = [max(how, each) for each in letters[span]]
            covered += sum(letters) / len(word) / len(words)
        return Match(said, covered)

    def _anchor(self, words: Sequence[str], loosely: bool) -> int:
        """Where a name is said. Of "San Diego and San Jose", the second "San" is San Jose's."""
        found = (
            [t for _, like in self._matches(w, loosely) for t, how in like if how == 1]
            for w in words
        )
        once = (terms[0].said for terms in found if len({each.said.start for each in terms}) == 1)
        return max(once, key=lambda each: each.score, default=self.clues.said([0])).start

    def _of_word(self, word: str, loosely: bool) -> list[tuple[slice, list[tuple[Term, float]]]]:
        """The stretches of a word that terms are like, with how much."""
        found: dict[tuple[int, int], list[tuple[Term, float]]] = {}
        for term in (each for each in self.terms if loosely or each.sure):
            for start, end, how in self._stretches(term, word, loosely and term.loose):
                if how:
                    found.setdefault((start, end), []).append((term, how))
        return [(slice(*ends), each) for ends, each in found.items()]

    def _stretches(self, term: Term, word: str, loosely: bool) -> Iterator[tuple[int, int, float]]:
        if stem(term.text) == stem(word):
            yield 0, len(word), 1
        elif loosely and word.isalpha() and not is_idle(word):
            yield 0, len(word), self._alike(term.text, word)
            if parts := parts_of(word):
                for start, end in parts:
                    yield start, end, self._alike(term.text, word[start:end])
            elif not is_word(word):
                for start, end in _words_within(word):
                    yield start, end, 0.9 * self._alike(term.text, word[start:end])
                yield from _shortenings_within(term.text, word)

    def _alike(self, said: str, word: str) -> float:
        if stem(said) == stem(word):
            return 1
        short = said.removesuffix("s") if said[4:] else said  # "execs"
        spelled = max(_shortens(short, word), _shortens(word, said), _is_a_form(said, word))
        return max(spelled, self._meaning.get((said, word), 0))

    def _has_content(self, at: int) -> bool:
        plain = at in self.clues.idle or at in self.clues.cued
        return self.clues.words[at].key.isalpha() and not plain

    def _own(self) -> Iterator[Term]:
        clues, words = self.clues, self.clues.words
        for at, word in enumerate(words):
            said = clues.said([at], IDLE if at in clues.idle else 1)
            yield Term(word.key, said, self._has_content(at), own=True)
            if at and self._has_content(at):  # "non farm"
                yield Term(words[at - 1].key + word.key, clues.said([at - 1, at], 2), loose=False)
            if code := postal_code(words, at):
                yield from (Term(e, clues.said([at]), False) for e in keys(STATES[code].name))

    def _initials(self) -> Iterator[Term]:
        """As a header may have "FG" for field goals."""
        words = self.clues.words
        for size in (2, 3):
            for span in (range(at, at + size) for at in range(len(words) - size + 1)):
                letters = "".join(words[at].key[0] for at in span)
                if all(map(self._has_content, span)) and not is_common(letters):
                    yield Term(letters, self.clues.said(span, INITIALS * size), loose=False)

    def _synonyms(self) -> Iterator[Term]:
        clues = self.clues
        stems = tuple(stem(word.key) for word in clues.words)
        for start in range(len(stems)):
            for end in range(start + 1, min(start + 3, len(stems)) + 1):
                span = range(start, end)
                worth = IDLE if clues.idle.issuperset(span) else len(span)
                for word, how in _alike().get(stems[start:end], {}).items():
                    yield Term(word, clues.said(span, how * worth), loose=len(word) > 3)


@cache
def _alike() -> dict[tuple[str, ...], dict[str, float]]:
    found = {tuple(map(stem, keys(s.name))): {code.lower(): 1.0} for code, s in STATES.items()}
    for country in (each.info() for each in all_countries()):
        words = dict.fromkeys(
            [*keys(country["name"]), *keys(country.get("ISO", {}).get("alpha3") or "")], SYNONYM
        )
        for name in filter(None, [country["name"], country.get("demonym")]):
            found.setdefault(tuple(map(stem, keys(name))), {}).update(words)
    for group in hints().alike:
        for phrase in group:
            others = (word for other in group if other != phrase for word in keys(other))
            own = found.setdefault(tuple(map(stem, keys(phrase))), {})
            own |= {word: SYNONYM for word in others if not is_idle(word)}
    return found


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    return str(_stemmer.stem_word(word))


@lru_cache(maxsize=50_000)
def words_in(name: str) -> tuple[str, ...]:
    """A header such as "TotalVotes" has two words, and "InActive" or "McSally" has one."""
    return keys(re.sub("[A-Za-z]+", lambda run: _parted(run[0]), name.replace("_", " ")))


def _parted(letters: str) -> str:
    parted = re.sub("(?<=[a-z]{2})(?=[A-Z][a-z])|(?<=^[a-z])(?=[A-Z][a-z])", " ", letters)
    return letters if parted != letters and letters.lower() in english() else parted


@lru_cache(maxsize=50_000)
def is_word(text: str) -> bool:
    return len(text) > 3 and is_common(text)


def comparable(names: Iterable[str]) -> list[str]:
    """The words in some names that an embedding model can be expected to know."""
    words = {word for name in names for word in words_in(name) if word.isalpha() and word[2:]}
    inner = {w[start:end] for w in words if not is_word(w) for start, end in _words_within(w)}
    return sorted({word for word in words if word in english()} | inner)


@lru_cache(maxsize=4096)
def parts_of(text: str) -> list[tuple[int, int]]:
    """Where the words are, if it is nothing but words run together, as "totalvotes" is."""
    spans = [] if is_word(text) else _words_within(text)
    joined = [at for span in spans for at in range(*span)] == [*range(len(text))]
    return spans if joined else []


def stems_in(name: str) -> set[str]:
    return {stem(w[a:b]) for w in words_in(name) for a, b in ((0, len(w)), *parts_of(w))}


def _without_unit(title: str) -> str:
    """Nobody says all of "Thefts per 100,000 people (est.)"."""
    return re.sub(r"(?i)( rate)? per \d.*", " rate", re.sub(r"\(.*?\)", "", title)).strip()


@lru_cache(maxsize=4096)
def _words_within(text: str) -> list[tuple[int, int]]:
    spans = [(a, b) for a in range(len(text)) for b in range(a + 4, min(len(text), a + 15) + 1)]
    spans = [(a, b) for a, b in spans if is_word(text[a:b])]
    return [
        (a, b) for a, b in spans if not any(c <= a and b <= d and d - c > b - a for c, d in spans)
    ]


def _shortenings_within(said: str, text: str) -> Iterator[tuple[int, int, float]]:
    """Three letters could be chance, unless they open or close the text."""
    for start in (at for at, letter in enumerate(text) if letter == said[0]):
        ends = range(len(text), start + 2, -1)
        end = next((e for e in ends if text[start:e] == said or _shortens(text[start:e], said)), 0)
        if end and (end - start > 3 or start == 0 or end == len(text)):
            yield start, end, min(0.9, 0.4 + 0.1 * (end - start))


def _shortens(short: str, word: str) -> float:
    """As "prof" does "professor", and "yrs" does "years"."""
    if len(short) == 2 and not re.search("[aeiouy]", short):  # "td"
        return INITIALS * (word[:1] == short[0] and short[1] in word[2:].rstrip("s"))
    if not 3 <= len(short) < len(word) or short[0] != word[0]:
        return 0
    if word.startswith(short):
        return SHORTENED - 0.15 * (is_common(short) and len(word) - len(short) > 3)
    letters = iter(word)
    dropped = not re.search("[aeiou]", short[Prefix.similarity(short, word) :])
    real = is_word(short) or (is_common(short) and re.search("[aeiou]", short))
    return 0.9 * SHORTENED * (dropped and not real and all(e in letters for e in short))


def _is_a_form(one: str, other: str) -> float:
    """As "injured" is of "injuries", and a slip of the fingers is of its word."""
    shared, shorter = Prefix.similarity(one, other), min(len(one), len(other))
    slip = shorter > 5 and OSA.distance(one, other) == 1
    return SHORTENED * (slip or (shared >= 5 and shorter - shared <= 3))


def _closeness(term: Term, near: range | None) -> float:
    if near is None:
        return 1
    between = max(near.start - term.said.end, term.said.start - near.stop)
    return max(0, 1 - FADING * between) if between >= 0 else 0
