import io
import zipfile

import duckdb
import pytest
import xlsxwriter

from catalog.errors import Refusal

CLEAN = "town,zip,fines,rate\nAñasco,00610,1200,1.5\nElm,10001,35,\nOak,94110,4100,12.25\n"
COLUMNS = {
    "town": ["Añasco", "Elm", "Oak"],
    "zip": ["00610", "10001", "94110"],
    "fines": [1200, 35, 4100],
    "rate": [1.5, None, 12.25],
}
SAVED = {
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "utf-16 and tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "european": CLEAN.replace(",", ";").replace(".", ",").replace("1200", "1.200"),
    "sep line": "sep=|\n" + CLEAN.replace(",", "|"),
    "title": "Fines, by town\nExported: 2024-01-05\n\n" + CLEAN,
    "footnotes": CLEAN + ",,,\nSource: The state, 2024\n** Suppressed\n",
    "repeated header": CLEAN.replace("Oak", "town,zip,fines,rate\nOak"),
    "padded header": CLEAN.replace("town,zip", " Town , ZIP "),
    "signs": CLEAN.replace("1200", '"$1,200"').replace("1.5", "1.5%"),
    "suppressed": CLEAN.replace("35,", "35,**"),
    "small cell": CLEAN.replace("35,", "35,<5"),
    "empty columns": CLEAN.replace("\n", ",,\n"),
    "total": CLEAN + "Total,,5335,\n",
    "unlabelled total": CLEAN + ",,5335,\n",
}


def workbook(**sheets):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name.lstrip("_"))
            for at, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                sheet.write_row(at, 0, row)
    return content.getvalue()


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_files_as_people_save_them_read_like_clean_ones(read, content):
    assert read(content).columns == COLUMNS


def test_a_zip_may_name_its_files_from_a_dot(read):
    assert read({"t.zip": zipped({"./": "", "./t.csv": CLEAN})}).columns == COLUMNS


def test_every_format_reads_alike(read, tmp_path):
    rows = [[*COLUMNS], *zip(*COLUMNS.values(), strict=True)]
    (tmp_path / "t.csv").write_text(CLEAN, "utf-8")
    with duckdb.connect(config={"autoinstall_known_extensions": False}) as database:
        for name in ("t.parquet", "t.jsonl"):
            database.execute(f"COPY (FROM '{tmp_path}/t.csv') TO '{tmp_path / name}'")
            assert read({name: (tmp_path / name).read_bytes()}).columns == COLUMNS
    assert read({"t.xlsx": workbook(Notes=[["Read me"]], Data=rows)}).columns == COLUMNS
    assert read({"t.zip": zipped({"a/t.csv": CLEAN, "a/t.pdf": "x"})}).columns == COLUMNS


def test_the_report_says_what_was_skipped_and_retyped(read):
    report = read("Fines\n\ntown,fines\nAsh,$5\nElm,**\nOak,(7)\n\nSource: the state").report
    assert "row 1, above the table: “Fines”" in report
    assert "row 8, below the table" in report
    assert "“$5” are read as 5" in report
    assert "read as blank, not zero: “**” (1)" in report


@pytest.mark.parametrize(
    ("text", "cause", "options", "last"),
    [
        ("n,day\n1,03/04/2021\n2,05/06/2021", "row 2.*--dates", {"dates": "dmy"}, "2021-06-05"),
        ("town;n\nAsh;1.200\nElm;3.400", "row 2.*--decimal", {"decimal": ","}, 3400),
        ("Ash,12\nElm,35\nOak,7", "--header-rows 0", {"header_rows": "0"}, 7),
        ('n\n1.5\n2.5\n3.5\n"1.234,5"', "row 5.*--blank", {"blank": ["1.234,5"]}, None),
        ("n\n$1\n2%", "mixes.*--text n", {"text": ["n"]}, "2%"),
    ],
)
def test_a_doubt_names_the_option_that_settles_it(read, text, cause, options, last):
    with pytest.raises(Refusal, match=cause):
        read(text)
    assert [*read(text, **options).columns.values()][-1][-1] == last


def test_stacked_headers_are_joined_and_column_numbers_skipped(read):
    text = ",Men,,Women,\ntown,in,out,in,out\n1,2,3,4,5\nAsh,1,2,4,8"
    assert read(text).columns == read(text, header_rows="1-2").columns == {
        "town": ["Ash"], "men_in": [1], "men_out": [2], "women_in": [4], "women_out": [8]
    }  # fmt: skip


def test_one_plain_date_settles_the_others(read):
    columns = read("a,b\n03/04/2021,25/12/2020\n05/06/2021,01/02/2020").columns
    assert columns["a"] == ["2021-04-03", "2021-06-05"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"t.csv": " \n"}, "is empty"),
        ({"t.csv": "a,b\n"}, "no rows of data"),
        ({"t.csv": 'a,b\nx,"1\ny,2\n'}, "row 2.*quotation mark"),
        ({"t.csv": "a,b\nAsh,1\nElm,1,200\nOak,3\n"}, "row 3, has 3 fields"),
        ({"t.jsonl": '{"a": 1}\n[2]'}, "line 2"),
        ({"t.pdf": "%PDF"}, "is not CSV"),
        ({"t.xlsx": "a,b"}, "not a workbook"),
        ({"t.parquet": "a,b"}, "not Parquet"),
        ({"t.zip": "a,b"}, "damaged"),
        ({"t.zip": zipped({"t.csv": "1\n" * 1_000_000})}, "limit of 1 MB, unpacked"),
        ({"t.xlsx": workbook(A={0: ["a"], 900_000: [None] * 900 + [1]})}, "900,001 rows"),
        ({"a 2020.csv": CLEAN, "a_2020.tsv": CLEAN}, "both for 2020"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, files, cause):
    with pytest.raises(Refusal, match=cause):
        read(files, megabytes=1)


def test_names_are_predictable_and_distinct(read):
    columns = read("Car Premiums ($),% Poor,ShareWomen,2020,Année,n,N,\n1,2,3,4,5,6,7,9").columns
    names = "car_premiums percent_poor sharewomen _2020 annee n n_2 column_8"
    assert [*columns] == names.split()


def test_yearly_files_line_up_and_their_differences_are_reported(read):
    found = read(
        {"calls_2020.csv": "Calls;Town;Fines\n3;Ash;9", "calls_2019.csv": "town,calls\nAsh,1"}
    )
    assert found.columns == {
        "year": [2019, 2020], "town": ["Ash", "Ash"], "calls": [1, 3], "fines": [None, 9]
    }  # fmt: skip
    assert "fines: not in the file for 2019" in found.report


def test_sheets_are_tables_or_years(read):
    rows = [["town", "n"], ["Ash", 1]]
    book = {"t.xlsx": workbook(North=rows, South=rows)}
    assert [*read(book).tables] == ["t", "t_south"]
    assert [*map(str, read(book, sheet="south").profile.frame.family.sheets)] == [
        "t.xlsx, sheet South"
    ]
    assert read({"t.xlsx": workbook(_2019=rows, _2020=rows)}).columns["year"] == [2019, 2020]


@pytest.mark.parametrize(
    ("rows", "kept"),
    [
        ("Total,9\nAsh,4\nElm,5", "Ash Elm"),
        (
            "Ash,4\nElm,5\nNorth subtotal,9\nOak,1\nYew,2\nSouth subtotal,3\nTOTAL:,12",
            "Ash Elm Oak Yew",
        ),
        ("Texas,4\nUnited States,5\nUtah,6", "Texas Utah"),
        ("Ash,1000\nElm,2500\nOak,30\nYew,41\nThe valley,3571", "Ash Elm Oak Yew"),
        ("Ash,1\nElm,2\nOak,3", "Ash Elm Oak"),
        ("Poor,1\nAverage,5\nGood,2", "Poor Average Good"),
        ("Ash,100\nElm,200\nOak,300\nYew,400\nFir,1000", "Ash Elm Oak Yew Fir"),
        ("Esso,40\nTotal,5\nShell,30", "Esso Total Shell"),
        ("All Saints,40\nAsh,5\nTotal Wine,30", "All Saints Ash Total Wine"),
        ("France,4\nUnited States,50\nPeru,6", "France United States Peru"),
    ],
)
def test_totals_are_told_from_rows_that_only_look_like_them(read, rows, kept):
    assert " ".join(read(f"name,n\n{rows}").columns["name"]) == kept


def test_a_total_in_every_group_is_a_margin_unless_it_is_a_category(read):
    def margins(total):
        rows = (
            f"{town},Total,{total}\n{town},Partial,2014\n{town},None,50" for town in ("Ash", "Elm")
        )
        return read("\n".join(["town,loss,n", *rows])).profile.margins

    assert margins(2064) == {"loss": "Total"}
    assert margins(3) == {}


def test_a_quotation_mark_may_follow_a_backslash(read):
    text = 'name,n\n"Al \\"Ace\\" Lee",1\n"C:\\",2'
    assert read(text).columns["name"] == ['Al "Ace" Lee', "C:\\"]
