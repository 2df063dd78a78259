"""Calls to Claude: within the day's budget, with outages waited out and every token counted."""

import asyncio
from collections.abc import Sequence
from contextlib import closing
from typing import Any

import anthropic
from anthropic.types import Message, MessageParam, ToolParam

from bot.agent.errors import NoModel
from bot.agent.prices import cost
from bot.settings import Settings
from mcp_server.state.database import Database
from mcp_server.state.spending import spend, spent_today
from mcp_server.types import Unavailable, Usage

MAX_TOKENS = 16_000  # thinking counts too
RETRIES = 6  # the SDK backs off between them, for about half a minute in all
SECONDS = 120
LONGEST_CAUSE = 300


class Claude:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.model, self.client = _connect(settings)
        self._takes_effort: bool | None = None

    async def reply(
        self,
        system: str,
        messages: Sequence[MessageParam],
        usage: Usage,
        tools: Sequence[ToolParam] = (),
        max_tokens: int = MAX_TOKENS,
        effort: str | None = None,
    ) -> Message:
        await self._check_budget()
        config: Any = {"effort": effort or self.settings.model_effort}
        cached: Any = {"type": "ephemeral"}
        try:
            message = await self.client.messages.create(
                model=self.model,
                max_tokens=max_tokens,
                output_config=config if await self._sends_effort() else anthropic.omit,
                tools=tools or anthropic.omit,
                system=[{"type": "text", "text": system, "cache_control": cached}],
                messages=messages,
                cache_control=cached,
            )
        except anthropic.APIError as error:
            raise NoModel(_in_words(error)) from error
        await asyncio.to_thread(spend, self.database, self._count(message, usage))
        return message

    async def close(self) -> None:
        await self.client.close()

    async def _check_budget(self) -> None:
        budget = self.settings.daily_model_budget
        if await asyncio.to_thread(spent_today, self.database) >= budget:
            raise NoModel(
                f"Today's model budget of ${budget:,.2f} is spent. It renews at midnight UTC, "
                "or the operator can raise FACTDESK_DAILY_MODEL_BUDGET."
            )

    async def _sends_effort(self) -> bool:
        """A gateway may not describe its models. The operator who set an effort is then trusted."""
        if self._takes_effort is None:
            was_set = "model_effort" in self.settings.model_fields_set
            try:
                client = self.client.with_options(max_retries=0, timeout=10)
                able = (await client.models.retrieve(self.model)).capabilities
                self._takes_effort = able.effort.supported if able else was_set
            except anthropic.APIError as error:
                if _may_pass(error):
                    return was_set
                self._takes_effort = was_set
        return self._takes_effort

    def _count(self, message: Message, usage: Usage) -> float:
        used, dollars = message.usage, cost(self.model, message.usage)
        usage.model_calls += 1
        usage.input_tokens += used.input_tokens
        usage.output_tokens += used.output_tokens
        usage.cache_read_tokens += used.cache_read_input_tokens or 0
        usage.cache_write_tokens += used.cache_creation_input_tokens or 0
        usage.cost_usd += dollars
        return dollars


async def complete(settings: Settings, prompt: str) -> str:
    """One prompt and its reply, with no tools."""
    system = "You document data for a newsroom. Say only what the material shows."
    reply = await _once(settings, system, prompt, MAX_TOKENS, RETRIES)
    if reply.stop_reason != "end_turn":
        raise Unavailable(f"The model stopped early ({reply.stop_reason}).")
    return "".join(block.text for block in reply.content if block.type == "text")


async def check_model(settings: Settings) -> str:
    """Only a real call shows an empty balance or a setting that the model rejects."""
    if not settings.model:
        return "none is set, so questions are read by code and nothing leaves this machine."
    await _once(settings, "Reply with one word.", "Ready?", max_tokens=16, retries=0)
    return f"{settings.model} replies, within ${settings.daily_model_budget:,.2f} a day."


async def _once(
    settings: Settings, system: str, prompt: str, max_tokens: int, retries: int
) -> Message:
    with closing(Database(settings)) as database:
        claude = Claude(settings, database)
        claude.client.max_retries = retries
        async with claude.client:
            messages: list[MessageParam] = [{"role": "user", "content": prompt}]
            return await claude.reply(system, messages, Usage(), max_tokens=max_tokens)


def _connect(settings: Settings) -> tuple[str, anthropic.AsyncAnthropic]:
    if not (settings.model and settings.anthropic_api_key):
        raise NoModel("To use a model, set both FACTDESK_MODEL and ANTHROPIC_API_KEY.")
    return settings.model, anthropic.AsyncAnthropic(
        api_key=settings.anthropic_api_key.get_secret_value(),
        base_url=settings.anthropic_base_url,
        max_retries=RETRIES,
        timeout=SECONDS,
    )


def _may_pass(error: anthropic.APIError) -> bool:
    if isinstance(error, anthropic.APIStatusError):
        return error.status_code == 429 or error.status_code >= 500
    return True


def _in_words(error: anthropic.APIError) -> str:
    match error:
        case anthropic.AuthenticationError() | anthropic.PermissionDeniedError():
            fault = "refused the key. The operator should check ANTHROPIC_API_KEY."
        case anthropic.NotFoundError():
            fault = "has no such model. The operator should check FACTDESK_MODEL."
        case anthropic.APIStatusError() if not _may_pass(error):
            fault = f"rejected the request (HTTP {error.status_code})."
        case _:
            fault = "is busy or unreachable, and I gave up waiting."
    match error.body:
        case {"error": {"message": str(cause)}}:
            return f"The model service {fault} It said: {cause[:LONGEST_CAUSE]}"
    return f"The model service {fault}"
