"""A digest of each step, for the search of traces and the usage page."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

COPIED = ("trace_id", "number", "kind", "created_at")
steps = sa.table("steps", *map(sa.column, COPIED), sa.column("content", sa.JSON))


def upgrade() -> None:
    digests = op.create_table(
        "digests",
        sa.Column(
            "trace_id", sa.String, sa.ForeignKey("traces.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("status", sa.String),
        sa.Column("words", sa.Text),
        sa.Column("variables", sa.Text),
        sa.Column("model_calls", sa.Integer),
        sa.Column("cost_usd", sa.Float),
        sqlite_with_rowid=False,
    )
    values = {name: steps.c[name] for name in COPIED} | _from_content()
    op.execute(digests.insert().from_select(list(values), sa.select(*values.values())))
    op.create_index(
        "ix_digests_kind_status_created_at", "digests", ["kind", "status", "created_at"]
    )


def _from_content() -> dict[str, Any]:
    def by_kind(**values: Any) -> Any:
        return sa.case(values, value=steps.c.kind)

    def text(*path: str) -> Any:
        return steps.c.content[path].as_string()

    return {
        "status": by_kind(answer=text("answer", "status"), review=text("verdict")),
        "words": by_kind(question=text("text"), note=text("text"), answer=text("answer", "text")),
        "variables": by_kind(result=text("outcome", "variables")),
        "model_calls": by_kind(usage=steps.c.content["model_calls"].as_integer()),
        "cost_usd": by_kind(usage=steps.c.content["cost_usd"].as_float()),
    }
