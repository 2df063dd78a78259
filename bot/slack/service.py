"""Slack as a chat service: who is speaking, where, and how to answer them."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from async_lru import alru_cache

from bot.chat.events import Attachment, Event
from bot.chat.replies import Reply
from bot.chat.service import Outage, Rejected, Speaker
from bot.settings import Settings
from bot.slack import messages
from bot.slack.api import Api, Json, Thread, call, marker, new_session
from bot.slack.files import download
from bot.slack.membership import is_external, standing
from bot.slack.messages import SlackDraft
from mcp_server.access import Caller
from mcp_server.types import Unavailable

CACHE_SECONDS = 60


@asynccontextmanager
async def connect_slack(settings: Settings) -> AsyncIterator["Slack"]:
    async with new_session() as session:
        api = Api(settings, session)
        try:
            me = await call(api.patient.auth_test())
        except Rejected as error:
            raise Unavailable(
                f"Slack refused SLACK_BOT_TOKEN ({error}). Copy the Bot User OAuth Token (xoxb-) "
                "from the app's Install App page."
            ) from error
        except Outage as error:
            raise Unavailable(f"Cannot reach {settings.slack_api_url} ({error}).") from error
        assert isinstance(me.data, dict)
        slack = Slack(api, me.data, me.headers.get("x-oauth-scopes", ""))
        try:
            yield slack
        finally:
            await asyncio.gather(slack.user.cache_close(), slack.channel.cache_close())


class Slack:
    def __init__(self, api: Api, me: Json, scopes: str) -> None:
        self.api = api
        self.me = me
        self.scopes = {scope.strip() for scope in scopes.split(",")}
        self.user = alru_cache(1024, ttl=CACHE_SECONDS)(self._user)
        self.channel = alru_cache(1024, ttl=CACHE_SECONDS)(self._channel)

    async def identify(self, event: Event) -> Speaker:
        thread = Thread.of(event)
        user = await self.user(event.user)
        profile = user.get("profile", {})
        # Another organization's word for an address must not open a colleague's traces.
        is_verified = user.get("is_email_confirmed") and not is_external(user, self.me)
        caller = Caller(
            person=f"slack:{event.user}",
            name=profile.get("real_name") or user.get("name") or event.user,
            email=profile.get("email") if is_verified else None,
            conversation=event.conversation,
            channel=None if thread.is_direct else f"slack:{thread.channel}",
        )
        return Speaker(caller=caller, is_guest=standing(user, self.me) == "outsider")

    async def begin(self, event: Event) -> SlackDraft:
        team = (await self.user(event.user)).get("team_id") or self.me["team_id"]
        return await SlackDraft.begin(self.api, event, team)

    async def recover(self, event: Event, draft_id: str | None) -> SlackDraft | None:
        draft_id = await self._find(event) or draft_id
        return SlackDraft(self.api, event, draft_id) if draft_id else None

    async def post(self, event: Event, reply: Reply) -> None:
        await messages.post(self.api, event, reply)

    async def fetch(self, file: Attachment, most_bytes: int) -> bytes:
        return await download(self.api, file, most_bytes)

    async def send_file(self, event: Event, name: str, content: bytes) -> None:
        thread = Thread.of(event)
        await call(
            self.api.patient.files_upload_v2(
                content=content, filename=name, channel=thread.channel, thread_ts=thread.ts
            )
        )

    async def _user(self, id: str) -> Json:
        return dict((await call(self.api.patient.users_info(user=id))).get("user", {}))

    async def _channel(self, id: str) -> Json:
        """Empty for a direct message, and for whatever else the bot may not look at."""
        if id.startswith("D"):
            return {}
        try:
            info = await call(self.api.patient.conversations_info(channel=id))
        except Rejected:
            return {}
        return dict(info.get("channel", {}))

    async def _find(self, event: Event) -> str | None:
        """A thread's events run one at a time, so a stream still open there is this event's."""
        thread, since = Thread.of(event), f"{event.sent_at.timestamp() - 60:.6f}"
        try:
            found = await call(
                self.api.patient.conversations_replies(
                    channel=thread.channel, ts=thread.ts, oldest=since, limit=1000
                )
            )
        except Rejected:
            return None
        posted: list[Json] = found.get("messages", [])
        for message in (each for each in posted if each.get("user") == self.me["user_id"]):
            if message.get("streaming_state") == "in_progress":
                return f"stream:{message['ts']}"
            if marker(event) in json.dumps(message.get("blocks")):
                return f"post:{message['ts']}"
        return None
