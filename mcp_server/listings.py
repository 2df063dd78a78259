"""What the tools that only look something up return: from the catalog, or from a trace."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field

from catalog.search.hits import Hits
from catalog.types import Codebook, Reading
from mcp_server.types import Kind, Role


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


class TraceRecord(BaseModel):
    trace_id: str
    trace_url: str
    title: str
    owner: str
    audience: str
    steps: list[StepRecord]
