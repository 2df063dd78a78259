"""Rises and falls, more and fewer: the words must go the way that the figures do."""

import re
from collections.abc import Iterator
from itertools import pairwise

from mcp_server.answers.claims.cited import CHANGES, GAPS, Cited
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.periods import order_of
from mcp_server.answers.claims.vocabulary import Said

# The reader takes these for a change, and they do not say which way the figure went.
_NEUTRAL = re.compile(
    r"chang|chg|^fastest$|\bor\b|improv|move|shift|evolv|yoy|year.o", re.IGNORECASE
)
_A_FALL = re.compile(r"\b[Aa] (?:\w+ |¤ )?(fall)\b(?! (?:\d|semester|term))")
_TURN = re.compile(r"\b(?:but|while|after|before|then|though|although|despite|even|or)\b|;")
_COMPARATIVES = {"more": 1, "more_than": 1, "fewer": -1, "less_than": -1}


def faults(passage: Passage) -> Iterator[str]:
    for figure in passage.figures:
        if figure.number is None or figure.last == "rank":
            continue
        if figure.last in CHANGES | GAPS:
            yield from _of_difference(figure, passage)
        elif figure.meaning.settled:
            yield from _of_level(figure, passage)
    for one, other in pairwise(passage.figures):
        yield from between(one, other, passage)


def of_named_rows(passage: Passage) -> Iterator[str]:
    """As in "Only Ohio grew faster", where no figure is cited."""
    for figure in passage.figures:
        moved = figure.last in CHANGES and figure.number and _moves(figure, passage)
        if moved and is_turned(figure, passage):
            yield f"{figure.name} went the other way. It is {figure.told}."


def _movement(said: Said, passage: Passage) -> int:
    """1 for a rise, -1 for a fall, and 0 for anything else."""
    if any(match.start(1) == said.start for match in _A_FALL.finditer(passage.text)):
        is_the_season = said.topics or passage.near(said, 1).topics  # "a fall headcount"
        return 0 if is_the_season else -1
    if said.words == "up to" and passage.near(said, -1).kind == "be":
        return 1
    if _NEUTRAL.search(said.words) or said.negated or passage.near(said, -1).kind == "not":
        return 0
    return {"up": 1, "down": -1}.get(said.option("change") or "", 0)


def _comparative(said: Said, passage: Passage) -> int:
    """Not where it only bounds a number or a time: "more than 5,000", "over the period"."""
    if said.kind.endswith("_than"):
        after = passage.near(said, 1)
        spatial = said.words.lower() in ("over", "beyond")
        if (
            spatial
            or after.kind == "number"
            or (
                after.words == "¤" and "than" in said.words and not _follows_a_figure(said, passage)
            )
        ):
            return 0
    return 0 if " or " in said.words or said.negated else _COMPARATIVES.get(said.kind, 0)


def _follows_a_figure(said: Said, passage: Passage) -> bool:
    return any(each.start < said.start for each in passage.figures)


def is_turned(figure: Cited, passage: Passage) -> bool:
    """Whether the words go one way, and the figures the other."""
    if figure.last in CHANGES | GAPS:
        said = _word_for(figure, passage)
        return said is not None and _way(said, figure, passage) * (figure.number or 0) <= 0
    said, shown = _nearest(figure, _moves(figure, passage)), _changes(figure, passage)
    return bool(said and shown and all(each * _movement(said, passage) <= 0 for each in shown))


def claims_a_difference(figure: Cited, passage: Passage) -> bool:
    if figure.last in CHANGES | GAPS:
        return _word_for(figure, passage) is not None
    return bool(_moves(figure, passage)) or any(_comparative(s, passage) for s in passage.said)


def _moves(figure: Cited, passage: Passage) -> list[Said]:
    """The words of rising and falling, but for those that a condition of its own accounts for."""
    about = passage.about(figure)
    return [s for s in about if _movement(s, passage) and s.option("change") not in _stated(figure)]


def _stated(figure: Cited) -> set[str | None]:
    """The ways that those whom it counts went, as in a count of colleges that shrank."""
    words = (each for each in figure.conditions if not _NEUTRAL.search(each.words))
    return {each.option("change") for each in words if figure.last not in CHANGES} - {None}


def _nearest(figure: Cited, words: list[Said]) -> Said | None:
    def distance(said: Said) -> int:
        return min(abs(said.start - figure.start), abs(said.end - figure.start))

    return min(words, key=distance, default=None)


def _word_for(figure: Cited, passage: Passage) -> Said | None:
    """The one that gives a change or a gap its direction. In a list, the first serves for all."""
    comparing = [said for said in passage.about(figure) if _comparative(said, passage)]
    if figure.last in GAPS:
        return _nearest(figure, comparing)
    own = [said for said in passage.about(figure) if _movement(said, passage)]
    earlier = [s for s in passage.said if s.start < figure.start and _movement(s, passage)]
    return _nearest(figure, own + comparing) or _nearest(figure, earlier)


def _way(said: Said, figure: Cited, passage: Passage) -> int:
    way = _movement(said, passage) or _comparative(said, passage)
    return -way if figure.last in GAPS and _is_reversed(figure, passage) else way


def _of_difference(figure: Cited, passage: Passage) -> Iterator[str]:
    said, number = _word_for(figure, passage), figure.number or 0
    if said is None:
        if number < 0 and "abs" in figure.citation.styles and figure.last in CHANGES:
            yield f"{figure.name} is a fall, and nothing says so. Say that it fell, or drop |abs."
    elif is_turned(figure, passage):
        truth = "positive" if number > 0 else "negative" if number < 0 else "zero"
        yield f"“{said.words}”: {figure.name} is {truth}, and is {figure.told}."
    elif against := _contrary(figure, said, passage):
        yield f"“{against.words}”: {figure.name} went the other way. It is {figure.told}."
    elif figure.citation.text.startswith("-") and _sizes(said, figure, passage):
        yield f"“{said.words}” and the minus sign of {figure.name} cancel out. Add |abs."


def _contrary(figure: Cited, said: Said, passage: Passage) -> Said | None:
    """Another word of the same stretch that goes against it, with no "but" between them."""
    for other in _moves(figure, passage) if figure.last in CHANGES else ():
        between = passage.text[min(other.end, said.end) : max(other.start, said.start)]
        if _movement(other, passage) * (figure.number or 0) < 0 and not _TURN.search(between):
            return other
    return None


def _sizes(said: Said, figure: Cited, passage: Passage) -> bool:
    """Whether the figure is given as the size of the move: "fell by X", "an X drop"."""
    place = passage.place_of(figure)
    linked = passage.near(place, -2) is said and passage.near(place, -1).kind in ("by", "of")
    after = passage.near(place, 1) is said and passage.unbroken(place.start, said.start)
    return linked or after or passage.near(place, -1) is said


def _is_reversed(figure: Cited, passage: Passage) -> bool:
    """Whether the sentence sets the gap's second group against its first."""
    own, other = figure.meaning.filters, (figure.meaning.against or figure.meaning).filters
    apart = [id for id in own if own[id] != other.get(id)]
    than = next(
        (s.start for s in passage.about(figure) if s.kind.endswith("than")), len(passage.text)
    )
    for said in passage.said:
        for picks, second in ((own, False), (other, True)):
            if any({*said.picks.get(id, ())} & {*map(str, picks.get(id, ()))} for id in apart):
                return second != (said.start > than)
    return False


def _of_level(figure: Cited, passage: Passage) -> Iterator[str]:
    """A level that is said to have risen needs another period, or a change, to show it."""
    if (said := _nearest(figure, _moves(figure, passage))) is None:
        return
    if _stated(figure) or (_sizes(said, figure, passage) and not figure.implied):
        yield f"“{said.words}”: {figure.name} is {figure.told}."
    elif is_turned(figure, passage):
        yield f"“{said.words}”: the figures of {figure.result.name} go the other way."
    elif not _changes(figure, passage) and not figure.meaning.conditions:
        yield f"“{said.words}”: nothing cited shows that. Query the change, or leave the word out."


def _changes(figure: Cited, passage: Passage) -> list[float]:
    """What bears on it: the figures cited with it, or else those of its result."""
    cited = [each for each in passage.figures if each is not figure]
    rows = range(min(len(figure.result.rows), 200))
    for others in (cited, [*figure.row_figures, *map(figure.beside, rows)]):
        others = [each for each in others if each.own == figure.own and each.number is not None]
        found = [each.number or 0 for each in others if each.last in CHANGES]
        if found := found or [c for each in others if (c := _change(figure, each)) is not None]:
            return found
    return []


def _change(one: Cited, other: Cited) -> float | None:
    first, second = order_of(one), order_of(other)
    if not (first and second and _alike(one, other)) or first == second:
        return None
    difference = (other.number or 0) - (one.number or 0)
    return difference if first < second else -difference


def _alike(one: Cited, other: Cited) -> bool:
    same = (one.meaning.measures, one.meaning.operations) == (
        other.meaning.measures,
        other.meaning.operations,
    )
    return same and one.number is not None and other.number is not None


def between(one: Cited, other: Cited, passage: Passage) -> Iterator[str]:
    """As in "Texas had X, more than Ohio's Y" and "Texas had more than Ohio, X to Y"."""
    units = {(each.citation.column.unit, each.last) for each in (one, other)}
    if len(units) > 1 or None in (one.number, other.number) or one.last in CHANGES | GAPS:
        return
    start = passage.about(one)[0].start
    words = [said for said in passage.said if start <= said.start < other.start]
    compared = any(said.kind in ("than", "versus") or said.kind.endswith("_than") for said in words)
    for said in words if compared else ():
        bounds = said.start < one.start and passage.near(said, 1).words == "¤"
        way = (
            0
            if bounds or (said.start < one.start and one is not passage.figures[0])
            else _comparative(said, passage)
        )
        if way and way * ((one.number or 0) - (other.number or 0)) <= 0:
            both = " and ".join(f"{each.name} is {each.citation.text}" for each in (one, other))
            yield f"“{said.words}”: {both}."
