"""Slack's Web API: clients, addresses, and its failures sorted into passing and lasting."""

import hashlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, NamedTuple

import aiohttp
from slack_sdk.errors import SlackApiError, SlackRequestError
from slack_sdk.http_retry.builtin_async_handlers import AsyncRateLimitErrorRetryHandler
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bot.chat.events import Event
from bot.chat.service import Outage, Rejected
from bot.settings import Settings

Json = dict[str, Any]

# Below this level the SDKs log whole payloads, and so questions.
sdk_log = logging.getLogger("bot.slack.sdk")
sdk_log.setLevel(logging.ERROR)

MARK = "factdesk-"
PAGE = 200
RATE_LIMIT_RETRIES = 5
RATE_LIMITED = "ratelimited"
FILE_NOT_READY = "invalid slack file"
PASSING = {"fatal_error", "internal_error", RATE_LIMITED, "request_timeout", "service_unavailable"}


class Thread(NamedTuple):
    channel: str
    ts: str

    @classmethod
    def of(cls, event: Event) -> "Thread":
        return cls(*event.conversation.split(":")[1:])

    @property
    def conversation(self) -> str:
        return f"slack:{self.channel}:{self.ts}"

    @property
    def is_direct(self) -> bool:
        return self.channel.startswith("D")


class Api:
    """Neither client repeats a call that may have worked, as the SDK's default would."""

    def __init__(self, settings: Settings, session: aiohttp.ClientSession) -> None:
        options: Json = {
            "token": settings.slack_bot_token and settings.slack_bot_token.get_secret_value(),
            "base_url": settings.slack_api_url,
            "session": session,
            "logger": sdk_log,
        }
        self.session = session
        waiting = AsyncRateLimitErrorRetryHandler(max_retry_count=RATE_LIMIT_RETRIES)
        self.patient = AsyncWebClient(**options, retry_handlers=[waiting])
        self.hasty = AsyncWebClient(**options, retry_handlers=[])


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=20))


async def call(request: Awaitable[AsyncSlackResponse]) -> AsyncSlackResponse:
    try:
        return await request
    except SlackApiError as error:
        raise _sorted(error.response) from None  # its text quotes the whole response
    except (aiohttp.ClientError, TimeoutError, SlackRequestError) as error:
        raise Outage(type(error).__name__) from error


async def pages(
    method: Callable[..., Awaitable[AsyncSlackResponse]], field: str, **arguments: str
) -> AsyncIterator[Json]:
    """Every entry of a list that Slack gives a page at a time."""
    cursor = None
    while cursor != "":
        page = await call(method(**arguments, cursor=cursor, limit=PAGE))
        for entry in page[field]:
            yield entry
        cursor = (page.get("response_metadata") or {}).get("next_cursor") or ""


def marker(event: Event) -> str:
    """Goes unseen into the messages for an event, so that they can be found again."""
    return f"{MARK}{hashlib.sha256(event.key.encode()).hexdigest()[:16]}"


def reply_marker(event: Event) -> str:
    return f"{marker(event)}-reply"


def _sorted(response: object) -> Exception:
    if not isinstance(response, AsyncSlackResponse):
        return Outage("an unreadable response")
    status, body = response.status_code, response.data if isinstance(response.data, dict) else {}
    code = body.get("error") or f"HTTP {status}"
    if status == 429:
        return Outage(RATE_LIMITED, float(response.headers.get("Retry-After", 0)))
    if status >= 500 or code in PASSING:
        return Outage(code)
    return Rejected(FILE_NOT_READY if FILE_NOT_READY in str(body) else code)
