"""`factdesk ingest`. The heavy imports wait until a command runs."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from catalog.errors import FactdeskError
from catalog.prose import counted
from catalog.settings import CatalogSettings

if TYPE_CHECKING:
    from catalog.packs.ipeds.report import OnProgress, Report

app = typer.Typer(no_args_is_help=True)


@app.callback()
def ingest() -> None:
    """Load data into the warehouse."""


@app.command()
def ipeds(
    years: Annotated[
        str | None,
        typer.Option(help="Such as 2021, 2019-2023 or 2010,2020. From NCES: the newest five."),
    ] = None,
    folders: Annotated[
        list[Path] | None,
        typer.Option(
            "--from",
            exists=True,
            help="A folder of NCES's files, in place of downloading. Repeatable.",
        ),
    ] = None,
) -> None:
    """Load IPEDS from NCES, or from folders of its files."""
    from catalog.packs.ipeds.downloads import download
    from catalog.packs.ipeds.ingest import ingest_folders
    from catalog.packs.ipeds.report import Report

    settings, report, wanted = CatalogSettings(), Report(), _years(years) if years else None
    try:
        with progress_bars() as on_progress:
            if paths := folders or download(settings, wanted, report, on_progress):
                only = wanted if folders else None  # a download adds the directories between
                ingest_folders(settings, paths, years=only, report=report, on_progress=on_progress)
    except FactdeskError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error
    _show(report, settings.home)
    raise typer.Exit(1 if report.failures or report.mismatches or not paths else 0)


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
    from catalog.trino.register import register

    try:
        registered = register(CatalogSettings(), place, name, credit, tables or [])
    except FactdeskError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error
    for column in registered.left_out:
        typer.echo(f"Left out: {column}. To use it, flatten or cast it in a Trino view.")
    count = counted(len(registered.tables), "table")
    typer.echo(f"Registered {count}, whose rows stay in Trino: {', '.join(registered.tables)}.")


def _years(text: str) -> list[int]:
    years: set[int] = set()
    for part in text.split(","):
        match = re.fullmatch(r"((?:19|20)\d\d)(?:[-–]((?:19|20)\d\d))?", part.strip())
        span = range(int(match[1]), int(match[2] or match[1]) + 1) if match else None
        if not span:
            mend = "Give years in full and in order, such as 2021, 2019-2023 or 2010,2020."
            raise typer.BadParameter(
                f"{part!r} is not a year or a range. {mend}", param_hint="--years"
            )
        years.update(span)
    return sorted(years)


@contextmanager
def progress_bars() -> Iterator["OnProgress"]:
    from rich.console import Console
    from rich.progress import Progress, TaskID

    tasks: dict[str, TaskID] = {}

    def show(stage: str, done: int, total: int) -> None:
        if stage not in tasks:
            tasks[stage] = bars.add_task(stage)
        bars.update(tasks[stage], completed=done, total=total)

    with Progress(console=Console(stderr=True)) as bars:
        yield show


def _show(report: "Report", home: Path) -> None:
    for note in report.notes:
        typer.echo(note)
    counts = {
        "unchanged": report.unchanged,
        "given a new dictionary": report.redescribed,
        "failed": report.failures,
    }
    others = "".join(f"; {len(names)} {what}" for what, names in counts.items() if names)
    tables, rows = counted(len(report.loaded), "table"), counted(sum(report.loaded.values()), "row")
    typer.echo(f"Loaded {tables} ({rows}) into {home}{others}.")
    for file, cause in report.failures.items():
        typer.echo(f"Not loaded: {file}. {cause}", err=True)
    for mismatch in report.mismatches:
        typer.echo(mismatch, err=True)
