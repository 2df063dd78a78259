"""Which part of a message is the question: all of it, or one sentence among remarks."""

from collections.abc import Sequence

from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import FIGURES, Clause, Phrase
from catalog.questions.search import GUESS, Trial
from catalog.questions.words import Word, as_typed

ASIDE = 0.35  # of passing over a phrase in another sentence than the question's
MAX_SENTENCES = 6
ENDS = (". ", ".\n", "?", "!", "\n", ";", ":", "(", ")", "—", " - ", " – ", "--", "…")
SMALL = ("filler", "for", "be", "again", "with", "one", "of", "in", "those", "and", "that")
DETERMINERS = ("for", "a", "an", "the", "my", "our", "this")

Part = list[Phrase]


def focus_of(message: Sequence[Phrase], lexicon: Lexicon, trial: Trial) -> Clause:
    parts = _without_remarks(message, lexicon, trial)
    whole = [phrase for part in parts for phrase in part]
    sentences = [each for each in _split(whole, ENDS) if any(e.kind not in SMALL for e in each)]
    if not 1 < len(sentences) <= MAX_SENTENCES:
        return Clause(whole)
    several = sum(map(_is_a_question, sentences)) > 1  # so that none is dropped unsaid
    runs = [[each] for each in sentences] + [sentences[n:] for n in range(1, len(sentences) - 1)]
    runs += [sentences[:n] for n in range(2, len(sentences))]
    costs = [
        GUESS + sum(_weight(each, run) for each in sentences if each not in run) for run in runs
    ]
    kept = trial.choose([sentences, *runs], [several * 1.5 * GUESS, *costs])
    if kept is sentences:
        return Clause(whole)
    own = [phrase for part in kept for phrase in part]
    lent = _lent(own, [each for each in whole if each not in own], lexicon)
    if any(map(lexicon.is_location, lent)):  # "which state is first? I think it is Ohio"
        when = _lent(own, [e for e in lent if not lexicon.is_location(e)], lexicon)
        lent = trial.prefer(lent, when, cost=ASIDE)
    for part in (each for each in sentences if each not in kept):
        trial.left_out.append(as_typed(_words(part)))
    clause = Clause(each for each in whole if each in own or each in lent)
    for phrase in clause:
        phrase.paused |= phrase.before.words[-1:] != phrase.words[-1:] and _is_apart(phrase)
    return clause


def _is_apart(phrase: Phrase) -> bool:
    before = phrase.before.words
    return bool(before) and before[-1].end + len(phrase.words[0].gap) != phrase.words[0].start


def _split(phrases: Sequence[Phrase], signs: Sequence[str]) -> list[Part]:
    parts: list[Part] = []
    for phrase in phrases:
        last = parts[-1][-1] if parts else None
        opens = any(sign in phrase.words[0].gap for sign in signs) and (
            not last or last.words != phrase.words
        )
        asks = phrase.kind == "which" or phrase.says("how many", "how much")
        second = last and last.kind == "and" and asks
        if not parts or opens or second:
            parts.append([])
        parts[-1].append(phrase)
    return parts


def _is_a_question(part: Part) -> bool:
    first = next((each for each in part if each.kind not in ("filler", "and", "again")), part[0])
    asks = first.kind == "which" or first.says("how many", "how much")
    return asks or first.says("is", "are", "was", "were", "do", "does", "did", "has", "have")


def _weight(part: Part, kept: list[Part]) -> float:
    """What is lost by passing it over. A first question goes before a second."""
    asked = _is_a_question(part) and not any(map(_is_a_question, kept))
    known = sum(each.kind in ("word", "option", "period", "each") for each in part)
    return ASIDE * (known + sum(each.kind == "unknown" for each in part)) + 2 * GUESS * asked


def _lent(own: Part, others: Part, lexicon: Lexicon) -> Part:
    """Another sentence may say where or when, if the question does not."""
    sure = [each for each in others if each.role != "doubtful" or each.words[1:]]
    names = [each for each in sure if _is_a_name(each, lexicon)]
    places = [] if any(map(lexicon.is_location, own)) else names or [*filter(lexicon.is_kind, sure)]
    dated = any(each.kind == "period" for each in own)
    periods = [] if dated else [e for e in others if e.kind == "period" and e.name != "newest"]
    leads = [
        each.before
        for each in (*places, *periods)
        if each.before.kind in ("since", "from", "to", "in", "and", "versus")
    ]
    return [
        *places,
        *periods,
        *(each for each in leads if each.after in periods or each.kind != "from"),
    ]


def _without_remarks(message: Sequence[Phrase], lexicon: Lexicon, trial: Trial) -> list[Part]:
    """A remark only says what the story is about, or what someone claims. A name in it stays."""
    parts = _split(message, (*ENDS, ","))
    for part in parts if parts[1:] else ():
        rest = [phrase for other in parts if other is not part for phrase in other]
        if _is_a_remark(part, lexicon) and _stands_alone(rest, part, lexicon):
            trial.notes.append(
                f"“{as_typed(_words(part))}” is set aside as a remark, and narrows nothing."
            )
            part[:] = [
                each for each in part if _is_a_name(each, lexicon) and each.role != "doubtful"
            ]
    return parts


def _is_a_name(phrase: Phrase, lexicon: Lexicon) -> bool:
    """Of an entity or, where the rows are places, of a place."""
    placed = lexicon.vocabulary.gazetteer and phrase.is_filter and lexicon.is_location(phrase)
    return phrase.kind in ("name", "place") or bool(placed)


def _words(part: Part) -> list[Word]:
    return list(dict.fromkeys(word for each in part for word in each.words))


def _is_a_remark(part: Part, lexicon: Lexicon) -> bool:
    words, cues = _words(part), lexicon.vocabulary.remarks
    keys = {word.key for word in words}
    telling = ("number", "period", "only", "not", "including", "among", "which")
    if any(e.kind in telling or e.means(*FIGURES) for e in part) or keys & set(cues.requests):
        return False
    strange = [e.words[0] for e in part if e.kind == "unknown" or e.role == "doubtful"]
    if any(e.capitalised and e is not words[0] and e.key not in cues.dates for e in strange):
        return False  # a "Cleveland story" may want Cleveland's figure
    if keys & {*cues.speech}:
        return True
    # What is strange must be the story's subject, and not "commuters, for my story".
    cue = next((word for word in words if word.key in (*cues.work, *cues.activities)), None)
    opening = [word for word in words if cue and word.start < cue.start and word.key in DETERMINERS]
    start = opening[-1].start if opening and cue and cue.key in cues.work else 0
    return bool(cue) and all(each.start >= start for each in strange)


def _stands_alone(rest: Part, remark: Part, lexicon: Lexicon) -> bool:
    """After "for a story on commuters", neither "how many are" nor "their" says who is meant."""
    named = any(each.kind == "name" for each in (*remark, *rest))
    pointing = not named and any(each.kind == "those" for each in rest)
    bare = any(
        e.means("count", "share") and e.next("filler").kind in ("be", "have", "did") for e in rest
    )
    topics = {name for each in rest if each.is_topic or each.is_filter for name in each.senses}
    filters = [each for each in remark if each.kind == "word" and each.is_filter]
    repeated = all(e.name in topics or (named and lexicon.is_kind(e)) for e in filters)
    lacking = any(each.kind == "lacking" for each in remark) and not any(
        e.is_filter and not lexicon.is_kind(e) for e in rest
    )
    subject = any(
        e.kind == "word" and not e.means(*FIGURES) and not lexicon.is_kind(e) for e in rest
    )
    return subject and repeated and not (pointing or bare or lacking)
