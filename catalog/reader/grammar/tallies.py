"""Counts of the states or colleges whose own figure moved."""

from catalog.reader.grammar.nouns import described, opening_group
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import PREPOSITIONS, Phrase, Sentence


def read_tallies(sentence: Sentence, lexicon: Lexicon) -> None:
    """As in "how many states had fewer students than in 2017"."""
    for how_many in sentence.meaning("count", "share"):
        noun, run = how_many.after, described(how_many, lexicon)
        asks = how_many.key == ("how", "many")
        if asks and noun.kind == "dimension":
            read_direction(noun, sentence)
            if sentence.meaning("change"):
                how_many.remove()
                noun.mention.kind, noun.mention.role = "by", "counted"
                noun.mention.senses = {id: [] for id in lexicon.dimensions[noun.key]}
        elif run and run[-1].plural and (asks or how_many.means("share")):
            read_direction(run[-1], sentence)
        elif asks and (how_many.next("of").kind == "those" or opening_group(how_many, lexicon)):
            read_direction(how_many, sentence)


def read_direction(noun: Phrase, sentence: Sentence) -> None:
    """To have "fewer" than in an earlier period is to have fallen."""
    than = next(sentence.each("than"), noun)
    base = than.next(*PREPOSITIONS, "did", "those", "have")
    if than is noun or base.kind != "period":
        return
    for comparative in noun.following():
        if comparative.kind in ("more", "fewer"):
            forward = all(is_no_later(base, other) for other in sentence.each("period"))
            if forward and comparative.next("entities").kind == "word":
                comparative.become("option", change="up" if comparative.kind == "more" else "down")
            else:
                comparative.reject()


def is_no_later(base: Phrase, other: Phrase) -> bool:
    if base.mention.name == "newest":
        return False
    return other.mention.name == "newest" or base.mention.values <= other.mention.values
