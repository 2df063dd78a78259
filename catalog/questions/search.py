"""Enumerates the plans that a message could mean, cheapest first.

A plan is built by straight-line code that calls `prefer` or `either` wherever the words allow more
than one thing. Running it again for each combination of those choices gives all the plans.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from catalog.errors import Refusal
from catalog.questions.phrases import Phrase
from catalog.types import MeasureRequest, Term

Option = TypeVar("Option")

GUESS = 1.0  # a plan that costs this much is only ever offered
RIVAL = 0.01  # between readings that are all as good, to keep them in order
MAX_TRIALS = 120


@dataclass
class Trial:
    """One way through the choices, and the plan at the end of it."""

    path: tuple[int, ...] = ()
    cost: float = 0
    sure: bool = True
    doubt: bool = False  # about the plan that it would edit
    loosened: bool = False  # it gives up a part of the question
    request: MeasureRequest | None = None
    proposal: Term | None = None
    obstacle: str = ""  # why there is neither
    left_out: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    replies: dict[str, str] = field(default_factory=dict)  # to the questions that it presumes on
    namesake: str = ""  # the entity that it takes a shared name for
    taken: list[int] = field(default_factory=list)
    forks: list[tuple[float, tuple[int, ...]]] = field(default_factory=list)

    def choose(self, options: Sequence[Option], costs: Sequence[float]) -> Option:
        depth = len(self.taken)
        if depth >= len(self.path):
            self.forks += [(self.cost + costs[n], (*self.taken, n)) for n in range(1, len(options))]
        self.taken.append(at := self.path[depth] if depth < len(self.path) else 0)
        self.cost += costs[at]
        return options[at]

    def prefer(self, *options: Option, cost: float = GUESS) -> Option:
        """The first is what the words say. The others are worth offering if it fails."""
        return self.choose(options, [n and cost + n * RIVAL for n in range(len(options))])

    def either(self, *options: Option) -> Option:
        """The words allow each."""
        return self.prefer(*options, cost=0)

    def ask(self, question: str, options: dict[str, Option]) -> Option:
        """Only the asker can say which, by one of these labels."""
        self.sure = False
        self.replies[question] = label = self.either(*options)
        return options[label]

    def guess(self, cost: float = GUESS) -> None:
        self.cost += cost

    def leave_out(self, phrase: Phrase, cost: float) -> None:
        self.cost += cost
        self.sure = False
        self.left_out += [phrase.text] if phrase.text else []

    @property
    def is_exact(self) -> bool:
        """Whether it accounts for every word, with no guess."""
        return self.cost < GUESS and not self.left_out


def trials(build: Callable[[Trial], None]) -> Iterator[Trial]:
    """In order of cost. A Refusal ends a trial, and is kept as its obstacle."""
    waiting: list[tuple[float, tuple[int, ...]]] = [(0, ())]
    done: list[tuple[float, int, Trial]] = []
    for count in range(MAX_TRIALS):
        while done and (not waiting or done[0][0] <= waiting[0][0]):
            yield heapq.heappop(done)[2]
        if not waiting:
            return
        trial = Trial(heapq.heappop(waiting)[1])
        try:
            build(trial)
        except Refusal as refusal:
            trial.obstacle, trial.request = str(refusal), None
        heapq.heappush(done, (trial.cost, count, trial))
        for fork in trial.forks:
            heapq.heappush(waiting, fork)
    for _, _, trial in sorted(done):
        trial.sure &= not waiting or waiting[0][0] >= GUESS  # a rival may not have been tried
        yield trial
