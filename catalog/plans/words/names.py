"""What a figure is called, in parts that each step can build on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from catalog.prose import listed

COUNT = "number of "
ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


@dataclass(frozen=True)
class Name:
    """A noun phrase with room for a place: "share of patients [at X] who were Hispanic"."""

    head: str
    tail: str = ""
    counts: bool = False  # it opens with "number of"
    noun: str = ""  # if what it counts is the place itself, stands in when there is none

    def at(self, place: str = "") -> str:
        return COUNT * self.counts + self.counted(place)

    def counted(self, place: str = "") -> str:
        """Without "number of"."""
        where = (place or self.noun) if self.noun else place and f"at {place}"
        return " ".join(filter(None, [self.head, where, self.tail]))

    def after(self, words: str) -> "Name":
        head = f"{words} {COUNT * self.counts}{self.head}".strip()
        return replace(self, head=head, counts=False)

    def superlative(self, order: str, place: str = "") -> str:
        """Such as "most visits" or "lowest failure rate"."""
        if self.counts:
            return f"{'most' if order == 'highest' else 'fewest'} {self.counted(place)}"
        return f"{order} {self.at(place).removeprefix(f'{order} ')}"  # the highest of the highest


class Test(NamedTuple):
    """What a row passed: "had" "at least 100 visits", or "were" "public clinics in 2010"."""

    verb: str
    words: str

    @property
    def clause(self) -> str:
        return f"with {self.words}" if self.verb == "had" else f"that {self.verb} {self.words}"


def passed(tests: Sequence[Test]) -> str:
    """To follow a plural subject."""
    runs = groupby(tests, lambda test: test.verb)
    return listed([f"{verb} {listed([test.words for test in run])}" for verb, run in runs])


@dataclass(frozen=True)
class Place:
    """The entities that a figure is about."""

    full: str = ""  # "licensed public clinics in Ohio"
    short: str = ""  # for a title, without the population
    listed: bool = False  # they are the rows, which name them
    before: "Place | None" = None  # if conditions narrowed it
    criteria: tuple[Test, ...] = ()
    timed: bool = False  # the criteria give their own periods


@dataclass(frozen=True)
class Selection:
    """Which rows a step kept: "the 10" "sites" "with the most visits"."""

    noun: str
    clause: str
    lead: str = ""
    test: Test | None = None  # if the clause is one

    @classmethod
    def by(cls, noun: str, test: Test) -> "Selection":
        return cls(noun, test.clause, test=test)


def selected(selections: Sequence[Selection]) -> str:
    """Each is among those before it."""
    phrases = [
        f"{each.lead} {each.noun} {each.clause}".strip()
        if not n or each.noun != selections[n - 1].noun
        else f"{each.lead or 'those'} {each.clause}"
        for n, each in enumerate(selections)
    ]
    return ", and of those only ".join(phrases)


def indefinite(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def singular(counted: str) -> str:
    """Such as "patient seen" for "patients seen"."""
    return re.sub(r"(?<=[a-z][^s'])s\b", "", counted, count=1)


def first_few(names: Sequence[str], most: int, joiner: str | None = None) -> str:
    shown = [*names[:most], *([f"{len(names) - most:,} more"] if len(names) > most else [])]
    return joiner.join(shown) if joiner else listed(shown)


def ordinal(place: int) -> str:
    """Ready to join a superlative: "second-", "21st-", and nothing for the first."""
    if place - 2 < len(ORDINALS):
        return f"{ORDINALS[place - 2]}-" if place > 1 else ""
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{'th' if place % 100 in (11, 12, 13) else suffix}-"
