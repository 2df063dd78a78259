"""Reading a trace back."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel

from mcp_server.session import Session
from mcp_server.state.traces import Kind, Role, Step

LAST_STEPS = 200
ROWS = 10


class StepRecord(BaseModel):
    id: str
    number: int
    kind: Kind
    name: str | None
    author: str
    role: Role
    description: str
    content: dict[str, Any]
    inputs: list[str]
    parent: str | None
    created_at: datetime


class TraceRecord(BaseModel):
    trace_id: str
    trace_url: str
    title: str
    owner: str
    audience: str
    steps: list[StepRecord]


def get_trace(session: Session) -> TraceRecord:
    trace = session.trace
    return TraceRecord(
        trace_id=trace.id,
        trace_url=session.desk.settings.trace_url(trace.id),
        title=trace.title,
        owner=trace.access.owner,
        audience=trace.access.audience,
        steps=[_record(step) for step in session.steps(last=LAST_STEPS)],
    )


def _record(step: Step) -> StepRecord:
    content = {key: value for key, value in step.content.items() if key != "spec"}
    if outcome := content.get("outcome"):
        rows = outcome["rows"][:ROWS]
        content["outcome"] = outcome | {"rows": rows, "truncated": len(rows) < outcome["row_count"]}
    return StepRecord.model_validate(dict(step) | {"content": content})
