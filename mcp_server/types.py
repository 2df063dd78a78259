"""The records that the tools take and return, which the bot reads too."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

# The bot may not import the catalog, and takes these from here.
from catalog.errors import FactdeskError as FactdeskError
from catalog.errors import Refusal as Refusal
from catalog.errors import Unavailable as Unavailable
from catalog.types import LONGEST_QUESTION as LONGEST_QUESTION
from catalog.types import Angle as Angle
from catalog.types import Cell, Column, Finding, Source, Subject, Term
from catalog.types import FileOptions as FileOptions
from catalog.types import Judgement as Judgement
from catalog.types import LoadReport as LoadReport
from catalog.types import MeasureRequest as MeasureRequest
from catalog.types import Reading as Reading

LONGEST_DRAFT = 20_000  # characters
MAX_FOLLOW_UPS = 3

Status = Literal["answered", "clarify", "declined", "failed"]
ChartKind = Literal[
    "line",
    "bar",
    "grouped_bar",
    "stacked_bar",
    "scatter",
    "small_multiples",
    "slope",
    "state_map",
    "county_map",
]
MAPS = ("state_map", "county_map")
AnalysisMethod = Literal[
    "drivers", "outliers", "trend", "forecast", "difference_in_differences",
    "correlation", "difference", "regression",
]  # fmt: skip

# Who took a step of a trace; and what it was, with what its content holds.
Role = Literal["person", "model", "code"]
Kind = Literal[
    "question",  # {text}
    "search",  # {query, reading}, and the `draft` if one was checked
    "lookup",  # {table, variable}
    "plan",  # {text}
    "result",  # {tool, arguments, outcome}
    "chart",  # a Drawing
    "error",  # {tool, arguments, message}
    "answer",  # {arguments, answer, reading, marks}; also a clarifying question or a refusal
    "usage",  # a Usage
    "note",  # {text}
    "review",  # {verdict, comment}, on the answer that is its input
]


class ChartRequest(BaseModel):
    """Columns are named as in the result. What is left out is chosen from its shape."""

    kind: ChartKind | None = None
    x: str | None = Field(None, description="The periods or categories; in a scatter, figures.")
    y: str | None = Field(None, description="The figures: a column, or several with commas.")
    series: str | None = Field(None, description="The column that tells lines or colours apart.")
    title: str | None = None


class Outcome(BaseModel):
    """Rows, with all that is known of where they came from and what they mean."""

    columns: list[Column]
    rows: list[list[Cell]]
    row_count: int = Field(description="Of the whole result, however many rows are shown.")
    truncated: bool = False
    sources: list[Source] = []
    findings: list[Finding] = []
    sql: str | None = Field(None, description="As run, with earlier results expanded.")
    code: str | None = Field(None, description="The Python that gave these rows.")
    printed: str | None = Field(None, description="What that code printed. It cannot be cited.")
    trino_sql: str | None = Field(None, description="What Trino was sent, if the data is there.")
    inputs: list[str] = Field([], description="The earlier results that it builds on.")
    variables: list[str] = Field([], description="What it read, each as table.column.")
    title: str | None = None
    method: list[str] = Field([], description="How this was counted, in plain words.")
    assumptions: list[str] = Field([], description="Conventions used; the answer shows them.")
    implied: list[str] = Field([], description="Those assumptions that `sentence` itself states.")
    sentence: str | None = Field(None, description="Answer text, ready for submit_answer.")
    headline: str | None = Field(None, description="The reference of the main figure.")
    found: bool = Field(True, description="False if `sentence` says only that there is no figure.")
    alternatives: list[str] = Field([], description="Follow-ups that change one assumption.")
    trend: dict[str, Any] | None = Field(None, description="For a change: a request for its chart.")
    chart: ChartRequest | None = Field(None, description="How it is drawn unless asked otherwise.")


class Result(Outcome):
    result_id: str
    name: str = Field(description="Its name in this trace's SQL and references, such as r1.")
    trace_id: str


class AnalysisRequest(BaseModel):
    """Columns are named as in the result. Those left out are chosen from its shape."""

    model_config = ConfigDict(extra="forbid")

    method: AnalysisMethod
    value: str | None = Field(None, description="The column of figures to analyze.")
    by: str | None = Field(
        None, description="The column of groups. correlation: a row for each, to draw a scatter."
    )
    period: str | None = Field(None, description="The column of years.")
    start: int | None = Field(None, description="The first year to use.")
    end: int | None = Field(None, description="The last year to use.")
    weight: str | None = Field(
        None, description="The column of counts that a rate, a mean or a count of cases is over."
    )
    min_size: float | None = Field(
        None, ge=0, description="outliers: leave out smaller groups. By default, under 100."
    )
    limit: int = Field(10, ge=1, le=1000, description="drivers, outliers: how many to list.")
    horizon: int = Field(1, ge=1, le=5, description="forecast: how many periods ahead.")
    against: str | None = Field(
        None, description="correlation, regression: the second column; for a gap, of two groups."
    )
    controls: list[str] = Field([], max_length=20, description="regression: columns to hold equal.")
    test: Literal["means", "ranks", "proportions"] | None = Field(
        None, description="difference: Welch's test by default, or chi-squared for yes or no."
    )
    groups: list[str] = Field([], description="difference, regression: the first less the second.")
    treated: list[str] = Field(
        [], description="difference_in_differences: the affected groups. The rest are controls."
    )
    event: int | None = Field(
        None, description="difference_in_differences: the first year that was affected."
    )


class StoryPlan(BaseModel):
    """An investigation's plan. It has no `overall` if its reading leaves something open."""

    trace_id: str
    reading: Reading
    overall: MeasureRequest | None = Field(None, description="The change to be explained.")
    history: MeasureRequest | None = Field(None, description="The same over more periods.")
    angles: list[Angle] = []
    spare: list[Angle] = Field([], description="Others that could be added.")
    added: list[str] = []
    skipped: list[str] = []

    @property
    def in_words(self) -> str:
        titles = (angle.words for angle in self.angles)
        return f"Plan: {'; '.join(['the overall figure', *titles])}."


class ClaimPlan(BaseModel):
    """How to compute one figure or rank of a draft."""

    model_config = ConfigDict(extra="forbid")

    written: str = Field(min_length=1, description="As the draft has it: '12%', 'third-largest'.")
    clause: str = Field(description="The draft's exact words that state it, within one sentence.")
    request: Annotated[dict[str, Any], WithJsonSchema({"type": "object"})] | None = Field(
        None, description="query_measure's arguments. For a rank or a record, rank with `find`."
    )
    cell: str | None = Field(
        None,
        description="If not the result's main figure: '.change', '[Ohio, 2019].total', "
        "'[Ohio].rank'. With no `request`, a whole reference to an earlier result.",
    )
    why_not: str | None = Field(None, max_length=200, description="If the data cannot give it.")


class Claim(BaseModel):
    """One figure of a draft, and what the data says of it."""

    sentence: str
    written: str = Field(description="The figure as the draft has it.")
    verdict: Literal["confirmed", "differs", "not_checkable"]
    explanation: str
    value: Cell = Field(None, description="The data's figure, unrounded.")
    result_id: str | None = None
    step_id: str = ""
    method: list[str] = Field([], description="How the data's figure was counted.")


class CheckedDraft(BaseModel):
    """A checked draft, as its trace keeps it."""

    paragraphs: list[list[str]]  # the sentences of each
    claims: list[Claim]


class DraftCheck(BaseModel):
    trace_id: str
    claims: list[Claim]
    report: str = Field(description="Answer text, ready for submit_answer.")
    assumptions: list[str] = []
    mends: dict[int, str] = Field({}, description="For each plan that failed, by its place from 0.")


class Drawing(BaseModel):
    """A chart before it is rendered. `request` has the choices made for the caller filled in."""

    request: ChartRequest
    title: str
    alt_text: str
    spec: dict[str, Any] = Field(description="Vega-Lite, with its data inline.")


class Chart(Drawing):
    chart_id: str
    result_id: str
    trace_id: str


class Submission(BaseModel):
    """An answer as its writer wrote it, with references where the figures go."""

    text: str = Field(min_length=1, max_length=100_000)
    status: Literal["answered", "clarify", "declined"] = "answered"
    headline: str | None = Field(None, description="A reference to the one cell that answers.")
    options: list[str] = Field([], max_length=10, description="With clarify: short replies.")
    assumptions: list[str] = Field([], max_length=20, description="Your own; a result's are added.")
    restated: str | None = Field(None, description="A follow-up, rewritten to stand alone.")
    follow_ups: list[str] = Field([], max_length=10, description="For one click; three are shown.")
    illustrated: bool = Field(True, description="False for text with no table or chart.")

    def statements(self) -> list[str]:
        optional = filter(None, [self.headline, self.restated])
        return [self.text, *self.options, *self.assumptions, *optional]


class Fault(BaseModel):
    words: str = Field(max_length=1000)
    why: str = Field(max_length=1000)


class WordedClaim(BaseModel):
    words: str = Field(max_length=1000, description="As the copy has them.")
    sql: str = Field(max_length=4000)


class Marks(BaseModel):
    """What a proofreader made of a writer's words."""

    faults: list[Fault]
    claims: list[WordedClaim] = Field(max_length=100)
    names: list[str] = []


# How a model's words are checked: by rules, by a proofreader yet to be asked, or by its marks.
Proofreading = Literal["by_rules", "wanted"] | Marks


class CitedFigure(BaseModel):
    """One printed cell."""

    text: str
    value: Cell
    unit: str | None
    result_id: str
    row: int
    column: str
    start: int  # where `text` begins in the answer's text
    checked: bool | None = Field(None, description="False if the words could not be held to it.")


class Picture(BaseModel):
    chart_id: str
    title: str
    alt_text: str
    png: bytes = Field(b"", exclude=True)  # travels as image content, not as JSON


class PrintedTable(BaseModel):
    """The first rows of a result, as text."""

    result_id: str
    title: str
    header: list[str]
    numeric: list[bool]
    rows: list[list[str]]
    values: list[list[Cell]]
    row_count: int


class Coverage(BaseModel):
    subjects: list[Subject]
    outline: str = Field("", description="If asked for: every measure and dimension.")

    @property
    def examples(self) -> list[str]:
        return [subject.example for subject in self.subjects if subject.example]


class Usage(BaseModel):
    tool_calls: int = 0
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    cost_usd: float = 0.0


class Offer(BaseModel):
    """What an option does, if it is not a question."""

    kind: Literal["remember", "forget", "dataset", "judgement"]
    target: str = Field("", description="What it acts on; if empty, the answer that offers it.")
    option: str = ""
    then: str = Field("", description="The question that waits on it.")


class Answer(BaseModel):
    """The end of a turn. Every string in it is plain text, never markup."""

    status: Status
    text: str
    value: Cell = None
    options: list[str] = Field([], description="Each can be sent as the next question.")
    offers: dict[str, Offer] = Field({}, description="For the options that act and do not ask.")
    figures: list[CitedFigure] = []
    assumptions: list[str] = []
    caveats: list[Finding] = []
    sources: list[Source] = []
    warnings: list[str] = Field([], description="The graver caveats, in a reporter's words.")
    source_line: str = Field("", description="A credit that can be printed.")
    small_print: str = Field("", description="The assumptions in brief, and lesser caveats.")
    table: PrintedTable | None = None
    pictures: list[Picture] = []
    charts: list[str] = Field([], description="Paths of the pictures, where they were saved.")
    alternatives: list[str] = Field([], description="Follow-ups that change one assumption.")
    restated: str | None = Field(None, description="How a follow-up was read.")
    proposal: Term | None = Field(None, description="To remember, if a person confirms it.")
    claims: list[Claim] = Field([], description="If the turn checked a draft.")
    answer_id: str | None = None
    trace_id: str
    trace_url: str
    usage: Usage = Usage()
