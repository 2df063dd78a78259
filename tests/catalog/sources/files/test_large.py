"""A large file, of which Python sees only the ends, gives what a small one would."""

import pytest

from catalog.errors import Refusal
from catalog.sources.files.cells import loading
from catalog.sources.files.layout import delimited

ROWS = [f"Town {chr(97 + at % 26)}{at},2021-03-{at % 28 + 1:02},{at * 7}" for at in range(60)]
HEADER = "town,day,fines"


def with_row(row, header=HEADER, ending="\n"):
    return ending.join([header, *ROWS[:30], row, *ROWS[30:]]) + ending


@pytest.fixture
def large(read, monkeypatch):
    def large(content, **options):
        with monkeypatch.context() as patch:
            for name, value in {"WHOLE": 0, "TOP_ROWS": 12, "BOTTOM_BYTES": 200}.items():
                patch.setattr(delimited, name, value)
            patch.setattr(loading, "SAMPLE", 5)
            found = read(content, **options)
        assert found.profile.frame.family.sheets[0].bulk
        return found

    return large


FILES = {
    "plain": with_row("Oak,2021-03-02,5"),
    "a late decimal": with_row("Oak,2021-03-02,5.25"),
    "a late leading zero": with_row("Oak,2021-03-02,007"),
    "a late mark": with_row("Oak,N/A,**"),
    "a late sign": with_row('Oak,2021-03-02,"($1,200)"'),
    "a late time": with_row("Oak,2021-03-02 14:30:00,5"),
    "a late spelling of a date": with_row('Oak,"March 2, 2021",5'),
    "a late accent": with_row("Añasco’s,2021-03-02,5").encode("cp1252"),
    "padding": with_row("  Oak , 2021-03-02 , 5 "),
    "a short row": with_row("Oak,2021-03-02"),
    "an empty row": with_row(",,"),
    "a blank line": with_row(""),
    "the header again": with_row(HEADER),
    "a line break in a value": with_row('"Oak\nHill",2021-03-02,5'),
    "a space before a quote": with_row('Oak, 2021-03-02, "1,200"'),
    "a quote after a backslash": with_row(r'"Old \"Oak\"",2021-03-02,5'),
    "mixed line endings": with_row("Oak,2021-03-02,5\r"),
    "old line endings": with_row("Oak,2021-03-02,5", ending="\r"),
    "utf-16": with_row("Oak,2021-03-02,5").encode("utf-16"),
    "a byte order mark": with_row("Oak,2021-03-02,5").encode("utf-8-sig"),
    "a title and notes": with_row("Oak,,5", f"Fines\n\n{HEADER}")
    + '\n"Source: the state,\n2024"\n',
    "a stated separator": "sep=;\n" + with_row("Oak,2021-03-02,5").replace(",", ";"),
    "a total": with_row("Oak,2021-03-02,5") + "Total,,12395\n",
    "an unlabelled total": with_row("Oak,2021-03-02,5") + ",,12395\n",
}


@pytest.mark.parametrize("content", FILES.values(), ids=FILES)
def test_a_large_file_reads_like_a_small_one(read, large, content):
    assert large(content).columns == read(content).columns
    assert len(read(content).columns["town"]) in (60, 61)


def test_a_date_far_from_either_end_settles_the_order(large):
    days = ["03/04/2021"] * 30 + ["25/04/2021"] + ["05/04/2021"] * 30
    found = large("\n".join(["day,town", *(f"{day},Oak" for day in days)]))
    assert found.columns["day"][0] == "2021-04-03"


def test_a_column_that_starts_empty_takes_the_type_of_what_comes(large):
    rows = ["Oak,,"] * 30 + ["Elm,2021-03-02,closed"] + ["Oak,,"] * 60
    columns = large("\n".join(["town,day,status", *rows])).columns
    assert (columns["day"][30], columns["status"][30]) == ("2021-03-02", "closed")


def test_a_fault_far_from_either_end_is_named(large):
    with pytest.raises(Refusal, match="row 32, has 4 fields"):
        large(with_row("Oak,2021-03-02,1,200"))


def test_an_odd_cell_far_from_either_end_is_asked_about(large):
    found = large(with_row("Oak,2021-03-02,about 5"))
    assert "“about 5”" in found.ledger.judgements[found.doubts[0]].question


def test_lists_of_codes_between_the_ends_make_a_column_text(large):
    lists = ['"6,17,23"', '"49,48,17"', '"6,11,17,23"']
    cells = ['"33,"', *["7"] * 40, *lists, *["8"] * 40]
    columns = large("\n".join(["fire,counties", *(f"Oak,{each}" for each in cells)])).columns
    assert columns["counties"][41] == "6,17,23"
