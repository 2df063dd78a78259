"""The check of all that a model wrote, which refuses with every fault at once.

Code finds what is wrong with figures. Their wording goes to a proofreader if there is one, and
otherwise to the rules in `claims`.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from catalog.errors import Refusal
from catalog.types import Column
from mcp_server.answers import claims
from mcp_server.answers.claims.ranks import CUT_OFF, PLACE
from mcp_server.answers.echoes import without_echoes
from mcp_server.answers.fractions import as_references
from mcp_server.answers.known import typed_faults
from mcp_server.answers.proofs.marks import faults_marked
from mcp_server.answers.proofs.proof import Proof
from mcp_server.answers.surroundings import distortions
from mcp_server.results.printing import is_quantity
from mcp_server.results.references import Citation, Lookup, refuse_broken_references
from mcp_server.results.typed_figures import Known, typed_figures
from mcp_server.session import Session, as_result
from mcp_server.types import Result, Submission

BACKGROUND = 3  # results
MOST_FAULTS = 12


def checked_answer(
    session: Session,
    submission: Submission,
    cited: Sequence[Citation],
    known: Known,
    lookup: Lookup,
) -> str:
    """Its text as it may print, with what was counted where the words could not be held to that."""
    text = claims.without_doubled_signs(session, submission.text, lookup)
    submission = submission.model_copy(update={"text": text})
    _refuse_unusable(submission, cited)
    answered = submission.status == "answered"
    newest = [] if cited or not answered else [*map(as_result, session.steps("result", last=1))]
    parts = [text, *submission.assumptions, *submission.options]
    ready_made = text in known.quotes
    has_own_words = bool(parts[1:]) or not ready_made
    is_read = session.proofreading != "by_rules" and has_own_words and bool(cited or newest)
    faults = [
        *typed_faults(submission.follow_ups, known.in_asking()),
        *typed_faults([submission.restated or ""], known.in_restating()),
        *(f for each in _texts(submission) for f in distortions(each, lookup)),
        *_constants(cited, known),
    ]
    typable = known if answered else known.in_asking()
    if is_read:
        proof = Proof("\n\n".join(parts), lookup, known.asked, newest, _of_this_turn(session))
        faults += typed_faults([submission.headline or ""], typable)
        faults += claims.faults_in_sums(session, proof.copy, lookup)
        faults = faults or faults_marked(session, proof, typable)
    else:
        faults[:0] = typed_faults(_unclaimed(session, submission, cited, known, lookup), typable)
        prose = "\n\n".join(as_references(each, cited, known.quotes) for each in parts)
        faults += () if ready_made else claims.faults_in(session, prose, lookup, newest)
    _refuse_all(faults)
    return claims.with_what_was_counted(session, text, lookup, was_read=is_read)


def check_title(
    session: Session, title: str, result: Result, drawn: Sequence[Column], known: Known
) -> None:
    is_read = bool(title) and session.role != "code" and session.proofreading != "by_rules"
    faults = [
        *(() if is_read else typed_faults([title], known)),
        *distortions(title, session.earlier),
    ]
    if session.role != "code":
        faults += claims.faults_in_title(session, title, result, drawn, only_sums=is_read)
    if is_read and not faults:
        proof = Proof(title, session.earlier, known.asked, [result], drawn=drawn)
        faults = faults_marked(session, proof, known)
    _refuse_all(faults)


def _of_this_turn(session: Session) -> list[Result]:
    """The last few, from which a writer may have learnt of a caveat."""
    steps = reversed(session.steps("result", "answer", last=BACKGROUND))
    return [*map(as_result, takewhile(lambda step: step.kind == "result", steps))]


def _refuse_all(faults: Sequence[str]) -> None:
    distinct = list(dict.fromkeys(faults))[:MOST_FAULTS]
    if distinct[1:]:
        raise Refusal("\n- ".join(["Mend all of these:", *distinct]))
    if distinct:
        raise Refusal(distinct[0])


def _texts(submission: Submission) -> list[str]:
    return [*submission.statements(), *submission.follow_ups]


def _refuse_unusable(submission: Submission, cited: Sequence[Citation]) -> None:
    if submission.options and submission.status != "clarify":
        raise Refusal("Options are replies to a question: give them with status 'clarify'.")
    for citation in cited:
        if "meaning" not in citation.column.model_fields_set:  # as 0.2.0 stored it
            raise Refusal(
                f"{citation.result.name} is from an older version, so words about it cannot be "
                "checked. Run that query again, and cite the new result."
            )
    for text in _texts(submission):
        refuse_broken_references(text)


def _constants(cited: Sequence[Citation], known: Known) -> Iterator[str]:
    for each in cited:
        if not each.grounded and (is_quantity(each.column) or typed_figures(each.text, known)):
            yield (
                f"{each.result.name}.{each.column.name} comes from a constant in the "
                "query or code, not from the data. Compute it from a data column or a row count."
            )


def _unclaimed(
    session: Session,
    submission: Submission,
    cited: Sequence[Citation],
    known: Known,
    lookup: Lookup,
) -> list[str]:
    """Its statements, without the numbers that the rules check as claims."""
    statements = submission.model_copy(update={"restated": None}).statements()
    worded = [as_references(known.unquoted(text), cited) for text in statements]
    own = [without_echoes(text, known.asked, cited) for text in worded]
    if any(citation.column.meaning or citation.column.role for citation in cited):
        own[0] = CUT_OFF.sub("", PLACE.sub("", own[0]))
    return [claims.without_claims(session, submission.text, lookup, own[0]), *own[1:]]
