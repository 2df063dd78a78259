"""Tells a slip of the fingers from a word that the reader does not know."""

import re
from collections.abc import Collection
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

SHORTEST = 5  # too many short words are one letter apart
LONG = 9  # from this length, two slips are allowed
COMMON = 100  # occurrences in the word list's corpus; rare proper names have 50


@cache
def english() -> SpellChecker:
    return SpellChecker()


def is_common(word: str) -> bool:
    return english()[word] > COMMON


def mend(word: str, known: Collection[str]) -> str | None:
    """The known word that was meant. A real word is never a typo, and neither is a near tie."""
    if len(word) < SHORTEST or not word.isalpha() or word in known:
        return None
    slips = 2 if len(word) >= LONG else 1
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=slips, limit=None)
    near = [hit for hit in near if hit[0][0] == word[0] and not has_prefix(word, hit[0])]
    best = sorted(meant for meant, distance, _ in near if distance == near[0][1])
    if len({meant.rstrip("s") for meant in best}) != 1 or word in english():
        return None
    return best[-1] if word.endswith("s") else best[0]


def has_prefix(word: str, meant: str) -> bool:
    """Whether the extra letters could be a prefix, as in 'ununionized', which changes the sense."""
    return len(word) - len(meant) > 1 and word.endswith(meant)


def sounds_alike(typed: str, meant: str) -> bool:
    """Whether only vowels, doubling or order differ: 'Harverd' is a slip, 'Harmard' a new name."""
    consonants = [set(re.sub("[aeiouy]", "", word)) for word in (typed, meant)]
    return consonants[0] == consonants[1] or (len(typed) < len(meant) and len(meant) >= LONG)
