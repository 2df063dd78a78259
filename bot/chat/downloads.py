"""Fetching the files that people drop in a thread, within the limit."""

from collections.abc import Sequence

from bot.chat.events import Attachment
from bot.chat.service import Rejected, Service
from bot.documents import File
from mcp_server.types import Refusal

MEGABYTE = 1_000_000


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
