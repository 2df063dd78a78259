"""Exports over HTTP. The page's own images come from here too."""

import json
from collections.abc import Callable
from functools import partial

from starlette.exceptions import HTTPException
from starlette.responses import Response

from catalog.types import Finding
from mcp_server.audit.record import Record
from mcp_server.audit.standing import as_it_stands, standing_of, warning_on
from mcp_server.charts import renderer
from mcp_server.charts.plot import Spec
from mcp_server.exports.charts import chart_spec
from mcp_server.exports.csv import write_csv
from mcp_server.exports.methodology import methodology
from mcp_server.exports.names import file_name, result_file_name
from mcp_server.types import Result
from mcp_server.web.pages import Visit, page
from mcp_server.web.standalone import standalone_page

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
PICTURES: dict[str, Callable[[Spec], str | bytes]] = {
    "png": renderer.png,
    "svg": renderer.svg,
    "json": partial(json.dumps, indent=2),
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

            record, url = Record(desk.traces, trace), desk.settings.trace_url(trace_id)
            return _file(write_notebook(record, url, desk.warehouse.current()), name)
    raise HTTPException(404, "A trace can be exported as html or ipynb.")


def export_step(visit: Visit, step_id: str, suffix: str) -> Response:
    trace, step = visit.desk.traces.open_step(visit.caller, step_id)
    record, today = Record(visit.desk.traces, trace), visit.desk.warehouse.current()
    match step.kind, suffix:
        case "result", "csv" | "xlsx":
            return _rows(visit, as_it_stands(record, step.id, today), suffix)
        case "chart", "png" | "svg" | "json":
            warning = warning_on(record, step, today)
            spec = chart_spec(record, step, warning, narrow="narrow" in visit.fields)
            return _file(PICTURES[suffix](spec), _name(step.description, warning, suffix))
        case "answer", "txt":
            warning = standing_of(record, step, today).warning
            name = _name(f"methodology {record.asked(step)}", warning, suffix)
            return _file(methodology(record, step, warning) + "\n", name)
    raise HTTPException(404, f"Step {step.number} cannot be exported in that format.")


def _rows(visit: Visit, result: Result, suffix: str) -> Response:
    name = result_file_name(result, suffix)
    if suffix == "csv":
        return _file(write_csv(result), name)
    from mcp_server.exports.xlsx import write_xlsx

    return _file(write_xlsx(result, visit.desk.settings.trace_url(result.trace_id)), name)


def _name(title: str, warning: Finding | None, suffix: str) -> str:
    return file_name(f"{warning.rule} {title}" if warning else title, suffix)


def _file(content: str | bytes, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, 200, headers, MEDIA_TYPES[name.rpartition(".")[2]])


ROUTES = [
    page("GET", "/traces/{trace_id}/export.{suffix}", export_trace),
    page("GET", "/steps/{step_id}/export.{suffix}", export_step),
]
