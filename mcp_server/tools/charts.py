"""Charts of stored results."""

from catalog.errors import Refusal
from mcp_server.answers.known import known_in, typed_in_query
from mcp_server.answers.writers import check_title
from mcp_server.charts import draw, renderer
from mcp_server.results.references import print_text, refuse_broken_references
from mcp_server.session import Session
from mcp_server.state.traces import Step
from mcp_server.tools.queries import trend_of
from mcp_server.types import Chart, ChartRequest, Drawing, Result


def render_chart(
    session: Session, result_id: str, request: ChartRequest, *, parent: str | None = None
) -> tuple[Chart, bytes]:
    arguments = {"result_id": result_id, **request.model_dump(exclude_none=True)}
    with session.attempt("render_chart", arguments, parent):
        asked = session.result(result_id)
        chosen = request.x or request.y or request.series
        result = (None if chosen else trend_of(session, asked)) or asked
        title = request.title or ""
        refuse_broken_references(title)
        printed = print_text(title, session.earlier)[0]
        drawing = draw(result, request.model_copy(update={"title": printed or None}))
        _check(session, result, title, drawing.request)
        return keep_chart(session, result, drawing, parent=parent, about=asked, written=title)


def _check(session: Session, result: Result, title: str, drawn: ChartRequest) -> None:
    known = known_in(session, [result])
    chosen = {drawn.x, drawn.y, drawn.series, *map(str.strip, (drawn.y or "").split(","))}
    columns = [column for column in result.columns if column.name in chosen]
    check_title(session, title, result, columns, known)
    if typed := typed_in_query(result, columns, known):
        raise Refusal(
            f"The chart would show a figure that was typed into the query: {typed[0]!r}. "
            "Run the query again with aliases and labels that have none."
        )


def keep_chart(
    session: Session,
    result: Result,
    drawing: Drawing,
    *,
    parent: str | None = None,
    about: Result | None = None,
    written: str = "",
) -> tuple[Chart, bytes]:
    """`about` is the result that it illustrates, if that is not the one drawn.

    `written` is its title as someone wrote it. An edit keeps that, but never one that code made.
    """
    inputs = list(dict.fromkeys(each.result_id for each in (result, about or result)))
    png = renderer.png(drawing.spec)
    content = drawing.model_dump(mode="json") | {"written_title": written}
    step = session.record("chart", drawing.title, content, inputs=inputs, parent=parent)
    return as_chart(step), png


def as_chart(step: Step) -> Chart:
    identity = {"chart_id": step.id, "result_id": step.inputs[0], "trace_id": step.trace_id}
    return Chart.model_validate(step.content | identity)
