"""Not, and, or, including, only."""

from collections import defaultdict
from itertools import takewhile

from catalog.reader.grammar.nouns import is_noun
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import PREPOSITIONS, Phrase, Sentence
from catalog.reader.subject import FIGURES
from catalog.types import Mention

JOINERS = ("and", "or", "versus")
SKIPPED = ("of", "in", "at", "for", "to", "from", "among", "all", "those", "entities", "be")


def read_negations(sentence: Sentence, lexicon: Lexicon) -> None:
    for excluded in sentence.each("excluded"):
        if excluded.before.is_filter and excluded.before.paused:
            excluded.before.mention.negated = True
            excluded.remove()
    for negation in sentence.each("not"):
        if negation.before.kind == "did" and negation.key == ("not",):  # "did not graduate"
            continue
        targets = one_list(negation.next(*SKIPPED))
        # Leaving out "private four-years" is not leaving out privates, and four-years too.
        compound = targets and goes_on(targets[-1], lexicon)
        corrects = negation.key == ("not",) and len(targets) == 2 and targets[1].paused
        if (
            targets
            and not corrects
            and (negation.key == ("non",) or not compound or is_another_kind(targets[-1], lexicon))
        ):
            for target in targets:
                target.mention.negated = True
            negation.remove()


def goes_on(last: Phrase, lexicon: Lexicon) -> bool:
    """As in "part-time faculty" and "degrees in history"."""
    after = last.after
    field = after.kind == "in" and after.after.means(*lexicon.vocabulary.codes)
    return not after.paused and (
        field or (after.kind in ("word", "name") and any(after.mention.senses.values()))
    )


def is_another_kind(target: Phrase, lexicon: Lexicon) -> bool:
    """As in "excluding HBCUs Black enrollment", where the exclusion plainly ends."""
    return target.plural and is_noun(target, lexicon)


def one_list(first: Phrase) -> list[Phrase]:
    """Values of one dimension in a row: "California, Texas and New York"."""
    if not first.is_filter:
        return []
    following = first.next(*JOINERS[:2], "entities", "in", "at")
    return [first, *(one_list(following) if following.means(first.mention.name) else [])]


def read_inclusions(sentence: Sentence, lexicon: Lexicon) -> None:
    """To say "including graduate assistants" narrows nothing, provided that they are."""
    for everyone in sentence.each("all"):  # "graduate assistants and all"
        if (
            everyone.before.kind == "and"
            and everyone.previous("and").is_filter
            and everyone.after.kind == "edge"
        ):
            everyone.absorb([everyone.before])
            everyone.become("included")
    for word in sentence.each("including", "included"):
        first = word.next("all", "both") if word.kind == "including" else word.before
        if word.kind == "included" and first.kind == "entities":
            first = first.before
        if word.key == ("counting",) and first.is_topic:  # "counting people, not awards"
            word.remove()
        if targets := one_list(first):
            for target in targets:
                target.mention.role = "including"
            word.remove()


def read_conjunctions(sentence: Sentence, lexicon: Lexicon) -> None:
    lists = read_lists(sentence, lexicon)
    for joiner in sentence.each(*JOINERS):
        if len(lists.get(joiner, ())) > 1:  # "Black women and Hispanic men" are not four groups
            joiner.reject()
        elif joiner in lists:
            joiner.remove()
        elif joiner.kind == "versus":
            read_comparison(joiner, sentence)
        elif joiner.before.is_topic and joiner.after.kind == "word" and joiner.kind == "and":
            read_second_measure(joiner)
        elif joins_unlike_groups(joiner, lexicon):
            joiner.reject()
    for both in sentence.each("both"):
        at_once = both.before.kind == "be" or both.next(*PREPOSITIONS).kind == "name"
        if not (at_once or sentence.meaning("entities")):
            both.remove()


def read_members(sentence: Sentence, lexicon: Lexicon) -> None:
    """The states of "the Southwest (Arizona, Texas...)" are one group."""
    for first in sentence:
        if "(" in first.words[0].gap and (
            first.previous("entities").is_filter or sentence.has("all")
        ):
            for member in one_list(first)[1:]:
                member.mention.joiner = "or"


def read_lists(sentence: Sentence, lexicon: Lexicon) -> dict[Phrase, set[str]]:
    """The words that join values, each with the dimensions in which its two sides differ."""
    lists: dict[Phrase, set[str]] = defaultdict(set)
    for phrase in filter(dimension, sentence):
        for joiner in join(phrase):
            lists[joiner] |= unlike_sides(joiner, phrase, lexicon.vocabulary.general)
    return lists


def join(phrase: Phrase) -> list[Phrase]:
    """Note how it follows an earlier value of its dimension. Gives the joining word, if any."""
    between: list[Phrase] = []
    for earlier in phrase.preceding():
        if dimension(earlier) == dimension(phrase) or earlier.means(dimension(phrase)):
            joiners = [each for each in between if each.kind in JOINERS][:1]
            apart = phrase.is_filter and {"period", "be"} <= {each.kind for each in between}
            apart |= phrase.kind == "period" and "newest" in (
                phrase.mention.name,
                earlier.mention.name,
            )
            paused = any(each.paused for each in (phrase, *between)) and not apart
            joiner = (
                joiners[0].kind if joiners else "," * (paused or phrase.words[0].gap in ("-", "/"))
            )
            if joiners and joiners[0].key in (("plus",), ("+",)):
                joiner = "or"  # which adds them up
            phrase.mention.joiner = phrase.mention.joiner or joiner
            return joiners
        between.append(earlier)
    return []


def dimension(phrase: Phrase) -> str:
    return "period" if phrase.kind == "period" else phrase.mention.name if phrase.is_filter else ""


def unlike_sides(joiner: Phrase, last: Phrase, general: list[str]) -> set[str]:
    """The dimensions in which what follows a joining word, up to `last`, differs from the rest."""
    second = [*takewhile(lambda each: each is not last, joiner.following()), last]
    first = [each.mention.senses for each in joiner.preceding()]
    new = [each for each in second if each.mention.senses not in first]
    named = {"measure" for each in new if each.is_topic and not each.means(*FIGURES, *general)}
    return ({*map(dimension, new)} | named) - {""}


def read_comparison(versus: Phrase, sentence: Sentence) -> None:
    """As in "Compare A and B", "compared with its peers", or in a thread "versus Texas?"."""
    filters = [each for each in versus.following() if each.is_filter]
    joined = set_side_by_side(sentence)
    periods = len(list(sentence.each("period"))) > 1
    opening = not any(each.kind in ("word", "name") for each in versus.preceding())
    if opening and filters and not (joined or periods):
        filters[0].mention.joiner = "versus"
    infix = versus.key in (("vs",), ("versus",), ("v",))
    if sentence.meaning("peers") or (not infix and (joined or periods)) or (opening and filters):
        versus.remove()


def set_side_by_side(sentence: Sentence) -> list[Phrase]:
    joined = [each for each in sentence if each.mention.joiner and each.is_filter]
    for phrase in joined:
        phrase.mention.joiner = "versus"
    return joined


def read_second_measure(joiner: Phrase) -> None:
    run = joiner.run_of("word")
    while run and run[-1].is_filter and len(run) > 1:
        run.pop()
    about: list[Mention] = joiner.absorb(run)
    joiner.become("second")
    joiner.mention.about = about


def joins_unlike_groups(joiner: Phrase, lexicon: Lexicon) -> bool:
    """Filters intersect, but "HBCUs and tribal colleges" are not the colleges that are both."""
    general = lexicon.vocabulary.general
    sides = (
        joiner.previous("period", "in") if joiner.key == ("plus",) else joiner.before,
        joiner.next(*PREPOSITIONS),
    )
    return all(
        side.is_filter
        or side.kind == "everywhere"
        or is_noun(side, lexicon)
        or side.means(*general)
        for side in sides
    )


def read_only(sentence: Sentence, lexicon: Lexicon) -> None:
    """Harmless in "only publics", but not in "students who only got grants"."""
    for only in sentence.each("only"):
        opens = only.paused or only.before.kind in ("edge", "again", "and", "at", "in", "for")
        closes = only.after.kind == "edge" or only.after.words[0].set_off
        if opens or closes:
            only.remove()
