"""One figure set against another: changes over time, gaps between groups, and "per"."""

from catalog.reader.lexicon import Lexicon
from catalog.reader.sentence import PREPOSITIONS, Phrase, Sentence

NOUNS = ("dimension", "entities")
THAN = ("than", "more_than", "less_than")


def read_per(sentence: Sentence, lexicon: Lexicon) -> None:
    """As in "Per student", or "dollars over fall 2020 headcount"."""
    for per in sentence.each("per"):
        join_per(per, lexicon)
    for phrase in sentence:
        divides = phrase.key == ("over",) and phrase.before.means("amount")
        if (phrase.kind == "per" or divides) and phrase.after.key not in lexicon.dimensions:
            dated = divides or phrase.key[-1] == "by"
            run = phrase.run_of("word", "period") if dated else phrase.run_of("word")
            if run and not lexicon.describes_entities(run[0].mention.name):
                phrase.mention.about = phrase.absorb(run)
                phrase.become("per")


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


def read_stand_ins(sentence: Sentence, lexicon: Lexicon) -> None:
    """Words that do another's job."""
    first = sentence.edge.next("and", "again")
    if first.key in (("minus",), ("drop",)) and first.after.is_filter:  # "drop the for-profits"
        first.become("not")
    if sentence.edge.after.key in (("add",), ("plus",)) and sentence.edge.after.after.is_filter:
        sentence.edge.after.become("versus")
    for versus in sentence.each("versus"):  # "how many more in 2021 vs 2019"
        if any(each.kind in ("more", "fewer") for each in versus.preceding()):
            versus.become("than")
    for pooled in sentence.meaning("pooled"):  # "in all fields"
        if pooled.key == ("in", "all") and not pooled.after.paused and pooled.after.kind in NOUNS:
            pooled.become("all")
    for over in sentence.each("more_than"):
        if over.key == ("over",) and over.after.kind == "period":
            over.become("for")


def read_comparatives(sentence: Sentence, lexicon: Lexicon) -> None:
    """A "more ... than", "difference" or "minus" is a change over time, or else a gap."""
    several_periods = len(list(sentence.each("period"))) > 1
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
        elif other.is_filter and not (comparative and comparative.before.means("share")):
            phrase.before.insert(phrase.mention.model_copy()).become("option", gap="true")
            phrase.become("versus")
        else:
            continue
        if comparative:
            comparative.remove()


def read_changes(sentence: Sentence, lexicon: Lexicon) -> None:
    """With a change, "percent" and "how much" say how to give it, not what to measure."""
    if not sentence.meaning("change", "gap"):
        return
    for phrase in sentence.meaning("share", "amount"):
        if phrase.means("amount"):
            if phrase.key == ("how", "much") and phrase.after.kind != "word":
                phrase.remove()
        elif sentence.meaning("change") and gives_the_change(phrase):
            phrase.become("option", scale="percent")


def gives_the_change(percent: Phrase) -> bool:
    """Not as in "the change in the percent of women" or "in percent Black"."""
    if percent.key[-1] in ("share", "shares", "proportion"):
        return False
    after = percent.after
    return after.paused or after.means("change") or not (after.kind == "of" or after.is_filter)
