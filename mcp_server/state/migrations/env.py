"""Alembic runs this, within the transaction that `migrate` has begun."""

from alembic import context

from mcp_server.state.database import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
