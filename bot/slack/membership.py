"""Who is in the workspace, and which of its channels they can read."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any

from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bot.chat.service import Rejected
from bot.slack.api import Api, Json, call, pages
from mcp_server.state.membership_lookups import Inquiry, Reach, Standing

FEW = 3  # channels that are looked at one by one; for more, whole lists take fewer calls
NOT_FOUND = ("user_not_found", "users_not_found", "user_not_visible", "channel_not_found")
CLOSED = ("is_private", "is_mpim", "is_ext_shared", "is_pending_ext_shared")


def is_external(user: Json, me: Json) -> bool:
    """Whether they belong to another organization than the bot, whose auth.test is `me`."""
    enterprise = user.get("enterprise_user", {}).get("enterprise_id")
    same_enterprise = enterprise and enterprise == me.get("enterprise_id")
    return bool(user.get("is_stranger")) or not (_in_workspace(user, me) or same_enterprise)


def standing(user: Json, me: Json) -> Standing:
    limited = any(map(user.get, ("deleted", "is_restricted", "is_ultra_restricted")))
    if not user or limited or is_external(user, me):
        return "outsider"
    return "member" if _in_workspace(user, me) else "affiliate"


class SlackMembership:
    def __init__(self, api: Api, me: Json) -> None:
        self.client = api.patient
        self.me = me

    async def reach(self, inquiry: Inquiry) -> Reach:
        user = await self._user(inquiry)
        ids = {name.removeprefix("slack:") for name in inquiry.channels}
        stands = standing(user, self.me)
        is_there = bool(user) and not user.get("deleted")
        public = {channel["id"] for channel in await self._channels(ids) if _is_public(channel)}
        readable = public if stands == "member" else set()
        if is_there:
            readable = readable | await self._joined(user["id"], ids - readable)
        return Reach(standing=stands, readable=_named(readable), public=_named(public))

    async def _user(self, inquiry: Inquiry) -> Json:
        if id := inquiry.id_at("slack"):
            return await _found(self.client.users_info(user=id), "user")
        if email := inquiry.id_at("email"):
            user = await _found(self.client.users_lookupByEmail(email=email), "user")
            return user if user.get("is_email_confirmed") else {}
        return {}

    async def _channels(self, ids: Collection[str]) -> list[Json]:
        if len(ids) > FEW:
            return [each for each in await self._channels_of() if each["id"] in ids]
        infos = (_found(self.client.conversations_info(channel=id), "channel") for id in ids)
        return [info for info in await asyncio.gather(*infos) if info]

    async def _joined(self, user: str, ids: set[str]) -> set[str]:
        if len(ids) > FEW:
            return ids & {each["id"] for each in await self._channels_of(user=user)}
        members = self.client.conversations_members
        return {id for id in ids if user in await _listed(members, "members", channel=id)}

    async def _channels_of(self, **user: str) -> list[Json]:
        """The bot's own, with no user. Of a user's private ones, those that the bot is in too."""
        types = "public_channel,private_channel,mpim"
        return await _listed(self.client.users_conversations, "channels", **user, types=types)


def _in_workspace(user: Json, me: Json) -> bool:
    # In an Enterprise Grid, `team_id` is only one of a person's workspaces.
    teams = [user.get("team_id", me["team_id"]), *user.get("enterprise_user", {}).get("teams", [])]
    return me["team_id"] in teams


def _is_public(channel: Json) -> bool:
    return bool(channel.get("is_channel")) and not any(map(channel.get, CLOSED))


def _named(ids: Collection[str]) -> frozenset[str]:
    return frozenset(f"slack:{id}" for id in ids)


async def _found(request: Awaitable[AsyncSlackResponse], key: str) -> Json:
    with _unless_gone():
        return dict((await call(request))[key])
    return {}


async def _listed(
    method: Callable[..., Awaitable[AsyncSlackResponse]], key: str, **arguments: str
) -> list[Any]:
    with _unless_gone():
        return [entry async for entry in pages(method, key, **arguments)]
    return []


@contextmanager
def _unless_gone() -> Iterator[None]:
    """What is deleted, or hidden from the bot, is an answer and no failure."""
    try:
        yield
    except Rejected as error:
        if str(error) not in NOT_FOUND:
            raise
