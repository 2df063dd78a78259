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
from mcp_server.answers.claims.vocabulary import agrees

BOUNDING = ("word", "and", "of", *SIDES)
_SLOT = re.compile(r"\{.*?\}")
MIDDLE = ("median", "typical", "middle", "midpoint", "half")
EACH = ("per", "each", "every", "apiece", "ratio", "average", "times")


def faults(passage: Passage, before: Sequence[Said]) -> Iterator[str]:
    """`before` is all that the text has said so far, this sentence included."""
    for figure in passage.figures:
        # A column that the pack does not use may still be titled in the words of its measures.
        if figure.measures or figure.meaning.subject.startswith("“"):
            yield from _another_measure(figure, passage, before)
        if figure.meaning.settled and not figure.implied:
            yield from _another_operation(figure, passage, before)
        elif not figure.meaning.settled and "average" in _cues(figure.words):
            yield from another_summary(figure, passage)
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
    cues = {name for each in words if each.kind == "word" for name in each.senses}
    cues |= {f"{id}={own[0]}" for each in words for id, own in each.picks.items()}
    return cues | {each.kind for each in words if each.kind == "entities"}


def _own_cues(figure: Cited) -> set[str]:
    return figure.cues | _cues(figure.words)


def _another_measure(figure: Cited, passage: Passage, before: Sequence[Said]) -> Iterator[str]:
    """Another measure's words are a fault where they could take the place of the figure's own."""
    passage = _in_its_headers_words(figure, passage)
    wording, kin, general = figure.wording, figure.kin, {*figure.wording.vocabulary.general}
    # "Total" is a kind of figure first, though a file may have a column of that name.
    about = [s for s in passage.about(figure) if not (s.topics & FIGURES and s.topics - FIGURES)]
    foreign = _foreign(about, figure, passage)
    told = [*before, *passage.said]
    against = figure.meaning.against.measures if figure.meaning.against else ()
    main = kin - ({*against} - {*figure.meaning.measures})
    named = [*wording.called_up(_cues(told) | _implied(figure))]
    telling = {topic for each in told for topic in each.topics} - general - FIGURES
    titled = not kin and telling & _cues(figure.words)
    if titled or any(id in main and needed & telling for id, needed in named):
        foreign = [each for each in foreign if _competes(each, figure, passage)]
    rivals = [*wording.called_up(_cues(about) | _implied(figure))]
    for id, needed in (each for each in rivals if each[0] not in kin):
        if wrong := next((each for each in foreign if each.topics & needed), None):
            yield _mistaken(wrong, id, figure)
            return
    if figure.implied or figure.last == "count" or not figure.measures:
        return
    yield from _another_verb(figure, passage)
    # Even a general word is another's, if that one is named and this one is not.
    beside = {each.id for f in passage.figures for each in f.measures}
    is_named, is_named_here = _is_named(figure, before), not kin.isdisjoint(dict(rivals))
    for id, needed in (each for each in rivals if each[0] not in kin):
        # A rate or a price is for people, whose words it may use.
        unit, own = wording.model.pack.measures[id].unit, figure.measures[0].unit
        if own in ("percent", "dollars") and unit not in (own, "dollars"):
            continue
        for said in (s for s in about if s.topics & needed - FIGURES - _tested(s, figure, passage)):
            is_distinct = said.topics.isdisjoint(_own_cues(figure) - general)
            if not is_named or (id in beside and is_distinct and not is_named_here):
                yield _mistaken(said, id, figure)
                return


def _foreign(about: list[Said], figure: Cited, passage: Passage) -> list[Said]:
    """The words that no figure in the sentence accounts for."""
    vocabulary = figure.wording.vocabulary
    shown = [each for f in passage.figures for each in (f.row_figures if f.implied else [f])]
    allowed = {cue for each in shown for cue in _own_cues(each)} | FIGURES
    # A general word fits any measure, unless it is the figure's own verb.
    verb = set() if figure.implied else passage.near(passage.place_of(figure), -1).topics
    allowed |= {*vocabulary.general} - (verb & {*vocabulary.verbs})
    # As "unemployed" is in "unemployment rate".
    titled = stems(" ".join(f"{each.title} {each.subject or ''}" for each in figure.measures))
    words = (s for s in about if s.topics and not (s.picks or s.negated or s.topics & allowed))
    return [each for each in words if " ".join(stems(each.words)) not in titled]


def _tested(said: Said, figure: Cited, passage: Passage) -> set[str]:
    """The words of its conditions, which may stand anywhere but as the figure's own noun."""
    beside = any(passage.near(said, step).words == FIGURE for step in (-2, -1, 1, 2))
    return set() if beside else _cues(figure.conditions)


def _another_verb(figure: Cited, passage: Passage) -> Iterator[str]:
    """Rates share words. In "admitted X of those who enrolled", the verb tells which is meant."""
    wording, verb = figure.wording, passage.near(passage.place_of(figure), -1)
    if wording.is_a_verb(verb) and figure.measures[0].unit == "percent":
        called = wording.called_up(verb.topics | _implied(figure))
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
        called = figure.wording.called_up(cues | {"count", "amount"}) if cues else ()
        return {id for id, _ in called}

    of_the_file = {*keys(figure.meaning.dataset.replace("_", " "))}  # what all its columns count
    for condition in map(figure.wording.scan, figure.meaning.conditions):
        limits = [each.senses for each in condition if each.kind == "number"]
        for number in (s for s in passage.said if s.kind == "number" and s.senses in limits):
            named = _noun_of(number, passage)
            tested, said = measured(condition), measured(named)
            noun = passage.near(number, 1)
            if noun.kind == "entities" and not {*keys(noun.words)} <= of_the_file:
                named, said = [noun], {id for id, _ in figure.wording.called_up({"entities"})}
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


def _competes(said: Said, figure: Cited, passage: Passage) -> bool:
    """Whether a word could be what a figure, a rank or a change is of, by where it stands."""
    before, after = passage.near(said, -1), passage.near(said, 1)
    beside = [each for each in (before, after) if passage.unbroken(each.start, said.start)]
    if (
        said.topics & {*figure.wording.vocabulary.people}
        and passage.near(said, 2).topics & figure.cues
    ):
        return any(each.words == FIGURE for each in beside)  # "X of the applicants it admitted"
    is_tied = any(s.words == FIGURE or s.kind in ("word", "number", "option") for s in beside)
    is_its_kind = before.kind in ("in", "of") and passage.near(said, -2).words == FIGURE
    is_the_whole = figure.meaning.against and before.kind in ("of", "among", "those")
    is_a_term = " " in said.words and before.kind != "before"
    is_tied |= before.kind == "edge" and passage.unbroken(said.start, figure.start)  # its subject
    return bool(is_tied or is_its_kind or is_the_whole or is_a_term or before.kind == "by")


def _in_its_headers_words(figure: Cited, passage: Passage) -> Passage:
    """With no word for its own column, "male" is taken for a file's column `men`."""
    if figure.implied or not figure.wording.vocabulary.derived:
        return passage
    about, own = passage.about(figure), figure.cues - FIGURES - {"entities"}
    said = [figure.wording.as_header(each) if each in about else each for each in passage.said]
    meant = replace(passage, said=said)
    return meant if own and own.isdisjoint(_cues(meant.about(figure))) else passage


def _implied(figure: Cited) -> set[str]:
    """The kind of figure needs no word, since it is printed with its sign."""
    if not figure.measures:
        return set()
    unit = None if figure.last == "rank" else figure.measures[0].unit
    kinds = {"percent": {"share", "rate"}, "dollars": {"amount"}}.get(unit or "", {"count"})
    return kinds | ({"average", "median"} if figure.measures[0].aggregate != "sum" else {"total"})


def is_paraphrased(figure: Cited, said: Sequence[Said]) -> bool:
    """A file's column is known only by its header, so other words for it cannot be judged."""
    own = figure.cues - FIGURES - {"entities"}
    is_a_column = figure.wording.vocabulary.derived and own and not figure.implied
    counts_rows = "entities" in figure.cues or figure.citation.column.role != "figure"
    return bool(is_a_column) and not counts_rows and own.isdisjoint(_cues(said))


def _is_named(figure: Cited, said: Sequence[Said]) -> bool:
    """Whether the words call up its measure, given its filters, or are the catalog's own for it."""
    measure, scan, cues = figure.measures[0], figure.wording.scan, _cues(said)
    called = figure.wording.called_up(cues | _implied(figure) | {*figure.own})
    if any(id in figure.kin and (own & cues or own <= _implied(figure)) for id, own in called):
        return True
    texts = filter(None, [measure.title, measure.subject, measure.says])
    titles = [scan(_SLOT.sub(";", text)) for text in texts]
    # "Enrolled X freshmen" says "admitted students who enrolled", who are all freshmen.
    whom = {id: tuple(own[:1]) for id, own in measure.inherent.items()}
    titles += [titles[0][-1:] for each in said if agrees(each, whom, figure.wording)]
    wanted = ({topic for each in title for topic in each.topics} - FIGURES for title in titles)
    return any(topics and topics <= cues for topics in wanted)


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
    about = passage.about(figure)
    real = [f for f in passage.figures if f.meaning.factor not in (1, -1) or _says_real(f)]
    said = [each for each in about if not each.negated]
    priced = any(a.kind == "period" and b.words.lower() == "dollars" for a, b in pairwise(said))
    if (priced or any(each.option("constant_dollars") == "true" for each in said)) and not real:
        yield f"{figure.name} is not adjusted for inflation. Use query_measure's constant_dollars."
    nominal = any(each.option("constant_dollars") == "false" for each in about)
    if nominal and figure in real and len(real) == len(passage.figures):
        yield f"{figure.name} is adjusted for inflation."


def _says_real(figure: Cited) -> bool:
    """Its words are read in plain English, since a file's vocabulary takes them for a column."""
    phrases = load_vocabulary(None).options["constant_dollars=true"]
    wanted = "|".join(" ".join(key) for phrase in phrases for key in spellings(phrase))
    own = " ".join(keys(" ".join([figure.meant, *figure.meaning.provisos])))
    return bool(re.search(rf"(?<!not )\b(?:{wanted}|(?:19|20)\d\d\S*(?: \d\d)? dollars)\b", own))
