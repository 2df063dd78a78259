"""What a finished sketch owes: for each phrase that it did not use, and each doubt that remains."""

from catalog.questions.phrases import FIGURES, Phrase
from catalog.questions.roles import PREPOSITIONS, SIZES
from catalog.questions.search import GUESS
from catalog.questions.sketch import Sketch

CONTENT = ("word", "period", "option", "each", *SIZES)


def account(sketch: Sketch) -> None:
    """Leaves out each phrase that nothing used, unless it cannot matter."""
    sketch.trial.notes[:0] = [each.note for each in sketch.clause if each.used and each.note]
    for phrase in sketch.clause:
        if phrase.role == "stray" or not (phrase.used or _is_harmless(phrase, sketch)):
            weight = 3 if sketch.lexicon.is_location(phrase) else 1 + (phrase.kind in CONTENT)
            sketch.trial.leave_out(phrase, GUESS * weight)


def _is_harmless(phrase: Phrase, sketch: Sketch) -> bool:
    lexicon, after = sketch.lexicon, phrase.after
    vocabulary, opens = lexicon.vocabulary, phrase.previous("again", "and").kind == "edge"
    match phrase.kind:
        case "from" if after.kind in ("name", "entities") or lexicon.is_kind(after):
            return not vocabulary.directory or bool(
                sketch.clause.meaning(*vocabulary.given_by_entities)
            )
        case "from":
            return after.kind != "edge"
        case "with" if after.name in vocabulary.wholes:  # as well as them, or only them?
            return not phrase.before.means(sketch.measure.id)
        case "and":  # which would have been used if it joined two of a kind
            joined = phrase.next(*PREPOSITIONS[:-1])
            return opens or not (
                joined.is_filter or joined.kind in ("all", "period") or joined.says("now")
            )
        case "again" if phrase.says("no", "but"):
            # Any of a file's columns may be a condition, as in "had no priors".
            denies = after.is_filter or (vocabulary.derived and after.kind in ("word", "dimension"))
            return after.paused or not denies or (opens and phrase.says("but"))
        case "one" | "back":
            return bool(sketch.earlier)
    return phrase.kind in (*vocabulary.harmless, "entities")


def doubt(sketch: Sketch) -> None:
    """Some questions use every word and may still mean something else. They are only offered."""
    sketch.trial.guess(any(is_so(sketch) for is_so in DOUBTS))


def _wants_a_yes_or_no(sketch: Sketch) -> bool:
    request, opener = sketch.request, sketch.clause.edge.after
    compares = request.change or request.gap or sketch.lists or request.periods == ["all"]
    asks = (
        opener.says("is", "are", "was", "were", "do", "does", "did") and not opener.words[0].start
    )
    return asks and not compares


def _has_two_askers(sketch: Sketch) -> bool:
    """As in "of those that fell, how many rose?", and "how many out of how many"."""
    counts = [each for each in sketch.clause if each.says("how many")]
    directions = {e.values[0] for e in sketch.clause.meaning("change") if e.role != "aimless"}
    return bool(counts[1:]) or len(directions) > 1 or any(e.before.kind == "among" for e in counts)


def _ranks_something_else(sketch: Sketch) -> bool:
    """As in "which nurses earn most", and "which state has the clinic with the most"."""
    clause, request, lexicon = sketch.clause, sketch.request, sketch.lexicon
    groups = set(request.by) - {lexicon.entity, *(request.rank.within if request.rank else ())}
    asked = any(e.says("which") and e.after.kind == "word" for e in clause.each("which"))
    one = any(not e.plural and e.before.kind == "have" for e in clause.each("entities"))
    return bool(request.rank) and ((asked and not request.by) or (bool(groups) and one))


def _shares_across_rows(sketch: Sketch) -> bool:
    """Each state's share "of all" of them, or "of the nation's", is not a share within it."""
    grouped = sketch.request.by or sketch.request.rank
    return bool(grouped) and any(
        share.after.says("of all")
        or share.next("of").kind == "everywhere"
        or any(each.key[:1] and each.key[0].startswith("account") for each in share.preceding())
        for share in sketch.clause.meaning("share")
    )


def _averages_something_else(sketch: Sketch) -> bool:
    """An average "per state" or "per year" is not of entities, and prices cannot be added up."""
    clause = sketch.clause
    each = any(e.role == "per" for e in clause.each("each")) or clause.meaning("trend", "grain")
    yearly = sketch.request.change and clause.meaning("annual")
    added = (
        clause.meaning("total") and clause.meaning("pooled") and sketch.measure.aggregate == "mean"
    )
    # A file's column has a mean of its rows and, as often, a mean of its periods' totals.
    sums = sketch.measure.additive or sketch.lexicon.vocabulary.derived
    return bool(
        added
        or ((each or yearly) and clause.meaning("average") and (sums or sketch.request.change))
    )


def _leans_on_a_condition(sketch: Sketch) -> bool:
    """After a coded kind, "at least 50" may or may not be of that kind. Nor is a share's subject
    plain if only a condition names one."""
    request, lexicon = sketch.request, sketch.lexicon
    parts = [
        (sketch.measure, request),
        *((lexicon.model.measure(t.measure or ""), t) for _, t in sketch.conditions),
    ]
    coded = {
        m.joint
        for m, part in parts
        if part.filters.keys() & lexicon.vocabulary.codes.keys() - {*part.share}
    }
    uncoded = {
        m.joint
        for m, part in parts[1:]
        if not part.filters.keys() & lexicon.vocabulary.codes.keys()
    }
    named = any(e.is_topic and not e.means("share") for e in sketch.clause)
    other = any(measure is not sketch.measure for measure, _ in parts)
    return bool(coded & uncoded or (request.share and other and not named))


def _tests_people(sketch: Sketch) -> bool:
    """In "how many patients pay over $100", people are tested, and a condition tests entities."""
    listed = sketch.measure.counts_entities or sketch.request.by or sketch.request.rank
    return not listed and any(
        not (test.rank or test.measure == sketch.measure.id) and place.role == "verb"
        for place, test in sketch.conditions
    )


def _describes_entities(sketch: Sketch) -> bool:
    """As in "clinics with more men than women", which asks for no figure of them all."""
    request, lexicon = sketch.request, sketch.lexicon
    listed = sketch.measure.counts_entities or request.by or request.rank or sketch.conditions
    for phrase in sketch.clause:
        if phrase.kind in ("with", "that", "who"):
            named = any(map(lexicon.is_noun, phrase.preceding()))
            return named and not (listed or sketch.earlier or sketch.clause.meaning(*FIGURES))
        if phrase.kind == "word" and not (lexicon.is_kind(phrase) or lexicon.is_location(phrase)):
            break
    return False


def _points_at_nothing(sketch: Sketch) -> bool:
    """As "its" and "them" do with no thread, and "and..." does after a question that failed."""
    words = ("its", "their", "them", "they", "those", "these")
    first = next((each for each in sketch.clause if each.says(*words)), None)
    named = any(e.is_filter or e.kind in ("entities", "each") for e in sketch.clause)
    named |= any(
        each.kind == "word" and not each.means(*FIGURES)
        for each in (first.preceding() if first else ())
    )
    lost = sketch.trial.doubt and sketch.clause.points_back
    return not sketch.earlier and bool(lost or (first and not named))


def _mixes_periods(sketch: Sketch) -> bool:
    """Two measures may name one period differently."""
    kinds = {sketch.lexicon.model.measures[id].period for id in sketch.request.measures}
    return len(kinds) > 1 and bool(sketch.clause.each("period"))


DOUBTS = (
    _wants_a_yes_or_no,
    _has_two_askers,
    _ranks_something_else,
    _shares_across_rows,
    _averages_something_else,
    _leans_on_a_condition,
    _tests_people,
    _describes_entities,
    _points_at_nothing,
    _mixes_periods,
)
