"""When it is colleges or states that are counted, and not what they have."""

from catalog.reader.grammar.clauses import is_relative, opener
from catalog.reader.grammar.nouns import described, is_a_kind, is_noun
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import PREPOSITIONS, Phrase, Sentence
from catalog.types import Mention

QUANTIFIERS = ("most", "fewest", "least")


def read_tallies(sentence: Sentence, lexicon: Lexicon) -> None:
    """As in "how many states had fewer students than in 2017"."""
    for how_many in sentence.meaning("count"):
        noun = how_many.after
        if how_many.key == ("how", "many") and noun.kind == "dimension":
            read_direction(noun, sentence)
            if sentence.meaning("change"):
                how_many.remove()
                noun.mention.kind, noun.mention.role = "by", "counted"
                noun.mention.senses = {id: [] for id in lexicon.dimensions[noun.key]}


def read_counts(sentence: Sentence, lexicon: Lexicon) -> None:
    """They are counted in "how many colleges", but not in "how many college students"."""
    for word in sentence:
        counts = word.means("count", "share") or word.key[-1] in QUANTIFIERS
        if (counts or word.means("total")) and (noun := noun_counted(word, sentence, lexicon)):
            asks = "how" if word.key[0] == "how" else "share" if word.means("share") else "number"
            counted = Mention(words=noun.mention.words, kind="word", senses={"entities": []})
            noun.insert(counted).mention.joiner = asks
            if asks != "number" or is_relative(noun.after.after, lexicon):
                read_direction(noun, sentence)


def noun_counted(word: Phrase, sentence: Sentence, lexicon: Lexicon) -> Phrase | None:
    run = described(word, lexicon)
    if word.means("total"):  # "the total of colleges"
        return totalled(word, sentence, lexicon)
    if run:
        return run[-1] if run[-1].plural else None
    if word.key in (("count",), ("counts",)) and is_a_kind(word.before, lexicon):
        return word.before if is_counted_alone(word.before, sentence, lexicon) else None
    if word.key == ("how", "many") and word.paused and (noun := opening_group(word, lexicon)):
        return noun
    if not word.means("count") or word.next("of").kind == "word":
        return None
    if word.next("of").kind == "those":  # only colleges move, or meet a threshold
        verb = word.next("of", "those", "have", "be", "did")
        moves = any(each.means("change") or each.kind == "than" for each in word.following())
        return word if verb.kind == "bound" or (moves and word.key[0] == "how") else None
    nouns = (each for each in word.preceding() if is_noun(each, lexicon) and each.plural)
    *_, noun = None, *nouns
    return noun if noun and is_counted_alone(noun, sentence, lexicon) else None


def opening_group(how_many: Phrase, lexicon: Lexicon) -> Phrase | None:
    """What is counted in "Among HBCUs, how many awarded doctorates?"."""
    opener, verb = [how_many, *how_many.preceding()][-1], how_many.after
    acts = verb.kind == "have" or verb.means("awarded")
    run = described(opener, lexicon) if opener.kind in ("among", "of") else []
    is_kind = verb.kind == "be" and is_a_kind(verb.after, lexicon)
    return run[-1] if run and run[-1].plural and (acts or is_kind) else None


def totalled(total: Phrase, sentence: Sentence, lexicon: Lexicon) -> Phrase | None:
    others = (each for each in sentence.each("word") if each is not total)
    nouns = [each for each in sentence if is_noun(each, lexicon) and each.plural]
    asks = total.after.kind == "of" or (total.paused and total.after.kind == "edge")
    alone = all(is_a_kind(each, lexicon) or each.means("exist") for each in others)
    return nouns[-1] if nouns and asks and alone and not sentence.has("name") else None


def is_counted_alone(noun: Phrase, sentence: Sentence, lexicon: Lexicon) -> bool:
    """As in "Among HBCUs, how many grew?" and "Colleges in Ohio: how many?"."""
    tested = sentence.has("bound", "than") or any(
        each.before.means("count") for each in sentence.meaning("change")
    )
    words = (each for each in (noun.preceding() if tested else sentence) if each.kind == "word")
    others = (each for each in words if each.before.kind != "bound")
    return all(is_a_kind(each, lexicon) or each.means("count", "exist") for each in others)


def is_asked_of_each(phrase: Phrase, lexicon: Lexicon, asked_by: tuple[str, ...]) -> bool:
    """Whether it says which colleges are counted or listed."""
    if opener(phrase, lexicon).kind in ("more", "fewer"):
        return False
    for earlier in phrase.preceding():
        if earlier.means("entities"):
            return earlier.mention.joiner in asked_by
        if earlier.kind == "which" and "which" in asked_by:
            run = described(earlier, lexicon)
            return bool(run) and run[-1].plural
    return False


def read_direction(noun: Phrase, sentence: Sentence) -> None:
    """To have "fewer" than in an earlier period is to have fallen."""
    than = next(sentence.each("than"), noun)
    base = than.next(*PREPOSITIONS, "did", "those", "have")
    if than is noun or base.kind != "period":
        return
    for comparative in noun.following():
        if comparative.kind in ("more", "fewer"):
            if all(is_no_later(base, other) for other in sentence.each("period")):
                comparative.become("option", change="up" if comparative.kind == "more" else "down")
            else:
                comparative.reject()


def is_no_later(base: Phrase, other: Phrase) -> bool:
    if base.mention.name == "newest":
        return False
    return other.mention.name == "newest" or base.mention.values <= other.mention.values
