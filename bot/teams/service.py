"""Teams as a chat service: who is speaking, and how to answer them."""

import hashlib
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from async_lru import alru_cache
from microsoft_teams.api.activities.message import MessageActivityInput
from microsoft_teams.api.models.account import TeamsChannelAccount

from bot.chat.events import Attachment, Event
from bot.chat.replies import Reply
from bot.chat.service import Rejected, Speaker
from bot.settings import Settings
from bot.teams import cards, files
from bot.teams.api import Api, call
from bot.teams.membership import TeamsMembership, is_member
from bot.tools import Progress
from mcp_server.access import Caller

log = logging.getLogger(__name__)

CACHE_SECONDS = 60
NO_FILES = "a bot cannot attach files in a channel or a group chat"


@asynccontextmanager
async def connect_teams(settings: Settings) -> AsyncIterator["Teams"]:
    teams = Teams(Api(settings))
    try:
        yield teams
    finally:
        await teams.member.cache_close()
        await teams.api.close()


class Teams:
    def __init__(self, api: Api) -> None:
        self.api = api
        self.member = alru_cache(1024, ttl=CACHE_SECONDS)(self._member)

    async def identify(self, event: Event) -> Speaker:
        place = _conversation_id(event).partition(";")[0]
        member = await self.member(event.details["service_url"], place, event.user)
        is_ours = is_member(member, self.api.settings.teams_tenant_id)
        conversation, beside = event.conversation, frozenset[str]()
        if event.details["type"] == "groupChat":
            # A newcomer may be denied the chat's past, so each set of members has its own trace.
            beside = frozenset(await TeamsMembership(self.api).roster(conversation))
            conversation += f"#{hashlib.sha256(str(sorted(beside)).encode()).hexdigest()[:16]}"
        caller = Caller(
            person=f"teams:{member.aad_object_id or member.id}",
            name=member.name or "Someone",
            email=member.email if is_ours else None,
            conversation=conversation,
            channel=None if event.details["type"] == "personal" else f"teams:{place}",
        )
        return Speaker(caller=caller, is_guest=not is_ours, beside=beside)

    async def begin(self, event: Event) -> "TeamsPlaceholder":
        return TeamsPlaceholder(self, event, await self.send(event, cards.working([])))

    async def recover(self, event: Event, placeholder_id: str | None) -> "TeamsPlaceholder | None":
        """A bot cannot read a conversation, so a placeholder that was never recorded stays lost."""
        return TeamsPlaceholder(self, event, placeholder_id) if placeholder_id else None

    async def post(self, event: Event, reply: Reply, in_place_of: str | None = None) -> None:
        """In the richest form that Teams will take."""
        for form in [reply, reply.without_images()] if reply.images else [reply]:
            with suppress(Rejected):
                await self.send(event, cards.rich(form), in_place_of)
                return
        log.warning("Teams rejected the card of the reply to %s", event.key)
        await self.send(event, cards.bare(reply), in_place_of)

    async def describe(self, file: Attachment) -> Attachment:
        return file

    async def fetch(self, file: Attachment, most_bytes: int) -> bytes:
        return await files.download(file, most_bytes, self.api.settings.teams_api_url)

    async def stage_file(self, name: str, content: bytes) -> str:
        raise Rejected(NO_FILES)

    async def share_file(self, event: Event, file_id: str) -> None:
        raise Rejected(NO_FILES)

    async def send(
        self, event: Event, activity: MessageActivityInput, in_place_of: str | None = None
    ) -> str:
        conversations = self.api.at(event.details.get("service_url"))
        id = _conversation_id(event)
        if in_place_of:
            return (await call(conversations.update_activity(id, in_place_of, activity))).id
        return (await call(conversations.create_activity(id, activity))).id

    async def _member(self, service_url: str, place: str, user: str) -> TeamsChannelAccount:
        return await call(self.api.at(service_url).members_client.get_by_id(place, user))


class TeamsPlaceholder:
    """A card that is edited. Teams's own streaming works only in one-to-one chats."""

    def __init__(self, teams: Teams, event: Event, id: str) -> None:
        self.teams = teams
        self.event = event
        self.id = id

    async def show(self, steps: Sequence[Progress]) -> None:
        await self.teams.send(self.event, cards.working(steps), self.id)

    async def finish(self, reply: Reply) -> None:
        try:
            await self.teams.post(self.event, reply, self.id)
        except Rejected:  # someone deleted the placeholder
            await self.teams.post(self.event, reply)


def _conversation_id(event: Event) -> str:
    return event.conversation.removeprefix("teams:").partition("#")[0]
