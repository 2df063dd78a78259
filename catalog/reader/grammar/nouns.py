"""What "colleges" and "state" are doing: being broken down by, or only named."""

from itertools import takewhile

from catalog.reader.lexicon import Lexicon
from catalog.reader.said import option, topic
from catalog.reader.sentence import Phrase, Sentence

SIZES = {"size_most": "highest", "size_least": "lowest"}


def read_pronouns(sentence: Sentence, lexicon: Lexicon) -> None:
    """As in "the private ones", and "Auburn (main campus)"."""
    for one in sentence.each("one"):
        if one.key[-1] == "ones" and one.before.is_filter and not is_a_kind(one.before, lexicon):
            one.remove()
        elif one.key[-1] == "ones" and lexicon.entity:
            one.become("entities")
        elif one.key == ("one",) and one.before.kind == "which" and lexicon.entity:
            one.become("who" if sentence.has("dimension") else "entities")
        elif (one.key == ("one",) and one.before.kind == "period") or (
            one.key[-1] == "campus" and one.before.kind == "name"
        ):  # "the 2016 one"
            one.remove()


def reject_invented_names(sentence: Sentence, lexicon: Lexicon) -> None:
    """A "University of New Jersey" is not the state, nor a "Black college" Black students."""
    for name in sentence.each("name"):
        if name.after.kind == "name" and not name.after.paused:
            name.absorb([name.after])
            name.reject()
    for noun in sentence:
        if is_noun(noun, lexicon) and (
            is_in_a_name(noun, sentence, lexicon) or is_misdescribed(noun, lexicon)
        ):
            noun.reject()
            noun.absorb([noun.before] if noun.before.is_filter and not noun.paused else [])


def reject_branches(sentence: Sentence, lexicon: Lexicon) -> None:
    """A name means one campus, so "all Rutgers campuses" are not it."""
    names = [each for each in sentence.each("name") if each.before.kind != "not"]
    others = sentence.has("not") or any(each.after.key == ("rank",) for each in names)
    for noun in sentence.each("entities") if names and not others else ():
        several = noun.key == ("campuses",) or (noun.plural and len(names) == 1)
        if (several and noun.key != ("campus",)) or noun.before.kind == "each":
            noun.reject()
    for name in names:
        if name.before.key in (("entire",), ("whole",)):
            name.before.reject()


def read_getting(sentence: Sentence, lexicon: Lexicon) -> None:
    """Students who "get in" are admitted, but a college gets applications "in 2021"."""
    for verb in sentence.meaning("admitted"):
        subject = list(takewhile(lambda each: may_describe(each, lexicon), verb.preceding()))
        acts = any(each.kind in ("name", "those") or is_noun(each, lexicon) for each in subject)
        if acts and verb.means("received") and subject[-1].before.kind not in ("at", "to", "for"):
            verb.mention.senses = {"received": []}


def read_recipients(sentence: Sentence, lexicon: Lexicon) -> None:
    """In "how many women received a degree", the women are counted, not their degrees."""
    for verb in sentence.meaning("earned", "received", "awarded")[:1]:
        awards = sentence.meaning("credentials", "award_level")
        subject = list(takewhile(lambda each: not each.is_topic, verb.preceding()))
        if not (subject and awards) or awards[0] not in verb.following():
            continue
        people = [each for each in subject if each.is_filter and not is_a_kind(each, lexicon)]
        counted = subject[-1].before.means("count") or verb.before.kind == "who"
        if people and counted and not subject[-1].before.means("students"):
            people[0].insert(topic("students", people[0].mention.words))


def read_graduating(sentence: Sentence, lexicon: Lexicon) -> None:
    """In "how many students did Yale graduate", they are not graduate students."""
    for verb in sentence.meaning("student_level"):
        subject = [verb, *takewhile(lambda each: may_describe(each, lexicon), verb.preceding())]
        acts = bool(subject[1:]) and subject[-1].before.kind == "did" and verb.after.kind != "word"
        noun = verb.before
        acts = acts or (is_noun(noun, lexicon) and noun.plural and not noun.words[-1].possessive)
        if verb.key == ("graduate",) and acts and not verb.paused:
            verb.mention.senses = {"earned": [], "graduates": []}


def read_the_average_one(sentence: Sentence, lexicon: Lexicon) -> None:
    """The rate at "the average college" is the mean of their rates, not the pooled one."""
    for average in sentence.meaning("average"):
        run = average.run(lambda each: each.kind == "entities" or is_a_kind(each, lexicon))
        one = run and not run[-1].plural and run[-1].after.kind != "word"
        if one and run[0].kind != "name" and average.before.kind in ("at", "of", "for", "did"):
            average.insert(option("weighted", "false", average.mention.words))


def may_describe(phrase: Phrase, lexicon: Lexicon) -> bool:
    others = ("entities", "in", "and", "everywhere", "all")
    pronoun = phrase.kind == "those" and phrase.before.kind == "did"
    return (
        is_a_kind(phrase, lexicon) or phrase.kind in others or pronoun or phrase.means("population")
    )


def is_a_kind(phrase: Phrase, lexicon: Lexicon) -> bool:
    return phrase.is_filter and lexicon.describes_entities(phrase.mention.name)


def is_noun(phrase: Phrase, lexicon: Lexicon) -> bool:
    """Whether it stands for institutions: "colleges", "HBCUs", "community college"."""
    if phrase.kind == "entities":
        return True
    named = phrase.is_filter and lexicon.describes_entities(phrase.mention.name)
    is_place = phrase.means(*lexicon.vocabulary.places.values())
    if not named or is_place or phrase.kind != "word":
        return False
    return phrase.plural or phrase.key[-1] in lexicon.vocabulary.modifiers


def is_in_a_name(noun: Phrase, sentence: Sentence, lexicon: Lexicon) -> bool:
    if noun.plural or not lexicon.vocabulary.directory:
        return False
    before = noun.before
    place = lexicon.vocabulary.places.get("in", "")
    if noun.after.kind == "of":
        return True
    if noun.paused or not (before.kind == "name" or before.means(place)):
        return False
    if noun.words[-1].capitalised:
        return True
    picked = (
        sentence.meaning("rank")
        or sentence.has(*SIZES)
        or before.before.kind in ("which", "each", "by")
    )
    describes = noun.key[-1] in lexicon.vocabulary.modifiers and noun.after.kind == "word"
    return not (picked or describes)


def is_misdescribed(noun: Phrase, lexicon: Lexicon) -> bool:
    before = noun.before
    if noun.paused or not before.is_filter or lexicon.describes_entities(before.mention.name):
        return False
    if before.plural or before.before.kind == "number":  # "majority Black colleges"
        return False
    return noun.kind == "entities" and (noun.plural or noun.after.kind != "word")


def described(start: Phrase, lexicon: Lexicon) -> list[Phrase]:
    """The words that say which institutions, up to the last noun among them."""

    def belongs(phrase: Phrase) -> bool:
        joins = phrase.kind in (
            "of",
            "all",
            "and",
            "or",
            "not",
            "more",
            "fewer",
            "number",
            "period",
        )
        others = phrase.kind in ("entities", "everywhere", "vague") or phrase.means(
            "population", "total", "exist", "distinct"
        )
        return is_a_kind(phrase, lexicon) or joins or others

    run: list[Phrase] = []
    for phrase in start.following():
        if not belongs(phrase):
            break
        run.append(phrase)
    while run and not is_noun(run[-1], lexicon):
        run.pop()
    return run


def read_breakdowns(sentence: Sentence, lexicon: Lexicon) -> None:
    ranked = bool(sentence.meaning("rank")) or sentence.has(*SIZES)
    for phrase in sentence:
        lead = phrase.before
        listed = (
            lead.kind == "and" and lead.before.kind == "by" and bool(lead.before.mention.senses)
        )
        asked = lead.kind in ("by", "each", "per", "which") or lead.key in (("each",), ("across",))
        trailing = phrase.after.kind == "each" and phrase.after.after.kind != "dimension"
        if dimensions := lexicon.dimensions.get(phrase.key):
            pointed = lead.kind in ("that", "those") or (lead.kind == "in" and not phrase.plural)
            asked = asked and not (lead.kind == "per" and sentence.meaning("average"))
            if (
                asked
                or listed
                or trailing
                or (ranked and phrase.kind == "dimension" and not pointed)
            ):
                phrase.mention.kind, phrase.mention.senses = "by", {id: [] for id in dimensions}
                phrase.mention.role = "which" if lead.kind == "which" else ""
                joining = [lead] if asked or listed else [phrase.after] if trailing else []
                for word in joining:
                    word.remove()
        elif lexicon.entity and asked and lead.key != ("across",):
            break_down_by_entity(lead, sentence, lexicon)


def break_down_by_entity(lead: Phrase, sentence: Sentence, lexicon: Lexicon) -> None:
    """As in "by college" and "which colleges", but not in "awarded by colleges"."""
    run = described(lead, lexicon)
    if not run or not lexicon.entity:
        return
    noun = run[-1]
    describes = not noun.plural and noun.after.kind == "word" and lead.kind != "which"
    asks = lead.key == ("which",) or (lead.key == ("what",) and not lead.words[-1].possessive)
    owns = noun.words[-1].possessive and lead.kind == "which" and not asks
    if describes or owns or (noun.plural and lead.kind in ("by", "per")):
        return
    pooled = any(each.mention.values == ["true"] for each in sentence.meaning("pooled"))
    if lead.kind == "per" and not sentence.meaning("average", "across"):
        lead.mention = topic("average", lead.mention.words)
    elif lead.kind == "per" or (pooled and lead.kind == "each"):
        lead.remove()
    elif lead.key == ("every",) and lead.paused and lead.after is noun:  # each, or all together?
        lead.reject()
    else:
        lead.mention.kind, lead.mention.senses = "by", {lexicon.entity: []}
