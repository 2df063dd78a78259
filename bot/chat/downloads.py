"""Fetching the files that people drop in a thread, within the limit."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager

import aiohttp

from bot.chat.events import Attachment
from bot.chat.service import Outage, Rejected, Service
from bot.handlers.documents import File
from mcp_server.types import Refusal

MEGABYTE = 1_000_000
TIMEOUT = aiohttp.ClientTimeout(total=120)


async def fetch_all(service: Service, files: Sequence[Attachment], limit_mb: int) -> list[File]:
    if sum(file.size for file in files) > (room := limit_mb * MEGABYTE):
        raise Refusal(f"That is past the limit of {limit_mb:,} MB. Drop a smaller file.")
    fetched = []
    for file in files:
        try:
            content = await service.fetch(file, room)
        except Rejected as error:
            raise Refusal(f"I could not fetch {file.name or 'that file'}: {error}.") from error
        room -= len(content)
        fetched.append(File(file.name, content))
    return fetched


async def read(
    request: AbstractAsyncContextManager[aiohttp.ClientResponse],
    most_bytes: int,
    if_refused: str,
    *,
    may_be_a_page: bool = False,
) -> bytes:
    content = bytearray()
    try:
        async with request as response:
            if response.status == 429 or response.status >= 500:
                raise Outage(f"HTTP {response.status}")
            asks_to_sign_in = response.content_type == "text/html" and not may_be_a_page
            if response.status != 200 or asks_to_sign_in:
                raise Rejected(if_refused)
            async for chunk in response.content.iter_any():
                content += chunk
                if len(content) > most_bytes:
                    raise Rejected("it is past the limit on size")
    except (aiohttp.ClientError, TimeoutError) as error:
        raise Outage(type(error).__name__) from error
    return bytes(content)
