"""The tools that make results: free SQL, measures and analyses."""

from collections.abc import Mapping, Sequence
from typing import Any

from catalog.overview.changes import changes_across_years
from catalog.plans import Plan, alternatives, compile_request
from catalog.semantics.model import Model
from catalog.types import MeasureRequest, Waiver
from mcp_server import statistics
from mcp_server.session import Session, as_result
from mcp_server.types import AnalysisRequest, ChartRequest, Outcome, Result

# A measure's own words say these, where they apply.
STATED = ("no_population", "mean_of_rates", "survey_estimates")


def run_sql(
    session: Session, sql: str, waive: Sequence[Waiver] = (), *, parent: str | None = None
) -> Result:
    arguments = {"sql": sql, "waive": [waiver.model_dump() for waiver in waive]}
    with session.attempt("run_readonly_sql", arguments, parent):
        models = {name: session.catalog.model(name) for name in session.datasets}
        outcome = _run(session, sql, waive, models)
    return store(session, "run_readonly_sql", arguments, outcome, parent)


def query_measure(
    session: Session, request: MeasureRequest, *, parent: str | None = None
) -> Result:
    arguments = request.model_dump(exclude_defaults=True)
    with session.attempt("query_measure", arguments, parent):
        plan, outcome = measured(session, request)
        said = plan.explain(outcome.rows, "this", complete=not outcome.truncated)
    outcome.title, outcome.method = plan.title, plan.method
    outcome.assumptions, outcome.implied = plan.assumptions, plan.implied
    outcome.findings = said.findings + [f for f in outcome.findings if f.rule not in STATED]
    outcome.sentence, outcome.headline, outcome.found = said.sentence, said.headline, said.found
    outcome.alternatives = alternatives(plan)
    outcome.trend = plan.trend.model_dump(exclude_defaults=True) if plan.trend else None
    outcome.chart = ChartRequest(y=", ".join(plan.drawn))
    return store(session, "query_measure", arguments, outcome, parent)


def trend_of(session: Session, result: Result) -> Result | None:
    """Every period that a change spans, since its two ends alone can hide the story."""
    if not result.trend:
        return None
    return query_measure(session, MeasureRequest.model_validate(result.trend))


def measured(session: Session, request: MeasureRequest) -> tuple[Plan, Outcome]:
    """The bare rows, which leave no step and so cannot be cited."""
    plan = compile_request(session.catalog.model_for(request, session.datasets), request)
    outcome = _run(session, plan.sql)
    outcome.columns = plan.annotate(outcome.columns)
    return plan, outcome


def analyze(
    session: Session, result_id: str, request: AnalysisRequest, *, parent: str | None = None
) -> Result:
    arguments = {"result_id": result_id, **request.model_dump(exclude_defaults=True)}
    with session.attempt("analyze", arguments, parent):
        outcome = statistics.analyze(session.result(result_id), request)
    return store(session, "analyze", arguments, outcome, parent)


def _run(
    session: Session, sql: str, waive: Sequence[Waiver] = (), models: Mapping[str, Model] = {}
) -> Outcome:
    version = session.catalog.version
    outcome = session.desk.queries.run(
        version, session.datasets, sql, earlier=session.earlier, waive=waive, models=models
    )
    changes = changes_across_years(version, outcome.variables, outcome.sql or sql)
    outcome.findings += [finding for finding in changes if finding not in outcome.findings]
    return outcome


def store(
    session: Session, tool: str, arguments: dict[str, Any], outcome: Outcome, parent: str | None
) -> Result:
    content = {"tool": tool, "arguments": arguments, "outcome": outcome.model_dump(mode="json")}
    description = outcome.title or ("Python" if outcome.code else "Query")
    step = session.record("result", description, content, inputs=outcome.inputs, parent=parent)
    return as_result(step)
