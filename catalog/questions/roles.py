"""Gives each small word to the phrase that it governs: "not X", "by X", "X or Y", "since X"."""

from itertools import takewhile

from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause, Phrase, use
from catalog.questions.search import Trial

JOINING = ("and", "or", "versus", "than", "minus", "more_than", "less_than")
PREPOSITIONS = ("of", "in", "at", "for", "to", "from", "among", "by", "with", "all")
SIZES = {"size_most": "highest", "size_least": "lowest"}


AIMLESS = ("chang", "mov", "shift", " or ")  # in words for a change that give it no direction


def mark_changes(clause: Clause, trial: Trial) -> None:
    """ "More in 2022 than in 2017" is a rise, and the "percent" of "percent change" is no share."""
    periods = clause.each("period")
    for base in (each for each in periods if _leader(each).kind == "than"):
        later = base.name != "step" and any(str(e.values[0]) < str(base.values[0]) for e in periods)
        for word in clause.each("more", "fewer")[:1]:
            word.become("option", change="up" if (word.kind == "more") != later else "down")
            trial.guess(later)
    moves = [e for e in clause if e.means("change") or e.kind in ("more", "fewer", "gap")]
    for move in moves:
        move.role = "aimless" * any(part in " ".join(move.key) for part in AIMLESS)
    for share in clause.meaning("share") if moves else ():
        percent = not {"share", "shares", "proportion", "fraction", "portion"} & set(share.key)
        beside = share.after in moves or (share.before in moves and share.after.kind != "of")
        alone = share.after.kind in ("did", "have", "be", "edge") or share.after.paused
        if percent and (beside or (alone and not share.before.is_filter)):
            share.become("option", scale="percent")
    for amount in clause.meaning("amount", "count"):
        percents = [e for e in clause.meaning("share", "scale") if e.values in ([], ["percent"])]
        if amount.says("how much") and amount.after.kind == "of" and percents and not moves:
            amount.senses = {"share": []}
            percents[0].remove()
        sized = amount.says("how much") or (amount.before.kind == "by" and amount.says("how many"))
        if moves and sized and amount.after.kind != "word":
            amount.remove()


def bind_roles(clause: Clause, lexicon: Lexicon, trial: Trial) -> None:
    _periods(clause, lexicon)
    _breakdowns(clause, lexicon, trial)
    _exclusions(clause, lexicon)
    _lists(clause, lexicon)
    for only in clause.each("only"):
        near = (only.next(*PREPOSITIONS, "those"), only.previous("entities", "word"), only.before)
        only.used = any(e.kind in ("word", "name", "period", "option", "everywhere") for e in near)


def described(start: Phrase, lexicon: Lexicon) -> list[Phrase]:
    """The words after it that say which entities, up to the last noun among them."""

    def belongs(phrase: Phrase) -> bool:
        kinds = ("of", "all", "and", "or", "not", "more", "fewer", "number", "period", "unknown")
        idle = phrase.means("population", "total", *lexicon.counting)
        return lexicon.is_kind(phrase) or phrase.kind in (*kinds, "entities", "everywhere") or idle

    run = list(takewhile(belongs, start.following()))
    while run and not lexicon.is_noun(run[-1]):
        run.pop()
    return run


def is_superlative(phrase: Phrase) -> bool:
    return phrase.means("rank") or phrase.kind in SIZES


def _periods(clause: Clause, lexicon: Lexicon) -> None:
    earlier: Phrase | None = None
    for period in clause.each("period"):
        lead = _leader(period)
        between = earlier is not None and _leader(earlier).kind == "between"
        ends = lead.kind == "until" or (lead.kind == "to" and (earlier or _opens(lead)))
        if ends or (lead.kind == "and" and between):
            period.role = "until"
        elif lead.kind in ("since", "from", "before", "after"):
            period.role = lead.kind
        elif lead.kind in ("than", "versus"):
            period.role = "base"
        elif (
            earlier
            and earlier in (lead, lead.previous("in", "for"), lead.before.before)
            and (lead.kind in ("and", "or") or period.paused)
        ):
            period.joiner = "and"
        lead.used |= bool(period.role or period.joiner) or lead.says("over")
        earlier = period
    _mark_cohorts(clause, lexicon)


def _leader(period: Phrase) -> Phrase:
    """The word that governs it, as in "from the end of fiscal 2010"."""
    glue = ("of", "in", "for", "at", "did", "have", "be", "that", "those")
    governing = (
        each
        for each in period.preceding()
        if each.kind not in glue
        and not (each.is_topic and each.key[-1:] in (("of",), ("the",), ("end",)))
    )
    return next(governing, period)


def _opens(lead: Phrase) -> bool:
    return lead.previous("and", "again", "only", "those").kind == "edge"


def _mark_cohorts(clause: Clause, lexicon: Lexicon) -> None:
    """A year beside a word of entry is the year of entry, and so is the other end of its range."""
    entry = lexicon.vocabulary.entry
    for phrase in clause:
        period = None
        if phrase.kind == "period":
            nouns = [each.key[-1] for each in phrase.run(lambda e: e.kind == "word") if each.key]
            period = (
                phrase if {*entry.after} & {*nouns, *(n.removesuffix("s") for n in nouns)} else None
            )
            if phrase.name == "year" and phrase.previous("of").says(*entry.either):
                phrase.role = "stray"
        elif set(entry.before) & set(phrase.key) and phrase.before.kind != "period":
            period = next((each for each in phrase.following() if each.kind == "period"), None)
        links = ("to", "until", "and")
        for end in (period, period.previous(*links), period.next(*links)) if period else ():
            if end.kind == "period" and end.name in ("year", "fall", "span"):
                end.senses = {"cohort": end.values} | end.senses


def _breakdowns(clause: Clause, lexicon: Lexicon, trial: Trial) -> None:
    """A breakdown has the kind "each", and its dimensions as senses."""
    pooled = any(each.values == ["true"] for each in clause.meaning("pooled"))
    ranks = any(map(is_superlative, clause))
    for phrase in clause:
        lead, after = phrase.before, phrase.after
        asked = lead.kind in ("by", "each", "per", "which") or lead.says("each", "across")
        asked &= not lead.senses or lead.kind == "option"
        counted = lead.means("count") and phrase.plural and bool(clause.meaning("change"))
        if dimensions := lexicon.dimensions.get(phrase.key):
            listed = lead.kind == "and" and lead.before.kind == "each"
            trailing = after.kind == "each" and after.after.key not in lexicon.dimensions
            ranked = ranks and phrase.kind == "dimension" and lead.kind != "those"
            whole = lead.says("any", "all") or (lead.says("every") and (pooled or lead.paused))
            whole |= lead.says("across") and bool(clause.meaning("count", "total"))
            senses: dict[str, list[str | int | float]] = {id: [] for id in dimensions}
            if whole and not (ranks and (phrase.plural or lead.says("any"))):
                phrase.absorb(lead)
                phrase.kind, phrase.senses = "every", senses
            elif (
                asked
                or listed
                or trailing
                or counted
                or (ranked and (phrase.plural or lead.kind != "in"))
            ):
                phrase.kind, phrase.senses = "each", senses
                phrase.role = (
                    "counted" if counted else "by" if lead.key[-1:] == ("by",) else lead.kind
                )
                phrase.absorb(*[lead] if asked or listed else [after] if trailing else [])
        elif lexicon.entity and asked and not lead.says("across"):
            if lead.key[-1] == "every" and described(lead, lexicon) and trial.either(True, False):
                lead.remove()  # all together, or each apart?
            else:
                _by_entity(lead, clause, lexicon)


def _by_entity(lead: Phrase, clause: Clause, lexicon: Lexicon) -> None:
    """As in "by clinic" and "which clinics", but not in "paid by clinics"."""
    if not (run := described(lead, lexicon)):
        return
    noun = run[-1]
    describes = not noun.plural and noun.after.kind == "word" and lead.kind != "which"
    owns = noun.words[-1].possessive and not (
        lead.says("which", "what") and not lead.words[-1].possessive
    )
    if describes or owns or (noun.plural and lead.kind in ("by", "per")):
        return
    if lead.kind != "per":
        lead.role, lead.kind, lead.senses = lead.kind, "each", {lexicon.entity or "": []}
    elif clause.meaning("average", "across"):
        lead.remove()
    else:
        lead.kind, lead.senses = "word", {"average": []}


def _exclusions(clause: Clause, lexicon: Lexicon) -> None:
    for word in clause.each("minus", "again"):  # which leave out only what they stand right before
        opens = word.kind == "minus" and word.previous("and", "again").kind == "edge"
        excepts = word.says("but") and word.before.kind in ("each", "every")
        word.kind = "not" if (opens and word.after.is_filter) or excepts else word.kind
    for word in clause.each("not", "forget", "including", "excluded", "included"):
        reach = _reach(word, backwards=word.kind in ("excluded", "included"))
        picks = [each for each in reach if each.kind in ("word", "name", "option")]
        if not picks or word.before.kind == "did":
            continue
        adds = word.kind in ("including", "included")
        if adds or (word.key[0] in ("not", "rather", "instead") and _is_contrast(reach, lexicon)):
            for each in picks:
                each.role, word.used = "including" if adds else "unlike", True
        elif picks[0].kind != "option" and any(picks[0].senses.values()):
            _negate(word, reach, lexicon)


def _negate(word: Phrase, reach: list[Phrase], lexicon: Lexicon) -> None:
    """Only a value or a list of them: "not rural nonprofits" leaves out those that are both."""
    filters = [each for each in reach if each.kind != "option" and any(each.senses.values())]
    for each in filters[:1] if word.says("non") else filters:
        joined = each is filters[0] or each.previous(*PREPOSITIONS).kind in JOINING
        listed = each.paused and any(other.kind in JOINING for other in reach)
        restated = word.paused and not all(each.senses.values())  # "staff, not nurses"
        each.negated, each.role = (
            True,
            each.role if (joined or listed) and not restated else "stray",
        )
    beyond = reach[-1].next("in", "of")
    if (
        beyond is not reach[-1].after
        and beyond.is_filter
        and not (lexicon.is_kind(beyond) or lexicon.is_location(beyond))
    ):
        beyond.role = "stray"
    use([word, *(each for each in reach if each.kind in ("and", "or"))])


def _reach(word: Phrase, backwards: bool) -> list[Phrase]:
    """The noun phrase beside a word, or a list of them."""
    reach: list[Phrase] = []
    for each in word.preceding() if backwards else word.following():
        started = any(one.kind in ("word", "name", "option") for one in reach)
        listed = each.is_filter and reach and reach[-1].name == each.name
        small = each.kind in (*PREPOSITIONS, "those", "only") and (
            not started or reach[-1].kind in JOINING
        )
        content = each.kind in ("word", "name", "option", "entities", "and", "or")
        if not (small or content) or (
            each.paused and not (listed or backwards or each.kind in JOINING)
        ):
            break
        reach.append(each)
        if backwards and each.paused:
            break
    return reach


def _is_contrast(reach: list[Phrase], lexicon: Lexicon) -> bool:
    """In "people, not visits", what follows is a way of counting that is not wanted."""
    end = reach[-1].after
    counting = all(e.means(*lexicon.vocabulary.countings) or e.kind == "only" for e in reach)
    return counting and (end.kind == "edge" or end.words[0].set_off)


def _lists(clause: Clause, lexicon: Lexicon) -> None:
    """A joining word must stand between two values of one dimension."""
    filters = [
        each for each in clause if each.kind in ("word", "name") and any(each.senses.values())
    ]
    for phrase in filters:
        lead = phrase.previous(*PREPOSITIONS, "did", "be", "both")
        earlier = [each for each in phrase.preceding() if each in filters]
        alike = [
            e
            for e in earlier
            if any(e.senses.get(id) and phrase.senses[id] for id in phrase.senses)
        ]
        other = next(iter(earlier), None)
        hyphened = phrase.words and phrase.words[0].gap in ("-", "/", "–") and clause.each("gap")
        ratio = (phrase.before.kind == "to" and clause.each("ratio")) or hyphened
        elided = lead.kind in ("than", "minus") and not phrase.after.is_filter  # "than women's"
        if alike and (other is alike[0] or elided):
            if lead.kind in JOINING or ratio:
                phrase.joiner = lead.kind if lead.kind in ("and", "or") else "versus"
                lead.role = "joins"
                lead.used |= lead.kind in ("and", "or", "versus", "than")
            elif phrase.paused and (other is lead or lead.kind == "entities"):
                phrase.joiner = ","
        elif lead.kind in ("and", "or") and other and _is_beside(other, lead, lexicon):
            # Two groups that differ in two ways: neither narrows the other.
            same_kind = lexicon.is_kind(other) == lexicon.is_kind(phrase)
            if same_kind and not (phrase.negated and other.negated):
                phrase.role = "stray"


def _is_beside(other: Phrase, joiner: Phrase, lexicon: Lexicon) -> bool:
    between = list(takewhile(lambda each: each is not other, joiner.preceding()))
    return all(e.kind == "entities" or e.means(*lexicon.vocabulary.people) for e in between)
