"""Chat events, from before they are acknowledged until they are answered.

A thread's events are handed out one at a time, in the order sent. A claim is a lease: its holder
renews it, and when it lapses any replica may take the event over, with what was saved so far.
"""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel, Field

from mcp_server.state.database import Database, Moment, metadata, now

# How long a finished event's key, without its text, is kept to recognize a late duplicate.
MEMORY = timedelta(days=2)
LONGEST_SILENCE = timedelta(days=365)

inbox = sa.Table(
    "inbox",
    metadata,
    sa.Column("key", sa.String, primary_key=True),
    sa.Column("service", sa.String, nullable=False),
    sa.Column("conversation", sa.String, nullable=False, index=True),
    sa.Column("sent_at", Moment, nullable=False),
    sa.Column("state", sa.String, nullable=False, default="waiting", index=True),
    sa.Column("content", sa.JSON(none_as_null=True)),
    sa.Column("draft", sa.String),  # a claim's placeholder
    sa.Column("reply", sa.JSON(none_as_null=True)),
    sa.Column("stopped", sa.Boolean, nullable=False, default=False),
    sa.Column("attempt", sa.Integer, nullable=False, default=0),
    sa.Column("due_at", Moment, nullable=False, default=now),
    sa.Column("asker", sa.String, index=True),
    sa.Column("asked_at", Moment),
    # The database itself keeps two replicas from working in one thread.
    sa.Index(
        "ix_inbox_running",
        "conversation",
        unique=True,
        sqlite_where=sa.text("state = 'running'"),
        postgresql_where=sa.text("state = 'running'"),
    ),
)


def _is_next() -> sa.ColumnElement[bool]:
    other = inbox.alias("other")
    earlier = sa.tuple_(other.c.sent_at, other.c.key) < sa.tuple_(inbox.c.sent_at, inbox.c.key)
    ahead = sa.exists().where(
        other.c.conversation == inbox.c.conversation,
        (other.c.state == "running") | ((other.c.state == "waiting") & earlier),
    )
    lapsed = (inbox.c.state == "running") & (inbox.c.due_at <= sa.bindparam("now"))
    return lapsed | ((inbox.c.state == "waiting") & ~ahead)


# The statements of every turn are built once, as building one takes longer than running it.
_NEW = inbox.insert()
_NEXT = (
    sa.select(inbox.c.key, inbox.c.attempt)
    .where(
        inbox.c.service.in_(sa.bindparam("services", expanding=True)),
        inbox.c.key.not_in(sa.bindparam("held", expanding=True)),
        _is_next(),
    )
    .order_by(inbox.c.sent_at)
    .limit(sa.bindparam("limit", type_=sa.Integer))
)
_UNCHANGED = inbox.update().where(
    inbox.c.key == sa.bindparam("event"), inbox.c.attempt == sa.bindparam("seen")
)
_TAKE = _UNCHANGED.where(_is_next()).returning(inbox)
_WHILE_HELD = _UNCHANGED.where(inbox.c.state == "running")
_RENEW = _WHILE_HELD.returning(inbox.c.stopped)
_ASKED_BEFORE = (
    sa.select(inbox.c.asked_at)
    .where(inbox.c.asker == sa.bindparam("asker"), inbox.c.key != sa.bindparam("event"))
    .order_by(inbox.c.asked_at.desc())
    .offset(sa.bindparam("newer", type_=sa.Integer))
    .limit(1)
)


class Claim(BaseModel):
    key: str
    service: str
    attempt: int  # grows with each claim, so a former holder's writes match nothing
    content: dict[str, Any]
    # The message that an earlier attempt posted, or the file that it staged.
    placeholder: str | None = Field(validation_alias="draft")
    reply: dict[str, Any] | None  # what an earlier attempt was about to say
    asked_at: datetime | None  # when an earlier attempt began its turn
    stopped: bool


class Earlier(BaseModel):
    conversation: str
    is_done: bool


class LeaseLost(Exception):
    """Another replica has taken the event over."""


class Inbox:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, key: str, conversation: str, sent_at: datetime, content: dict[str, Any]) -> None:
        """Store an event, unless one with this key has come before."""
        place = {"service": conversation.partition(":")[0], "conversation": conversation}
        with suppress(sa.exc.IntegrityError), self.database.begin() as connection:
            connection.execute(_NEW, place | {"key": key, "sent_at": sent_at, "content": content})

    def knows(self, conversation: str) -> bool:
        query = sa.select(sa.exists().where(inbox.c.conversation == conversation))
        with self.database.begin() as connection:
            return bool(connection.scalar(query))

    def question_before(self, sent_at: datetime, prefix: str) -> Earlier | None:
        """The last one in any conversation whose id has this prefix."""
        is_done = inbox.c.state == "done"
        query = (
            sa.select(inbox.c.conversation, is_done.label("is_done"))
            .where(_under(prefix), inbox.c.sent_at < sent_at, ~is_done | inbox.c.asker.is_not(None))
            .order_by(inbox.c.sent_at.desc())
            .limit(1)
        )
        with self.database.begin() as connection:
            row = connection.execute(query).first()
        return Earlier.model_validate(row._mapping) if row else None

    def note_listening(self, service: str, at: datetime) -> None:
        """Kept as a finished event, so that it goes wherever the keys of the others go."""
        key, times = _listening(service), {"sent_at": at, "due_at": at + LONGEST_SILENCE}
        row = {"key": key, "service": service, "conversation": key, "state": "done"}
        with suppress(sa.exc.IntegrityError), self.database.begin() as connection:
            if not connection.execute(inbox.update().where(inbox.c.key == key), times).rowcount:
                connection.execute(inbox.insert(), row | times)

    def listened_until(self, service: str) -> datetime | None:
        query = sa.select(inbox.c.sent_at).where(inbox.c.key == _listening(service))
        with self.database.begin() as connection:
            moment: datetime | None = connection.scalar(query)
        return moment

    def claim(
        self, services: Collection[str], lease: timedelta, limit: int, held: Collection[str] = ()
    ) -> list[Claim]:
        """Take the next event of up to `limit` threads, other than the keys already `held`."""
        given = {"services": list(services), "held": list(held), "limit": limit, "now": now()}
        with self.database.begin() as connection:
            candidates = connection.execute(_NEXT, given).all()
        taken = (self._take(key, attempt, lease) for key, attempt in candidates)
        return [claim for claim in taken if claim]

    def renew(self, claims: Collection[Claim], lease: timedelta) -> dict[str, bool]:
        """For each claim that is still held, by key: whether someone has pressed Stop."""
        due = {"due_at": now() + lease}
        with self.database.begin() as connection:
            stopped = {c.key: connection.scalar(_RENEW, _held(c) | due) for c in claims}
        return {key: is_so for key, is_so in stopped.items() if is_so is not None}

    def save_placeholder(self, claim: Claim, placeholder: str | None) -> None:
        self._change(claim, draft=placeholder)

    def save_reply(self, claim: Claim, reply: dict[str, Any]) -> None:
        self._change(claim, reply=reply)

    def postpone(self, claim: Claim, delay: timedelta) -> None:
        """Give the event back. It keeps its place at the head of its thread."""
        self._change(claim, due_at=now() + delay)

    def move(self, claim: Claim, conversation: str, content: dict[str, Any]) -> None:
        """Give the event back, to wait its turn in another conversation."""
        self._change(claim, state="waiting", conversation=conversation, content=content)

    def finish(self, claim: Claim) -> None:
        self._change(claim, state="done", content=None, reply=None, due_at=now())

    def stop(self, conversation: str, at: datetime, prefix: str = "") -> None:
        """Mark what had been asked by then, so that a repeated Stop spares later questions."""
        where = _under(prefix) if prefix else inbox.c.conversation == conversation
        asked = where & (inbox.c.sent_at <= at)
        with self.database.begin() as connection:
            connection.execute(
                inbox.update().where(asked, inbox.c.state != "done").values(stopped=True)
            )

    def admit(self, claim: Claim, asker: str, limit: int, window: timedelta) -> timedelta | None:
        """Count a question towards a person's limit, or say how long they must wait."""
        oldest_that_counts = {"asker": asker, "event": claim.key, "newer": limit - 1}
        with self.database.begin() as connection:
            oldest: datetime | None = connection.scalar(_ASKED_BEFORE, oldest_that_counts)
        if oldest and oldest + window > now():
            return oldest + window - now()
        self._change(claim, asker=asker, asked_at=now())
        return None

    def prune(self, memory: timedelta = MEMORY) -> None:
        old = (inbox.c.state == "done") & (inbox.c.due_at < now() - memory)
        with self.database.begin() as connection:
            connection.execute(inbox.delete().where(old))

    def _take(self, key: str, attempt: int, lease: timedelta) -> Claim | None:
        event = {"event": key, "seen": attempt, "now": now()}
        taken = {"state": "running", "attempt": attempt + 1, "due_at": now() + lease}
        with suppress(sa.exc.IntegrityError), self.database.begin() as connection:
            row = connection.execute(_TAKE, event | taken).first()
            return Claim.model_validate(row._mapping) if row else None
        return None

    def _change(self, claim: Claim, **values: object) -> None:
        with self.database.begin() as connection:
            if not connection.execute(_WHILE_HELD, _held(claim) | values).rowcount:
                raise LeaseLost


def _listening(service: str) -> str:
    return f"listening:{service}"


def _under(prefix: str) -> sa.ColumnElement[bool]:
    return inbox.c.conversation.startswith(prefix, autoescape=True)


def _held(claim: Claim) -> dict[str, object]:
    return {"event": claim.key, "seen": claim.attempt}
