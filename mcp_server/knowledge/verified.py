"""A signed-off answer as a verified query, which search then offers for like questions."""

from catalog.errors import Refusal
from catalog.types import Fact
from mcp_server.access import Caller
from mcp_server.state.database import Database
from mcp_server.state.knowledge import Item, Knowledge
from mcp_server.state.traces import Step, Traces
from mcp_server.types import Answer, Outcome

SIGNED_OFF = "signed_off"


def propose_query(database: Database, caller: Caller, answer_id: str) -> Item:
    """Proposing an answer again gives the entry that it already has."""
    traces, knowledge = Traces(database), Knowledge(database)
    trace, step = traces.open_step(caller, answer_id)
    reviews = [review for review in traces.steps(trace, "review") if step.id in review.inputs]
    if not reviews or reviews[-1].content["verdict"] != SIGNED_OFF:
        raise Refusal("Only an answer that is signed off can become a verified query.")
    for item in knowledge.items(caller, "query"):
        if item.origin == step.id:
            return item
    answer = Answer.model_validate(step.content["answer"])
    outcome = _cited(traces, caller, answer)
    fact = Fact(
        kind="query",
        name=answer.restated or _question(traces.steps(trace, "question"), step) or answer.text,
        text=f"{outcome.title or 'Query'}; signed off by {reviews[-1].author}",
        about=tuple(outcome.variables),
        sql=outcome.sql,
    )
    return knowledge.propose(caller, fact, "newsroom", trace, origin=step.id)


def _cited(traces: Traces, caller: Caller, answer: Answer) -> Outcome:
    """The result behind the headline, or else behind the first figure."""
    for figure in sorted(answer.figures, key=lambda figure: figure.value != answer.value):
        _, step = traces.open_step(caller, figure.result_id)
        outcome = Outcome.model_validate(step.content["outcome"])
        if outcome.sql:
            return outcome
    raise Refusal("This answer cites no query, so there is none to keep.")


def _question(questions: list[Step], answer: Step) -> str | None:
    asked = [step.content["text"] for step in questions if step.number < answer.number]
    return asked[-1] if asked else None
