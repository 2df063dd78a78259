"""What threads should hear about, such as a sign-off. The server posts; a bot delivers."""

from contextlib import suppress
from datetime import timedelta

import sqlalchemy as sa
from pydantic import BaseModel

from mcp_server.state.database import Database, Moment, metadata, now

LEASE = timedelta(minutes=2)
MAX_ATTEMPTS = 10

outbox = sa.Table(
    "outbox",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("conversation", sa.String, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("trace_id", sa.ForeignKey("traces.id", ondelete="CASCADE"), nullable=False),
    sa.Column("attempts", sa.Integer, nullable=False, default=0),
    sa.Column("due_at", Moment, nullable=False, default=now),
    sqlite_autoincrement=True,  # a late `delivered` must never meet a reused id
)

# What a thread has been told once and must not be told again, even after delivery.
told = sa.Table(
    "told",
    metadata,
    sa.Column("trace_id", sa.ForeignKey("traces.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("key", sa.String, primary_key=True),
)


class Notice(BaseModel):
    id: int
    conversation: str
    text: str  # plain text, never markup
    trace_id: str


class Outbox:
    def __init__(self, database: Database) -> None:
        self.database = database

    def post(self, conversation: str, text: str, trace_id: str, once: str | None = None) -> None:
        """Of all posts to a trace with the same `once`, only the first is kept."""
        fields = {"conversation": conversation, "text": text, "trace_id": trace_id}
        # An integrity error is that repeat, or a trace deleted meanwhile: nothing to tell.
        with suppress(sa.exc.IntegrityError), self.database.begin() as connection:
            if once:
                connection.execute(told.insert(), {"trace_id": trace_id, "key": once})
            connection.execute(outbox.insert(), fields)

    def claim(self, prefix: str, lease: timedelta = LEASE) -> Notice | None:
        """The oldest notice for a conversation that starts with `prefix`, such as "slack:".

        No other replica gets it until the lease ends; then, unless delivered, it is due again.
        """
        due = (outbox.c.due_at <= now()) & (outbox.c.attempts < MAX_ATTEMPTS)
        oldest = (
            sa.select(outbox.c.id)
            .where(due, outbox.c.conversation.startswith(prefix, autoescape=True))
            .order_by(outbox.c.id)
            .limit(1)
            .with_for_update(skip_locked=True)
        )
        take = (
            outbox.update()
            .where(outbox.c.id == oldest.scalar_subquery(), due)
            .values(attempts=outbox.c.attempts + 1, due_at=now() + lease)
            .returning(outbox)
        )
        with self.database.begin() as connection:
            row = connection.execute(take).first()
        return Notice.model_validate(row._mapping) if row else None

    def delivered(self, notice: Notice) -> None:
        with self.database.begin() as connection:
            connection.execute(outbox.delete().where(outbox.c.id == notice.id))
