"""Questions about who can read what in a chat service. The server asks; a bot answers.

They go through the database because a server may run apart from the bot, with no chat tokens.
"""

import time
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Literal

import sqlalchemy as sa
from pydantic import BaseModel

from mcp_server.state.database import Database, Moment, metadata, new_id, now

PATIENCE = timedelta(seconds=10)
POLL_SECONDS = 0.02
ABSENT_AFTER = timedelta(seconds=30)

inquiries = sa.Table(
    "inquiries",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("service", sa.String, nullable=False),
    sa.Column("content", sa.JSON, nullable=False),
    sa.Column("asked_at", Moment, nullable=False),
    sa.Column("taken", sa.Boolean, nullable=False, default=False),
    sa.Column("reply", sa.JSON(none_as_null=True)),
)

# When a bot last listened for each service, so that nobody waits for one that is not there.
listeners = sa.Table(
    "listeners",
    metadata,
    sa.Column("service", sa.String, primary_key=True),
    sa.Column("seen_at", Moment, nullable=False),
)

# Built once, since a bot looks ten times a second.
_WAITING = inquiries.c.service.in_(sa.bindparam("services", expanding=True)) & ~inquiries.c.taken
_ANY_WAITING = sa.select(sa.exists().where(_WAITING))
_TAKE = inquiries.update().where(_WAITING).values(taken=True).returning(inquiries)

# An affiliate is in the newsroom's organization, but not in its workspace.
Standing = Literal["member", "affiliate", "outsider"]


class Inquiry(BaseModel):
    identities: frozenset[str]  # of one person, or of nobody
    channels: frozenset[str]

    def id_at(self, service: str) -> str | None:
        """The person's id at "slack" or "teams", or their "email"."""
        parts = (identity.partition(":") for identity in self.identities)
        return next((id for kind, _, id in parts if kind == service), None)


class Reach(BaseModel):
    standing: Standing | None = None  # if the service can tell
    readable: frozenset[str] = frozenset()  # of the channels asked about: those open to the person
    public: frozenset[str] = frozenset()  # and those open to the whole newsroom


class Inquiries:
    def __init__(self, database: Database) -> None:
        self.database = database

    def ask(self, service: str, inquiry: Inquiry) -> Reach | None:
        """Waits for a bot's answer. None if there is no bot, or the service would not say."""
        seen_at = self.last_listened(service)
        if seen_at is None or now() - seen_at > ABSENT_AFTER:
            return None
        id, content = new_id(), inquiry.model_dump(mode="json")
        with self.database.begin() as connection:
            fields = {"id": id, "service": service, "content": content, "asked_at": now()}
            connection.execute(inquiries.insert(), fields)
        try:
            reply = self._wait_for(id)
        finally:
            with self.database.begin() as connection:
                connection.execute(inquiries.delete().where(inquiries.c.id == id))
        return Reach.model_validate(reply) if reply else None

    def last_listened(self, service: str) -> datetime | None:
        query = sa.select(listeners.c.seen_at).where(listeners.c.service == service)
        with self.database.begin() as connection:
            seen_at: datetime | None = connection.scalar(query)
        return seen_at

    def listen(self, service: str) -> None:
        """Say that a bot is there, and clear what askers left when they were killed."""
        seen = listeners.update().where(listeners.c.service == service).values(seen_at=now())
        # An integrity error is another replica starting at the same moment.
        with suppress(sa.exc.IntegrityError), self.database.begin() as connection:
            connection.execute(
                inquiries.delete().where(inquiries.c.asked_at < now() - ABSENT_AFTER)
            )
            if not connection.execute(seen).rowcount:
                connection.execute(listeners.insert(), {"service": service, "seen_at": now()})

    def take(self, services: Collection[str]) -> list[tuple[str, str, Inquiry]]:
        """The id, service and content of each that no other replica has taken."""
        given = {"services": list(services)}
        with self.database.begin() as connection:
            # A look costs less than a write, which in SQLite locks the whole file.
            if not connection.scalar(_ANY_WAITING, given):
                return []
            rows = connection.execute(_TAKE, given).all()
        return [(row.id, row.service, Inquiry.model_validate(row.content)) for row in rows]

    def answer(self, id: str, reach: Reach | None) -> None:
        reply = reach.model_dump(mode="json") if reach else {}
        with self.database.begin() as connection:
            connection.execute(inquiries.update().where(inquiries.c.id == id), {"reply": reply})

    def _wait_for(self, id: str) -> object:
        query, deadline = sa.select(inquiries.c.reply).where(inquiries.c.id == id), now() + PATIENCE
        while now() < deadline:
            time.sleep(POLL_SECONDS)
            with self.database.begin() as connection:
                if (reply := connection.scalar(query)) is not None:
                    return reply
        return None
