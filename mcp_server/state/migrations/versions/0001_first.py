"""The first format."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    _traces()
    _delivery()
    _knowledge()
    _accounts()


def _trace_id(*, primary_key: bool = False) -> sa.Column[str]:
    reference = sa.ForeignKey("traces.id", ondelete="CASCADE")
    return sa.Column("trace_id", sa.String, reference, primary_key=primary_key, nullable=False)


def _traces() -> None:
    op.create_table(
        "traces",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("owner", sa.String, nullable=False, index=True),
        sa.Column("audience", sa.String, nullable=False),
        sa.Column("conversation", sa.String, unique=True),
        sa.Column("version", sa.String),
        sa.Column("step_count", sa.Integer, nullable=False),
        sa.Column("result_count", sa.Integer, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("updated_at", MOMENT, nullable=False, index=True),
    )
    op.create_table(
        "participants",
        _trace_id(primary_key=True),
        sa.Column("identity", sa.String, primary_key=True, index=True),
    )
    op.create_table(
        "steps",
        sa.Column("id", sa.String, primary_key=True),
        _trace_id(),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("name", sa.String),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("role", sa.String, nullable=False),
        sa.Column("description", sa.Text, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("inputs", sa.JSON, nullable=False),
        sa.Column("parent", sa.String),
        sa.Column("version", sa.String),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.UniqueConstraint("trace_id", "number"),
        sa.Index("ix_steps_kind_created_at", "kind", "created_at"),
    )


def _delivery() -> None:
    running = sa.text("state = 'running'")
    op.create_table(
        "inbox",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("service", sa.String, nullable=False),
        sa.Column("conversation", sa.String, nullable=False, index=True),
        sa.Column("sent_at", MOMENT, nullable=False),
        sa.Column("state", sa.String, nullable=False, index=True),
        sa.Column("content", sa.JSON),
        sa.Column("draft", sa.String),
        sa.Column("reply", sa.JSON),
        sa.Column("stopped", sa.Boolean, nullable=False),
        sa.Column("attempt", sa.Integer, nullable=False),
        sa.Column("due_at", MOMENT, nullable=False),
        sa.Column("asker", sa.String, index=True),
        sa.Column("asked_at", MOMENT),
        sa.Index(
            "ix_inbox_running",
            "conversation",
            unique=True,
            sqlite_where=running,
            postgresql_where=running,
        ),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("conversation", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        _trace_id(),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("due_at", MOMENT, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "told", _trace_id(primary_key=True), sa.Column("key", sa.String, primary_key=True)
    )


def _knowledge() -> None:
    op.create_table(
        "knowledge",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("scope", sa.String, nullable=False),
        sa.Column("holder", sa.String, nullable=False),
        sa.Column("access", sa.JSON, nullable=False),
        sa.Column("origin", sa.String, index=True),
        sa.Column("proposer", sa.String, nullable=False),
        sa.Column("proposed_by", sa.String, nullable=False),
        sa.Column("proposed_at", MOMENT, nullable=False),
        sa.Column("approver", sa.String),
        sa.Column("approved_by", sa.String),
        sa.Column("approved_at", MOMENT),
        sa.Index("ix_knowledge_kind_scope_holder", "kind", "scope", "holder"),
    )


def _accounts() -> None:
    op.create_table(
        "tokens",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("digest", sa.String, nullable=False, unique=True),
        sa.Column("use", sa.String, nullable=False),
        sa.Column("person", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("email", sa.String),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("expires_at", MOMENT),
    )
    op.create_table(
        "spending",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("usd", sa.Float, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False, index=True),
    )
