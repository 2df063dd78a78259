"""Calls to Claude: within the day's budget, with outages waited out and every token counted."""

import asyncio
from collections.abc import Sequence
from contextlib import closing
from typing import Any

import anthropic
from anthropic.types import Message, MessageParam, ToolParam

from bot.settings import Settings
from mcp_server.state.database import Database
from mcp_server.state.spending import spend, spent_today
from mcp_server.types import Unavailable, Usage

MAX_TOKENS = 16_000  # thinking counts too
RETRIES = 6  # the SDK backs off between them, for about half a minute in all
SECONDS = 120
# Dollars for a million tokens in and out. An unlisted model is priced high, to be safe.
PRICES = {"claude-sonnet-5": (2, 10), "claude-opus-5-5": (4, 20), "claude-haiku-5": (0.1, 0.5)}
OTHER_PRICE = (10, 50)
CACHE_READ, CACHE_WRITE = 0.1, 1.25  # of the price of a token in


class Claude:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.model, self.client = _connect(settings, RETRIES)

    async def reply(
        self,
        system: str,
        messages: Sequence[MessageParam],
        usage: Usage,
        tools: Sequence[ToolParam] = (),
    ) -> Message:
        await self._check_budget()
        cached: Any = {"type": "ephemeral"}
        try:
            message = await self.client.messages.create(
                model=self.model,
                max_tokens=MAX_TOKENS,
                output_config={"effort": self.settings.model_effort},
                tools=tools or anthropic.omit,
                system=[{"type": "text", "text": system, "cache_control": cached}],
                messages=messages,
                cache_control=cached,
            )
        except anthropic.APIError as error:
            raise Unavailable(_in_words(error)) from error
        await asyncio.to_thread(spend, self.database, self._count(message, usage))
        return message

    async def close(self) -> None:
        await self.client.close()

    async def _check_budget(self) -> None:
        budget = self.settings.daily_model_budget
        if await asyncio.to_thread(spent_today, self.database) >= budget:
            raise Unavailable(
                f"Today's model budget of ${budget:,.2f} is spent. It renews at midnight UTC, "
                "or the operator can raise FACTDESK_DAILY_MODEL_BUDGET."
            )

    def _count(self, message: Message, usage: Usage) -> float:
        used = message.usage
        read, written = used.cache_read_input_tokens or 0, used.cache_creation_input_tokens or 0
        price_in, price_out = next(
            (price for name, price in PRICES.items() if self.model.startswith(name)), OTHER_PRICE
        )
        tokens_in = used.input_tokens + read * CACHE_READ + written * CACHE_WRITE
        cost = (tokens_in * price_in + used.output_tokens * price_out) / 1e6
        usage.model_calls += 1
        usage.input_tokens += used.input_tokens
        usage.output_tokens += used.output_tokens
        usage.cache_read_tokens += read
        usage.cache_write_tokens += written
        usage.cost_usd += cost
        return cost


async def complete(settings: Settings, prompt: str) -> str:
    """One prompt and its reply, with no tools."""
    system = "You document data for a newsroom. Say only what the material shows."
    with closing(Database(settings)) as database:
        claude = Claude(settings, database)
        async with claude.client:
            reply = await claude.reply(system, [{"role": "user", "content": prompt}], Usage())
    if reply.stop_reason != "end_turn":
        raise Unavailable(f"The model stopped early ({reply.stop_reason}).")
    return "".join(block.text for block in reply.content if block.type == "text")


async def check_model(settings: Settings) -> str:
    if not settings.model:
        return "none is set, so questions are read by code and nothing leaves this machine."
    model, client = _connect(settings, retries=0)
    try:
        async with client:
            await client.models.retrieve(model)
    except anthropic.APIError as error:
        raise Unavailable(_in_words(error)) from error
    return f"{model}, within ${settings.daily_model_budget:,.2f} a day."


def _connect(settings: Settings, retries: int) -> tuple[str, anthropic.AsyncAnthropic]:
    if not (settings.model and settings.anthropic_api_key):
        raise Unavailable("To use a model, set both FACTDESK_MODEL and ANTHROPIC_API_KEY.")
    return settings.model, anthropic.AsyncAnthropic(
        api_key=settings.anthropic_api_key.get_secret_value(),
        base_url=settings.anthropic_base_url,
        max_retries=retries,
        timeout=SECONDS,
    )


def _in_words(error: anthropic.APIError) -> str:
    match error:
        case anthropic.AuthenticationError() | anthropic.PermissionDeniedError():
            return "The model service refused the key. The operator should check ANTHROPIC_API_KEY."
        case anthropic.NotFoundError():
            return "The model service has no such model. The operator should check FACTDESK_MODEL."
        case anthropic.APIStatusError(status_code=status) if status != 429 and status < 500:
            return f"The model service rejected the request (HTTP {status})."
        case _:
            return "The model service is busy or unreachable, and I gave up waiting. Ask again."
