"""What the tools return from the catalog or a trace, or of a chart."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field

from catalog.search.hits import Hits
from catalog.types import Codebook, Reading
from mcp_server.types import ChartRequest, Kind, Role


class Named(BaseModel):
    id: int
    name: str
    place: str
    years: list[int]


class Found(Hits):
    trace_id: str
    entities: list[Named] = Field([], description="What the query's names may mean.")
    reading: Reading


class Codes(Codebook):
    trace_id: str


class Charted(BaseModel):
    """A chart, without the spec that only a program needs."""

    chart_id: str
    result_id: str
    trace_id: str
    trace_url: str
    request: ChartRequest
    title: str
    alt_text: str
    warnings: list[str]
    source_line: str


class StepRecord(BaseModel):
    id: str
    number: int
    kind: Kind
    name: str | None
    author: str
    role: Role
    description: str
    content: dict[str, Any]
    inputs: list[str]
    parent: str | None
    created_at: datetime
    warning: str | None = Field(None, description="On an answer that is flagged or out of date.")


class TraceRecord(BaseModel):
    trace_id: str
    trace_url: str
    title: str
    owner: str
    audience: str
    steps: list[StepRecord]
