"""The trace as a notebook: an edit runs through the same tool, as a new step naming its parent."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.responses import Response

from catalog.errors import Refusal
from catalog.types import MeasureRequest, Waiver
from mcp_server.audit.record import Record
from mcp_server.audit.revisions import repeat
from mcp_server.session import Session, as_result
from mcp_server.state.traces import Step
from mcp_server.tools.charts import render_chart
from mcp_server.tools.python import run_python
from mcp_server.tools.queries import query_measure, run_sql
from mcp_server.types import ChartRequest
from mcp_server.web.pages import Visit, see_trace
from mcp_server.web.trace_pages import form
from mcp_server.web.trace_view import written_sql

Request = TypeVar("Request", bound=BaseModel)


def edit_sql(visit: Visit, step_id: str) -> Response:
    session, step = _open(visit, step_id, "result", "error")
    sql, waive = visit.fields.get("sql", ""), _waivers(visit.fields)
    if step.kind == "result" and _is_unchanged(step, sql, waive):
        result = repeat(session, Record(visit.desk.traces, session.trace), as_result(step))
    else:
        result = run_sql(session, sql, waive, parent=_edited(step))
    return _show(session, result.result_id)


def edit_python(visit: Visit, step_id: str) -> Response:
    session, step = _open(visit, step_id, "result", "error")
    code = visit.fields.get("code", "")
    if step.kind == "result" and code == step.content["arguments"].get("code", "").strip():
        result = repeat(session, Record(visit.desk.traces, session.trace), as_result(step))
    else:
        result = run_python(session, code, parent=_edited(step))
    return _show(session, result.result_id)


def edit_periods(visit: Visit, step_id: str) -> Response:
    session, step = _open(visit, step_id, "result")
    periods = [period.strip() for period in visit.fields.get("periods", "").split(",")]
    fields = step.content["arguments"] | {"periods": [*filter(None, periods)]}
    request = _valid(MeasureRequest, fields, "The query cannot be run for other periods")
    return _show(session, query_measure(session, request, parent=step.id).result_id)


def edit_chart(visit: Visit, step_id: str) -> Response:
    session, step = _open(visit, step_id, "chart", "result")
    chosen = {name: visit.fields.get(name) or None for name in ChartRequest.model_fields}
    request = _valid(ChartRequest, chosen, "The chart cannot be drawn")
    result_id, parent = (step.inputs[0], step.id) if step.kind == "chart" else (step.id, None)
    return _show(session, render_chart(session, result_id, request, parent=parent)[0].chart_id)


def _open(visit: Visit, step_id: str, *kinds: str) -> tuple[Session, Step]:
    trace, step = visit.desk.traces.open_step(visit.caller, step_id)
    if step.kind not in kinds:
        raise Refusal(f"Step {step.number} cannot be edited in that way.")
    return Session.open(visit.desk, visit.caller, trace.id, newest=True), step


def _edited(step: Step) -> str:
    """Mending a refused edit is still an edit of the step that it began from."""
    return (step.kind == "error" and step.parent) or step.id


def _valid(kind: type[Request], fields: dict[str, Any], trouble: str) -> Request:
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise Refusal(f"{trouble}: {error.errors()[0]['msg']}.") from None


def _is_unchanged(step: Step, sql: str, waive: list[Waiver]) -> bool:
    waived = step.content["arguments"].get("waive", [])
    return sql == written_sql(step).strip() and [each.model_dump() for each in waive] == waived


def _waivers(fields: dict[str, str]) -> list[Waiver]:
    pairs = [
        (rule, fields.get(name.replace("rule", "reason")))
        for name, rule in fields.items()
        if name.startswith("rule") and rule
    ]
    if not all(reason for _, reason in pairs):
        raise Refusal("To waive a rule, give a reason. The trace will show it.")
    return [Waiver(rule=rule, reason=reason or "") for rule, reason in pairs]


def _show(session: Session, step_id: str) -> Response:
    trace, step = session.desk.traces.open_step(session.caller, step_id)
    return see_trace(trace.id, f"step-{step.number}")


ROUTES = [
    form("/steps/{step_id}/sql", edit_sql),
    form("/steps/{step_id}/python", edit_python),
    form("/steps/{step_id}/periods", edit_periods),
    form("/steps/{step_id}/chart", edit_chart),
]
