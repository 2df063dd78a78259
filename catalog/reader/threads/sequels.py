"""What a follow-up changes beyond the mentions that it replaces."""

from collections.abc import Sequence
from dataclasses import dataclass

from catalog.prose import listed
from catalog.reader.lexicon import Lexicon
from catalog.reader.places import is_location, is_place
from catalog.reader.said import Said, is_filter, is_part, is_topic, option
from catalog.reader.subject import FIGURES, find_subject
from catalog.reader.threads.wording import Wording
from catalog.reader.words import keys
from catalog.reader.years import RELATIVE, as_a_class
from catalog.types import Mention


@dataclass
class Sequel:
    old: list[Mention]  # all that was in force
    new: list[Mention]
    wording: Wording
    lexicon: Lexicon

    def adjust(self) -> None:
        self._swap_kinds()
        nouns = self._people_named()
        self._widen()
        self.old, self.new = self.old + nouns, [each for each in self.new if each not in nouns]
        self._take_the_place_as_part()
        self._follow_the_class()
        if [each.name for each in self.new] == ["share"] and Said(self.old).options("change"):
            self.new = [option("scale", "percent", self.new[0].words)]  # "as a percent"

    def says(self, *names: str) -> bool:
        return any(each.name in names for each in self.new)

    def _drop(self, dropped: Sequence[Mention]) -> None:
        self.old = [each for each in self.old if each not in dropped]

    def _swap_kinds(self) -> None:
        """After R1s, "HBCUs?" are not those that are both; "only the HBCUs" are."""
        if self.wording.points or (self.wording.narrows and not self.wording.asks):
            return
        kinds = [each.name for each in self.new if is_filter(each) and not each.negated]
        rivals = (self.lexicon.vocabulary.rivals.get(name, ()) for name in kinds)
        displaced = {name for names in rivals for name in names} - {*kinds}
        self._drop([each for each in self.old if is_filter(each) and each.name in displaced])

    def _widen(self) -> None:
        """Ask for "all faculty" or "total enrollment", and the last question's people are gone."""
        people = [each for each in self.old if is_filter(each) and not is_place(each, self.lexicon)]
        parts = [each for each in people if is_part(each)]
        topics = [each for each in self.new if is_topic(each) and each.name not in FIGURES]
        nouns = [each for each in self.new if is_filter(each) and not is_place(each, self.lexicon)]
        if self.wording.points or self.says("share") or not (topics or nouns):
            return
        if self.says("count") and not self.wording.widens:
            self._drop(parts)  # after a share, "how many degrees were there?"
        elif self.wording.widens and (topics or not parts):
            self._drop(people if topics else [e for e in people if not self._is_the_subject(e)])
        if parts and not any(map(is_part, self.old)):
            self._drop([each for each in self.old if each.name == "share"])

    def _people_named(self) -> list[Mention]:
        """After a salary, "and women faculty?" does not ask how many they are."""
        earlier, topics = find_subject(self.old, self.lexicon), list(filter(is_topic, self.new))
        allowed = self.lexicon.cues[earlier.measure.id].allows if earlier else []
        people = set(self.lexicon.vocabulary.people).intersection(allowed)
        described = self.wording.widens or any(map(is_filter, self.new))
        return topics if described and all(people & each.senses.keys() for each in topics) else []

    def _is_the_subject(self, word: Mention) -> bool:
        """As "Pell" is, in "Pell recipients"."""
        rest = [each for each in self.old if each is not word]
        subjects = (
            find_subject(self.old, self.lexicon),
            find_subject([*rest, *self.new], self.lexicon),
        )
        return len({each.measure.id if each else None for each in subjects}) > 1

    def _take_the_place_as_part(self) -> None:
        """As in "what share of the national total is that?"."""
        others = [each for each in self.new if each.name not in FIGURES]
        if self.says("share") and [each.kind for each in others] == ["everywhere"]:
            self.new = [each for each in self.new if each.name == "share"]
            self.old = [self._as_part(each) for each in self.old]

    def _as_part(self, word: Mention) -> Mention:
        placed = is_filter(word) and is_place(word, self.lexicon)
        return word.model_copy(update={"role": "part"}) if placed else word

    def _follow_the_class(self) -> None:
        """After a year's freshmen, "how many came back?" asks about that class."""
        words = {word for each in self.old if is_filter(each) for word in keys(each.words)}
        subject = find_subject(self.new, self.lexicon)
        if not subject or words.isdisjoint(self.lexicon.vocabulary.entry.after):
            return
        if "cohort" not in self.lexicon.model.period_kind(subject.measure.id).reads:
            return
        self.new = [each for each in self.new if each.name != "step" or each.values != [1]]
        self.old = [
            as_a_class(each) if each.kind == "period" and each.name not in RELATIVE else each
            for each in self.old
        ]


def afresh(old: Sequence[Mention], new: list[Mention], lexicon: Lexicon) -> list[Mention]:
    """A question that stands alone, but names no place, never leaves the thread's in silence."""
    places = [each for each in old if is_filter(each) and is_location(each, lexicon)]
    if not places or any(each.kind == "everywhere" or is_location(each, lexicon) for each in new):
        return new
    words = listed([f"{'not ' * each.negated}{each.words}" for each in places])
    kinds = any(is_place(each, lexicon) or "entities" in each.senses for each in new)
    named = any(each.name == lexicon.entity for each in places)
    if kinds and (named or any(each.kind == "period" for each in new)):
        note = f"This is a new question: “{words}” is not carried over."
        return [*new, Mention(words=words, kind="aside", note=note)]
    return [*new, Mention(words=words, kind="carried", about=places)]
