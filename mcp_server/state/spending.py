"""What the model has cost. Kept apart from traces, so that deleting one refunds nothing."""

import sqlalchemy as sa

from mcp_server.state.database import Database, Moment, metadata, now

spending = sa.Table(
    "spending",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("usd", sa.Float, nullable=False),
    sa.Column("created_at", Moment, nullable=False, index=True),
)


def spend(database: Database, usd: float) -> None:
    with database.begin() as connection:
        connection.execute(spending.insert(), {"usd": usd, "created_at": now()})


def spent_today(database: Database) -> float:
    midnight = now().replace(hour=0, minute=0, second=0, microsecond=0)
    query = sa.select(sa.func.sum(spending.c.usd)).where(spending.c.created_at >= midnight)
    with database.begin() as connection:
        return connection.scalar(query) or 0.0
