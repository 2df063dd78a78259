"""What a clause takes from the copy before it: everything, or only when and where."""

import re
from collections.abc import Sequence

from catalog.drafts.clauses import SLOT, Clause
from catalog.packs import pack_folder
from catalog.reader.subject import FIGURES
from catalog.reader.vocabulary import load_vocabulary
from catalog.semantics.model import Model
from catalog.types import Mention

Said = Sequence[Mention]

SUBSET = re.compile(r"(?i)\b(?:of|among) (?:them|those|these|whom|which|that total)\b")
SAME_PEOPLE = re.compile(rf"{SUBSET.pattern}|\b(?:they|them)\b|^\W*their\b")
SAME_THING = re.compile(
    rf"{SAME_PEOPLE.pattern}|\b(?:those|these)\b|^\W*(?:that|this)\b|\bit (?:was|is)\b"
    r"|\b(?:the|that) (?:rate|figure|number|share|total|average)(?! of)\b"
)
SAME_PLACE = re.compile(r"(?i)\b(?:its?|there)\b(?! (?:were|are))")


class Context:
    """`own` is what a clause says when it is read alone, and `earlier` what was in force."""

    def __init__(self, model: Model, clause: Clause, own: Said, earlier: Said) -> None:
        self.model, self.clause, self.own, self.earlier = model, clause, own, earlier
        folder = pack_folder(model.version, model.dataset)
        self.words = load_vocabulary(folder)

    def carried(self, *, opens: bool) -> list[list[Mention]]:
        """A clause that `opens` a paragraph may start afresh, so it has two, the likelier first."""
        text, dated, periods = self.clause.text, bool(periods_in(self.own)), self._periods()
        if self.earlier and not self._has_subject():
            rest = [m for m in self.earlier if m.kind != "period"]
            everything = [m for m in rest if m.name not in ("change", "scale")] + periods
            afresh = opens and dated and not SAME_THING.search(text)
            return [[], everything] if afresh else [everything]
        places = [m for m in self.earlier if self._is_place(m)]
        if any(map(self._is_place, self.own)):
            places = [m for m in places if m.name in self.words.locations]
        if not (opens and places) or SAME_PLACE.search(text):
            return [places + periods]
        return [periods, places + periods] if dated else [places + periods, periods]

    def mixes_groups(self, filtered: Sequence[str]) -> bool:
        """After "11 million women", "and 4 million Hispanic students" may not be women."""
        own, before = self._groups(self.own), self._groups(self.earlier)
        subset = SUBSET.search(self.clause.text) or self.clause.join == "including"
        return bool((before - own).intersection(filtered) and own - before and not subset)

    def _has_subject(self) -> bool:
        text, join = self.clause.text, self.clause.join
        words = [m for m in self.own if m.kind == "word" and m.name not in FIGURES]
        if SAME_PEOPLE.search(text):
            return False
        if any(not m.values and m.name not in self.words.general for m in words):
            return not (join and text.strip().startswith(SLOT))
        nouns = (self._is_subject(m) if m.values else not m.words.endswith("ed") for m in words)
        return any(nouns) and not (join or SAME_THING.search(text))

    def _periods(self) -> list[Mention]:
        """A change takes both ends of the one before it; anything else takes the latest period."""
        periods = periods_in(self.earlier)
        if self.clause.moves and not periods_in(self.own):
            return periods
        ends = [m for m in periods if m.role in ("", "until") and m.name not in ("step", "window")]
        return [m.model_copy(update={"role": ""}) for m in sorted(ends, key=year_of)[-1:]]

    def _groups(self, said: Said) -> set[str]:
        filters = (m for m in said if m.kind == "word" and m.values)
        return {m.name for m in filters if not (self._is_place(m) or self._is_subject(m))}

    def _is_subject(self, mention: Mention) -> bool:
        return mention.name in (*self.words.wholes, *self.words.subject_filters)

    def _is_place(self, mention: Mention) -> bool:
        dimension = self.model.dimensions.get(mention.name)
        named = mention.kind in ("word", "name") and dimension and dimension.directory
        return bool(named) or mention.kind == "everywhere" or mention.name == "population"


def periods_in(said: Said) -> list[Mention]:
    return [mention for mention in said if mention.kind == "period"]


def year_of(period: Mention) -> float:
    return float(period.values[0])
