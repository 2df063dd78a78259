"""Follow-ups that would merge into a question, but not surely the one that was meant."""

from catalog.errors import Refusal
from catalog.reader.outcomes import Ambiguous
from catalog.reader.parts import groups_of_people
from catalog.reader.said import Said, is_filter, is_part, is_topic
from catalog.reader.threads.merging import changes_subject
from catalog.reader.threads.sequels import Sequel
from catalog.types import Rival

SUMS = ("count", "amount", "total")


def require_a_clear_sequel(sequel: Sequel) -> None:
    if any(test(sequel) for test in UNCLEAR):
        raise Refusal("I cannot tell how much of the last question to keep. Ask it in full.")
    for ask in (ask_whose_total, ask_which_end, ask_whether_excluded, ask_part_or_whole):
        ask(sequel)


def leans_on_a_ranking(sequel: Sequel) -> bool:
    """After "the largest HBCU", "what percent are women?" may mean there, or rank anew."""
    new, wording = sequel.new, sequel.wording
    if not Said(sequel.old).options("rank") or sequel.says("rank", "place"):
        return False
    figure = all(map(is_topic, new)) and sequel.says(*SUMS)
    asked = wording.asks and sequel.says("share", "count")
    splits = any(each.kind == "by" and each.role != "which" for each in new)
    placed = any(sequel.lexicon.describes_entities(each.name) for each in new if each.kind == "by")
    return wording.points or figure or asked or (splits and not placed)


def counts_the_winners(sequel: Sequel) -> bool:
    """After ten colleges, "how many of them are public?" may count them or their students."""
    several = sum(each.role == "found" for each in sequel.old) > 1
    return several and [each.name for each in sequel.new if is_topic(each)] == ["count"]


def outlives_a_change(sequel: Sequel) -> bool:
    """After a change in enrollment, "what is the acceptance rate?" may want no change."""
    changed = Said(sequel.old).options("change") and not sequel.says("change", "scale", "rank")
    another = changes_subject(sequel.new, sequel.lexicon) or sequel.says("share")
    return bool(changed and another and sequel.wording.asks and not Said(sequel.new).each("period"))


def divides_by_another(sequel: Sequel) -> bool:
    """As in "as a share of its endowment" and "out of how many?"."""
    divides = any(e.name == "share" and e.words.lower().startswith("as ") for e in sequel.new)
    counted = sequel.wording.out_of and sequel.says("count")
    return counted or (divides and changes_subject(sequel.new, sequel.lexicon))


def combines_one(sequel: Sequel) -> bool:
    listed = any(each.joiner for each in (*sequel.old, *sequel.new))
    return [each.name for each in sequel.new] == ["pooled"] and not listed


def compares_across_years(sequel: Sequel) -> bool:
    """As in "vs Yale in 2019"."""
    versus = [each.name for each in sequel.new if each.joiner == "versus" and is_filter(each)]
    lone = versus and sum(each.name == versus[0] for each in sequel.new) == 1
    return bool(lone and Said(sequel.new).each("period"))


def swaps_within_a_list(sequel: Sequel) -> bool:
    """As in "Idaho instead of Oregon", after Oregon and Washington."""
    out, into = ({e.name for e in sequel.new if e.negated is negated} for negated in (True, False))
    return any(each.name in out & into and each.joiner for each in sequel.old)


def tests_another_figure(sequel: Sequel) -> bool:
    """A bare threshold on something else may be a second one, or take the first's place."""
    bounds = Said([*sequel.old, *sequel.new]).each("bound")
    tested = {tuple(each.name for each in bound.about) for bound in bounds}
    bare = [each.kind for each in sequel.new] == ["bound"]
    return bare and len(tested) > 1 and not (sequel.wording.narrows or sequel.wording.points)


UNCLEAR = (
    leans_on_a_ranking,
    counts_the_winners,
    outlives_a_change,
    divides_by_another,
    combines_one,
    compares_across_years,
    swaps_within_a_list,
    tests_another_figure,
)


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
