"""The life of a serving process: HTTP, the chat services and upkeep start, and stop, together."""

import asyncio
import logging
import signal
import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module

import uvicorn
from starlette.applications import Starlette
from starlette.types import ASGIApp

from bot.remote import remote_bot
from bot.serving.chats import serve_chat
from bot.serving.setup import uses_slack, uses_teams
from bot.settings import Settings
from bot.turn import Bot
from mcp_server.state.retention import prune
from mcp_server.types import Unavailable
from mcp_server.web import health

log = logging.getLogger(__name__)

GRACE_SECONDS = 10  # for HTTP requests; chat turns then have their own
PRUNE_SECONDS = 3600
# Longer than clients and proxies keep a connection, or one might be closed as they send on it.
IDLE_SECONDS = 75


class Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        # Uvicorn's own raises the signal again as it stops, which would cut off running turns.
        yield


async def serve(bot: Bot, pages: ASGIApp, host: str, port: int) -> None:
    url = bot.settings.public_url.rstrip("/")
    upkeep = asyncio.create_task(_keep_pruning(bot))
    try:
        await _run(bot, pages, host, port, {"Pages": url, "MCP": f"{url}/mcp"})
    finally:
        upkeep.cancel()


async def serve_apart(settings: Settings, host: str, port: int) -> None:
    """The chat services alone, with the tools of another process."""
    if not settings.server_url:
        raise Unavailable("Set FACTDESK_SERVER_URL, or run `factdesk serve`, which needs none.")
    if not (uses_slack(settings) or uses_teams(settings)):
        raise Unavailable("Neither Slack nor Teams is set up. See docs/chat.md.")
    async with remote_bot(settings) as bot:
        probes = Starlette(routes=health.routes(bot.database))
        await _run(bot, probes, host, port, {"MCP": str(settings.server_url)})


async def _run(bot: Bot, app: ASGIApp, host: str, port: int, shown: Mapping[str, str]) -> None:
    if bot.settings.model:  # or its SDK would load in the first turn, and hold up all the others
        import_module("bot.agent.model_turn")
    # No access log: a query string holds what someone searched for.
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=GRACE_SECONDS,
        timeout_keep_alive=IDLE_SECONDS,
    )
    server = Server(config)
    with await asyncio.to_thread(_listen, host, port) as listener:
        async with serve_chat(bot) as ways:
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, server.handle_exit)
            for name, way in {**shown, **ways}.items():
                print(f"{name}: {way}", flush=True)
            await server.serve([listener])
            log.info("Stopping")


async def _keep_pruning(bot: Bot) -> None:
    while days := bot.settings.retention_days:
        try:
            if deleted := await asyncio.to_thread(prune, bot.database, bot.settings.home, days):
                log.info("Old traces deleted: %s", deleted)
        except (Unavailable, OSError) as error:
            log.warning("Old traces could not be deleted: %s", error)
        await asyncio.sleep(PRUNE_SECONDS)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise Unavailable(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
