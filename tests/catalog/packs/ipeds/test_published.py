"""A load is checked against the figures that NCES has published."""

import pytest
from typer.testing import CliRunner

from catalog.commands import app
from catalog.overview import published
from catalog.packs.ipeds.ingest import ingest_folders

COLLEGES = 5839  # in 2021-22
STUDENTS = 19_034_838  # in fall 2021


def files(colleges=COLLEGES, kept=None, students=STUDENTS):
    each, rest = divmod(students, colleges)
    rows = [f"{id},1,{each + (id < rest)}\n" for id in range(colleges)]
    listed = "".join(f"{id},College {id},39,1,1\n" for id in range(colleges))
    return {
        "hd2021.csv": f"UNITID,INSTNM,FIPS,PSET4FLG,SECTOR\n{listed}",
        "ef2021a.csv": "UNITID,EFALEVEL,EFTOTLT\n" + "".join(rows[:kept]),
    }


def verdict(newsroom):
    checks = newsroom.version.datasets["ipeds"].checks
    return next(check.verdict for check in checks if check.title == "fall enrollment")


@pytest.fixture(autouse=True)
def _codes(newsroom):
    """Without labels, a table is taken to hold every code."""
    sheets = {
        "varlist": [["varname", "varTitle"], ["EFALEVEL", "Level of student"]],
        "Frequencies": [["varname", "codevalue", "valuelabel"], ["EFALEVEL", 1, "All students"]],
    }
    newsroom.ingest({"ef2021a.xlsx": newsroom.workbook(sheets)})


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "reproduced"),
        ({"students": STUDENTS - 3000}, "revised"),
        ({"kept": 5000}, "mismatch"),
        ({"kept": 20}, "mismatch"),
        ({"colleges": 20, "students": 1000}, "extract"),
    ],
)
def test_each_figure_gets_a_verdict(newsroom, options, expected):
    report = newsroom.ingest(files(**options))
    assert verdict(newsroom) == expected
    assert bool(report.mismatches) == (expected == "mismatch")


def test_the_command_tells_of_a_cut_file_and_loading_it_whole_mends_it(newsroom):
    env = {"FACTDESK_HOME": str(newsroom.settings.home)}
    folder = newsroom.folder(files(kept=5000))
    result = CliRunner().invoke(app, ["ipeds", "--from", str(folder)], env=env)
    assert result.exit_code == 1
    assert "NCES publishes 19,034,838 and the loaded files give 16,300,000" in result.stderr
    assert "files reproduce 2," in " ".join(newsroom.ingest(files()).notes)
    assert verdict(newsroom) == "reproduced"


def test_the_same_files_are_checked_again_only_by_other_code(newsroom, monkeypatch, tmp_path):
    folder = newsroom.folder(files(kept=5000))
    first = ingest_folders(newsroom.settings, [folder])
    monkeypatch.setattr(published, "_checks", lambda *_: [])
    assert ingest_folders(newsroom.settings, [folder]).mismatches == first.mismatches != []
    monkeypatch.setattr(published, "BUILT_IN", tmp_path / "another release" / "packs")
    assert ingest_folders(newsroom.settings, [folder]).mismatches == []
