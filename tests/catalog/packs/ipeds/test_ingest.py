from hashlib import sha256

import pytest

from catalog.errors import Refusal


def adm(applicants):
    return f"UNITID,ADMCON1,XAPPLCN,APPLCN\n1,01,R,{applicants}\n2,7,P,0\n"


def own_dictionary(newsroom, release="(Provisional release)", total=10):
    sheets = {
        "Introduction": [["File Documentation for the Admissions Data File"], [release]],
        "varlist": [["varname", "varTitle"], ["ADMCON1", "GPA"], ["APPLCN", "All"], ["GONE", "x"]],
        "Description": [["varname", "longDescription"], ["APPLCN", "Those who_x000D_ applied"]],
        "Frequencies": [
            ["varname", "codevalue", "valuelabel"],
            ["ADMCON1", "01", "Required"],
            ["ADMCON1", "2", "Never used"],
        ],
        "Statistics": [["varname", "sum"], ["APPLCN", total]],
    }
    return {"ADM2021_Dict.zip": newsroom.zip({"adm2021.xlsx": newsroom.workbook(sheets)})}


def applicants(newsroom):
    return newsroom.rows("SELECT sum(applcn) FROM adm2021")[0][0]


def test_the_revised_file_wins_wherever_it_is(newsroom):
    revised = newsroom.zip({"adm2021.csv": adm(2), "ADM2021_RV.CSV": adm(3)})
    report = newsroom.ingest({"adm2021.csv": adm(1)}, {"deep/Adm2021.ZIP": revised})
    source = newsroom.version.source("adm2021")
    assert applicants(newsroom) == 3
    assert (source.release, source.period, source.file) == ("revised", "fall 2021", "Adm2021.ZIP")
    assert source.sha256 == sha256(revised).hexdigest()
    assert sum("is the revised file" in note for note in report.notes) == 2

    assert "the revised adm2021 is loaded" in newsroom.ingest({"adm2021.csv": adm(4)}).notes[0]
    assert applicants(newsroom) == 3


def test_the_first_folder_wins_and_a_later_ingest_replaces(newsroom):
    report = newsroom.ingest({"adm2021.csv": adm(1)}, {"adm2021.csv": adm(2)})
    assert applicants(newsroom) == 1
    assert "folder1" in report.notes[0] and "came first" in report.notes[0]
    newsroom.ingest({"adm2021.csv": adm(5)})
    assert applicants(newsroom) == 5


def test_only_what_changed_is_written(newsroom):
    folder = newsroom.folder({"adm2020.csv": adm(1), "adm2021.csv": adm(1)})
    newsroom.ingest(folder)
    first = newsroom.version
    assert newsroom.ingest(folder).unchanged == ["adm2020", "adm2021"]
    assert newsroom.version.id == first.id

    newsroom.ingest(folder, {"hd2021.csv": "UNITID\n1\n"})
    tables = newsroom.version.tables
    assert tables["adm2020"].file == first.tables["adm2020"].file
    assert tables["adm2021"].file == tables["hd2021"].file
    assert applicants(newsroom) == 1


def test_an_unreadable_file_is_named_and_harms_no_other(newsroom):
    newsroom.ingest({"adm2021.csv": adm(1)})
    report = newsroom.ingest(
        {
            "adm2021.csv": adm(2)[:-4],
            "EF2021A.zip": "<html>Moved</html>",
            "hd2021.xlsx": "not a workbook",
            "hd2021.csv": "UNITID\n1\n",
            "__MACOSX/._hd2021.csv": b"\0",
        }
    )
    causes = {name.rpartition("/")[2]: cause for name, cause in report.failures.items()}
    assert causes.keys() == {"adm2021.csv", "EF2021A.zip", "hd2021.xlsx"}
    assert "Line 3" in causes["adm2021.csv"] and "web page" in causes["EF2021A.zip"]
    assert report.loaded == {"hd2021": 1}
    assert applicants(newsroom) == 1


@pytest.mark.parametrize("order", ["together", "dictionary first", "data first"])
def test_a_dictionary_reaches_its_table_and_describes_nothing_else(newsroom, order):
    data, words = {"adm2021.csv": adm(10)}, own_dictionary(newsroom)
    for files in {"together": [data | words], "data first": [data, words]}.get(
        order, [words, data]
    ):
        report = newsroom.ingest(files)
    variables = newsroom.dictionary.variables("adm2021")
    assert report.notes == []
    assert list(variables) == ["unitid", "admcon1", "xapplcn", "applcn"]
    assert variables["applcn"].description == "Those who applied"
    assert variables["xapplcn"].flag_for == "applcn"
    assert newsroom.rows("SELECT code, label FROM codes WHERE variable = 'admcon1'") == [
        ("1", "Required"),
        ("7", "Unlabelled code 7"),
    ]
    assert newsroom.version.tables["adm2021"].release == "provisional"


def test_a_dictionary_never_proves_a_file_final(newsroom):
    final = own_dictionary(newsroom, "(Final/revised release)")
    newsroom.ingest({"adm2021.csv": adm(10), "hd2021.csv": "UNITID\n1\n"} | final)
    assert [table.release for table in newsroom.version.tables.values()] == ["not stated", "final"]
    newsroom.ingest(own_dictionary(newsroom))
    newsroom.ingest(final)
    assert newsroom.version.tables["adm2021"].release == "provisional"


def test_a_table_loads_with_no_dictionary(newsroom):
    report = newsroom.ingest({"adm2021.csv": adm(1)})
    assert "No dictionary describes adm2021" in report.notes[0]
    assert newsroom.dictionary.codes("adm2021", "admcon1") == {}


def test_sums_are_checked_against_the_dictionary(newsroom):
    report = newsroom.ingest({"adm2021.csv": adm(9)} | own_dictionary(newsroom, total=10))
    assert "applcn gives 9, not 10" in report.notes[0]


def test_years_choose_among_a_folders_files(newsroom):
    files = {"adm2020.csv": adm(1), "adm2021.csv": adm(1), "HD2020.zip": "damaged"}
    report = newsroom.ingest(files, years=[2021])
    assert (list(report.loaded), report.failures) == (["adm2021"], {})


def test_a_folder_without_ipeds_files_is_refused(newsroom):
    with pytest.raises(Refusal, match="no IPEDS files"):
        newsroom.ingest({"budget2021.csv": adm(1)})


@pytest.mark.parametrize("invented", [True, False])
def test_invented_and_real_tables_never_mix(newsroom, invented):
    newsroom.ingest({"adm2020.csv": adm(1)}, invented=invented)
    with pytest.raises(Refusal, match="never mixed"):
        newsroom.ingest({"adm2021.csv": adm(1)}, invented=not invented)
    source = newsroom.version.source("adm2020")
    assert source.invented == ("Invented" in source.credit) == invented
