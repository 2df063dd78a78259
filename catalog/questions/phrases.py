"""A message as a chain of phrases, each of which a plan must account for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile

from catalog.questions.words import Word, as_typed

Senses = dict[str, list[str | int | float]]
FIGURES = ("count", "amount", "total", "average", "share", "rate")  # kinds of figure, as topics


@dataclass(eq=False)
class Phrase:
    kind: str  # "word", "name", "option", "period", "number", "unknown", or one from english.yaml
    senses: Senses = field(default_factory=dict)  # topics, or dimensions with their values
    words: Sequence[Word] = ()  # as typed
    key: tuple[str, ...] = ()  # as read, which differs in a rewrite
    role: str = ""  # what its neighbours make of it: "part", "since", "doubtful"...
    note: str = ""  # to state when it is used
    places: tuple[str, ...] = ()  # where a name is said to be
    paused: bool = False  # a comma or the like comes before it
    negated: bool = False
    joiner: str = ""  # how it follows another value of its dimension: "and", "or", "versus"
    used: bool = False
    before: "Phrase" = field(init=False, repr=False)
    after: "Phrase" = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.before = self.after = self

    @property
    def text(self) -> str:
        return as_typed(self.words) if self.words else ""

    @property
    def name(self) -> str:
        return next(iter(self.senses), "")

    @property
    def values(self) -> list[str | int | float]:
        return self.senses.get(self.name, [])

    @property
    def is_filter(self) -> bool:
        return self.kind in ("word", "name") and bool(self.values)

    @property
    def is_topic(self) -> bool:
        return self.kind == "word" and not self.values

    @property
    def plural(self) -> bool:
        return any(word.endswith("s") for word in self.key[-1:])

    def means(self, *names: str) -> bool:
        """Whether it is one of these topics or options, or a filter on one of these dimensions."""
        return self.kind in ("word", "name", "option") and not self.senses.keys().isdisjoint(names)

    def says(self, *words: str) -> bool:
        return " ".join(self.key) in words

    def following(self) -> Iterator["Phrase"]:
        phrase = self
        while (phrase := phrase.after).kind != "edge":
            yield phrase

    def preceding(self) -> Iterator["Phrase"]:
        """Nearest first."""
        phrase = self
        while (phrase := phrase.before).kind != "edge":
            yield phrase

    def next(self, *skipped: str) -> "Phrase":
        return self.after.next(*skipped) if self.after.kind in skipped else self.after

    def previous(self, *skipped: str) -> "Phrase":
        return self.before.previous(*skipped) if self.before.kind in skipped else self.before

    def run(self, belongs: Callable[["Phrase"], bool]) -> list["Phrase"]:
        """The phrases right after it that belong together, up to a pause."""
        return list(takewhile(lambda each: belongs(each) and not each.paused, self.following()))

    def remove(self) -> None:
        self.before.after, self.after.before = self.after, self.before
        self.after.paused |= self.paused

    def insert(self, added: "Phrase") -> "Phrase":
        """Add a phrase after it."""
        added.before, added.after = self, self.after
        self.after.before = added
        self.after = added
        return added

    def become(self, kind: str, **senses: str | int | float) -> None:
        self.kind, self.senses = kind, {name: [value] for name, value in senses.items()}

    def absorb(self, *others: "Phrase") -> None:
        """Take its neighbours out of the chain and into its own words."""
        words = {word for phrase in (self, *others) for word in phrase.words}
        self.words = sorted(words, key=lambda word: word.start)
        for phrase in others:
            phrase.remove()


@dataclass(frozen=True)
class Span:
    """One way to read some of a message's words. The cheapest set that covers them all wins."""

    start: int
    end: int
    phrases: list[Phrase]
    cost: float = 1


class Clause:
    """A chain of its own copies of some phrases."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self.edge = Phrase("edge")
        self.points_back = False  # to the thread, in so many words
        for one, other in pairwise([self.edge, *map(replace, phrases), self.edge]):
            one.after, other.before = other, one

    def __iter__(self) -> Iterator[Phrase]:
        """Phrases that are removed on the way are not visited."""
        return (phrase for phrase in list(self.edge.following()) if phrase.before.after is phrase)

    def each(self, *kinds: str) -> list[Phrase]:
        return [phrase for phrase in self.edge.following() if phrase.kind in kinds]

    def meaning(self, *names: str) -> list[Phrase]:
        return [phrase for phrase in self.edge.following() if phrase.means(*names)]

    def take(self, option: str) -> str:
        """An option's value, or "". A second, different value stays unaccounted for."""
        given = [each for each in self.each("option") if each.name == option]
        use(each for each in given if each.values == given[0].values)
        return str(given[0].values[0]) if given else ""

    def cut(self, phrases: Sequence[Phrase]) -> "Clause":
        for phrase in phrases:
            phrase.remove()
        return Clause(phrases)


def use(phrases: Iterable[Phrase]) -> None:
    for phrase in phrases:
        phrase.used = True


def topic(name: str) -> Phrase:
    """One that is implied, and has no words."""
    return Phrase("word", {name: []})
