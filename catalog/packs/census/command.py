"""`factdesk ingest census`. The heavy imports wait until it runs."""

from pathlib import Path
from typing import Annotated

import typer
from pydantic import Field

from catalog.packs.loading import loading, years_in
from catalog.settings import CatalogSettings

ABOUT = "Income, poverty, housing and population for US places, from the Census Bureau"


class Settings(CatalogSettings):
    census_url: str = Field(
        "https://www2.census.gov/programs-surveys/",
        description="Where the Census Bureau's files are downloaded from.",
    )


def ingest(
    years: Annotated[
        str | None,
        typer.Option(help="The last year of each release, such as 2024 or 2019,2024."),
    ] = None,
    folders: Annotated[
        list[Path] | None,
        typer.Option(
            "--from",
            exists=True,
            help="A folder of the Bureau's files, in place of downloading. Repeatable.",
        ),
    ] = None,
) -> None:
    """Load the American Community Survey and the Population Estimates."""
    from catalog.packs.census.downloads import download
    from catalog.packs.census.ingest import ingest_folders

    settings, wanted = Settings(), years_in(years) if years else None
    with loading(settings.home) as (report, on_progress):
        paths = folders or download(settings, wanted, report, on_progress)
        report.found_nothing = not paths
        if paths:
            ingest_folders(settings, paths, years=wanted, report=report, on_progress=on_progress)
