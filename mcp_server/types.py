"""What the tools return."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from catalog.errors import FactdeskError as FactdeskError
from catalog.errors import Refusal as Refusal
from catalog.errors import Unavailable as Unavailable
from catalog.types import Cell as Cell
from catalog.types import Column as Column
from catalog.types import Finding as Finding
from catalog.types import MeasureRequest as MeasureRequest
from catalog.types import Reading as Reading
from catalog.types import Source as Source
from catalog.types import Term as Term

Status = Literal["answered", "clarify", "declined", "failed"]
ChartKind = Literal["line", "bar", "grouped_bar", "stacked_bar", "scatter"]


class Outcome(BaseModel):
    """Rows, with all that is known of where they came from and what they mean."""

    columns: list[Column]
    rows: list[list[Cell]]
    row_count: int = Field(description="Of the whole result, however many rows are shown.")
    truncated: bool = False
    sources: list[Source] = []
    findings: list[Finding] = []
    sql: str | None = Field(None, description="As run, with earlier results expanded.")
    inputs: list[str] = Field([], description="The earlier results that it builds on.")
    variables: list[str] = Field([], description="What it read, each as table.column.")
    title: str | None = None
    method: list[str] = Field([], description="How this was counted, in plain words.")
    assumptions: list[str] = Field([], description="Conventions used; the answer shows them.")
    sentence: str | None = Field(None, description="Answer text, ready for submit_answer.")
    headline: str | None = Field(None, description="The reference of the main figure.")
    alternatives: list[str] = Field([], description="Follow-ups that change one assumption.")


class Result(Outcome):
    result_id: str
    name: str = Field(description="Its name in this trace's SQL and references, such as r1.")
    trace_id: str


class ChartRequest(BaseModel):
    kind: ChartKind | None = None
    x: str | None = None
    y: str | None = None
    series: str | None = None
    title: str | None = None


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


class Figure(BaseModel):
    """One printed cell."""

    text: str
    value: Cell
    unit: str | None
    result_id: str
    row: int
    column: str
    start: int  # where `text` begins in the answer's text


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


class Usage(BaseModel):
    tool_calls: int = 0
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    cost_usd: float = 0.0


class Answer(BaseModel):
    """The end of a turn. Every string in it is plain text, never markup."""

    status: Status
    text: str
    value: Cell = None
    options: list[str] = Field([], description="Replies to a clarifying question.")
    figures: list[Figure] = []
    assumptions: list[str] = []
    caveats: list[Finding] = []
    sources: list[Source] = []
    source_line: str = ""
    table: PrintedTable | None = None
    pictures: list[Picture] = []
    charts: list[str] = Field([], description="Paths of the pictures, where they were saved.")
    alternatives: list[str] = Field([], description="Follow-ups that change one assumption.")
    restated: str | None = Field(None, description="How a follow-up was read.")
    proposal: Term | None = Field(None, description="To remember, if a person confirms it.")
    answer_id: str | None = None
    trace_id: str
    trace_url: str
    usage: Usage = Usage()
