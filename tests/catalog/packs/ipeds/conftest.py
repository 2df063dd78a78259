import io
import zipfile
from itertools import count

import pytest
import xlsxwriter

from catalog.dictionary import Dictionary
from catalog.packs.ipeds.command import Settings
from catalog.packs.ipeds.ingest import ingest_folders
from catalog.warehouse.connect import connect
from catalog.warehouse.store import Warehouse


class Newsroom:
    """An empty home, and short ways to make files, load them and look at the result."""

    def __init__(self, root):
        self.settings = Settings(home=root / "Zoë's [home]" / "year=1")
        self._folders = (root / f"folder{number}" for number in count())

    def folder(self, files):
        folder = next(self._folders)
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return folder

    def ingest(self, *folders, **options):
        paths = [self.folder(one) if isinstance(one, dict) else one for one in folders]
        return ingest_folders(self.settings, paths, **options)

    def rows(self, sql):
        return connect(self.version).execute(sql).fetchall()

    @property
    def version(self):
        return Warehouse(self.settings.home).current()

    @property
    def dictionary(self):
        return Dictionary(self.version)

    @staticmethod
    def zip(members):
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            for name, member in members.items():
                archive.writestr(name, member)
        return content.getvalue()

    @staticmethod
    def workbook(sheets):
        content = io.BytesIO()
        with xlsxwriter.Workbook(content, {"in_memory": True}) as workbook:
            for name, rows in sheets.items():
                sheet = workbook.add_worksheet(name)
                for number, row in enumerate(rows):
                    sheet.write_row(number, 0, row)
        return content.getvalue()


@pytest.fixture
def newsroom(tmp_path):
    return Newsroom(tmp_path)
