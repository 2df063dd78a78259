"""A threshold in words that can follow "with" or "had": "at least 10,000 applications"."""

from dataclasses import replace

from catalog.measures.columns import Columns
from catalog.measures.model import Model
from catalog.measures.phrases import COUNT
from catalog.measures.query import Limit
from catalog.measures.subjects import Subjects
from catalog.prose import listed

BOUNDS = {
    "at_least": ("at least", "at most"),
    "more_than": ("more than", "less than"),
    "at_most": ("at most", "at least"),
    "less_than": ("less than", "more than"),
}
SIGNS = {"percent": "{}%", "dollars": "${}", "points": "{} points"}


class Criterion:
    def __init__(self, model: Model, limit: Limit) -> None:
        self._threshold, self._figure = limit.threshold, limit.query.figure
        self._own = Subjects(model, limit.query)
        self._subject = self._own.of(self._figure)
        self._unit = Columns(model, limit.query).leading.unit

    def __str__(self) -> str:
        threshold, figure, subject = self._threshold, self._figure, self._subject
        if threshold.rank:
            return f"the {self._own.superlative(subject, threshold.rank.order)}"
        if threshold.change:
            return f"{self._movement()} in the {subject}"
        if threshold.gap:
            return self._gap(threshold.gap)
        if figure.less:
            return self._excess(*(self._own.subject(part.slice) for part in figure.parts))
        if figure.whole and not threshold.per:
            part, whole = self._own.counted(figure.slice), self._own.counted(figure.whole)
            return f"{part} making up {self._amounts()} of {'all ' * bool(threshold.share)}{whole}"
        if subject.startswith(COUNT):
            amounts = "one or more" if self._amounts() == "more than 0" else self._amounts()
            return f"{amounts.replace('less', 'fewer')} {subject.removeprefix(COUNT)}"
        return f"{indefinite(subject)} of {self._amounts()}"

    def _movement(self) -> str:
        if not self._direction:
            return f"a change of {self._amounts()}"
        movement = "an increase" if self._direction > 0 else "a decline"
        return f"{movement} of {self._margin}".removesuffix(" of ")

    def _gap(self, name: str) -> str:
        own, slice = self._own, self._figure.slice
        gap = own.model.dimension(name).id
        if not self._direction:
            return f"a {own.measured(self._subject)} of {self._amounts()}"
        if self._subject.startswith(COUNT) and self._figure.additive:
            sides = (slice.filters | {gap: (id,)} for id in slice.filters[gap])
            return self._excess(*(own.subject(replace(slice, filters=each)) for each in sides))
        first, second = (own.tag(gap, id) for id in slice.filters[gap])
        higher = "higher" if self._direction > 0 else "lower"
        if self._margin:
            return f"{indefinite(self._subject)} {self._margin} {higher} {first} than {second}"
        return f"a {higher} {self._subject} {first} than {second}"

    def _excess(self, first: str, second: str) -> str:
        """Such as "more male than female students", or "spending above revenue"."""
        if not self._direction:
            return f"{indefinite(self._subject)} of {self._amounts()}"
        if first.startswith(COUNT) and second.startswith(COUNT):
            first, second = first.removeprefix(COUNT), second.removeprefix(COUNT)
            more = f"{self._margin} {'more' if self._direction > 0 else 'fewer'}"
            return f"{more} {_less_shared_ending(first, second)} than {second}".strip()
        above = f"{self._margin} {'above' if self._direction > 0 else 'below'}".strip()
        return f"{first} {above} {second}"

    @property
    def _direction(self) -> int:
        """1 if the bounds let in only positive figures, -1 if only negative ones, or else 0."""
        bounds = self._threshold.bounds
        if bounds.get("at_least", 0) > 0 or bounds.get("more_than", -1) >= 0:
            return 1
        return -1 if bounds.get("at_most", 0) < 0 or bounds.get("less_than", 1) <= 0 else 0

    @property
    def _margin(self) -> str:
        """How far from zero, unless any distance will do."""
        any_distance = set(self._threshold.bounds.values()) == {0}
        return "" if any_distance else self._amounts(falling=self._direction < 0)

    def _amounts(self, *, falling: bool = False) -> str:
        sign = SIGNS.get(self._unit or "", "{}")
        return listed(
            [
                f"{BOUNDS[option][falling]} {_printed(0 - bound if falling else bound, sign)}"
                for option, bound in self._threshold.bounds.items()
            ]
        )


def indefinite(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def _printed(bound: float, sign: str) -> str:
    return "-" * (bound < 0) + sign.format(f"{abs(bound):,}".removesuffix(".0"))


def _less_shared_ending(first: str, second: str) -> str:
    """Such as "male" for "male students enrolled" beside "female students enrolled"."""
    own, other = first.split(), second.split()
    while len(own) > 1 and len(other) > 1 and own[-1] == other[-1]:
        own, other = own[:-1], other[:-1]
    return " ".join(own)
