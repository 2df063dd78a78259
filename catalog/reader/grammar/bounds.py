"""Thresholds: "at least 10,000 applicants", "an acceptance rate under 10%", "shrank by over 5%"."""

from itertools import takewhile

from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Phrase, Sentence

COMPARATORS = ("at_least", "more_than", "at_most", "less_than")
RANGE = 1000  # the most that a range's top can be times its bottom
TRAILING = {"or_more": "at_least", "or_less": "at_most"}


def read_bounds(sentence: Sentence, lexicon: Lexicon) -> None:
    for one in sentence.each("one"):
        if one.key == ("one",) and one.before.kind in COMPARATORS:
            one.become("number", plain=1)
    for between in sentence.each("between"):
        bind_range(between, lexicon)
    for number in sentence.each("number", "period"):
        words = comparator(number)
        if words and (number.kind == "number" or is_a_number(number)):
            bind(number, *words, lexicon)
    for bound in sentence.each("bound"):
        if not is_about_entities(bound, sentence, lexicon):
            bound.reject()
        elif period := own_period(bound, sentence):
            bound.mention.about.append(period.mention.model_copy())


def read_both(sentence: Sentence, lexicon: Lexicon) -> None:
    """A threshold must hold "in both years"."""
    for both in sentence.each("both"):
        if bounds := list(sentence.each("bound")):
            for bound in bounds:
                bound.mention.joiner = "both"
            both.remove()


def own_period(bound: Phrase, sentence: Sentence) -> Phrase | None:
    """Of several periods, the one in "that had 1,000 students in 2019"."""
    period = bound.after.after
    if bound.after.kind not in ("in", "for") or period.kind != "period" or sentence.has("both"):
        return None
    listed = period.next("and", "or", "to", "until", "versus", "in").kind == "period"
    several = len(list(sentence.each("period"))) > 1
    return period if several and (period.after.paused or not listed) else None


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
    named = unit != "percent" and number.before.kind == "of" and measured(number)
    subject = [] if named and not number.after.is_filter else counted(number, unit, lexicon)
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


def bind_range(between: Phrase, lexicon: Lexicon) -> None:
    """As in "between 1,000 and 5,000 students"."""
    low, joiner = between.after, between.after.after
    high = joiner.after
    if (low.kind, joiner.kind, high.kind) != ("number", "and", "number"):
        return
    least = low.mention.values[0]
    if float(least) * RANGE > float(high.mention.values[0]):  # not "between 1 and 5 million"
        high.absorb([between, low])
        bind(high, "at_most", joiner, lexicon)
        high.insert(high.mention.model_copy(update={"senses": {"at_least": [least]}}))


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


def is_about_people(bound: Phrase, noun: Phrase) -> bool:
    """As in "how many students at public colleges pay over $10,000"."""
    linked = bound.paused or bound.words[0].key.endswith("ing") or noun.kind == "those"
    adjacent = noun.after is bound or (noun.after.is_topic and noun.after.after is bound)
    counted = any(each.means("students") for each in noun.preceding())
    return adjacent and counted and not linked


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
            return not is_about_people(bound, phrase)
    return bool(sentence.meaning("rank")) or sentence.edge.after.kind in ("only", "with", "among")
