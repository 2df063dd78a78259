"""Finds the words for a second measure: one to divide by, subtract, or show beside the first."""

from itertools import takewhile

from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import FIGURES, Clause, Phrase, topic
from catalog.questions.search import GUESS, Trial
from catalog.questions.slots.measure import measure_named


def cut_second_measure(clause: Clause, lexicon: Lexicon) -> tuple[str, Clause] | None:
    """What follows "per", "minus" or "as a share of", with the option of a request that it is."""
    vocabulary = lexicon.vocabulary
    for word in clause:
        run = word.run(
            lambda e: e.kind in ("word", "of", "those", "all") and not lexicon.is_kind(e)
        )
        nouns = run[:1] + list(takewhile(lambda e: not e.means(*vocabulary.verbs), run[1:]))
        second = measure_named(nouns, lexicon) if nouns else None
        first = measure_named([e for e in word.preceding() if e.kind == "word"][::-1], lexicon)
        differ = second and second is not first and not nouns[0].is_filter
        if word.kind == "per" and nouns and lexicon.defines(key := ("per", run[-1].words[-1].key)):
            word.kind, word.senses = "word", lexicon.phrase(key).senses  # "per [adult] recipient"
            if word.is_topic and word.senses:
                continue
        if word.kind == "per" and second:
            how = "per"
        elif differ and (
            word.kind in ("minus", "more_than") or (word.kind == "than" and clause.each("more"))
        ):
            how = "minus"
        elif differ and first and word.kind in ("and", "versus") and word.before.is_topic:
            how = "measures"
        elif total := word.means("share") and _total(word, clause, lexicon):
            how, nouns = "percent_of", [total]
            if measure_named(clause.each("word"), lexicon) not in (
                first,
                measure_named(nouns, lexicon),
            ):
                total.insert(topic(total.name))  # "fees" as a share of revenue are revenue too
        else:
            continue
        asker = [word.before] * (word.before.kind == "which")
        for spent in (word, *asker, *(clause.each("more") if how == "minus" else ())):
            spent.remove()
        return how, clause.cut(nouns)
    return None


def _total(share: Phrase, clause: Clause, lexicon: Lexicon) -> Phrase | None:
    """The "revenue" of "fees as a share of revenue", and of "what percent of revenue is that"."""
    vocabulary = lexicon.vocabulary
    topics = [e for e in clause if e.is_topic and not e.means(*FIGURES, *vocabulary.general)]
    whole = next((each for each in share.following() if each in topics), share)
    named = share.after.key[:1] == ("of",) and whole.means(*vocabulary.totals)
    part = any(not each.means(whole.name) for each in topics)
    points = share.key[:1] == ("as",) or clause.edge.before.says("that", "this")
    return whole if named and (part or points) else None


def drop_restated_divisor(clause: Clause, divisor: Clause, lexicon: Lexicon, trial: Trial) -> None:
    """The end of "cost per patient, 2021 dollars over 2020 patients" is left out as a whole."""
    measure = measure_named(divisor.each("word"), lexicon)
    for over in (each for each in clause if each.says("over")):
        run = over.run(lambda each: each.kind in ("period", "word"))
        if measure_named(run, lexicon) is measure:
            over.absorb(*run)
            trial.leave_out(over, GUESS)
            over.remove()
