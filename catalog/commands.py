"""`factdesk ingest`. The heavy imports wait until a command runs."""

from typing import Annotated

import typer

from catalog.errors import FactdeskError
from catalog.packs import built_in, part_of
from catalog.prose import counted
from catalog.settings import CatalogSettings

app = typer.Typer(no_args_is_help=True)


@app.callback()
def ingest() -> None:
    """Load data into the warehouse."""


for pack in built_in():
    app.command(pack)(part_of(pack, "command").ingest)


@app.command()
def trino(
    place: Annotated[str, typer.Argument(metavar="CATALOG.SCHEMA", help="Such as hive.claims.")],
    name: Annotated[str, typer.Option(help="Of the data set; its tables become NAME_TABLE.")],
    tables: Annotated[
        list[str] | None, typer.Option("--table", help="Only this table or view. Repeatable.")
    ] = None,
    credit: Annotated[
        str, typer.Option(help="Who published the data, for the source line.")
    ] = "The newsroom's own data",
) -> None:
    """Register tables that stay in the Trino of FACTDESK_TRINO_URL, for the whole newsroom."""
    from catalog.sources.trino.register import register

    try:
        registered = register(CatalogSettings(), place, name, credit, tables or [])
    except FactdeskError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error
    for column in registered.left_out:
        typer.echo(f"Left out: {column}. To use it, flatten or cast it in a Trino view.")
    count = counted(len(registered.tables), "table")
    typer.echo(f"Registered {count}, whose rows stay in Trino: {', '.join(registered.tables)}.")
