"""Rises and falls, more and fewer: the words must go the way that the figures do."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mcp_server.answers.claims import standings
from mcp_server.answers.claims.cited import CHANGES, FIGURES, GAPS, Cited
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.periods import order_of
from mcp_server.answers.claims.said import Said

# The reader takes these for a change, and they do not say which way the figure went.
_NEUTRAL = re.compile(
    r"chang|chg|^fastest$|\bor\b|improv|move|shift|evolv|yoy|year.o", re.IGNORECASE
)
_A_FALL = re.compile(r"\b[Aa] (?:\w+ |¤ )?(fall)\b(?! (?:\d|semester|term))")
_TURN = re.compile(r"\b(?:but|while|after|before|then|though|although|despite|even|or)\b|;")


def faults(passage: Passage) -> Iterator[str]:
    for figure in passage.figures:
        if figure.number is None or figure.last == "rank":
            continue
        if figure.last in CHANGES | GAPS:
            yield from _of_difference(figure, passage)
        elif figure.meaning.settled:
            yield from _of_level(figure, passage)


def of_named_rows(passage: Passage) -> Iterator[str]:
    """As in "Only Ohio grew faster", where no figure is cited."""
    for figure in passage.figures:
        moved = figure.last in CHANGES and figure.number and _moves(figure, passage)
        if moved and is_turned(figure, passage):
            yield f"{figure.name} went the other way. It is {figure.told}."


def movement(said: Said, passage: Passage) -> int:
    """1 for a rise, -1 for a fall, and 0 for anything else."""
    if any(match.start(1) == said.start for match in _A_FALL.finditer(passage.text)):
        is_the_season = " " in said.words or passage.near(said, 1).topics  # "a fall headcount"
        return 0 if is_the_season else -1
    is_comparative = any(each.said is said for each in passage.comparisons)  # "more selective"
    if _NEUTRAL.search(said.words) or is_comparative:
        return 0
    return {"up": 1, "down": -1}.get(said.option("change") or "", 0)


def steps(figure: Cited) -> dict[str | None, float]:
    """How far a level moved into each period of its result, oldest first."""
    rows = [f for f in figure.column if f.own == figure.own and f.period and order_of(f)]
    if figure.last in CHANGES or any(f.number is None for f in rows):
        return {}
    rows.sort(key=lambda each: order_of(each) or ())
    return {b.period: (b.number or 0) - (a.number or 0) for a, b in pairwise(rows)}


def _goes_against(said: Said, way: int, number: float) -> bool:
    return (way * number > 0) == said.negated


def is_turned(figure: Cited, passage: Passage) -> bool:
    """Whether the words go one way, and the figures the other."""
    if figure.last in CHANGES | GAPS:
        said = _word_for(figure, passage)
        if said is None:
            return False
        compared = (each.way for each in passage.comparisons if each.said is said)
        way = movement(said, passage) or next(compared)
        reverse = figure.last in GAPS and is_reversed(figure, passage)
        return _goes_against(said, -way if reverse else way, figure.number or 0)
    said = _nearest(figure, _moves(figure, passage))
    if not (said and (shown := _changes(figure, passage))):
        return False
    return all(_goes_against(said, movement(said, passage), each) for each in shown)


def claims_a_difference(figure: Cited, passage: Passage) -> bool:
    if figure.last in CHANGES | GAPS:
        return _word_for(figure, passage) is not None
    return bool(_moves(figure, passage) or [each for each in passage.comparisons if each.way])


def _moves(figure: Cited, passage: Passage) -> list[Said]:
    """The words of rising and falling, but for those that a condition of its own accounts for."""
    moves = (said for said in passage.about(figure) if movement(said, passage))
    return [s for s in moves if s.negated or movement(s, passage) not in _stated(figure)]


def _stated(figure: Cited) -> set[int]:
    """The ways that those whom it counts went, as in a count of colleges that shrank."""
    if figure.last in CHANGES:
        return set()
    counted = figure.last in ("count", "share") and CHANGES & {*figure.meaning.operations}
    words = [s for f in figure.row_figures for s in f.words] if counted else figure.conditions
    ways = (each.option("change") for each in words if not _NEUTRAL.search(each.words))
    return {1 if way == "up" else -1 for way in ways if way}


def _nearest(figure: Cited, words: list[Said]) -> Said | None:
    at = figure.start
    return min(words, key=lambda said: min(abs(said.start - at), abs(said.end - at)), default=None)


def _word_for(figure: Cited, passage: Passage) -> Said | None:
    """The one that gives a change or a gap its direction. In a list, the first serves for all."""
    about = passage.about(figure)
    found = [c for c in passage.comparisons if c.way]
    found = [c for c in found if passage.owner(c.said) is figure or c.pivot == figure.start + 2]
    comparing = [each.said for each in found if not each.by_place]
    # "More than Ohio" sets it against another change or gap, and says nothing of its sign.
    relative = [each.said for each in found if standings.is_between_differences(each, passage)]
    comparing = [said for said in comparing if said not in relative]
    if figure.last in GAPS:
        return _nearest(figure, comparing or [c.said for c in found if c.said not in relative])
    own = [said for said in about if movement(said, passage)]
    earlier = [s for s in passage.said if s.start < figure.start and movement(s, passage)]
    return _nearest(figure, own + comparing) or _nearest(figure, earlier)


def _of_difference(figure: Cited, passage: Passage) -> Iterator[str]:
    said, number = _word_for(figure, passage), figure.number or 0
    if said is None:
        # "Ohio fell X. Utah was next, at Y" goes on with falls.
        before = [each.number or 0 for each in passage.before if each.last in CHANGES]
        goes_on = before and max(before) < 0
        unsigned = "abs" in figure.citation.styles and figure.last in CHANGES
        if number < 0 and unsigned and not goes_on:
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
    shown = [figure.number or 0] if figure.last in CHANGES else _changes(figure, passage)
    for other in _moves(figure, passage) if shown and figure.last not in GAPS else ():
        between = passage.text[min(other.end, said.end) : max(other.start, said.start)]
        wrong = all(_goes_against(other, movement(other, passage), each) for each in shown)
        is_the_same = passage.text.endswith(("of that ", "of this "), 0, other.start)
        if wrong and not ((_TURN.search(between) and not is_the_same) or _is_idle(other, passage)):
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
    turns = (c for c in passage.comparisons if c.way and passage.owner(c.said) is figure)
    pivot = next((each.pivot for each in turns if each.pivot < each.end), len(passage.text))
    named = sides_named(figure, passage.said)
    return next((is_second != (said.start > pivot) for said, is_second in named), None)


def sides_named(figure: Cited, phrases: Sequence[Said]) -> Iterator[tuple[Said, bool]]:
    """Each phrase that names one side of a gap, and whether that is the second."""
    own, other = figure.meaning.filters, (figure.meaning.against or figure.meaning).filters
    sides = [
        {(id, str(value)) for id in picks if own.get(id) != other.get(id) for value in picks[id]}
        for picks in (own, other)
    ]
    second_of = {*(figure.meaning.against or figure.meaning).measures}
    measures = ({*figure.meaning.measures} - second_of or second_of, second_of)
    cues = [{cue for id in ids for cue in figure.wording.cues_of(id)} for ids in measures]
    if figure.test and figure.last not in GAPS:
        cues = [*figure.test[1:]]
    for said in map(figure.wording.as_header, phrases):
        picked = {(id, value) for id, values in said.picks.items() for value in values}
        first, second = (bool(picked & side) for side in sides)
        if first == second and said.topics:  # two columns of a file, such as men and women
            first, second = (bool(said.topics & each - FIGURES) for each in cues)
        if first != second:
            yield said, second


def _of_level(figure: Cited, passage: Passage) -> Iterator[str]:
    """A level that is said to have risen needs another period, or a change, to show it."""
    reverse = is_reversed(figure, passage) if figure.test else None
    for each in (c for c in passage.comparisons if c.way):
        of_periods = any(s.kind == "period" and each.takes_in(s.start) for s in passage.said)
        ways = _stated(figure) if of_periods else set()
        if figure.test and reverse is not None and not [*standings.sides(each, passage)]:
            ways = {figure.test[0] * (-1 if reverse != each.said.negated else 1)}
        if ways and each.way not in ways:
            yield f"“{each.said.words}”: {figure.name} is {figure.told}."
    said = _nearest(figure, [s for s in _moves(figure, passage) if not _is_idle(s, passage)])
    if said is None:
        return
    if _stated(figure) or (_sizes(said, figure, passage) and not figure.implied):
        yield f"“{said.words}”: {figure.name} is {figure.told}."
    elif wrong := said if is_turned(figure, passage) else _contrary(figure, said, passage):
        yield f"“{wrong.words}”: the figures of {figure.result.name} go the other way."
    elif not _changes(figure, passage):
        yield f"“{said.words}”: nothing cited shows that. Query the change, or leave the word out."


def _is_idle(said: Said, passage: Passage) -> bool:
    """As in "ran up the costs" and "adds up", where the word is part of a longer verb."""
    before, after = passage.near(said, -1), passage.near(said, 1)
    if after.words in ("outside", "short", "behind", "within"):  # "fell short" is no fall
        return said.words.startswith(("fell", "fall"))
    of_a_verb = before.kind == "unknown" and passage.unbroken(before.start, said.start)
    goes_on = after.kind in ("from", "to", "since", "by") or passage.text[said.end :][:2] == " ¤"
    is_a_particle = said.words == "up" and not before.words.endswith("ly")
    return is_a_particle and of_a_verb and not goes_on


def _changes(figure: Cited, passage: Passage) -> list[float]:
    """What bears on it: the figures cited with it, or else those of its result."""
    cited = [each for each in passage.figures if each is not figure]
    cited += [] if cited or " from " in passage.text else passage.before  # "It then fell to X"
    for others in (_base(figure, cited, passage), cited, [*figure.row_figures, *figure.column]):
        others = [each for each in others if each.own == figure.own and each.number is not None]
        found = [each.number or 0 for each in others if each.last in CHANGES]
        if found := found or [c for each in others if (c := _change(figure, each)) is not None]:
            return found
    return []


def _base(figure: Cited, cited: list[Cited], passage: Passage) -> list[Cited]:
    """Of several, the one that it moved from or to: "from X to Y", "to Y from X", "then to Z"."""
    if figure.implied or not (own := order_of(figure)):
        return []
    following = [each for each in passage.figures if each.start > figure.start][:1]
    if any(passage.lead_of(each) == "from" for each in (figure, *following)):
        return following
    earlier = [(at, each) for each in cited if (at := order_of(each)) and at < own]
    latest = max((at for at, _ in earlier), default=None)
    return [
        each for at, each in earlier if at == latest and passage.lead_of(figure) in ("to", "back")
    ]


def _change(one: Cited, other: Cited) -> float | None:
    first, second = order_of(one), order_of(other)
    if not (first and second and one.is_like(other)) or first == second:
        return None
    difference = (other.number or 0) - (one.number or 0)
    return difference if first < second else -difference
