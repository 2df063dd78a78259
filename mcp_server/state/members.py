"""Who is in the newsroom and in its channels now, as Slack or Teams says. Blocking.

What cannot be learned counts as no.
"""

import threading
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from catalog.types import Access
from mcp_server.access import OPERATOR, Caller, may_see
from mcp_server.state.database import Database, now
from mcp_server.state.membership_lookups import Inquiries, Inquiry, Reach, Standing

# Long enough for a page and its charts to share one answer. The services limit how often we ask.
CHANNELS_KEPT = timedelta(seconds=2)
STANDING_KEPT = timedelta(seconds=15)
NEVER = datetime.min.replace(tzinfo=UTC)


@dataclass
class _Heard:
    """What one service last said of one person."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    asked_at: datetime = NEVER
    answered_at: datetime = NEVER
    channels: frozenset[str] = frozenset()
    reach: Reach | None = None

    def covers(self, channels: Collection[str], kept: timedelta, changed: datetime) -> bool:
        if self.reach is None:  # so that requests do not queue up for a service that is down
            return now() - self.answered_at < CHANNELS_KEPT
        is_fresh = now() - self.answered_at < kept and self.asked_at >= changed
        return is_fresh and self.channels.issuperset(channels)


class Members:
    def __init__(self, database: Database) -> None:
        self.inquiries = Inquiries(database)
        self._heard: dict[tuple[str, frozenset[str]], _Heard] = {}

    def may_see(self, caller: Caller, access: Access, changed: datetime = NEVER) -> bool:
        """What was written at `changed` is never shown on the strength of an older answer."""
        if may_see(caller, access):
            return True
        channels = [access.channel] if access.channel else []
        return may_see(caller, access, self.readable(caller, channels, changed))

    def readable(
        self, caller: Caller, channels: Collection[str], changed: datetime = NEVER
    ) -> frozenset[str]:
        """Those of the channels that the caller can read now."""
        if caller == OPERATOR or caller.conversation:  # for whom channels decide nothing
            return frozenset()
        by_service = defaultdict(set)
        for channel in channels:
            by_service[_service(channel)].add(channel)
        answers = (
            self._ask(service, caller.identities, wanted, changed=changed)
            for service, wanted in by_service.items()
        )
        return frozenset(each for reach in answers if reach for each in reach.readable)

    def is_public(self, access: Access) -> bool:
        """Whether it is open to the whole newsroom now, because it or its channel is."""
        if access.audience == "newsroom" or not access.channel:
            return access.audience == "newsroom"
        reach = self._ask(_service(access.channel), frozenset(), {access.channel})
        return reach is not None and access.channel in reach.public

    def standing(self, caller: Caller) -> Standing | None:
        """In the service by whose id the caller is known."""
        reach = self._ask(_service(caller.person), caller.identities, (), STANDING_KEPT)
        return reach.standing if reach else None

    def has_bot(self, service: str) -> bool:
        """Whether one has ever run with this database."""
        return self.inquiries.last_listened(service) is not None

    def is_silent(self, caller: Caller, channel: str) -> bool:
        """Whether the last look at the caller's channels got no answer."""
        heard = self._heard.get((_service(channel), caller.identities))
        return heard is not None and heard.reach is None and not caller.conversation

    def _ask(
        self,
        service: str,
        identities: frozenset[str],
        channels: Collection[str],
        kept: timedelta = CHANNELS_KEPT,
        changed: datetime = NEVER,
    ) -> Reach | None:
        heard = self._heard.setdefault((service, identities), _Heard())
        with heard.lock:  # requests side by side ask once
            if not heard.covers(channels, kept, changed):
                inquiry, asked_at = Inquiry(identities=identities, channels=channels), now()
                heard.reach = self.inquiries.ask(service, inquiry)
                heard.channels, heard.asked_at, heard.answered_at = (
                    inquiry.channels,
                    asked_at,
                    now(),
                )
            return heard.reach


def _service(name: str) -> str:
    return name.partition(":")[0]
