"""The pages about more than one trace: the list, usage and knowledge."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cache, partial

from starlette.responses import RedirectResponse, Response

from mcp_server.audit.record import Record
from mcp_server.audit.standing import Standing, standing_of
from mcp_server.state.archive import PAGE, Archive
from mcp_server.state.database import now
from mcp_server.state.traces import Step, Trace
from mcp_server.state.usage import LISTED, usage_report
from mcp_server.types import Answer
from mcp_server.web.pages import Visit, page
from mcp_server.web.titles import Titles

PERIODS = (7, 30, 365)
SUGGESTED = 4


@dataclass(frozen=True)
class Listed:
    step: Step
    answer: Answer
    standing: Standing


def home(visit: Visit) -> Response:
    words, own = visit.fields.get("q", "").replace("\0", "")[:200], "own" in visit.fields
    number = visit.whole("page", 0)
    traces = Archive(visit.desk.traces).find(visit.caller, words, own=own, page=number)
    subjects = visit.desk.coverage(visit.caller)
    return visit.render(
        "home.html",
        rows=[(trace, _listed(visit, trace)) for trace in traces],
        words=words,
        own=own,
        page=number,
        more=len(traces) == PAGE,
        loaded=bool(subjects),
        suggestions=[subject.example for subject in subjects if subject.example][:SUGGESTED],
    )


def _listed(visit: Visit, trace: Trace) -> list[Listed]:
    """The newest answer, then each earlier one that is flagged or revised."""
    record, today = Record(visit.desk.traces, trace), visit.desk.warehouse.current()
    answers = [
        Listed(step, record.answers[step.id], standing_of(record, step, today))
        for step in reversed(record.of("answer"))
    ]
    return answers[:1] + [each for each in answers[1:] if each.standing.moved or each.standing.flag]


def usage(visit: Visit) -> Response:
    days, listed = visit.whole("days", 30), visit.whole("listed", LISTED)
    since, titles = now() - timedelta(days=days), Titles(visit.desk, visit.caller)
    report = usage_report(visit.desk.traces, visit.caller, since, listed, cache(titles.of_figures))
    asked = partial(_asked, visit)
    return visit.render(
        "usage.html", report=report, asked=asked, days=days, listed=listed, periods=PERIODS
    )


def _asked(visit: Visit, trace: Trace, step: Step) -> tuple[str, str]:
    """The id and the question of an answer, or of the answer that a review is about."""
    record = Record(visit.desk.traces, trace)
    answer = record.steps[step.inputs[0]] if step.kind == "review" else step
    return answer.id, record.asked(answer) or trace.title or "Untitled trace"


def knowledge(visit: Visit) -> Response:
    items = visit.desk.knowledge.items(visit.caller)
    return visit.render(
        "knowledge.html", items=items, title=Titles(visit.desk, visit.caller).of_entry
    )


def approve(visit: Visit, item_id: str) -> Response:
    visit.desk.knowledge.approve(visit.caller, item_id)
    return RedirectResponse(f"/knowledge#{item_id}", 303)


def remove(visit: Visit, item_id: str) -> Response:
    visit.desk.knowledge.remove(visit.caller, item_id)
    return RedirectResponse("/knowledge", 303)


ROUTES = [
    page("GET", "/", home),
    page("GET", "/usage", usage),
    page("GET", "/knowledge", knowledge),
    page("POST", "/knowledge/{item_id}/approve", approve),
    page("POST", "/knowledge/{item_id}/remove", remove),
]
