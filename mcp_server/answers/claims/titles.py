"""A chart's title is a claim about all that the chart draws."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from catalog.types import Column
from mcp_server.answers.claims import (
    directions,
    groups,
    measures,
    omissions,
    periods,
    ranks,
    significance,
)
from mcp_server.answers.claims.check import faults_in, faults_in_sums, wording_of
from mcp_server.answers.claims.cited import Cited
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.significance import MEND
from mcp_server.answers.claims.vocabulary import agrees
from mcp_server.results.references import REFERENCE, Citation
from mcp_server.session import Session
from mcp_server.types import Result

ROWS = 300


def faults_in_title(
    session: Session, title: str, result: Result, drawn: Sequence[Column], *, only_sums: bool
) -> list[str]:
    """With `only_sums`, the rest is left to a proofreader."""
    faults = (faults_in_sums if only_sums else faults_in)(session, title, session.earlier, [result])
    wording = wording_of(session, result)
    if not (title and wording and result.rows) or REFERENCE.search(title):
        return faults
    cells = [
        Cited(Citation(result, row, column, ()), column.meaning, wording, implied=True)
        for column in drawn
        for row in range(min(len(result.rows), ROWS))
        if column.meaning
    ]
    if cells:
        passage = Passage(title, len(title), wording.scan(title), cells[:1], wording)
        named = [c for c in cells if any(agrees(s, c.by_row, wording) for s in passage.said)]
        faults += () if only_sums else _faults(passage, cells, named)
        if all(significance.is_chance(c, replace(passage, figures=[c])) for c in named or cells):
            faults += [f"The title claims a difference within the margin of error. {MEND}"]
    return list(dict.fromkeys(faults))


def _faults(passage: Passage, cells: list[Cited], named: list[Cited]) -> Iterator[str]:
    """`named` are the cells of the rows that the title names."""
    first = cells[0]
    columns = [cell for cell in cells if cell.citation.row == 0]
    shown = f"the chart draws the {first.meaning.subject} {first.meaning.when}".strip()
    for said in passage.said:
        if said.picks and not (said.doubtful or said.included):
            fits = any(groups.is_true_of(said, cell, passage) for cell in cells)
        else:
            fits = not periods.written(said) or any(
                periods.is_true_of(said, cell, passage) for cell in cells
            )
        if not fits:
            yield f"“{said.words}”: {shown}."
    misnamed = [
        [*measures.faults(replace(passage, figures=[cell]), passage.said)] for cell in columns
    ]
    yield from misnamed[0] if all(misnamed) else ()
    if all(directions.is_turned(cell, replace(passage, figures=[cell])) for cell in named or cells):
        yield "The title says that it went one way, and the chart shows the other."
    for claim in ranks.claims(passage) if not named else ():
        if first.meaning.ranked and not any(ranks.holds(claim, cell, passage) for cell in cells):
            yield f"“{claim.said.words}”: {shown}, and only the {first.meaning.ranked}."
    unsaid = [{*omissions.unsaid(cell, passage.said, passage.text, ranked=True)} for cell in cells]
    if words := "; ".join(sorted(each.words for each in set.intersection(*unsaid))):
        yield f"The chart is narrower than its title. Say: {words}."
