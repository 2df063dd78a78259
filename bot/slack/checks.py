"""Whether the Slack app's tokens and scopes are all that the bot needs."""

from pydantic import SecretStr

from bot.chat.service import Outage, Rejected
from bot.settings import Settings
from bot.slack.api import call
from bot.slack.service import Slack, connect_slack
from mcp_server.types import Unavailable

SCOPES = {
    "app_mentions:read": "to hear mentions",
    "assistant:write": "for the agent view",
    "channels:history": "to hear follow-ups in public channels",
    "channels:read": "to tell which channels are public",
    "chat:write": "to reply",
    "commands": "for the shortcut Check the figures",
    "files:read": "to load the spreadsheets that people drop in a thread",
    "files:write": "to attach charts and CSV files",
    "groups:history": "to hear follow-ups in private channels",
    "groups:read": "to tell which private channels it is in",
    "im:history": "to hear direct messages",
    "im:read": "to catch up on direct messages after a downtime",
    "mpim:history": "to hear follow-ups in group messages",
    "mpim:read": "to tell which group messages it is in",
    "users:read": "to tell members from guests",
    "users:read.email": "to match people with their sign-in on trace pages",
}


async def check_slack(settings: Settings) -> str:
    async with connect_slack(settings) as slack:
        if settings.slack_app_token:
            await open_socket(slack, settings.slack_app_token)
    if missing := [
        f"{scope} ({use})" for scope, use in SCOPES.items() if scope not in slack.scopes
    ]:
        raise Unavailable(
            f"The Slack app lacks {', '.join(missing)}. Add each under OAuth & Permissions, "
            "Bot Token Scopes, then reinstall the app."
        )
    way = "Socket Mode" if settings.slack_app_token else "signed HTTP events"
    return f"Connected to {slack.me.get('team')}, by {way}."


async def open_socket(slack: Slack, app_token: SecretStr) -> str:
    try:
        opened = await call(
            slack.api.patient.apps_connections_open(app_token=app_token.get_secret_value())
        )
    except Rejected as error:
        raise Unavailable(
            f"Slack refused SLACK_APP_TOKEN ({error}). On the app's Basic Information page, "
            "generate an app-level token (xapp-) with the scope connections:write."
        ) from error
    except Outage as error:
        raise Unavailable(f"Slack would not open a socket ({error}). Try again.") from error
    return str(opened["url"])
