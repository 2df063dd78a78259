"""All the checks of a text's claims, and the note that stands in for them where they cannot run."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from catalog.questions.lexicon import Lexicon
from mcp_server.answers.claims import (
    directions,
    groups,
    leanings,
    measures,
    omissions,
    periods,
    ranks,
    ratios,
    remarks,
    scales,
    significance,
    standings,
    unsaid_periods,
)
from mcp_server.answers.claims.cited import Cited
from mcp_server.answers.claims.omissions import Omission
from mcp_server.answers.claims.passages import Passage, passages
from mcp_server.answers.claims.said import FIGURE, LABEL, Said
from mcp_server.answers.claims.vocabulary import ClaimVocabulary
from mcp_server.results.references import REFERENCE, Lookup, citations, literal
from mcp_server.session import Session
from mcp_server.types import Result

RECENT_QUESTIONS = 20
COMPUTED = ", computed from "  # several figures of one Python step share what follows


def faults_in(
    session: Session, text: str, lookup: Lookup, about: Sequence[Result] = ()
) -> list[str]:
    """`about` are results whose rows it may speak of without citing them."""
    sentences, of_sums = _read_with_sums(session, text, lookup, about)
    if not any(each.figures for each in sentences):
        return []
    return list(dict.fromkeys([*_false(sentences), *_unsaid(sentences), *of_sums]))


def faults_in_sums(
    session: Session, text: str, lookup: Lookup, about: Sequence[Result] = ()
) -> list[str]:
    """Those of typed factors and of margins of error, which no proofreader can excuse."""
    return _read_with_sums(session, text, lookup, about)[1]


def _read_with_sums(
    session: Session, text: str, lookup: Lookup, about: Sequence[Result]
) -> tuple[list[Passage], list[str]]:
    """The sentences keep only those figures that the writer's own words speak of."""
    sentences = read(session, text, lookup, about)
    figures = [figure for passage in sentences for figure in passage.figures]
    written = [f for each in sentences if not _is_quoted(each, text) for f in each.figures]
    claimed = {each for each in written if not significance.is_margin(each)}
    sentences = [replace(s, figures=[f for f in s.figures if f in claimed]) for s in sentences]
    if not claimed:
        return sentences, []
    asked = (step.content["text"] for step in session.steps("question", last=RECENT_QUESTIONS))
    scan = figures[0].wording.scan
    given = {n for each in [*asked, *_notes(figures)] for said in scan(each) for n in said.numbers}
    faults = [*significance.unsaid(written)] if not about else []  # a chart draws its margins
    for passage in filter(_states_something, sentences):
        faults += [*scales.faults(passage, given), *significance.faults(passage)]
    return sentences, faults


def without_claims(session: Session, text: str, lookup: Lookup, own: str) -> str:
    """Takes out the numbers that are checked as claims: multiples, bounds, labels and quarters.

    `own` is what is left of the text to be searched for typed figures."""
    sentences = read(session, text, lookup)
    true = ratios.borne_out(sentences)
    for each in reversed(ratios.worded(own)):
        own = own[: each.start] + own[each.end :] if each.text in true else own
    cited = [figure for passage in sentences for figure in passage.figures]
    phrases = [each for passage in sentences for each in passage.said]
    for passage in sentences:
        for said in (*scales.restated(passage, phrases), *groups.labels_in(passage, cited)):
            lead = passage.text[max(said.start - 2, 0) : said.start]  # to find this one again
            lead = lead.replace(FIGURE, "}").replace(LABEL, "}")
            own = own.replace(lead + passage.text[said.start : said.end], f"{lead} ; ", 1)
    if any(map(periods.is_quarterly, cited)):
        own = re.sub(r"(?<!\ba )\bquarters?\b(?! of (?!\d))", "", periods.QUARTER.sub("", own))
    return own


def without_doubled_signs(session: Session, text: str, lookup: Lookup) -> str:
    """So that "fell {r1.change}" prints as "fell 4%", with no second call to the writer."""
    cited = citations(text, lookup)
    if not any(each.text.startswith("-") for each in cited):
        return text
    figures = ((f, each) for each in read(session, text, lookup) for f in each.figures)
    twice = [f.citation for f, each in figures if directions.has_its_sign_twice(f, each)]
    marks = iter(["|abs" * (each in twice) for each in cited])
    return REFERENCE.sub(lambda found: f"{found[0][:-1]}{next(marks)}}}", text)


def with_what_was_counted(session: Session, text: str, lookup: Lookup, *, was_read: bool) -> str:
    """The query's own account of the figures that the check cannot tie to the words, said once.

    After a proofreader, those are only the figures whose meaning is unsettled."""
    sentences = read(session, text, lookup)
    said = [each for passage in sentences for each in passage.said]
    own = [each for each in sentences if not (was_read or _is_quoted(each, text))]
    hinted = [(f, each.words) for f, omitted in _omissions(own) for each in omitted if each.hinted]
    by_row = [f for f, words in hinted if any(key.label == words for key in f.keys)]
    unsettled = [
        (passage.end, each.counted if each in by_row else each.meant)
        for passage in sentences
        for each in passage.figures
        if each.citation.checked is False
        or each in dict(hinted)
        or (not was_read and measures.is_paraphrased(each, said))
    ]
    if not unsettled:
        return text
    by_origin: dict[str, dict[str, None]] = {}
    for _, note in unsettled:
        name, link, origin = note.partition(COMPUTED)
        by_origin.setdefault(link + origin, {})[name] = None
    notes = ((", " if origin else "; ").join(names) + origin for origin, names in by_origin.items())
    end = len(text[: unsettled[-1][0]].rstrip())
    return f"{text[:end]} [Counted: {literal('; '.join(notes))}.]{text[end:]}"


def read(
    session: Session, text: str, lookup: Lookup, about: Sequence[Result] = ()
) -> list[Passage]:
    known: dict[str, ClaimVocabulary | None] = {}

    def of_result(result: Result) -> ClaimVocabulary | None:
        if (dataset := _dataset_of(session, result)) not in known:
            known[dataset] = wording_of(session, result)
        return known[dataset]

    return passages(text, lookup, of_result, about)


def wording_of(session: Session, result: Result) -> ClaimVocabulary | None:
    if (dataset := _dataset_of(session, result)) not in session.datasets:
        return None
    # The reader keeps none for a data set without measures, whose SQL is checked all the same.
    kept = session.catalog.reader(session.datasets).lexicon(dataset)
    lexicon = kept or Lexicon(session.catalog.model(dataset))
    return ClaimVocabulary(lexicon, session.desk.knowledge.terms(session.caller))


def _dataset_of(session: Session, result: Result) -> str:
    """Empty for a result that has no meanings."""
    meant = [column.meaning.dataset for column in result.columns if column.meaning]
    tables = session.catalog.version.tables
    used = [tables[each.table].dataset for each in result.sources if each.table in tables]
    return next(filter(None, [*meant, *used]), "") if meant else ""


def _is_quoted(passage: Passage, text: str) -> bool:
    """Whether it is part of a result's own sentence, which was made from its meaning."""
    own = {each.result.sentence for each in passage.figures} - {None}
    return any(0 <= (at := text.find(str(s))) < passage.end <= at + len(str(s)) for s in own)


def _false(sentences: list[Passage]) -> Iterator[str]:
    before: list[Said] = []
    cited = [f for each in sentences for f in each.figures if not f.implied]
    listed = any(f.result.row_count > 1 for each in sentences for f in each.figures)
    for at, passage in enumerate(sentences):
        earlier = sentences[:at]
        before += passage.said
        following = (each for each in sentences[at + 1 : at + 2] if each.points_back)
        before += [s for each in following for s in each.said if s.option("across")]  # a median
        yield from ranks.faults(passage, listed=listed)
        yield from leanings.faults(passage, sentences[at + 1 :])
        if _states_something(passage):
            yield from groups.faults(passage)
            yield from periods.faults(passage)
            yield from periods.carried(passage, earlier)
            yield from measures.faults(passage, before)
            yield from directions.faults(passage)
            yield from standings.faults(passage)
            yield from scales.turned(passage, passage.figures)
        else:
            yield from remarks.faults(passage, cited)
        if passage.points_back and passage.before:
            yield from remarks.of_figures_before(passage)


def _states_something(passage: Passage) -> bool:
    """A remark that merely names a row, as a caveat may, is no claim about its figure."""
    return any(not each.implied for each in passage.figures) or (
        bool(passage.figures) and any(ranks.claims(passage))
    )


def _omissions(sentences: list[Passage]) -> Iterator[tuple[Cited, list[Omission]]]:
    said = [each for passage in sentences for each in passage.said]
    text = " ".join(passage.text for passage in sentences)
    notes = _notes([figure for passage in sentences for figure in passage.figures])
    for passage in filter(_states_something, sentences):
        noted = [each for note in notes for each in passage.wording.scan(note)]
        for figure in passage.figures:
            ranked = _is_ranked(passage) or any(
                _is_ranked(each) for each in sentences if each.points_back and figure in each.before
            )
            unmet = [*scales.unsaid(figure, [*said, *noted], ranked=ranked)]
            if unsaid_periods.is_from_rows(figure):
                unmet += unsaid_periods.unsaid(figure, said, text, passage)
            floors = scales.floors(figure)
            narrowing = omissions.unsaid(figure, said, text, ranked=ranked)
            yield figure, [*narrowing, *(Omission(words, words in floors) for words in unmet)]


def _is_ranked(passage: Passage) -> bool:
    return any(ranks.claims(passage)) or any(each.last == "rank" for each in passage.figures)


def _unsaid(sentences: list[Passage]) -> Iterator[str]:
    for figure, omitted in _omissions(sentences):
        if missing := [each.words for each in omitted if not each.hinted]:
            yield f"{figure.name} is narrower than your words. Say: {'; '.join(missing)}."


def _notes(figures: list[Cited]) -> list[str]:
    """What code shows beside an answer."""
    return [note for figure in figures for note in figure.result.assumptions]
