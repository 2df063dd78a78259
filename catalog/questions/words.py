"""Splits text into words, keeping how each was typed."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

WORD = re.compile(
    r"""
      (?:[^\W\d]\.){2,}                         # U.S.
    | \b[^\W\d]\ds?\b                           # R1
    | \d{1,3}(?:,\d{3})+(?!\d) | \d+(?:\.\d+|['’]s\b)?
    | [^\W\d_]+(?:['’`][^\W\d_]+)*
    | [<>]= | != | (?:-{1,2}|=)>
    | [^\s\w.,;:?!()\[\]"'`‘’“”*/–—…-]          # any other sign must be explained, like a word
    """,
    re.VERBOSE,
)
POSSESSIVE = re.compile(r"['’`]s$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Word:
    key: str  # what is matched: lower case, without accents or a possessive ending
    text: str
    start: int
    end: int
    gap: str  # the spaces and punctuation before it
    possessive: bool
    mended: str = ""  # its key as typed, if that was a typo

    @property
    def capitalised(self) -> bool:
        return self.text[0].isupper()

    @property
    def after_pause(self) -> bool:
        return any(sign in self.gap for sign in ",;:?()")

    @property
    def set_off(self) -> bool:
        """Whether a new clause or sentence begins with it."""
        return self.after_pause or any(sign in self.gap for sign in (". ", "!", "—", " - ", " – "))


def split(text: str) -> list[Word]:
    words: list[Word] = []
    for match in WORD.finditer(text):
        typed, end = match.group(), match.end()
        gap = text[words[-1].end if words else 0 : match.start()]
        possessive = bool(POSSESSIVE.search(typed)) or text[end - 1 : end + 1] in ("s'", "s’")
        words.append(Word(fold(typed), typed, match.start(), end, gap, possessive))
    return words


def keys(text: str) -> tuple[str, ...]:
    if text.isascii() and text.replace(" ", "").isalpha():  # most names and phrases, and quicker
        return tuple(text.lower().split())
    return tuple(fold(typed) for typed in WORD.findall(text))


def fold(typed: str) -> str:
    if typed.isascii() and typed.isalpha():
        return typed.lower()
    if typed[0].isdigit():
        return POSSESSIVE.sub("", typed).replace(",", "")
    letters = unicodedata.normalize("NFKD", POSSESSIVE.sub("", typed).lower())
    return "and" if typed == "&" else re.sub(r"[.'’`\u0300-\u036f]", "", letters)


def as_typed(words: Sequence[Word]) -> str:
    return words[0].text + "".join(word.gap + word.text for word in words[1:])
