"""The life of `factdesk serve`: the pages and the chat services start, and stop, together."""

import asyncio
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp

from bot.chat.serving import serve_chat
from bot.turn import Bot
from mcp_server.types import Unavailable

GRACE_SECONDS = 10


class Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        # Uvicorn's own raises the signal again as it stops, which would cut off running turns.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self.handle_exit)
        yield


async def serve(bot: Bot, pages: ASGIApp, host: str, port: int) -> None:
    # No access log: a path holds a trace's id, and a query string what someone searched for.
    config = uvicorn.Config(
        pages, log_config=None, access_log=False, timeout_graceful_shutdown=GRACE_SECONDS
    )
    with await asyncio.to_thread(_listen, host, port) as listener:
        async with serve_chat(bot) as ways:
            url = bot.settings.public_url.rstrip("/")
            for name, way in ({"Pages": url, "MCP": f"{url}/mcp"} | ways).items():
                print(f"{name}: {way}", flush=True)
            await Server(config).serve([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise Unavailable(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
