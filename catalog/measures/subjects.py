"""What a whole figure is called: a share, a ratio or a median, within any thresholds."""

import re

from catalog.measures.inflation import base_in_words
from catalog.measures.phrases import COUNT, Phrases
from catalog.measures.query import Figure, Limit, Slice
from catalog.prose import listed

BOUNDS = {
    "at_least": ("at least", "at most"),
    "more_than": ("more than", "less than"),
    "at_most": ("at most", "at least"),
    "less_than": ("less than", "more than"),
}


class Subjects(Phrases):
    def of(self, figure: Figure, where: str = "") -> str:
        """The figure's name, with no article: "median acceptance rate at public colleges"."""
        request = self.query.request
        if request.across == "count":
            reported = "" if self.query.limits else f" that reported {self.counted(figure.slice)}"
            return f"{COUNT}{where or self.noun}{reported}"
        own = self._own(figure, where)
        if request.across == "mean" and own.startswith("average "):
            return f"unweighted {own}"
        return f"{request.across} {own}" if request.across else own

    def place(self, figure: Figure, *, population: bool = True) -> str:
        """The entities that the figure is about, with the thresholds that they meet."""
        is_share = figure.whole and self.query.request.share
        slice = figure.whole if figure.whole and is_share else figure.slice
        where = self.where(slice, population=population)
        tests = listed([self.threshold(limit) for limit in self.query.limits])
        if not tests:
            return where
        return (
            f"{where} and had {tests}"
            if " that " in where
            else f"{where or self.noun} with {tests}"
        )

    def counted(self, slice: Slice, where: str = "") -> str:
        return self.subject(slice, where).removeprefix(COUNT)

    def part(self, figure: Figure) -> str:
        """What sets a share's part apart: "Hispanic", "in engineering", "for-profit colleges"."""
        grouped = {group.id for group in figure.slice.groups}
        ids = [id for id in self.query.request.share if id not in grouped]
        part = figure.slice.without([id for id in figure.slice.dimensions if id not in ids])
        where = self.where(part, population=False) if self.is_of_entities(figure) else ""
        kinds = self.narrowed("", self._picks(part, directory=False)).strip()
        others = self.left_out(part).replace("(excluding", "other than").rstrip(")")
        return " at ".join(filter(None, [(kinds + others).strip(), where]))

    def is_of_entities(self, figure: Figure) -> bool:
        """Whether a share's part is a kind of entity, and not a kind of person or thing."""
        grouped = {group.id for group in figure.slice.groups}
        shared = set(self.query.request.share) - grouped
        return any(self._dimensions[id].directory for id in shared)

    def threshold(self, limit: Limit) -> str:
        """Such as "at least 10,000 freshman applications in fall 2019"."""
        own, bounds = Subjects(self.model, limit.query), limit.bounds
        figure, years = limit.query.figure, limit.query.dated
        subject = own.of(figure)
        if bounds.change:
            first, last = (limit.query.kind.in_words(year) for year in (years[0], years[-1]))
            return f"{_movement(limit)} in the {subject} from {first} to {last}"
        when = " " + listed([own.when(year) for year in years]) if self.is_dated(limit) else ""
        amount = _amounts(limit, figure.unit)
        if figure.whole:
            part, whole = own.counted(figure.slice), own.counted(figure.whole)
            return f"{part} making up {amount} of all {whole}{when}"
        if subject.startswith(COUNT):
            return f"{amount.replace('less', 'fewer')} {subject.removeprefix(COUNT)}{when}"
        return f"{'an' if subject[0] in 'aeiou' else 'a'} {subject} of {amount}{when}"

    def is_dated(self, limit: Limit) -> bool:
        """Whether a threshold's words must give its periods."""
        if limit.bounds.periods or limit.bounds.change or self.query.shown != self.query.years:
            return True
        return len(limit.query.dated) == 1 and limit.query.kind != self.query.kind

    @property
    def dollars(self) -> str:
        return (
            f"in {base_in_words(self.query)} dollars" if self.query.request.constant_dollars else ""
        )

    def _own(self, figure: Figure, where: str) -> str:
        if not figure.whole:
            return self.subject(figure.slice, where)
        if self.query.request.per:
            at = f" at {where}" if where else ""
            return f"{self.subject(figure.slice)} per {_singular(self.counted(figure.whole))}{at}"
        whole, part = self.counted(figure.whole, where), self.part(figure)
        if not part:
            return f"share of {whole}"
        if self.is_of_entities(figure):
            link = "that were" if figure.slice.measure.counts_entities else "accounted for by"
            return f"share of {whole} {link} {part}"
        if self.is_about_recipients(figure):
            return f"share of {whole} that went to {self.recipients(figure)}"
        return f"share of {whole} {'who' if self.counts_people(figure) else 'that'} were {part}"

    def recipients(self, figure: Figure) -> str:
        slice = figure.slice
        kinds = {id: slice.filters[id] for id in self.query.request.share if id in slice.filters}
        return self.narrowed(slice.measure.who, kinds) + self.left_out(slice)

    def counts_people(self, figure: Figure) -> bool:
        return "{who}" in re.sub(r"\[.*?\]", "", figure.slice.measure.subject or "")

    def is_about_recipients(self, figure: Figure) -> bool:
        """A share of things, such as degrees, by the kind of person that they went to."""
        subject = figure.slice.measure.subject or ""
        in_slots = any(re.search(rf"[{{ ]{id}[}} ]", subject) for id in self.query.request.share)
        return "[" in subject and not in_slots


def _amounts(limit: Limit, unit: str | None, *, falling: bool = False) -> str:
    given = {option: getattr(limit.bounds, option) for option in BOUNDS}
    return listed(
        [
            f"{BOUNDS[option][falling]} {_printed(-bound if falling else bound, unit)}"
            for option, bound in given.items()
            if bound is not None
        ]
    )


def _movement(limit: Limit) -> str:
    bounds, unit = limit.bounds, limit.query.figure.unit
    unit = "percent" if bounds.change == "percent" else "points" if unit == "percent" else unit
    lower = [bound for bound in (bounds.at_least, bounds.more_than) if bound is not None]
    upper = [bound for bound in (bounds.at_most, bounds.less_than) if bound is not None]
    if (bounds.less_than == 0 and not lower) or (bounds.more_than == 0 and not upper):
        return "a decline" if upper else "an increase"
    if upper and max(upper) < 0:
        return f"a decline of {_amounts(limit, unit, falling=True)}"
    return f"{'an increase' if lower and min(lower) > 0 else 'a change'} of {_amounts(limit, unit)}"


def _printed(bound: float, unit: str | None) -> str:
    digits = f"{bound:,}".removesuffix(".0")
    return {"percent": "{}%", "dollars": "${}", "points": "{} points"}.get(unit or "", "{}").format(
        digits
    )


def _singular(counted: str) -> str:
    """Such as "student enrolled" for "students enrolled"."""
    return re.sub(r"(?<=[a-z][^s'])s\b", "", counted, count=1)
