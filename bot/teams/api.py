"""The Bot Connector API: a signed-in client, and its failures sorted into passing and lasting."""

import dataclasses
from collections.abc import Awaitable
from typing import Any, TypeVar

import httpx
from async_lru import alru_cache
from microsoft_teams.api.auth.cloud_environment import PUBLIC, CloudEnvironment
from microsoft_teams.api.clients.conversation import ConversationClient
from microsoft_teams.common.http import Client, ClientOptions

from bot.chat.service import Outage, Rejected
from bot.settings import Settings

Json = dict[str, Any]
T = TypeVar("T")

SERVICE_URL = "https://smba.trafficmanager.net/teams"  # for messages that answer no activity
TOKEN_SECONDS = 30 * 60  # a token lasts an hour or more
TIMEOUT = 20
PASSING = {401, 408, 412, 429}


def cloud(settings: Settings) -> CloudEnvironment:
    if url := settings.teams_api_url:
        metadata = f"{url}/openidconfiguration"
        return dataclasses.replace(PUBLIC, login_endpoint=url, openid_metadata_url=metadata)
    return PUBLIC


class Api:
    """The SDK's `App` is not used: it takes settings, one of which turns token checks off, from
    bare names in the environment, and it signs in on the event loop."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.token = alru_cache(1, ttl=TOKEN_SECONDS)(self._sign_in)
        self.client = Client(ClientOptions(token=self._bearer, timeout=TIMEOUT))

    def at(self, service_url: str | None) -> ConversationClient:
        url = service_url or self.settings.teams_api_url or SERVICE_URL
        return ConversationClient(url, self.client)

    async def close(self) -> None:
        await self.token.cache_close()
        await self.client.http.aclose()

    async def _bearer(self) -> str:
        return await self.token()

    async def _sign_in(self) -> str:
        settings, microsoft = self.settings, cloud(self.settings)
        assert settings.teams_app_secret
        response = await self.client.http.post(
            f"{microsoft.login_endpoint}/{settings.teams_tenant_id}/oauth2/v2.0/token",
            data={
                "grant_type": "client_credentials",
                "client_id": settings.teams_app_id,
                "client_secret": settings.teams_app_secret.get_secret_value(),
                "scope": microsoft.bot_scope,
            },
        )
        return str(response.raise_for_status().json()["access_token"])


async def call(request: Awaitable[T]) -> T:
    try:
        return await request
    except httpx.HTTPStatusError as error:
        status, wait = error.response.status_code, error.response.headers.get("Retry-After", "")
        if status in PASSING or status >= 500:
            raise Outage(f"HTTP {status}", int(wait) if wait.isdigit() else 0) from None
        raise Rejected(f"HTTP {status}") from None
    except httpx.TransportError as error:
        raise Outage(type(error).__name__) from error
