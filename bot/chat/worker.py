"""Takes events into the inbox, and works through it beside any other replicas."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from functools import partial

from bot.chat.events import Action, Event
from bot.chat.job import Job
from bot.chat.progress import is_set_within
from bot.chat.service import Outage, Rejected, Service
from bot.turn import Bot
from mcp_server.state.database import now
from mcp_server.state.inbox import Claim, Inbox, LeaseLost
from mcp_server.state.outbox import Outbox
from mcp_server.types import Unavailable

log = logging.getLogger(__name__)

MAX_JOBS = 32
MAX_ATTEMPTS = 70  # about an hour of them, at what fails for no known cause
MAX_IN_AN_OUTAGE = 43_200  # about a month of them
FIRST_DELAY, MAX_DELAY = 0.2, 60
TICK = 0.25  # how soon work from another replica, a retry or a Stop is noticed
GRACE = 20  # seconds for turns to end at shutdown; what is left goes to the next process


class Worker:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.services: dict[str, Service] = {}
        self.inbox = Inbox(bot.database)
        self.outbox = Outbox(bot.database)
        self.lease = timedelta(seconds=bot.settings.chat_lease_seconds)
        self.jobs: dict[Job, asyncio.Task[None]] = {}
        # A slow acknowledgement brings repeats, which must not slow the next one further.
        self._stored: deque[str] = deque(maxlen=1000)
        self._arrivals = asyncio.Lock()
        self._leases = asyncio.Lock()  # or a late renewal could undo a hand-back
        self._wake = asyncio.Event()
        self._closing = False

    async def accept(self, event: Event) -> None:
        """Once this returns the event is safe, and may be acknowledged."""
        async with self._arrivals:  # in the order in which they came
            if event.key not in self._stored and await asyncio.to_thread(self._store, event):
                self._stored.append(event.key)
                self._wake.set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loops = [
            asyncio.create_task(self._repeat(self._claim, self._wait_for_work)),
            asyncio.create_task(self._repeat(self._renew, lambda: asyncio.sleep(TICK))),
            asyncio.create_task(self._repeat(self._collect_notices, lambda: asyncio.sleep(1))),
            asyncio.create_task(self._repeat(self._prune, lambda: asyncio.sleep(3600))),
        ]
        try:
            yield
        finally:
            self._closing = True
            if self.jobs:
                await asyncio.wait(self.jobs.values(), timeout=GRACE)
            tasks = [*loops, *self.jobs.values()]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def _store(self, event: Event) -> bool:
        action, conversation = event.action, event.conversation
        if action.kind == "stop" or _says_stop(action):
            self.inbox.stop(conversation, event.sent_at, event.may_continue)
        elif action.kind != "overheard" or self._follows(conversation):
            self.inbox.add(event.key, conversation, event.sent_at, event.model_dump(mode="json"))
        else:
            return False
        return True

    def _follows(self, conversation: str) -> bool:
        return self.inbox.knows(conversation) or bool(self.bot.traces.of_conversation(conversation))

    async def _repeat(
        self, work: Callable[[], Awaitable[None]], pause: Callable[[], Awaitable[None]]
    ) -> None:
        while True:
            try:
                await work()
            except Exception as error:
                _log("The inbox cannot be worked on", error)
                await asyncio.sleep(1)
            await pause()

    async def _wait_for_work(self) -> None:
        await is_set_within(self._wake, TICK)
        self._wake.clear()

    async def _claim(self) -> None:
        if not self._closing and (room := MAX_JOBS - len(self.jobs)):
            held = [job.claim.key for job in self.jobs]  # a stalled replica must not rob itself
            take = partial(self.inbox.claim, self.services, self.lease, room, held)
            for claim in await asyncio.to_thread(take):
                self._start(claim)

    async def _renew(self) -> None:
        if not self.jobs:
            return
        async with self._leases:
            jobs = dict(self.jobs)
            claims = [job.claim for job in jobs]
            stopped = await asyncio.to_thread(self.inbox.renew, claims, self.lease)
            for job, task in jobs.items():
                if job.claim.key not in stopped:
                    task.cancel()
                elif stopped[job.claim.key]:
                    job.stop()

    def _start(self, claim: Claim) -> None:
        job = Job(self.bot, self.services[claim.service], self.inbox, claim)
        self.jobs[job] = asyncio.create_task(self._attempt(job))
        self.jobs[job].add_done_callback(lambda _: self.jobs.pop(job, None))

    async def _attempt(self, job: Job) -> None:
        delay: float | None = 0  # if cancelled, the event is handed straight back
        try:
            delay = await _run(job)
        finally:
            async with self._leases:
                await asyncio.to_thread(self._settle, job.claim, delay)
                del self.jobs[job]
            self._wake.set()

    def _settle(self, claim: Claim, delay: float | None) -> None:
        with suppress(LeaseLost, Unavailable):  # either way, the lease sees to it
            if delay is None:
                self.inbox.finish(claim)
            else:
                self.inbox.postpone(claim, timedelta(seconds=delay))

    async def _collect_notices(self) -> None:
        """Through the inbox, a notice waits its turn in the thread and is posted once."""
        for service in self.services:
            while notice := await asyncio.to_thread(self.outbox.claim, f"{service}:"):
                action = Action(kind="notice", text=notice.text, target=notice.trace_id)
                key = f"notice:{notice.trace_id}:{notice.id}"
                await self.accept(
                    Event(key=key, conversation=notice.conversation, sent_at=now(), action=action)
                )
                await asyncio.to_thread(self.outbox.delivered, notice)

    async def _prune(self) -> None:
        await asyncio.to_thread(self.inbox.prune)


async def _run(job: Job) -> float | None:
    """None if the event is done with, or the seconds until it is tried again."""
    key, attempt = job.claim.key, job.claim.attempt
    try:
        await job.run()
    except Rejected as error:
        _log(f"The reply to {key} cannot be posted", error)
    except Exception as error:
        most = MAX_IN_AN_OUTAGE if isinstance(error, Outage | Unavailable) else MAX_ATTEMPTS
        _log(f"Attempt {attempt} of {most} at {key} failed", error)
        if attempt < most:
            asked = error.retry_after if isinstance(error, Outage) else 0
            return max(asked, min(FIRST_DELAY * 2.0 ** min(attempt - 1, 20), MAX_DELAY))
    return None


def _says_stop(action: Action) -> bool:
    typed = action.kind in ("question", "overheard")
    return typed and action.text.casefold().strip(" .!") in ("stop", "cancel")


def _log(what: str, error: Exception) -> None:
    foreseen = isinstance(error, Outage | Rejected | Unavailable | LeaseLost)
    log.warning("%s: %r", what, error, exc_info=None if foreseen else error)
