"""Limits on a figure, as SQL and in words that can follow "with" or "had"."""

from collections.abc import Mapping
from dataclasses import dataclass

from catalog.plans.words.names import Name, indefinite
from catalog.prose import listed
from catalog.semantics.sql import literal

# Each with its sign, and its words for a rise and for a fall.
LIMITS = {
    "at_least": (">=", "at least", "at most"),
    "more_than": (">", "more than", "less than"),
    "at_most": ("<=", "at most", "at least"),
    "less_than": ("<", "less than", "more than"),
}
SIGNS = {"percent": "{}%", "dollars": "${}", "points": "{} points"}


@dataclass(frozen=True)
class Bounds:
    limits: Mapping[str, float]
    unit: str | None

    def test(self, column: str) -> str:
        tests = [f"{column} {LIMITS[kind][0]} {literal(at)}" for kind, at in self.limits.items()]
        return " AND ".join(tests) or f"{column} IS NOT NULL"

    @property
    def direction(self) -> int:
        """1 if they let in only positive figures, -1 if only negative ones, or else 0."""
        limits = self.limits
        if limits.get("at_least", 0) > 0 or limits.get("more_than", -1) >= 0:
            return 1
        return -1 if limits.get("at_most", 0) < 0 or limits.get("less_than", 1) <= 0 else 0

    @property
    def amounts(self) -> str:
        return self._amounts(falling=False)

    @property
    def distance(self) -> str:
        """How far from zero, unless any distance will do."""
        return "" if set(self.limits.values()) == {0} else self._amounts(self.direction < 0)

    def on(self, name: Name) -> str:
        """Such as "at least 10,000 visits"."""
        if not self.limits:
            return f"the {name.at()}" if name.counts else indefinite(name.at())
        if not name.counts:
            return f"{indefinite(name.at())} of {self.amounts}"
        some = "one or more" if self.limits == {"more_than": 0} else self.amounts
        link = " of" * name.head.startswith("the ")
        return f"{some.replace('less', 'fewer')}{link} {name.counted()}"

    def excess(self, first: Name, second: Name) -> str:
        """Such as "more male than female patients", or "spending above revenue"."""
        if first.counts and second.counts:
            more = f"{self.distance} {'more' if self.direction > 0 else 'fewer'}".strip()
            own, other = first.counted(), second.counted()
            return f"{more} {_less_shared_ending(own, other)} than {other}"
        above = f"{self.distance} {'above' if self.direction > 0 else 'below'}".strip()
        return f"{first.at()} {above} {second.at()}"

    def _amounts(self, falling: bool) -> str:
        sign = SIGNS.get(self.unit or "", "{}")
        if self.limits.keys() == {"at_least", "at_most"} and len({*self.limits.values()}) == 1:
            return f"exactly {_printed(self.limits['at_least'] * (-1 if falling else 1), sign)}"
        return listed(
            [
                f"{LIMITS[kind][1 + falling]} {_printed(0 - at if falling else at, sign)}"
                for kind, at in self.limits.items()
            ]
        )


def _printed(bound: float, sign: str) -> str:
    return "-" * (bound < 0) + sign.format(f"{abs(bound):,}".removesuffix(".0"))


def _less_shared_ending(first: str, second: str) -> str:
    """Such as "male" for "male patients seen" beside "female patients seen"."""
    own, other = first.split(), second.split()
    while len(own) > 1 and len(other) > 1 and own[-1] == other[-1]:
        own, other = own[:-1], other[:-1]
    return " ".join(own)
