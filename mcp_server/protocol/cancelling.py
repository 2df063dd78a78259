"""Ending a tool's query when its caller no longer wants it."""

import asyncio
import threading
from collections.abc import Callable
from typing import TypeVar

from anyio import to_thread
from fastmcp.server.dependencies import get_http_request

from catalog.errors import Refusal
from mcp_server.workers import Abandoned, abandoned

T = TypeVar("T")

CHECK_SECONDS = 0.2


async def while_wanted(work: Callable[[], T]) -> T:
    """Runs it in a thread. If the call is cancelled, any worker process that it uses is killed."""
    abandoned.set(over := threading.Event())
    watching = asyncio.create_task(_set_on_hang_up(over))
    try:
        return await to_thread.run_sync(work, abandon_on_cancel=True)
    except Abandoned:
        raise Refusal("The call was cancelled.") from None
    finally:
        over.set()
        watching.cancel()


async def _set_on_hang_up(over: threading.Event) -> None:
    """Over HTTP a client cancels by closing the connection, which FastMCP does not act on."""
    try:
        request = get_http_request()
    except RuntimeError:
        return
    while not over.is_set():
        await asyncio.sleep(CHECK_SECONDS)
        if await request.is_disconnected():
            over.set()
