"""The ways in which reading a question stops short of a request. A Refusal is the third."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from catalog.types import Mention, Rival


class Unplaced(Exception):
    """Words that no reading accounts for."""

    def __init__(self, mentions: Iterable[Mention]) -> None:
        self.words = list(dict.fromkeys(mention.words for mention in mentions))


@dataclass
class Ambiguous(Exception):
    ask: str
    rivals: Sequence[Rival | str]  # a string is its own label, and is read like a question's words
    about: Mention | None = None  # what a rival takes the place of
