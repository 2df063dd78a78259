"""Numbers that test a figure: "at least 10,000", "between 10% and 20%", "500 students or more"."""

from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import Phrase, Sentence

COMPARATORS = ("at_least", "more_than", "at_most", "less_than")
OPPOSITES = dict(zip(COMPARATORS, reversed(COMPARATORS), strict=True))
RANGE = 1000  # the most that a range's top can be times its bottom
LEADING = {"under": "less_than", "minimum": "at_least"}
TRAILING = {"or_more": "at_least", "or_less": "at_most"}


def read_bounds(sentence: Sentence, lexicon: Lexicon) -> None:
    for phrase in sentence:
        if phrase.key == ("one",) and (
            phrase.before.kind in COMPARATORS or phrase.after.kind in TRAILING
        ):
            phrase.become("number", plain=1)
        elif phrase.key == ("most",) and phrase.before.key == ("where",):
            phrase.become("bound", more_than=50)
            phrase.mention.role = "percent"
    for between in sentence.each("between"):
        bind_range(between)
    for number in sentence.each("number", "period"):
        words = comparator(number)
        if words and (number.kind == "number" or is_a_number(number)):
            bind(number, *words)
    for bound in sentence.each("bound"):
        read_exclusion(bound)


def read_exclusion(bound: Phrase) -> None:
    """To "skip any with under 100" is to keep those with at least 100."""
    noun = bound.previous("with", "that", "have")
    verb = noun.before
    if noun is bound.before or noun.kind not in ("all", "those", "entities"):
        return
    if verb.kind in ("not", "forget") and verb.words[0].set_off and len(bound.mention.senses) == 1:
        bound.mention.senses = {OPPOSITES[bound.mention.name]: bound.mention.values}
        verb.remove()


def comparator(number: Phrase) -> tuple[str, Phrase] | None:
    before = number.before
    if before.kind in COMPARATORS:
        return before.kind, before
    if bound := LEADING.get(" ".join(before.key)):
        return bound, before
    if number.after.key == ("+",):
        return "at_least", number.after
    after = [number, *number.run_of("word")][-1].after
    if after.key in (("minimum",), ("min",)) and after.after.kind != "number":
        return "at_least", after
    return (TRAILING[after.kind], after) if after.kind in TRAILING else None


def is_a_number(period: Phrase) -> bool:
    """As in "over 2000 students"."""
    return (
        len(period.key) == 1 and period.mention.name == "year" and period.next("and").kind == "word"
    )


def bind(number: Phrase, bound: str, word: Phrase) -> None:
    unit = number.mention.name if number.kind == "number" else "plain"
    value = number.mention.values[0]
    number.absorb([word])
    number.become("bound", **{bound: value})
    number.mention.role = unit


def bind_range(between: Phrase) -> None:
    low, joiner = between.after, between.after.after
    high = joiner.after
    if (low.kind, joiner.kind, high.kind) != ("number", "and", "number"):
        return
    least = low.mention.values[0]
    if float(least) * RANGE > float(high.mention.values[0]):  # not "between 1 and 5 million"
        high.absorb([between, low])
        bind(high, "at_most", joiner)
        high.mention.senses["at_least"] = [least]
