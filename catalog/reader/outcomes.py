"""The ways in which reading a question stops short of a request."""

from collections.abc import Iterable
from dataclasses import dataclass

from catalog.types import Mention, Rival


class Unplaced(Exception):
    """Words that no reading accounts for."""

    def __init__(self, mentions: Iterable[Mention]) -> None:
        self.words = list(dict.fromkeys(mention.words for mention in mentions))


@dataclass
class Ambiguous(Exception):
    ask: str
    rivals: list[Rival]
    about: Mention | None = None  # what a rival takes the place of
