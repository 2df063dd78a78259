"""A survey's estimates: each comes with its margin, and differs only from those beyond it."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from catalog.plans.words.significance import within_margins
from mcp_server.answers.claims import ranks
from mcp_server.answers.claims.cited import CHANGES, GAPS, Cited
from mcp_server.answers.claims.directions import claims_a_difference
from mcp_server.answers.claims.passages import Passage

MEND = "Say that the survey cannot tell them apart."
_HEDGED = re.compile(
    r"cannot tell|can.t tell|within the margin|not (statistically )?significant|may be chance",
    re.IGNORECASE,
)
MOST_ROWS = 5000


def faults(passage: Passage) -> Iterator[str]:
    for figure in passage.figures:
        if is_chance(figure, passage):
            yield f"{figure.name} is within its margin of error of what it is set against. {MEND}"
    for claim in () if _HEDGED.search(passage.text) else ranks.claims(passage):
        of_estimates = passage.text[claim.said.end :].lstrip().startswith("estimate")
        if passage.figures and not of_estimates and is_level(figure := passage.owner(claim.said)):
            yield f"“{claim.said.words}”: other rows are level with {figure.name}. {MEND}"


def unsaid(figures: Sequence[Cited]) -> Iterator[str]:
    """`figures` are all that a text cites, margins among them."""
    given = {(f.result.name, f.citation.row) for f in figures if is_margin(f)}
    for figure in figures:
        bare = (figure.result.name, figure.citation.row) not in given
        if bare and not figure.implied and _margin(figure):
            margin = figure.name.replace(figure.citation.column.name, str(figure.meaning.margin))
            yield f"{figure.name} is an estimate. Give its margin of error: (±{margin})."


def is_margin(figure: Cited) -> bool:
    return figure.citation.column.role == "margin"


def is_chance(figure: Cited, passage: Passage) -> bool:
    """Whether the words claim a rise, a fall or a gap that the survey cannot show."""
    if not figure.meaning.margin or figure.number is None or _HEDGED.search(passage.text):
        return False
    if not claims_a_difference(figure, passage):
        return False
    if figure.last in CHANGES | GAPS:
        return within_margins(figure.number, _margin(figure), 0)
    alike = [f for f in passage.figures if f.meaning.margin and f.is_like(figure)]
    if not alike[1:]:
        if moves := [f for f in _estimates_of(figure) if f.last in CHANGES | GAPS]:
            return within_margins(moves[0].number or 0, _margin(moves[0]), 0)
        alike = _rows(figure)
    return bool(alike[1:]) and all(_are_level(*pair) for pair in combinations(alike[:20], 2))


def is_level(figure: Cited) -> bool:
    """Whether its row's place in a ranking could be another's."""
    estimates = _estimates_of(figure)
    if not estimates:
        return False
    if "level_with" in (cells := _row(figure)):
        return bool(cells["level_with"])
    own = estimates[0]
    return any(
        _are_level(own, each) for each in _rows(own) if each.citation.row != own.citation.row
    )


def _estimates_of(figure: Cited) -> list[Cited]:
    return [each for each in figure.row_figures if each.meaning.margin and not is_margin(each)]


def _rows(figure: Cited) -> list[Cited]:
    rows = map(figure.beside, range(min(len(figure.result.rows), MOST_ROWS)))
    return [each for each in rows if each.number is not None]


def _are_level(one: Cited, other: Cited) -> bool:
    return within_margins((one.number or 0) - (other.number or 0), _margin(one), _margin(other))


def _row(figure: Cited) -> dict[str, object]:
    names = (column.name for column in figure.result.columns)
    return dict(zip(names, figure.result.rows[figure.citation.row], strict=True))


def _margin(figure: Cited) -> float | None:
    """Zero for an exact figure, and None if it is unknown."""
    cell = _row(figure).get(figure.meaning.margin or "", 0)
    return cell if isinstance(cell, int | float) else None
