"""Which channels and group chats a person is in. None counts as public: a bot is not told."""

import asyncio

from microsoft_teams.api.models.account import TeamsChannelAccount

from bot.chat.service import Rejected
from bot.teams.api import Api, call
from mcp_server.state.membership_lookups import Inquiry, Reach

PAGE = 500
AT_ONCE = 8  # Teams allows an app 50 requests a second
GONE = ("HTTP 403", "HTTP 404")  # the bot was removed, or the channel deleted


def is_member(account: TeamsChannelAccount, tenant: str | None) -> bool:
    """Of the newsroom's tenant, and no guest."""
    is_ours = (account.tenant_id or "").lower() == str(tenant).lower()
    is_guest = account.user_role in ("guest", "anonymous") or "#EXT#" in (
        account.user_principal_name or ""
    )
    return is_ours and not is_guest and account.aad_object_id is not None


class TeamsMembership:
    def __init__(self, api: Api) -> None:
        self.api = api
        self.turns = asyncio.Semaphore(AT_ONCE)

    async def reach(self, inquiry: Inquiry) -> Reach:
        channels = list(inquiry.channels) if inquiry.identities else []
        rosters = await asyncio.gather(*map(self.roster, channels))
        pairs = zip(channels, rosters, strict=True)
        return Reach(readable={channel for channel, people in pairs if people & inquiry.identities})

    async def roster(self, channel: str) -> set[str]:
        try:
            async with self.turns:
                accounts = await self._accounts(channel.removeprefix("teams:"))
        except Rejected as error:
            if str(error) in GONE:
                return set()
            raise
        tenant = self.api.settings.teams_tenant_id
        emails = [each.email for each in accounts if each.email and is_member(each, tenant)]
        people = {f"teams:{each.aad_object_id or each.id}" for each in accounts}
        return people | {f"email:{email.lower()}" for email in emails}

    async def _accounts(self, place: str) -> list[TeamsChannelAccount]:
        accounts, token, client = [], None, self.api.at(None).members_client
        while True:
            page = await call(client.get_paged(place, PAGE, token))
            accounts += page.members
            if not (token := page.continuation_token):
                return accounts
