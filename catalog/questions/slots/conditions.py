"""Finds the parts of a clause that are conditions, each a question about every entity."""

from dataclasses import dataclass
from itertools import dropwhile, takewhile

from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause, Phrase
from catalog.questions.roles import SIZES, described, is_superlative
from catalog.questions.search import Trial
from catalog.questions.slots.bounds import bind_numbers
from catalog.questions.slots.measure import measure_named
from catalog.questions.slots.subject import counted_noun

OPENERS = ("with", "that", "have", "who")


@dataclass
class Condition:
    place: Phrase  # stands for it in the main clause
    clause: Clause
    bound: Phrase | None  # has its limits as senses, and its number's unit as its role


def cut_conditions(clause: Clause, lexicon: Lexicon, trial: Trial) -> list[Condition]:
    bind_numbers(clause)
    found = [_cut(clause, _around(bound, lexicon), lexicon) for bound in clause.each("bound")]
    for phrase in clause:
        run = _ranked_set(phrase, clause, lexicon, trial)
        if run := run or _relative(phrase, clause, lexicon, trial):
            found.append(_cut(clause, run, lexicon))
    return found


def _cut(clause: Clause, run: list[Phrase], lexicon: Lexicon) -> Condition:
    """Words that say which entities stay behind, since they hold for the whole question."""
    place = run[0].before.insert(Phrase("condition", used=True))
    place.role = "verb" * (run[0].kind == "word" and lexicon.is_noun(place.before))
    stays = [e for e in run if lexicon.is_kind(e) or e.kind == "entities" or e.means("population")]
    own = clause.cut([each for each in run if each not in stays])
    return Condition(place, own, next(iter(own.each("bound")), None))


def _around(bound: Phrase, lexicon: Lexicon) -> list[Phrase]:
    """The words that say what a bound is on: those after it, and before it back to an opener."""
    percent = bound.role == "percent"

    def follows(phrase: Phrase) -> bool:
        after = phrase.after
        if phrase.kind in ("be", "have") or phrase.means(*lexicon.vocabulary.verbs):
            goes_on = after.kind in ("bound", "word") or after.means("rank")
            return percent or (phrase.is_topic and not goes_on)  # or else it is the main verb
        links = phrase.kind in ("in", "of", "those", "per") or (
            percent and phrase.kind in ("among", "for")
        )
        if links:
            return after.kind in ("word", "those") and not lexicon.is_kind(after)
        return phrase.kind == "word" and not (lexicon.is_kind(phrase) or phrase.means("count"))

    def precedes(phrase: Phrase) -> bool:
        small = phrase.kind in ("be", "by", "of", "those", "per", "in", "for", "did")
        small |= (
            phrase.kind == "that"
            and phrase.before.kind == "word"
            and not lexicon.is_kind(phrase.before)
        )
        ends = lexicon.is_kind(phrase) or phrase.after.paused or phrase.means("rank", "count")
        return not ends and (small or phrase.kind in ("word", "option"))

    after, before = bound.run(follows), list(takewhile(precedes, bound.preceding()))[::-1]
    opener = (before or [bound])[0].before
    opened = opener.kind in (*OPENERS, "and", "condition", "entities") or opener.means("count")
    if not (opened or lexicon.is_kind(opener)) and any(each.kind == "word" for each in after):
        before = []
    return [*dropwhile(lambda each: each.kind in ("in", "for", "of"), before), bound, *after]


def _ranked_set(phrase: Phrase, clause: Clause, lexicon: Lexicon, trial: Trial) -> list[Phrase]:
    """The "ten largest" of "women at the ten largest clinics"."""
    if not is_superlative(phrase):
        return []
    run = [*[phrase.before] * (phrase.before.kind == "number"), phrase]
    run += phrase.run(lambda each: each.kind in ("number", *SIZES) or each.is_topic)
    if not (nouns := described(run[-1], lexicon)):
        return []
    by = nouns[-1].after
    basis = by.run(lambda e: e.kind in ("word", "period")) if by.kind == "by" else []
    run += [each for each in (by, *basis) if basis and each.kind != "period"]
    outside = [e for e in clause if e.kind == "word" and e not in run and not lexicon.is_kind(e)]
    led = run[0].before.kind in ("at", "of", "among", "for", "in", "did")
    if led and any(each in outside for each in phrase.preceding()):
        return _limited(run, nouns[-1])
    sums = any(each.means("count", "share") for each in outside)
    if sums and any(each.kind == "number" for each in run):
        trial.guess()
        return run
    return []


def _limited(run: list[Phrase], noun: Phrase) -> list[Phrase]:
    """A singular noun is one entity."""
    if noun.plural or any(each.kind == "number" for each in run):
        return run
    return [*run, run[-1].insert(Phrase("number", {"plain": [1]}))]


def _relative(noun: Phrase, clause: Clause, lexicon: Lexicon, trial: Trial) -> list[Phrase]:
    """A clause with no number: "that treated children", "with the most beds", "grew"."""
    if not lexicon.is_noun(noun) or lexicon.is_noun(noun.after) or not lexicon.vocabulary.size:
        return []
    counted = noun is counted_noun(clause, lexicon)
    asked = any(noun in described(each, lexicon) for each in clause.each("which"))
    start = [noun, *noun.run(lambda e: _is_passed(e) or lexicon.is_kind(e))][-1]
    count = next((e for e in noun.following() if e.means("count") and counted), None)
    if count and start.after.kind not in OPENERS:  # "among clinics, how many grew?"
        start = count
    small = (
        *OPENERS,
        "word",
        "option",
        "be",
        "did",
        "more",
        "fewer",
        "than",
        "more_than",
        "those",
        *SIZES,
    )
    run = start.run(
        lambda e: e.kind in small or (e.kind in ("in", "among") and e.after.kind == "word")
    )
    words = [
        e
        for e in run
        if e.kind == "word" and not (lexicon.is_kind(e) or e.means(*lexicon.counting))
    ]
    moves = any(e.means("change") and e.role != "aimless" for e in run)
    ranks, compares = (
        any(map(is_superlative, run)),
        any(e.kind in ("than", "more_than") for e in run),
    )
    if not (moves or compares or measure_named(words, lexicon) or (ranks and words)):
        return []
    if counted or (asked and (moves or compares) and not any(map(is_superlative, clause))):
        trial.guess(run[-1].after.kind == "condition" or run[-1].after.after.kind == "condition")
        return run
    subject = any(e.kind == "word" and not lexicon.is_kind(e) for e in noun.preceding())
    if run[0].kind not in ("with", "that") or not (subject or (moves and not ranks)):
        return []
    if ranks:
        number = [each for each in noun.preceding() if each.kind == "number"][:1]
        return _limited([*run, *number], noun)
    # "The share of patients at clinics with insurance": the patients have it, most likely.
    plain = run[0].kind == "that" or compares
    return run if trial.prefer(plain, not plain) else []


def _is_passed(phrase: Phrase) -> bool:
    return phrase.kind == "in" or "condition" in (phrase.kind, phrase.after.kind)
