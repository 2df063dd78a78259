"""Messages about the thread itself: a choice among rivals, "go back to...", "ignore..."."""

from collections.abc import Sequence
from itertools import pairwise

from catalog.errors import Refusal
from catalog.reader.lexicon import Lexicon
from catalog.reader.parts import groups_of_people
from catalog.reader.places import is_place
from catalog.reader.said import is_filter, is_part
from catalog.reader.sentence import Sentence
from catalog.reader.spotting import place_named
from catalog.reader.states import STATES
from catalog.reader.subject import find_subject
from catalog.reader.words import keys, split
from catalog.types import Mention, Reading, Rival

CHATTER = frozenset(
    keys("the a one i we mean meant want use go with in at of it is that option number #")
    + keys("please thanks oh sorry no flagship campus")
)
ASSENT = frozenset({"yes", "yeah", "yep", "yup", "y", "correct", "right", "ok", "okay", "sure"})


def chosen_rival(
    reply: str, history: Sequence[Reading], lexicon: Lexicon
) -> tuple[Reading, Rival] | None:
    """The rival that a reply picks. An older question needs its exact label."""
    for reading in reversed(history):
        exact = [rival for rival in reading.rivals if keys(rival.label) == keys(reply)]
        found = exact or (picked(reply, reading.rivals, lexicon) if reading is history[-1] else [])
        if len(found) == 1:
            return reading, found[0]
    return None


def with_rival(reading: Reading, rival: Rival) -> list[Mention]:
    at = len(reading.said) if reading.asked is None else reading.asked
    return [*reading.said[:at], *rival.means, *reading.said[at + 1 :]]


def picked(reply: str, rivals: Sequence[Rival], lexicon: Lexicon) -> list[Rival]:
    words = [word for word in keys(reply) if word not in CHATTER]
    if not (words and rivals):
        return []
    if set(words) <= ASSENT:
        return list(rivals)
    for at, rival in enumerate(rivals):
        ordinals = lexicon.vocabulary.ordinals[at : at + 1]
        if words in ([str(at + 1)], ordinals) or (
            words[0] == str(at + 1) and words[1:] in (["st"], ["nd"], ["rd"], ["th"])
        ):
            return [rival]
    words = [word for word in words if word not in ASSENT]
    return [rival for rival in rivals if set(words) <= words_of(rival)]


def words_of(rival: Rival) -> set[str]:
    states = [STATES[word.text].name for word in split(rival.label) if word.text in STATES]
    return set(keys(" ".join([rival.label, *states])))


def narrowed(reply: str, reading: Reading, lexicon: Lexicon) -> list[Mention] | None:
    """As in "The one in Ohio": the same question, with a place added to the name in it."""
    names = lexicon.names
    words = [word for word in split(reply) if word.key not in CHATTER]
    pointed = reading.asked is not None or {"one", "meant"} & set(keys(reply))
    if not (names and words and pointed):
        return None
    comma = next((at for at, word in enumerate(words) if at and word.after_pause), 0)
    ends = dict.fromkeys([0, comma, len(words)])  # "Oxford, Ohio"
    places = [place_named(words, start, end, names) for start, end in pairwise(ends)]
    for at, mention in reversed(list(enumerate(reading.said))):
        if mention.kind == "name" and names.choose(str(mention.values[0]), places, ()):
            placed = mention.model_copy(
                update={"about": [Mention(words=each, kind="place") for each in places], "role": ""}
            )
            return [*reading.said[:at], placed, *reading.said[at + 1 :]]
    return None


def replied(
    asked: Mention, old: list[Mention], new: list[Mention], lexicon: Lexicon
) -> tuple[list[Mention], list[Mention]]:
    """A reply in the asker's own words says what a vague word meant, or describes the college."""
    if asked.kind == "vague":
        kinds = ("period",) if asked.name == "lately" else ("word", "name", "bound")
        settled = any(each.kind in kinds for each in new)
        return [each for each in old if not (settled and each is asked)], new
    if asked.kind != "name" or any(each.name == asked.name for each in new):
        return old, new
    traits = [each for each in new if each.values and lexicon.describes_entities(each.name)]
    states = [
        str(each.values[0]) for each in traits if each.name == lexicon.vocabulary.places.get("in")
    ]
    places = [Mention(words=state, kind="place") for state in states]
    placed = asked.model_copy(update={"about": places or asked.about})
    return [placed if each is asked else each for each in old], [
        each for each in new if each not in traits
    ]


def take_reference(sentence: Sentence) -> list[Mention] | None:
    """Cut "go back to the Texas one" from a sentence, and give the words that say which."""
    for back in sentence.each("back"):
        run = [back.after, *back.after.run(lambda each: each.kind not in ("and", "one", "again"))]
        ending = [run[-1].after] if run[-1].after.kind == "one" else []
        if not ending and {each.kind for each in run} - {"filler"} == {"period"}:
            back.become("again")  # "go back to 2020" is the same question for that year
            return None
        for phrase in (back, *run, *ending):
            if phrase.kind != "edge":
                phrase.remove()
        return [
            phrase.mention
            for phrase in run
            if phrase.kind not in ("filler", "edge", "one", "entities", "of", "in", "for", "again")
        ]
    return None


def referred_to(wanted: Sequence[Mention], history: Sequence[Reading], lexicon: Lexicon) -> Reading:
    """The latest reading that has all of what is wanted; or "the first one"."""
    ordinals = lexicon.vocabulary.ordinals
    if len(wanted) == 1 and (word := wanted[0].words.lower()) in ordinals:
        found = history[ordinals.index(word) :]
    else:
        earlier = history[::-1] if wanted else history[-2::-1]
        found = [each for each in earlier if all(has(each, one, lexicon) for one in wanted)]
    if not found:
        raise Refusal("I could not find that earlier question in this thread. Ask it afresh.")
    return found[0]


def has(reading: Reading, wanted: Mention, lexicon: Lexicon) -> bool:
    if wanted.kind == "name" and lexicon.names and reading.request:
        named = reading.request.filters.get(wanted.name, [])
        return any(id in lexicon.names.fits(str(wanted.values[0])) for id in named)
    if wanted.kind == "period":
        return any(each.kind == "period" and each.values == wanted.values for each in reading.said)
    subject = find_subject([wanted], lexicon) if not wanted.values else None
    if subject and reading.request and subject.measure.id in reading.request.measures:
        return True
    return wanted.kind != "unknown" and any(each.senses == wanted.senses for each in reading.said)


def without_forgotten(
    reply: str, sentence: Sentence, said: Sequence[Mention]
) -> list[Mention] | None:
    """As in "Ignore 'veteran'": the same question, less those words."""
    first = sentence.edge.next("filler", "again", "only")
    if first.kind != "forget" and first.key != ("drop",):
        return None
    dropped = (
        {word for phrase in first.following() for word in phrase.key}
        - CHATTER
        - {"filter", "part", "word"}
    )
    kept = [each for each in said if not dropped & set(keys(each.words))]
    covered = {word for each in said if each not in kept for word in keys(each.words)}
    return kept if dropped and dropped <= covered else None


def widened(old: list[Mention], sentence: Sentence, lexicon: Lexicon) -> list[Mention] | None:
    """As in "And all colleges?": the question less the kinds that narrowed them."""
    words = [each for each in sentence if each.kind not in ("filler", "and", "again", "for", "at")]
    if [each.key for each in words] == [("overall",)] and not any(map(is_part, old)):
        groups = groups_of_people(list(filter(is_filter, old)), lexicon)
        groups = [each for each in groups if each.name not in lexicon.vocabulary.subject_filters]
        return [each for each in old if each not in groups] if groups else None
    if [each.kind for each in words] != ["all", "entities"] or any(map(is_part, old)):
        return None
    kinds = [each for each in old if is_filter(each) and is_place(each, lexicon)]
    dropped = [each for each in kinds if each.name not in lexicon.vocabulary.locations]
    return [each for each in old if each not in dropped] if dropped else None


def with_number(old: list[Mention], sentence: Sentence) -> list[Mention] | None:
    """As in "Make it 50,000": the question with another number in its one threshold."""
    words = [each for each in sentence if each.kind not in ("filler", "and", "again")]
    bounds = [each for each in old if each.kind == "bound" and len(each.senses) == 1]
    if [each.kind for each in words] != ["number"] or len(bounds) != 1:
        return None
    number, bound = words[0].mention, bounds[0]
    if number.name not in ("plain", bound.role) or bound.values == [0]:
        return None
    moved = bound.model_copy(update={"senses": {bound.name: number.values}})
    return [moved if each is bound else each for each in old]
