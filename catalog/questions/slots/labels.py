"""Which labelled value, such as a line of a table, a question may be about. It is only offered."""

from collections.abc import Sequence

from catalog.questions.labelled import Labels, Match
from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import FIGURES, Clause, Phrase, topic
from catalog.questions.search import GUESS, Trial
from catalog.questions.words import Word
from catalog.semantics.sql import name
from catalog.warehouse.engine import literal

MAX_LIKE = 6
STRANGE = ("unknown", "number", "not", "dimension", "ratio")
LINKS = ("be", "have", "that", "who", "with", "did")


def take_a_label(clause: Clause, lexicon: Lexicon, trial: Trial) -> str:
    """Gives its code, or "". The topic that the code begins with takes its words' place."""
    if not (labels := lexicon.labelled):
        return ""
    vocabulary = lexicon.vocabulary
    general = clause.meaning(*vocabulary.general)
    apart = {*clause.each("period", "place", "everywhere"), *general}
    apart |= {*clause.meaning(*vocabulary.locations, "count", "share", "change", "margin")}
    content = [each for each in clause if each not in apart]
    words = tuple(dict.fromkeys(word for each in content for word in each.words))
    strange = {word for each in content if each.kind in STRANGE for word in each.words}
    like = [each for each in labels.like(words) if _adds(each, content, strange)]
    held = _held(clause, lexicon, labels.dimension) if like else set()
    like = [each for each in like if each.code in held] or like
    like = [each for each in like[:MAX_LIKE] if each.score > like[0].score / 2]
    costs = [GUESS * (2 - each.score / like[0].score) for each in like]
    lost = any(e.words[0] in match.words for e in clause.each("unknown") for match in like)
    if not (match := trial.choose([None, *like], [GUESS / 2 * lost, *costs])):
        return ""
    for phrase in (*general, *(each for each in content if _is_spent(each, match, labels))):
        phrase.remove()
    for denial in (each for each in clause if each.says("no") and not each.after.paused):
        denial.role = "stray"  # the label is of those who do
    clause.edge.before.insert(topic(match.code.partition(":")[0])).role = "labelled"
    return match.code


def _held(clause: Clause, lexicon: Lexicon, dimension: str) -> set[str]:
    """The values that the data has for the kind of place that is asked about."""
    model, locations = lexicon.model, lexicon.vocabulary.locations
    named = {e.name: e.values[0] for e in clause if e.is_filter and lexicon.is_location(e)}
    listed = [id for e in clause for id in lexicon.dimensions.get(e.key, ()) if id in locations]
    if not (levels := [id for id in locations if id in (*named, *listed)]):
        return set()
    tests = [f"{name(id)} = {literal(str(value))}" for id, value in named.items()]
    tests += [f"level = {literal(levels[-1])}"] * (levels[-1] != locations[-1])
    family = model.layouts(dimension)[0][0].table
    queries = (
        f"SELECT DISTINCT {name(dimension)} FROM {name(table.name)} WHERE {' AND '.join(tests)}"
        for table in model.every_table(family)
    )
    return {code for sql in queries for (code,) in model.fetch(sql)}


def _adds(match: Match, content: Sequence[Phrase], strange: set[Word]) -> bool:
    """Whether it says more than one word of the vocabulary does, which has its own measure."""
    known = [e for e in content if e.kind == "word" and not match.words.isdisjoint(e.words)]
    known = [each for each in known if not each.means(*FIGURES)]
    return bool(match.words & strange or known[1:])


def _is_spent(phrase: Phrase, match: Match, labels: Labels) -> bool:
    """A word that shapes the question, as "highest" does, stays unless the label has it too."""
    telling = [word for word in phrase.words if not labels.is_idle(word)]
    if not telling:
        return phrase.kind in ("word", "unknown", "dimension", "filler", *LINKS)
    known = [word in match.words for word in telling]
    return all(known) or (phrase.is_topic and any(known))
