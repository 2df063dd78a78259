"""What a follow-up keeps of the questions before it."""

from collections.abc import Sequence

from catalog.reader.lexicon import Lexicon
from catalog.reader.places import is_location, is_place
from catalog.reader.said import Said, is_filter, is_part, is_topic
from catalog.reader.subject import FIGURES, find_subject
from catalog.reader.threads.retiming import merge_periods
from catalog.reader.years import OPEN
from catalog.types import Mention

OF_THE_FIGURE = ("measure", "across", "part", "gap", "constant_dollars")  # go with their measure


def follows(old: Sequence[Mention], new: Sequence[Mention], lexicon: Lexicon, asks: bool) -> bool:
    """Without such wording, a question stands alone if it has a measure and a place or period."""
    subject = find_subject(new, lexicon)
    if subject is None or not any(is_topic(each) and each.name not in FIGURES for each in new):
        placed = any(is_place(each, lexicon) for each in new)
        dated = any(each.kind == "period" and each.role not in (*OPEN, "from") for each in new)
        ranks = any(each.about for each in new if each.name == "rank")
        narrowed = any(each.kind != "by" and is_place(each, lexicon) for each in new)
        return not (ranks and (narrowed or dated)) and not (subject and placed and dated)
    counts = any("entities" in each.senses for each in new)
    if counts or any(is_place(each, lexicon) for each in new) or lexicon.vocabulary.derived:
        return False
    named = any(each.name == lexicon.entity for each in old)
    if any(each.kind == "period" for each in new):
        return named and lexicon.cues[subject.measure.id].alone
    earlier = find_subject(old, lexicon)
    same = earlier is not None and earlier.measure is subject.measure
    return same or (not any(each.kind == "by" for each in new) and (named or not asks))


def merge(old: Sequence[Mention], new: Sequence[Mention], lexicon: Lexicon) -> list[Mention]:
    """What was not understood is kept like the rest, so that it is never dropped in silence."""
    kept = [each for each in old if not any(replaces(one, each, lexicon) for one in new)]
    if any(each.kind == "by" for each in old) and not any(e.kind == "by" for e in (*kept, *new)):
        kept = [each for each in kept if each.name not in ("rank", "limit", "place")]
    kept, new = merge_periods(kept, list(new))
    moves_on = changes_subject(new, lexicon) or names_another(old, new, lexicon)
    if moves_on and not goes_on_from(old, new, lexicon):
        kept = left_for(kept, new, lexicon)
    elif len(new) == 1 and is_topic(new[0]) and new[0].name not in FIGURES:
        kept = with_room_for(new[0], kept, lexicon)
    if any(each.name == "share" for each in new) and any(each.role == "part" for each in new):
        kept = [each for each in kept if each.role != "part"]
    for mention in new:
        inherit(mention, old, lexicon)
    return [*kept, *new]


def replaces(new: Mention, old: Mention, lexicon: Lexicon) -> bool:
    if old.kind in ("aside", "somewhere"):
        return True
    if old.kind == "carried":
        return new.kind == "everywhere" or is_location(new, lexicon)
    if "every" in (new.kind, old.kind):
        return not new.senses.keys().isdisjoint(old.senses)
    if new.kind == "everywhere":
        return is_location(old, lexicon) or (old.kind == "by" and is_location(old, lexicon))
    if old.kind == "everywhere":
        return is_location(new, lexicon)
    if new.kind == "by":
        return old.kind == "by" or (
            old.name in new.senses and len(old.values) == 1 and not old.negated
        )
    if new.kind == "bound" and old.kind == "bound":
        return [each.name for each in new.about] in ([], [each.name for each in old.about])
    if new.kind == "option":
        return old.kind == "option" and (
            new.name == old.name
            or {new.name, old.name} == {"trend", "change"}
            or (new.name, old.name) == ("rank", "place")
        )
    if new.name in FIGURES:
        return old.name in FIGURES - {"rate"} or old.name in ("across", "part", "scale")
    return bool(new.values) and new.kind in ("word", "name") and replaces_filter(new, old, lexicon)


def replaces_filter(new: Mention, old: Mention, lexicon: Lexicon) -> bool:
    if new.joiner == "versus" and new.name == old.name:
        return False
    if new.negated or new.role == "including":
        return old.name == new.name and old.values == new.values
    if new.name == lexicon.entity and len(new.values) > 1:  # a named group
        return is_filter(old) and is_place(old, lexicon)
    if new.name == lexicon.entity:  # one college, in place of any group or ranking of them
        return (
            is_place(old, lexicon)
            or old.kind == "bound"
            or old.name in ("rank", "limit", "place", "across", "population")
        )
    if lexicon.describes_entities(new.name) and old.name == lexicon.entity and old.values:
        return not (old.role == "found" and not is_location(new, lexicon))
    if is_location(new, lexicon) and is_location(old, lexicon):
        return old.kind != "by" or old.name == new.name
    editions = lexicon.vocabulary.editions.get(new.name, {})
    return is_filter(old) and (new.name in old.senses or old.name in editions)


def changes_subject(new: Sequence[Mention], lexicon: Lexicon) -> bool:
    """True of "and applications?", but not of "what about Black students?"."""
    topics = {each.name for each in new if is_topic(each)}
    specific = topics - FIGURES - set(lexicon.vocabulary.general)
    counted = "count" in topics and bool(topics - FIGURES)
    return any(each.name == "measure" for each in new) or (
        bool(specific or counted) and find_subject(new, lexicon) is not None
    )


def names_another(old: Sequence[Mention], new: Sequence[Mention], lexicon: Lexicon) -> bool:
    """After enrollment, "and Pell recipients?" names its measure by a filter."""
    earlier, subject = find_subject(old, lexicon), find_subject(new, lexicon)
    if not (earlier and subject and any(map(is_topic, new))) or subject.left:
        return False
    taken = lexicon.dimensions_of(earlier.measure.id)
    own = [each for each in new if each.name in lexicon.vocabulary.subject_filters]
    return bool(own) and all(each.senses.keys().isdisjoint(taken) for each in own)


def with_room_for(word: Mention, old: list[Mention], lexicon: Lexicon) -> list[Mention]:
    """After spending on research, "instruction?" takes the place of one word."""
    fewer = [[each for each in old if each is not other] for other in old if is_topic(other)]
    fitting = [
        each
        for each in (old, *fewer)
        if (subject := find_subject([*each, word], lexicon)) and not subject.left
    ]
    return fitting[0] if len(fitting) == 1 else old


def goes_on_from(old: Sequence[Mention], new: Sequence[Mention], lexicon: Lexicon) -> bool:
    """After offers of admission, "how many enrolled?" is not the whole enrollment."""
    topics = [each for each in (*old, *new) if is_topic(each) and each.name not in FIGURES]
    both, alone = find_subject(topics, lexicon), find_subject(new, lexicon)
    verbs = all(e.name in (*FIGURES, *lexicon.vocabulary.verbs) for e in new if is_topic(e))
    earlier = find_subject(old, lexicon)
    others = [each.measure for each in (alone, earlier) if each]
    return bool(verbs and both and not both.left and both.measure not in others)


def left_for(old: Sequence[Mention], new: Sequence[Mention], lexicon: Lexicon) -> list[Mention]:
    """Whom and when carry over to another measure; the words that made up the last one do not."""
    subject = find_subject(new, lexicon)
    figure = any(each.name in FIGURES for each in new)
    parts = [each for each in old if each.role == "part"]
    people = parts and not any(each.name in lexicon.vocabulary.subject_filters for each in parts)
    shared = people and subject and subject.measure.additive and not figure
    kept = [
        each
        for each in old
        if (not is_topic(each) or (shared and each.name == "share"))
        and each.kind not in ("per", "second", "unlike")
        and each.name not in OF_THE_FIGURE
    ]
    earlier = find_subject(old, lexicon)
    if (
        earlier
        and subject
        and subject.measure.additive
        and earlier.measure.unit != subject.measure.unit
    ):
        kept = [each for each in kept if each.name not in lexicon.vocabulary.uncarried]
    for mention in [each for each in kept if each.name in lexicon.vocabulary.subject_filters]:
        tried = find_subject([mention, *new], lexicon)
        if not (tried and subject and tried.measure is subject.measure and not tried.left):
            kept.remove(mention)
    return [
        each.model_copy(update={"role": ""}) if is_part(each) and not shared else each
        for each in kept
    ]


def inherit(mention: Mention, old: Sequence[Mention], lexicon: Lexicon) -> None:
    """A new value plays the part of the one that it replaces."""
    places = lexicon.vocabulary.places
    names = {each.name for each in old if each.values}
    if (
        mention.kind == "bound"
        and not mention.about
        and len(bounds := Said(old).each("bound")) == 1
    ):
        mention.about = bounds[0].about  # "and over 50,000?"
    if mention.role == "bare" and lexicon.entity in names:
        mention.role = "doubtful"  # after UCLA, "and Michigan?" may be the university
    elif mention.role == "bare" and places["from"] in names and places["in"] not in names:
        mention.senses = {places["from"]: mention.values}
    for edition in names & lexicon.vocabulary.editions.get(mention.name, {}).keys():
        mention.senses = {edition: mention.values}
    if mention.negated and mention.name in names:
        mention.joiner = mention.joiner or "and"  # a second exclusion
    for earlier in old:
        if (
            earlier.name == mention.name
            and earlier.role in ("part", "likely")
            and mention.role in ("", "bare")
        ):
            mention.role = earlier.role
