"""A thread's trace follows its channel's membership, and a session follows its sign-in."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

MOMENT = sa.DateTime(timezone=True)
traces = sa.table(
    "traces", *map(sa.column, ("id", "owner_email", "conversation", "channel", "audience"))
)
participants = sa.table("participants", sa.column("trace_id"), sa.column("identity", sa.String))
steps = sa.table("steps", sa.column("id"))
knowledge = sa.table(
    "knowledge", *map(sa.column, ("id", "kind", "origin")), sa.column("access", sa.JSON)
)


def upgrade() -> None:
    op.add_column("traces", sa.Column("channel", sa.String, index=True))
    op.add_column("traces", sa.Column("owner_email", sa.String))
    op.add_column("tokens", sa.Column("sign_in", sa.String))
    op.create_table(
        "sign_ins",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("proof", sa.Text, nullable=False),
    )
    op.create_table(
        "inquiries",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("service", sa.String, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("asked_at", MOMENT, nullable=False),
        sa.Column("taken", sa.Boolean, nullable=False),
        sa.Column("reply", sa.JSON),
    )
    op.create_table(
        "listeners",
        sa.Column("service", sa.String, primary_key=True),
        sa.Column("seen_at", MOMENT, nullable=False),
    )
    _owners(op.get_bind())
    _traces(op.get_bind())
    _knowledge(op.get_bind())


def _owners(connection: sa.Connection) -> None:
    """Where one person alone took part in private, the address among the participants is theirs."""
    here, identity = participants.c.trace_id == traces.c.id, participants.c.identity
    count = sa.select(sa.func.count()).where(here).scalar_subquery()
    email = sa.func.max(sa.func.substr(identity, len("email:") + 1))
    theirs = sa.select(email).where(here, identity.startswith("email:")).scalar_subquery()
    alone = traces.update().where(traces.c.audience == "private", count == 2)
    connection.execute(alone.values(owner_email=theirs))


def _traces(connection: sa.Connection) -> None:
    for row in connection.execute(traces.select()).all():
        if following := _following(row.conversation, row.audience):
            connection.execute(traces.update().where(traces.c.id == row.id).values(following))


def _knowledge(connection: sa.Connection) -> None:
    has_answer = sa.exists().where(steps.c.id == knowledge.c.origin)
    for row in connection.execute(sa.select(knowledge, has_answer.label("has_answer"))).all():
        access, this = row.access, knowledge.c.id == row.id
        if (row.kind, access["audience"]) == ("query", "private") and not row.has_answer:
            connection.execute(knowledge.delete().where(this))  # its trace was deleted
        elif following := _following(access.get("conversation"), access["audience"]):
            connection.execute(knowledge.update().where(this).values(access=access | following))


def _following(conversation: str | None, audience: str) -> dict[str, str] | None:
    """Nothing for a one-to-one chat, whose members cannot change."""
    service, _, place = (conversation or "").partition(":")
    if service == "slack" and not place.startswith("D"):
        # "newsroom" meant either shared or begun in public, so only the channel can be trusted.
        return {"channel": f"slack:{place.partition(':')[0]}", "audience": "private"}
    if service == "teams" and not place.startswith("a:"):
        return {"channel": f"teams:{place.partition(';')[0]}", "audience": audience}
    return None
