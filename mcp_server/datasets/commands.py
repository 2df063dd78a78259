"""`factdesk ingest files` and `factdesk datasets`. The heavy imports wait until a command runs."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Literal

import typer

from catalog.errors import Refusal
from catalog.prose import counted
from catalog.types import Access, FileOptions, LoadReport, TableProfile
from mcp_server.access import OPERATOR
from mcp_server.settings import ServerSettings
from mcp_server.terminal import say

app = typer.Typer(help="List, share and remove data sets.", no_args_is_help=True)

Ask = Callable[[str], str]
Paths = Annotated[list[Path], typer.Argument(exists=True, help="Files, zips or their folders.")]
Name = Annotated[str, typer.Option(help="Of the data set and its table. Replaces an earlier one.")]
Codebook = Annotated[
    Path | None, typer.Option(exists=True, dir_okay=False, help="What the columns and codes mean.")
]
Pack = Annotated[
    Path | None, typer.Option(exists=True, file_okay=False, help="Measures of your own.")
]
Sheet = Annotated[str | None, typer.Option(help="The one sheet of a workbook to load.")]
Header = Annotated[str | None, typer.Option(help="Such as 3, or 2-4 to join; 0 if there is none.")]
Dates = Annotated[Literal["mdy", "dmy"] | None, typer.Option(help="How to read 03/04/2021.")]
Decimal = Annotated[Literal[".", ","] | None, typer.Option(help="The decimal mark in 1,234.")]
Text = Annotated[list[str] | None, typer.Option(help="A column to keep as text. Repeatable.")]
Blank = Annotated[list[str] | None, typer.Option(help="A value that means none. Repeatable.")]


def files_command(model: Callable[[], Ask | None]) -> Callable[..., None]:
    """`model()` gives the function from a prompt to a reply, or None if no model is set."""

    def files(
        paths: Paths,
        name: Name,
        codebook: Codebook = None,
        pack: Pack = None,
        sheet: Sheet = None,
        header_rows: Header = None,
        dates: Dates = None,
        decimal: Decimal = None,
        text: Text = None,
        blank: Blank = None,
    ) -> None:
        """Load your own CSV, TSV, Excel, Parquet or JSON Lines files, for the whole newsroom."""
        from catalog.files.ingest import files_at, ingest_files

        if header_rows and not re.fullmatch(r"[0-9]{1,6}(-[0-9]{1,6})?", header_rows):
            raise Refusal("--header-rows takes a row's number, such as 3, or a range, such as 2-4.")
        settings = ServerSettings()
        options = FileOptions(
            sheet=sheet,
            header_rows=header_rows,
            dates=dates,
            decimal=decimal,
            text=text or [],
            blank=blank or [],
        )
        report = ingest_files(
            settings,
            files_at(paths, settings),
            name,
            Access(owner=OPERATOR.person, audience="newsroom"),
            options=options,
            codebook=files_at([codebook], settings)[0] if codebook else None,
            pack=pack,
        )
        say(*_report(report))
        if ask := model():
            from mcp_server.datasets.descriptions import propose_descriptions

            say(propose_descriptions(settings, report.dataset, ask))

    return files


@app.command("list")
def list_datasets() -> None:
    """List the data sets, with whom each is for."""
    from catalog.warehouse.store import Warehouse

    version = Warehouse(ServerSettings().home).current()
    for name, dataset in sorted(version.datasets.items()):
        tables = [table for table in version.tables.values() if table.dataset == name]
        rows = "live" if dataset.trino else counted(sum(table.rows for table in tables), "row")
        size = f"{counted(len(tables), 'table')}, {rows}"
        shared = dataset.access.audience == "newsroom"
        audience = "for the newsroom" if shared else f"private, from {dataset.access.owner}"
        say(f"{name}  {dataset.title}  ({size}; {audience})")


@app.command()
def share(name: str) -> None:
    """Open a data set that was dropped in a thread to the whole newsroom."""
    from mcp_server.datasets.keeping import share_dataset

    say(share_dataset(ServerSettings(), OPERATOR, name))


@app.command()
def remove(name: str) -> None:
    """Remove a data set, with the files that it was loaded from."""
    from mcp_server.datasets.keeping import remove_dataset

    say(remove_dataset(ServerSettings(), OPERATOR, name))


@app.command()
def export(name: str, folder: Annotated[Path, typer.Argument(file_okay=False)]) -> None:
    """Write out a data set's files as they were given, and its pack to edit."""
    from mcp_server.datasets.keeping import export_dataset

    say(*map(str, export_dataset(ServerSettings(), name, folder)))


def _report(report: LoadReport) -> Iterator[str]:
    for table in report.tables:
        yield from _profile(table)
    yield from report.notes
    names = ", ".join(table.name for table in report.tables)
    replaced = ", in place of the earlier data set of that name" if report.replaced else ""
    yield f"Loaded {names}{replaced}."


def _profile(table: TableProfile) -> Iterator[str]:
    key = f", one for each {' and '.join(table.key)}" if table.key else ""
    yield f"{table.name}: {counted(table.rows, 'row')}{key}"
    yield from (f"  {name}: {summary}" for name, summary in table.columns.items())
    yield from (f"  Likely join: {join}" for join in table.joins)
