"""Showing a turn's steps, without ever holding the turn up."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.chat.service import Outage, Placeholder, Rejected
from bot.tools import Progress, Report

PACE = 0.5  # seconds between updates, which keeps a thread within both services' rates


@asynccontextmanager
async def shown_in(placeholder: Placeholder) -> AsyncIterator[Report]:
    steps: dict[str, Progress] = {}
    over = asyncio.Event()

    async def report(step: Progress) -> None:
        steps[step.id] = step

    showing = asyncio.create_task(_show(placeholder, steps, over))
    try:
        yield report
    finally:
        # Not cancelled: an update still on its way could land on top of the reply.
        over.set()
        await showing


async def _show(placeholder: Placeholder, steps: dict[str, Progress], over: asyncio.Event) -> None:
    shown: list[Progress] = []
    while not await is_set_within(over, PACE):
        if (latest := list(steps.values())) != shown:
            with suppress(Outage, Rejected):
                await placeholder.show(latest)
                shown = latest


async def is_set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
