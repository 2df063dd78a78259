"""One phrase of a text, and what it says."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

Senses = dict[str, tuple[str, ...]]
FIGURE, LABEL = "¤", "§"  # stand for references while the words are read
PAUSE = re.compile(r",(?!\d)|[;:()—\n]")


@dataclass(frozen=True)
class Said:
    """One phrase. Its `senses` are topics, options, or dimensions with their values."""

    words: str
    kind: str
    senses: Senses = field(default_factory=dict)
    start: int = 0
    end: int = 0
    doubtful: bool = False  # it may be meant so, which is enough to agree but not to be wrong
    negated: bool = False  # a group that is left out, or a rise or a place that is denied
    included: bool = False  # as in "including graduate students", which narrows nothing

    @property
    def picks(self) -> Senses:
        is_filter = self.kind in ("word", "name")
        return {id: values for id, values in self.senses.items() if values and is_filter}

    @property
    def topics(self) -> set[str]:
        is_word = self.kind == "word"
        return {name for name, values in self.senses.items() if is_word and not values}

    @property
    def numbers(self) -> list[float]:
        senses = self.senses.values() if self.kind == "number" else ()
        return [float(value) for values in senses for value in values]

    def option(self, name: str) -> str | None:
        return self.senses[name][0] if self.kind == "option" and name in self.senses else None


EDGE = Said("", "edge")  # what stands before a text's first phrase, and after its last


def with_neighbours(phrases: Sequence[Said]) -> Iterator[tuple[Said, Said, Said]]:
    return zip([EDGE, *phrases], phrases, [*phrases[1:], EDGE], strict=False)
