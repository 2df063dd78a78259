"""The driver with a model: a bounded tool loop, whose every ending passes through code."""

import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from anthropic.types import Message, MessageParam, ToolResultBlockParam, ToolUseBlock

from bot.agent.claude import Claude
from bot.agent.prefix import Prefix
from bot.tools import Tools, answer_of, text_of
from mcp_server.types import Answer, Unavailable

MAX_CALLS = 12
MAX_MISTAKES = 5
LAST_CALLS, LAST_SECONDS = 2, 75  # with so little left, the model is told to finish
REMINDER = "The reporter cannot see that. End the turn by calling submit_answer."
HURRY = "This turn is nearly over. Call submit_answer now, with what you have or to decline."
HOPELESS = {
    "refusal": "The model would not take this question.",
    "model_context_window_exceeded": "The work grew too long for the model. Ask for less.",
}
# Such a reply may end in half a tool call, so none of it is run or kept.
BROKEN = ("max_tokens", "schema_enforcement_failed")


@dataclass(frozen=True)
class Told:
    """What the model hears back from a call that did not end the turn."""

    text: str
    is_error: bool = False


Handler = Callable[[str, dict[str, Any]], Awaitable[Answer | Told]]


@dataclass
class ModelLoop:
    claude: Claude
    prefix: Prefix
    tools: Tools
    handlers: Mapping[str, Handler] = field(default_factory=dict)  # by a tool's name
    deadline: float = float("inf")  # on the monotonic clock
    # Only ever appended to: thinking blocks are signed against all that comes before them.
    messages: list[MessageParam] = field(default_factory=list)
    mistakes: int = 0
    calls: int = 0

    async def answer(self, briefing: str) -> Answer:
        self.messages.append({"role": "user", "content": briefing})
        while self.calls < MAX_CALLS and self.mistakes < MAX_MISTAKES:
            reply = await self.claude.reply(
                self.prefix.system, self.messages, self.tools.usage, self.prefix.tools
            )
            self.calls += 1
            if answer := await self._follow(reply):
                return answer
        raise Unavailable("I could not reach an answer that passes my checks, so I am giving none.")

    async def _follow(self, reply: Message) -> Answer | None:
        if reply.stop_reason in HOPELESS:
            raise Unavailable(HOPELESS[reply.stop_reason])
        if reply.stop_reason in BROKEN or not reply.content:
            self.mistakes += 1
            return None
        self.messages.append({"role": "assistant", "content": reply.content})
        if calls := [block for block in reply.content if block.type == "tool_use"]:
            return await self._run(calls)
        # A paused turn is reminded too, since the history may not end with the model's words.
        self.mistakes += reply.stop_reason != "pause_turn"
        self.messages.append({"role": "user", "content": REMINDER})
        return None

    async def _run(self, calls: list[ToolUseBlock]) -> Answer | None:
        told: list[Told] = []
        for call in calls:
            outcome = await self.handlers.get(call.name, self._pass_on)(call.name, dict(call.input))
            if isinstance(outcome, Answer):
                return outcome
            told.append(outcome)
        self.mistakes += any(each.is_error for each in told)
        if self._is_late():
            told[-1] = Told(f"{told[-1].text}\n\n{HURRY}", told[-1].is_error)
        results: list[ToolResultBlockParam] = [
            {"type": "tool_result", "tool_use_id": c.id, "content": t.text, "is_error": t.is_error}
            for c, t in zip(calls, told, strict=True)
        ]
        self.messages.append({"role": "user", "content": results})
        return None

    async def _pass_on(self, name: str, arguments: dict[str, Any]) -> Answer | Told:
        return await pass_on(self.tools, name, arguments)

    def _is_late(self) -> bool:
        left = min(MAX_CALLS - self.calls, MAX_MISTAKES - self.mistakes + 1)
        return left <= LAST_CALLS or self.deadline - time.monotonic() < LAST_SECONDS


async def pass_on(tools: Tools, name: str, arguments: dict[str, Any]) -> Answer | Told:
    result = await tools.call(name, arguments, role="model")
    if name == "submit_answer" and not result.is_error:
        return answer_of(result)
    return Told(text_of(result), bool(result.is_error))
