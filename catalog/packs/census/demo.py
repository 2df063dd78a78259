"""This pack's part of `factdesk demo`: invented counties, in the layout of data.census.gov."""

import csv
from pathlib import Path

from catalog.packs.census.ingest import INVENTED, ingest_folders
from catalog.settings import CatalogSettings

THREAD = (
    "Which county in Ohio has the highest median household income?",
    "How did median household income in Alder County change from 2019 to 2023?",
    "Change in median household income in Alder County from 2015-2019 to 2020-2024",
)
PLACES = {
    "0100000US": "United States",
    "0400000US39": "Ohio",
    "0500000US39901": "Alder County, Ohio",
    "0500000US39903": "Birch County, Ohio",
    "0500000US39905": "Cedar County, Ohio",
    "0500000US48901": "Birch County, Texas",
}
# Each place's estimate and margin of error.
INCOMES = {
    2019: [(60000, 100), (55000, 200), (61000, 2500), (52000, 1900), (40000, 2100), (47000, 900)],
    2023: [(76000, 150), (68000, 300), (79000, 3000), (76000, 2500), (48000, 2600), (59000, 950)],
    2024: [(78000, 150), (70000, 300), (82000, 3100), (80500, 2600), (50000, 2800), (61000, 990)],
}


def load(settings: CatalogSettings) -> None:
    write_sample(folder := settings.home / "census-sample")
    ingest_folders(settings, [folder], into=INVENTED)


def write_sample(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for year, figures in INCOMES.items():
        label = f"Median household income (in {year} inflation-adjusted dollars)"
        rows = [
            ("GEO_ID", "NAME", "B19013_001E", "B19013_001M"),
            (
                "Geography",
                "Geographic Area Name",
                f"Estimate!!{label}",
                f"Margin of Error!!{label}",
            ),
            *((*place, *own) for place, own in zip(PLACES.items(), figures, strict=True)),
        ]
        with (folder / f"ACSDT5Y{year}.B19013-Data.csv").open("w", newline="") as file:
            csv.writer(file, quoting=csv.QUOTE_ALL).writerows(rows)
