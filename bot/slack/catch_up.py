"""Questions that were asked while nothing listened. Slack gives up on an event in six minutes."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from datetime import datetime, timedelta

from bot.chat.background import in_the_background
from bot.chat.events import Event
from bot.chat.service import Outage, Rejected
from bot.chat.worker import Worker
from bot.slack import events
from bot.slack.api import Json, marker, pages
from bot.slack.service import Slack
from mcp_server.state.database import now
from mcp_server.types import Unavailable

log = logging.getLogger(__name__)

PULSE = 15  # seconds between notes that the bot is listening
GAP = timedelta(minutes=1)
LONGEST_GAP = timedelta(days=7)
OLDEST_THREAD = timedelta(days=30)  # Slack lists a reply only under the message that it is to
KINDS = ("public_channel", "private_channel", "mpim", "im")


class CatchUp:
    def __init__(self, slack: Slack, worker: Worker, is_listening: Callable[[], Awaitable[bool]]):
        self.client = slack.api.patient
        self.bot_user = slack.me["user_id"]
        self.worker = worker
        self.is_listening = is_listening

    def running(self) -> AbstractAsyncContextManager[None]:
        return in_the_background(self._keep_up())

    async def _keep_up(self) -> None:
        while True:
            try:
                if await self.is_listening():
                    await self._close_any_gap()
            except (Outage, Unavailable) as error:
                log.warning("Catching up with Slack must wait: %r", error)
            except Exception:
                log.exception("Catching up with Slack failed")
            await asyncio.sleep(PULSE)

    async def _close_any_gap(self) -> None:
        inbox, start = self.worker.inbox, now()
        heard = await asyncio.to_thread(inbox.listened_until, "slack")
        if heard and start - heard > GAP:
            since = max(heard - GAP, start - LONGEST_GAP)
            for channel in await self._channels():
                try:
                    missed = [event async for event in self._unanswered(channel, since)]
                except Rejected as error:
                    log.warning("Cannot catch up with %s: %s", channel, error)
                    continue
                for event in sorted(missed, key=lambda event: event.sent_at):
                    await self.worker.accept(event)
            start = now()  # it has been listening all the while
        await asyncio.to_thread(inbox.note_listening, "slack", start)

    async def _channels(self) -> list[str]:
        """Kind by kind, so that a missing scope costs only its own."""
        found = []
        for kind in KINDS:
            try:
                listing = pages(self.client.users_conversations, "channels", types=kind)
                found += [channel["id"] async for channel in listing]
            except Rejected as error:
                log.warning("Cannot list the bot's conversations (%s): %s", kind, error)
        return found

    async def _unanswered(self, channel: str, since: datetime) -> AsyncIterator[Event]:
        oldest, after = _ts(since - OLDEST_THREAD), since.timestamp()
        history = pages(
            self.client.conversations_history, "messages", channel=channel, oldest=oldest
        )
        messages = {message["ts"]: message async for message in history}
        for first in list(messages.values()):
            if float(first.get("latest_reply", 0)) > after:
                messages |= {m["ts"]: m for m in await self._replies(channel, first["ts"], since)}
        recent = [message for ts, message in messages.items() if float(ts) > after]
        answered = json.dumps([each for each in recent if each.get("user") == self.bot_user])
        for message in recent:
            as_sent = message | {"channel": channel, "edited": None}
            event = events.from_message(as_sent, self.bot_user)
            if event and marker(event) not in answered:
                yield event

    async def _replies(self, channel: str, ts: str, since: datetime) -> list[Json]:
        thread = {"channel": channel, "ts": ts, "oldest": _ts(since)}
        with suppress(Rejected):  # it was deleted meanwhile
            replies = pages(self.client.conversations_replies, "messages", **thread)
            return [message async for message in replies]
        return []


def _ts(moment: datetime) -> str:
    return f"{moment.timestamp():.6f}"
