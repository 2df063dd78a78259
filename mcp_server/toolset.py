"""The tools as clients see them. Docstrings and field descriptions are written for a model."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import cleandoc
from typing import Any, Generic, TypeVar, get_type_hints

from fastmcp.tools import ToolResult
from pydantic import BaseModel, ConfigDict, Field

from catalog.types import MeasureRequest, Waiver
from mcp_server.replies import SHOWN_ROWS, reply, result_reply
from mcp_server.session import Session
from mcp_server.tools import answers, charts, drafts, lookups, plans, queries, records
from mcp_server.types import (
    LONGEST_DRAFT,
    AnalysisRequest,
    Answer,
    Chart,
    ChartRequest,
    DraftCheck,
    Result,
    StoryPlan,
    Submission,
)

Record = TypeVar("Record", bound=BaseModel)


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid")

    trace_id: str | None = Field(None, description="From an earlier reply; omit to start a trace.")

    def only(self, kind: type[Record]) -> Record:
        return kind.model_validate(self.model_dump(include=set(kind.model_fields)))


class OfResult(Arguments):
    result_id: str = Field(description="A result's id, or its name in the trace, such as r1.")


Given = TypeVar("Given", bound=Arguments)
Run = Callable[[Session, Given], ToolResult]


@dataclass(frozen=True)
class Spec(Generic[Given]):
    name: str
    title: str
    description: str
    arguments: type[Given]
    returns: type[BaseModel]
    run: Run[Given]


TOOLS: list[Spec[Any]] = []


def tool(title: str, returns: type[BaseModel]) -> Callable[[Run[Given]], Run[Given]]:
    def register(run: Run[Given]) -> Run[Given]:
        description = " ".join(cleandoc(run.__doc__ or "").split())
        arguments = get_type_hints(run)["given"]
        TOOLS.append(Spec(run.__name__, title, description, arguments, returns, run))
        return run

    return register


class SearchArguments(Arguments):
    query: str = Field(
        max_length=2000, description="The question in the asker's words, or a topic."
    )
    years: list[int] | None = Field(None, description="Only tables of these file years.")
    dataset: str | None = Field(None, description="Only this data set.")
    limit: int = Field(
        8,
        ge=0,
        le=50,
        description="How many variables; other lists are shorter. 0 gives the reading alone.",
    )


@tool("Search the catalog", lookups.Found)
def search_catalog(session: Session, given: SearchArguments) -> ToolResult:
    """Start here. Finds the measures, tables, variables, codes, institutions and glossary terms
    that are loaded, each with its years. `reading` is the question as a query_measure request,
    with rival readings, words that it could not place, or why the data cannot answer."""
    found = lookups.search_catalog(session, given.query, given.years, given.dataset, given.limit)
    return reply(found, brief=True, defaults=False)


class MeasureArguments(MeasureRequest, Arguments):
    pass


@tool("Query a measure", Result)
def query_measure(session: Session, given: MeasureArguments) -> ToolResult:
    """Computes measures that search_catalog lists, with the right rows, population and columns
    for every year. Prefer it to SQL. Example: measures ["enrollment"], periods [2019, 2021],
    filters {"state": ["TX"]}, change "percent". If the result's `sentence` answers the question,
    pass it to submit_answer as it is."""
    return result_reply(queries.query_measure(session, given.only(MeasureRequest)))


class SqlArguments(Arguments):
    sql: str = Field(description="One SELECT in DuckDB's dialect, for tables in Trino too.")
    waive: list[Waiver] = Field([], description="Rules to set aside. Editors see the reason.")


@tool("Run read-only SQL", Result)
def run_readonly_sql(session: Session, given: SqlArguments) -> ToolResult:
    """Runs one SELECT over the loaded tables, this trace's earlier results (r1, r2, with all
    their rows) and codes(table_name, variable, code, label). A query that would mislead, as by
    adding totals to their own parts, is refused with the mend. Give each column a short alias.
    End an alias with _percent or _dollars to have it printed so."""
    return result_reply(queries.run_sql(session, given.sql, given.waive))


class CodeArguments(Arguments):
    table: str
    variable: str
    match: str | None = Field(None, description="Only codes whose label or value has these words.")


@tool("Describe a variable's codes", lookups.Codes)
def describe_codes(session: Session, given: CodeArguments) -> ToolResult:
    """A variable's definition, its codes and labels in one table, which codes are totals of
    others, and what differs in other years. Use it before filtering on a coded column in SQL."""
    return reply(lookups.describe_codes(session, given.table, given.variable, given.match))


class AnalysisArguments(AnalysisRequest, OfResult):
    pass


@tool("Analyse a result", Result)
def analyze(session: Session, given: AnalysisArguments) -> ToolResult:
    """Applies a statistical method to an earlier result, and gives a result to cite or chart."""
    return result_reply(queries.analyze(session, given.result_id, given.only(AnalysisRequest)))


class ChartArguments(ChartRequest, OfResult):
    pass


@tool("Draw a chart", Chart)
def render_chart(session: Session, given: ChartArguments) -> ToolResult:
    """Draws a result for a news page, choosing whatever you leave out; x, y and series are column
    names. submit_answer charts what it cites, so call this only for a different chart."""
    chart, png = charts.render_chart(session, given.result_id, given.only(ChartRequest))
    return reply(chart, [png], brief=True)


class AnswerArguments(Submission, Arguments):
    pass


@tool("Submit the answer", Answer)
def submit_answer(session: Session, given: AnswerArguments) -> ToolResult:
    """Ends the turn: an answer, a clarifying question or a refusal. Write each figure as a cell
    reference: {r1.column} if there is one row, {r1[Texas].column} or {r1[Texas, 2021].column} by
    labels, {r1[#2].column} by position. Add |abs to drop the sign, |short for "19.0 million", or
    |0 to |4 for decimals. A typed figure is refused; years and the question's thresholds pass."""
    answer = answers.submit_answer(session, given.only(Submission))
    return reply(answer, [picture.png for picture in answer.pictures], brief=True)


class PlanArguments(Arguments):
    subject: str = Field("", max_length=2000, description="A figure, a group and perhaps years.")
    add: list[str] = Field([], max_length=10, description="Angles or dimensions, such as 'state'.")
    skip: list[str] = Field([], max_length=10, description="Angles, such as 'outliers'.")


@tool("Plan an investigation", StoryPlan)
def plan_investigation(session: Session, given: PlanArguments) -> ToolResult:
    """For "what's the story in...?": the queries and analyses that would find it. With no
    subject, `add` and `skip` change the trace's last plan."""
    plan = plans.plan_investigation(session, given.subject, given.add, given.skip)
    return reply(plan, defaults=False)


class DraftArguments(Arguments):
    text: str = Field(max_length=LONGEST_DRAFT, description="Plain text or Markdown, unchanged.")


@tool("Check a draft", DraftCheck)
def check_draft(session: Session, given: DraftArguments) -> ToolResult:
    """Computes each figure in a reporter's copy, and says whether it is confirmed, differs or is
    not checkable. Pass `report` to submit_answer as it is, with `illustrated` false."""
    return reply(drafts.check_draft(session, given.text))


class ResultArguments(OfResult):
    limit: int = Field(SHOWN_ROWS, ge=1, le=100_000, description="How many rows to show.")


@tool("Read a result again", Result)
def get_result(session: Session, given: ResultArguments) -> ToolResult:
    """An earlier result, with its SQL and its name for references."""
    return result_reply(session.result(given.result_id), given.limit)


class TraceArguments(Arguments):
    trace_id: str


@tool("Read a trace", records.TraceRecord)
def get_trace(session: Session, given: TraceArguments) -> ToolResult:
    """A trace's latest steps, and the address of the page on which an editor audits them."""
    return reply(records.get_trace(session))
