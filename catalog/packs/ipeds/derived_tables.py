"""The tables that an ingest works out from the directories: successors, closures and openings."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import fields

from catalog.packs.ipeds.dictionaries import DATASET
from catalog.packs.ipeds.succession import Directory, Listing, Succession
from catalog.warehouse.connect import attach, layout_of
from catalog.warehouse.manifest import Table, TableFacts
from catalog.warehouse.next_version import NextVersion
from catalog.warehouse.table_file import Entry, TableFile

METHOD = 4  # raise it when the same directories would give other rows
UNITID = "BIGINT", "Unique identification number of the institution"
TABLES = {
    "successors": (
        "Mergers and changes of identifier, worked out from the directories",
        {
            "since": ("BIGINT", "The earlier file year of a comparison"),
            "until": ("BIGINT", "The later file year of a comparison"),
            "unitid": UNITID,
            "successor": ("BIGINT", "The institution to count it with, in both years"),
            "successor_name": ("VARCHAR", "The name of that institution in the later year"),
            "kind": ("VARCHAR", "Whether they were renumbered, merged or split"),
        },
    ),
    "closures": (
        "Institutions that closed, worked out from the directories",
        {"file_year": ("BIGINT", "The last directory that lists it as open"), "unitid": UNITID},
    ),
    "openings": (
        "Institutions that were new, worked out from the directories",
        {"file_year": ("BIGINT", "The first directory that lists it"), "unitid": UNITID},
    ),
}


def derive_tables(upcoming: NextVersion) -> None:
    """They are written anew whenever a directory has changed."""
    needed = {field.name for field in fields(Listing)}
    directories = [
        table
        for _, table in sorted(upcoming.tables.items())
        if (table.dataset, table.family) == (DATASET, "hd") and needed <= table.columns.keys()
    ]
    digests = " ".join([str(METHOD), *(table.sha256 for table in directories)])
    sha256 = hashlib.sha256(digests.encode()).hexdigest()
    kept = upcoming.tables.get("successors")
    if len(directories) < 2 or (kept and kept.dataset != DATASET):
        return
    if kept and kept.sha256 == sha256 and upcoming.is_sound(kept.file):
        return
    succession = Succession(_read(upcoming, directories))
    years = [table.year for table in directories if table.year]
    with upcoming.new_file() as file:
        source = f"{directories[0].source} to {directories[-1].source}"
        for name, rows, covered in (
            ("successors", succession.successors(), []),
            ("closures", succession.closures(), succession.years_with_a_next),
            ("openings", succession.openings(), years),
        ):
            facts = TableFacts(
                name=name,
                dataset=DATASET,
                family=name,
                year=None,
                year_column="file_year" if name != "successors" else None,
                years=covered,
                title=TABLES[name][0],
                period=f"fall {years[0]} to fall {years[-1]}",
                release="final",
                source=source,
                sha256=sha256,
            )
            _write(file, facts, rows)


def _read(upcoming: NextVersion, tables: Sequence[Table]) -> dict[int, Directory]:
    columns = ", ".join(
        f"coalesce({field.name}, -1)" if field.type is int else f"coalesce({field.name}::TEXT, '')"
        for field in fields(Listing)
    )
    layout = layout_of(upcoming.version("upcoming"), [table.name for table in tables])
    with closing(attach(layout)) as database:
        return {
            table.year: {
                row[0]: Listing(*row)
                for row in database.execute(f"SELECT {columns} FROM {table.name}").fetchall()
            }
            for table in tables
            if table.year
        }


def _write(file: TableFile, facts: TableFacts, rows: Iterable[Sequence[int | str]]) -> None:
    _, columns = TABLES[facts.name]
    cells = ", ".join(
        f"row[{at}]::{type} AS {name}" for at, (name, (type, _)) in enumerate(columns.items(), 1)
    )
    file.database.execute(
        f"CREATE TABLE {facts.name} AS SELECT {cells} "
        """FROM (SELECT unnest(from_json(?, '[["VARCHAR"]]')) AS row)""",
        [json.dumps(list(rows))],
    )
    file.add(facts, {name: Entry(title) for name, (_, title) in columns.items()})
