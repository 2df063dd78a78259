"""What a follow-up's small words say, which parsing uses up."""

from dataclasses import dataclass
from typing import Self

from catalog.reader.grammar.nouns import is_noun
from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Phrase, Sentence

OPENERS = ("and", "only", "versus", "not", "including", "each")
PLURALS = ("those", "these", "them", "they", "their")


@dataclass(frozen=True)
class Wording:
    asks: bool  # it is a question in full, not a fragment
    points: bool  # "it", "of those", "is that"
    at_one: bool  # "its", "did it", "there"
    at_several: bool  # "their", "of those"
    narrows: bool  # "only", "among"
    widens: bool  # "all", "total"
    replaces: bool  # "instead"
    out_of: bool
    by: bool
    only: bool
    both: bool
    predicates: bool  # "how many were women"
    sums_up: bool  # "how many is that"
    names_colleges: bool  # "publics", "four-year colleges", but not "four-year"

    @classmethod
    def of(cls, sentence: Sentence, lexicon: Lexicon) -> Self:
        pronouns = list(filter(points_back, sentence.each("those")))
        there = any(each.key == ("there",) and each.before.kind != "be" for each in sentence)
        ones = [each for each in pronouns if each.key[0] not in PLURALS]
        owns = any(each.key == ("its",) or each.before.kind in ("did", "at") for each in ones)
        that = any(each.key == ("that",) and points_back(each) for each in sentence)
        return cls(
            asks=sentence.has("which", "be", "did") or bool(sentence.meaning("count")),
            points=bool(pronouns) or that,
            at_one=owns or there or any(map(is_the_same_one, sentence.each("entities"))),
            at_several=any(each.key[0] in PLURALS for each in pronouns),
            narrows=sentence.has("only", "among", "of", "for", "with")
            or bool(sentence.meaning("share", "count")),
            widens=sentence.has("all") or bool(sentence.meaning("total")),
            replaces=any(each.key == ("instead",) for each in sentence),
            out_of=any(
                each.key == ("out", "of") and each.after not in pronouns for each in sentence
            ),
            by=sentence.has("by"),
            only=sentence.has("only"),
            sums_up=that and sentence.has("be"),
            both=sentence.has("both"),
            predicates=any(each.next("filler").is_filter for each in sentence.each("be")),
            names_colleges=any(is_noun(each, lexicon) for each in sentence),
        )


def is_marked(sentence: Sentence) -> bool:
    """Whether its wording ties it to the question before: "and", "what about", "of those"."""
    first = sentence.edge.next("filler")
    pointing = any(points_back(each) for each in sentence.each("those", "that"))
    opens = first.kind in OPENERS and not (first.kind == "versus" and first.key == ("compare",))
    last = sentence.edge.before
    there = last.key == ("there",) and last.before.kind != "be"
    pointing = pointing or there or any(map(is_the_same_one, sentence.each("entities")))
    figure = first.after if first.kind == "which" else first
    pointing |= figure.means("count", "share") and figure.after.kind == "be"  # "how many were..."
    return opens or pointing or "again" in (first.kind, last.kind)


def is_the_same_one(noun: Phrase) -> bool:
    """As in "did the school get" and "the university's endowment"."""
    acts = noun.before.before.kind in ("did", "be") and not noun.plural
    return noun.before.key == ("the",) and (acts or noun.words[-1].possessive)


def points_back(pronoun: Phrase) -> bool:
    """Not the "its" of "Yale and its endowment", nor the "that" of "colleges that"."""
    if pronoun.key == ("that",) and pronoun.after.kind == "edge":
        return True
    nouns = (
        each
        for each in pronoun.preceding()
        if each.kind == "name"
        or ((each.is_filter or each.kind == "entities") and not acts(pronoun, each))
    )
    relative = pronoun.kind == "that" and (
        pronoun.before.kind == "word" or pronoun.key != ("that",)
    )
    return not (any(nouns) or relative or pronoun.after.kind == "period")


def acts(pronoun: Phrase, earlier: Phrase) -> bool:
    """In "how many women did it have", the women are not "it"."""
    return pronoun.before.kind == "did" and any(e.means("count") for e in earlier.preceding())


def read_now_as_next(sentence: Sentence) -> None:
    """The "now" of "Iowa now, please" names no period."""
    if any(each.is_topic for each in sentence):
        return
    for now in sentence.each("period"):
        beside = now.previous("filler", "entities", "only")
        if now.key == ("now",) and (
            beside.is_filter or beside.kind in ("period", "everywhere", "dimension")
        ):
            now.become("again")
