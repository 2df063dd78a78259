"""Decline, or ask about, a follow-up that would merge into a question that was not meant."""

from collections.abc import Sequence

from catalog.errors import Refusal
from catalog.reader.outcomes import Ambiguous
from catalog.reader.parts import groups_of_people
from catalog.reader.said import Said, is_filter, is_part, is_topic
from catalog.reader.subject import find_subject
from catalog.reader.threads.merging import changes_subject
from catalog.reader.threads.sequels import Sequel
from catalog.reader.threads.unclear import UNCLEAR
from catalog.types import Mention, Rival

UNSURE = "I cannot tell how much of the last question to keep. Ask it in full."


def require_a_clear_sequel(sequel: Sequel) -> None:
    if not sequel.new:
        return
    if any(test(sequel) for test in UNCLEAR):
        raise Refusal(UNSURE)
    for ask in (ask_whose_total, ask_which_end, ask_whether_excluded, ask_part_or_whole):
        ask(sequel)


def require_a_step(sequel: Sequel, last: Sequence[Mention], merged: Sequence[Mention]) -> None:
    """A follow-up changes something, and one that leans on the last figure stays with its data."""
    lexicon, wording = sequel.lexicon, sequel.wording
    one, other = find_subject(last, lexicon), find_subject(merged, lexicon)
    if not (one and other):
        return
    repeated = gist(sequel.new) == gist(last)
    if one.measure is other.measure and gist(last) == gist(merged) and not repeated:
        raise Refusal("I read that as the last question again. Ask it in full.")
    tables = [{source.table for source in lexicon.model.sources(e.measure)} for e in (one, other)]
    leans = wording.sums_up or (wording.predicates and not sequel.topics)
    if leans and tables[0].isdisjoint(tables[1]) and not other.measure.counts_entities:
        raise Refusal(UNSURE)


def gist(mentions: Sequence[Mention]) -> set[str]:
    """All that they say, less the words for the measure and for counting it."""
    return {
        each.model_dump_json(include={"kind", "senses", "negated", "about"}) + str(is_part(each))
        for each in mentions
        if each.name in ("share", "average") or not (is_topic(each) or each.kind == "somewhere")
    }


def ask_whose_total(sequel: Sequel) -> None:
    if all(each.name == "total" for each in sequel.new):
        raise Ambiguous("A total of whom? For example: “all students”, or “combined”.", [])


def ask_which_end(sequel: Sequel) -> None:
    """After a change, "2022 instead" may be either of its ends, or a period by itself."""
    first, *others = sequel.new
    dated = first.kind == "period" and not first.role and first.name != "window"
    if dated and not others and sequel.wording.replaces and Said(sequel.old).options("change"):
        rivals = [Rival(label=f"{lead} {first.words}") for lead in ("To", "From", "Only")]
        raise Ambiguous(f"The change to {first.words}, from it, or that period alone?", rivals)


def ask_whether_excluded(sequel: Sequel) -> None:
    first, *others = sequel.new
    again = any(each.negated and each.name == first.name for each in sequel.old)
    plain = first.role in ("", "bare") and not (first.negated or sequel.wording.narrows)
    if again and plain and not others:
        rivals = [Rival(label=f"Excluding {first.words}"), Rival(label=f"Only {first.words}")]
        raise Ambiguous(f"Leave out “{first.words}” too, or give it alone?", rivals)


def ask_part_or_whole(sequel: Sequel) -> None:
    """After the share who are women, "and Black?" may be another part, or a narrower whole."""
    old, new, lexicon = sequel.old, sequel.new, sequel.lexicon
    if sequel.wording.narrows or changes_subject(new, lexicon):
        return
    parts = groups_of_people(list(filter(is_part, old)), lexicon)
    groups = groups_of_people(list(filter(is_filter, new)), lexicon)
    known = {each.name for each in old}
    if parts and len(groups) == 1 and groups[0].name not in known and not groups[0].negated:
        words = groups[0].words
        rivals = [Rival(label=f"What percent are {words}"), Rival(label=f"Only among {words}")]
        raise Ambiguous(f"Is “{words}” the part, or the whole?", rivals)
