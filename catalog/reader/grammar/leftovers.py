"""Small words that no rule used. Each is passed over only where it cannot change the question."""

from collections.abc import Callable

from catalog.reader.grammar.nouns import described, is_a_kind, is_noun
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Phrase, Sentence

MEANINGFUL = (
    *("word", "name", "period", "option", "by", "bound", "per", "second"),
    *("everywhere", "somewhere", "every", "unlike", "vague", "lacking"),
)


def drop_fillers(sentence: Sentence, lexicon: Lexicon) -> None:
    for filler in sentence.each("filler"):
        filler.remove()


def read_leftovers(sentence: Sentence, lexicon: Lexicon) -> None:
    for phrase in sentence:
        if any(test(phrase, sentence, lexicon) for test in TELLING):
            phrase.reject()
    for phrase in sentence:
        harmless = phrase.kind in (*lexicon.vocabulary.harmless, "entities")
        if harmless and not phrase.mention.senses:
            phrase.remove()
        elif phrase.kind not in MEANINGFUL:
            phrase.reject()
    for phrase in sentence.each("unknown"):
        phrase.absorb(phrase.run_of("unknown"))


def denies(word: Phrase, sentence: Sentence, lexicon: Lexicon) -> bool:
    """The "no" of "no graduate students", not of "no, Texas" or "no I meant Texas"."""
    aside = word.after.paused or word.after.kind in ("edge", "again", "only", "for", "in", "at")
    return word.kind == "again" and word.key == ("no",) and not aside


def excepts(word: Phrase, sentence: Sentence, lexicon: Lexicon) -> bool:
    """The "but" of "every state but Ohio", not of "the same, but Ohio"."""
    joins = word.paused or word.before.kind in ("edge", "again", "those", "bound")
    return word.key == ("but",) and not (joins or word.next("have", "with").kind == "bound")


def points_at_a_figure(word: Phrase, sentence: Sentence, lexicon: Lexicon) -> bool:
    """As in "how much revenue came from that?"."""
    source = word.before.kind == "from" and word.after.kind == "edge"
    return word.key == ("that",) and source and any(each.is_topic for each in sentence)


def dates(word: Phrase, sentence: Sentence, lexicon: Lexicon) -> bool:
    """The "then" of "then and now"."""
    joined = word.after.kind in ("and", "to") or word.before.kind in ("from", "between", "by")
    return word.key == ("then",) and joined


def asks_for_no_figure(word: Phrase, sentence: Sentence, lexicon: Lexicon) -> bool:
    """As in "Where do they come from?", "who attends?" and "which students get aid?"."""
    compared = any(each.mention.joiner == "versus" for each in sentence)
    broken_down = any(each.mention.senses for each in sentence.each("by"))
    if word.before.kind != "edge" or compared or broken_down or sentence.meaning("place"):
        return False
    if word.kind == "which" and word.key[0] in ("which", "what"):
        things = word.after
        unkind = things.is_filter and not (is_a_kind(things, lexicon) or described(word, lexicon))
        picked = things.plural or (word.key == ("which",) and unkind)
        swallowed = (
            word.key == ("which",) and things.key[:1] in lexicon.dimensions
        )  # "which state aid"
        return things.kind == "word" and (picked or swallowed) and not is_noun(things, lexicon)
    return word.kind in ("who", "that") and word.key != ("that",)


def accompanies(word: Phrase, sentence: Sentence, lexicon: Lexicon) -> bool:
    """Enrollment "with graduate students" may include them, or be at colleges that have some."""
    if word.key != ("with",) or lexicon.vocabulary.derived:
        return False
    people = word.run_of("word")[:2]
    named = any(each.means("students", "student_level", "occupation") for each in people)
    adds = word.before.kind == "edge" and word.after.is_topic  # "with room and board"
    return adds or word.after.kind in ("and", "or") or (named and not word.after.mention.role)


def gives_an_origin(word: Phrase, sentence: Sentence, lexicon: Lexicon) -> bool:
    """A degree is "from Yale", but students "from HBCUs" are now somewhere else."""
    givers, source = lexicon.vocabulary.given_by_entities, word.after
    if word.kind != "from" or not givers or sentence.meaning(*givers):
        return False
    return source.kind == "name" or any(
        is_noun(each, lexicon) for each in word.run_of("word", "entities")
    )


TELLING: tuple[Callable[[Phrase, Sentence, Lexicon], bool], ...] = (
    denies,
    excepts,
    points_at_a_figure,
    dates,
    asks_for_no_figure,
    accompanies,
    gives_an_origin,
)
