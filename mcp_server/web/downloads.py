"""Exports over HTTP. The page's own images come from here too."""

import json

from starlette.exceptions import HTTPException
from starlette.responses import Response

from mcp_server import renderer
from mcp_server.audit.record import Record
from mcp_server.exports.csv import write_csv
from mcp_server.exports.methodology import methodology
from mcp_server.exports.names import file_name, result_file_name
from mcp_server.exports.standalone import standalone_page
from mcp_server.session import as_result
from mcp_server.state.traces import Step, Trace
from mcp_server.web.pages import Visit, page

MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "png": "image/png",
    "svg": "image/svg+xml",
    "json": "application/json",
    "txt": "text/plain",
    "html": "text/html",
    "ipynb": "application/x-ipynb+json",
}


def export_trace(visit: Visit, trace_id: str, suffix: str) -> Response:
    desk = visit.desk
    trace = desk.traces.open(visit.caller, trace_id)
    name = file_name(trace.title, suffix)
    match suffix:
        case "html":
            return _file(standalone_page(desk, visit.caller, trace_id), name)
        case "ipynb":
            from mcp_server.exports.notebook import write_notebook  # nbformat is slow to import

            notebook = write_notebook(Record(desk.traces, trace), desk.settings.trace_url(trace_id))
            return _file(notebook, name)
    raise HTTPException(404, "A trace can be exported as html or ipynb.")


def export_step(visit: Visit, step_id: str, suffix: str) -> Response:
    trace, step = visit.desk.traces.open_step(visit.caller, step_id)
    return _file(_content(visit, trace, step, suffix), _name(step, suffix))


def _content(visit: Visit, trace: Trace, step: Step, suffix: str) -> str | bytes:
    desk = visit.desk
    match step.kind, suffix:
        case "result", "csv":
            return write_csv(as_result(step))
        case "result", "xlsx":
            from mcp_server.exports.xlsx import write_xlsx

            return write_xlsx(as_result(step), desk.settings.trace_url(trace.id))
        case "chart", "png":
            return renderer.png(step.content["spec"])
        case "chart", "svg":
            return renderer.svg(step.content["spec"])
        case "chart", "json":
            return json.dumps(step.content["spec"], indent=2)
        case "answer", "txt":
            return methodology(Record(desk.traces, trace), step) + "\n"
    raise HTTPException(404, f"Step {step.number} cannot be exported in that format.")


def _name(step: Step, suffix: str) -> str:
    if step.kind == "result":
        return result_file_name(as_result(step), suffix)
    return file_name("methodology" if step.kind == "answer" else step.description, suffix)


def _file(content: str | bytes, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, 200, headers, MEDIA_TYPES[name.rpartition(".")[2]])


ROUTES = [
    page("GET", "/traces/{trace_id}/export.{suffix}", export_trace),
    page("GET", "/steps/{step_id}/export.{suffix}", export_step),
]
