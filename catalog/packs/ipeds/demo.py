"""This pack's part of `factdesk demo`."""

from catalog.packs.ipeds.ingest import ingest_folders
from catalog.packs.ipeds.sample import write_sample
from catalog.settings import CatalogSettings

THREAD = (
    "How many students were enrolled in fall 2022?",
    "and in Texas?",
    "What was the acceptance rate at Thistledown College?",
    "the one in Ohio",
    "enrollment in Ohio in fall 2013",
    "undergraduate enrollment nationwide by control from 2018 to 2023",
)


def load(settings: CatalogSettings) -> None:
    write_sample(settings.home / "sample")
    ingest_folders(settings, [settings.home / "sample"], invented=True)
