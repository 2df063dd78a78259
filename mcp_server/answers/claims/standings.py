"""Comparisons: the cells on the two sides must stand as the words say, cited or only named."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product, takewhile

from mcp_server.answers.claims import periods
from mcp_server.answers.claims.cited import CHANGES, FIGURES, GAPS, Cited
from mcp_server.answers.claims.comparisons import Comparison
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.said import FIGURE, Said
from mcp_server.answers.claims.vocabulary import agrees


@dataclass(frozen=True)
class Standing:
    """One way to read a comparison."""

    subject: Cited
    other: Cited
    size: float  # the other's, or what it leaves of the whole
    named: tuple[Said, ...]  # the words that call up the two


def faults(passage: Passage) -> Iterator[str]:
    for comparison in (c for c in passage.comparisons if c.way and not _is_a_sign(c, passage)):
        for readings in _pooled(comparison, [*sides(comparison, passage)], passage):
            if not any(_holds(comparison, each) for each in readings):
                first = readings[0]
                cells = dict.fromkeys([first.subject, first.other])
                both = ", beside ".join(f"{each.name} is {each.citation.text}" for each in cells)
                names = "".join(f", “{each.words}”" for each in first.named if each.picks)
                yield f"“{comparison.said.words}”{names}: the figures go the other way. {both}."


def is_between_differences(comparison: Comparison, passage: Passage) -> bool:
    others = (each[0].other for each in sides(comparison, passage))
    return not _is_a_sign(comparison, passage) and any(f.last in CHANGES | GAPS for f in others)


def _is_a_sign(comparison: Comparison, passage: Passage) -> bool:
    """In "X fewer students" and "an extra X", the word only says which way X goes."""
    said = comparison.said
    sized = (f for f in passage.figures if f.last in CHANGES | GAPS and not f.implied)
    is_bare = said.kind in ("more", "fewer")
    return is_bare and any(f.start in (said.start - 2, said.end + 1) for f in sized)


def _pooled(
    comparison: Comparison, found: list[list[Standing]], passage: Passage
) -> list[list[Standing]]:
    """In "more than Ohio and Utah combined", the two are added up."""
    ends = [s.start for s in passage.said if s.option("pooled") == "true"]
    if not (found and ends and ends[-1] > comparison.pivot):
        return found
    added = (f for f in passage.figures if comparison.pivot < f.start < ends[-1])
    cells = {f.name: f.number or 0 for f in (*added, *(each[0].other for each in found))}
    return [[replace(found[0][0], size=sum(cells.values()))]]


def is_a_side(said: Said, passage: Passage) -> bool:
    """Whether it names one side. In "Texas led Ohio with X", X would have to be Texas's too."""
    for comparison in passage.comparisons:
        for each in (each for found in sides(comparison, passage) for each in found):
            is_its_own = passage.text.endswith(("'s ", "’s ", "' ", "("), 0, each.other.start)
            is_clear = comparison.takes_in(said.start) or is_its_own or not comparison.by_place
            if said in each.named and is_clear:
                return True
    return False


def sides(comparison: Comparison, passage: Passage) -> Iterator[list[Standing]]:
    """For each thing that the subject is set against, the readings that the cited results allow."""
    figures = _measured(comparison, passage.figures or passage.before, passage)
    for named in _objects(comparison, passage):
        readings = [each for f in figures for each in _readings(comparison, named, f, passage)]
        if readings:
            best = max(_fit(each, passage) for each in readings)
            yield [each for each in readings if _fit(each, passage) == best]


def _measured(comparison: Comparison, figures: list[Cited], passage: Passage) -> list[Cited]:
    """Those that its own noun fits: "a higher yield" is no count, and "fewer students" no price."""
    after = (each for each in passage.said if each.start >= comparison.said.end)
    words = [*takewhile(lambda each: each.kind == "word", after)]
    noun = {topic for each in words for topic in each.topics} - FIGURES
    if noun and noun <= {*passage.wording.vocabulary.people} and not comparison.by_place:
        unpriced = [each for each in figures if each.citation.column.unit != "dollars"]
        return [each for each in unpriced if each.citation.column.unit != "percent"] or unpriced
    return [each for each in figures if noun & each.cues] or figures


def _holds(comparison: Comparison, standing: Standing) -> bool:
    subject, way = standing.subject, comparison.way
    own, size = subject.number or 0, standing.size
    if comparison.by_place and subject.meaning.ranked:
        way *= 1 if (subject.meaning.ranked == "highest") == (subject.meaning.factor > 0) else -1
    elif own < 0 and size < 0 and subject.last in CHANGES:
        way = -way  # the greater fall
    return (way * (own - size) > 0) != comparison.said.negated


def _objects(comparison: Comparison, passage: Passage) -> list[list[Said]]:
    """In "than Duke or Rice did in 2021" there are two."""
    within = (said for said in passage.said if comparison.takes_in(said.start))
    words = [*takewhile(lambda said: said.kind not in ("have", "be"), within)]
    found: list[list[Said]] = [[]]
    for before, said in zip([None, *words], words, strict=False):
        if said.kind in ("and", "or") or (before and not passage.unbroken(before.end, said.start)):
            found.append([])
        found[-1].append(said)
    return found


def _readings(
    comparison: Comparison, named: list[Said], figure: Cited, passage: Passage
) -> Iterator[Standing]:
    pool = _comparable(figure, passage)
    others: list[Cited] = []
    called = [(said, {*called_by(said, pool, passage)}) for said in named]
    for _, cells in called:
        others = [each for each in others or pool if each in cells] or others
    if not others and figure.last == "share" and figure.number is not None:
        rest = (said for said in named if _is_the_rest(said, figure))
        yield from (Standing(figure, figure, 100 - figure.number, (said,)) for said in rest)
    if not others and not _is_open(comparison, passage):
        return
    said, subjects = _subject(comparison, others, pool, passage)
    others = others or _understood(comparison.said, subjects, pool, passage)
    for subject, other in product(_cited_first(subjects, passage), _cited_first(others, passage)):
        words = [each for each, cells in called if other in cells]
        unnamed = not said and words and all(each.words == FIGURE for each in words)
        if unnamed and subject in passage.figures:  # "more by day than by night, X to Y"
            subject, other = sorted((subject, other), key=lambda each: each.start)
        if subject is not other:
            yield Standing(subject, other, other.number or 0, (*said, *words))


def _cited_first(cells: list[Cited], passage: Passage) -> list[Cited]:
    return [each for each in cells if each in passage.figures] or cells


def _comparable(figure: Cited, passage: Passage) -> list[Cited]:
    """The cells that a figure could be set against, each once, and as it was cited if it was."""
    cells: dict[str, Cited] = {}
    for each in (*passage.figures, *passage.before, *figure.column, *figure.row_figures):
        alike = (each.citation.column.unit, each.last) == (figure.citation.column.unit, figure.last)
        if alike and each.number is not None and each.last != "rank":
            cells.setdefault(each.name, each)
    return [*cells.values()]


def called_by(said: Said, pool: list[Cited], passage: Passage) -> list[Cited]:
    """Those that a phrase singles out."""
    if said.words == FIGURE:
        cited = {each.name for each in passage.figures if said.start <= each.start < said.end}
        return [each for each in pool if each.name in cited]
    if said.negated or said.included:
        return []
    if periods.written(said):
        dated = (each for each in pool if each.last not in CHANGES or each.period)
        cells = [each for each in dated if periods.is_true_of(said, each, passage, strictly=True)]
    elif said.picks:
        cells = [each for each in pool if agrees(said, each.own, each.wording)]
    else:
        cells = [each for each in pool if (said.topics - FIGURES) & each.cues]
    return cells if len(cells) < len(pool) else []


def _subject(
    comparison: Comparison, others: list[Cited], pool: list[Cited], passage: Passage
) -> tuple[list[Said], list[Cited]]:
    """The last that was named before it. In "X is above Y but below Z", that is X both times."""
    free = [s for s in passage.said if not any(c.takes_in(s.start) for c in passage.comparisons)]
    for said in reversed([each for each in free if each.start < comparison.pivot]):
        cells = called_by(said, pool, passage)
        if cells and cells == others:
            return [], []  # "Texas had more than X" only rounds its own figure
        if cells and {*cells}.isdisjoint(others):
            return [said], cells
    later = [each for each in passage.figures if each.start > comparison.pivot]
    pointed_at = passage.before if passage.points_back else []
    return [], [f for f in (*pointed_at[::-1], *later) if f in pool and f not in others][:1]


def _is_open(comparison: Comparison, passage: Passage) -> bool:
    """Whether it leaves the other side to be understood: "Ohio was close behind, at Y"."""
    if comparison.by_place:
        return comparison.way < 0 and comparison.end <= comparison.said.end
    return comparison.pivot == comparison.end


def _understood(
    said: Said, subjects: Sequence[Cited], pool: list[Cited], passage: Passage
) -> list[Cited]:
    """The same figure of another: the one before the subject's own, or else the one after."""
    own = next((each for each in subjects if each in passage.figures), None)
    if own is None and subjects and not passage.figures:  # "Only Ohio had more"
        same = (f for f in passage.before if f.citation.column == subjects[0].citation.column)
        return [f for f in same if f in pool and f not in subjects][-1:]
    if own is None:
        return []
    clause = [s for s in passage.said if s.end < said.start and passage.unbroken(s.end, said.start)]
    has_a_subject = any(each.kind != "be" and each.words != FIGURE for each in clause)
    if has_a_subject and own.start < clause[0].start and not own.implied:
        return []  # a later clause may be about anything
    alike = [f for f in pool if f is not own and f.meaning.measures == own.meaning.measures]
    here = [each for each in passage.figures if each in alike and not each.implied]
    earlier = [f for f in here if f.start < own.start] if here else passage.before
    rest = [f for f in own.column if f.name != own.name] if own.result.row_count == 2 else []
    before = [each for each in earlier if each in alike][-1:]
    return before or [f for f in (*here, *rest) if f.own != own.own][:1]


def _fit(standing: Standing, passage: Passage) -> tuple[int, ...]:
    """The likeliest reading is of cells that were cited, and that differ least."""
    one, other = standing.subject, standing.other
    cited = sum(each in (*passage.figures, *passage.before) for each in (one, other))
    shared = {key.label for key in one.keys} & {key.label for key in other.keys}
    return one.meaning.measures == other.meaning.measures, cited, len(shared)


def _is_the_rest(said: Said, share: Cited) -> bool:
    """As men are of those who are not women."""
    dimensions, whole = share.wording.model.pack.dimensions, share.meaning.against or share.meaning
    return any(
        {*values, *share.own[id]} == {*dimensions[id].listed}
        for id, values in said.picks.items()
        if id in share.own and id in dimensions and id not in whole.filters
    )
