"""What speaks for a plan: the words that it explains, and its traits, each with a fitted weight."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import TypeVar

SHARPNESS = 2.5  # a plan that scores one more is e to this power times as likely
ALIKE = 0.3  # what a guess loses in a beam, for each like it that is ahead
T = TypeVar("T")
Traits = tuple[tuple[str, float], ...]


@cache
def weights() -> dict[str, float]:
    """A trait that is not listed has none."""
    return dict(json.loads((files(__package__) / "weights.json").read_bytes()))


class Evidence:
    """`words` has how well each word is explained, by its place in the question."""

    __slots__ = ("_weighed", "score", "traits", "words")

    def __init__(self, words: Mapping[int, float], traits: Traits = (), weighed: float = 0) -> None:
        self.words, self.traits, self._weighed = words, traits, weighed
        self.score = sum(words.values()) + weighed

    def having(self, **traits: float) -> "Evidence":
        known, new = weights(), tuple(pair for pair in traits.items() if pair[1])
        weighed = sum(known.get(name, 0) * amount for name, amount in new)
        return Evidence(self.words, self.traits + new, self._weighed + weighed)

    def __add__(self, other: "Evidence") -> "Evidence":
        """A word counts once, however many parts of a plan it would explain."""
        words = {**self.words}
        for at, each in other.words.items():
            if each > words.get(at, 0):
                words[at] = each
        return Evidence(words, self.traits + other.traits, self._weighed + other._weighed)

    def __mul__(self, factor: float) -> "Evidence":
        words = {at: each * factor for at, each in self.words.items()}
        return Evidence(words, self.traits, self._weighed)

    def __bool__(self) -> bool:
        return bool(self.words)

    @property
    def explained(self) -> float:
        return sum(self.words.values())

    @property
    def start(self) -> int:
        return min(self.words)

    @property
    def end(self) -> int:
        return max(self.words) + 1

    @property
    def span(self) -> range:
        return range(self.start, self.end)


NOTHING = Evidence({})


def varied(
    found: Iterable[T], most: int, worth_of: Callable[[T], float], kind_of: Callable[[T], object]
) -> list[T]:
    """The best, where each is worth less for those of its kind that are ahead of it."""
    ahead: Counter[object] = Counter()
    worths = []
    for worth, each in sorted(((worth_of(e), e) for e in found), key=lambda pair: -pair[0]):
        worths.append((worth - ALIKE * ahead[kind := kind_of(each)], each))
        ahead[kind] += 1
    return [each for _, each in sorted(worths, key=lambda pair: -pair[0])[:most]]
