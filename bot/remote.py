"""The bot's way to an MCP server in another process, which may restart at any time."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from typing import Any

import httpx2
from fastmcp import Client
from fastmcp.client.transports import StreamableHttpTransport
from mcp import MCPError
from mcp_types import CallToolResult

from bot.settings import Settings
from bot.turn import Bot
from mcp_server.state.database import Database
from mcp_server.state.tokens import Tokens
from mcp_server.types import Unavailable

log = logging.getLogger(__name__)

PAUSE = 0.5
TIMEOUT = httpx2.Timeout(5, read=None, pool=None)  # a turn has its own limit
RESTARTING = (502, 503, 504)  # what a proxy says meanwhile
NO_ANSWER = -32099  # a JSON-RPC error code of our own


@asynccontextmanager
async def remote_bot(settings: Settings) -> AsyncIterator[Bot]:
    async with AsyncExitStack() as stack:
        database = stack.enter_context(closing(Database(settings)))
        client = RemoteClient(settings, _bot_token(settings, database))
        with _in_words():
            await stack.enter_async_context(client)
        bot = Bot(settings, database, client)
        stack.push_async_callback(bot.close)
        yield bot


def _bot_token(settings: Settings, database: Database) -> str:
    """With a person's token, or none, every question would be asked in the wrong name."""
    secret = settings.server_token.get_secret_value() if settings.server_token else ""
    if not Tokens(database).verify(secret, "bot"):
        raise Unavailable(
            "FACTDESK_SERVER_TOKEN is not a bot's token in this state database. Set "
            "FACTDESK_DATABASE_URL to the server's, and use `factdesk token create --bot`."
        )
    return secret


class RemoteClient(Client[StreamableHttpTransport]):
    def __init__(self, settings: Settings, token: str) -> None:
        def http_client(*_: Any, **options: Any) -> httpx2.AsyncClient:
            transport = Patient(settings.server_wait_seconds)
            return httpx2.AsyncClient(transport=transport, timeout=TIMEOUT, **options)

        url = str(settings.server_url).rstrip("/").removesuffix("/mcp") + "/mcp"
        super().__init__(StreamableHttpTransport(url, auth=token, httpx_client_factory=http_client))

    async def call_tool_mcp(self, *arguments: Any, **options: Any) -> CallToolResult:
        with _in_words():
            return await super().call_tool_mcp(*arguments, **options)


class Patient(httpx2.AsyncHTTPTransport):
    """Repeats a request until the server is back. At worst its trace has a step twice."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self.seconds = seconds

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        clock = asyncio.get_running_loop().time
        response = await self._try(request)
        deadline = clock() + self.seconds
        while response is None and clock() < deadline:
            await asyncio.sleep(PAUSE)
            response = await self._try(request)
        if response is None:
            return _failure("does not answer. Check that it runs at FACTDESK_SERVER_URL.")
        if response.status_code == 413:
            return _failure("or its proxy takes no request this large.")
        if response.status_code in (401, 403, 421):
            return _failure("refuses the bot. Check FACTDESK_SERVER_TOKEN, and its sign-in.")
        return response

    async def _try(self, request: httpx2.Request) -> httpx2.Response | None:
        try:
            response = await super().handle_async_request(request)
            await response.aread()
        except httpx2.TransportError:
            return None
        return None if response.status_code in RESTARTING else response


def _failure(why: str) -> httpx2.Response:
    """As a reply, since an exception would close the MCP session for every later turn too."""
    log.warning("The Factdesk server %s", why)
    error = {"code": NO_ANSWER, "message": f"The Factdesk server {why}"}
    return httpx2.Response(503, json={"jsonrpc": "2.0", "id": None, "error": error})


@contextmanager
def _in_words() -> Iterator[None]:
    try:
        yield
    except MCPError as error:
        if error.error.code == NO_ANSWER:
            raise Unavailable(error.error.message) from error
        raise
