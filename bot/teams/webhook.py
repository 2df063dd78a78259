"""The endpoint that Teams calls: checks the token and the tenant, then stores the event."""

import asyncio
from typing import TypeVar

import jwt
from aiohttp import web
from microsoft_teams.api.activities.install_update import InstalledActivity
from microsoft_teams.api.activities.invoke import (
    MessageExtensionFetchTaskInvokeActivity as Shortcut,
)
from microsoft_teams.api.activities.message import MessageActivity
from microsoft_teams.api.models import ActivityBase
from microsoft_teams.apps.auth import TokenValidator
from pydantic import BaseModel, Field, ValidationError

from bot.chat.events import Event
from bot.chat.service import Outage, Rejected
from bot.chat.worker import Worker
from bot.settings import Settings
from bot.teams import events
from bot.teams.api import cloud

SHORTCUT = "composeExtension/fetchTask"
Activity = TypeVar("Activity", bound=ActivityBase)


class Envelope(BaseModel):
    type: str
    name: str | None = None
    action: str | None = None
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
                await self._accept(events.from_message(self._ours(MessageActivity, body)))
            elif (envelope.type, envelope.action) == ("installationUpdate", "add"):
                await self._accept(events.from_installation(self._ours(InstalledActivity, body)))
            elif (envelope.type, envelope.name) == ("invoke", SHORTCUT):
                told = await self._check_draft(self._ours(Shortcut, body))
                return web.json_response({"task": {"type": "message", "value": told}})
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

    def _ours(self, kind: type[Activity], body: bytes) -> Activity:
        """Microsoft signs every tenant's activities alike."""
        activity = kind.model_validate_json(body)
        if activity.channel_id != "msteams" or _tenant(activity).lower() != self.tenant:
            raise web.HTTPForbidden(text="This bot belongs to another organization.")
        return activity

    async def _accept(self, event: Event | None) -> None:
        if event:
            await self.worker.accept(event)

    async def _check_draft(self, shortcut: Shortcut) -> str:
        """Returns what the person is told in a dialog."""
        if shortcut.value.message_payload is None:
            raise web.HTTPBadRequest(text="This action needs a message.")
        event = events.from_shortcut(shortcut, shortcut.value.message_payload)
        try:
            await self.worker.services["teams"].identify(event)
        except Rejected:  # the action is offered even where the bot can neither look nor speak
            return "Add Factdesk to this conversation, or paste the draft into a chat with it."
        except Outage:
            pass
        await self.worker.accept(event)
        return "Checking the figures. The result will be in this conversation."


def _tenant(activity: ActivityBase) -> str:
    tenant = activity.channel_data and activity.channel_data.tenant
    return (tenant.id if tenant else activity.conversation.tenant_id) or ""
