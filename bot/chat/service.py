"""What a chat service must be able to do, and the two ways in which it fails."""

from collections.abc import Sequence
from typing import Protocol

from pydantic import BaseModel

from bot.chat.events import Attachment, Event
from bot.chat.replies import Reply
from bot.tools import Progress
from mcp_server.access import Caller

WORKING = "Working on it…"


class Outage(Exception):
    """The call may work later, and may even have taken effect."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Rejected(Exception):
    """The service will never take this call. The text is its code for the reason."""


class Speaker(BaseModel):
    caller: Caller
    is_guest: bool  # or from another organization
    beside: frozenset[str] = frozenset()  # in a group chat: everyone who is there now


class Placeholder(Protocol):
    """A question's progress, and then the reply in its place.

    `finish` is safe to repeat on a placeholder that `recover` gave.
    """

    id: str

    async def show(self, steps: Sequence[Progress]) -> None: ...

    async def finish(self, reply: Reply) -> None: ...


class Service(Protocol):
    async def identify(self, event: Event) -> Speaker: ...

    async def begin(self, event: Event) -> Placeholder:
        """Post the first sign of work."""

    async def recover(self, event: Event, placeholder_id: str | None) -> Placeholder | None:
        """What an earlier attempt posted, which it may not have lived to record."""

    async def post(self, event: Event, reply: Reply) -> None: ...

    async def describe(self, file: Attachment) -> Attachment:
        """With whatever the event left out."""

    async def fetch(self, file: Attachment, most_bytes: int) -> bytes: ...

    async def stage_file(self, name: str, content: bytes) -> str:
        """Upload a file where nobody sees it yet, and return its id."""

    async def share_file(self, event: Event, file_id: str) -> None:
        """Safe to repeat."""
