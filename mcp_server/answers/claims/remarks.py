"""Sentences that cite no figure, which are held to the figures around them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mcp_server.answers.claims import (
    directions,
    groups,
    measures,
    periods,
    ranks,
    scales,
    standings,
)
from mcp_server.answers.claims.cited import FIGURES, Cited
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.vocabulary import agrees


def faults(passage: Passage, cited: Sequence[Cited]) -> Iterator[str]:
    """`cited` are all the figures of the text."""
    yield from standings.faults(replace(passage, before=passage.before or [*cited]))
    yield from directions.of_named_rows(passage)
    if not cited:
        return
    is_a_finding = _is_a_finding(passage)
    yield from _left_out(passage, cited)
    if is_a_finding:
        yield from scales.turned(passage, cited)
        yield from _turned(passage, passage.before if passage.points_back else cited)
    if is_a_finding or _describes(passage):
        yield from _strangers(passage, cited, is_a_finding=is_a_finding)
    yield from (fault for each in cited for fault in measures.another_bound(each, passage))
    misfits = [[*measures.of_remark(passage, each, is_a_finding=is_a_finding)] for each in cited]
    yield from misfits[0] if all(misfits) else ()


def of_figures_before(passage: Passage) -> Iterator[str]:
    """As in "That leaves out men" or "They ranked fourth and fifth in Ohio"."""
    those = [replace(each, start=0, implied=True) for each in passage.before]
    joined = replace(passage, figures=[*those, *(f for f in passage.figures if f.start)])
    if len(those) == 1 and those[0].meaning.settled:
        yield from measures.another_summary(those[0], joined)
        yield from measures.another_bound(those[0], joined)
    if not passage.figures:
        yield from groups.untrue(joined)


def _is_a_finding(passage: Passage) -> bool:
    """Whether it says how the figures stand or moved. A caveat or an offer does not."""
    moves = any(directions.movement(said, passage) for said in passage.said)
    return moves or any(each.way for each in passage.comparisons) or any(ranks.claims(passage))


def _left_out(passage: Passage, cited: Sequence[Cited]) -> Iterator[str]:
    for said in (each for each in groups.named_in(passage) if each.negated):
        if all(agrees(said, each.own, each.wording) for each in cited):
            yield f"“{said.words}” are not left out: {cited[0].name} is {cited[0].told}."


def _turned(passage: Passage, figures: Sequence[Cited]) -> Iterator[str]:
    """A rise or a fall of no row in particular must be that of one of the figures."""
    those = [replace(each, start=0, implied=True) for each in figures if not passage.figures]
    moves = any(directions.movement(said, passage) for said in passage.said)
    alone = (directions.is_turned(f, replace(passage, figures=[f], before=[])) for f in those)
    if those and moves and all(alone):
        yield f"{those[0].name} went the other way. It is {those[0].told}."


def _strangers(passage: Passage, cited: Sequence[Cited], *, is_a_finding: bool) -> Iterator[str]:
    """The periods that no cited result has a figure for, and a finding's places and groups."""
    told_apart = passage.wording.placing | {id for each in cited for id in each.own}
    cells = [cell for each in cited for cell in (*each.row_figures, *each.column)]
    named = [s for s in groups.named_in(passage) if is_a_finding and told_apart & s.picks.keys()]
    named += periods.named_in(passage) if all(map(periods.labels_of, cited)) else []
    for said in (each for each in named if not (each.doubtful or (each.picks and each.negated))):
        is_true_of = groups.is_true_of if said.picks else periods.is_true_of
        if not any(is_true_of(said, each, passage) for each in cells):
            yield f"“{said.words}”: no cited result has a figure for it."


def _describes(passage: Passage) -> bool:
    """Whether its subject is the figures themselves: "The rates cover…", "The records run…"."""
    subject = next((each for each in passage.said if each.words.lower() != "the"), None)
    denies = any(each.kind in ("not", "denial") or each.negated for each in passage.said)
    if not (subject and passage.text.startswith("The ")) or denies:
        return False
    return bool(subject.topics & FIGURES) or subject.words in ("figure", "figures", "records")
