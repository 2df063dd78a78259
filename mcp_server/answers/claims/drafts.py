"""Ties a plan to the words of a draft: whether it computes what they say, and for whom."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mcp_server.answers.claims import (
    directions,
    groups,
    measures,
    omissions,
    periods,
    ranks,
    scales,
    significance,
)
from mcp_server.answers.claims.check import read
from mcp_server.answers.claims.cited import CHANGES, Cited
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.vocabulary import ClaimVocabulary, Said
from mcp_server.session import Session

RECORD = re.compile(r"\b(?:an? |all-time )record(?:[ -](?:high|low))?\b|\brecord[ -](?:high|low)\b")
# What the draft named last, and the other subject that a plan takes a later clause to be about.
Leap = tuple[Said, tuple[str, ...]]


@dataclass(frozen=True)
class Tie:
    """A clause, read with a cell in the place of its figure."""

    figure: Cited
    passage: Passage
    earlier: list[Said]  # all that the draft says up to the end of the clause
    said: list[Said]  # and in all
    text: str

    @classmethod
    def of(
        cls, session: Session, clause: str, nth: int, before: Sequence[str], draft: Sequence[str]
    ) -> "Tie | None":
        """The figure is the clause's `nth` reference. `before` are the sentences up to its end."""
        passages = read(session, clause, session.earlier)
        figures = [(f, passage) for passage in passages for f in passage.figures if not f.implied]
        if nth >= len(figures):
            return None
        figure, passage = figures[nth]
        earlier, said = (
            [s for each in texts for s in figure.wording.scan(each)] for texts in (before, draft)
        )
        return cls(figure, passage, earlier, said, " ".join(draft))

    def misfits(self) -> Iterator[str]:
        """Why the cell is not what the clause speaks of."""
        figure, passage = self.figure, self.passage
        if not figure.meaning.settled:
            yield f"What {figure.name} means is not settled. Use query_measure's arguments."
        yield from groups.faults(passage)
        yield from periods.faults(passage)
        yield from measures.faults(passage, [*self.earlier, *passage.said])
        yield from scales.faults(passage, ())
        ranked = figure.last == "rank"
        missing = [
            *omissions.unsaid(figure, self.said, self.text, ranked=ranked),
            *periods.unsaid(figure, self.said, self.text, passage),
            *scales.unsaid(figure, self.said, ranked=ranked),
        ]
        if missing:
            yield f"The draft does not say {'; '.join(missing)}, which narrows {figure.name}."
        if self._may_be_local():
            yield f"The draft is about a place or a name, and {figure.name} counts everyone."

    def doubt(self, proved: Sequence[Leap]) -> str | None:
        """Why a figure that does not agree may yet be true, of another subject or period.

        `proved` are the leaps of the figures that did agree."""
        figure = self.figure
        if periods.labels_of(figure) and not any(said.kind == "period" for said in self.said):
            return "The draft does not say for which period."
        names = (leap[0].words for leap in self.leaps() if leap not in proved)
        return next((f"It may be about “{n}”, which the draft named last." for n in names), None)

    def leaps(self) -> Iterator[Leap]:
        figure = self.figure
        usual = {id for each in figure.measures for id in each.defaults}
        for id in (each for each in figure.own if each not in usual):
            named = [s for s in self.earlier if id in s.picks and not (s.negated or s.included)]
            here = [said for said in self.passage.said if id in said.picks]
            if named and not here and not groups.agrees(named[-1], figure.picks, figure.wording):
                yield named[-1], figure.own[id]

    @property
    def turned(self) -> bool:
        return directions.is_turned(self.figure, self.passage)

    @property
    def is_chance(self) -> bool:
        """Whether it claims a change, a gap or a place that a survey cannot show."""
        if self.figure.last == "rank":
            return significance.is_level(self.figure)
        return significance.is_chance(self.figure, self.passage)

    def places(self, written: str) -> range | None:
        """The places that would make a rank true, or None if it was counted from the wrong end."""
        said = self.figure.wording.scan(written)
        orders = [order for each in said if (order := ranks.order_of(each))]
        order = "lowest" if re.search(r"\b(low|last)\b", written) else next(iter(orders), None)
        falls = any(each.option("change") == "down" for each in self.passage.said)
        if order and falls and CHANGES & {*self.figure.meaning.operations}:
            order = "lowest" if order == "highest" else "highest"
        if (order or "highest") != self.figure.meaning.ranked and (order or "record" in written):
            return None
        if top := re.search(r"(?i)\b(?:top|bottom) (\w+)", written):
            count = next((s.senses["plain"][0] for s in said if "plain" in s.senses), top[1])
            return range(1, int(count) + 1) if count.isdigit() else None
        return range(place := ranks.place_in(written), place + 1)

    def _may_be_local(self) -> bool:
        wording = self.figure.wording
        placed = {*wording.vocabulary.locations, wording.lexicon.entity}
        places = [
            s
            for s in self.earlier
            if s.kind == "everywhere" or (placed & s.picks.keys() and not s.doubtful)
        ]
        national = any(said.kind == "everywhere" for said in self.passage.said)
        everyone = placed.isdisjoint(self.figure.picks)
        return everyone and bool(places) and not national and places[-1].kind != "everywhere"


def subject_before(sentences: Sequence[str], wording: ClaimVocabulary) -> Said | None:
    """The name or place that the last sentence goes on about, if it gives no scope of its own."""
    entity = wording.lexicon.entity
    placed = {*wording.vocabulary.locations, entity}

    def scopes(text: str) -> list[Said]:
        return [
            said
            for said in wording.scan(text)
            if said.kind == "everywhere" or (placed & said.picks.keys() and not said.doubtful)
        ]

    if scopes(sentences[-1]):
        return None
    last = next(filter(None, map(scopes, reversed(sentences))), [])
    return next((each for each in reversed(last) if each.picks), None)


def ranks_in(sentence: str, wording: ClaimVocabulary) -> list[tuple[int, int]]:
    """Where a sentence claims a rank or a record."""
    passage = Passage(sentence, 0, wording.scan(sentence), [])
    spans = [match.span() for match in RECORD.finditer(sentence)]
    for claim in ranks.claims(passage):
        rest = re.match(r"[- ](\w+est|most|least)\b", sentence[claim.said.end :])
        spans.append((claim.said.start, claim.said.end + (rest.end() if rest else 0)))
    return sorted(spans)
