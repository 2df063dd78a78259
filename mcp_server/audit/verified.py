"""A signed-off answer as a verified query, which search then offers for like questions."""

from catalog.errors import Refusal
from catalog.types import Fact
from mcp_server.access import Caller
from mcp_server.audit.record import Record
from mcp_server.audit.standing import standing_of
from mcp_server.desk import Desk
from mcp_server.sql.earlier import HELD
from mcp_server.state.knowledge import Item
from mcp_server.state.traces import Step
from mcp_server.types import Answer, Result


def propose_query(desk: Desk, caller: Caller, answer_id: str) -> Item:
    """Proposing an answer again gives the entry that it already has."""
    trace, step = desk.traces.open_step(caller, answer_id)
    record = Record(desk.traces, trace)
    standing = (
        standing_of(record, step, desk.warehouse.current()) if step.kind == "answer" else None
    )
    if not (standing and standing.review and standing.signed_off):
        raise Refusal("Only an answer that is signed off can become a verified query.")
    if standing.moved:
        raise Refusal("These figures have been revised. Sign off a new answer, and keep that.")
    for item in desk.knowledge.items(caller, "query"):
        if item.origin == step.id:
            return item
    fact = _fact(record, step, standing.review.author)
    return desk.knowledge.propose(caller, fact, "newsroom", trace, origin=step.id)


def _fact(record: Record, step: Step, editor: str) -> Fact:
    answer = record.answers[step.id]
    result = _cited(record, answer)
    asked = " ".join(question.content["text"] for question in record.questions(step))
    return Fact(
        kind="query",
        name=answer.restated or asked or answer.text,
        text=f"{result.title or 'Query'}; signed off by {editor}",
        about=tuple(result.variables),
        sql=result.sql,
    )


def _cited(record: Record, answer: Answer) -> Result:
    """The result behind the headline, or else behind the first figure."""
    for figure in sorted(answer.figures, key=lambda figure: figure.value != answer.value):
        result = record.results[figure.result_id]
        if result.sql and not HELD.search(result.sql):  # which runs only in its own trace
            return result
    raise Refusal("This answer cites no query, so there is none to keep.")
