"""`factdesk ingest files` and `factdesk datasets`. The heavy imports wait until a command runs."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from catalog.errors import Refusal
from catalog.packs.loading import progress_bars
from catalog.prose import counted
from catalog.types import Access, FileOptions, Judgement, LoadReport
from mcp_server.access import OPERATOR
from mcp_server.admin.terminal import say
from mcp_server.settings import ServerSettings

if TYPE_CHECKING:
    from catalog.sources.files.ledger import Ledger

app = typer.Typer(
    help="List, share and remove data sets, and settle how they are read.", no_args_is_help=True
)

MAX_DOUBTS = 8

Ask = Callable[[str], str]
Paths = Annotated[list[Path], typer.Argument(exists=True, help="Files, zips or their folders.")]
Name = Annotated[str, typer.Option(help="Of the data set and its table.")]
Replace = Annotated[
    bool, typer.Option("--replace", help="Take the place of other data of that name.")
]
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
        replace: Replace = False,
    ) -> None:
        """Load your own CSV, TSV, Excel, Parquet or JSON Lines files, for the whole newsroom."""
        from catalog.sources.files.ingest import files_at, ingest_files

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
            replace=replace,
        )
        with progress_bars() as on_progress:
            report = ingest_files(
                settings,
                files_at(paths),
                name,
                Access(owner=OPERATOR.person, audience="newsroom"),
                options=options,
                codebook=files_at([codebook])[0] if codebook else None,
                pack=pack,
                on_progress=on_progress,
            )
        say(*_report(report))
        if ask := model():
            from mcp_server.admin.descriptions import propose_descriptions
            from mcp_server.datasets.proposals import propose_choices

            say(propose_descriptions(settings, report.dataset, ask))
            if report.doubts:
                say(propose_choices(settings, report, ask))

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
def readings(name: str) -> None:
    """List what could be read in more than one way, and how each is read now."""
    ledger = _ledger(name.lower())
    if ledger.stuck:
        say(f"{name} is still read as an earlier release read it. {ledger.stuck}")
    elif not ledger.judgements:
        say(f"Nothing in {name} could be read in more than one way.")
    for each in ledger.judgements.values():
        on = f" on {each.confirmed_on}" * bool(each.confirmed_on)
        say(f"{each.id}  {each.words}{on}", *_choices(each))


@app.command()
def confirm(
    name: str,
    replies: Annotated[list[str] | None, typer.Argument(help="Each as ID=CHOICE.")] = None,
) -> None:
    """Settle or change how a data set is read. With no replies, each open question is asked."""
    from mcp_server.datasets import judgements

    settings, name = ServerSettings(), name.lower()
    ledger = _ledger(name)
    for id, _, choice in (reply.rpartition("=") for reply in replies or ()):
        say(judgements.confirm(settings, OPERATOR, name, id, choice))
    for each in (each for each in ledger.judgements.values() if not (replies or each.taken)):
        say(each.question, *_choices(each))
        if choice := typer.prompt("Your choice (or nothing, to skip)", "", show_default=False):
            say(judgements.confirm(settings, OPERATOR, name, each.id, choice))


def _ledger(name: str) -> "Ledger":
    from catalog.warehouse.store import Warehouse
    from mcp_server.datasets.judgements import ledger_for
    from mcp_server.datasets.upgrading import bring_up_to_date

    bring_up_to_date(settings := ServerSettings())
    return ledger_for(Warehouse(settings.home).current(), OPERATOR, name)


def _choices(judgement: Judgement) -> Iterator[str]:
    for choice, words in judgement.choices.items():
        yield f"  {choice}: {words}" + " (the model's view)" * (choice == judgement.proposed)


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
    """The details come first, so that what matters most is what is left on the screen."""
    for table in report.tables:
        yield f"Columns of {table.name}:"
        yield from (f"  {name}: {summary}" for name, summary in table.columns.items())
        yield from (f"  Likely join: {join}" for join in table.joins)
    yield from report.notes
    for table in report.tables:
        opening, *rest = table.taken_as
        yield from ("", f"{table.name}: {opening}", *(f"  {line}" for line in rest))
    if report.doubts:
        yield from ("", "Factdesk will ask these when a figure depends on them:")
        yield from (f"  {each.question}" for each in report.doubts[:MAX_DOUBTS])
        more = (
            f"these and {len(report.doubts) - MAX_DOUBTS} more"
            if report.doubts[MAX_DOUBTS:]
            else "them"
        )
        yield f"To settle {more} now, run `factdesk datasets confirm {report.dataset}`."
    names = ", ".join(table.name for table in report.tables)
    names = names if len(report.tables) < 6 else f"{len(report.tables)} tables as {report.dataset}"
    replaced = ", in place of the earlier data set of that name" if report.replaced else ""
    yield f"Loaded {names}{replaced}."
