"""Reading a trace back."""

from mcp_server.listings import StepRecord, TraceRecord
from mcp_server.session import Session
from mcp_server.state.traces import Step

LAST_STEPS = 200
ROWS = 10


def get_trace(session: Session) -> TraceRecord:
    trace = session.trace
    is_public = session.desk.traces.directory.is_public(trace.access)
    return TraceRecord(
        trace_id=trace.id,
        trace_url=session.desk.settings.trace_url(trace.id),
        title=trace.title,
        owner=trace.access.owner,
        audience="newsroom" if is_public else "private",
        steps=[_record(step) for step in session.steps(last=LAST_STEPS)],
    )


def _record(step: Step) -> StepRecord:
    content = {key: value for key, value in step.content.items() if key != "spec"}
    if outcome := content.get("outcome"):
        rows = outcome["rows"][:ROWS]
        content["outcome"] = outcome | {"rows": rows, "truncated": len(rows) < outcome["row_count"]}
    return StepRecord.model_validate(dict(step) | {"content": content})
