"""`factdesk ingest ipeds`. The heavy imports wait until it runs."""

from pathlib import Path
from typing import Annotated

import typer
from pydantic import Field

from catalog.packs.loading import loading, years_in
from catalog.settings import CatalogSettings

ABOUT = "US colleges, from the National Center for Education Statistics"


class Settings(CatalogSettings):
    nces_url: str = Field(
        "https://nces.ed.gov/ipeds/", description="Where IPEDS files are downloaded from."
    )


def ingest(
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

    settings, wanted = Settings(), years_in(years) if years else None
    with loading(settings.home) as (report, on_progress):
        paths = folders or download(settings, wanted, report, on_progress)
        report.found_nothing = not paths
        if paths:
            only = wanted if folders else None  # a download adds the directories between
            ingest_folders(settings, paths, years=only, report=report, on_progress=on_progress)
