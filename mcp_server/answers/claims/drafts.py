"""Ties a plan to the words of a draft: whether it computes what they say, and for whom."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from catalog.semantics.entities import traits
from mcp_server.answers.claims import (
    directions,
    groups,
    measures,
    omissions,
    periods,
    ranks,
    scales,
    significance,
    unsaid_periods,
)
from mcp_server.answers.claims.check import read
from mcp_server.answers.claims.cited import CHANGES, GAPS, Cited
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.said import Said
from mcp_server.answers.claims.vocabulary import ClaimVocabulary, agrees
from mcp_server.session import Session

RECORD = re.compile(r"\b(?:an? |all-time )record(?:[ -](?:high|low))?\b|\brecord[ -](?:high|low)\b")


@dataclass(frozen=True)
class Tie:
    """A clause, read with a cell in the place of its figure."""

    figure: Cited
    passage: Passage
    earlier: list[Said]  # all that the draft says up to the end of the clause
    said: list[Said]  # and in all
    text: str
    opening: list[Said]  # the first words of its sentence, and of the one before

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
        meant = (
            [s for s in figure.wording.scan(each) if s.kind != "filler"] for each in before[-2:]
        )
        opening = [first for each in meant for first in each[:1]]
        return cls(figure, passage, earlier, said, " ".join(draft), opening)

    def misfits(self) -> Iterator[str]:
        """Why the cell is not what the clause speaks of."""
        figure, passage = self.figure, self.passage
        if not figure.meaning.settled:
            yield f"What {figure.name} means is not settled. Use query_measure's arguments."
        yield from groups.faults(passage)
        yield from periods.faults(passage)
        yield from measures.faults(passage, [*self.earlier, *passage.said])
        yield from scales.faults(passage, ())
        yield from scales.turned(passage, passage.figures)
        ranked, said = figure.last == "rank", [*self.said, *self._homes()]
        missing = [
            *(each.words for each in omissions.unsaid(figure, said, self.text, ranked=ranked)),
            *unsaid_periods.unsaid(figure, self.said, self.text, passage),
            *scales.unsaid(figure, self.said, ranked=ranked),
        ]
        if missing:
            yield (
                f"The draft does not say {'; '.join(missing)}, which narrows {figure.name}. "
                "Plan it with only what the draft says."
            )
        if self._may_be_local():
            yield f"{figure.name} counts everyone. Filter it by the draft's place or name."

    @property
    def is_undated(self) -> bool:
        """Whether its period was assumed, and is nowhere in the draft."""
        figure, labels = self.figure, periods.labels_of(self.figure)
        years = {periods.year_of(figure, label) for label in labels}
        return bool(labels) and not any(
            written[1] in years or periods.is_true_of(said, figure, self.passage)
            for said in self.said
            if (written := periods.written(said))
        )

    def rivals(self) -> Iterator[tuple[str, Said]]:
        """What the draft named last of each kind, where the plan takes it to mean another."""
        figure = self.figure
        usual = {id for each in figure.measures for id in each.defaults}
        for id in (each for each in figure.own if each not in usual):
            named = [s for s in self.earlier if id in s.picks and not (s.negated or s.included)]
            here = [said for said in self.passage.said if id in said.picks]
            for said in () if here else reversed(named):
                if agrees(said, figure.picks, figure.wording):
                    break
                if not said.doubtful:
                    yield id, said
                    break

    def leads(self, named: Said) -> bool:
        """Whether a name is the subject of the moment, and was not mentioned in passing."""
        return named.kind == "name" and named in self.opening

    @property
    def lacks_direction(self) -> bool:
        is_difference = self.figure.last in CHANGES | GAPS
        unsaid = is_difference and not directions.claims_a_difference(self.figure, self.passage)
        return unsaid or self.lacks_sides

    @property
    def lacks_sides(self) -> bool:
        figure = self.figure
        return figure.last in GAPS and directions.is_reversed(figure, self.passage) is None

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

    def _homes(self) -> Iterator[Said]:
        """In "the biggest in the state", it is the state of an entity that the draft named."""
        wording = self.figure.wording
        place = wording.vocabulary.places.get("in", "")
        if place and any(said.kind in ("somewhere", "dimension") for said in self.passage.said):
            for said in (each for each in self.earlier if each.kind == "name"):
                found = traits(wording.model, tuple(wording.entities(said.words)), place, None)
                yield Said(said.words, "word", {place: tuple(filter(None, found))})

    def _may_be_local(self) -> bool:
        placed = self.figure.wording.placing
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
    placed = wording.placing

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
    passage = Passage(sentence, 0, wording.scan(sentence), [], wording)
    spans = [match.span() for match in RECORD.finditer(sentence)]
    for claim in ranks.claims(passage):
        rest = re.match(r"[- ](\w+est|most|least)\b", sentence[claim.said.end :])
        spans.append((claim.said.start, claim.said.end + (rest.end() if rest else 0)))
    return sorted(spans)
