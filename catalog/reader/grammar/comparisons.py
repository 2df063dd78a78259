"""One figure set against another: changes over time, gaps between groups, and "per"."""

from catalog.reader.grammar.logic import set_side_by_side
from catalog.reader.lexicon import Lexicon
from catalog.reader.said import option
from catalog.reader.sentence import PREPOSITIONS, Phrase, Sentence
from catalog.reader.subject import FIGURES

ORDERS = {"more": "highest", "fewer": "lowest"}
THAN = ("than", "more_than", "less_than")


def read_per(sentence: Sentence, lexicon: Lexicon) -> None:
    """As in "Per student", or "dollars over fall 2020 headcount"."""
    for per in sentence.each("per"):
        join_per(per, lexicon)
    for phrase in sentence:
        divides = phrase.key == ("over",) and is_a_fraction(phrase)
        if (phrase.kind == "per" or divides) and phrase.after.key not in lexicon.dimensions:
            dated = divides or phrase.key[-1] == "by"
            run = phrase.run_of("word", "period") if dated else phrase.run_of("word")
            rivals = sentence.meaning(run[0].mention.name) if run and run[0].is_filter else []
            if len(run) == 1 and len(rivals) == 2 and rivals[0].after is phrase:  # "women per man"
                phrase.become("ratio")
            elif run and not lexicon.describes_entities(run[0].mention.name):
                phrase.mention.about = phrase.absorb(run)
                phrase.become("per")


def is_a_fraction(over: Phrase) -> bool:
    dated = over.before.kind == over.after.kind == "period" and over.after.after.is_topic
    return dated or over.before.means("amount")


def join_per(per: Phrase, lexicon: Lexicon) -> None:
    """A figure "per undergraduate borrower" is "per borrower", for undergraduates."""
    filters = per.run(lambda each: each.is_filter)
    noun = filters[-1].after if filters else per
    words = [*per.words, *noun.words]
    if filters and len(words) in lexicon.phrases(words, 0):
        key = tuple(word.key for word in words)
        if lexicon.rewrite(key) is None:
            per.mention = lexicon.mention(key, per.mention.words)
            per.absorb([each for each in per.following() if each.words == noun.words])


def read_superlatives(sentence: Sentence, lexicon: Lexicon) -> None:
    """To have "more than anyone else" is to have the most."""
    for most in sentence.meaning("rank"):
        if most.words[0].key == "than":
            comparative = next((each for each in most.preceding() if each.kind in ORDERS), None)
            most.become("who" if comparative else "unknown")
            if comparative:
                comparative.become("option", rank=ORDERS[comparative.kind])


def read_ratios(sentence: Sentence, lexicon: Lexicon) -> None:
    """As in "the ratio of women to men" and "how many times bigger is Yale's than Brown's"."""
    for ratio in sentence.each("ratio"):
        seconds = [each for each in sentence if each.is_filter and has_a_rival(each)]
        if len(seconds) == 1:
            ratio.become("option", gap_as="ratio")
            ratio.insert(option("gap", "true", ratio.mention.words))
            seconds[0].mention.joiner = "versus"
            for word in sentence.each("more", "than", "more_than"):
                word.remove()


def has_a_rival(value: Phrase) -> bool:
    return any(
        each.means(value.mention.name) and each.mention.senses != value.mention.senses
        for each in value.preceding()
    )


def read_choices(sentence: Sentence, lexicon: Lexicon) -> None:
    """As in "Who has more, Yale or Brown?"."""
    listed = any(each.is_filter and each.mention.joiner == "or" for each in sentence)
    if listed or any(each.key == ("the", "two") for each in sentence):
        for comparative in sentence.each("more", "fewer"):
            comparative.become("option", rank=ORDERS[comparative.kind])
            comparative.mention.role = "" if listed else "compared"
            set_side_by_side(sentence)


def read_comparatives(sentence: Sentence, lexicon: Lexicon) -> None:
    """A "more ... than", "difference" or "minus" is a change over time, or else a gap."""
    rivals = any(each.is_filter and has_a_rival(each) for each in sentence)
    several_periods = len(list(sentence.each("period"))) > 1 and not rivals
    for phrase in sentence.each(*THAN, "gap", "minus"):
        other = phrase.next(*PREPOSITIONS, "did", "be", "those", "have", "between")
        comparative = next(
            (each for each in phrase.preceding() if each.kind in ("more", "fewer")), None
        )
        if (phrase.kind == "than" and not comparative) or (
            phrase.kind in THAN[1:] and phrase.key[-1] != "than"
        ):
            continue
        if (phrase.kind != "gap" and other.kind == "period") or (
            phrase.kind == "gap" and several_periods
        ):
            change = phrase.mention.model_copy(update={"role": "compared"})  # it has no direction
            phrase.before.insert(change).become("option", change="up")
            phrase.become("filler" if phrase.kind == "gap" else "than")
        elif phrase.kind == "gap":
            phrase.become("option", gap="true")
        elif other.is_topic and is_another_measure(phrase, other, lexicon):
            phrase.mention.about = phrase.absorb([other, *other.run(lambda each: each.is_topic)])
            phrase.become("per")
            phrase.mention.role = "minus"
        elif rival := next((each for each in phrase.following() if each.is_filter), None):
            if rival is not other and not other.is_topic:
                continue
            phrase.before.insert(phrase.mention.model_copy()).become("option", gap="true")
            phrase.become("versus")
        else:
            continue
        if comparative:
            if comparative.before.means("share") and not comparative.paused:  # "what percent more"
                comparative.before.become("option", scale="percent")
            comparative.remove()


def is_another_measure(than: Phrase, other: Phrase, lexicon: Lexicon) -> bool:
    """Not the second "faculty" of "faculty at Yale make more than faculty at Brown"."""
    again = any(each.means(other.mention.name) for each in than.preceding())
    explains = than.kind == "minus" and than.previous("word").after.paused  # "X, so A minus B"
    return not (again or explains or other.means(*FIGURES, *lexicon.vocabulary.general))


def read_changes(sentence: Sentence, lexicon: Lexicon) -> None:
    """With a change, "percent" and "how much" say how to give it, not what to measure."""
    if not (sentence.meaning("change", "gap") or sentence.has("per")):
        return
    for phrase in sentence.meaning("share", "amount"):
        if phrase.means("amount"):
            if phrase.key == ("how", "much") and phrase.after.kind != "word":
                phrase.remove()
        elif phrase.after.means("gap") or (sentence.meaning("change") and gives_the_change(phrase)):
            phrase.become("option", scale="percent")


def gives_the_change(percent: Phrase) -> bool:
    """Not as in "the change in the percent of women" or "in percent Black"."""
    if percent.key[-1] in ("share", "shares", "proportion"):
        return False
    after = percent.after
    return after.paused or after.means("change") or not (after.kind == "of" or after.is_filter)
