"""Sign-offs, flags and notes, each under its writer's own name."""

from catalog.errors import Refusal
from mcp_server.access import Caller
from mcp_server.audit.record import Record
from mcp_server.audit.revisions import quote, rerun
from mcp_server.audit.standing import standing_of
from mcp_server.desk import Desk
from mcp_server.state.outbox import Outbox
from mcp_server.state.traces import Entry, Step, Trace

MAX_COMMENT = 2000
VERBS = {"signed_off": "signed off", "flagged": "flagged"}


def review(
    desk: Desk, caller: Caller, answer_id: str, verdict: str, comment: str = "", seen: str = ""
) -> Step:
    """A verdict belongs to one answer step. No later answer, edit or rerun inherits it.

    `seen` is the id of the last verdict that the reviewer was shown.
    """
    trace, answer = desk.traces.open_step(caller, answer_id)
    if answer.kind != "answer" or verdict not in VERBS:
        raise Refusal("Only an answer can be reviewed, by signing it off or flagging it.")
    if verdict == "flagged" and not comment:
        raise Refusal("A flag needs a comment that says what is wrong.")
    _check_length(comment)
    if verdict == "signed_off":
        _check_still_holds(desk, caller, trace, answer, seen)
    entry = Entry(
        kind="review",
        author=caller.name,
        role="person",
        description=VERBS[verdict].capitalize(),
        content={"verdict": verdict, "comment": comment, "person": caller.person},
        inputs=[answer.id],
    )
    last = Record(desk.traces, trace).verdict(answer)
    if last and last.content == entry.content:
        return last
    step = desk.traces.append(trace, entry)
    if verdict == "flagged":
        desk.knowledge.withdraw(answer.id)
    if trace.access.conversation:
        news = f"{caller.name} {VERBS[verdict]} {quote(answer)}\n{comment}".strip()
        Outbox(desk.database).post(trace.access.conversation, news, trace.id)
    return step


def add_note(desk: Desk, caller: Caller, trace_id: str, text: str, about: str | None) -> Step:
    trace = desk.traces.open(caller, trace_id)
    if about and desk.traces.open_step(caller, about)[0].id != trace.id:
        raise Refusal("A note can only be about a step of its own trace.")
    if not text:
        raise Refusal("The note is empty.")
    _check_length(text)
    entry = Entry(
        kind="note",
        author=caller.name,
        role="person",
        description="Note",
        content={"text": text},
        parent=about,
    )
    return desk.traces.append(trace, entry)


def _check_length(text: str) -> None:
    if len(text) > MAX_COMMENT:
        raise Refusal(f"That has {len(text):,} characters; the limit is {MAX_COMMENT:,}.")


def _check_still_holds(desk: Desk, caller: Caller, trace: Trace, answer: Step, seen: str) -> None:
    if answer.content["answer"]["status"] != "answered":
        raise Refusal("This reply gives no answer, so there is nothing to sign off.")
    standing = standing_of(Record(desk.traces, trace), answer, desk.warehouse.current())
    if standing.replaced:
        standing = rerun(desk, caller, answer.id)
    if standing.moved:
        raise Refusal(
            "The data has been revised and these figures have moved. "
            "Ask the question again, and sign off the new answer."
        )
    if standing.misread:
        raise Refusal(
            "How its data is read has been corrected. Ask again, and sign off the new answer."
        )
    if standing.differs:
        raise Refusal("Figures in this draft differ from the data. Mend it, and check it again.")
    if standing.flag and standing.flag.id != seen:
        raise Refusal(
            f"{standing.flag.author} flagged this after you opened the page, so it is not signed "
            "off. Read the flag, and sign off again if the answer should still run."
        )
