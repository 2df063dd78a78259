"""Tells the server who can read which channels, whenever it asks."""

import asyncio
import itertools
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from bot.chat.background import in_the_background
from bot.chat.service import Outage, Rejected
from mcp_server.state.database import Database
from mcp_server.state.membership_lookups import PATIENCE, Inquiries, Inquiry, Reach
from mcp_server.types import Unavailable

log = logging.getLogger(__name__)

TICK = 0.1
TICKS_BETWEEN_SIGNS = 50
Lookup = Callable[[Inquiry], Awaitable[Reach]]
T = TypeVar("T")


@asynccontextmanager
async def answering(database: Database, lookups: Mapping[str, Lookup]) -> AsyncIterator[None]:
    """`lookups` has one for each service."""
    # A thread of its own: those that wait for its answers may fill the shared pool.
    with ThreadPoolExecutor(1) as thread:
        clerk = _Clerk(Inquiries(database), lookups, thread)
        await clerk.show_presence()
        async with in_the_background(clerk.work()):
            yield


class _Clerk:
    def __init__(
        self, inquiries: Inquiries, lookups: Mapping[str, Lookup], thread: ThreadPoolExecutor
    ) -> None:
        self.inquiries = inquiries
        self.lookups = lookups
        self.thread = thread

    async def show_presence(self) -> None:
        for service in self.lookups:
            await self._stored(self.inquiries.listen, service)

    async def work(self) -> None:
        async with asyncio.TaskGroup() as answers:
            for tick in itertools.count(1):
                await asyncio.sleep(TICK)
                if tick % TICKS_BETWEEN_SIGNS == 0:
                    await self.show_presence()
                for taken in await self._stored(self.inquiries.take, self.lookups.keys()) or []:
                    answers.create_task(self._answer(*taken))

    async def _answer(self, id: str, service: str, inquiry: Inquiry) -> None:
        reach = None
        try:
            async with asyncio.timeout(PATIENCE.total_seconds()):
                reach = await self.lookups[service](inquiry)
        except Exception as error:
            foreseen = isinstance(error, Outage | Rejected | TimeoutError)
            cause = None if foreseen else error
            log.warning("Membership in %s cannot be learned: %r", service, error, exc_info=cause)
        await self._stored(self.inquiries.answer, id, reach)

    async def _stored(self, work: Callable[..., T], *arguments: Any) -> T | None:
        try:
            return await asyncio.get_running_loop().run_in_executor(self.thread, work, *arguments)
        except Unavailable:  # the inbox's worker logs the same outage
            return None
        except Exception:
            log.exception("Questions of membership cannot be worked on")
            return None
