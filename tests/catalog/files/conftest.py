import pytest

from catalog.files.allowance import Allowance
from catalog.files.formats import File, read_sheets
from catalog.files.tables import build_frames
from catalog.types import FileOptions


class Read:
    def __init__(self, files, megabytes=100, **options):
        self.notes, allowance = [], Allowance(megabytes)
        given = [File(n, c.encode() if isinstance(c, str) else c) for n, c in files.items()]
        sheets = [sheet for file in given for sheet in read_sheets(file, allowance, self.notes)]
        self.frames = build_frames("t", sheets, FileOptions(**options), self.notes)
        self.columns = {column.name: column.values for column in self.frames[0].columns}
        self.report = "\n".join(self.notes)


@pytest.fixture(scope="session")
def read():
    """Takes the content of a CSV file, or files' contents by their names."""
    return lambda given, **rest: Read(
        given if isinstance(given, dict) else {"t.csv": given}, **rest
    )
