"""Titles and digests keep their words as a search compares them."""

import sqlalchemy as sa
from alembic import op

from mcp_server.state.digests import searchable

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("traces", sa.Column("words", sa.Text, nullable=False, server_default=""))
    _fill("traces", "title", "id")
    _fill("digests", "words", "trace_id", "number")


def _fill(name: str, source: str, *key: str) -> None:
    table, connection = sa.table(name, *map(sa.column, {"words", source, *key})), op.get_bind()
    found = connection.execute(table.select().where(table.c[source] != "")).mappings()
    rows = [{"words": searchable(row[source])} | {f"its_{k}": row[k] for k in key} for row in found]
    if rows:
        same = (table.c[column] == sa.bindparam(f"its_{column}") for column in key)
        connection.execute(table.update().where(*same), rows)
