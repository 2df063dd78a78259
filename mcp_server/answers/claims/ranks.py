"""Superlatives and places: the row must hold that place among those of its result."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, takewhile

from mcp_server.answers.claims import standings
from mcp_server.answers.claims.cited import CHANGES, FIGURES, Cited
from mcp_server.answers.claims.directions import movement, steps
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.said import FIGURE, Said
from mcp_server.answers.claims.vocabulary import agrees

# The reader takes these for a ranking, and in a statement they claim no place.
_NO_PLACE = re.compile(r"rank(ed|ing)?|max(imum)?|min(imum)?|.* to .*", re.IGNORECASE)
NTH = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_NTH = rf"(?:{'|'.join(NTH)}|\d{{1,3}}(?:st|nd|rd|th))"
_NO_NOUN = (
    r"[,.;:]|$| (?:at|with|in|on|for|among|behind|after|ahead|by|only|to|as|and|but|from|out"
    r"|nationally|overall|\w+wide)\b"
)
PLACE = re.compile(
    rf"\b{_NTH}(?=[- ](?:\w+est|most|least|worst|place)\b)|\bNo\. ?\d{{1,3}}\b"
    rf"|(?:(?<=\bwas )|(?<=\b(?:is|in) )|(?<=ranked )|(?<=ranks )|(?<=came )){_NTH}"
    rf"(?={_NO_NOUN}| of\b)|(?:(?<=, )|(?<=ranking )|(?<=placed ))first(?= (?:in|among)\b|[,.])"
    # With no noun after it, an ordinal is a place, unless a count before it makes it a fraction.
    rf"|(?<!\ba )(?<!\b(?:one|per) )(?<!-)\b(?:{'|'.join(NTH[1:])})"
    rf"(?={_NO_NOUN}|-? and \w+(?:th|rd)\b)"
)
_FEW = r"(?:\d{1,2}|two|three|four|five|six|seven|eight|nine|ten)"
CUT_OFF = re.compile(
    rf"(?:(?<=top )|(?<=bottom )){_FEW}\b(?!%| per)|\b{_FEW}(?= (?:\w+est|most)\b)"
)
_MORE = r"(?:(?P<more>more|higher|larger|bigger)|fewer|lower|smaller)"
_ALL_OTHERS = re.compile(r"\b(?:(?:any|every|all(?: the)?) other|anyone|anywhere)")
_DENIED = re.compile(rf"\b[Nn]o(?:ne|body|where)? (?:[\w.'’-]+ ){{1,8}}?{_MORE}\b(?! than [\d¤$])")
_QUALITIES = ("ive", "able", "ible", "ous")
_ORDERS = {"size_most": "highest", "size_least": "lowest"}


@dataclass(frozen=True)
class Claim:
    said: Said
    order: str | None  # "came third" counts from whichever end the result does
    first: int
    last: int  # the places that would make it true
    numbered: bool = False


def faults(passage: Passage, *, listed: bool) -> Iterator[str]:
    """`listed` if the text cites rows elsewhere, which "the five largest" may introduce."""
    found = list(claims(passage))
    for claim in found:
        figures = _holders(claim, found, passage)
        if not figures and (claim.numbered or (claim.last > 1 and not listed)):
            yield f"“{claim.said.words}”: cite the row that holds that place."
        for figure in figures:
            # As of a total over "the ten largest", where the words name who is counted.
            own = {None, *(each.meaning.ranked for each in figure.row_figures)}
            stated = {order_of(each) for each in figure.words} - own
            if claim.order in stated:
                continue
            known = figure.meaning.settled or figure.meaning.ranked or figure.result.row_count > 1
            known = known or bool(claim.order and stated)  # a maximum is not "the lowest"
            if not (claim.numbered or known):
                continue
            claim = claim if claim.numbered else _widened(claim, passage)
            taken = [passage.owner(each.said).name for each in found if passage.figures]
            candidates = (
                f for f in _candidates(figure, passage) if f is figure or f.name not in taken
            )
            if any(holds(claim, each, passage) for each in candidates) == claim.said.negated:
                yield (
                    f"“{claim.said.words}”: {figure.result.name} does not show that of "
                    f"{figure.name}, {figure.told}. Rank it in a query, or leave the word out."
                )


def _widened(claim: Claim, passage: Passage) -> Claim:
    """A cited rank gives the place. "Ohio (X) and Utah (Y) were the largest" claims two places."""
    figures = passage.figures
    if any(each.last == "rank" for each in figures):
        return replace(claim, last=sys.maxsize)
    inside = (s for s in passage.said if figures and figures[0].start < s.start < figures[-1].start)
    joined = all(s.picks or s.words in ("¤", "%", "and", "at", "with", "the") for s in inside)
    rows = {each.citation.row for each in figures}
    listed = len(rows) == len(figures) > 1 and joined and claim.said.start > figures[-1].start
    return replace(claim, last=max(claim.last, len(figures))) if listed else claim


def _holders(claim: Claim, found: list[Claim], passage: Passage) -> list[Cited]:
    """The figure of the row that is said to hold a place."""
    places = [each for each in found if each.numbered]
    figures = passage.figures or (passage.before if passage.points_back else [])
    owners = [passage.owner(each.said) for each in places] if passage.figures else []
    if claim.numbered and len({*owners}) < len(places) == len(figures) > 1:  # "fourth and fifth"
        return [figures[places.index(claim)]]
    if not passage.figures:
        return figures[:1]
    owner = passage.owner(claim.said)
    if passage.lead_of(owner) == "from" and steps(owner):  # a step is known by its end
        return [*(f for f in figures if f.start > owner.start), owner][:1]
    return [owner]


def claims(passage: Passage) -> Iterator[Claim]:
    placed = list(PLACE.finditer(passage.text))
    for match in placed:
        place = place_in(match[0])
        following = (s for s in passage.said if _is_part_of(s, match))
        order = next(filter(None, map(order_of, following)), None)
        words = Said(match[0], "place", {}, *match.span())
        yield Claim(words, order, place, place, numbered=True)
    for match in _DENIED.finditer(passage.text):
        order = "highest" if match["more"] else "lowest"
        yield Claim(Said(match[0], "place", {}, *match.span()), order, 1, 1)
    for each in passage.comparisons:
        if _ALL_OTHERS.search(passage.text, each.pivot, each.end) and each.said.kind != "versus":
            leads = each.way == 0 or (each.by_place and each.way > 0)
            order = None if leads else "highest" if each.way > 0 else "lowest"
            yield Claim(replace(each.said, kind="place"), order, 1, 1)
    for said in passage.said:
        order, before, after = order_of(said), passage.near(said, -1), passage.near(said, 1)
        # One that the vocabulary lacks, as "the costliest", claims the head of a ranking.
        ranked = any(each.meaning.ranked for each in passage.figures)
        heads = ranked and re.fullmatch(r"(?!earl)[a-z]{3,}iest", said.words)
        if not (order or heads) or _only_quantifies(said, passage) or _is_the_file(said, passage):
            continue
        count = next(
            (s for s in (after, before) if "plain" in s.senses and s.kind == "number"), None
        )
        if count:
            yield Claim(said, order, 1, int(float(count.senses["plain"][0])))
        elif not any(_is_part_of(said, each) for each in placed) and not _is_loose(said, passage):
            # "The most selective" claims first place, and does not say from which end.
            graded = said.words.lower() in ("most", "least") and after.words.endswith(_QUALITIES)
            yield Claim(said, None if graded else order, 1, 1)


def _is_part_of(said: Said, place: re.Match[str]) -> bool:
    """As in "third-largest" and "third from the bottom"."""
    between = place.string[place.end() : said.start]
    return said.start >= place.start() and between.strip("- ") in ("", "from the")


def place_in(words: str) -> int:
    """Such as 3 for "third-largest" or "No. 3", and 1 for words that have no number."""
    found = re.search(rf"\d+|{'|'.join(NTH)}", words.lower())
    return 1 if not found else int(found[0]) if found[0].isdigit() else NTH.index(found[0]) + 1


def order_of(said: Said) -> str | None:
    order = said.option("rank") or _ORDERS.get(said.kind)
    return order if order in ("highest", "lowest") and not _NO_PLACE.fullmatch(said.words) else None


def _only_quantifies(said: Said, passage: Passage) -> bool:
    """As in "most students", against "the most students". Nor is "led to" or "led Yale"."""
    leads = said.words.lower() in ("lead", "leads", "led")
    after = passage.near(said, 1)
    if leads and (after.kind in ("to", "name") or standings.is_a_side(after, passage)):
        return True
    before = passage.text[: said.start].lower().split()[-1:]
    return said.words.lower() in ("most", "least") and not {"the", "second", "third"} & {*before}


def _is_the_file(said: Said, passage: Passage) -> bool:
    """In a file named "IMDb top 250", "the top 250" and "the top films" are all its rows."""
    name, after = passage.wording.model.dataset.split("_"), passage.near(said, 1)
    are_rows = after.kind in ("unknown", "entities") and after.words.endswith("s")
    return said.words.lower().split()[-1] in name and (are_rows or after.words in name)


def _is_loose(said: Said, passage: Passage) -> bool:
    """As in "one of the largest" and "the next highest", which claim no one place."""
    near = (passage.near(said, -step) for step in (2, 1))
    before = " ".join(s.words.lower() for s in near if passage.unbroken(s.start, said.start))
    return before.endswith(("next", "among", "near", "one of", "some of", FIGURE))


def _candidates(figure: Cited, passage: Passage) -> list[Cited]:
    """The figures that the superlative may be about: those cited of its row, or a ranked one."""
    row = (figure.result.name, figure.citation.row)
    cited = [f for f in passage.figures or [figure] if (f.result.name, f.citation.row) == row]
    cited = [f for f in cited if f is figure or f.citation.column.role != "working"]
    clause = passage.text.count(" but ", 0, figure.start)
    cited = [f for f in cited if passage.text.count(" but ", 0, f.start) == clause]
    others = [
        f for f in figure.row_figures[1:] if f.citation.column.role == "figure" or f.meaning.ranked
    ]
    if figure.implied:
        return [figure] if figure.meaning.ranked else [figure, *others]
    ranked = [each for each in others if each.meaning.ranked]
    topics = {topic for said in passage.said for topic in said.topics} - FIGURES
    meant = (f for f in others if topics & f.cues or figure.citation.column.role == "working")
    unlike = [each for each in meant if each.meaning.measures != figure.meaning.measures]
    return [*cited, *(ranked or unlike)]


def holds(claim: Claim, figure: Cited, passage: Passage) -> bool:
    order, number = claim.order or figure.meaning.ranked or "highest", figure.number
    if figure.last == "rank":
        ranked = (
            each for each in figure.row_figures if each.meaning.ranked and each.last != "rank"
        )
        if by := next(ranked, None):
            return holds(claim, by, passage)
        return (
            number is not None
            and order == (figure.meaning.ranked or order)
            and claim.first <= number <= claim.last
        )
    if number is None:
        return False
    near = (passage.near(claim.said, n) for n in range(1, 5) if claim.said in passage.said)
    named = takewhile(lambda said: said.kind not in ("be", "in", "of", "at", "have"), near)
    ways = (movement(s, passage) for s in named if passage.unbroken(claim.said.start, s.start))
    if (way := next(filter(None, ways), 0)) and (moved := steps(figure)):
        sizes = sorted((way * step for step in moved.values()), reverse=order == "highest")
        own = way * moved.get(figure.period, 0)  # "the steepest drop" is among the steps
        return own > 0 and own in sizes[claim.first - 1 : claim.last]
    # The largest fall is the lowest change.
    falls = any(said.option("change") == "down" for said in passage.said)
    if (
        figure.last in CHANGES
        and number < 0
        and claim.order
        and (falls or claim.said.kind in _ORDERS)
    ):
        order = "lowest" if order == "highest" else "highest"
    return _is_placed(claim, figure, order, passage)


def _is_placed(claim: Claim, figure: Cited, order: str, passage: Passage) -> bool:
    kept, number = figure.meaning.ranked, figure.number or 0
    if kept and figure.meaning.factor < 0:
        kept = "lowest" if kept == "highest" else "highest"
    if kept and kept != order:
        return False
    for rivals in _fields(figure, passage):
        if len(rivals) > 1 or kept:
            ahead = sum(each > number if order == "highest" else each < number for each in rivals)
            if claim.first <= ahead + 1 + _skipped(figure, ahead) <= claim.last:
                return True
    return False


def _skipped(figure: Cited, ahead: int) -> int:
    """How many places before it a result does not list, as its column of ranks shows."""
    ranks = [each.number for each in figure.row_figures if each.last == "rank" and each.number]
    return max(0, int(ranks[0]) - ahead - 1) if ranks and figure.meaning.ranked else 0


def _fields(figure: Cited, passage: Passage) -> Iterator[list[float]]:
    """Each set of rows that it may be ranked among: all, or those that share some of its keys."""
    result, own = figure.result, figure.result.rows[figure.citation.row]
    if result.truncated and not figure.meaning.ranked:
        return
    keys = [at for at, column in enumerate(result.columns) if column.role == "key"]
    at = result.columns.index(figure.citation.column)
    sign = 1 if figure.meaning.factor > 0 else -1
    # A label that may go unsaid, such as a college's city, narrows the field only if it is said.
    unsaid = [
        key.column
        for key in figure.keys
        if figure.is_in_passing(next(iter(key.senses), ""))
        and not any(agrees(said, key.senses, figure.wording) for said in passage.said)
    ]
    for size in range(max(len(keys), 1)):
        for shared in combinations(keys, size):
            rows = [row for row in result.rows if all(row[n] == own[n] for n in shared)]
            if (rows[1:] or not shared) and not any(result.columns[n] in unsaid for n in shared):
                yield [sign * cell for row in rows if isinstance(cell := row[at], int | float)]
