"""Files that people drop in a thread. Only Slack's own file host is ever sent the bot's token."""

import re

import aiohttp
from yarl import URL

from bot.chat.events import Attachment
from bot.chat.service import Outage, Rejected
from bot.slack.api import Api, Json

TABLES = re.compile(r".*\.([ct]sv|xls[xmb]?|ods|parquet|jsonl|ndjson|zip)", re.IGNORECASE)
SECONDS = 120


def attachments(message: Json) -> list[Attachment]:
    return [
        Attachment(
            name=file["name"],
            url=file.get("url_private_download") or file.get("url_private") or "",
            size=file.get("size") or 0,
        )
        for file in message.get("files") or []
        if TABLES.fullmatch(file.get("name") or "")
    ]


def is_slacks_own(url: str, api_url: str) -> bool:
    """A file shared from elsewhere carries an address that its sharer chose."""
    try:
        given, api = URL(url), URL(api_url)
        hosts = (api.host, f"files.{api.host}")
        return (given.scheme, given.port) == (api.scheme, api.port) and given.host in hosts
    except ValueError:
        return False


async def download(api: Api, file: Attachment, most_bytes: int) -> bytes:
    client, content = api.hasty, bytearray()
    if not (client.session and is_slacks_own(file.url, client.base_url)):
        raise Rejected("it is kept outside Slack; upload the file itself")
    try:
        async with client.session.get(
            URL(file.url),
            headers={"Authorization": f"Bearer {client.token}"},
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(total=SECONDS),
        ) as response:
            _check(response)
            async for chunk in response.content.iter_any():
                content += chunk
                if len(content) > most_bytes:
                    raise Rejected("it is larger than Slack said, and past the limit")
    except (aiohttp.ClientError, TimeoutError) as error:
        raise Outage(type(error).__name__) from error
    return bytes(content)


def _check(response: aiohttp.ClientResponse) -> None:
    if response.status == 429 or response.status >= 500:
        raise Outage(f"HTTP {response.status}")
    if response.status != 200 or response.content_type == "text/html":  # Slack's sign-in page
        raise Rejected("it was deleted, or the app lacks the scope files:read")
