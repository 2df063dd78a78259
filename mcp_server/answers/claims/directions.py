"""Rises and falls, more and fewer: the words must go the way that the figures do."""

import re
from collections.abc import Iterator
from itertools import pairwise

from catalog.questions.words import keys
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
_STANDING = re.compile(r"(?P<ahead>ahead|le(?:d|ads?|ading)|outpac\w+)|behind|trail\w*|lag\w*")
_HEDGED = re.compile(
    r" (?:twice|half|double|triple|quadruple|\w+ times|an? (?:third|quarter|fifth))"
)
_COMPARATIVES = {"more": 1, "more_than": 1, "fewer": -1, "less_than": -1}


def faults(passage: Passage, that: list[Cited]) -> Iterator[str]:
    """`that` is the figure of the sentence before, if this one opens by pointing at it."""
    for figure in passage.figures:
        if figure.number is None or figure.last == "rank":
            continue
        if figure.last in CHANGES | GAPS:
            yield from _of_difference(figure, passage)
        elif figure.meaning.settled:
            yield from _of_level(figure, passage)
    yield from _comparisons(passage, that)


def of_named_rows(passage: Passage, previous: list[Cited]) -> Iterator[str]:
    """As in "Only Ohio grew faster" or "Only Ohio had more", where no figure is cited."""
    last = passage.said[-1] if passage.said else None
    way = _comparative(last, passage) if last and len(previous) == 1 else 0
    for figure in passage.figures:
        if way and figure.last not in CHANGES and _alike(figure, other := previous[0]):
            difference = (figure.number or 0) - (other.number or 0)
            if way * difference < 0:
                yield f"{figure.name} is {figure.citation.text}, beside {other.citation.text}."
        moved = figure.last in CHANGES and figure.number and _moves(figure, passage)
        if moved and is_turned(figure, passage):
            yield f"{figure.name} went the other way. It is {figure.told}."


def _movement(said: Said, passage: Passage) -> int:
    """1 for a rise, -1 for a fall, and 0 for anything else."""
    if any(match.start(1) == said.start for match in _A_FALL.finditer(passage.text)):
        is_the_season = " " in said.words or passage.near(said, 1).topics  # "a fall headcount"
        return 0 if is_the_season else -1
    if said.words == "up to" and passage.near(said, -1).kind == "be":
        return 1
    if _NEUTRAL.search(said.words) or said.negated or passage.near(said, -1).kind == "not":
        return 0
    return {"up": 1, "down": -1}.get(said.option("change") or "", 0)


def _comparative(said: Said, passage: Passage, *, after_a_figure: bool = False) -> int:
    """Not where it only bounds a number or a time: "more than 5,000", "over the period"."""
    if said.kind.endswith("_than"):
        after = passage.near(said, 1)
        spatial = said.words.lower() in ("over", "beyond")
        after_a_figure |= any(each.start < said.start for each in passage.figures)
        bounds = after.words == "¤" and "than" in said.words and not after_a_figure
        if spatial or bounds or after.kind == "number" or _HEDGED.match(passage.text, said.end):
            return 0
    return 0 if " or " in said.words or said.negated else _COMPARATIVES.get(said.kind, 0)


def _standing(said: Said) -> int:
    """As in "led Howard by" and "points behind"."""
    found = _STANDING.fullmatch(said.words.lower())
    return 0 if not found else 1 if found["ahead"] else -1


def is_turned(figure: Cited, passage: Passage) -> bool:
    """Whether the words go one way, and the figures the other."""
    if figure.last in CHANGES | GAPS:
        said = _word_for(figure, passage)
        if said is None:
            return False
        way = _movement(said, passage) or _comparative(said, passage) or _standing(said)
        reverse = figure.last in GAPS and is_reversed(figure, passage)
        return (-way if reverse else way) * (figure.number or 0) <= 0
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
        return _nearest(figure, comparing or [*filter(_standing, passage.about(figure))])
    own = [said for said in passage.about(figure) if _movement(said, passage)]
    earlier = [s for s in passage.said if s.start < figure.start and _movement(s, passage)]
    return _nearest(figure, own + comparing) or _nearest(figure, earlier)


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
    elif has_its_sign_twice(figure, passage):
        yield f"“{said.words}” and the minus sign of {figure.name} cancel out. Add |abs."


def has_its_sign_twice(figure: Cited, passage: Passage) -> bool:
    """As in "fell -4%"."""
    signed = figure.last in CHANGES | GAPS and figure.citation.text.startswith("-")
    said = _word_for(figure, passage) if signed else None
    return said is not None and _sizes(said, figure, passage)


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


def is_reversed(figure: Cited, passage: Passage) -> bool | None:
    """Whether the sentence sets the gap's second side against its first. None if it has neither."""
    own, other = figure.meaning.filters, (figure.meaning.against or figure.meaning).filters
    sides = [
        {(id, str(value)) for id in picks if own.get(id) != other.get(id) for value in picks[id]}
        for picks in (own, other)
    ]
    # "The Edwardsville campus" is known by a word of its name.
    names = [
        {word for pick in side for word in keys(figure.wording.label(*pick))} for side in sides
    ]
    turns = (s for s in passage.about(figure) if s.kind.endswith("than") or _standing(s))
    pivot = next((said.start for said in turns), len(passage.text))
    for said in passage.said:
        picked = {(id, value) for id, values in said.picks.items() for value in values}
        first, second = (bool(picked & side) for side in sides)
        if first == second and said.words.istitle():
            first, second = ({*keys(said.words)} <= name for name in names)
        if first != second:
            return second != (said.start > pivot)
    return None


def _of_level(figure: Cited, passage: Passage) -> Iterator[str]:
    """A level that is said to have risen needs another period, or a change, to show it."""
    if (said := _nearest(figure, _moves(figure, passage))) is None:
        return
    if _stated(figure) or (_sizes(said, figure, passage) and not figure.implied):
        yield f"“{said.words}”: {figure.name} is {figure.told}."
    elif is_turned(figure, passage):
        yield f"“{said.words}”: the figures of {figure.result.name} go the other way."
    elif _runs_through_rows(said, passage):
        return
    elif not (_changes(figure, passage) or figure.meaning.conditions or _is_idle(said, passage)):
        yield f"“{said.words}”: nothing cited shows that. Query the change, or leave the word out."


def _runs_through_rows(said: Said, passage: Passage) -> bool:
    """As in "from Texas's X down to Utah's Y", which goes along a list and not through time."""
    way = _movement(said, passage) * (passage.near(said, 1).kind == "to")
    return any(
        way * ((last.number or 0) - (first.number or 0)) > 0
        for first, last in pairwise(passage.figures)
        if first.start < said.start < last.start and first.own != last.own and _alike(first, last)
    )


def _is_idle(said: Said, passage: Passage) -> bool:
    """As in "ran up the costs" and "adds up", where the word is part of a verb."""
    before, after = passage.near(said, -1), passage.near(said, 1)
    of_a_verb = before.kind == "unknown" and passage.unbroken(before.start, said.start)
    return said.words in ("up", "down") and of_a_verb and after.kind not in ("from", "to", "since")


def _changes(figure: Cited, passage: Passage) -> list[float]:
    """What bears on it: the figures cited with it, or else those of its result."""
    cited = [each for each in passage.figures if each is not figure]
    for others in (cited, [*figure.row_figures, *figure.column]):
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


def _comparisons(passage: Passage, that: list[Cited]) -> Iterator[str]:
    """As in "Texas had X, more than Ohio's Y" and "Texas had more than Ohio, X to Y".

    In "X is above Y but below Z", both words are said of X."""
    objects: list[Cited] = []
    for said in passage.said:
        way = _comparative(said, passage, after_a_figure=bool(that))
        before = [f for f in passage.figures if f.start < said.start and f not in objects]
        after = [f for f in passage.figures if f.start > said.start and not f.implied]
        pair = [*(before[-1:] or that), *after][:2]
        if not (way and pair[1:]):
            continue
        one, other = pair
        units = {(each.citation.column.unit, each.last) for each in pair}
        if len(units) > 1 or None in (one.number, other.number) or one.last in CHANGES | GAPS:
            continue
        linking = (each for each in passage.said if said.start <= each.start < other.start)
        bounds = one in after and passage.near(said, 1).words == "¤"
        if bounds or not any(s.kind.endswith(("than", "versus")) for s in linking):
            continue
        objects.append(other)
        if way * ((one.number or 0) - (other.number or 0)) <= 0:
            both = " and ".join(f"{each.name} is {each.citation.text}" for each in pair)
            yield f"“{said.words}”: {both}."
