"""The real server on a loopback port, with the ask box, and people to visit it."""

import asyncio
import socket
import threading

import httpx2
import uvicorn
from fastmcp import Client

from bot import web
from bot.settings import Settings
from bot.turn import Bot
from mcp_server.desk import Desk
from mcp_server.protocol.server import build_server, named_caller
from mcp_server.web.app import build_app

OWN_PAGE = {"Sec-Fetch-Site": "same-origin", "Origin": "null"}  # what a browser sends with a form


class Site:
    def __init__(self, home, issuer=None, **settings):
        self.issuer = issuer
        self.socket = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.socket.getsockname()[1]}"
        if issuer:
            settings = issuer.settings | (settings or {"oidc_domain": "example.org"})
        self.settings = Settings(
            _env_file=None, home=home, public_url=self.url, embedding_model="none", **settings
        )
        self.desk = Desk(self.settings)
        self.client = Client(build_server(lambda: self.desk, named_caller))
        ask_box = web.routes(Bot(self.settings, self.desk.database, self.client))
        self.app = build_app(self.desk, host="127.0.0.1", extra_routes=ask_box)
        self.server = uvicorn.Server(uvicorn.Config(self.app, log_level="warning"))
        self.thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    async def _serve(self):
        async with self.client:
            await self.server.serve([self.socket])

    def __enter__(self):
        self.thread.start()  # the socket already listens, so early requests wait
        return self

    def __exit__(self, *_):
        self.server.should_exit = True
        self.thread.join()
        self.desk.close()

    def visitor(self, caller=None, **claims):
        """An HTTP client that acts as a browser does, signed in if a caller is given."""
        client = httpx2.Client(
            base_url=self.url, follow_redirects=True, trust_env=False, timeout=60
        )
        client.event_hooks["request"] = [_as_form]
        if caller:
            self.issuer.claims = claims_of(caller) | claims
            client.get("/sign-in").raise_for_status()
        return client


def _as_form(request):
    if request.method == "POST" and "origin" not in request.headers:
        request.headers.update(OWN_PAGE)


def claims_of(caller):
    return {"name": caller.name, "email": caller.email, "email_verified": True}
