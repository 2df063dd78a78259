"""Charts of stored results."""

from mcp_server import renderer
from mcp_server.answers.known import refuse_typed_figures
from mcp_server.charts import draw
from mcp_server.session import Session
from mcp_server.state.traces import Step
from mcp_server.types import Chart, ChartRequest, Drawing, Result


def render_chart(
    session: Session, result_id: str, request: ChartRequest, *, parent: str | None = None
) -> tuple[Chart, bytes]:
    arguments = {"result_id": result_id, **request.model_dump(exclude_none=True)}
    with session.attempt("render_chart", arguments, parent):
        result = session.result(result_id)
        if request.title:
            refuse_typed_figures(session, [request.title], [result])
        return keep_chart(session, result, draw(result, request), parent=parent)


def keep_chart(
    session: Session, result: Result, drawing: Drawing, *, parent: str | None = None
) -> tuple[Chart, bytes]:
    png = renderer.png(drawing.spec)
    content = drawing.model_dump(mode="json")
    step = session.record("chart", drawing.title, content, inputs=[result.result_id], parent=parent)
    return as_chart(step), png


def as_chart(step: Step) -> Chart:
    identity = {"chart_id": step.id, "result_id": step.inputs[0], "trace_id": step.trace_id}
    return Chart.model_validate(step.content | identity)
