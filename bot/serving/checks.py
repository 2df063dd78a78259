"""Checks for `factdesk doctor`. Each says what it found, or raises Unavailable with the mend."""

from bot.serving.setup import uses_slack, uses_teams
from bot.settings import Settings


async def check_slack(settings: Settings) -> str:
    if not uses_slack(settings):
        return "Not set up. To use Slack, set SLACK_BOT_TOKEN and SLACK_APP_TOKEN (docs/chat.md)."
    from bot.slack import checks

    return await checks.check_slack(settings)


async def check_teams(settings: Settings) -> str:
    if not uses_teams(settings):
        return "Not set up. To use Teams, see docs/chat.md."
    from bot.teams import checks

    return await checks.check_teams(settings)
