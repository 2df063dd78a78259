"""Reading a trace back."""

import sqlalchemy as sa

from catalog.types import Finding
from mcp_server.audit.record import Record
from mcp_server.audit.standing import as_it_stands, is_misread, standing_of
from mcp_server.results.derived import replaced_tables
from mcp_server.session import Session
from mcp_server.state.traces import Step, steps
from mcp_server.tools.listings import StepRecord, TraceRecord
from mcp_server.types import Result

LAST_STEPS = 200
ROWS = 10


def get_result(session: Session, name_or_id: str) -> Result:
    """With any warning that now stands against it. Only then is the whole trace read."""
    result, today = session.result(name_or_id), session.desk.warehouse.current()
    audited = sa.exists().where(
        steps.c.trace_id == session.trace.id,
        (steps.c.kind == "review") | steps.c.parent.is_not(None),
    )
    with session.desk.database.begin() as connection:
        audited_since = connection.scalar(sa.select(audited))
    changed = replaced_tables(result, today) or is_misread(result, session.trace.created_at, today)
    if not (audited_since or changed):
        return result
    return as_it_stands(Record(session.desk.traces, session.trace), result.result_id, today)


def get_trace(session: Session) -> TraceRecord:
    trace, record = session.trace, Record(session.desk.traces, session.trace)
    today = session.desk.warehouse.current()
    warnings = {step.id: standing_of(record, step, today).warning for step in record.of("answer")}
    is_public = session.desk.traces.directory.is_public(trace.access)
    return TraceRecord(
        trace_id=trace.id,
        trace_url=session.desk.settings.trace_url(trace.id),
        title=trace.title,
        owner=trace.access.owner,
        audience="newsroom" if is_public else "private",
        steps=[_record(step, warnings.get(step.id)) for step in record.steps.values()][
            -LAST_STEPS:
        ],
    )


def _record(step: Step, warning: Finding | None) -> StepRecord:
    content = {key: value for key, value in step.content.items() if key != "spec"}
    if outcome := content.get("outcome"):
        rows = outcome["rows"][:ROWS]
        columns = [
            {key: column[key] for key in ("name", "type", "unit")} for column in outcome["columns"]
        ]
        content["outcome"] = outcome | {
            "columns": columns,
            "rows": rows,
            "truncated": len(rows) < outcome["row_count"],
        }
    return StepRecord.model_validate(
        dict(step) | {"content": content, "warning": warning and warning.message}
    )
