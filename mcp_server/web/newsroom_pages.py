"""The pages about more than one trace: the list, usage and knowledge."""

from datetime import timedelta

from starlette.responses import RedirectResponse, Response

from catalog.errors import Refusal
from mcp_server.audit.record import Record
from mcp_server.audit.standing import Standing, standing_of
from mcp_server.state.archive import PAGE, Archive
from mcp_server.state.database import now
from mcp_server.state.traces import Trace
from mcp_server.state.usage import usage_report
from mcp_server.types import Answer
from mcp_server.web.pages import Visit, page

PERIODS = (7, 30, 365)


def home(visit: Visit) -> Response:
    words, own = visit.fields.get("q", "").replace("\0", "")[:200], "own" in visit.fields
    number = _whole(visit, "page", 0)
    traces = Archive(visit.desk.traces).find(visit.caller, words, own=own, page=number)
    rows = [(trace, _leading(visit, trace)) for trace in traces]
    more = len(traces) == PAGE
    return visit.render("home.html", rows=rows, words=words, own=own, page=number, more=more)


def _leading(visit: Visit, trace: Trace) -> tuple[Answer, Standing] | None:
    """The newest answer, unless a signed-off one has been revised: no thread may have been told."""
    record, today = Record(visit.desk.traces, trace), visit.desk.warehouse.current()
    answers = [(record.answers[s.id], standing_of(record, s, today)) for s in record.of("answer")]
    revised = [(answer, each) for answer, each in answers if each.signed_off and each.moved]
    return next(reversed(revised or answers), None)


def usage(visit: Visit) -> Response:
    days = _whole(visit, "days", 30)
    report = usage_report(visit.desk.traces, visit.caller, now() - timedelta(days=days))
    return visit.render("usage.html", report=report, days=days, periods=PERIODS)


def knowledge(visit: Visit) -> Response:
    items = visit.desk.knowledge.items(visit.caller)
    return visit.render("knowledge.html", items=items)


def approve(visit: Visit, item_id: str) -> Response:
    visit.desk.knowledge.approve(visit.caller, item_id)
    return RedirectResponse(f"/knowledge#{item_id}", 303)


def remove(visit: Visit, item_id: str) -> Response:
    visit.desk.knowledge.remove(visit.caller, item_id)
    return RedirectResponse("/knowledge", 303)


def _whole(visit: Visit, name: str, default: int) -> int:
    text = visit.fields.get(name, str(default))
    if not (text.isascii() and text.isdigit() and len(text) <= 4):
        raise Refusal(f"`{name}` must be a whole number under 10,000.")
    return int(text)


ROUTES = [
    page("GET", "/", home),
    page("GET", "/usage", usage),
    page("GET", "/knowledge", knowledge),
    page("POST", "/knowledge/{item_id}/approve", approve),
    page("POST", "/knowledge/{item_id}/remove", remove),
]
