import pytest

from catalog.errors import Refusal
from catalog.overview.changes import changes_across_years, differs
from catalog.overview.codes import describe_codes
from catalog.prose import spans
from catalog.warehouse.store import Warehouse
from tests.catalog.tables import load

COUNTIES = {str(number): f"County {number}" for number in range(1, 200)} | {"200": "Lake Nursery"}
EARLY = {
    "n24": "Wells drilled",
    "test": ("Test", {"1": "Requird", "3": "Not recommended"}),
    "x": "Depth in feet",
}
LATE = {
    "total": "Wells drilled",
    "test": ("Test", {"1": "Required", "3": "Ignored", "5": "Optional"}),
    "x": "Owner's telephone",
    "county": ("County", COUNTIES),
}


@pytest.fixture(scope="module")
def version(tmp_path_factory):
    home = tmp_path_factory.mktemp("codes")
    load(home, "tip", {("wellsecret", None): {"who": "Who"}}, audience="private")
    years = {2015: EARLY, 2018: LATE, 2019: LATE, 2021: LATE}
    return load(home, "water", {("wells", year): columns for year, columns in years.items()})


def describe(version, *arguments):
    return describe_codes(version, *arguments, datasets=["water"])


def messages(version, variables, sql=None):
    return [each.message for each in changes_across_years(version, variables.split(), sql)]


def test_totals_are_marked(sample_home):
    version = Warehouse(sample_home).current()
    codebook = describe_codes(version, "EF2021A", "EFALEVEL", datasets=["ipeds"])
    assert codebook.totals["1"] == "every other code"
    assert "4" in codebook.totals["2"].split(", ")


def test_other_years_differ_in_meaning_but_not_in_spelling(version):
    assert describe(version, "wells2021", "test").other_years == [
        "In 2015, code 3 means “Not recommended”.",
        "In 2015, no row has 5.",
        "Not loaded: 2016, 2017 and 2020.",
    ]
    assert describe(version, "wells2021", "total").other_years[0] == "In 2015, it is named n24."


def test_long_lists_are_cut_and_match_narrows_them(version):
    whole = describe(version, "wells2021", "county")
    assert (len(whole.codes), whole.code_count, whole.truncated) == (60, 200, True)
    assert describe(version, "wells2021", "county", "nurs").codes == {"200": "Lake Nursery"}
    assert next(iter(describe(version, "wells2021", "county", "20").codes)) == "20"


@pytest.mark.parametrize(
    ("table", "column", "mend"),
    [
        ("wells2015", "total", "exists in 2018, 2019 and 2021. In wells2015 it is named n24"),
        ("wells2021", "totl", "Did you mean total"),
        ("wells2020", "total", "Did you mean wells20"),
    ],
)
def test_an_unknown_name_is_refused_with_the_mend(version, table, column, mend):
    with pytest.raises(Refusal, match=mend):
        describe(version, table, column)


def test_a_hidden_table_is_neither_described_nor_hinted_at(version):
    with pytest.raises(Refusal, match="No table"):
        describe(version, "wellsecret", "who")
    with pytest.raises(Refusal) as refusal:
        describe(version, "wellsecre", "who")
    assert "wellsecret" not in str(refusal.value)


def test_a_result_is_told_of_changes_in_what_it_read(version):
    assert messages(version, "wells2015.n24 wells2021.total") == [
        "“Wells drilled” is the column n24 in 2015 and total in 2021."
    ]
    [retitled] = messages(version, "wells2015.x wells2021.x")
    assert "“Depth in feet” in 2015 but “Owner's telephone” in 2021" in retitled
    [gaps] = messages(version, "wells2018.total wells2019.total wells2021.total")
    assert "2020" in gaps


@pytest.mark.parametrize(
    ("condition", "count"), [("test = 1", 0), ("test IN (1, 3)", 1), ("test <> 1", 1)]
)
def test_a_changed_code_matters_only_if_it_is_used(version, condition, count):
    sql = f"FROM wells2015 WHERE {condition} UNION ALL FROM wells2021 WHERE {condition}"
    assert len(messages(version, "wells2015.test wells2021.test", sql)) == count


def test_it_is_quiet_when_nothing_bears_on_the_result(version):
    assert messages(version, "wells2015.test") == []
    assert messages(version, "wells2018.test wells2021.test r1.total") == []


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("Intructors", "Instructors", False),
        ("US Service schools", "U.S. Service schools", False),
        ("Tuition 2020-21", "Tuition, 2021-22", False),
        ("Private not-for-profit", "Private, not for profit", False),
        ("Full time", "Part time", True),
        ("Title IV institution", "Not a Title IV institution", True),
        ("Income of $30,000 or less a year", "Income of $48,000 or less a year", True),
    ],
)
def test_what_counts_as_a_new_meaning(one, other, expected):
    assert differs(one, other) == expected


def test_years_in_words():
    assert spans([2010, 2007, 2017, 2018, 2019]) == "2007, 2010 and 2017 to 2019"


def test_with_no_variable_the_columns_are_listed(sample_home):
    version = Warehouse(sample_home).current()
    book = describe_codes(version, "adm2021", None, datasets=["ipeds"])
    assert [column.name for column in book.columns] == [*version.tables["adm2021"].columns]
    found = describe_codes(version, "adm2021", None, "applicants total", datasets=["ipeds"])
    assert [(each.name, each.title) for each in found.columns] == [("applcn", "Applicants total")]
