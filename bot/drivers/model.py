"""The driver with a model: a bounded tool loop that can end only through `submit_answer`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Self

from anthropic.types import Message, MessageParam, ToolParam, ToolResultBlockParam, ToolUseBlock
from fastmcp import Client
from mcp_types import Tool

from bot.claude import Claude
from bot.tools import Tools, answer_of, text_of
from mcp_server.types import Answer, Unavailable

MAX_CALLS = 12
MAX_MISTAKES = 5
PREAMBLE = """\
You are Factdesk, answering a reporter in a chat thread. The reporter sees only what you pass to \
submit_answer. search_catalog has already been run on the question, and the trace is kept for you. \
If the question is ambiguous, ask before you query. Before work of several steps, state a short \
plan. For a follow-up, give submit_answer `restated`: the question rewritten to stand alone.

"""
REMINDER = "The reporter cannot see that. End the turn by calling submit_answer."
HOPELESS = {
    "refusal": "The model would not take this question.",
    "model_context_window_exceeded": "The work grew too long for the model. Ask for less.",
}
# Such a reply may end in half a tool call, so none of it is run or kept.
BROKEN = ("max_tokens", "schema_enforcement_failed")


@dataclass(frozen=True)
class Prefix:
    """The same for every question, so that the service can cache it."""

    system: str
    tools: list[ToolParam]

    @classmethod
    async def of(cls, client: Client[Any]) -> Self:
        tools = [
            _for_claude(tool) for tool in await client.list_tools() if tool.name != "get_trace"
        ]
        return cls(PREAMBLE + (client.instructions or ""), tools)

    @classmethod
    async def with_one_tool(cls, client: Client[Any], system: str, name: str) -> Self:
        return cls(system, [_for_claude(t) for t in await client.list_tools() if t.name == name])


def _for_claude(tool: Tool) -> ToolParam:
    arguments = {k: v for k, v in tool.input_schema["properties"].items() if k != "trace_id"}
    return {
        "name": tool.name,
        "description": tool.description or "",
        "input_schema": tool.input_schema | {"properties": arguments},
    }


@dataclass
class ModelLoop:
    claude: Claude
    prefix: Prefix
    tools: Tools
    note_plan: Callable[[str], Awaitable[None]] | None = None
    # Only ever appended to: thinking blocks are signed against all that comes before them.
    messages: list[MessageParam] = field(default_factory=list)
    mistakes: int = 0

    async def answer(self, briefing: str) -> Answer:
        self.messages.append({"role": "user", "content": briefing})
        for _ in range(MAX_CALLS):
            reply = await self.claude.reply(
                self.prefix.system, self.messages, self.tools.usage, self.prefix.tools
            )
            if answer := await self._follow(reply):
                return answer
            if self.mistakes >= MAX_MISTAKES:
                break
        raise Unavailable("I could not reach an answer that passes my checks, so I am giving none.")

    async def _follow(self, reply: Message) -> Answer | None:
        if reply.stop_reason in HOPELESS:
            raise Unavailable(HOPELESS[reply.stop_reason])
        if reply.stop_reason in BROKEN or not reply.content:
            self.mistakes += 1
            return None
        self.messages.append({"role": "assistant", "content": reply.content})
        if calls := [block for block in reply.content if block.type == "tool_use"]:
            plan = "\n".join(block.text for block in reply.content if block.type == "text")
            if plan and self.note_plan:
                await self.note_plan(plan)
            return await self._run(calls)
        # A paused turn is reminded too, since the history may not end with the model's words.
        self.mistakes += reply.stop_reason != "pause_turn"
        self.messages.append({"role": "user", "content": REMINDER})
        return None

    async def _run(self, calls: list[ToolUseBlock]) -> Answer | None:
        results: list[ToolResultBlockParam] = []
        for call in calls:
            result = await self.tools.call(call.name, dict(call.input), role="model")
            if call.name == "submit_answer" and not result.is_error:
                return answer_of(result)
            results.append(
                {
                    "type": "tool_result",
                    "tool_use_id": call.id,
                    "content": text_of(result),
                    "is_error": bool(result.is_error),
                }
            )
        self.mistakes += any(result["is_error"] for result in results)
        self.messages.append({"role": "user", "content": results})
        return None
