"""The MCP tools, as one turn uses them: for one caller, in one trace, with progress shown."""

import base64
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal

from fastmcp import Client
from mcp_types import CallToolResult, ImageContent, TextContent
from pydantic_core import to_jsonable_python

from mcp_server.access import CALLER_KEY, DOUBT_KEY, FAULT_KEY, PROOF_KEY, ROLE_KEY, Caller
from mcp_server.protocol.proofreading import Proofreader, proofread
from mcp_server.types import (
    Answer,
    Judgement,
    MeasureRequest,
    Proofreading,
    Reading,
    Refusal,
    Result,
    Submission,
    Unavailable,
    Usage,
)

# The SDK warns of each call to an unlisted tool, which here is by design.
logging.getLogger("client").addFilter(lambda each: "not listed by" not in each.getMessage())

DOING = {
    "search_catalog": "Reading the question",
    "plan_investigation": "Planning",
    "add_files": "Reading the files",
    "check_draft": "Checking the draft",
    "describe_codes": "Looking up codes",
    "query_measure": "Running the query",
    "run_readonly_sql": "Running the query",
    "analyze": "Analysing the result",
    "render_chart": "Drawing the chart",
    "submit_answer": "Checking the figures",
}


@dataclass(frozen=True)
class Progress:
    """A step of the work. It is reported when it starts and again, by its id, when it ends."""

    id: str
    title: str
    status: Literal["in_progress", "complete", "error"]


@dataclass
class Doubted(Exception):
    """A figure waits on a person's word. It ends the turn, whoever was driving."""

    dataset: str
    judgement: Judgement


Report = Callable[[Progress], Awaitable[None]]


async def unreported(progress: Progress) -> None:
    """For callers that show no progress."""


@dataclass
class Tools:
    client: Client[Any]
    caller: Caller
    trace_id: str | None
    report: Report = unreported
    usage: Usage = field(default_factory=Usage)
    notice: str = ""  # ends every answer that code writes
    proofreader: Proofreader | None = None  # of all that a model writes

    async def call(
        self, name: str, arguments: dict[str, Any], *, role: Literal["code", "model"] = "code"
    ) -> CallToolResult:
        """A refusal comes back as a result, for a model to read."""
        self.usage.tool_calls += 1
        step, title = str(self.usage.tool_calls), DOING.get(name)
        if title:
            await self.report(Progress(step, title, "in_progress"))
        send = partial(self._send, name, arguments | {"trace_id": self.trace_id}, role)
        reader = self.proofreader if role == "model" else None
        result = await (proofread(send, reader) if reader else send("by_rules"))
        if title:
            await self.report(Progress(step, title, "error" if result.is_error else "complete"))
        if doubt := (result.meta or {}).get(DOUBT_KEY):
            raise Doubted(doubt["dataset"], Judgement.model_validate(doubt["judgement"]))
        return result

    async def _send(
        self, name: str, arguments: dict[str, Any], role: str, how: Proofreading
    ) -> CallToolResult:
        meta = {CALLER_KEY: self.caller, ROLE_KEY: role, PROOF_KEY: how}
        return await self.client.call_tool_mcp(name, arguments, meta=to_jsonable_python(meta))

    async def use(self, name: str, **arguments: Any) -> CallToolResult:
        """Raises Refusal, or Unavailable if the fault was the server's."""
        result = await self.call(name, arguments)
        if result.is_error:
            raise (Unavailable if FAULT_KEY in (result.meta or {}) else Refusal)(text_of(result))
        return result

    def outside_the_trace(self) -> "Tools":
        """For the unlisted tools, which take no trace so that no model can call them."""
        return replace(self, trace_id=None)

    async def read(self, question: str) -> Reading:
        """The reading alone, without the hits that only a model needs."""
        return reading_of(await self.use("search_catalog", query=question, limit=0))

    async def measure(self, request: MeasureRequest) -> Result:
        result = await self.use("query_measure", **request.model_dump(exclude_defaults=True))
        return Result.model_validate(result.structured_content)

    async def analyze(self, rows: Result, method: str, **options: Any) -> Result:
        result = await self.use("analyze", result_id=rows.result_id, method=method, **options)
        return Result.model_validate(result.structured_content)

    async def submit(self, submission: Submission) -> Answer:
        """Only for text that code wrote, since it is not checked for typed figures."""
        text = {"text": f"{submission.text}\n\n{self.notice}".strip()}
        return answer_of(await self.use("submit_answer", **submission.model_dump() | text))


def text_of(result: CallToolResult) -> str:
    return "\n".join(block.text for block in result.content if isinstance(block, TextContent))


def reading_of(found: CallToolResult) -> Reading:
    return Reading.model_validate(found.structured_content["reading"])


def answer_of(result: CallToolResult) -> Answer:
    answer = Answer.model_validate(result.structured_content)
    images = [block for block in result.content if isinstance(block, ImageContent)]
    for picture, image in zip(answer.pictures, images, strict=True):
        picture.png = base64.b64decode(image.data)
    return answer
