"""A question as a chain of phrases, which the grammar works on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from catalog.reader.words import Word, as_typed
from catalog.types import Mention

PREPOSITIONS = ("of", "in", "at", "for", "to", "from", "among", "by", "with", "all")


@dataclass(frozen=True)
class Span:
    """One way to read some of a question's words. The cheapest set that covers them all wins."""

    start: int
    end: int
    mentions: list[Mention]
    cost: float = 1
    spoken: Sequence[Sequence[Word]] = ()  # of a rewrite: the words behind each mention


class Phrase:
    def __init__(self, mention: Mention, words: Sequence[Word], paused: bool = False) -> None:
        self.mention = mention
        self.words = words
        self.spoken = words  # differs from what was typed in a rewrite
        self.paused = paused  # a comma or the like comes before it
        self.before = self.after = self

    @property
    def kind(self) -> str:
        return self.mention.kind

    @property
    def key(self) -> tuple[str, ...]:
        return tuple(word.key for word in self.spoken)

    @property
    def is_filter(self) -> bool:
        return self.kind in ("word", "name") and bool(self.mention.values)

    @property
    def is_topic(self) -> bool:
        return self.kind == "word" and not self.mention.values

    @property
    def plural(self) -> bool:
        return any(word.key.endswith("s") for word in self.spoken[-1:])

    def means(self, *names: str) -> bool:
        """Whether it is one of these topics or options, or a filter on one of these dimensions."""
        senses = self.mention.senses if self.kind in ("word", "name", "option") else ()
        return any(name in senses for name in names)

    def following(self) -> Iterator["Phrase"]:
        phrase = self.after
        while phrase.kind != "edge":
            yield phrase
            phrase = phrase.after

    def preceding(self) -> Iterator["Phrase"]:
        """Nearest first."""
        phrase = self.before
        while phrase.kind != "edge":
            yield phrase
            phrase = phrase.before

    def next(self, *skipped: str) -> "Phrase":
        return self.after.next(*skipped) if self.after.kind in skipped else self.after

    def previous(self, *skipped: str) -> "Phrase":
        return self.before.previous(*skipped) if self.before.kind in skipped else self.before

    def run(self, belongs: Callable[["Phrase"], bool]) -> list["Phrase"]:
        """The phrases right after it that belong together, up to a pause."""
        return list(takewhile(lambda each: belongs(each) and not each.paused, self.following()))

    def run_of(self, *kinds: str) -> list["Phrase"]:
        return self.run(lambda each: each.kind in kinds)

    def remove(self) -> None:
        self.before.after, self.after.before = self.after, self.before
        self.after.paused |= self.paused

    def insert(self, mention: Mention) -> "Phrase":
        """Add a phrase after it."""
        added = Phrase(mention, self.words or self.after.words)
        added.before, added.after = self, self.after
        self.after.before = added
        self.after = added
        return added

    def become(self, kind: str, **senses: str | int | float) -> None:
        self.mention.kind = kind
        self.mention.senses = {name: [value] for name, value in senses.items()}

    def absorb(self, others: Iterable["Phrase"]) -> list[Mention]:
        """Take other phrases out of the chain and into its own words."""
        taken = list(others)
        words = {word for phrase in (self, *taken) for word in phrase.words}
        self.words = sorted(words, key=lambda word: word.start)
        self.mention.words = as_typed(self.words)
        for phrase in taken:
            phrase.remove()
        return [phrase.mention for phrase in taken]

    def reject(self) -> None:
        """Its words are known, but not what they do here."""
        self.become("unknown")


class Sentence:
    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self.edge = Phrase(Mention(words="", kind="edge"), ())
        for one, other in pairwise([self.edge, *phrases, self.edge]):
            one.after, other.before = other, one

    def __iter__(self) -> Iterator[Phrase]:
        """Phrases that are removed on the way are not visited."""
        return (phrase for phrase in list(self.edge.following()) if phrase.before.after is phrase)

    def each(self, *kinds: str) -> Iterator[Phrase]:
        return (phrase for phrase in self if phrase.kind in kinds)

    def meaning(self, *names: str) -> list[Phrase]:
        return [phrase for phrase in self if phrase.means(*names)]

    def has(self, *kinds: str) -> bool:
        return any(self.each(*kinds))
