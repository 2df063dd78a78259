"""In "the share of X that are Y", which filters make the part."""

from collections.abc import Iterable
from itertools import dropwhile, takewhile

from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause, Phrase
from catalog.questions.roles import PREPOSITIONS, described
from catalog.questions.sketch import Sketch
from catalog.questions.slots.groups import holds

LINKS = ("be", "have", "that", "who", "did")
PASSED = (*PREPOSITIONS, *LINKS, "not", "period", "those", "only")
WHICH = "That share can be read more than one way. Which is it?"


def mark_parts(clause: Clause, lexicon: Lexicon) -> None:
    """By word order. A "likely" part gives way to a measure that is itself a share."""
    for share in clause.meaning("share")[:1] if clause.edge.before.role != "labelled" else ():
        stated = share.key[:1] == ("as",) and share.after.key[:1] == ("of",)
        parts, role = ([], "") if stated else _predicate(share, lexicon)
        if not parts:
            parts, role = _beside(share, lexicon), "part"
        for part in parts:
            part.role = part.role if part.role in ("stray", "doubtful") else role
        asked = share.before.kind == "which" and share.after.key[:1] == ("of",)
        if stated or (asked and not parts):  # "what share of women..." is never about their share
            for whole in share.run(lambda each: each.kind not in (*LINKS, "condition")):
                whole.role = whole.role or "whole" * (whole.kind != "period")


def _predicate(share: Phrase, lexicon: Lexicon) -> tuple[list[Phrase], str]:
    """What follows the main verb. One after "who" is the main verb only if there is no other."""
    general = lexicon.vocabulary.general
    verbs = [e for e in share.following() if e.kind in LINKS or _is_verb(e, share, lexicon)]
    if acting := [each for each in share.following() if _has_its_verb(each, lexicon)]:
        return acting, "part"
    main = [e for e in verbs if e.kind in ("be", "have") and e.before.kind not in ("that", "who")]
    main.sort(key=lambda each: each.key[-1] == "by")  # "awards won by women were in..."
    for verb in [*main, *reversed(verbs)]:
        rest = list(dropwhile(lambda e: e.kind in PASSED or e.means(*general), verb.following()))
        if parts := _leading_filters(rest):
            passed = [verb, *takewhile(lambda each: each is not parts[0], verb.following())]
            acts = verb.kind == "did" or any(each.is_topic for each in passed)
            return parts, "likely" if acts and verb.key[-1:] != ("to",) else "part"
        if verb in main and rest and rest[0].is_topic:
            break
    if share.after.kind == "of" and share.after.after.says("its", "their"):
        link = next((each for each in share.following() if each.kind in ("in", "at")), None)
        if link and (parts := _leading_filters(link.following())):
            return parts, "part"  # "the share of its beds in surgery"
    counted = any(map(lexicon.is_noun, described(share, lexicon)))
    placed = [
        e
        for e in share.following()
        if e.kind == "condition" and (counted or lexicon.is_noun(e.next("number")))
    ]
    return placed, "part"


def _has_its_verb(phrase: Phrase, lexicon: Lexicon) -> bool:
    """As in "took a course", unless it only says who: "people who took one"."""
    acts = phrase.is_filter and phrase.key[:1] and phrase.key[0] in lexicon.vocabulary.acts
    return bool(acts) and phrase.before.kind not in ("who", "that")


def _is_verb(phrase: Phrase, share: Phrase, lexicon: Lexicon) -> bool:
    """Not the "approved" of "share of approved loans"."""
    vocabulary = lexicon.vocabulary
    asked = share.before.kind == "which" and phrase.means(*vocabulary.verbs)
    first = (phrase.before is share and not asked) or phrase.before.key[:1] == ("of",)
    acts = phrase.means(*vocabulary.general) and not phrase.means(*vocabulary.people)
    denies = phrase.kind == "not" and phrase.key[0].startswith(("is", "are", "was", "were"))
    return denies or (phrase.kind == "from" and bool(phrase.key[1:])) or (acts and not first)


def _leading_filters(phrases: Iterable[Phrase]) -> list[Phrase]:
    """The filters at the start, up to a preposition: in "were women at Mercy", only "women"."""
    phrases = list(phrases)
    if [each.kind for each in phrases[:2]] == ["entities", "in"]:  # "were at clinics in Ohio"
        phrases = phrases[2:]
    small = ("and", "or", "entities", "condition")
    run = takewhile(
        lambda e: (
            e.is_filter
            or e.kind in small
            or e.means("population")
            or e.next("have").kind == "condition"
        ),
        phrases,
    )
    return [each for each in run if each.is_filter or each.kind == "condition"]


def _beside(share: Phrase, lexicon: Lexicon) -> list[Phrase]:
    """As in "women make up what share", "women's share", "percent Black"."""
    vocabulary = lexicon.vocabulary
    verb = share.previous("which")
    if not share.paused and (verb.kind in ("be", "have") or _is_verb(verb, share, lexicon)):
        subject = _leading_filters(
            dropwhile(lambda e: e.means(*vocabulary.people), verb.preceding())
        )
        if subject and subject[-1].before.kind in ("edge", "that"):
            return subject
    after = _leading_filters(share.next("of", "all").before.following())
    before = (
        []
        if share.paused
        else _leading_filters(dropwhile(lambda e: e.means(*vocabulary.people), share.preceding()))
    )
    people = [each for each in before if not lexicon.is_kind(each)]
    end = (
        next((e for e in after[-1].following() if e.kind not in ("entities", "word")), share)
        if after
        else share
    )
    if after and end.kind == "among" and not people:
        return after
    if after and share.after is after[0] and not share.after.paused:
        return [each for each in after if each.name not in vocabulary.wholes]
    if people:
        return [each for each in people if each.name not in vocabulary.wholes] or people
    owned = before and (share.before.words[-1].possessive or lexicon.is_noun(share.before))
    definite = share.after.says("of all") or share.key[:1] == ("as",)
    if owned and not definite and any(each.name not in vocabulary.wholes for each in after):
        before[0].role = "rival"  # "Ohio's share of immigrants" goes both ways
        return []
    return before if definite or (owned and share.key[-1] in ("share", "slice")) else []


def fill_share(sketch: Sketch) -> None:
    request, clause = sketch.request, sketch.clause
    if "share" not in sketch.wants:
        # A ranking that left words out may have been meant in proportion.
        groups = [e.name for e in sketch.filters if not sketch.lexicon.is_kind(e)]
        ranks = clause.meaning("rank") and sketch.trial.left_out and sketch.measure.additive
        if groups and ranks and not request.share:
            request.share = sketch.trial.prefer([], groups[:1])
        return
    filters = [each for each in sketch.filters if each.role != "including"]
    parts = [each for each in filters if each.role in ("part", "likely")]
    tested = [each for each in clause.each("condition") if each.role in ("part", "likely")]
    if tested and len(tested) < len(clause.each("condition")):
        sketch.trial.guess()
    request.share = list(dict.fromkeys(each.name for each in parts)) + ["thresholds"] * bool(tested)
    request.share = request.share or _unmarked(sketch, filters)
    if not request.share:
        for share in clause.meaning("share"):
            share.used = False
    for whole in (e for e in filters if e not in parts and e.name in request.share and parts):
        # The "adults" of "what share of adults are over 65".
        dimension = sketch.lexicon.model.pack.dimensions[whole.name]
        own = [each for each in parts if each.name == whole.name]
        if own and not (whole.joiner or own[0].joiner):
            whole.used = not whole.negated and all(
                holds(whole, e, dimension) and not e.negated for e in own
            )
            if whole.used and whole.values != own[0].values:  # or else it is only said twice
                request.whole[whole.name] = [str(value) for value in whole.values]
    for cut in (each for each in filters if each.negated and each not in parts):
        cut.used &= cut.name not in request.share  # a whole has every value of the part's dimension


def _unmarked(sketch: Sketch, filters: list[Phrase]) -> list[str]:
    """With no verb, "the percent of women at Mercy" is clear, but not "of women at nonprofits"."""
    lexicon, request = sketch.lexicon, sketch.request
    wholes = {each.name for each in filters if each.role == "whole"}
    filters = [each for each in filters if each.name not in wholes]
    kinds = list(filter(lexicon.is_kind, filters))
    people = [e for e in filters if e not in kinds and e.name not in lexicon.vocabulary.wholes]
    if request.by and not people:
        others = {each.name for each in filters if not lexicon.is_location(each)}
        ranked = (others or lexicon.gazetteer) and sketch.clause.meaning("rank")
        sketch.trial.guess(bool(request.tally or ranked))
        return [*request.by]
    if people:
        filters = [*people, *(e for e in kinds if not lexicon.is_location(e) or e.role == "rival")]
    possible = list(dict.fromkeys(each.name for each in filters))
    if sketch.earlier and not filters:  # "what share is that?"
        possible = sorted(request.filters.keys() - wholes, key=lexicon.describes_entities)
        possible = ["thresholds"] * bool(request.thresholds) + possible
        places = [id for id in possible if id in (lexicon.entity, *lexicon.vocabulary.locations)]
        for everywhere in sketch.clause.each("everywhere"):
            everywhere.used, possible = True, places
        if wholes and possible != places and not sketch.clause.each("everywhere"):
            possible = [id for id in possible if id not in places]
    placed = lexicon.gazetteer and possible and {*possible} <= {*lexicon.vocabulary.locations}
    if possible == [lexicon.entity] or (placed and not sketch.clause.each("everywhere")):
        sketch.trial.guess()
    if possible[1:]:
        together = [list(dict.fromkeys(each.name for each in people))] * bool(people[1:])
        ways = [*together, *([id] for id in possible)]
        return sketch.trial.ask(WHICH, {" ".join(each): each for each in ways})
    last = [e.name for e in sketch.filters if not (lexicon.is_location(e) or e.before.kind == "of")]
    if last and not possible:
        sketch.trial.guess()  # its verb is one that the vocabulary lacks
        return last[-1:]
    return possible
