"""Not, and, or, including, only."""

from catalog.reader.grammar.nouns import is_noun
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import PREPOSITIONS, Phrase, Sentence
from catalog.types import Mention

JOINERS = ("and", "or", "versus")
SKIPPED = (*PREPOSITIONS, "those", "entities")


def read_contrasts(sentence: Sentence, lexicon: Lexicon) -> None:
    """In "(people, not awards)", what follows the "not" is a measure that is not wanted."""
    for negation in sentence.each("not"):
        wanted, other = negation.before, negation.after
        if not (negation.key == ("not",) and negation.paused and wanted.is_topic):
            continue
        alone = wanted.paused and (other.after.paused or other.after.kind == "edge")
        if alone and other.is_topic and not any(other.mention.senses.values()):
            negation.mention.about = negation.absorb([other])
            negation.become("unlike")


def read_negations(sentence: Sentence, lexicon: Lexicon) -> None:
    for negation in sentence.each("not"):
        targets = one_list(negation.next(*SKIPPED, "be"))
        # Leaving out "private four-years" is not leaving out privates, and four-years too.
        compound = targets and targets[-1].after.is_filter and not targets[-1].after.paused
        corrects = negation.key == ("not",) and len(targets) == 2 and targets[1].paused
        if (
            targets
            and not corrects
            and (negation.key == ("non",) or not compound or is_another_kind(targets[-1], lexicon))
        ):
            for target in targets:
                target.mention.negated = True
            negation.remove()


def is_another_kind(target: Phrase, lexicon: Lexicon) -> bool:
    """As in "colleges outside Ohio Black enrollment", where the exclusion plainly ends."""
    return target.plural and lexicon.describes_entities(target.mention.name)


def one_list(first: Phrase) -> list[Phrase]:
    """Values of one dimension in a row: "California, Texas and New York"."""
    if not first.is_filter:
        return []
    following = first.next(*JOINERS[:2], "entities", "in", "at")
    return [first, *(one_list(following) if following.means(first.mention.name) else [])]


def read_inclusions(sentence: Sentence, lexicon: Lexicon) -> None:
    """To say "including graduate assistants" narrows nothing, provided that they are."""
    for word in sentence.each("including", "included"):
        first = word.next("all", "both") if word.kind == "including" else word.before
        if targets := one_list(first):
            for target in targets:
                target.mention.role = "including"
            word.remove()


def read_conjunctions(sentence: Sentence, lexicon: Lexicon) -> None:
    used = {joiner for phrase in sentence if phrase.is_filter for joiner in join(phrase)}
    for joiner in sentence.each(*JOINERS):
        if joiner in used or joins_periods(joiner):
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
    if sentence.has("which", "who") and any(each.mention.joiner == "or" for each in sentence):
        for comparative in sentence.each("more", "fewer"):  # "who has more, Yale or Brown?"
            comparative.remove()
            set_side_by_side(sentence)


def join(phrase: Phrase) -> list[Phrase]:
    """Note how a filter follows an earlier one of its dimension. Gives the joining words."""
    between: list[Phrase] = []
    for earlier in phrase.preceding():
        if earlier.is_filter and earlier.means(phrase.mention.name):
            joiners = [each for each in between if each.kind in JOINERS][:1]
            paused = any(each.paused for each in (phrase, *between)) or phrase.words[0].gap in (
                "-",
                "/",
            )
            phrase.mention.joiner = joiners[0].kind if joiners else "," if paused else ""
            if joiners and joiners[0].key in (("plus",), ("+",)):
                phrase.mention.joiner = "or"  # which adds them up
            return joiners
        between.append(earlier)
    return []


def joins_periods(joiner: Phrase) -> bool:
    after = joiner.next(*PREPOSITIONS)
    return after.kind == "period" and any(each.kind == "period" for each in joiner.preceding())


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
    sides = joiner.before, joiner.next(*PREPOSITIONS)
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
        closes = only.after.kind == "edge" or only.after.paused
        if opens or closes:
            only.remove()
