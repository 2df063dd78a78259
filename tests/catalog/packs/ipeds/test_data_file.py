import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catalog.errors import Refusal
from catalog.packs.ipeds.data_file import load_csv
from catalog.warehouse.engine import private_database

PLAIN = 'UNITID,INSTNM,TOTAL\n1,"Café, Inc",5\n2,B,\n'


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    database, scratch = private_database(), tmp_path_factory.mktemp("scratch")

    def load(content):
        database.execute("DROP TABLE IF EXISTS t")
        load.notes = load_csv(
            database, "t", content.encode() if isinstance(content, str) else content, scratch
        )
        return database.sql("FROM t")

    return load


SAME = {
    "plain": PLAIN,
    "cp1252": PLAIN.encode("cp1252"),
    "byte-order mark": PLAIN.encode("utf-8-sig"),
    "utf-16": PLAIN.encode("utf-16"),
    "mixed line ends": PLAIN.replace("\n", "\r\n", 1),
    "old Mac line ends": PLAIN.replace("\n", "\r"),
    "padded": 'unitid ,Instnm,TOTAL  \n 1,"Café, Inc ", 05\n2,B,.  \n',
    "point for missing": PLAIN.replace("B,", "B,."),
    "extra trailing field": 'UNITID,INSTNM,TOTAL\n1,"Café, Inc",5,\n2,B,,\n',
    "saved by R": '"","UNITID","INSTNM","TOTAL"\n"1",1,"Café, Inc",5e+00\n"2",2,"B",NA\n',
    "saved by pandas": ',UNITID,INSTNM,TOTAL\n0,1,"Café, Inc",5.0\n1,2,B,\n',
    "semicolons": "UNITID;INSTNM;TOTAL\n1;Café, Inc;5\n2;B;\n",
    "tabs": "UNITID\tINSTNM\tTOTAL\n1\tCafé, Inc\t5\n2\tB\t\n",
    "empty rows and columns": '\nUNITID,INSTNM,TOTAL,,\n1,"Café, Inc",5,,\n,,,,\n\n2,B,,,\n',
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_every_form_of_a_file_gives_the_same_table(load, content):
    table = load(content)
    assert table.columns == ["unitid", "instnm", "total"]
    assert table.types == ["BIGINT", "VARCHAR", "BIGINT"]
    assert table.fetchall() == [(1, "Café, Inc", 5), (2, "B", None)]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("2,B\n", "Line 3 .* 2 fields, and the header has 3"),
        ("2,B,6,7\n", "Line 3 .* 4 fields"),
        ('2,"B,6\n3,C,7\n', "cannot be read"),
        (",Total,5\n", "Line 3 .* UNITID is ''"),
        ("UNITID,INSTNM,TOTAL\n", "UNITID is 'UNITID'"),
        ('2,B,"1,234"\n', "total holds '1,234'"),
        ("2,B,1.23457E+11\n", r"total holds '1.23457E\+11'"),
        ("2,B,n/a\n", "total holds 'n/a' among its numbers"),
        ("2,B,-\n", "total holds '-' among its numbers"),
        ("2,B,0.5\n3,C,NaN\n", "total holds 'NaN'"),
        ("2,B,0.5\n3,C,9007199254740993\n", "9007199254740993"),
    ],
)
def test_a_file_that_would_be_misread_is_refused(load, rows, cause):
    with pytest.raises(Refusal, match=cause):
        load("UNITID,INSTNM,TOTAL\n1,A,5\n" + rows)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "names no UNITID"),
        ("<html>Not found</html>", "names no UNITID"),
        ("UNITID,TOTAL\n", "no rows"),
        ("UNITID;TOTAL\n1;1.234\n", "may or may not mark thousands"),
        (bytes(range(256)) * 3 + b"\x81", "not text"),
    ],
)
def test_what_is_no_data_file_is_refused(load, content, cause):
    with pytest.raises(Refusal, match=cause):
        load(content)


def test_bare_quotes_stay_in_their_field(load):
    table = load('UNITID,IALIAS,FIPS\n1,"once "The Hill"",6\n2,"a ""b"", c\nd",7\n')
    assert table.fetchall() == [(1, 'once "The Hill"', 6), (2, 'a "b", c\nd', 7)]


def test_one_late_fraction_is_not_rounded(load):
    table = load("UNITID,RATE\n" + "1,2\n" * 30_000 + "2,2.5\n")
    assert table.sum("rate").fetchall() == [(60_002.5,)]


def test_a_repeated_column_is_kept_under_another_name(load):
    assert load("UNITID,XA,XA\n1,R,Z\n").columns == ["unitid", "xa", "xa_2"]
    assert "xa_2" in load.notes[0]


def test_lettered_codes_make_a_column_text(load):
    assert load("UNITID,PART\n1,10\n2,29A\n").fetchall() == [(1, "10"), (2, "29A")]


def test_identifiers_get_their_zeros_back_where_the_width_is_certain(load):
    table = load("UNITID,ZIP,OPEID,EIN\n1,2138,215500,42103580\n2,00681-9000,-2,123\n")
    assert table.fetchall() == [
        (1, "02138", "00215500", "042103580"),
        (2, "00681-9000", "-2", "123"),
    ]
    assert len(load.notes) == 3


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        ("1.0999 9.01 1 13.121 52.0201 99", "01.0999 09.0100 01.0000 13.1210 52.0201 99"),
        ("01 01.01 01.0101 99", "01 01.01 01.0101 99"),
    ],
)
def test_cip_codes_keep_or_regain_every_digit(load, given, stored):
    table = load("UNITID,CIPCODE\n" + "".join(f"1,{code}\n" for code in given.split()))
    assert [code for _, code in table.fetchall()] == stored.split()


def test_cip_codes_that_cannot_be_told_from_subtotals_are_refused(load):
    with pytest.raises(Refusal, match="lost zeros"):
        load("UNITID,CIPCODE\n1,1\n1,1.01\n1,1.0101\n")


@settings(max_examples=40)
@given(
    rows=st.lists(
        st.tuples(
            st.integers(1, 999_999),
            st.text("ab ,;\"\n'", max_size=8).map(lambda text: f"x{text}x"),
            st.none()
            | st.integers(-(10**14), 10**14)
            | st.integers(-999, 999).map(lambda n: n / 4),
        ),
        min_size=1,
        max_size=5,
    ),
    delimiter=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    end=st.sampled_from(["\n", "\r\n"]),
)
def test_any_well_formed_file_is_read_exactly(load, rows, delimiter, quoting, end):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting, lineterminator=end)
    writer.writerows([("UNITID", "INSTNM", "TOTAL"), *rows])
    assert load(text.getvalue()).fetchall() == rows
