"""`factdesk backup`, `restore` and `prune`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from catalog.errors import Refusal
from mcp_server.admin.terminal import say
from mcp_server.settings import ServerSettings

app = typer.Typer()


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A new zip file.")]) -> None:
    """Save the traces, knowledge and loaded data. Factdesk may be running."""
    from mcp_server.admin.backup import back_up

    back_up(ServerSettings(), file)
    say(f"Saved {file.resolve()} ({file.stat().st_size / 1e6:,.1f} MB).")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Lose what is there now.")] = False,
) -> None:
    """Load a backup into an empty home and state database."""
    from mcp_server.admin import backup

    settings = ServerSettings()
    backup.restore(settings, file, replace=replace)
    say(f"Restored into {settings.home}. No tokens come with a backup: see `factdesk token list`.")


@app.command()
def prune() -> None:
    """Delete the traces that are past FACTDESK_RETENTION_DAYS. `serve` does so every hour."""
    from mcp_server.state import retention
    from mcp_server.state.database import Database

    settings = ServerSettings()
    if settings.retention_days is None:
        raise Refusal("Everything is kept until FACTDESK_RETENTION_DAYS is set.")
    with closing(Database(settings)) as database:
        deleted = retention.prune(database, settings.home, settings.retention_days)
    say(f"Traces deleted: {deleted:,}")
