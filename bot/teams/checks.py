"""Whether Microsoft accepts the bot's credentials."""

from bot.chat.service import Outage, Rejected
from bot.settings import Settings
from bot.teams.api import call
from bot.teams.service import connect_teams
from mcp_server.types import Unavailable


async def check_teams(settings: Settings) -> str:
    async with connect_teams(settings) as teams:
        try:
            await call(teams.api.token())
        except (Outage, Rejected) as error:
            raise Unavailable(
                f"Microsoft gave the bot no token ({error}). Check FACTDESK_TEAMS_APP_ID and "
                "FACTDESK_TEAMS_TENANT_ID against the Azure bot's Configuration page, and that "
                "FACTDESK_TEAMS_APP_SECRET is the secret's value and has not expired."
            ) from error
    return "Signed in. The Azure bot's messaging endpoint must lead to /teams/messages."
