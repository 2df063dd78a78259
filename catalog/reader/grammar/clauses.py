"""Where the clause around a test begins and ends: "colleges that [admitted (under 10%) of men]"."""

from itertools import dropwhile

from catalog.reader.grammar.nouns import SIZES, is_a_kind, is_noun
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Phrase

VERBS = ("be", "have", "did")
GLUE = ("of", "in", "for", "by", "to", "from", "those", "all")
TIME = ("period", "since", "between", "until", "both")
COMPARING = ("more", "fewer", "than", "more_than", "less_than")


def head(test: Phrase, lexicon: Lexicon) -> list[Phrase]:
    """The words before it, back to the institutions or to a joining word."""
    taken = [test]
    for phrase in test.preceding():
        ends_a_range = phrase.kind == "and" and phrase.before.kind == "period"
        if taken[0].paused or not (
            is_inside(phrase, lexicon)
            or phrase.kind in VERBS
            or (ends_a_range and phrase.after.kind == "period")
        ):
            break
        taken.insert(0, phrase)
    return taken[:-1]


def opener(test: Phrase, lexicon: Lexicon) -> Phrase:
    """The word before its clause."""
    return [*head(test, lexicon), test][0].before


def counted(test: Phrase, lexicon: Lexicon) -> list[Phrase]:
    """What a number is of: "5,000 Black undergraduates", "100 degrees in history (CIP 54)"."""
    taken: list[Phrase] = []
    start = test.next("of", "in", "those").before
    for phrase in start.run(lambda each: each.kind == "word" and is_inside(each, lexicon)):
        taken.append(phrase)
        if phrase.is_topic or phrase.plural:
            break
    if taken:
        taken += qualifiers(taken[-1], lexicon)
    last = taken[-1] if taken else test
    return taken + last.run(lambda each: each.kind == "per" or each.means("scale"))


def qualifiers(noun: Phrase, lexicon: Lexicon) -> list[Phrase]:
    """As in "students admitted", "students (headcount)" and "students in the 2015 cohort"."""
    vocabulary, after = lexicon.vocabulary, noun.after
    if after.kind == "in":
        kinds = (*vocabulary.subject_filters, "entering")
        run = after.run(lambda each: each.kind == "period" or each.means(*kinds))
        words = [each for each in run if each.kind == "word"]
        return [after, *words] if words and (run[0] is words[0] or words[-1].is_topic) else []
    explains = after.is_topic and "(" in after.words[0].gap
    done = after.means(*vocabulary.verbs) and after.after.kind != "bound"
    goes_on = done or after.means(*vocabulary.general, "award_level")
    return [after] if explains or (goes_on and not after.paused) else []


def tail(test: Phrase, lexicon: Lexicon) -> list[Phrase]:
    """The words after it, up to the next clause. A clause has one verb."""
    verbs = [each for each in head(test, lexicon) if is_verb(each, lexicon)]
    awaits = opener(test, lexicon).kind == "that" or any(each.kind == "did" for each in verbs)
    has_verb = not awaits or any(each.kind != "did" for each in verbs)
    taken: list[Phrase] = []
    for phrase in test.following():
        explains = phrase.is_topic and "(" in phrase.words[0].gap
        elided = phrase.kind in VERBS and phrase.previous("those").kind == "than"
        if is_verb(phrase, lexicon) and not elided:
            if has_verb or phrase.paused:
                break
            has_verb = True
        elif (phrase.paused and not explains) or not (
            is_inside(phrase, lexicon) or phrase.kind in ("among", *COMPARING, *VERBS)
        ):
            break
        taken.append(phrase)
    ends = dropwhile(lambda each: each.kind not in ("word", "option", "per"), reversed(taken))
    return [*ends][::-1]


def is_inside(phrase: Phrase, lexicon: Lexicon) -> bool:
    if phrase.kind == "word":
        asks = phrase.key[0] == "how" or phrase.means("entities")
        return not (asks or is_a_kind(phrase, lexicon))
    return phrase.means("change", "scale") or phrase.kind in ("per", *GLUE, *TIME)


def is_verb(phrase: Phrase, lexicon: Lexicon) -> bool:
    return phrase.kind in VERBS or phrase.means(*lexicon.vocabulary.verbs)


def is_relative(link: Phrase, lexicon: Lexicon) -> bool:
    """Whether it opens a clause about institutions, as in "colleges in Ohio that"."""
    if link.kind not in ("with", "that"):
        return False
    for phrase in link.preceding():
        if is_noun(phrase, lexicon):
            return True
        placed = is_a_kind(phrase, lexicon) or phrase.kind in ("in", "everywhere", "with", "bound")
        if not (placed or phrase.means("entities")):
            break
    return False


def is_about_entities(bound: Phrase, lexicon: Lexicon) -> bool:
    """A threshold is on each college's own figure, never on a state's or on a student's."""
    earlier = list(bound.preceding())
    for phrase in earlier:
        if phrase.kind == "dimension":
            return False
        noun = is_noun(phrase, lexicon) and (phrase.plural or phrase.after.kind != "word")
        if noun or phrase.kind == "those":
            return not is_about_people(bound, phrase)
    ranked = any(e.means("rank") or e.kind in SIZES for e in (*earlier, *bound.following()))
    opens = not earlier or earlier[-1].kind in ("only", "with", "among", "and")
    return ranked or opens or is_noun(bound.after, lexicon)


def is_about_people(bound: Phrase, noun: Phrase) -> bool:
    """As in "how many students at public colleges pay over $10,000"."""
    linked = bound.paused or bound.words[0].key.endswith("ing") or noun.kind == "those"
    adjacent = noun.next("be", "have") is bound
    return adjacent and any(each.means("students") for each in noun.preceding()) and not linked
