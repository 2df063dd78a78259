from typing import Literal

from pydantic import Field, SecretStr

from mcp_server.settings import ServerSettings


class Settings(ServerSettings):
    model: str | None = Field(None, description="A Claude model id. Without one, none is called.")
    model_effort: Literal["low", "medium", "high"] = Field(
        "medium", description="How hard the model thinks."
    )
    anthropic_api_key: SecretStr | None = Field(
        None, validation_alias="ANTHROPIC_API_KEY", description="The model's key."
    )
    anthropic_base_url: str | None = Field(
        None, validation_alias="ANTHROPIC_BASE_URL", description="A gateway to the model, if any."
    )
