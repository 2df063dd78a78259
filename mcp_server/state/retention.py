"""Deleting old threads. What an editor has signed off is the record behind a story, and stays."""

from datetime import datetime, timedelta
from pathlib import Path

import sqlalchemy as sa

from mcp_server.state.database import Database, now
from mcp_server.state.traces import steps, traces

BATCH = 200  # so that a first long run holds up no question


def prune(database: Database, home: Path, days: int) -> int:
    """Delete the traces that have been idle so long, and chart files that have lost their trace."""
    cutoff, deleted = now() - timedelta(days=days), 0
    while count := _delete_some(database, cutoff):
        deleted += count
    with database.begin() as connection:
        for chart in (home / "charts").glob("[0-9a-f]" * 24 + ".png"):
            if not connection.scalar(sa.select(steps.c.id).where(steps.c.id == chart.stem)):
                chart.unlink(missing_ok=True)
    return deleted


def _delete_some(database: Database, cutoff: datetime) -> int:
    signed_off = sa.exists().where(
        steps.c.trace_id == traces.c.id,
        steps.c.kind == "review",
        steps.c.content["verdict"].as_string() == "signed_off",
    )
    idle = traces.c.updated_at < cutoff
    some = sa.select(traces.c.id).where(idle, ~signed_off).limit(BATCH).correlate(None)
    with database.begin() as connection:
        # `idle` again, so that PostgreSQL spares a trace that gets a step meanwhile.
        return connection.execute(traces.delete().where(idle, traces.c.id.in_(some))).rowcount
