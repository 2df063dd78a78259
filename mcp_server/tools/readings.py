"""How a thread's questions were read, which is what a follow-up is read against."""

from collections.abc import Sequence

from catalog.types import TIME, Cell, Column, Filters, MeasureRequest, Reading
from mcp_server.session import Session
from mcp_server.types import Result

REMEMBERED_TURNS = 50
MAX_LEADERS = 100


def is_the_question(session: Session, query: str) -> bool:
    """A model's own searches are not follow-ups, and inherit nothing."""
    asked = (step.content["text"] for step in session.steps("question", last=1))
    return session.role == "code" or query in asked


def history(session: Session) -> list[Reading]:
    readings = [step.content["reading"] for step in session.steps("answer", last=REMEMBERED_TURNS)]
    return [Reading.model_validate(reading) for reading in readings if reading is not None]


def reading_of_turn(session: Session, cited: Sequence[Result]) -> Reading | None:
    """The reader's own, unless the answer rests on something else that a model chose."""
    turn = session.steps("question", "search", "answer", last=20)
    turn = turn[max((n for n, step in enumerate(turn) if step.kind != "search"), default=0) :]
    if not turn or turn[0].kind != "question":
        return None
    own = next((step.content["reading"] for step in turn if step.content.get("of_question")), None)
    reading = Reading.model_validate(own or {})
    if not cited:
        return None if own is None else reading
    first = session.desk.traces.named(session.trace, cited[0].name)
    if first is None or first.content["tool"] == "run_readonly_sql":
        return Reading(unexplained=[turn[0].content["text"]])
    if first.content["tool"] != "query_measure":
        return reading
    request = MeasureRequest.model_validate(first.content["arguments"])
    if request != reading.request:
        reading = Reading(request=request, restated=cited[0].title)
    reading.leaders = leaders_in(cited[0].columns, cited[0].rows) if request.rank else {}
    return reading


def leaders_in(columns: Sequence[Column], rows: Sequence[Sequence[Cell]]) -> Filters:
    """The rows of a ranking, by their identifiers if they have them."""
    keys = {
        column.dimension: at
        for at, column in enumerate(columns)
        if column.role in ("key", "identifier") and column.dimension not in (None, TIME)
    }
    rows = rows[:MAX_LEADERS] if len(keys) == 1 else []
    return {str(id): [str(row[at]) for row in rows] for id, at in keys.items() if rows}
