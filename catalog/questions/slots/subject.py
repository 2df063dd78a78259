"""Starts a sketch: its measure, and what it keeps of the plan before."""

from collections.abc import Callable, Sequence

from catalog.errors import Refusal
from catalog.plans import loaded_years
from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import FIGURES, Clause, Phrase, topic
from catalog.questions.roles import SIZES, described
from catalog.questions.search import GUESS, Trial
from catalog.questions.sketch import Earlier, Sketch
from catalog.questions.slots.measure import Fit, called_up, cues_of, fit, gives, near
from catalog.questions.thread import carried, is_kept
from catalog.types import MeasureRequest

WHICH = "Which figure would you like?"
MAX_RIVALS = 3
PROFILE = "profile"  # the bundle of measures that a name alone asks for
UNREAD = ("unlike", "stray")  # roles of phrases that say nothing of the measure


class NothingNear(Refusal):
    """The words call up no measure at all."""


def start_sketch(
    clause: Clause,
    lexicon: Lexicon,
    trial: Trial,
    earlier: Earlier | None,
    beside: Sequence[str],
    alike: Callable[[], Sequence[str]],
) -> Sketch:
    """If the words name no measure, those `beside` it in the question may do, or those `alike`."""
    _mark_counts(clause, lexicon, trial, earlier)
    phrases = clause.each("word", "name", "entities")
    words = [each for each in phrases if each.senses and each.role not in UNREAD]
    own = called_up(words, [*words, *clause.each("period")], lexicon)
    if earlier and not is_kept(earlier, clause, own, lexicon, trial):
        earlier = None
    trial.sure &= not (earlier and trial.doubt)
    fits = _following(earlier, words, own, lexicon, trial) if earlier else own
    if not fits and beside and clause.each("condition") and clause.each("each"):  # "which have..."
        fits = [fit(beside[0], [], words, lexicon)]
    if not (fits := fits or _implied(clause, words, lexicon, trial)):
        offered = _offered(clause, words, lexicon, trial, lambda: beside or alike())
        fits = [_loosely(offered, words, lexicon)]

    if fits[0].left:  # a measure that is only half named may still take every word
        closer = (_loosely(id, words, lexicon) for id in near(words, lexicon))
        fits[1:1] = [each for each in closer if not each.left][:1]
    chosen = trial.prefer(*fits[:MAX_RIVALS])
    _account_for(chosen, words, clause, lexicon)
    request = MeasureRequest(measures=[chosen.measure.id])
    if earlier:
        request = carried(earlier.request, chosen.measure, clause, lexicon, trial)
    if any(each.is_topic for each in words) and own:  # it takes the place of several
        request.measures = [chosen.measure.id]
    bundles = lexicon.vocabulary.bundles.get(" ".join(chosen.line), ())
    request.measures = [id for id in bundles if loaded_years(lexicon.model, id)] or request.measures
    filters = [phrase for phrase, _ in chosen.filters]
    return Sketch(lexicon, trial, clause, chosen.measure, request, filters, chosen.wants, earlier)


def _loosely(id: str, words: list[Phrase], lexicon: Lexicon) -> Fit:
    return fit(id, [*cues_of(id, lexicon) - {*FIGURES, PROFILE}], words, lexicon)


def _mark_counts(clause: Clause, lexicon: Lexicon, trial: Trial, earlier: Earlier | None) -> None:
    if noun := counted_noun(clause, lexicon):
        elided = any(each.means("count") for each in noun.following())
        trial.guess(elided and noun.after.kind != "word")
        noun.insert(topic("entities"))
    if earlier and not (earlier.request.change or earlier.request.gap or clause.meaning("change")):
        for raw in (each for each in clause.meaning("scale") if each.values == ["difference"]):
            raw.kind, raw.senses = "word", {"count": []}  # "in raw numbers", after a share
    elif earlier and all(each.means("share") for each in clause.each("word", "everywhere")):
        for share in clause.meaning("share") if not clause.each("of", "among") else ():
            share.become("option", scale="percent")  # "as a percent", after a change or a gap


def _is_a_bare_name(clause: Clause, lexicon: Lexicon) -> bool:
    """As in "tell me about Mercy"."""
    meant = [each for each in clause if each.kind not in lexicon.vocabulary.harmless]
    return PROFILE in lexicon.vocabulary.bundles and [each.kind for each in meant] == ["name"]


def counted_noun(clause: Clause, lexicon: Lexicon) -> Phrase | None:
    """The noun of "how many rural clinics", "what share of clinics", "among clinics, how many"."""
    for figure in clause:
        most = figure.says("most", "the most", "fewest") and clause.each("dimension", "each")
        if not (
            figure.means("count", "share")
            or most
            or (figure.says("total") and figure.after.kind == "of")
        ):
            continue
        run = described(figure, lexicon)
        describes = run and not run[-1].plural and (run[-1].after.kind == "word" or most)
        owns = run and run[-1].words and run[-1].words[-1].possessive
        if run and not (describes or owns or any(each.kind == "name" for each in run)):
            return run[-1]
        if figure.means("count") and lexicon.is_noun(figure.before) and not figure.paused:
            return figure.before if figure.after.kind != "word" else None
        verb = figure.next("of", "those")
        elided = verb.kind in ("be", "have", "edge", "condition") or verb.means(
            "change", *lexicon.vocabulary.verbs
        )
        if figure.says("how many") and elided and not (verb.is_topic and verb.plural):
            for lead in (clause.edge, *clause.each("among", "of")):
                if (
                    (run := described(lead, lexicon))
                    and run[-1].plural
                    and figure in run[-1].following()
                ):
                    return run[-1]
    return None


def _following(
    earlier: Earlier, words: list[Phrase], own: list[Fit], lexicon: Lexicon, trial: Trial
) -> list[Fit]:
    """The earlier measure, unless the words call up another, alone or with its own cues."""
    request, id = earlier.request, earlier.request.measures[0]
    if id not in lexicon.cues:
        return own
    general = {*lexicon.vocabulary.general}
    if any(each.before.means("count") for each in words):  # "how many people" may be other people
        general -= {*lexicon.vocabulary.people}
    same = fit(id, [*general, *cues_of(id, lexicon) - set(FIGURES)], words, lexicon)
    known = (
        {*cues_of(id, lexicon), *lexicon.model.dimensions, *lexicon.vocabulary.people}
        if not same.left
        else set()
    )
    line = [cue for line in lexicon.cues[id].when[:1] for cue in line.split()]
    kept = [topic(cue) for cue in line if cue not in (*FIGURES, *lexicon.model.dimensions)]
    kept += [Phrase("word", {name: [*values]}) for name, values in request.filters.items()]
    siblings = [
        each
        for each in called_up(words, [*kept, *words], lexicon)
        if each.measure.id != id
        and not each.left
        and not all(any(gives(word, cue) for word in words) for cue in each.line)
        and any(gives(w, cue) for w in words for cue in each.line if cue not in known)
        and any(gives(word, cue) for word in kept for cue in each.line if cue not in general)
    ]
    named = [each for each in own if _is_named(each, lexicon)]
    people = [each for each in words if each.means(*lexicon.vocabulary.people)]
    if people and not any(each.means("count") for each in words):
        # "And nurses?" may only say whom the same figure is about.
        describes = any(e.before.is_filter or e.name in lexicon.vocabulary.people for e in people)
        bare = all(each in people or each.is_filter for each in words)
        named = [] if describes and bare and not same.left else named
        trial.guess(bare and bool(same.left) and not same.measure.additive)
    if named and not named[0].left and (same.left or _is_narrower(named[0], same, lexicon)):
        return [*named[:1], *siblings, same]
    if siblings or not same.left:
        return [*siblings, same, *own]
    if own and not named:
        trial.guess()  # "how many people is that?" need not mean all the people
    return sorted([*own, same], key=lambda each: each.misfits)


def _is_named(found: Fit, lexicon: Lexicon) -> bool:
    """Whether words of its own call it up, and not only those that fit many measures."""
    vague = (*FIGURES, *lexicon.vocabulary.general)
    subjects = lexicon.vocabulary.subject_filters
    return any(
        cue not in vague and (cue not in lexicon.model.dimensions or cue in subjects)
        for cue in found.line
    )


def _is_narrower(found: Fit, same: Fit, lexicon: Lexicon) -> bool:
    """Whether it is called up by a topic, where the earlier measure only puts up with the word."""
    topics = set(found.line) - {*lexicon.model.dimensions, *FIGURES}
    return bool(topics) and found.measure is not same.measure


def _implied(clause: Clause, words: list[Phrase], lexicon: Lexicon, trial: Trial) -> list[Fit]:
    """With no figure named, "largest", "grew" and "women in Ohio" all speak of size."""
    nouns, size = list(filter(lexicon.is_noun, clause)), lexicon.vocabulary.size
    if _is_a_bare_name(clause, lexicon):
        return called_up(words, [topic(PROFILE)], lexicon)
    if lexicon.vocabulary.derived or not size:
        trial.guess(bool(nouns) and not clause.each("entities"))
        return called_up(words, [*words, topic("entities")], lexicon) if nouns else []
    if size not in lexicon.cues or (found := fit(size, [], words, lexicon)).left:
        return []
    grows = any(e.key[0][:3] in ("gro", "gre", "shr") for e in clause.meaning("change"))
    people = [phrase for phrase, id in found.filters if not lexicon.describes_entities(id)]
    if not (people or grows or clause.each(*SIZES)):
        return []
    if not (
        grows
        or clause.each(*SIZES, "everywhere", "ratio", "gap", "than")
        or any(map(lexicon.is_kind, words))
    ):
        trial.guess()
    if not clause.each(*SIZES):
        trial.notes.append(f"No figure is named, so this is {found.measure.title.lower()}.")
    return [found]


def _offered(
    clause: Clause,
    words: list[Phrase],
    lexicon: Lexicon,
    trial: Trial,
    otherwise: Callable[[], Sequence[str]],
) -> str:
    ids = [*near(words, lexicon), *otherwise()]
    placed = (
        any(each.is_filter for each in words) or clause.each("each") or clause.meaning("change")
    )
    asks = clause.each("period") or clause.meaning("grain", "rank", *FIGURES)
    if (placed or (asks and lexicon.vocabulary.derived)) and not ids:
        counts = any(map(lexicon.is_noun, clause)) or lexicon.vocabulary.derived
        counted = called_up([], [topic("entities")], lexicon) if counts else []
        usual = lexicon.vocabulary.offers or [*lexicon.cues]
        ids = [
            *(
                each.measure.id
                for each in counted
                if lexicon.vocabulary.derived or not clause.each("each")
            ),
            *usual,
        ]
    if not ids:
        trial.guess(GUESS)
        raise NothingNear("")
    return trial.ask(WHICH, {id: id for id in ids if id in lexicon.cues})


def _account_for(chosen: Fit, words: list[Phrase], clause: Clause, lexicon: Lexicon) -> None:
    for phrase in words:
        phrase.used = phrase not in chosen.left
    for phrase, dimension in chosen.filters:
        phrase.senses = {dimension: phrase.senses[dimension]}
    if unlike := [each for each in clause if each.role == "unlike"]:
        unwanted = called_up(unlike, unlike, lexicon)
        for phrase in unlike:
            phrase.used = not (unwanted and unwanted[0].measure is chosen.measure)
