"""All that is in force for a question, for looking things up in."""

from collections.abc import Iterable, Iterator
from typing import Any

from catalog.reader.outcomes import Unplaced
from catalog.types import Mention

AIMLESS = ("chang", "mov", "shift", "swing", "swung", " or ")


class Said:
    def __init__(self, mentions: Iterable[Mention]) -> None:
        self._mentions = list(mentions)

    def __iter__(self) -> Iterator[Mention]:
        return iter(self._mentions)

    def each(self, *kinds: str) -> list[Mention]:
        return [mention for mention in self if mention.kind in kinds]

    def options(self, name: str) -> list[Mention]:
        return [mention for mention in self.each("option") if mention.name == name]

    def option(self, name: str) -> Any:
        """Its value, if given. "The highest and the lowest" are two questions."""
        given = self.options(name)
        if len({mention.values[0] for mention in given}) > 1:
            raise Unplaced(given)
        return given[0].values[0] if given else None


def option(name: str, value: str | int, words: str) -> Mention:
    return Mention(words=words, kind="option", senses={name: [value]})


def topic(name: str, words: str) -> Mention:
    return Mention(words=words, kind="word", senses={name: []})


def is_topic(mention: Mention) -> bool:
    return mention.kind == "word" and not mention.values


def is_filter(mention: Mention) -> bool:
    return mention.kind in ("word", "name") and bool(mention.values)


def is_aimless(change: Mention) -> bool:
    """Whether a change is worded without a direction."""
    return change.role == "compared" or any(part in change.words.lower() for part in AIMLESS)


def is_part(mention: Mention) -> bool:
    """Of a share."""
    return mention.role in ("part", "likely")
