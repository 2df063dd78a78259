"""What a clause takes from the copy before it: the whole plan, or only its when and where."""

import re
from dataclasses import dataclass
from datetime import date

from catalog.errors import Refusal
from catalog.questions.drafts.clauses import SLOT, Clause
from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import FIGURES, Phrase
from catalog.questions.scan import Scanner
from catalog.questions.years import moved, years_of
from catalog.types import MeasureRequest, Reading

SUBSET = re.compile(r"(?i)\b(?:of|among) (?:them|those|these|whom|which|that total)\b")
SAME_PEOPLE = re.compile(rf"{SUBSET.pattern}|\b(?:they|them)\b|^\W*their\b")
SAME_THING = re.compile(
    rf"{SAME_PEOPLE.pattern}|\b(?:those|these)\b|^\W*(?:that|this)\b|\bit (?:was|is)\b"
    r"|\b(?:the|that) (?:rate|figure|number|share|total|average)(?! of)\b"
)
SAME_PLACE = re.compile(r"(?i)\b(?:its?|there)\b(?! (?:were|are))")


@dataclass(frozen=True)
class InForce:
    """The plan of the copy so far. If that was not `understood`, only its when and where hold."""

    request: MeasureRequest | None = None
    understood: bool = True


def nearest(reading: Reading) -> MeasureRequest | None:
    return reading.request or next((each.request for each in reading.rivals), None)


class Context:
    def __init__(self, lexicon: Lexicon, clause: Clause, question: str, earlier: InForce) -> None:
        self.lexicon, self.clause, self.earlier = lexicon, clause, earlier
        self.own = Scanner(lexicon, date.today()).scan(question)
        known = earlier.request and earlier.request.measures[0] in lexicon.cues
        self.before = earlier.request if known else None

    def carried(self, alone: Reading, *, opens: bool) -> list[MeasureRequest | None]:
        """A clause that `opens` a paragraph may start afresh, so it has two, the likelier first."""
        text, dated, before = self.clause.text, bool(self.own.each("period")), self.before
        if not self._has_subject() and (before or not self.earlier.understood):
            afresh = opens and dated and not SAME_THING.search(text)
            if before and self.earlier.understood:
                steady = {"change": None, "periods": self._periods(before, before.measures[0])}
                return [*[None] * afresh, before.model_copy(update=steady)]
            if not afresh:
                raise Refusal("It leans on the sentence before, which I could not read.")
            return [None]
        if not (before and (own := nearest(alone))):
            return [None]
        when = MeasureRequest(
            measures=own.measures[:1], periods=self._periods(before, own.measures[0])
        )
        places = {id: v for id, v in before.filters.items() if self.lexicon.describes_entities(id)}
        placed = any(
            self.lexicon.is_kind(e) or e.kind == "everywhere" or e.means("population")
            for e in self.own
        )
        if placed:
            places = {id: v for id, v in places.items() if id in self.lexicon.vocabulary.locations}
        where = when.model_copy(
            update={"filters": places, "population": None if placed else before.population}
        )
        if not (opens and places) or SAME_PLACE.search(text):
            return [where]
        return [when, where] if dated else [where, when]

    def mixes_groups(self, request: MeasureRequest) -> bool:
        """After "11 million women", "and 4 million Hispanic people" may not be women."""
        own = {each.name for each in self.own if each.is_filter and self._is_group(each.name)}
        before = {*filter(self._is_group, self.before.filters if self.before else ())}
        return bool((before - own) & request.filters.keys() and own - before and not self.narrows)

    @property
    def narrows(self) -> bool:
        return bool(SUBSET.search(self.clause.text) or self.clause.join == "including")

    def _has_subject(self) -> bool:
        text, join = self.clause.text, self.clause.join
        words = [each for each in self.own.each("word") if each.name not in FIGURES]
        if SAME_PEOPLE.search(text):
            return False
        if any(
            each.is_topic and each.name not in self.lexicon.vocabulary.general for each in words
        ):
            return not (join and text.strip().startswith(SLOT))
        return any(map(self._is_noun, words)) and not (join or SAME_THING.search(text))

    def _is_noun(self, word: Phrase) -> bool:
        return self._is_subject(word.name) if word.values else not word.text.endswith("ed")

    def _periods(self, before: MeasureRequest, measure: str) -> list[int | str]:
        """A change takes both ends of the one before it; anything else takes the latest period."""
        if self.clause.moves and not self.own.each("period"):
            return moved(before, measure, self.lexicon)
        if not before.periods or self.lexicon.dated:
            return before.periods[-1:]
        latest = before.model_copy(update={"periods": years_of(before, self.lexicon)[-1:]})
        return moved(latest, measure, self.lexicon)

    def _is_group(self, id: str) -> bool:
        return not (self.lexicon.describes_entities(id) or self._is_subject(id))

    def _is_subject(self, id: str) -> bool:
        return id in (*self.lexicon.vocabulary.wholes, *self.lexicon.vocabulary.subject_filters)
