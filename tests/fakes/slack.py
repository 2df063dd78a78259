"""A Slack workspace on loopback.

    async with FakeSlack() as slack:  # give the product `slack.settings` or `slack.environment`
        thread = await slack.ask("How many students?")
        reply = await slack.reply(thread)

Events go to one of the open sockets, and again until they are acknowledged, as Slack's do.
"""

import asyncio
import hashlib
import hmac
import html
import itertools
import json
import mimetypes
import time
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlencode

import aiohttp
from aiohttp import web

from tests.fakes.slack_api import (
    APP_TOKEN,
    BOT,
    BOT_TOKEN,
    MANIFEST,
    SIGNING_SECRET,
    TEAM,
    SlackApi,
)
from tests.fakes.waiting import until

PUBLIC, PRIVATE, SHARED, UNJOINED = "C0PUBLIC", "C0PRIVATE", "C0SHARED", "C0UNJOINED"
ADA, BEN, GUEST, OUTSIDER = "U0ADA", "U0BEN", "U0GUEST", "U0OUTSIDER"
ADA_DIRECT = "D0ADA"
SUBSCRIBED = MANIFEST["settings"]["event_subscriptions"]["bot_events"]


class Thread(NamedTuple):
    channel: str
    ts: str

    @property
    def conversation(self):
        return f"slack:{self.channel}:{self.ts}"


class FakeSlack(SlackApi):
    def __init__(self, minute=60.0):
        super().__init__(minute)
        self.sockets = []
        self.webhook = None  # set a URL to send signed HTTP events in place of socket messages
        self.copies = 1  # how many times each event is sent
        self.retry_after = 3.0  # seconds without an acknowledgement
        self._is_losing = False
        self._acks = {}
        self._deliveries = set()
        self._turns = itertools.count()
        self.add_channel(PUBLIC)
        self.add_channel(PRIVATE, kind="groups", is_private=True)
        self.add_channel(SHARED, is_ext_shared=True)
        self.add_channel(UNJOINED, is_member=False)
        self.add_user(ADA, "Ada")
        self.add_user(BEN, "Ben")
        self.add_user(GUEST, "Guest", is_restricted=True)
        self.add_user(OUTSIDER, "Outsider", team_id="T0ELSEWHERE")

    def add_channel(self, id, kind="channels", **fields):
        usual = {"is_channel": kind != "im", "is_private": False, "is_member": True}
        self.channels[id] = {"id": id, "kind": kind} | usual | fields

    def add_user(self, id, name, **fields):
        profile = {"real_name": name, "email": f"{name.lower()}@example.org"}
        self.users[id] = {"id": id, "team_id": TEAM, "name": name.lower(), "profile": profile}
        self.users[id] |= {"is_email_confirmed": True} | fields
        self.add_channel("D" + id[1:], kind="im", is_im=True)

    @property
    def settings(self):
        return {
            "slack_bot_token": BOT_TOKEN,
            "slack_app_token": APP_TOKEN,
            "slack_api_url": f"{self.url}/api/",
        }

    @property
    def environment(self):
        return {
            "SLACK_BOT_TOKEN": BOT_TOKEN,
            "SLACK_APP_TOKEN": APP_TOKEN,
            "FACTDESK_SLACK_API_URL": f"{self.url}/api/",
        }

    async def __aenter__(self):
        app = web.Application(client_max_size=2**24)
        app.router.add_route("*", "/api/{method}", self.handle)
        app.router.add_post("/upload/{id}", self.handle_upload)
        app.router.add_get("/files/{id}", self._download)
        app.router.add_get("/socket", self._socket)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *error):
        for delivery in self._deliveries:
            delivery.cancel()
        await self._runner.cleanup()

    # What people do. Each returns once Slack has the event; `acknowledged` waits for the bot.

    async def ask(self, text, thread=None, *, user=ADA, channel=PUBLIC):
        """Mention the bot, in a new thread or an old one."""
        return await self.say(f"<@{BOT}> {html.escape(text, False)}", thread, user, channel)

    async def say(self, markup, thread=None, user=ADA, channel=PUBLIC, **fields):
        ts = self.new_ts()
        event = {"user": user, "text": markup, "ts": ts, "event_ts": ts} | fields
        event |= {"thread_ts": thread.ts} if thread else {}
        thread = thread or Thread(channel, ts)
        kind = self.channels[thread.channel]["kind"]
        event |= {"channel": thread.channel}
        self.said.append(event)
        self.event(event | {"type": "message", "channel_type": kind.rstrip("s")}, f"message.{kind}")
        if f"<@{BOT}>" in markup and kind != "im":
            self.event(event | {"type": "app_mention"})
        return thread

    async def drop(self, name, content, text="", thread=None, user=ADA, channel=PUBLIC, **fields):
        """Mention the bot in a message that has a file."""
        markup, files = f"<@{BOT}> {html.escape(text, False)}", [self.file(name, content, **fields)]
        if self.channels[thread.channel if thread else channel].get("is_ext_shared"):
            files = [
                {"id": files[0]["id"], "mode": "file_access", "file_access": "check_file_info"}
            ]
        return await self.say(markup, thread, user, channel, subtype="file_share", files=files)

    def file(self, name, content, **fields):
        id = f"F{self.new_ts().replace('.', '')}"
        file = {
            "id": id,
            "name": name,
            "size": len(content),
            "mimetype": mimetypes.guess_type(name)[0],
        }
        file |= {"url_private_download": f"{self.url}/files/{id}"} | fields
        self.files[id] = file | {"bytes": content, "shares": []}
        return file

    async def click(self, message, label, user=ADA):
        action = (message.buttons | message.menu)[label] | {
            "action_ts": self.new_ts(),
            "block_id": "any",
        }
        self._interact(
            "block_actions",
            user,
            actions=[action],
            channel={"id": message.channel},
            message={"ts": message.ts, "thread_ts": message.thread},
        )

    async def submit(self, view, text, user=ADA):
        block = view["blocks"][0]
        values = {block["block_id"]: {block["element"]["action_id"]: {"value": text}}}
        view = view | {"id": f"V{self.new_ts()}", "state": {"values": values}}
        self._interact("view_submission", user, view=view)

    async def use_shortcut(self, markup, channel=PUBLIC, user=ADA, **fields):
        (shortcut,) = MANIFEST["features"]["shortcuts"]
        ts = self.new_ts()
        self._interact(
            "message_action",
            user,
            callback_id=shortcut["callback_id"],
            action_ts=self.new_ts(),
            channel={"id": channel},
            message={"ts": ts, "text": markup, "user": BEN} | fields,
        )
        return Thread(channel, ts)

    async def press_stop(self, thread, user=ADA):
        streams = [message for message in self.posted(thread) if message.streaming]
        for message in streams:
            message.streaming = False
        event = {"type": "agent_session_stopped", "user": user, "event_ts": self.new_ts()}
        event |= {"channel": thread.channel, "thread_ts": thread.ts}
        self.event(event | {"streaming_message_ts": [message.ts for message in streams]})

    def event(self, event, subscription=None):
        if (subscription or event["type"]) in SUBSCRIBED and not self._is_losing:
            payload = {"type": "event_callback", "team_id": TEAM, "event": event}
            self._send("events_api", payload | {"event_id": f"Ev{self.new_ts()}"})

    # What they see.

    def posted(self, thread):
        return [m for m in self.messages if (m.channel, m.thread) == thread]

    def replies(self, thread):
        return [message for message in self.posted(thread) if message.final]

    async def reply(self, thread, number=1, timeout=30):
        """Wait for the thread's first, second... final reply."""
        await until(lambda: len(self.replies(thread)) >= number, timeout)
        return self.replies(thread)[number - 1]

    async def acknowledged(self, timeout=30):
        await until(lambda: not self._deliveries, timeout)

    # The wire.

    @contextmanager
    def losing_events(self):
        """As when nothing answers until Slack has given up. The messages stay in its history."""
        self._is_losing = True
        yield
        self._is_losing = False

    def drop_sockets(self):
        for _, transport in self.sockets:
            transport.abort()

    async def refresh_sockets(self):
        for socket, _ in list(self.sockets):
            await socket.send_json({"type": "disconnect", "reason": "refresh_requested"})

    async def post_signed(self, payload, secret=SIGNING_SECRET, age=0):
        """Send one HTTP request as Slack would, and return its status and text."""
        body, kind = json.dumps(payload), "application/json"
        if payload["type"] not in ("event_callback", "url_verification"):
            body, kind = urlencode({"payload": body}), "application/x-www-form-urlencoded"
        at = str(int(time.time()) - age)
        digest = hmac.new(secret.encode(), f"v0:{at}:{body}".encode(), hashlib.sha256).hexdigest()
        headers = {"X-Slack-Request-Timestamp": at, "X-Slack-Signature": f"v0={digest}"}
        headers["Content-Type"] = kind
        async with aiohttp.request("POST", self.webhook, data=body, headers=headers) as response:
            return response.status, await response.text()

    def _interact(self, type, user, **fields):
        payload = {"type": type, "user": {"id": user}, "team": {"id": TEAM}}
        self._send("interactive", payload | {"trigger_id": self.new_ts()} | fields)

    def _send(self, type, payload):
        for _ in range(self.copies):
            delivery = asyncio.create_task(self._deliver(type, payload))
            self._deliveries.add(delivery)
            delivery.add_done_callback(self._deliveries.discard)

    async def _deliver(self, type, payload):
        if self.webhook:
            while (await self.post_signed(payload))[0] != 200:
                await asyncio.sleep(self.retry_after)
            return
        for attempt in itertools.count():
            await until(lambda: self.sockets, timeout=600)
            socket, _ = self.sockets[next(self._turns) % len(self.sockets)]
            id = self.new_ts()
            self._acks[id] = asyncio.Event()
            envelope = {"type": type, "envelope_id": id, "retry_attempt": attempt}
            try:
                await socket.send_json(envelope | {"payload": payload})
                await asyncio.wait_for(
                    self._acks[id].wait(), self.retry_after * min(attempt + 1, 4)
                )
                return
            except (TimeoutError, ConnectionError):
                await asyncio.sleep(0.01)

    async def _download(self, request):
        known = request.headers.get("Authorization") == f"Bearer {BOT_TOKEN}"
        if known and "files:read" in self.scopes:
            return web.Response(body=self.files[request.match_info["id"]]["bytes"])
        return web.Response(text="<html>Sign in</html>", content_type="text/html")

    async def _socket(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        entry = (socket, request.transport)
        self.sockets.append(entry)
        try:
            async for message in socket:
                if message.type == aiohttp.WSMsgType.TEXT:
                    self._acks[message.json()["envelope_id"]].set()
        finally:
            self.sockets.remove(entry)
        return socket
