from typing import Literal

from pydantic import Field, HttpUrl, SecretStr, ValidationError

from mcp_server.settings import ServerSettings


class Settings(ServerSettings):
    model: str | None = Field(None, description="A Claude model id. Without one, none is called.")
    model_effort: Literal["low", "medium", "high"] = Field(
        "medium", description="How hard the model thinks."
    )
    daily_model_budget: float = Field(20, description="Dollars that the model may cost in a day.")
    proofread_clients: bool = Field(
        False,
        description="Send desktop clients' answers, with their rows, to the model to be read.",
    )
    anthropic_api_key: SecretStr | None = Field(
        None, validation_alias="ANTHROPIC_API_KEY", description="The model's key."
    )
    anthropic_base_url: str | None = Field(
        None, validation_alias="ANTHROPIC_BASE_URL", description="A gateway to the model, if any."
    )

    server_url: HttpUrl | None = Field(
        None, description="The MCP server's address, for a bot that runs apart from it."
    )
    server_token: SecretStr | None = Field(
        None, description="That bot's token, from `factdesk token create --bot`."
    )
    server_wait_seconds: float = Field(
        60, ge=0, description="How long that bot waits for the server to come back."
    )

    slack_bot_token: SecretStr | None = Field(
        None, validation_alias="SLACK_BOT_TOKEN", description="The Slack bot token (xoxb-)."
    )
    slack_app_token: SecretStr | None = Field(
        None, validation_alias="SLACK_APP_TOKEN", description="For Socket Mode (xapp-)."
    )
    slack_signing_secret: SecretStr | None = Field(
        None, validation_alias="SLACK_SIGNING_SECRET", description="For signed HTTP events."
    )
    slack_api_url: str = Field("https://slack.com/api/", description="Slack's Web API.")
    teams_app_id: str | None = Field(None, description="The Azure bot's Microsoft App ID.")
    teams_app_secret: SecretStr | None = Field(None, description="That app's client secret.")
    teams_tenant_id: str | None = Field(None, description="The one tenant that is answered.")
    teams_api_url: str | None = Field(
        None, description="Stands in for all of Microsoft's addresses, as a test server does."
    )
    webhook_host: str = Field("127.0.0.1", description="Where Slack's and Teams's events arrive.")
    webhook_port: int = Field(8766, description="The port of that listener.")
    chat_allow_guests: bool = Field(
        False, description="Also answer guests and people from other organizations."
    )
    chat_questions_per_hour: int = Field(240, ge=1, description="The limit for each person.")
    chat_lease_seconds: float = Field(
        15, ge=1, description="How long after a replica dies its questions are taken over."
    )


def faults_in_settings(error: ValidationError) -> str:
    """By the names that users set, and without the values, which may be secrets."""
    faults = [("".join(map(str, fault["loc"][:1])), fault["msg"]) for fault in error.errors()]
    return "; ".join(
        f"{f'FACTDESK_{name.upper()}' if name.islower() else name or 'Settings'}: {message}"
        for name, message in faults
    )
