"""Questions about a newsroom's own files, with IPEDS loaded beside them and no model."""

import csv
import shutil
from statistics import mean

import pytest

from bot.settings import Settings
from catalog.errors import Refusal
from catalog.sources.files.formats import File
from catalog.sources.files.ingest import files_at, ingest_files
from catalog.types import Access, MeasureRequest
from mcp_server.access import OPERATOR
from mcp_server.desk import Desk
from mcp_server.session import Session
from mcp_server.tools.answers import submit_answer
from mcp_server.tools.queries import query_measure, run_sql
from mcp_server.types import Submission

pytestmark = pytest.mark.slow

NEWSROOM = Access(owner="operator", audience="newsroom")
FILES = {
    "lakes": """Lake,Kind,Drownings,Median depth,Share non-native,Silt
Ash,1,10,4.5,0.25,3
Elm,1,**,9.5,0.5,4
Oak {r1},2,30,1,0.125,5
Total,,45,,,""",
    "wages": """State,Sex,Welders,Median wage
Ohio,Total,30,50\nOhio,Male,10,55\nOhio,Female,20,45
Utah,Total,75,60\nUtah,Male,40,65\nUtah,Female,35,55""",
    "shots": """day,given,total_given
2022-05-01,2,2\n2022-05-02,3,5\n2022-05-03,7,12\n2022-05-04,1,13""",
    "races": "state,smith,jones,enrolled_4_year\nOhio,0.52,0.44,1003\nUtah,0.3,0.61,250",
    "budgets": "year,deficit,top_5_percent\n2016,-500,230095\n2017,-700,237034\n2019,-900,248728",
    "tolls": "road,year,price\nAsh,2008,87.8\nAsh,2014,89.4\nElm,2008,112.9\nElm,2014,114.5",
    "mills": "mill,year_built,hands\nAsh,2020,5\nElm,1990,71\nOak,2011,9",
    "herds": "Ranch,Year,Cows\nAsh,2019,5\nElm,2019,7\nAsh,2020,9\nElm,2020,8",
    "wells": "State,County,Wells\nOhio,Polk,30\nOhio,Lee,40\nUtah,Polk,25\nUtah,Kane,3",
    "payroll": """Name,Agency,Hired,Stipend
Ann Lee,Parks,2020-01-05,$500\nBo Diaz,Parks,2020-01-05,$700\nAnn Lee,Parks,2020-01-05,$450
Cy Wu,Transit,2021-03-01,$810\nDi Fox,Transit,2021-03-01,$300""",
}
CODEBOOK = "variable,code,label\nkind,1,Reservoir\n,2,Glacial"


@pytest.fixture(scope="module")
def loaded(sample_home, tmp_path_factory):
    settings = Settings(home=shutil.copytree(sample_home, tmp_path_factory.mktemp("own") / "home"))
    for name, text in FILES.items():
        codebook = File("codes.csv", CODEBOOK.encode()) if name == "lakes" else None
        ingest_files(settings, [File("t.csv", text.encode())], name, NEWSROOM, codebook=codebook)
    with Desk(settings) as desk:
        yield desk


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("how many drownings were there?", 45),  # the file's total has the suppressed ones too
        ("which lake has the highest median depth?", "Elm"),
        ("which kind has the most drownings?", "Glacial"),
        ("average median depth across lakes", 5),
        ("what is the share of non-natives for Elm?", 50),
        ("how many reservoir lakes are there?", 2),
        ("how many lakes have a median depth over 4?", 2),
        ("how many lakes have drownings over 20?", 1),
        ("median drownings across lakes", 20),
        ("total silt", 12),
        ("how many welders are there?", 105),
        ("how many female welders in Ohio?", 20),
        ("median wage in Utah", 60),
        ("how many cows?", 17),
        ("which ranch had the most cows in 2019?", "Elm"),
        ("change in cows from 2019 to 2020", 5),
        ("which county has the most wells?", "Lee"),
        ("who has the highest stipend?", "Cy Wu"),
        ("what is the highest stipend?", "Cy Wu"),
        ("median stipend", 500),
        ("total stipend in 2021", 1110),
        ("how many Parks rows have a stipend over $480?", 2),
    ],
)
async def test_answers(loaded, ask_at, question, value):
    assert (await ask_at(loaded, question)).value == value


@pytest.mark.parametrize(
    "question",
    [
        "what is the median depth?",
        "total median depth",
        "silt by kind",
        "which lake has the most natives?",
    ],
)
async def test_a_doubtful_figure_is_not_given(loaded, ask_at, question):
    assert (await ask_at(loaded, question)).status in ("clarify", "declined")


async def test_a_sum_or_an_average_is_the_askers_choice(loaded, ask_at):
    total, average, *_ = (await ask_at(loaded, "what is the silt?")).options
    assert (await ask_at(loaded, "what is the silt?", total)).value == 12
    answer = await ask_at(loaded, "what is the silt?", average)
    assert (answer.value, "unweighted" in answer.text) == (4, True)


async def test_the_best_few_data_sets_are_offered_and_any_can_be_named(loaded, ask_at):
    offer = await ask_at(loaded, "how many rows?")
    assert (len(offer.options), "Name the data set" in offer.text) == (3, True)
    for option in offer.options:
        assert (await ask_at(loaded, "how many rows?", option)).status == "answered"
    assert (await ask_at(loaded, "how many rows in the wells data?")).value == 4


async def test_blanks_are_mentioned_where_they_bear(loaded, ask_at):
    async def mentions(question):
        return "not counted as zero" in (await ask_at(loaded, question)).model_dump_json()

    assert await mentions("drownings for Reservoir")
    assert not await mentions("drownings for Glacial")


def test_sql_never_adds_a_total_to_its_parts(loaded):
    session = Session.open(loaded, OPERATOR)
    assert run_sql(session, "select sum(drownings) from lakes").rows == [[40]]
    assert run_sql(session, "select drownings from lakes_totals").rows == [[45]]
    with pytest.raises(Refusal, match="totals_with_parts"):
        run_sql(session, "select sum(welders) from wages")
    [finding] = run_sql(session, "select sum(median_depth) from lakes").findings
    assert finding.rule == "mean_of_rates"


def test_a_figure_per_row_is_of_the_rows_that_have_one(loaded):
    request = MeasureRequest(measures=["drownings"], per="row_count", dataset="lakes")
    assert query_measure(Session.open(loaded, OPERATOR), request).rows == [[20, 40, 2]]


def test_values_are_searchable(loaded):
    hits = loaded.catalog().search.find("Kane", datasets=["wells"])
    assert "Kane" in str(hits.codes)


@pytest.mark.parametrize(
    "name", ["bad-drivers", "drug-use-by-age", "hate_crimes", "police-locals", "recent-grads"]
)
async def test_every_column_of_a_real_file_is_ranked_and_averaged_rightly(
    shared, desk, ask_at, name
):
    path = shared / "other-data" / f"{name}.csv"
    [table] = ingest_files(desk.settings, files_at([path]), "own", NEWSROOM).tables
    rows = list(csv.DictReader(path.read_text("utf-8").splitlines()))
    [key] = [header for header in rows[0] if [header.lower()] == table.key]
    for header in rows[0].keys() - {key, "Rank", "Major_code", "Major_category"}:
        values = {row[key]: float(row[header]) for row in rows if row[header].strip("*-")}
        words = "all column" if header == "all" else header.replace("ShareW", "share of w")
        leaders = [each for each in values if values[each] == max(values.values())]
        top = await ask_at(desk, f"which {key} has the highest {words} in the own data?")
        assert (top.status, top.value) == ("answered", None if leaders[1:] else leaders[0]), header
        average = await ask_at(desk, f"average {words} in the own data")
        scale = 100 if header.lower().startswith("share") else 1
        assert average.value == pytest.approx(scale * mean(values.values())), header


async def test_the_digest_table_loads_as_it_is(shared, desk, ask_at):
    files = files_at([shared / "other-data/tabn303.10.xlsx"])
    ingest_files(desk.settings, files, "digest", NEWSROOM)
    answer = await ask_at(desk, "total enrollment in 2030 in the digest data")
    assert (answer.value, "Projected" in answer.model_dump_json()) == (20_166_892, True)


async def test_one_click_takes_an_offer_and_settles_what_it_depends_on(tmp_path, ask_at):
    rows = [
        f"{city},2020-0{month},{sales}"
        for city, each in {"Ash": (5, 90, 20), "Elm": (70, 8, 40)}.items()
        for month, sales in enumerate(each, 1)
    ]
    file = File("t.csv", "\n".join(["City,Month,Sales", *rows]).encode())
    ingest_files(settings := Settings(home=tmp_path), [file], "homes", NEWSROOM)
    question = "how many sold in ash in 2020"
    with Desk(settings) as desk:
        asked = await ask_at(desk, question)
        assert "I take you to mean: Number of sales in Ash" in asked.text
        assert asked.options[0] == "“sales” adds up over time"
        assert (await ask_at(desk, question, "1")).value == 115


async def test_a_doubt_leaves_the_offers_standing_and_holds_up_no_average(tmp_path, ask_at):
    rows = [f"2020-01-{day:02},{day * 7 % 10}" for day in range(1, 11)]
    file = File("t.csv", "\n".join(["Date,Snow", *rows]).encode())
    ingest_files(settings := Settings(home=tmp_path), [file], "weather", NEWSROOM)
    with Desk(settings) as desk:
        assert (await ask_at(desk, "average snow in january")).value == 4.5
        asked = await ask_at(desk, question := "total snow dumped uptown")
        assert "left out" in asked.text
        assert asked.options[0] not in asked.offers
        number = asked.options.index("“snow” adds up over time") + 1
        assert (await ask_at(desk, question, str(number))).value == 45


async def test_a_range_waits_for_a_doubt_about_its_column(tmp_path, ask_at):
    rows = [
        f"Farm {letter},{acres}"
        for letter, acres in zip("ABCDEFGHIJKL", range(12, 60, 4), strict=True)
    ]
    file = File("t.csv", "\n".join(["Farm,Acres", *rows, "Farm X,-99", "Farm Y,-99"]).encode())
    ingest_files(settings := Settings(home=tmp_path), [file], "farms", NEWSROOM)
    with Desk(settings) as desk:
        question = "how many little farms are under 20 acres"
        assert "-99" in (await ask_at(desk, question, "yes")).text
        [blank, *_] = (await ask_at(desk, question)).offers
        assert (await ask_at(desk, question, blank)).value == 2


def test_a_sum_is_not_called_by_another_columns_header(loaded):
    request = MeasureRequest(measures=["given"], dataset="shots")
    result = query_measure(Session.open(loaded, OPERATOR), request)
    assert "sum of given" in result.sentence.lower()


def test_sql_may_turn_a_files_fractions_into_percents(loaded):
    sql = "SELECT lake, 100 * share_non_native AS non_native_percent FROM lakes"
    assert run_sql(Session.open(loaded, OPERATOR), sql).columns[1].meaning.factor == 1


def printed(desk, sql, text):
    session = Session.open(desk, OPERATOR, role="model")
    run_sql(session, sql)
    return submit_answer(session, Submission(text=text, illustrated=False)).text


def test_a_gap_between_fractions_can_be_given_in_points(loaded):
    sql = "SELECT 100 * (smith - jones) AS lead_points FROM races WHERE state = 'Ohio'"
    text = printed(loaded, sql, "In Ohio, Smith beat Jones by {r1.lead_points}.")
    assert "by 8.0 points" in text


def test_a_count_is_no_year_for_its_name(loaded):
    sql = "SELECT state, enrolled_4_year FROM races"
    assert "1,003" in printed(loaded, sql, "Ohio enrolled {r1[Ohio].enrolled_4_year}.")


def test_an_alias_can_say_that_a_ratio_times_100_is_dollars(loaded):
    sql = "SELECT 100 * smith / jones AS worth_dollars FROM races WHERE state = 'Ohio'"
    assert run_sql(Session.open(loaded, OPERATOR), sql).columns[0].unit == "dollars"


def test_a_measure_over_years_pools_a_range_of_them(loaded):
    request = MeasureRequest(measures=["row_count_over_years"], periods=["2019 to 2020"])
    result = query_measure(
        Session.open(loaded, OPERATOR), request.model_copy(update={"dataset": "herds"})
    )
    assert [row[1] for row in result.rows] == [4]


def test_a_figure_below_zero_is_not_said_to_fall(loaded):
    request = {"measures": ["deficit"], "periods": [2016, 2019], "change": "percent"}
    result = query_measure(
        Session.open(loaded, OPERATOR), MeasureRequest(**request, dataset="budgets")
    )
    assert "went further below zero by" in result.sentence


def test_a_header_alone_does_not_make_large_amounts_percents(loaded):
    sql = "SELECT top_5_percent FROM budgets WHERE year = 2017"
    assert "237,034 " in printed(
        loaded, sql, "The top 5 percent began at {r1.top_5_percent} in 2017."
    )


def test_changes_that_are_equal_tie(loaded):
    assert 89.4 - 87.8 != 114.5 - 112.9
    request = {"periods": [2008, 2014], "change": "difference", "by": ["road"], "rank": {}}
    request = MeasureRequest(measures=["price"], dataset="tolls", **request)
    assert [row[-1] for row in query_measure(Session.open(loaded, OPERATOR), request).rows] == [
        1,
        1,
    ]


def test_a_year_that_is_no_period_prints_as_a_year(loaded):
    sql = "SELECT mill, year_built AS built FROM mills"
    assert "in 2020." in printed(loaded, sql, "Ash was built in {r1[Ash].built}.")
