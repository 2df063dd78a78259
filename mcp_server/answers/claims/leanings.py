"""Of two groups, one may be put forward in words that the vocabulary lacks: "skews male"."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from mcp_server.answers.claims import directions, ranks, standings
from mcp_server.answers.claims.cited import CHANGES, GAPS, Cited
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.said import FIGURE, PAUSE, Said


def faults(passage: Passage, following: Sequence[Passage]) -> Iterator[str]:
    """A reader takes it for the larger one, so it must be."""
    sentences = [passage, *following[:1]]
    figures = next(filter(None, ([f for f in s.figures if not f.implied] for s in sentences)), [])
    for clause in _unread(passage):
        for figure in figures:
            if said := _lesser(clause, figure, sentences):
                yield (
                    f"“{said.words}” is put forward, and has the lower figure. "
                    "Say who has more, or who has fewer."
                )


def _unread(passage: Passage) -> Iterator[list[Said]]:
    """The clauses that have an unknown word, and no figure or claim that can be read."""
    claims = [each.said for each in passage.comparisons] + [c.said for c in ranks.claims(passage)]
    claims += [s for s in passage.said if s.words == FIGURE or directions.movement(s, passage)]
    for _, run in groupby(passage.said, lambda s: len(PAUSE.findall(passage.text, 0, s.start))):
        clause = [passage.wording.as_header(each) for each in run if not each.negated]
        unknown = [each for each in clause if each.kind == "unknown"]
        if unknown and not any(passage.unbroken(unknown[0].start, each.start) for each in claims):
            yield clause


def _lesser(clause: list[Said], figure: Cited, sentences: list[Passage]) -> Said | None:
    """The words for the lower of two groups, if the clause has none for the other."""
    passage = next(each for each in sentences if figure in each.figures)
    if figure.last in GAPS or figure.test:
        lead = figure.test[0] if figure.test and figure.last not in GAPS else figure.number or 0
        sides = [*directions.sides_named(figure, clause)]
        is_lower = {is_second for _, is_second in sides} == {lead > 0}
        return sides[0][0] if is_lower else None
    pair = [each for each in passage.figures if _are_two_groups(each, figure)]
    if len(pair) != 2 or min(pair, key=lambda each: each.number or 0) is not figure:
        return None

    def naming(phrases: Sequence[Said], cell: Cited) -> list[Said]:
        return [each for each in phrases if standings.called_by(each, pair, passage) == [cell]]

    # The words that only say whose the figure is put nobody forward.
    own = [s for s in passage.said if s.words != FIGURE and passage.unbroken(s.start, figure.start)]
    named = [said for each in pair for said in naming(clause, each)]
    is_spare = naming([*map(passage.wording.as_header, own)], figure)
    return named[0] if is_spare and named and named == naming(clause, figure) else None


def _are_two_groups(one: Cited, other: Cited) -> bool:
    """Whether they are like figures for the same place and time."""

    def setting(figure: Cited) -> tuple[object, ...]:
        places = [figure.own.get(id or "") for id in figure.wording.placing]
        when = figure.period or figure.meaning.periods
        return figure.citation.column.unit, figure.last, figure.own.keys(), when, places

    return setting(one) == setting(other) and one.last not in CHANGES
