"""What a whole figure is called: a share, a ratio, a difference, a gap or a median."""

import re

from catalog.measures.inflation import base_in_words
from catalog.measures.phrases import COUNT, Phrases
from catalog.measures.query import Figure, Slice
from catalog.prose import listed

CHANGES = {"difference": "change", "percent": "percent change"}
GAPS = {
    "difference": "gap between {} and {}",
    "percent": "percent gap between {} and {}",
    "ratio": "ratio of {} to {}",
}


class Subjects(Phrases):
    def of(self, figure: Figure, where: str = "") -> str:
        """The figure's name, with no article: "median acceptance rate at public colleges"."""
        across = self.query.request.across
        if across == "count":
            measures = listed([self.counted(slice) for slice in self.query.slices])
            reported = (
                "" if self.query.limits and not figure.other else f" that reported {measures}"
            )
            return f"{COUNT}{where or self.noun}{reported}"
        own = self._own(figure, where)
        own = self._gap_in(own) if self.query.has_own_gaps else own
        if across == "mean" and own.startswith("average "):
            return f"unweighted {own}"
        return f"{across} {own}" if across else own

    def measured(self, subject: str) -> str:
        """What the leading column holds: a subject itself, or the change or the gap in it."""
        if change := self.query.request.change:
            return f"{CHANGES[change]} in the {subject}"
        return self._gap_in(subject) if self.query.gap else subject

    def superlative(self, subject: str, order: str) -> str:
        """Such as "most students enrolled" or "lowest acceptance rate"."""
        figure, measured = self.query.figure, self.measured(subject)
        if measured.startswith(COUNT) and not (figure.less or self.query.request.percent_of):
            return f"{'most' if order == 'highest' else 'fewest'} {measured.removeprefix(COUNT)}"
        return f"{order} {measured}"

    def counted(self, slice: Slice, where: str = "") -> str:
        return self.subject(slice, where).removeprefix(COUNT)

    def part(self, figure: Figure) -> str:
        """What sets a share's part apart: "Hispanic", "in engineering", "for-profit colleges"."""
        return " at ".join(filter(None, self.part_apart(figure)))

    def part_apart(self, figure: Figure) -> tuple[str, str]:
        """The part's kinds of person or thing, and its kinds of entity."""
        ids = self._sets_apart(figure)
        part = figure.slice.without([id for id in figure.slice.dimensions if id not in ids])
        where = self.where(part, population=False) if self.is_of_entities(figure) else ""
        picks = self._picks(part, directory=False)
        who = figure.slice.measure.who if picks and self.is_of_entities(figure) else ""
        kinds = self.narrowed(who, picks).strip()
        others = self.left_out(part).replace("(excluding", "other than").rstrip(")")
        return (kinds + others).strip(), where

    def is_of_entities(self, figure: Figure) -> bool:
        """Whether a share's part is a kind of entity, and not a kind of person or thing."""
        of_directory = any(self._dimensions[id].directory for id in self._sets_apart(figure))
        return of_directory or self.query.shares_thresholds

    @property
    def dollars(self) -> str:
        return (
            f"in {base_in_words(self.query)} dollars" if self.query.request.constant_dollars else ""
        )

    def _own(self, figure: Figure, where: str) -> str:
        if figure.other:
            return self._against(figure, self.counted(figure.other)) + (where and f" at {where}")
        if not figure.whole:
            return self.subject(figure.slice, where)
        whole, part = self.counted(figure.whole, where), self.part(figure)
        if not part:
            return f"share of {whole}"
        if self.is_of_entities(figure):
            link = "that were" if figure.slice.measure.counts_entities else "accounted for by"
            return f"share of {whole} {link} {part}"
        if self.is_about_recipients(figure):
            return f"share of {whole} that went to {self.recipients(figure)}"
        return f"share of {whole} {'who' if self._counts_people(figure) else 'that'} were {part}"

    def _against(self, figure: Figure, other: str) -> str:
        own = self.subject(figure.slice)
        if self.query.request.per:
            return f"{own} per {_singular(other)}"
        return f"{own} {'minus' if figure.less else 'as a percent of'} {other}"

    def _gap_in(self, subject: str) -> str:
        request = self.query.request
        assert request.gap
        tags = (self.tag(request.gap, str(id)) for id in request.filters[request.gap])
        sides = (tag.partition(" ")[2] for tag in tags)
        return f"{GAPS[request.gap_as].format(*sides)} in the {subject}"

    def _sets_apart(self, figure: Figure) -> set[str]:
        """The dimensions of a share that its words must give, because its rows do not."""
        shared = {each.id for each in self.model.shared(self.query.request)}
        return shared - {group.id for group in figure.slice.groups}

    def recipients(self, figure: Figure) -> str:
        slice = figure.slice
        kinds = {id: slice.filters[id] for id in self.query.request.share if id in slice.filters}
        return self.narrowed(slice.measure.who, kinds) + self.left_out(slice)

    def _counts_people(self, figure: Figure) -> bool:
        return "{who}" in re.sub(r"\[.*?\]", "", figure.slice.measure.subject or "")

    def is_about_recipients(self, figure: Figure) -> bool:
        """A share of things, such as degrees, by the kind of person that they went to."""
        subject = figure.slice.measure.subject or ""
        in_slots = any(re.search(rf"[{{ ]{id}[}} ]", subject) for id in self.query.request.share)
        return "[" in subject and not in_slots


def _singular(counted: str) -> str:
    """Such as "student enrolled" for "students enrolled"."""
    return re.sub(r"(?<=[a-z][^s'])s\b", "", counted, count=1)
