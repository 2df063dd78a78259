"""Reading and fetching the Bureau's files."""

import io
import json
import zipfile
from datetime import date

import pytest

from catalog.dictionary import Dictionary
from catalog.packs.census.command import Settings
from catalog.packs.census.downloads import download
from catalog.packs.census.ingest import ingest_folders
from catalog.packs.report import Report
from catalog.settings import CatalogSettings
from catalog.sources.files.formats import File
from catalog.types import FileOptions
from catalog.warehouse.connect import connect
from catalog.warehouse.store import Warehouse
from mcp_server.access import OPERATOR
from mcp_server.datasets.keeping import add_upload
from tests.fakes.nces import FakeNces

DOWNLOAD = (
    '\ufeff"GEO_ID","NAME","B19013_001M","B19013_001E",\n'
    '"Geography","Geographic Area Name","Margin of Error!!A "quoted" line",'
    '"Estimate!!A "quoted" line",\n'
    '"0500000US39901","Alder County, Ohio","***","250,000+",\n'
    '"0500000US39903","Birch County, Ohio","*****","50",\n'
    '"0500000US39903","Birch County, Ohio","*****","50",\n'
    '"0500000US39905","Cedar County, Ohio","**","-",\n'
)
NAME = "ACSDT5Y2024.B19013-Data.csv"


def load(home, files):
    (folder := home / "given").mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return ingest_folders(CatalogSettings(home=home), [folder / name for name in files])


def rows(home, sql):
    with connect(Warehouse(home).current()) as connection:
        return connection.execute(sql).fetchall()


def test_a_table_gathers_its_places_from_files_of_any_layout(tmp_path):
    load(tmp_path, {NAME: DOWNLOAD})
    assert load(tmp_path, {NAME: DOWNLOAD}).unchanged == ["acs5_2024_b19013"]
    reply = [["NAME", "B19013_001E", "B19013_001M", "state"], ["Ohio", "70", "-555555555", "39"]]
    others = {"acs5-2024.json": json.dumps(reply), "income.json": json.dumps(reply)}
    others["ACSDT5Y2023.B19013-Data.csv"] = DOWNLOAD[:-20]
    report = load(tmp_path, others)
    assert "does not say which release" in report.failures["income.json"]
    assert "cut short" in report.failures["ACSDT5Y2023.B19013-Data.csv"]
    columns = "name, level, state, b19013_001e, b19013_001m, b19013_001e_bound"
    assert rows(tmp_path, f"SELECT {columns} FROM acs5_2024_b19013") == [
        ("Ohio", "state", "OH", 70, 0, None),
        ("Alder County, Ohio", "county", "OH", None, None, "250,000+"),
        ("Birch County, Ohio", "county", "OH", 50, 0, None),
        ("Cedar County, Ohio", "county", "OH", None, None, None),
    ]
    variables = Dictionary(Warehouse(tmp_path).current()).variables("acs5_2024_b19013")
    assert variables["b19013_001e"].title == 'A "quoted" line'


def test_a_dropped_download_is_recognised_and_kept_apart(tmp_path):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(NAME, DOWNLOAD)
    files = [File("download.zip", packed.getvalue())]
    report = add_upload(CatalogSettings(home=tmp_path), OPERATOR, files, FileOptions())
    assert "Median household income (B19013), 2020-2024, for 3 places" in report.notes[0]
    [dataset] = Warehouse(tmp_path).current().datasets.values()
    assert (dataset.pack, dataset.access) == ("census", OPERATOR.access())
    assert dataset.name != "census"


@pytest.mark.slow
def test_the_newest_release_and_the_last_before_it_are_downloaded(tmp_path):
    year = date.today().year - 2
    root = f"acs/summary_file/{year}/table-based-SF"
    table = f"{root}/data/5YRData/acsdt5y{year}-b19013.dat"
    published = {
        f"{root}/documentation/ACS{year}5YR_Table_Shells.txt": "Table ID|Line|Indent|Unique ID|"
        "Label|Title|Universe|Type\nB19013|1|0|B19013_001|Median income|Income|Households|int\n",
        f"{root}/documentation/Geos{year}5YR.txt": "SUMLEVEL|GEO_ID|NAME\n"
        "160|1600000US3918000|Columbus city, Ohio\n",
        table: "GEO_ID|B19013_E001|B19013_M001\n1600000US3918000|65000|900\n1500000US39|1|1\n",
    }
    with FakeNces() as site:  # which also answers a missing file with a web page
        for address, text in published.items():
            site.publish(address, text.encode())
        site.faults[table] += [503, "drop"]
        settings, report = Settings(home=tmp_path, census_url=site.url), Report()
        paths = download(settings, None, report)
    assert f"acsdt5y{year - 5}-b19013.dat" in report.failures
    ingest_folders(settings, paths)
    found = rows(tmp_path, f"SELECT city, median_household_income FROM acs5_{year}_figures")
    assert found == [("Columbus city, Ohio", 65000)]
