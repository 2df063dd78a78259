"""The trace as a notebook: an edit runs through the same tool, as a new step naming its parent."""

from collections.abc import Callable

from pydantic import ValidationError
from starlette.responses import Response

from catalog.errors import FactdeskError, Refusal
from catalog.types import Waiver
from mcp_server.session import Session
from mcp_server.state.traces import Step
from mcp_server.tools.charts import render_chart
from mcp_server.tools.queries import run_sql
from mcp_server.types import ChartRequest
from mcp_server.web.pages import Visit, page, see_trace


def edit_sql(visit: Visit, step_id: str) -> Response:
    session, step = _open(visit, step_id, "result", "error")
    # Mending a refused edit is still an edit of the step that it began from.
    parent = (step.kind == "error" and step.parent) or step.id
    sql, waive = visit.fields.get("sql", ""), _waivers(visit.fields)
    return _show(session, lambda: run_sql(session, sql, waive, parent=parent))


def edit_chart(visit: Visit, step_id: str) -> Response:
    session, step = _open(visit, step_id, "chart", "result")
    chosen = {name: visit.fields.get(name) or None for name in ChartRequest.model_fields}
    try:
        request = ChartRequest.model_validate(chosen)
    except ValidationError as error:
        raise Refusal(f"The chart cannot be drawn: {error.errors()[0]['msg']}.") from None
    result_id, parent = (step.inputs[0], step.id) if step.kind == "chart" else (step.id, None)
    return _show(session, lambda: render_chart(session, result_id, request, parent=parent))


def _open(visit: Visit, step_id: str, *kinds: str) -> tuple[Session, Step]:
    trace, step = visit.desk.traces.open_step(visit.caller, step_id)
    if step.kind not in kinds:
        raise Refusal(f"Step {step.number} cannot be edited in that way.")
    return visit.desk.session(visit.caller, trace.id, newest=True), step


def _waivers(fields: dict[str, str]) -> list[Waiver]:
    pairs = [
        (rule, fields.get(name.replace("rule", "reason")))
        for name, rule in fields.items()
        if name.startswith("rule") and rule
    ]
    if not all(reason for _, reason in pairs):
        raise Refusal("To waive a rule, give a reason. The trace will show it.")
    return [Waiver(rule=rule, reason=reason or "") for rule, reason in pairs]


def _show(session: Session, run: Callable[[], object]) -> Response:
    """Go to the new step. A refusal is a step too, with its cause and a form to mend it."""
    before = session.steps(last=1)
    try:
        run()
    except FactdeskError:
        if session.steps(last=1) == before:
            raise
    return see_trace(session.trace.id, f"step-{session.steps(last=1)[0].number}")


ROUTES = [
    page("POST", "/steps/{step_id}/sql", edit_sql),
    page("POST", "/steps/{step_id}/chart", edit_chart),
]
