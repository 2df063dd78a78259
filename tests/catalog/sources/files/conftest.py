import tempfile
from datetime import date
from pathlib import Path

import pytest

from catalog.sources.files.allowance import Allowance
from catalog.sources.files.cells.loading import Loader
from catalog.sources.files.formats import File, Unpacker
from catalog.sources.files.layout.families import find_families
from catalog.sources.files.ledger import Ledger, Reply
from catalog.sources.files.meaning.date_order import date_order
from catalog.sources.files.meaning.steps import understand
from catalog.types import FileOptions
from catalog.warehouse.engine import private_database


class Read:
    """Files as they are understood, short of being stored."""

    def __init__(self, database, files, megabytes=100, replies=(), **options):
        given = [File(n, c.encode() if isinstance(c, str) else c) for n, c in files.items()]
        said = {
            id: Reply(choice=c, by="Ada", on=date(2025, 1, 2)) for id, c in dict(replies).items()
        }
        self.ledger = Ledger(options=FileOptions(**options), replies=said)
        self.notes, self.profiles = [], []
        database.execute(
            "USE memory; DETACH DATABASE IF EXISTS own; ATTACH ':memory:' AS own; USE own"
        )
        with tempfile.TemporaryDirectory() as folder:
            unpacker = Unpacker(Path(folder), Allowance(megabytes), self.notes)
            sheets = [sheet for file in given for sheet in unpacker.sheets(file)]
            for family in find_families("t", sheets, self.ledger.options, self.notes):
                options, order = self.ledger.options, date_order(self.ledger, family.name)
                frame = Loader(database, family, options, Path(folder), self.notes, order).load()
                self.profiles += understand(frame, self.ledger, {}, self.notes)
        self.profile = self.profiles[0]
        self.tables = {each.frame.name: _columns(each.frame) for each in self.profiles}
        self.columns = self.tables[self.profile.frame.name]
        self.report = "\n".join([*(line for p in self.profiles for line in p.lines), *self.notes])
        self.doubts = [id for id, each in self.ledger.judgements.items() if each.taken is None]


def _columns(frame):
    columns = [each for each in frame.columns if each.name != "row_no"]
    rows = frame.fetch(f"SELECT {', '.join(each.sql for each in columns)} FROM {frame.sql}")
    return {
        each.name: [str(row[at]) if each.dated and row[at] else row[at] for row in rows]
        for at, each in enumerate(columns)
    }


@pytest.fixture(scope="session")
def read():
    """Takes the content of a CSV file, or files' contents by their names."""
    with private_database() as database:
        yield lambda given, **rest: Read(
            database, given if isinstance(given, dict) else {"t.csv": given}, **rest
        )
