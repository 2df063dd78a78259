import csv
import io
import json
import zipfile

import pytest

from catalog.dictionary import Dictionary
from catalog.packs.ipeds.derived_tables import TABLES as WORKED_OUT
from catalog.warehouse.connect import connect
from catalog.warehouse.store import Warehouse

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def version(real_home):
    return Warehouse(real_home).current()


def test_every_row_and_column_of_every_file_is_loaded(shared, version):
    published = [table for table in version.tables.values() if table.name not in WORKED_OUT]
    assert len(published) == 178
    for table in published:
        with zipfile.ZipFile(shared / "ipeds" / table.source) as archive:
            lines = archive.read(max(archive.namelist())).decode("latin-1").strip().split("\n")
        header = next(csv.reader(io.StringIO(lines[0])))
        assert (table.rows, len(table.columns)) == (len(lines) - 1, len(header)), table.name


def test_releases(version):
    releases = {name: version.tables[name].release for name in version.tables}
    assert releases["sfa2021"] == "revised"
    assert releases["hd2022"] == releases["ic2022_ay"] == "final"
    assert releases["ef2022a"] == "provisional"
    assert releases["ef2021a"] == "not stated"


def test_the_sql_of_every_known_question_gives_its_value(shared, version):
    database = connect(version)
    lines = [line for path in shared.glob("questions/*.jsonl") for line in path.open()]
    questions = [each for each in map(json.loads, lines) if each.get("sql") and "expect" in each]
    assert len(questions) > 400
    states = Dictionary(version).codes("hd2021", "stabbr")
    for question in questions:
        found = database.execute(question["sql"]).fetchone()[0]
        if question["expect"] == "number":
            assert abs(found - question["value"]) <= question["tolerance"], question["id"]
        else:
            assert states.get(found, found) == question["value"], question["id"]


def test_every_format(shared, newsroom):
    report = newsroom.ingest(shared / "ipeds-formats")
    codes, variables = newsroom.dictionary.codes, newsroom.dictionary.variables
    assert report.failures == {}
    assert len(report.loaded) == 10
    assert not [note for note in report.notes if "do not add up" in note]
    assert report.loaded["ic2007mission"] == 6895
    assert newsroom.version.tables["effy2016"].release == "revised"
    assert codes("hd2009", "obereg")["6"] == "Southwest AZ NM OK TX"  # a web page
    assert "private <2-year" in codes("hd2009", "dfrcgid")["904"]
    assert len([v for v in variables("hd2009").values() if v.title != v.name]) == 63
    assert codes("hd2011", "fips")["1"] == "Alabama"  # .xls
    assert codes("ic2018_py", "cipcode1")["12.0401"].startswith("Cosmetology")  # .xlsx
    assert codes("ef2022a", "efalevel")["1"] == "All students total"  # TablesDoc, and Stata's CSV
    assert next(iter(variables("adm2014"))) == "unitid"
    harvard = "SELECT zip, opeid, ein FROM hd2018 WHERE unitid = 166027"
    assert newsroom.rows(harvard) == [("02138", "00215500", "042103580")]
