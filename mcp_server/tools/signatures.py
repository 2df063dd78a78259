"""The tools as clients see them. Docstrings and field descriptions are written for a model.

A client waits for this list when it starts the server, so nothing here imports what runs a tool.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, Field, SkipValidation

from catalog.types import LONGEST_QUESTION, MeasureRequest, Waiver
from mcp_server.python.bubblewrap import obstacle
from mcp_server.tools.listings import Charted, Codes, Found, TraceRecord
from mcp_server.tools.replies import SHOWN_ROWS
from mcp_server.types import (
    LONGEST_DRAFT,
    AnalysisRequest,
    Answer,
    ChartRequest,
    ClaimPlan,
    DraftCheck,
    Result,
    StoryPlan,
    Submission,
)

LONGEST_CODE = 20_000  # characters

Record = TypeVar("Record", bound=BaseModel)


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid")

    trace_id: str | None = Field(
        None, description="From the first reply, in every later call of a conversation."
    )

    def only(self, kind: type[Record]) -> Record:
        return kind.model_validate(self.model_dump(include=set(kind.model_fields)))


class OfResult(Arguments):
    result_id: str = Field(description="A result's id, or its name in the trace, such as r1.")


@dataclass(frozen=True)
class Spec:
    name: str
    title: str
    arguments: type[Arguments]  # its docstring describes the tool
    returns: type[BaseModel]

    @property
    def has_view(self) -> bool:
        return self.returns in (Answer, Charted, TraceRecord)

    @property
    def can_run(self) -> bool:
        return self.arguments is not RunPython or obstacle() is None


TOOLS: list[Spec] = []
Given = TypeVar("Given", bound=Arguments)


def tool(name: str, title: str, returns: type[BaseModel]) -> Callable[[type[Given]], type[Given]]:
    def register(arguments: type[Given]) -> type[Given]:
        TOOLS.append(Spec(name, title, arguments, returns))
        return arguments

    return register


@tool("search_catalog", "Search the catalog", Found)
class SearchCatalog(Arguments):
    """Start every question here, in the asker's own words; then query, and end with submit_answer.
    Finds the measures, tables, variables, codes, names and glossary terms that are loaded,
    each with its years. `reading` is the question as a query_measure request, with rival readings,
    words that it could not place, or why the data cannot answer. Use the request only if `restated`
    says what was asked, and account for any unexplained words."""

    query: str = Field(
        max_length=LONGEST_QUESTION, description="The question in the asker's words, or a topic."
    )
    years: list[int] | None = Field(None, description="Only tables of these file years.")
    dataset: str | None = Field(None, description="Only this data set.")
    limit: int = Field(
        8,
        ge=0,
        le=50,
        description="How many variables; other lists are shorter. 0 gives the reading alone.",
    )


@tool("query_measure", "Query a measure", Result)
class QueryMeasure(MeasureRequest, Arguments):
    """Computes measures that search_catalog lists, with the right rows and population for every
    period. Prefer it to SQL. If the result's `sentence` answers the question, submit it as it is.
    `then` takes further steps, in order:
    {compare: "time" | dimension, as: difference|percent|ratio, against: first|previous|year_before}
    {combine: per|percent_of|minus, with: {measure, filters, periods}}, where those differ
    {share: [dimensions]}, of the same plan without those and without its keep and rank steps
    {keep: a bound such as {less_than: 0}, or any threshold; throughout: in every period}
    {rank: {order, limit, within, find}}, of periods if there are no groups
    {summarize: total|mean|median|count, over: [dimensions or "time"]}"""


@tool("run_readonly_sql", "Run read-only SQL", Result)
class RunSql(Arguments):
    """Runs one SELECT over the loaded tables, this trace's earlier results (r1, r2, with all their
    rows) and codes(table_name, variable, code, label). A query that would mislead, as by adding
    totals to their own parts, is refused with the mend. Use it where no measure fits, and for any
    arithmetic. Give each column a short alias. End an alias with _percent or _dollars to have it
    printed so."""

    sql: str = Field(description="One SELECT in DuckDB's dialect, for tables in Trino too.")
    waive: list[Waiver] = Field([], description="Rules to set aside. Editors see the reason.")


@tool("describe_codes", "Describe a variable's codes", Codes)
class DescribeCodes(Arguments):
    """A variable's definition, its codes and labels in one table, which codes are totals of
    others, and what differs in other years. Use it before filtering on a coded column in SQL.
    With no variable, the table's columns."""

    table: str
    variable: str | None = None
    match: str | None = Field(None, description="Only the codes or columns with these words.")


@tool("analyze", "Analyse a result", Result)
class Analyze(AnalysisRequest, OfResult):
    """Applies a statistical method to an earlier result, and gives a result to cite or chart.
    correlation, difference and regression take plain rows, and give one row with a p-value, an
    interval and a `sentence`."""


@tool("run_python", "Run Python", Result)
class RunPython(Arguments):
    """For what SQL and analyze cannot do. Each earlier result that the code names (r1) is a pandas
    DataFrame of all its rows; assign a DataFrame to `result`. pd and np are imported, and scipy,
    statsmodels and sklearn can be; there are no files, network or threads. Give each figure its
    own column, ending the name with _percent, _dollars or p_value to have it printed so. A cell
    that does not depend on the inputs cannot be cited."""

    code: str = Field(max_length=LONGEST_CODE)


@tool("render_chart", "Draw a chart", Charted)
class RenderChart(ChartRequest, OfResult):
    """Draws a result for a news page, choosing whatever you leave out; x, y and series are column
    names. submit_answer charts what it cites, so call this only for a different chart."""


@tool("submit_answer", "Submit the answer", Answer)
class SubmitAnswer(Submission, Arguments):
    """Ends every turn. Tell the asker no figure that has not come back from here, checked, with its
    source and trace link. Lead with the figure in one plain sentence that names its period and
    population. Use status `clarify`, with options, if readings differ and no convention settles it,
    and `declined` if the data lacks the subject, breakdown, period or place: never answer a
    nearby question in its place. Write each figure as a cell reference: {r1.column} if there is one
    row, {r1[Texas].column} or {r1[Texas, 2021].column} by labels, {r1[#2].column} by position. Add
    |abs to drop the sign, |short for "19.0 million", or |0 to |4 for decimals. A typed figure is
    refused; years and the question's thresholds pass.
    Each period, place, group, direction and rank that you state must be the figure's, and each
    filter or threshold that narrows it must be said."""


@tool("plan_investigation", "Plan an investigation", StoryPlan)
class PlanInvestigation(Arguments):
    """For "what's the story in...?": the queries and analyses that would find it. With no
    subject, `add` and `skip` change the trace's last plan."""

    subject: str = Field(
        "", max_length=LONGEST_QUESTION, description="A figure, a group and perhaps years."
    )
    add: list[str] = Field([], max_length=10, description="Angles or dimensions, such as 'state'.")
    skip: list[str] = Field([], max_length=10, description="Angles, such as 'outliers'.")


@tool("check_draft", "Check a draft", DraftCheck)
class CheckDraft(Arguments):
    """Computes each figure in a reporter's copy, and says whether it is confirmed, differs or is
    not checkable. Give `claims`: a plan for each figure, rank and record, with every "it", "the
    university" and "that year" resolved. Code holds each plan to the draft's words and gives the
    verdict. With none, only plain sentences are read. Pass `report` to submit_answer as it is, with
    `illustrated` false."""

    text: str | None = Field(
        None, max_length=LONGEST_DRAFT, description="Unchanged. By default, the asker's message."
    )
    # Each is validated on its own, so that a malformed one does not lose the others.
    claims: list[SkipValidation[ClaimPlan]] | None = Field(None, max_length=100)


@tool("get_result", "Read a result again", Result)
class GetResult(OfResult):
    """An earlier result, with its SQL and its name for references."""

    limit: int = Field(SHOWN_ROWS, ge=1, le=100_000, description="How many rows to show.")


@tool("get_trace", "Read a trace", TraceRecord)
class GetTrace(Arguments):
    """A trace's latest steps, and the address of the page on which an editor audits them."""

    trace_id: str
