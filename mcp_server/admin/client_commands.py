"""`factdesk mcp`, `factdesk install` and `factdesk trace`."""

from pathlib import Path
from typing import Annotated

import typer

from mcp_server.access import OPERATOR
from mcp_server.admin.desktop_clients import Client, register, secrets_in
from mcp_server.admin.terminal import say
from mcp_server.settings import ServerSettings

app = typer.Typer()


@app.command()
def mcp() -> None:
    """Serve the tools over stdio, for a desktop AI client."""
    from mcp_server.admin.stdio import serve

    serve(ServerSettings())


@app.command()
def install(client: Annotated[Client, typer.Argument(help="The desktop AI client.")]) -> None:
    """Add Factdesk, with this home's data, to a desktop AI client."""
    settings = ServerSettings()
    say(f"Added Factdesk to {register(client, settings)}. Restart the client to use it.")
    for name in secrets_in(settings):
        say(f'{name} is a secret, so it was not copied. Add it to the entry\'s "env" yourself.')


@app.command()
def trace(
    trace_id: Annotated[str, typer.Argument(metavar="ID", help="A trace's id, or its link.")],
    out: Annotated[Path | None, typer.Option(help="By default, trace-ID.html here.")] = None,
) -> None:
    """Write a trace's page as one file, which needs no server."""
    from mcp_server.desk import Desk
    from mcp_server.web.standalone import standalone_page

    trace_id = trace_id.partition("#")[0].rpartition("/")[2]
    with Desk(ServerSettings()) as desk:
        page = standalone_page(desk, OPERATOR, trace_id)
    out = out or Path(f"trace-{trace_id}.html")
    out.write_text(page, encoding="utf-8")
    say(str(out.resolve()))
