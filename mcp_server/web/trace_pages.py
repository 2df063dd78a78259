"""Reading a trace, and what can be done to it or to one of its answers."""

from collections.abc import Callable
from functools import wraps

from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from catalog.errors import FactdeskError
from mcp_server.audit import reviews, revisions
from mcp_server.audit.verified import propose_query
from mcp_server.state.archive import Archive, owns
from mcp_server.state.traces import NoSuchTrace
from mcp_server.web.pages import Refused, Visit, page, see_trace
from mcp_server.web.trace_view import TraceView


def read(visit: Visit, trace_id: str, refused: Refused | None = None) -> Response:
    view = TraceView(visit.desk, visit.caller, trace_id)
    return visit.render("trace.html", view=view, image=_image, refused=refused)


def _image(chart_id: str, narrow: bool) -> str:
    return f"/steps/{chart_id}/export.svg{'?narrow' * narrow}"


def form(path: str, handler: Callable[..., Response]) -> Route:
    """A form of the trace's page, to which a refusal comes back."""

    @wraps(handler)
    def handle(visit: Visit, **ids: str) -> Response:
        try:
            return handler(visit, **ids)
        except NoSuchTrace:
            raise
        except FactdeskError as error:
            traces = visit.desk.traces
            trace_id = ids.get("trace_id") or traces.open_step(visit.caller, ids["step_id"])[0].id
            return read(visit, trace_id, visit.refused(error))

    return page("POST", path, handle)


def rename(visit: Visit, trace_id: str) -> Response:
    Archive(visit.desk.traces).rename(visit.caller, trace_id, visit.fields.get("title", ""))
    return see_trace(trace_id)


def share(visit: Visit, trace_id: str) -> Response:
    Archive(visit.desk.traces).share(visit.caller, trace_id)
    return see_trace(trace_id)


def delete(visit: Visit, trace_id: str) -> Response:
    Archive(visit.desk.traces).delete(visit.caller, trace_id)
    return RedirectResponse("/", 303)


def note(visit: Visit, trace_id: str) -> Response:
    text, about = visit.fields.get("text", ""), visit.fields.get("about") or None
    step = reviews.add_note(visit.desk, visit.caller, trace_id, text, about)
    return see_trace(trace_id, f"step-{step.number}")


def review(visit: Visit, step_id: str) -> Response:
    verdict, comment, seen = (visit.fields.get(name, "") for name in ("verdict", "comment", "seen"))
    step = reviews.review(visit.desk, visit.caller, step_id, verdict, comment, seen)
    return see_trace(step.trace_id, f"audit-{step_id}")


def rerun(visit: Visit, step_id: str) -> Response:
    trace, _ = visit.desk.traces.open_step(visit.caller, step_id)
    revisions.rerun(visit.desk, visit.caller, step_id)
    return see_trace(trace.id, f"audit-{step_id}")


def verify(visit: Visit, step_id: str) -> Response:
    """One click proposes and approves, unless the trace is someone else's and not shared."""
    trace, _ = visit.desk.traces.open_step(visit.caller, step_id)
    item = propose_query(visit.desk, visit.caller, step_id)
    if owns(visit.caller, trace) or trace.access.audience == "newsroom":
        visit.desk.knowledge.approve(visit.caller, item.id)
    return RedirectResponse(f"/knowledge#{item.id}", 303)


ROUTES = [
    page("GET", "/traces/{trace_id}", read),
    form("/traces/{trace_id}/rename", rename),
    form("/traces/{trace_id}/share", share),
    form("/traces/{trace_id}/delete", delete),
    form("/traces/{trace_id}/notes", note),
    form("/steps/{step_id}/review", review),
    form("/steps/{step_id}/rerun", rerun),
    form("/steps/{step_id}/verify", verify),
]
