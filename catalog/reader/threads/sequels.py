"""What a follow-up changes beyond the mentions that it replaces."""

from collections.abc import Sequence
from dataclasses import dataclass

from catalog.prose import listed
from catalog.reader.lexicon import Lexicon
from catalog.reader.places import is_location, is_place
from catalog.reader.said import Said, is_filter, is_part, is_topic, option, topic
from catalog.reader.subject import FIGURES, find_subject
from catalog.reader.threads.wording import Wording
from catalog.reader.words import keys
from catalog.reader.years import RELATIVE, as_a_class
from catalog.types import Mention


@dataclass
class Sequel:
    before: list[Mention]  # all that was in force a turn earlier
    old: list[Mention]  # and for the last question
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
        self._rescale()
        self._lengthen()

    def says(self, *names: str) -> bool:
        return any(each.name in names for each in self.new)

    def only_says(self, *names: str) -> bool:
        """Whether it asks for one of these, of the same people and periods."""
        return self.says(*names) and not any(e.kind == "period" or is_filter(e) for e in self.new)

    @property
    def last_swap(self) -> tuple[Mention, Mention] | None:
        """The one value or period that the last follow-up replaced, and what took its place."""
        gone = [each for each in self.before if each not in self.old and each.kind != "aside"]
        added = [each for each in self.old if each not in self.before and each.kind != "aside"]
        if len(gone) != 1 or len(added) != 1:
            return None
        alike = gone[0].kind == added[0].kind == "period" or gone[0].name == added[0].name
        return (gone[0], added[0]) if alike else None

    @property
    def topics(self) -> list[Mention]:
        return [each for each in self.new if is_topic(each) and each.name not in FIGURES]

    def _drop(self, dropped: Sequence[Mention]) -> None:
        self.old = [each for each in self.old if each not in dropped]

    def _rescale(self) -> None:
        """A change may be wanted "as a percent", and a share "in raw numbers"."""
        changed, words = Said(self.old).options("change"), self.new[0].words if self.new else ""
        if changed and [each.name for each in self.new] == ["share"]:
            self.new = [option("scale", "percent", words)]
        elif not changed and [each.senses for each in self.new] == [{"scale": ["difference"]}]:
            self.new = [topic("count", words)]

    def _lengthen(self) -> None:
        """The "top 25" of the cheapest are the cheapest too."""
        if Said(self.old).options("rank") and {each.name for each in self.new} == {"rank", "limit"}:
            self.new = [each for each in self.new if each.words.lower() != "top"]

    def _swap_kinds(self) -> None:
        """After R1s, "HBCUs?" are not those that are both; "only the HBCUs" are."""
        if self.wording.points or (self.wording.narrows and not self.wording.asks):
            return
        kept = (each for each in self.new if not (each.negated or each.role == "including"))
        kinds = [each.name for each in kept if is_filter(each)]
        rivals = (self.lexicon.vocabulary.rivals.get(name, ()) for name in kinds)
        displaced = {name for names in rivals for name in names} - {*kinds}
        self._drop([each for each in self.old if is_filter(each) and each.name in displaced])

    def _widen(self) -> None:
        """Ask for "all faculty", or "its students", and the last question's people are gone."""
        people = [each for each in self.old if is_filter(each) and not is_place(each, self.lexicon)]
        parts, wording = list(filter(is_part, people)), self.wording
        nouns = [each for each in self.new if is_filter(each) and not is_place(each, self.lexicon)]
        as_a_part = self.says("share") and not nouns  # "what share of all students?"
        if as_a_part or (wording.points and not wording.at_one):
            return
        if self.topics and (wording.widens or wording.at_one or self._names_its_whole()):
            self._drop(people)
        elif wording.widens and not (parts or self.says("share", "total")) and self._is_of_people():
            self._drop([each for each in people if not self._is_the_subject(each)])
        elif self.says("count") and (self.topics or nouns) and not wording.predicates:
            self._drop(parts)  # after a share, "how many degrees were there?"
        if parts and not any(map(is_part, self.old)):
            self._drop([each for each in self.old if each.name == "share"])

    def _is_of_people(self) -> bool:
        """As in "all men" and "the overall rate", but not "all publics" or "all fields"."""
        return not any(is_place(each, self.lexicon) or each.kind != "word" for each in self.new)

    def _names_its_whole(self) -> bool:
        """As in "what percent of students are Black?", unlike "of them"."""
        first = self.new[1:2] if self.new[0].name == "share" else []
        return any(each.name in self.lexicon.vocabulary.people for each in first)

    def _people_named(self) -> list[Mention]:
        """After a salary, "and women faculty?" does not ask how many they are."""
        earlier, people = find_subject(self.old, self.lexicon), set(self.lexicon.vocabulary.people)
        allowed = people.intersection(
            self.lexicon.cues[earlier.measure.id].allows if earlier else ()
        )
        described = self.wording.widens or any(map(is_filter, self.new))
        if self.says(*FIGURES):  # "how many were women students?", "how many students is that?"
            leans = self.wording.predicates or self.wording.sums_up
            allowed, described = people, leans and not self._names_its_whole()
        named = all(allowed & each.senses.keys() for each in self.topics)
        return self.topics if described and named else []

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
    if not any(is_place(each, lexicon) for each in new):
        places = [each for each in old if is_filter(each) and is_place(each, lexicon)]
    if not places or any(each.kind == "everywhere" or is_location(each, lexicon) for each in new):
        return new
    words = listed([f"{'not ' * each.negated}{each.words}" for each in places])
    kinds = any(is_place(each, lexicon) for each in new)
    named = any(each.name == lexicon.entity for each in places)
    if kinds and (named or any(each.kind == "period" for each in new)):
        note = f"This is a new question: “{words}” is not carried over."
        return [*new, Mention(words=words, kind="aside", note=note)]
    periods = (
        [] if Said(new).each("period") or Said(old).options("change") else Said(old).each("period")
    )
    return [*new, Mention(words=words, kind="carried", about=[*places, *periods])]
