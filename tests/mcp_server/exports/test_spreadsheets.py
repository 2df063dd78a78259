import csv
import io
import zipfile

from python_calamine import CalamineWorkbook

from catalog.types import Column, Meaning
from mcp_server.exports.csv import write_csv
from mcp_server.exports.xlsx import write_xlsx
from mcp_server.types import Outcome

FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(1)", "\t=1", " =1", "{=1+1}"]


def outcome(cells, **column):
    columns = [Column(**{"name": "=name", "type": "VARCHAR"} | column)]
    return Outcome(columns=columns, rows=[[cell] for cell in cells], row_count=len(cells))


def read_csv(outcome):
    return list(csv.reader(io.StringIO(write_csv(outcome).decode("utf-8-sig"))))


def test_csv_keeps_formulas_as_text():
    assert read_csv(outcome(FORMULAS[:-1])) == [[f"'{text}"] for text in ["=name", *FORMULAS[:-1]]]


def test_csv_leaves_numbers_and_other_text_alone():
    cells = [-5, -0.25, "-12345678901234567890.5", 'Peña, "A"\nB']
    assert read_csv(outcome(cells))[1:] == [[str(cell)] for cell in cells]


def test_codes_come_with_their_labels():
    coded = outcome([1], name="control", type="BIGINT", labels={"1": "Public"})
    assert read_csv(coded) == [["control", "control_label"], ["1", "Public"]]


def test_a_workbook_holds_text_and_numbers_and_no_formula():
    file = io.BytesIO(write_xlsx(outcome([*FORMULAS, -5, 10**15 + 1]), "the address"))
    assert "<f" not in zipfile.Path(file, "xl/worksheets/sheet1.xml").read_text()
    file.seek(0)
    rows = (
        CalamineWorkbook.from_filelike(file)
        .get_sheet_by_name("Data", load_merged_cells=False)
        .to_python()
    )
    assert [cell for (cell,) in rows] == ["=name", *FORMULAS, -5, "1000000000000001"]


def test_a_workbook_says_when_it_is_partial():
    partial = outcome(["a"]).model_copy(update={"truncated": True, "row_count": 9000})
    book = CalamineWorkbook.from_filelike(io.BytesIO(write_xlsx(partial, "the address")))
    about = book.get_sheet_by_name("About", load_merged_cells=False).to_python()
    assert ["Warning", "Only the first 1 of 9,000 rows."] in about


def test_a_workbook_says_what_did_not_fit_and_keeps_all_the_sql():
    long = outcome(["a" * 40_000]).model_copy(update={"sql": "b" * 40_000})
    book = CalamineWorkbook.from_filelike(io.BytesIO(write_xlsx(long, "the address")))
    data, about = (
        book.get_sheet_by_name(name, load_merged_cells=False).to_python()
        for name in ("Data", "About")
    )
    about = {name: "".join(cells) for name, *cells in about}
    assert data[1][0].endswith("[cut short: the CSV has the whole text]")
    assert "cut short: 1 cell" in about["Warning"]
    assert about["SQL"] == long.sql


def test_a_workbook_heads_figures_with_their_meaning():
    meaning = Meaning(subject="number of women enrolled", when="in fall 2021")
    book = CalamineWorkbook.from_filelike(io.BytesIO(write_xlsx(outcome([5], meaning=meaning), "")))
    rows = book.get_sheet_by_name("Data", load_merged_cells=False).to_python()
    assert rows == [["Number of women enrolled in fall 2021"], [5]]
