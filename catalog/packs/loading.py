"""What the packs' `ingest` commands share: their years, progress bars and closing lines."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from catalog.errors import FactdeskError
from catalog.packs.report import OnProgress, Report
from catalog.prose import counted


@contextmanager
def loading(home: Path) -> Iterator[tuple[Report, OnProgress]]:
    """Shows the load's progress, then its report, and ends the command."""
    report = Report()
    try:
        with progress_bars() as on_progress:
            yield report, on_progress
    except FactdeskError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error
    _show(report, home)
    raise typer.Exit(1 if report.failures or report.mismatches or report.found_nothing else 0)


def years_in(text: str) -> list[int]:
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
def progress_bars() -> Iterator[OnProgress]:
    from rich.console import Console
    from rich.progress import Progress, TaskID

    tasks: dict[str, TaskID] = {}

    def show(stage: str, done: int, total: int) -> None:
        if stage not in tasks:
            tasks[stage] = bars.add_task(stage)
        bars.update(tasks[stage], completed=done, total=total)

    with Progress(console=Console(stderr=True)) as bars:
        yield show


def _show(report: Report, home: Path) -> None:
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
