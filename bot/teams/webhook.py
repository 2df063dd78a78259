"""The endpoint that Teams calls: checks the token and the tenant, then stores the event."""

import asyncio

import jwt
from aiohttp import web
from microsoft_teams.api.activities.message import MessageActivity
from microsoft_teams.apps.auth import TokenValidator
from pydantic import BaseModel, Field, ValidationError

from bot.chat.worker import Worker
from bot.settings import Settings
from bot.teams import events
from bot.teams.api import cloud


class Envelope(BaseModel):
    type: str
    service_url: str = Field(alias="serviceUrl", min_length=1)


class Webhook:
    def __init__(self, settings: Settings, worker: Worker) -> None:
        self.tenant = str(settings.teams_tenant_id).lower()
        self.worker = worker
        self.tokens = TokenValidator.for_service(str(settings.teams_app_id), cloud=cloud(settings))

    async def handle(self, request: web.Request) -> web.Response:
        body = await request.read()
        try:
            envelope = Envelope.model_validate_json(body)
            await self._authenticate(request, envelope.service_url)
            if envelope.type == "message":  # not an edit, a deletion or a reaction
                await self._accept(MessageActivity.model_validate_json(body))
        except ValidationError as error:
            raise web.HTTPBadRequest(text="This is not a Teams activity.") from error
        return web.Response()

    async def _authenticate(self, request: web.Request, service_url: str) -> None:
        """The token names the service's URL, so replies cannot be steered elsewhere."""
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        try:
            # In a thread, because the SDK blocks while it fetches Microsoft's keys.
            await asyncio.to_thread(asyncio.run, self.tokens.validate_token(token, service_url))
        except jwt.PyJWKClientConnectionError as error:
            raise web.HTTPServiceUnavailable(text="Cannot fetch the signing keys.") from error
        except jwt.PyJWTError as error:
            raise web.HTTPUnauthorized(text="The token is missing or not valid.") from error

    async def _accept(self, message: MessageActivity) -> None:
        """Microsoft signs every tenant's activities alike."""
        if message.channel_id != "msteams" or _tenant(message).lower() != self.tenant:
            raise web.HTTPForbidden(text="This bot belongs to another organization.")
        if event := events.from_message(message):
            await self.worker.accept(event)


def _tenant(message: MessageActivity) -> str:
    tenant = message.channel_data and message.channel_data.tenant
    return (tenant.id if tenant else message.conversation.tenant_id) or ""
