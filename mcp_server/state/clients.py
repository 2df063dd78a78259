"""The MCP clients that have registered for OAuth. Registering gives a client no access."""

from typing import Any

import sqlalchemy as sa

from mcp_server.state.database import Database, Moment, metadata, now

# Anyone can register, so of those that nobody has allowed in, only the newest are kept.
MAX_WAITING = 1000

clients = sa.Table(
    "clients",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("content", sa.JSON, nullable=False),
    sa.Column("allowed", sa.Boolean, nullable=False, default=False),
    sa.Column("created_at", Moment, nullable=False, default=now),
)


class Clients:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, id: str, content: dict[str, Any]) -> None:
        waiting = sa.select(clients.c.id).where(~clients.c.allowed).correlate(None)
        surplus = waiting.order_by(clients.c.created_at.desc()).offset(MAX_WAITING)
        with self.database.begin() as connection:
            connection.execute(clients.insert(), {"id": id, "content": content})
            connection.execute(clients.delete().where(clients.c.id.in_(surplus)))

    def get(self, id: str) -> dict[str, Any] | None:
        with self.database.begin() as connection:
            row = connection.execute(clients.select().where(clients.c.id == id)).first()
        return dict(row.content) if row else None

    def keep(self, id: str) -> None:
        with self.database.begin() as connection:
            connection.execute(clients.update().where(clients.c.id == id), {"allowed": True})
