"""Which services are set up, and whether their settings are whole."""

from importlib.util import find_spec

from bot.settings import Settings
from mcp_server.types import Unavailable


def uses_slack(settings: Settings) -> bool:
    way_in = settings.slack_app_token or settings.slack_signing_secret
    if way_in and not settings.slack_bot_token:
        raise Unavailable(
            "SLACK_BOT_TOKEN is not set. Copy the Bot User OAuth Token (xoxb-) from the Slack "
            "app's Install App page."
        )
    if settings.slack_bot_token and not way_in:
        raise Unavailable(
            "SLACK_APP_TOKEN is not set. On the Slack app's Basic Information page, generate an "
            "app-level token with the scope connections:write. For HTTP events, set "
            "SLACK_SIGNING_SECRET instead."
        )
    return bool(way_in)


def uses_teams(settings: Settings) -> bool:
    names = ("teams_app_id", "teams_app_secret", "teams_tenant_id")
    missing = [f"FACTDESK_{name.upper()}" for name in names if not getattr(settings, name)]
    if len(missing) == len(names):
        return False
    if missing:
        raise Unavailable(
            f"Teams also needs {' and '.join(missing)}, from the Azure bot's Configuration page."
        )
    if find_spec("microsoft_teams") is None:
        raise Unavailable("Teams needs its extra. Install Factdesk as '.[teams]'.")
    return True
