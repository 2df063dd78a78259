"""Files, to and from a thread. Only Slack's own file host is ever sent the bot's token."""

from contextlib import suppress

from yarl import URL

from bot.chat import downloads
from bot.chat.events import Attachment
from bot.chat.service import Rejected
from bot.slack.api import Api, Json, Thread, call

MEDIA = ("image/", "video/", "audio/")


def attachment(file: Json) -> Attachment:
    return Attachment(
        id=file.get("id") or "",
        name=file.get("name") or "",
        url=file.get("url_private_download") or file.get("url_private") or "",
        size=file.get("size") or 0,
        is_media=(file.get("mimetype") or "").startswith(MEDIA),
    )


async def describe(api: Api, file: Attachment) -> Attachment:
    """In a channel that is shared with another organization, a file arrives as its id alone."""
    if not file.name:
        with suppress(Rejected):
            return attachment((await call(api.patient.files_info(file=file.id)))["file"])
    return file


def is_slacks_own(url: str, api_url: str) -> bool:
    """A file shared from elsewhere carries an address that its sharer chose."""
    try:
        given, api = URL(url), URL(api_url)
        hosts = (api.host, f"files.{api.host}")
        return (given.scheme, given.port) == (api.scheme, api.port) and given.host in hosts
    except ValueError:
        return False


async def download(api: Api, file: Attachment, most_bytes: int) -> bytes:
    client, withheld = api.hasty, "it was deleted, or the app lacks the scope files:read"
    if not file.url:
        raise Rejected(withheld)
    if not is_slacks_own(file.url, client.base_url):
        raise Rejected("it is kept outside Slack; upload the file itself")
    request = api.session.get(
        URL(file.url),
        headers={"Authorization": f"Bearer {client.token}"},
        allow_redirects=False,
        proxy=client.proxy,
        timeout=downloads.TIMEOUT,
    )
    return await downloads.read(request, most_bytes, withheld)


async def stage(api: Api, name: str, content: bytes) -> str:
    client = api.patient
    place = await call(client.files_getUploadURLExternal(filename=name, length=len(content)))
    request = api.session.post(
        place["upload_url"], data=content, proxy=client.proxy, timeout=downloads.TIMEOUT
    )
    await downloads.read(request, downloads.MEGABYTE, "the upload was refused", may_be_a_page=True)
    return str(place["file_id"])


async def share(api: Api, thread: Thread, file_id: str) -> None:
    """Slack completes an upload only once, which is what keeps the file from coming twice."""
    try:
        await call(
            api.patient.files_completeUploadExternal(
                files=[{"id": file_id}], channel_id=thread.channel, thread_ts=thread.ts
            )
        )
    except Rejected:
        if not (await call(api.patient.files_info(file=file_id)))["file"].get("shares"):
            raise
