"""Files that people send in a one-to-one chat. Their addresses need, and get, no token."""

import aiohttp
from yarl import URL

from bot.chat import downloads
from bot.chat.events import Attachment
from bot.chat.service import Rejected


def is_microsofts_own(url: str, stand_in: str | None) -> bool:
    try:
        given = URL(url)
        if stand_in:
            return given.origin() == URL(stand_in).origin()
        is_secure = (given.scheme, given.port) == ("https", 443)
        return is_secure and (given.host or "").endswith(".sharepoint.com")
    except ValueError:
        return False


async def download(file: Attachment, most_bytes: int, stand_in: str | None) -> bytes:
    if not file.url:
        raise Rejected("Teams gives me files only in a one-to-one chat, so send it to me there")
    if not is_microsofts_own(file.url, stand_in):
        raise Rejected("it is kept outside OneDrive and SharePoint; upload the file itself")
    # The SDK's own client takes its proxy from the environment too.
    async with aiohttp.ClientSession(trust_env=True, timeout=downloads.TIMEOUT) as session:
        request = session.get(URL(file.url, encoded=True))
        return await downloads.read(request, most_bytes, "its link has expired, so send it again")
