"""Exports over HTTP. The page's own images come from here too."""

import json
import re

from starlette.exceptions import HTTPException
from starlette.responses import Response

from mcp_server import renderer
from mcp_server.audit.record import Record
from mcp_server.exports.csv import write_csv
from mcp_server.exports.methodology import methodology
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
    match suffix:
        case "html":
            return _file(standalone_page(desk, visit.caller, trace_id), trace.title, suffix)
        case "ipynb":
            from mcp_server.exports.notebook import write_notebook  # nbformat is slow to import

            notebook = write_notebook(Record(desk.traces, trace), desk.settings.trace_url(trace_id))
            return _file(notebook, trace.title, suffix)
    raise HTTPException(404, "A trace can be exported as html or ipynb.")


def export_step(visit: Visit, step_id: str, suffix: str) -> Response:
    trace, step = visit.desk.traces.open_step(visit.caller, step_id)
    return _file(_content(visit, trace, step, suffix), _name(step), suffix)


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


def _name(step: Step) -> str:
    """A CSV has no room for a warning, so its name carries it."""
    if step.kind != "result":
        return "methodology" if step.kind == "answer" else step.description
    result = as_result(step)
    invented = "invented " * any(source.invented for source in result.sources)
    partial = f"first {len(result.rows)} of {result.row_count} rows " * result.truncated
    return f"{invented}{partial}{result.title or 'result'} {result.name}"


def _file(content: str | bytes, name: str, suffix: str) -> Response:
    slug = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:80] or "factdesk"
    disposition = f'attachment; filename="{slug}.{suffix}"'
    return Response(content, 200, {"Content-Disposition": disposition}, MEDIA_TYPES[suffix])


ROUTES = [
    page("GET", "/traces/{trace_id}/export.{suffix}", export_trace),
    page("GET", "/steps/{step_id}/export.{suffix}", export_step),
]
