"""Running answers again on today's data, and telling threads when a signed-off figure moves."""

import hashlib
import logging

import sqlalchemy as sa

from catalog.errors import FactdeskError, Refusal
from catalog.rules.check import RULES
from catalog.types import Finding, Waiver
from mcp_server.access import OPERATOR, Caller
from mcp_server.audit.changes import Change
from mcp_server.audit.record import RERUN, Record
from mcp_server.audit.standing import Standing, standing_of
from mcp_server.desk import Desk
from mcp_server.python.source import results_named
from mcp_server.results.shape import title_of
from mcp_server.session import Session, as_result
from mcp_server.sql.earlier import HELD
from mcp_server.state.outbox import Outbox
from mcp_server.state.traces import Step, Trace, steps
from mcp_server.statistics import analyze
from mcp_server.types import AnalysisRequest, Outcome, Result

MAX_NAMED = 3

log = logging.getLogger(__name__)


def rerun(desk: Desk, caller: Caller, answer_id: str) -> Standing:
    """Repeat every result that an answer cites, each as a new step that names the old."""
    trace, answer = desk.traces.open_step(caller, answer_id)
    record = Record(desk.traces, trace)
    if answer.kind != "answer" or not record.cited(answer):
        raise Refusal("This step cites no result, so there is nothing to run again.")
    session = Session.open(desk, caller, trace.id, role="code", newest=True)
    for result in record.cited(answer):
        repeat(session, record, result)
    standing = _standing(desk, trace, answer)
    if standing.signed_off and standing.moved:
        _tell(desk, trace, answer, _revised(answer, standing.moved))
    return standing


def recheck(desk: Desk) -> int:
    """Run again each signed-off answer whose data has changed. Returns how many have moved."""
    query = sa.select(steps.c.inputs[0].as_string()).where(
        steps.c.kind == "review", steps.c.content["verdict"].as_string() == "signed_off"
    )
    with desk.database.begin() as connection:
        answer_ids = set(connection.scalars(query))
    return sum(_recheck(desk, answer_id) for answer_id in answer_ids)


def _recheck(desk: Desk, answer_id: str) -> bool:
    trace, answer = desk.traces.open_step(OPERATOR, answer_id)
    standing = _standing(desk, trace, answer)
    if not (standing.signed_off and standing.replaced):
        return False
    # As the owner, not the operator: the table's name may now belong to a private file.
    thread = trace.access.conversation
    owner = Caller(person=trace.access.owner, name="Factdesk", conversation=thread)
    try:
        return bool(rerun(desk, owner, answer_id).moved)
    except FactdeskError as error:
        log.warning("Answer %s could not be rechecked", answer_id)
        news = f"The data behind the signed-off answer {quote(answer)} has changed"
        _tell(desk, trace, answer, f"{news}, and it could not be rechecked: {error}")
        return False


def repeat(session: Session, record: Record, old: Result) -> Result:
    """Compute a result again, as a new step that names the old."""
    step = record.steps[old.result_id]
    arguments = step.content["arguments"]
    with session.attempt(RERUN, arguments, step.id):
        if old.sql:
            new = _query_again(session, record, step, old.sql)
        elif old.code:
            sources = [repeat(session, record, record.results[each]) for each in old.inputs]
            named = dict(zip(results_named(old.code), sources, strict=True))
            new = session.computed(old.code, named, by_model=step.role != "person")
        else:
            request = {key: value for key, value in arguments.items() if key != "result_id"}
            source = repeat(session, record, record.results[old.inputs[0]])
            new = analyze(source, AnalysisRequest.model_validate(request))
        # What 0.2.0 stored is known by its lack of meanings, which a rerun does not give it.
        lacking = [n for n, c in enumerate(old.columns) if "meaning" not in c.model_fields_set]
        left_out = {"columns": {n: {"meaning"} for n in lacking}}
        outcome = _dressed_as(old, new).model_dump(mode="json", exclude=left_out)
    content = {"tool": RERUN, "arguments": arguments, "outcome": outcome}
    description = f"{title_of(old)}, run again"
    return as_result(
        session.record("result", description, content, inputs=new.inputs, parent=step.id)
    )


def _dressed_as(old: Result, new: Outcome) -> Outcome:
    """The same query means the same, so its units, words and warnings still hold."""
    if _names(new) != _names(old) and not old.sql and set(_names(old)) <= set(_names(new)):
        new = _only(_names(old), new)  # a method may have gained a column since
    if _names(new) != _names(old):
        raise Refusal(f"The columns of {old.name} have changed. Ask the question again.")
    columns = [
        before.model_copy(
            update={"labels": after.labels | before.labels}
            | after.model_dump(include={"grounded", "constant_rows"} if old.code else set())
        )
        for before, after in zip(old.columns, new.columns, strict=True)
    ]
    words = {name: getattr(old, name) for name in ("title", "chart", "method", "assumptions")}
    return new.model_copy(update=words | {"columns": columns, "findings": _findings(old, new)})


def _names(outcome: Outcome) -> list[str]:
    return [column.name for column in outcome.columns]


def _only(names: list[str], outcome: Outcome) -> Outcome:
    places = [_names(outcome).index(name) for name in names]
    rows = [[row[n] for n in places] for row in outcome.rows]
    return outcome.model_copy(
        update={"columns": [outcome.columns[n] for n in places], "rows": rows}
    )


def _findings(old: Result, new: Outcome) -> list[Finding]:
    if new.sources == old.sources:
        return old.findings
    # The rules have looked at the new data, but a measure's own warnings may quote the old.
    judged = {*RULES, *(finding.rule for finding in new.findings)}
    return new.findings + [
        finding.model_copy(update={"message": f"On the earlier data: {finding.message}"})
        for finding in old.findings
        if finding.rule not in judged
    ]


def _query_again(session: Session, record: Record, step: Step, sql: str) -> Outcome:
    """The stored SQL, not the request: "the newest year" must not become another year."""
    waivers = [
        Waiver.model_validate(waiver)
        for earlier in [*record.lineage(step), step]
        for waiver in earlier.content.get("arguments", {}).get("waive", [])
    ]
    held = {name: repeat(session, record, session.result(name)) for name in set(HELD.findall(sql))}
    sql = HELD.sub(lambda read: read[0].replace(read[1], held[read[1]].name), sql)
    outcome = session.desk.queries.run(
        session.catalog.version, session.datasets, sql, earlier=session.earlier, waive=waivers
    )
    return outcome.model_copy(update={"inputs": [result.result_id for result in held.values()]})


def _standing(desk: Desk, trace: Trace, answer: Step) -> Standing:
    return standing_of(Record(desk.traces, trace), answer, desk.warehouse.current())


def _revised(answer: Step, moved: list[Change]) -> str:
    named = [f"{change.what} was {change.old} and is now {change.new}" for change in moved]
    if len(named) > MAX_NAMED:
        named[MAX_NAMED:] = [f"{len(named) - MAX_NAMED:,} more moved"]
    return (
        f"The data has been revised since the answer {quote(answer)} was signed off. "
        f"{'; '.join(named)}. The sign-off does not cover the new figures."
    )


def quote(answer: Step) -> str:
    text = answer.content["answer"]["text"]
    return f"“{text if len(text) <= 200 else text[:199] + '…'}”"


def _tell(desk: Desk, trace: Trace, answer: Step, news: str) -> None:
    if trace.access.conversation:
        once = hashlib.sha256(f"{answer.id} {news}".encode()).hexdigest()
        Outbox(desk.database).post(trace.access.conversation, news, trace.id, once)
