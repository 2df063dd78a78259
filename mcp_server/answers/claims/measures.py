"""What was measured, and what was done to it: a share, a mean, a change, real dollars."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from catalog.questions.vocabulary import load_vocabulary, spellings
from catalog.questions.words import keys
from catalog.search.words import stems
from mcp_server.answers.claims.cited import CHANGES, FIGURES, Cited
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.said import FIGURE, Said
from mcp_server.answers.claims.scales import SIDES
from mcp_server.answers.claims.vocabulary import ClaimVocabulary, agrees

BOUNDING = ("word", "and", "of", *SIDES)
_SLOT = re.compile(r"\{.*?\}")
MIDDLE = ("median", "typical", "middle", "midpoint", "half")
EACH = ("per", "each", "every", "apiece", "ratio", "average", "times")


def faults(passage: Passage, before: Sequence[Said]) -> Iterator[str]:
    """`before` is all that the text has said so far, this sentence included."""
    for figure in passage.figures:
        if figure.measures:
            yield from _another_measure(figure, passage, before)
        if figure.meaning.settled and not figure.implied:
            yield from _another_operation(figure, passage, before)
        yield from _inflation(figure, passage)
        yield from another_bound(figure, passage)


def of_remark(passage: Passage, figure: Cited, *, is_a_finding: bool) -> Iterator[str]:
    """Why a sentence with no figure, which speaks of "the median" or of a rise, is not of this."""
    figure = replace(figure, start=0, implied=True)
    own = replace(passage, figures=[figure])
    if figure.meaning.settled and figure.measures:
        pointed_at = [b for a, b in pairwise(own.said) if a.words.lower() in ("the", "that")]
        yield from another_summary(figure, replace(own, said=pointed_at))
        yield from _another_measure(figure, own, own.said) if is_a_finding else ()


def _cues(said: Sequence[Said]) -> set[str]:
    """In the terms of a vocabulary's `when`: topics, dimensions, and dimension=value."""
    words = [each for each in said if not (each.negated or each.doubtful)]
    values = {f"{id}={own[0]}" for each in words for id, own in each.picks.items()}
    entities = {"entities"} if any(each.kind == "entities" for each in words) else set()
    return (
        {name for each in words if each.kind == "word" for name in each.senses} | values | entities
    )


def _called_up(cues: set[str], wording: ClaimVocabulary) -> Iterator[tuple[str, set[str]]]:
    for id, own in wording.lexicon.cues.items():
        for line in own.when:
            if (needed := set(line.split()) - {">"}) <= cues:
                yield id, needed


def _own_cues(figure: Cited) -> set[str]:
    return figure.cues | _cues(figure.words)


def _another_measure(figure: Cited, passage: Passage, before: Sequence[Said]) -> Iterator[str]:
    passage = _in_its_headers_words(figure, passage)
    wording, about, kin = figure.wording, passage.about(figure), figure.kin
    shown = [each for f in passage.figures for each in (f.row_figures if f.implied else [f])]
    allowed = {cue for each in shown for cue in _own_cues(each)} | FIGURES
    # A general word fits any measure, unless it is the figure's own verb.
    verb = set() if figure.implied else passage.near(passage.place_of(figure), -1).topics
    allowed |= {*wording.vocabulary.general, "entities"} - (verb & {*wording.vocabulary.verbs})
    # A word of another measure, which no figure in the sentence accounts for.
    # "Total" is a kind of figure first, though a file may have a column of that name.
    about = [each for each in about if not (each.topics & FIGURES and each.topics - FIGURES)]
    about = [each for each in about if not _is_an_afterthought(each, figure, passage)]
    about = [each for each in about if not _grades_a_place(each, passage)]
    about = [s for s in about if s.topics & allowed or not _is_in_its_title(s, figure)]
    foreign = [s for s in about if s.topics and not s.picks and s.topics.isdisjoint(allowed)]
    told = [*before, *passage.said]
    telling = {t for s in told for t in s.topics} - {*wording.vocabulary.general} - FIGURES
    called = _called_up(_cues(told) | _implied(figure), wording)
    divisors = {*figure.meaning.against.measures} if figure.meaning.against else set()
    main = kin - (divisors - {*figure.meaning.measures})
    if any(id in main and needed & telling for id, needed in called):
        foreign = [each for each in foreign if not _is_stray(each, figure, passage)]
    for id, needed in _called_up(_cues(about) | _implied(figure), wording):
        wrong = next((s for s in foreign if s.topics & needed and not s.negated), None)
        if wrong and id not in kin:
            yield _mistaken(wrong, id, figure)
            return
    if figure.implied or figure.last == "count":
        return
    yield from _another_verb(figure, passage)
    # Or none of its own words, and all of another's.
    cues = _cues(before)  # with its filters, "graduates" may name a field's degrees
    called = _called_up(cues | _implied(figure) | {*figure.own}, wording)
    named = {id for id, needed in called if needed & cues or needed <= _implied(figure)}
    here = {id for id, _ in _called_up(_cues(about) | _implied(figure), wording)}
    others = {each.id for f in passage.figures for each in f.measures} - kin
    others = others if kin & here == set() and others & here else set()
    unnamed = kin.isdisjoint(named) and not _titled(figure, before)

    def tested(said: Said) -> set[str]:
        """The words of its conditions, which may stand anywhere but as the figure's own noun."""
        beside = any(passage.near(said, step).words == FIGURE for step in (-2, -1, 1, 2))
        return set() if beside else _cues(figure.conditions)

    for id, needed in (
        _called_up(_cues(about) | _implied(figure), wording) if unnamed or others else ()
    ):
        wrong = next((s for s in about if s.topics & needed - FIGURES - tested(s)), None)
        distinct = wrong and wrong.topics.isdisjoint(
            _own_cues(figure) - {*wording.vocabulary.general}
        )
        # A rate or a price is for people, whose words it may use.
        units = (wording.model.pack.measures[id].unit, figure.measures[0].unit)
        of_counts = units[1] in ("percent", "dollars") and units[0] not in (units[1], "dollars")
        if wrong and id not in kin and not of_counts and (unnamed or (id in others and distinct)):
            yield _mistaken(wrong, id, figure)
            return


def _another_verb(figure: Cited, passage: Passage) -> Iterator[str]:
    """Rates share words. In "admitted X of those who enrolled", the verb tells which is meant."""
    wording, verb = figure.wording, passage.near(passage.place_of(figure), -1)
    if wording.is_a_verb(verb) and figure.measures[0].unit == "percent":
        called = _called_up(verb.topics | _implied(figure), wording)
        ids = [id for id, needed in called if needed & verb.topics]
        rates = [id for id in ids if wording.model.pack.measures[id].unit == "percent"]
        if rates and figure.kin.isdisjoint(ids):
            yield _mistaken(verb, rates[0], figure)
    elif verb.topics & {*wording.vocabulary.verbs} and verb.topics.isdisjoint(_own_cues(figure)):
        alike = (f for f in passage.figures if f.measures and f.last == figure.last)
        for other in (f for f in alike if f.measures[0].unit != "percent" and verb.topics & f.cues):
            yield _mistaken(verb, other.measures[0].id, figure)


def another_bound(figure: Cited, passage: Passage) -> Iterator[str]:
    """In "at least 10,000 applications", the words must be those of the measure that was tested."""

    def measured(said: Sequence[Said]) -> set[str]:
        cues = {topic for each in said if not each.picks for topic in each.topics} - FIGURES
        called = _called_up(cues | {"count", "amount"}, figure.wording) if cues else ()
        return {id for id, _ in called}

    of_the_file = {*keys(figure.meaning.dataset.replace("_", " "))}  # what all its columns count
    for condition in map(figure.wording.scan, figure.meaning.conditions):
        limits = [each.senses for each in condition if each.kind == "number"]
        for number in (s for s in passage.said if s.kind == "number" and s.senses in limits):
            named = _noun_of(number, passage)
            tested, said = measured(condition), measured(named)
            noun = passage.near(number, 1)
            if noun.kind == "entities" and not {*keys(noun.words)} <= of_the_file:
                named, said = [noun], {id for id, _ in _called_up({"entities"}, figure.wording)}
            if tested and said and tested.isdisjoint(said):
                counted = "; ".join(figure.meaning.conditions)
                yield f"“{number.words} {named[0].words}”: what was tested is this: {counted}."


def _noun_of(number: Said, passage: Passage) -> list[Said]:
    """The words after a bound, or else before it: "an enrollment of at least 5,000".

    In "admitted at least 5,000 students", the noun fits any measure, so the verb tells."""
    found = []
    for way in (1, -1):
        near = (passage.near(number, way * step) for step in range(1, 5))
        run = takewhile(
            lambda s: s.kind in BOUNDING and passage.unbroken(s.start, number.start), near
        )
        found.append([each for each in run if each.topics])
    people = {*passage.wording.vocabulary.people} & {*passage.wording.vocabulary.general}
    vague = all(each.topics <= people for each in found[0])
    verbs = [s for s in found[1] if s.topics.isdisjoint(passage.wording.vocabulary.general)]
    return (verbs if vague else []) or found[0] or found[1]


def _is_an_afterthought(said: Said, figure: Cited, passage: Passage) -> bool:
    """As in ", before room and board". A list of measures, or a new claim, is not."""
    clause = [each for each in passage.said if passage.unbroken(each.start, said.start)]
    opens = clause[0].kind == "before" or clause[0].words.endswith("ing")
    claims = any(each.option("rank") or each.option("change") for each in clause)
    return figure.start < clause[0].start < said.start and opens and not (claims or said.included)


def _is_stray(said: Said, figure: Cited, passage: Passage) -> bool:
    """One word that is tied to no figure, and to no other word of the data's."""
    before, after = passage.near(said, -1), passage.near(said, 1)
    if before.start == said.start and before.option("rank"):
        return True  # a question's "most expensive" stands for tuition, if it names no other price
    if FIGURE in (before.words, after.words):
        return False
    wording = figure.wording
    if said.topics & {*wording.vocabulary.people} and passage.near(said, 2).topics & figure.cues:
        return True  # "X of the applicants it admitted"
    is_the_whole = figure.meaning.against and before.kind in ("of", "among", "those")
    is_its_kind = before.kind in ("in", "of") and passage.near(said, -2).words == FIGURE
    named = " " in said.words or before.kind == "by" or is_the_whole or is_its_kind
    return not named and {before.kind, after.kind}.isdisjoint(("word", "number", "option"))


def _in_its_headers_words(figure: Cited, passage: Passage) -> Passage:
    """With no word for its own column, "male" is taken for a file's column `men`."""
    if figure.implied or not figure.wording.vocabulary.derived:
        return passage
    about, own = passage.about(figure), figure.cues - FIGURES - {"entities"}
    said = [figure.wording.as_header(each) if each in about else each for each in passage.said]
    meant = replace(passage, said=said)
    return meant if own and own.isdisjoint(_cues(meant.about(figure))) else passage


def _is_in_its_title(said: Said, figure: Cited) -> bool:
    """As "unemployed" is in "unemployment rate"."""
    own = stems(" ".join(f"{each.title} {each.subject or ''}" for each in figure.measures))
    return len(word := stems(said.words)) == 1 and word[0] in own and not said.picks


def _grades_a_place(said: Said, passage: Passage) -> bool:
    """As in "close behind" and "a close second"."""
    places = {each.said.start for each in passage.comparisons if each.by_place}
    is_before_one = said.end + 1 in places and passage.near(said, -1).kind == "be"
    after = passage.near(said, 1)
    return is_before_one or bool(after.option("place") and after.start == said.end + 1)


def _implied(figure: Cited) -> set[str]:
    """The kind of figure needs no word, since it is printed with its sign."""
    unit = None if figure.last == "rank" else figure.measures[0].unit
    kinds = (
        {"share", "rate"} if unit == "percent" else {"amount"} if unit == "dollars" else {"count"}
    )
    return kinds | ({"average", "median"} if figure.measures[0].aggregate != "sum" else {"total"})


def is_paraphrased(figure: Cited, said: Sequence[Said]) -> bool:
    """A file's column is known only by its header, so other words for it cannot be judged."""
    own = figure.cues - FIGURES - {"entities"}
    is_a_column = figure.wording.vocabulary.derived and own and not figure.implied
    counts_rows = "entities" in figure.cues or figure.citation.column.role != "figure"
    return bool(is_a_column) and not counts_rows and own.isdisjoint(_cues(said))


def _titled(figure: Cited, said: Sequence[Said]) -> bool:
    """Whether the catalog's own words for it were used."""
    measure, scan = figure.measures[0], figure.wording.scan
    texts = filter(None, [measure.title, measure.subject, measure.says])
    wanted = (
        {t for s in scan(_SLOT.sub(";", text)) for t in s.topics} - FIGURES for text in texts
    )
    # "Enrolled X freshmen" says "admitted students who enrolled", who are all freshmen.
    head = scan(measure.title)[-1].topics - FIGURES
    whom = any(
        agrees(each, {id: tuple(own[:1])}, figure.wording)
        for each in said
        for id, own in measure.inherent.items()
    )
    return any(topics and topics <= _cues(said) for topics in (*wanted, head if whom else set()))


def _mistaken(said: Said, id: str, figure: Cited) -> str:
    title = figure.wording.model.pack.measures[id].title
    return f"“{said.words}” reads as another measure ({title}). {figure.name} is {figure.told}."


def another_summary(figure: Cited, passage: Passage) -> Iterator[str]:
    operations, about = figure.meaning.operations, passage.about(figure)
    own = " ".join(each.words.lower() for each in figure.words).split()
    summed = all(each.additive for each in figure.measures) and not {*operations} & {"mean", "per"}
    done = {each for f in passage.figures for each in f.meaning.operations}
    middle = "median" in (*operations, *own, *(done if figure.last == "count" else ()))
    is_no_mean = middle or (summed and figure.measures and not passage.figures[1:])
    for said in (each for each in about if not each.negated):
        if said.option("across") == "median" and "median" not in (*operations, *own):
            shown = figure.row_figures if figure.last == "count" else passage.figures
            if not any("median" in each.meaning.operations for each in shown):
                yield f"“{said.words}”: {figure.name} is no median. It is {figure.told}."
        elif "average" in said.topics and "average" not in own and is_no_mean:
            yield f"“{said.words}”: {figure.name} is no average. It is {figure.told}."


def _another_operation(figure: Cited, passage: Passage, before: Sequence[Said]) -> Iterator[str]:
    yield from another_summary(figure, passage)
    operations = figure.meaning.operations
    words = [key for each in before for key in keys(each.words)]
    needs = {"median": MIDDLE, "per": EACH}
    if figure.measures and figure.measures[0].additive:
        needs["mean"] = ("average", "averaged", "averaging", "averages", "mean", "typical")
    if passage.text[figure.start + 1 :].startswith((" a ", " an ")):  # "$5 a head"
        del needs["per"]
    for operation in (each for each in operations if each in needs):
        if {*needs[operation]}.isdisjoint(words):
            yield f"{figure.name} is {figure.told}. Say “{needs[operation][0]}”."
    moves = any(
        said.option("change") or said.kind in ("more", "fewer", "gap", "more_than", "less_than")
        for said in before
    )
    if figure.last in CHANGES and not (moves or "fall" in words):
        yield f"{figure.name} is {figure.told}. Say that it is a change, and which way."


def _inflation(figure: Cited, passage: Passage) -> Iterator[str]:
    def is_real(said: Sequence[Said]) -> bool:
        priced = any(a.kind == "period" and b.words.lower() == "dollars" for a, b in pairwise(said))
        return priced or any(each.option("constant_dollars") == "true" for each in said)

    about = passage.about(figure)
    real = [
        each
        for each in passage.figures
        if each.meaning.factor not in (1, -1) or _says_real(each)
    ]
    if is_real([each for each in about if not each.negated]) and not real:
        yield f"{figure.name} is not adjusted for inflation. Use query_measure's constant_dollars."
    nominal = any(each.option("constant_dollars") == "false" for each in about)
    if nominal and figure in real and len(real) == len(passage.figures):
        yield f"{figure.name} is adjusted for inflation."


def _says_real(figure: Cited) -> bool:
    """Its words are read in plain English, since a file's vocabulary takes them for a column."""
    phrases = load_vocabulary(None).options["constant_dollars=true"]
    wanted = "|".join(" ".join(key) for phrase in phrases for key in spellings(phrase))
    own = " ".join(keys(" ".join([figure.meant, *figure.meaning.provisos])))
    return bool(re.search(rf"(?<!not )\b(?:{wanted}|\d{{4}} dollars)\b", own))
