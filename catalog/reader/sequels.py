"""Follow-ups that would merge into a question, but not surely the one that was meant."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from catalog.errors import Refusal
from catalog.prose import listed
from catalog.reader.earlier import NOT_CARRIED
from catalog.reader.lexicon import Lexicon
from catalog.reader.outcomes import Ambiguous
from catalog.reader.parts import groups_of_people
from catalog.reader.said import Said, is_filter, is_part, is_topic
from catalog.reader.sentence import Sentence
from catalog.reader.thread import changes_subject, is_location, is_place, points_back
from catalog.types import Mention, Rival

SUMS = ("count", "amount", "total")
PLURALS = ("those", "these", "them", "they", "their")


@dataclass(frozen=True)
class Wording:
    """What a follow-up's small words say, which parsing uses up."""

    points: bool  # at anything
    narrows: bool  # "only", "among"
    replaces: bool  # "instead"
    one: bool  # "its", "did it", "there"
    several: bool  # "their", "of those"

    @classmethod
    def of(cls, sentence: Sentence) -> Self:
        pronouns = list(filter(points_back, sentence.each("those")))
        return cls(
            bool(pronouns),
            sentence.has("only", "among", "of", "for", "with")
            or bool(sentence.meaning("share", "count")),
            any(each.key == ("instead",) for each in sentence),
            any(each.key == ("its",) or each.before.kind in ("did", "at") for each in pronouns)
            or any(each.key == ("there",) and each.before.kind != "be" for each in sentence),
            any(each.key[0] in PLURALS for each in pronouns),
        )

    def means_the_winners(self, old: Sequence[Mention], new: Sequence[Mention]) -> bool:
        """After a ranking: "its tuition", "which of them", or just "what is the rate?"."""
        if Said(old).options("limit"):
            return self.several
        return self.one or all(each.name in ("count", "amount", "rate") for each in new)


def read_now_as_next(sentence: Sentence) -> None:
    """The "now" of "Iowa now, please" names no period."""
    if any(each.is_topic for each in sentence):
        return
    for now in sentence.each("period"):
        beside = now.previous("filler", "entities", "only")
        if now.key == ("now",) and (
            beside.is_filter or beside.kind in ("period", "everywhere", "dimension")
        ):
            now.become("again")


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


def require_a_clear_sequel(
    old: Sequence[Mention], new: Sequence[Mention], wording: Wording, lexicon: Lexicon
) -> None:
    new = [each for each in new if each.kind != "aside"]
    figure = all(is_topic(each) for each in new) and any(each.name in SUMS for each in new)
    if (wording.points or figure) and Said(old).options("rank") and not Said(new).options("rank"):
        raise Refusal(NOT_CARRIED)
    divides = any(each.name == "share" and each.words.lower().startswith("as ") for each in new)
    joined = any(each.joiner for each in (*old, *new))
    if Said(new).options("pooled") and len(new) == 1 and not joined:
        raise Refusal("I cannot tell which figures to combine. Name them.")
    if is_two_edits(old, new, wording) or (divides and changes_subject(new, lexicon)):
        raise Refusal("I cannot tell how much of the last question to keep. Ask it in full.")
    if wording.replaces and Said(old).options("change"):
        require_a_clear_end(new)
    if all(each.name == "total" for each in new):
        raise Ambiguous("A total of whom? For example: “all students”, or “combined”.", [])
    excluded = {each.name for each in old if each.negated}
    if len(new) == 1 and new[0].name in excluded and new[0].role in ("", "bare"):
        words = new[0].words
        if not (new[0].negated or wording.narrows):
            rivals = [Rival(label=f"Excluding {words}"), Rival(label=f"Only {words}")]
            raise Ambiguous(f"Leave out “{words}” too, or give it alone?", rivals)
    if not (wording.narrows or changes_subject(new, lexicon)):
        require_a_clear_part(old, new, lexicon)


def is_two_edits(old: Sequence[Mention], new: Sequence[Mention], wording: Wording) -> bool:
    """As in "vs Yale in 2019", "Idaho instead of Oregon" after a list, or one more threshold."""
    dated = any(each.kind == "period" for each in new)
    versus = [each for each in new if each.joiner == "versus" and is_filter(each)]
    lone = versus and sum(each.name == versus[0].name for each in new) == 1
    swapped = {e.name for e in new if e.negated} & {e.name for e in new if not e.negated}
    in_a_list = any(each.name in swapped and each.joiner for each in old)
    tested = {tuple(e.name for e in each.about) for each in (*old, *new) if each.kind == "bound"}
    bare = len(new) == 1 and new[0].kind == "bound" and not (wording.narrows or wording.points)
    return bool(lone and dated) or in_a_list or (bare and len(tested) > 1)


def require_a_clear_end(new: Sequence[Mention]) -> None:
    """After a change, "2022 instead" may be either of its ends, or a period by itself."""
    if len(new) == 1 and new[0].kind == "period" and not new[0].role and new[0].name != "window":
        words = new[0].words
        rivals = [Rival(label=f"{lead} {words}") for lead in ("To", "From", "Only")]
        raise Ambiguous(f"The change to {words}, from it, or that period alone?", rivals)


def require_a_clear_part(old: Sequence[Mention], new: Sequence[Mention], lexicon: Lexicon) -> None:
    """After the share who are women, "and Black?" may be another part, or a narrower whole."""
    parts = groups_of_people([each for each in old if is_part(each)], lexicon)
    groups = groups_of_people([each for each in new if is_filter(each)], lexicon)
    known = {each.name for each in old}
    if parts and len(groups) == 1 and groups[0].name not in known and not groups[0].negated:
        words = groups[0].words
        rivals = [Rival(label=f"What percent are {words}"), Rival(label=f"Only among {words}")]
        raise Ambiguous(f"Is “{words}” the part, or the whole?", rivals)
