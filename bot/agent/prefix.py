"""What a model is told before any question. It is the same each time, so the service caches it."""

from dataclasses import dataclass
from typing import Any, Self

from anthropic.types import ToolParam
from fastmcp import Client
from mcp_types import Tool

from bot.agent.briefing import tagged
from bot.tools import Tools

LEADING = """\
You are Factdesk, in a chat thread with reporters. They see only what ends your turn. The \
general rules below hold, but you pass no trace_id, and their first step is done: search_catalog \
has been run on the message. <found> has the ids of names in it, and the nearest codes and \
columns. <data> lists every measure and dimension.

Decide what the message is.
- A question or an instruction, even one written as a statement. If <already_run> gives just what \
was asked, pass its sentence to submit_answer. It is code's guess, so check its request first. \
Otherwise call query_measure, with `final` true when its own sentence will answer: that ends the \
turn in one call. Those sentences use a file's headers as they are, so where the headers are not \
plain English, write your own. For a follow-up, always give `restated`.
- A draft: prose whose figures are to be checked. Call check_draft without `text`, with a plan \
for each figure and rank. The report is sent for you once no plan needs mending.
- A request to find the story in something, or what is behind a change. Call plan_investigation \
with a plain subject (a measure, a group, perhaps years), and a memo is made. One analysis, such \
as outliers or a distribution, is a question and no story.

When your own text cites several cells, give `headline`: the one figure or name that was asked for.
If the question is ambiguous, ask before you query. For work of several steps, call state_plan \
along with your first query. Results show few rows, but SQL over them sees all. A column \
that is "unsettled" is printed with its SQL in words, so prefer a measure. Make calls that \
do not depend on each other in one reply.

"""
STATE_PLAN: ToolParam = {
    "name": "state_plan",
    "description": "Puts your plan in the trace, for the editor who will audit the answer.",
    "input_schema": {
        "type": "object",
        "properties": {"plan": {"type": "string", "description": "A few short steps."}},
        "required": ["plan"],
    },
}
# The bot's own arguments to query_measure.
ENDING = {
    "final": {"type": "boolean", "description": "End the turn with the result's own sentence."},
    "restated": {"type": "string", "description": "With `final`: a follow-up, standing alone."},
    "how_much": {
        "type": "boolean",
        "description": "With `final` and a ranking: the leader's figure was asked, not its name.",
    },
}
UNUSED = ("get_trace", "list_data")


@dataclass(frozen=True)
class Prefix:
    system: str
    tools: list[ToolParam]

    @classmethod
    async def of(cls, tools: Tools) -> Self:
        listed = [_for_claude(t) for t in await tools.client.list_tools() if t.name not in UNUSED]
        outline = (await tools.use("list_data", outline=True)).structured_content["outline"]
        system = f"{LEADING}{tools.client.instructions or ''}\n{tagged(data=outline)}"
        return cls(system, [*listed, STATE_PLAN])

    @classmethod
    async def with_one_tool(cls, client: Client[Any], system: str, name: str) -> Self:
        return cls(system, [_for_claude(t) for t in await client.list_tools() if t.name == name])


def _for_claude(tool: Tool) -> ToolParam:
    arguments = {k: v for k, v in tool.input_schema["properties"].items() if k != "trace_id"}
    arguments |= ENDING if tool.name == "query_measure" else {}
    return {
        "name": tool.name,
        "description": tool.description or "",
        "input_schema": tool.input_schema | {"properties": arguments},
    }
