"""One call of a tool: its trace, its arguments, the work that it stands for, and its reply."""

from functools import singledispatch
from typing import Any

from fastmcp.tools import ToolResult
from pydantic import ValidationError

from catalog.errors import Refusal
from catalog.types import MeasureRequest
from mcp_server.access import PROOF_KEY, Caller
from mcp_server.answers.caveats import warnings
from mcp_server.answers.proofs.marks import Unread
from mcp_server.desk import Desk
from mcp_server.results.credit import source_line
from mcp_server.session import Session
from mcp_server.tools import (
    answers,
    charts,
    drafts,
    investigations,
    lookups,
    python,
    queries,
    records,
    signatures,
)
from mcp_server.tools.listings import Charted
from mcp_server.tools.replies import SPEC_KEY, TO_SHOW, reply, result_reply
from mcp_server.tools.signatures import Arguments, Spec
from mcp_server.types import AnalysisRequest, ChartRequest, Proofreading, Role, Submission
from mcp_server.view.extras import extras


def call(
    spec: Spec,
    desk: Desk,
    caller: Caller,
    role: Role,
    given: dict[str, Any],
    *,
    shows_views: bool,
    proofreading: Proofreading = "by_rules",
) -> ToolResult:
    session = Session.open(desk, caller, _trace_id(desk, caller, given), role=role)
    session.proofreading = proofreading
    with session.attempt(spec.name, given):
        arguments = _validated(spec, given)
    try:
        done = _run(arguments, session)
    except Unread as proof:
        return ToolResult("The words wait to be read.", meta={PROOF_KEY: str(proof)}, is_error=True)
    if spec.has_view and role != "code":
        # A view that no one has said they show makes do with the reply's own images, if it has any.
        pictures = shows_views or not done.content[1:]
        done.meta = (done.meta or {}) | extras(
            session, done.structured_content or {}, pictures=pictures
        )
    return done


def _trace_id(desk: Desk, caller: Caller, given: dict[str, Any]) -> str | None:
    if trace_id := given.get("trace_id"):
        return str(trace_id)
    if result_id := given.get("result_id"):
        return desk.traces.open_step(caller, str(result_id))[0].id
    return None


def _validated(spec: Spec, given: dict[str, Any]) -> Arguments:
    try:
        return spec.arguments.model_validate(given)
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, f['loc']))}: {f['msg']}" for f in error.errors()[:5]]
        names = ", ".join(spec.arguments.model_fields)
        raise Refusal(f"{'; '.join(faults)}. {spec.name} takes {names}.") from error


@singledispatch
def _run(given: Arguments, session: Session) -> ToolResult:
    raise NotImplementedError(type(given))


@_run.register
def _(given: signatures.SearchCatalog, session: Session) -> ToolResult:
    found = lookups.search_catalog(session, given.query, given.years, given.dataset, given.limit)
    return reply(found, brief=True, defaults=False)


@_run.register
def _(given: signatures.QueryMeasure, session: Session) -> ToolResult:
    # The method says what was counted, and a model has no use for SQL that it did not write.
    return result_reply(queries.query_measure(session, given.only(MeasureRequest)), with_sql=False)


@_run.register
def _(given: signatures.RunSql, session: Session) -> ToolResult:
    return result_reply(queries.run_sql(session, given.sql, given.waive))


@_run.register
def _(given: signatures.DescribeCodes, session: Session) -> ToolResult:
    return reply(lookups.describe_codes(session, given.table, given.variable, given.match))


@_run.register
def _(given: signatures.Analyze, session: Session) -> ToolResult:
    return result_reply(queries.analyze(session, given.result_id, given.only(AnalysisRequest)))


@_run.register
def _(given: signatures.RunPython, session: Session) -> ToolResult:
    return result_reply(python.run_python(session, given.code))


@_run.register
def _(given: signatures.RenderChart, session: Session) -> ToolResult:
    chart, png = charts.render_chart(session, given.result_id, given.only(ChartRequest))
    result = session.result(chart.result_id)
    charted = Charted(
        **chart.model_dump(exclude={"spec"}),
        trace_url=session.desk.settings.trace_url(chart.trace_id),
        warnings=warnings(result.findings),
        source_line=source_line(result.sources),
    )
    done = reply(charted, [png])
    done.meta = {SPEC_KEY: chart.spec}
    return done


@_run.register
def _(given: signatures.SubmitAnswer, session: Session) -> ToolResult:
    answer = answers.submit_answer(session, given.only(Submission))
    return reply(answer, [picture.png for picture in answer.pictures], brief=True, then=TO_SHOW)


@_run.register
def _(given: signatures.PlanInvestigation, session: Session) -> ToolResult:
    plan = investigations.plan_investigation(session, given.subject, given.add, given.skip)
    return reply(plan, defaults=False)


@_run.register
def _(given: signatures.CheckDraft, session: Session) -> ToolResult:
    return reply(drafts.check_draft(session, given.text, given.claims))


@_run.register
def _(given: signatures.GetResult, session: Session) -> ToolResult:
    return result_reply(records.get_result(session, given.result_id), given.limit)


@_run.register
def _(given: signatures.GetTrace, session: Session) -> ToolResult:
    return reply(records.get_trace(session))
