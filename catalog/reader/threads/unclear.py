"""Shapes of follow-up that leave it open how much of the last question still holds."""

from catalog.reader.parts import groups_of_people
from catalog.reader.places import is_location, is_place
from catalog.reader.said import Said, is_filter, is_part, is_topic
from catalog.reader.subject import find_subject
from catalog.reader.threads.merging import changes_subject
from catalog.reader.threads.sequels import Sequel

SUMS = ("count", "amount", "total", "average")


def leans_on_a_ranking(sequel: Sequel) -> bool:
    """After "the largest HBCU", "what percent are women?" may mean there, or rank anew."""
    new, wording = sequel.new, sequel.wording
    if not Said(sequel.old).options("rank") or sequel.says("rank", "place"):
        return False
    figure = all(is_topic(each) or each.kind == "somewhere" for each in new) and sequel.says(*SUMS)
    asked = wording.asks and sequel.says("share", "count")
    splits = any(each.kind == "by" and each.role != "which" for each in new)
    placed = any(sequel.lexicon.describes_entities(each.name) for each in new if each.kind == "by")
    moves_on = changes_subject(new, sequel.lexicon) and not wording.by
    return wording.points or figure or asked or moves_on or (splits and not placed)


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
    tested = {tuple(each.name for each in bound.about) for bound in bounds if bound.about}
    bare = [each.kind for each in sequel.new] == ["bound"]
    return bare and len(tested) > 1 and not (sequel.wording.narrows or sequel.wording.points)


def drifts_to_a_headcount(sequel: Sequel) -> bool:
    """After a yield, "how many enrolled?"; after a salary, "and staff?"."""
    vocabulary, earlier = sequel.lexicon.vocabulary, find_subject(sequel.old, sequel.lexicon)
    if not (earlier and sequel.topics) or earlier.measure.additive:
        return False
    verbs = all(each.name in vocabulary.verbs for each in sequel.topics)
    people = all(e.name in vocabulary.people for e in sequel.topics) and not sequel.says("count")
    subject = find_subject(sequel.new, sequel.lexicon)
    if not (subject and subject.measure.additive):
        return False
    counted = subject.measure.id == vocabulary.size
    return (verbs and counted) or (people and not counted and earlier.measure.unit == "dollars")


def may_name_a_rate(sequel: Sequel) -> bool:
    """After one college's six-year rate, "four-year?" is no kind of college."""
    lexicon = sequel.lexicon
    kinds = [each for each in sequel.new if is_filter(each) and is_place(each, lexicon)]
    bare = kinds and not any(is_location(each, lexicon) for each in kinds)
    named = any(each.name == lexicon.entity and each.role != "found" for each in sequel.old)
    return bool(bare and named and not sequel.wording.names_colleges)


def may_narrow_or_replace(sequel: Sequel) -> bool:
    """After HBCUs, "and for-profits?"; after "how many are women?", "how many are Black?"."""
    lexicon, wording, known = sequel.lexicon, sequel.wording, {each.name for each in sequel.old}
    added = [e for e in sequel.new if is_filter(e) and e.name not in known and not e.negated]
    if wording.points or not added:
        return False
    if wording.predicates and sequel.says("count"):
        latest = [e for e in sequel.old if is_part(e) or (sequel.before and e not in sequel.before)]
        return bool(groups_of_people(list(filter(is_filter, latest)), lexicon))
    rivals = {name for each in known for name in lexicon.vocabulary.rivals.get(each, ())}
    classes = known & rivals & {each.name for each in sequel.old if not each.negated}
    return bool(
        classes and wording.names_colleges and not wording.narrows and added[0].name in rivals
    )


def changes_half_a_phrase(sequel: Sequel) -> bool:
    """After "law degrees", "and engineering?" are not professional doctorates."""
    filters = list(filter(is_filter, sequel.old))
    replaced = {each.words for each in filters if sequel.says(each.name)}
    moved = any(each.role == "part" and is_location(each, sequel.lexicon) for each in filters)
    origin = sequel.lexicon.vocabulary.places.get("from", "")
    coded = any(each.name in sequel.lexicon.vocabulary.codes for each in filters)
    left = any(each.words in replaced and not sequel.says(each.name) for each in filters)
    return (coded and left) or (
        moved and sequel.says(origin) and not any(e.name == "share" for e in sequel.old)
    )


def ranks_another_thing(sequel: Sequel) -> bool:
    """After a ranking of changes, "the largest?"; after one college, "rank among privates?"."""
    ranks, old = Said(sequel.new).options("rank"), Said(sequel.old)
    sized = any(each.about for each in ranks) or (ranks and sequel.topics)
    placed = any(each.words.lower().startswith("rank") for each in ranks)
    named = any(is_filter(each) and is_location(each, sequel.lexicon) for each in old)
    return bool(
        (sized and old.options("change") and not sequel.says("change")) or (placed and named)
    )


def may_carry_too_much(sequel: Sequel) -> bool:
    """After women faculty, "how many students?"; after a figure per student, another measure."""
    old, wording = sequel.old, sequel.wording
    if wording.points or not changes_subject(sequel.new, sequel.lexicon):
        return False
    groups = groups_of_people(list(filter(is_filter, old)), sequel.lexicon)
    groups = [each for each in groups if each.name not in sequel.lexicon.vocabulary.subject_filters]
    groups = [each for each in groups if not (is_part(each) or sequel.says(each.name))]
    divided = Said(old).each("per") and not (wording.asks or Said(sequel.new).each("per"))
    anew = wording.asks and not sequel.says("share")
    return bool((groups and anew) or divided)


def takes_back_an_exclusion(sequel: Sequel) -> bool:
    """After "without SNHU", "with SNHU" is not SNHU alone."""
    left_out = [each.senses for each in sequel.old if each.negated]
    named = any(each.senses in left_out and not each.negated for each in sequel.new)
    return named and not (sequel.wording.only or any(e.role == "including" for e in sequel.new))


def shares_a_count(sequel: Sequel) -> bool:
    """After the colleges that shrank, "what share is that?" has two wholes."""
    bare = [each.name for each in sequel.new] == ["share"]
    counted = Said(sequel.old).each("bound") and any(e.name == "entities" for e in sequel.old)
    return bool(bare and counted) and not any(map(is_part, sequel.old))


UNCLEAR = (
    leans_on_a_ranking,
    counts_the_winners,
    outlives_a_change,
    divides_by_another,
    combines_one,
    compares_across_years,
    swaps_within_a_list,
    tests_another_figure,
    drifts_to_a_headcount,
    may_name_a_rate,
    may_narrow_or_replace,
    changes_half_a_phrase,
    ranks_another_thing,
    may_carry_too_much,
    takes_back_an_exclusion,
    shares_a_count,
)
