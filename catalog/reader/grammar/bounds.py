"""Thresholds: "at least 10,000 applicants", "an acceptance rate under 10%", "shrank by over 5%"."""

from itertools import takewhile

from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Phrase, Sentence

COMPARATORS = ("at_least", "more_than", "at_most", "less_than")
TRAILING = {"or_more": "at_least", "or_less": "at_most"}


def read_bounds(sentence: Sentence, lexicon: Lexicon) -> None:
    for one in sentence.each("one"):
        if one.key == ("one",) and one.before.kind in COMPARATORS:
            one.become("number", plain=1)
    for number in sentence.each("number", "period"):
        words = comparator(number)
        if words and (number.kind == "number" or is_a_number(number)):
            bind(number, *words, lexicon)
    for bound in sentence.each("bound"):
        if not is_about_entities(bound, sentence, lexicon):
            bound.reject()
    for both in sentence.each("both"):
        if bounds := list(sentence.each("bound")):
            for bound in bounds:
                bound.mention.joiner = "both"
            both.remove()


def comparator(number: Phrase) -> tuple[str, Phrase] | None:
    before, after = number.before, number.after
    if before.kind in COMPARATORS:
        return before.kind, before
    if before.key in (("under",), ("minimum",)):
        return "less_than" if before.key == ("under",) else "at_least", before
    if after.key == ("+",):
        return "at_least", after
    return (TRAILING[after.kind], after) if after.kind in TRAILING else None


def is_a_number(period: Phrase) -> bool:
    """As in "over 2000 students"."""
    return (
        len(period.key) == 1 and period.mention.name == "year" and period.next("and").kind == "word"
    )


def bind(number: Phrase, bound: str, word: Phrase, lexicon: Lexicon) -> None:
    unit = number.mention.name if number.kind == "number" else "plain"
    value = number.mention.values[0]
    number.absorb([word])
    change = number.previous("by")
    subject = counted(number, unit, lexicon)
    if change.means("change"):
        subject = [*measured(change)[-1:], change, *subject]
    elif (
        subject
        and number.before.is_topic
        and not number.paused
        and number.before.previous("entities", "that", "did") is not number.before.before
    ):
        subject = [number.before, *subject]  # a verb: "colleges that admitted under 10% of..."
    about = number.absorb(subject or measured(number))
    number.become("bound" if about else "unknown", **{bound: value})
    number.mention.role, number.mention.about = unit, about


def counted(number: Phrase, unit: str, lexicon: Lexicon) -> list[Phrase]:
    """What follows the number: filters, then at most one topic."""
    start = number.next("of", "in", "those").before
    run = noun_phrase(start, lexicon)
    if unit == "percent" and run and run[0].is_filter and not number.before.means("change"):
        parts = [
            each
            for each in run
            if each.is_filter and each.mention.name not in lexicon.vocabulary.wholes
        ]
        for part in parts or run[:1]:
            part.mention.role = "part"
        if run[-1].after.kind in ("among", "of"):
            run += noun_phrase(run[-1].after, lexicon)
    if run and run[-1].after.is_topic and "(" in run[-1].after.words[0].gap:
        run.append(run[-1].after)
    return run


def noun_phrase(start: Phrase, lexicon: Lexicon) -> list[Phrase]:
    def belongs(phrase: Phrase) -> bool:
        return phrase.kind == "word" and not lexicon.describes_entities(phrase.mention.name)

    taken: list[Phrase] = []
    for phrase in start.run(belongs):
        taken.append(phrase)
        if phrase.is_topic or phrase.plural:
            break
    verb = taken[-1].after if taken else start
    return [*taken, verb] if taken and verb.means(*lexicon.vocabulary.general) else taken


def measured(number: Phrase) -> list[Phrase]:
    """What comes before it: "an acceptance rate of", "enrollment was"."""
    end = number.previous("of", "be").after
    return [
        *takewhile(lambda each: each.kind == "word" and not each.means("count"), end.preceding())
    ][::-1]


def is_about_entities(bound: Phrase, sentence: Sentence, lexicon: Lexicon) -> bool:
    """A threshold is on each college's own figure, never on a state's."""
    if bound.before is bound.after:  # alone, as a follow-up
        return True
    for phrase in bound.preceding():
        if phrase.kind == "dimension":
            return False
        kind = (
            phrase.is_filter and phrase.plural and lexicon.describes_entities(phrase.mention.name)
        )
        if (
            kind
            or (phrase.kind == "entities" and phrase.after.kind != "word")
            or phrase.kind == "those"
        ):
            return True
    return bool(sentence.meaning("rank")) or sentence.edge.after.kind in ("only", "with", "among")
