"""Slack as a chat service: who is speaking, where, and how to answer them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from async_lru import alru_cache

from bot.chat.events import Attachment, Event
from bot.chat.replies import Reply
from bot.chat.service import Outage, Rejected, Speaker
from bot.settings import Settings
from bot.slack import files, messages
from bot.slack.api import Api, Json, Thread, call, new_session
from bot.slack.membership import is_external, standing
from bot.slack.messages import SlackPlaceholder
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
            in_newsroom=standing(user, self.me) != "affiliate",
        )
        return Speaker(caller=caller, is_guest=standing(user, self.me) == "outsider")

    async def begin(self, event: Event) -> SlackPlaceholder:
        team = (await self.user(event.user)).get("team_id") or self.me["team_id"]
        return await SlackPlaceholder.begin(self.api, event, team)

    async def recover(self, event: Event, placeholder_id: str | None) -> SlackPlaceholder | None:
        return await messages.recover(self.api, event, placeholder_id, self.me["user_id"])

    async def post(self, event: Event, reply: Reply) -> None:
        await messages.post(self.api, event, reply)

    async def describe(self, file: Attachment) -> Attachment:
        return await files.describe(self.api, file)

    async def fetch(self, file: Attachment, most_bytes: int) -> bytes:
        return await files.download(self.api, file, most_bytes)

    async def stage_file(self, name: str, content: bytes) -> str:
        return await files.stage(self.api, name, content)

    async def share_file(self, event: Event, file_id: str) -> None:
        await files.share(self.api, Thread.of(event), file_id)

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
