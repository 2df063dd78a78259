"""Narrowings, and the likeliest sets of them that can stand together."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from catalog.questions.guesses.evidence import NOTHING, Evidence, varied
from catalog.questions.guesses.tables import Column
from catalog.semantics.dates import Stretch

MAX_RIVALS = 7  # readings of one word
MAX_NARROWINGS, MAX_SETS = 40, 14
SHARED = 0.6
LEAST = -1.4  # that a narrowing may add to a score


@dataclass(frozen=True, eq=False)
class Narrowing:
    said: Evidence
    at: range  # the words that give its value, which can give no other
    column: Column | None = None  # with none, it is of the table's own time
    dimension: str = ""
    values: tuple[str, ...] = ()
    excluded: bool = False
    days: tuple[Stretch, ...] = ()  # one stretch, or two to compare
    among: tuple[str, ...] = ()  # all of a few labels, which leave out the rows that have none
    telling: int = 0  # of a label, the word that most sets it apart
    limits: tuple[tuple[str, float], ...] = ()  # each a sign and a number

    @property
    def is_label(self) -> bool:
        return bool(self.column and self.dimension != self.column.range)

    @property
    def meaning(self) -> object:
        return self.dimension, self.values, self.excluded, self.days


@dataclass(frozen=True)
class Rows:
    """Some narrowings, in the order in which they were said."""

    parts: tuple[Narrowing, ...] = ()
    said: Evidence = NOTHING

    @cached_property
    def promise(self) -> float:
        """A header or a cue beside a value counts for less, since a later step may use it too."""
        own = {at for each in self.parts for at in each.at}
        return self.said.score - SHARED * sum(
            e for at, e in self.said.words.items() if at not in own
        )

    @cached_property
    def shape(self) -> object:
        return tuple((e.at.stop, e.is_label, e.excluded, len(e.days)) for e in self.parts)

    def narrowed(self, new: Narrowing) -> "Rows":
        listed = [gap(new.at, e.at) for e in self.parts if e.dimension == new.dimension]
        said = (self.said + new.said).having(
            crowding=len(self.parts) - len(listed),
            listed=bool(listed),
            listed_and_excluded=bool(listed) and new.excluded,
            listed_closely=min(listed, default=9) < 3,
        )
        return Rows(tuple(sorted([*self.parts, new], key=lambda each: each.at.stop)), said)


def likely_rows(narrowings: Iterable[Narrowing]) -> list[Rows]:
    sets = [Rows()]
    for new in [*_best_for_their_words(narrowings)][:MAX_NARROWINGS]:
        for rows in [each for each in sets if all(_agree(new, old) for old in each.parts)]:
            if (narrowed := rows.narrowed(new)).said.score > rows.said.score + LEAST:
                sets.append(narrowed)
        sets = varied(sets, 8 * MAX_SETS, lambda each: each.promise, lambda each: each.shape)
    return _with_smaller(sets)


def gap(one: range, other: range) -> int:
    """How many words lie between. Less than none if they overlap."""
    return max(one.start - other.stop, other.start - one.stop)


def _best_for_their_words(found: Iterable[Narrowing]) -> Iterator[Narrowing]:
    """A number could test any column, and those readings must leave room for the other words'."""
    uses: Counter[int] = Counter()
    seen = set()
    for each in sorted(found, key=lambda each: -Rows((each,), each.said).promise):
        is_new = (each.meaning, each.at) not in seen
        seen.add((each.meaning, each.at))
        if is_new and min(uses[at] for at in each.at) < MAX_RIVALS:
            uses.update(each.at)
            yield each


def _with_smaller(sets: list[Rows]) -> list[Rows]:
    """The best, and the best two without each of their parts, whose words the figure may need."""
    kept = [*sets[:MAX_SETS], Rows()]
    for best in sets[:2]:
        for part in best.parts:
            others = (each for each in best.parts if each is not part)
            kept += [Rows().narrowed(part), _together(others)]
            kept += [e for e in sets if all(gap(part.at, p.at) >= 0 for p in e.parts)][:2]
    return [*{each.parts: each for each in kept}.values()]


def _together(parts: Iterable[Narrowing]) -> Rows:
    rows = Rows()
    for each in parts:
        rows = rows.narrowed(each)
    return rows


def _agree(one: Narrowing, other: Narrowing) -> bool:
    beside = gap(one.at, other.at) >= 0
    if one.is_label and one.dimension == other.dimension:
        # "Lack of space or funds" names two labels with some of the same words.
        apart = one.telling not in other.said.words and other.telling not in one.said.words
        shared = {*one.values} & {*other.values}
        return (apart or beside) and one.excluded == other.excluded and not shared
    return beside and one.column is not other.column
