"""What a table and its columns are called."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

from catalog.packs.census.sheets import LEVELS
from catalog.packs.yaml_file import read_yaml
from catalog.warehouse.table_file import Entry

OPENINGS = re.compile(r"^(Percent ?)?(Estimate|Margin of Error)?!!|^Statistical Significance!!")
KINDS = {
    "pm": "Margin of error of the percent: ",
    "pe": "Percent: ",
    "m": "Margin of error: ",
    "ss": "Whether the change is significant: ",
}
KEYS = {
    "geoid": Entry("Geographic identifier", "The Bureau's GEO_ID. A FIPS code follows its US."),
    "name": Entry("Name of the place"),
    "level": Entry(
        "Kind of place",
        "Places of different kinds overlap, so read one kind at a time.",
        {level: level.title() for level in (*LEVELS.values(), "other")},
    ),
    "state": Entry("Postal code of the state"),
}


@cache
def known_subjects() -> dict[str, tuple[str, str]]:
    """The title and universe of the tables that are downloaded, and of the profiles."""
    listed = read_yaml(files(__package__) / "tables.yaml")
    return {id: (title, universe) for id, (title, universe) in listed.items()}


def codebook(columns: Iterable[str], labels: Mapping[str, str], universe: str) -> dict[str, Entry]:
    paths = {column: _path(labels[column]) for column in columns if column in labels}
    wholes = {path[:end] for path in paths.values() for end in range(1, len(path))}
    entries = {}
    for column, path in paths.items():
        kind = next((words for end, words in KINDS.items() if column.endswith(end)), "")
        notes = [f"Universe: {universe}."] if universe and not kind else []
        if path in wholes and not kind:
            notes.append("The lines under it are within it, so never add them to it.")
        if column.endswith("m"):
            notes.append("At 90% confidence. Zero if the estimate is controlled.")
        entries[column] = Entry(kind + ": ".join(path), " ".join(notes))
    bounds = (column for column in columns if column.endswith("_bound"))
    title = "The bound that is published where the median lies beyond it"
    return entries | {column: Entry(title) for column in bounds}


def _path(label: str) -> tuple[str, ...]:
    return tuple(part.strip(" :-") for part in OPENINGS.sub("", label).split("!!"))
