"""Getting a reply into a thread, in the richest form that Slack will take."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from bot.chat.events import Event
from bot.chat.replies import Image, Reply, clip
from bot.chat.service import WORKING, Outage, Rejected
from bot.slack import blocks
from bot.slack.api import (
    FILE_NOT_READY,
    MARK,
    RATE_LIMITED,
    Api,
    Json,
    Thread,
    call,
    marker,
    pages,
    reply_marker,
)
from bot.tools import Progress

log = logging.getLogger(__name__)

Send = Callable[[Json], Awaitable[object]]

WAITS = (0, 0.5, 1, 2, 3)  # seconds before each try at what a reply can do without


class SlackPlaceholder:
    """A stream of steps where Slack allows one, or else a plain message.

    The reply is a new message, and this one is then deleted: an edit would notify nobody, and
    would not share a chart's file.
    """

    def __init__(self, api: Api, event: Event, id: str, *, answered: bool = False) -> None:
        self.api = api
        self.event = event
        self.id = id  # empty if all that was found is a reply
        self.answered = answered
        self.thread = Thread.of(event)
        kind, _, self.ts = id.partition(":")
        self.streaming = kind == "stream"
        self.shown: dict[str, Progress] = {}

    @classmethod
    async def begin(cls, api: Api, event: Event, team: str) -> "SlackPlaceholder":
        title = blocks.escape(clip(event.action.text, 80))[:200]
        status = asyncio.create_task(_set_status(api, Thread.of(event), "processing", title))
        try:
            return cls(api, event, await _open(api, event, team))
        finally:
            await status

    async def show(self, steps: Sequence[Progress]) -> None:
        if self.streaming:
            changed = [_task(step) for step in steps if step != self.shown.get(step.id)]
            title = {"type": "plan_update", "title": steps[-1].title}
            await call(
                self.api.hasty.chat_appendStream(
                    channel=self.thread.channel, ts=self.ts, chunks=[title, *changed]
                )
            )
            self.shown = {step.id: step for step in steps}

    async def finish(self, reply: Reply) -> None:
        if not self.answered:
            await post(self.api, self.event, reply)
        if not self.id:
            return
        await self.remove()
        for wait in WAITS:
            await asyncio.sleep(wait)
            if await _set_status(self.api, self.thread, "active"):
                return

    async def remove(self) -> None:
        client, channel = self.api.patient, self.thread.channel
        if self.streaming:
            with suppress(Rejected):  # Stop, or an earlier attempt, has ended it already
                await call(client.chat_stopStream(channel=channel, ts=self.ts))
        with suppress(Rejected):  # it is gone already
            await call(client.chat_delete(channel=channel, ts=self.ts))


async def recover(
    api: Api, event: Event, placeholder_id: str | None, me: str
) -> SlackPlaceholder | None:
    """A thread's events run one at a time. So a stream that is still open is this event's, and so
    is a reply after its placeholder that was too plain to carry a marker.

    A call that timed out can land after it was repeated, so there may be a second placeholder.
    """
    answered = False
    placeholders = [placeholder_id] if placeholder_id else []
    for message in await _posted_since(api, event, me):
        marks = json.dumps(message.get("blocks"))
        if message.get("streaming_state") == "in_progress":
            placeholders.append(f"stream:{message['ts']}")
        elif reply_marker(event) in marks:
            answered = True
        elif marker(event) in marks:
            placeholders.append(f"post:{message['ts']}")
        elif placeholders and MARK not in marks:
            answered |= float(message["ts"]) > float(placeholders[0].partition(":")[2])
    kept, *spare = _one_for_each_message(placeholders) or [""]
    for id in spare:
        await SlackPlaceholder(api, event, id).remove()
    return SlackPlaceholder(api, event, kept, answered=answered) if kept or answered else None


async def post(api: Api, event: Event, reply: Reply) -> None:
    send = partial(_post, api, Thread.of(event), broadcast=event.was_moved)
    if reply.images and await _sent_with_images(api, event, reply, send):
        return
    try:
        await send(blocks.rich(reply.without_images(), [], reply_marker(event)))
    except Rejected as error:
        log.warning("Slack rejected the blocks of the reply to %s: %s", event.key, error)
        await send(blocks.bare(reply))


def _one_for_each_message(placeholders: list[str]) -> list[str]:
    by_ts: dict[str, str] = {}
    for id in placeholders:
        by_ts.setdefault(id.partition(":")[2], id)
    return list(by_ts.values())


async def _posted_since(api: Api, event: Event, me: str) -> list[Json]:
    thread, since = Thread.of(event), f"{event.sent_at.timestamp() - 60:.6f}"
    where = {"channel": thread.channel, "ts": thread.ts, "oldest": since}
    try:
        messages = pages(api.patient.conversations_replies, "messages", **where)
        return [message async for message in messages if message.get("user") == me]
    except Rejected:
        return []


async def _set_status(api: Api, thread: Thread, status: str, title: str | None = None) -> bool:
    """Shows or removes the Stop button, on the plans that have one. False if worth another try."""
    try:
        await call(
            api.hasty.agents_sessions_setStatus(
                channel_id=thread.channel, thread_ts=thread.ts, status=status, title=title
            )
        )
    except (Outage, Rejected) as error:
        return isinstance(error, Rejected)
    return True


async def _open(api: Api, event: Event, team: str) -> str:
    thread = Thread.of(event)
    try:
        stream = await call(
            api.hasty.chat_startStream(
                channel=thread.channel,
                thread_ts=thread.ts,
                recipient_user_id=event.user,
                recipient_team_id=team,
                task_display_mode="plan",
                chunks=[
                    {"type": "plan_update", "title": WORKING},
                    _task(Progress(marker(event), "Got the question", "complete")),
                ],
            )
        )
        return f"stream:{stream['ts']}"
    except (Rejected, Outage) as error:
        # Slack allows 20 streams a minute. After any other outage the stream may exist.
        if isinstance(error, Outage) and str(error) != RATE_LIMITED:
            raise
    return f"post:{await _post(api, thread, blocks.rich(Reply(text=WORKING), [], marker(event)))}"


async def _post(api: Api, thread: Thread, content: Json, *, broadcast: bool = False) -> str:
    posted = await call(
        api.patient.chat_postMessage(
            channel=thread.channel,
            thread_ts=thread.ts,
            reply_broadcast=broadcast or None,
            unfurl_links=False,
            unfurl_media=False,
            **content,
        )
    )
    return str(posted["ts"])


async def _sent_with_images(api: Api, event: Event, reply: Reply, send: Send) -> bool:
    try:
        file_ids = [await _upload(api, image) for image in reply.images]
    except (Outage, Rejected) as error:
        log.warning("The chart for %s could not be uploaded: %s", event.key, error)
        return False
    for wait in WAITS:  # Slack refuses an image until it has processed the upload
        await asyncio.sleep(wait)
        try:
            await send(blocks.rich(reply, file_ids, reply_marker(event)))
            return True
        except Rejected as error:
            if str(error) != FILE_NOT_READY:
                break
    return False


async def _upload(api: Api, image: Image) -> str:
    """To no channel: a new message that shows the file is what shares it."""
    uploaded = await call(
        api.patient.files_upload_v2(
            content=image.png,
            filename="chart.png",
            title=clip(image.title, 200),
            alt_txt=clip(image.alt_text, 1000),
        )
    )
    return str(uploaded["file"]["id"])


def _task(step: Progress) -> Json:
    return {"type": "task_update", "id": step.id, "title": step.title, "status": step.status}
