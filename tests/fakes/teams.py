"""Microsoft's side of Teams on loopback: sign-in, signing keys and the Bot Connector API."""

import asyncio
import base64
import html
import io
import itertools
import json
import re
import time
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache

import aiohttp
import jwt
import PIL.Image
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import rsa
from microsoft_teams.cards import AdaptiveCard

from tests.fakes.rosters import TeamsRosters
from tests.fakes.slack_blocks import walk
from tests.fakes.waiting import until
from tests.project import ROOT

MANIFEST = json.loads((ROOT / "deploy/teams/manifest.json").read_text())
APP_ID, SECRET, TENANT = "app-made-up", "secret-made-up", "tenant-of-the-newsroom"
ACCESS_TOKEN = "token-made-up"
BOT, CHANNEL = f"28:{APP_ID}", "19:data@thread.tacv2"
ADA, BEN, GUEST, OUTSIDER = "29:ada", "29:ben", "29:guest", "29:outsider"
ADA_CHAT, GROUP_CHAT = "a:ada", "19:group@thread.v2"
MAX_BYTES = 100_000  # as UTF-16, without base64 images
ELEMENTS = {"RichTextBlock", "TextRun", "Image", "Table", "TableRow", "TableCell", "ActionSet"}
ELEMENTS |= {"AdaptiveCard", "Input.Text", "Action.Submit", "Action.OpenUrl", "Action.ShowCard"}


@cache
def key(owner):
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


@dataclass
class Message:
    """One of the bot's messages, with every version of it."""

    id: str
    conversation: str
    versions: list

    @property
    def nodes(self):
        return list(walk(self.versions[-1].get("attachments", [])))

    @property
    def shown(self):
        blocks = (node["inlines"] for node in self.nodes if node.get("type") == "RichTextBlock")
        lines = ("".join(run["text"] for run in block) for block in blocks)
        return "\n".join(lines) or self.versions[-1]["text"]

    @property
    def final(self):
        return not self.shown.startswith("Working on it…")

    @property
    def buttons(self):
        return {n["title"]: n for n in self.nodes if n.get("type", "").startswith("Action.")}

    @property
    def menu(self):
        return [
            title for title, action in self.buttons.items() if action.get("mode") == "secondary"
        ]

    @property
    def text(self):
        return self.versions[-1].get("summary") or self.versions[-1]["text"]


class FakeTeams(TeamsRosters):
    def __init__(self):
        super().__init__()
        self.webhook = None  # the bot's messaging endpoint
        self.messages = []
        self.faults = defaultdict(list)  # statuses for the next POSTs or PUTs
        self.members = {
            ADA: _member("Ada"),
            BEN: _member("Ben"),
            GUEST: _member("Guest", userRole="guest"),
            OUTSIDER: _member("Outsider", tenantId="another-tenant"),
        }
        self.files = []
        self._numbers = itertools.count(1)

    @property
    def settings(self):
        return {
            "teams_app_id": APP_ID,
            "teams_app_secret": SECRET,
            "teams_tenant_id": TENANT,
            "teams_api_url": self.url,
            "webhook_port": 0,
        }

    async def __aenter__(self):
        app = web.Application(client_max_size=2**24)
        app.router.add_get("/files/{number}", self._download)
        app.router.add_get("/keys", self._keys)
        app.router.add_post("/{tenant}/oauth2/v2.0/token", self._sign_in)
        app.router.add_get("/v3/conversations/{place}/members/{user}", self._get_member)
        app.router.add_get("/v3/conversations/{place}/pagedMembers", self.paged_members)
        app.router.add_post("/v3/conversations/{conversation}/activities", self._create)
        app.router.add_put("/v3/conversations/{conversation}/activities/{id}", self._update)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()

    # What people do.

    async def ask(self, text, thread=None, *, user=ADA, **fields):
        """Mention the bot in a channel, in a new thread or an old one."""
        mention = {"type": "mention", "text": "<at>Factdesk</at>", "mentioned": {"id": BOT}}
        markup = f"<at>Factdesk</at> {html.escape(text, False)}"
        return await self.say(markup, thread, user, entities=[mention], **fields)

    async def say(self, markup, thread=None, user=ADA, **fields):
        thread = thread or f"{CHANNEL};messageid={next(self._numbers)}"
        assert await self.send(self.activity(thread, user, text=markup, **fields)) == 200
        return thread

    async def click(self, message, title, user=ADA, **inputs):
        value = message.buttons[title]["data"] | inputs
        activity = self.activity(message.conversation, user, value=value, replyToId=message.id)
        assert await self.send(activity) == 200

    async def drop(self, name, content, thread=ADA_CHAT, text="", **fields):
        """Only in a one-to-one chat does a bot get more than a mark where the file was."""
        if not thread.startswith("a:"):
            mention = '<span itemtype="http://schema.skype.com/Mention">Factdesk</span>'
            page = f'<p>{mention} {text}</p><attachment id="1"></attachment>'
            return await self.ask(
                text, thread, attachments=[{"contentType": "text/html", "content": page}]
            )
        assert MANIFEST["bots"][0]["supportsFiles"], "Teams offers no way to attach a file"
        info = {"downloadUrl": f"{self.url}/files/{len(self.files)}?tempauth=a%2Fb"} | fields
        self.files.append(content)
        kind = "application/vnd.microsoft.teams.file.download.info"
        return await self.say(
            text, thread, attachments=[{"contentType": kind, "name": name, "content": info}]
        )

    async def install(self, place):
        assert await self.send(self.activity(place, type="installationUpdate", action="add")) == 200

    async def use_shortcut(self, page, thread):
        """Returns what the dialog says."""
        (command,) = MANIFEST["composeExtensions"][0]["commands"]
        name = (
            "composeExtension/fetchTask"
            if command["fetchTask"]
            else "composeExtension/submitAction"
        )
        message = {"id": "1", "body": {"contentType": "html", "content": page}}
        value = {"commandId": command["id"], "commandContext": "message", "messagePayload": message}
        activity = self.activity(thread, type="invoke", name=name, value=value)
        headers = {"Authorization": f"Bearer {self.token()}"}
        async with aiohttp.request("POST", self.webhook, json=activity, headers=headers) as answer:
            return (await answer.json())["task"]["value"]

    def activity(self, thread, user=ADA, tenant=TENANT, **fields):
        kind = "personal" if thread.startswith("a:") else "channel"
        kind = "groupChat" if thread == GROUP_CHAT else kind
        return {
            "type": "message",
            "id": str(next(self._numbers)),
            "timestamp": datetime.now(UTC).isoformat(),
            "serviceUrl": f"{self.url}/",
            "channelId": "msteams",
            "from": {"id": user},
            "recipient": {"id": BOT, "name": "Factdesk"},
            "conversation": {"id": thread, "conversationType": kind, "tenantId": tenant},
            "channelData": {"tenant": {"id": tenant}},
        } | fields

    def token(self, signer="microsoft", **claims):
        usual = {"iss": "https://api.botframework.com", "aud": APP_ID, "serviceurl": self.url}
        usual["exp"] = int(time.time()) + 600
        return jwt.encode(usual | claims, key(signer), "RS256", headers={"kid": "1"})

    async def send(self, activity, token=None):
        headers = {"Authorization": f"Bearer {self.token() if token is None else token}"}
        async with aiohttp.request("POST", self.webhook, json=activity, headers=headers) as answer:
            return answer.status

    # What they see.

    def posted(self, thread):
        return [message for message in self.messages if message.conversation == thread]

    def replies(self, thread):
        return [message for message in self.posted(thread) if message.final]

    async def reply(self, thread, number=1, timeout=30):
        await until(lambda: len(self.replies(thread)) >= number, timeout)
        return self.replies(thread)[number - 1]

    # Microsoft's endpoints.

    async def _download(self, request):
        if "Authorization" in request.headers or not request.raw_path.endswith("tempauth=a%2Fb"):
            raise web.HTTPUnauthorized
        return web.Response(body=self.files[int(request.match_info["number"])])

    async def _keys(self, request):
        jwk = jwt.algorithms.RSAAlgorithm.to_jwk(key("microsoft").public_key(), as_dict=True)
        return web.json_response({"keys": [jwk | {"kid": "1", "use": "sig"}]})

    async def _sign_in(self, request):
        expected = {
            "grant_type": "client_credentials",
            "client_id": APP_ID,
            "client_secret": SECRET,
            "scope": "https://api.botframework.com/.default",
        }
        if request.match_info["tenant"] != TENANT or dict(await request.post()) != expected:
            return web.json_response({"error": "invalid_client"}, status=401)
        return web.json_response({"access_token": ACCESS_TOKEN, "expires_in": 3599})

    async def _get_member(self, request):
        self._admit(request)
        user = request.match_info["user"]
        return web.json_response({"id": user} | self.members[user])

    async def _create(self, request):
        self._admit(request)
        activity = await asyncio.to_thread(_checked, await request.json())
        id = str(next(self._numbers))
        self.messages.append(Message(id, request.match_info["conversation"], [activity]))
        return web.json_response({"id": id}, status=201)

    async def _update(self, request):
        self._admit(request)
        activity = await asyncio.to_thread(_checked, await request.json())
        for message in self.posted(request.match_info["conversation"]):
            if message.id == request.match_info["id"]:
                message.versions.append(activity)
                return web.json_response({"id": message.id})
        raise web.HTTPNotFound

    def _admit(self, request):
        if request.headers.get("Authorization") != f"Bearer {ACCESS_TOKEN}":
            raise web.HTTPUnauthorized
        if faults := self.faults[request.method]:
            error = web.HTTPError(headers={"Retry-After": "1"})
            error.set_status(faults.pop(0))
            raise error


def _member(name, **fields):
    address = f"{name.lower()}@example.org"
    member = {"name": name, "aadObjectId": f"object-{name.lower()}", "tenantId": TENANT}
    return member | {"email": address, "userPrincipalName": address, "userRole": "user"} | fields


def _checked(activity):
    counted = re.sub(r"base64,[^\"]+", "", json.dumps(activity, ensure_ascii=False))
    if (size := len(counted.encode("utf-16"))) > MAX_BYTES:
        raise web.HTTPRequestEntityTooLarge(MAX_BYTES, size)
    cards = [attachment["content"] for attachment in activity.get("attachments", [])]
    # Text beside a card makes two messages, which an update cannot do.
    if bool(cards) == bool(activity.get("text")) or not all(map(_is_allowed, walk(cards))):
        raise web.HTTPBadRequest
    for card in cards:
        AdaptiveCard.model_validate(card)
    return activity


def _is_allowed(node):
    if node.get("type") == "Image":
        png = base64.b64decode(node["url"].partition(",")[2])
        return len(png) < 2**20 and max(PIL.Image.open(io.BytesIO(png)).size) <= 1024
    return node.get("type", "TextRun") in ELEMENTS and len(node.get("actions", [])) <= 6
