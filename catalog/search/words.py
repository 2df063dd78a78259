"""Text as the stems by which it is matched."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache
from itertools import chain
from string import ascii_lowercase

from py_rust_stemmers import SnowballStemmer

WORD = re.compile(r"[^\W_]+")
YEAR = re.compile(r"(?<![\w$.,])((?:19|20)\d\d)(?:\s?[-–/]\s?((?:\d\d){1,2}))?(?!\w)")
FILLER = frozenset(
    WORD.findall(
        "a about after an and are as at be been by can could did do does for from get got had has "
        "have how i in into is it its many me much of on or s should show tell than that the their "
        "them there these they this those to was we went were what when where which who whose with "
        "would you your"
    )
)

_stemmer = SnowballStemmer("english")


def stems(text: str) -> list[str]:
    return [_stem(word) for word in words(text)]


@lru_cache(maxsize=20_000)  # one year's texts are mostly those of the next
def stemmed(text: str) -> str:
    return " ".join(dict.fromkeys(stems(text)))


def words(text: str) -> list[str]:
    """Years are left out: the text of an entry is the same whichever year it describes."""
    plain = unicodedata.normalize("NFKD", without_years(text).casefold())
    if not plain.isascii():
        plain = "".join(letter for letter in plain if not unicodedata.combining(letter))
    plain = re.sub(r"(?<=\d),(?=\d{3})", "", plain).replace("n't", " not").replace("n’t", " not")
    return [word for word in WORD.findall(plain) if word not in FILLER]


def respelled(word: str, known: Container[str]) -> str:
    """A word's stem; for a long word that is unknown, a known stem that is one slip away."""
    stem = _stem(word)
    if stem in known or not (7 <= len(word) <= 24 and word.isalpha()):
        return stem
    cuts = [(word[:at], word[at:]) for at in range(1, len(word))]
    slips = chain(
        (start + end[1::-1] + end[2:] for start, end in cuts),
        (start + letter + end for start, end in cuts for letter in ascii_lowercase),
        (start + letter + end[1:] for start, end in cuts for letter in ("", *ascii_lowercase)),
    )
    near = (each for each in map(_stemmer.stem_word, slips) if len(each) >= 5 and each in known)
    return next(near, stem)


def without_years(text: str) -> str:
    return " ".join(YEAR.sub("", text).split())


def years_in(text: str) -> set[int]:
    """Both ends of a span such as 2020-21."""
    spans = YEAR.findall(text)
    return {int(year) for start, end in spans for year in (start, start[: 4 - len(end)] + end)}


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    return str(_stemmer.stem_word(word))
