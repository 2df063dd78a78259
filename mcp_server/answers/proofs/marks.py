"""The verdict on a proof. Its reader says what the words claim, and the rows say if that is so."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from catalog.errors import Refusal
from catalog.questions.drafts.figures import find_figures
from catalog.types import Cell
from catalog.warehouse.engine import literal
from mcp_server.answers.echoes import amounts_in
from mcp_server.answers.known import NUMBER, typed_faults
from mcp_server.answers.proofs.proof import Proof, tagged
from mcp_server.results.references import REFERENCE, Lookup, citations
from mcp_server.results.typed_figures import YEAR, Known, numbers_in, typed_figures
from mcp_server.session import Session
from mcp_server.types import Marks, Result, WordedClaim

ROUND = 2  # significant digits, as in "1.6 million"
READS_A_RESULT = re.compile(r"\br\d+\b")


class Unread(Exception):
    """Its text is a proof that waits for a proofreader."""


def faults_marked(session: Session, proof: Proof, known: Known) -> list[str]:
    """Raises Unread until the session has marks that code can use."""
    own = known.unquoted(proof.copy)
    given = proof.given | known.bounds
    readable = {each for each in numbers_in(own) if _may_be_wording(each, given)}
    if exact := [*typed_faults([own], _with(known, readable if proof.cited else given))]:
        return exact
    text = proof.text(typed_figures(own, known))
    if not isinstance(marks := session.proofreading, Marks):
        raise Unread(text)
    faults = [f"“{each.words}”: {each.why}" for each in marks.faults]
    try:
        values = [(each, _evaluate(session, proof, each)) for each in marks.claims]
        faults += [fault for claim, value in values for fault in _if_false(claim, value)]
        if left := typed_figures(own, _with(known, {*_accounted(values, marks.names, given)})):
            raise Refusal(f"No claim tests these numbers, and none is a name: {'; '.join(left)}.")
    except Refusal as trouble:
        if not faults:
            again = tagged(your_marks=marks.model_dump_json(), to_mend=str(trouble))
            raise Unread(f"{text}\n{again}") from None
    return faults


def _may_be_wording(number: str, given: set[str]) -> bool:
    """Any other number is a figure that was copied or made up, whatever a proofreader says."""
    is_given = not given.isdisjoint([number, number.removesuffix("s")])  # as "737s" may be
    return is_given or len(_significant(number)) <= ROUND or bool(YEAR.fullmatch(number))


def _significant(number: str) -> str:
    return re.sub(r"\D", "", number).strip("0")


def _with(known: Known, numbers: set[str]) -> Known:
    return replace(known, echoes=known.echoes | numbers)


def _if_false(claim: WordedClaim, value: Cell) -> Iterator[str]:
    if value is None or isinstance(value, bool):
        if not value:
            yield f"“{claim.words}” says that {claim.sql}, and the rows show otherwise."
    elif isinstance(value, str) or len(figures := find_figures(claim.words)) != 1:
        raise Refusal(f"For “{claim.words}”, give a test that is true or false.")
    elif not figures[0].admits_ratio(abs(value)):
        yield f"“{claim.words}” is too far from the truth: {claim.sql} is {value:,.6g}."


def _evaluate(session: Session, proof: Proof, claim: WordedClaim) -> Cell:
    def as_kept(name: str) -> Result | None:
        """Its stored rows, which need no second reading of the data."""
        result = proof.lookup(name)
        return (
            result.model_copy(update={"sql": None}) if result and not result.truncated else result
        )

    try:
        if not READS_A_RESULT.search(claim.sql):
            raise Refusal("It uses no cell of a result.")
        sql = f"SELECT ({_with_values(claim.sql, proof.lookup)}) AS claimed"
        version = session.catalog.version
        return session.desk.queries.run(version, session.datasets, sql, earlier=as_kept).rows[0][0]
    except Refusal as refusal:
        raise Refusal(f"The SQL for “{claim.words}” cannot be run. {refusal}") from None


def _with_values(sql: str, lookup: Lookup) -> str:
    cells = iter(citations(sql, lookup))

    def value(_: re.Match[str]) -> str:
        cell = next(cells)
        written = "NULL" if cell.value is None else literal(str(cell.value))
        return f"CAST({written} AS {cell.column.type})"

    return REFERENCE.sub(value, sql)


def _accounted(
    claims: Sequence[tuple[WordedClaim, Cell]], names: Sequence[str], given: set[str]
) -> Iterator[str]:
    """The numbers of the words that were marked. A new figure in digits must have been tested."""
    tests = [(claim.words, claim.sql) for claim, value in claims if isinstance(value, bool)]
    amounts = (claim.words for claim, value in claims if not isinstance(value, bool))
    yield from (number for words in amounts for number in numbers_in(words))
    for words, sql in [*tests, *((each, "") for each in names)]:
        figures = [each.text for each in find_figures(words) if re.search(r"\d", each.text)]
        figures = [f for f in figures if given.isdisjoint(f"{n:.15g}" for n in amounts_in(f))]
        new = {number for each in figures for number in numbers_in(each)} - given
        tested = {*map(_significant, NUMBER.findall(REFERENCE.sub("", sql)))}
        yield from (
            n for n in numbers_in(words) if n not in new or _significant(n) in {"", *tested}
        )
