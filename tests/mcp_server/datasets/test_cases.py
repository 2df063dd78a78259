"""Each trap gives the right figure, at once or after the one question that leads to it."""

import calendar
from pathlib import Path

import pytest
import yaml

from bot.settings import Settings
from catalog.errors import Doubt, Refusal
from catalog.sources.files.ingest import files_at, ingest_files
from catalog.types import Access, Waiver
from mcp_server.access import OPERATOR
from mcp_server.charts.choose import choose
from mcp_server.datasets.judgements import confirm
from mcp_server.datasets.keeping import remove_dataset
from mcp_server.desk import Desk
from mcp_server.results.shape import Shape
from mcp_server.session import Session
from mcp_server.tools.queries import run_sql
from mcp_server.types import ChartRequest

FOLDER = Path(__file__).with_name("cases")
CASES = yaml.safe_load(FOLDER.with_suffix(".yaml").read_text("utf-8"))
NEWSROOM = Access(owner="operator", audience="newsroom")


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    with Desk(Settings(home=tmp_path_factory.mktemp("cases"))) as desk:
        yield desk


@pytest.fixture
def load(bare):
    def load(*names):
        for name in filter(None, names):
            ingest_files(bare.settings, files_at([FOLDER / name]), Path(name).stem, NEWSROOM)

    yield load
    for name in bare.warehouse.current().datasets:
        remove_dataset(bare.settings, OPERATOR, name)


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
async def test_a_question(case, load, bare, ask_at):
    load(case["file"], case.get("beside"))
    answer = await ask_at(bare, case["ask"])
    if "reply" in case:
        assert answer.status == "clarify", answer.text
        [option] = [each for each in answer.options if case["reply"] in each]
        answer = await ask_at(bare, case["ask"], option)
    assert answer.status == "answered", answer.text
    if "value" in case:
        assert answer.value == pytest.approx(case["value"]), answer.text
    for words in case.get("says", []):
        assert words in " ".join([answer.text, answer.small_print, *answer.warnings])
    if "column" in case:
        [figure, *_] = [each for each in answer.figures if not isinstance(each.value, str)]
        result = Session.open(bare, OPERATOR, answer.trace_id).result(figure.result_id)
        at = [column.name for column in result.columns].index(figure.column)
        assert [row[at] for row in result.rows] == pytest.approx(case["column"])


@pytest.fixture
def sql(bare):
    return lambda text, *waive: run_sql(Session.open(bare, OPERATOR), text, waive)


def test_sql_that_adds_a_running_total_over_dates_is_refused(load, bare, sql):
    load("cumulative.csv")
    summed = "select sum(total_deaths) deaths from cumulative where county = 'Marsh'"
    with pytest.raises(Doubt, match="Is “total deaths” a running total"):
        sql(summed)
    confirm(bare.settings, OPERATOR, "cumulative", "cumulative.total_deaths.over_time", "running")
    by_date = "select as_of_date, sum(total_deaths) n from cumulative group by 1"
    for wrong in (
        summed,
        f"select sum(n) from ({by_date})",
        "select month(as_of_date), sum(total_deaths) from cumulative group by 1",
        "select sum(total_deaths) over (partition by county) from cumulative",
    ):
        with pytest.raises(Refusal, match="running total, so its dates cannot be added"):
            sql(wrong)
    [finding] = sql(summed, Waiver(rule="own_data", reason="person-weeks")).findings
    assert finding.severity == "waived"


@pytest.mark.parametrize(
    "right",
    [
        "select sum(total_deaths) from cumulative where as_of_date = '2021-03-29'",
        "select sum(total_deaths) from cumulative"
        " where as_of_date = (select max(as_of_date) from cumulative)",
        "select sum(n) from (select max(total_deaths) n from cumulative group by county)",
        "select sum(total_deaths) from (from cumulative"
        " qualify row_number() over (partition by county order by as_of_date desc) = 1)",
        "select sum(total_deaths) n from cumulative group by as_of_date order by n desc limit 1",
        "select sum(case when day(as_of_date) = 29 then total_deaths end) from cumulative",
        "select sum(step) from (select total_deaths - lag(total_deaths, 1, 0)"
        " over (partition by county order by as_of_date) step from cumulative)",
    ],
)
def test_sql_that_does_not_depend_on_a_doubt_runs(load, sql, right):
    load("cumulative.csv")
    assert sql(right).rows == [[33]]


def test_a_doubt_is_raised_though_the_guess_finds_no_row(load, bare, sql):
    load("checked.csv")
    january = "select count(*) from checked where month(checked) = 1"
    with pytest.raises(Doubt, match="June 1 or January 6"):
        sql(january)
    confirm(bare.settings, OPERATOR, "checked", "checked.dates", "dmy")
    assert sql(january).rows == [[3]]


def test_sql_is_told_how_short_years_were_read(load, sql):
    load("dams.csv")
    result = sql("select count(*) n from dams where built < date '1970-01-01'")
    assert result.rows == [[5]]
    assert "1931 to 2015" in result.findings[0].message


def test_sql_does_not_merge_namesakes(load, sql):
    load("namesakes.csv")
    total = (
        "select hospital_name, sum(number_of_readmissions) from namesakes group by hospital_name"
    )
    with pytest.raises(Refusal, match="More than one hospital has that name"):
        sql(total)
    assert sql(f"{total}, state").row_count == 5


def test_sql_counts_a_repeated_figure_once(load, bare, sql):
    load("attribute.csv")
    confirm(bare.settings, OPERATOR, "attribute", "attribute.places.repeats", "once")
    with pytest.raises(Refusal, match="Read it from attribute_by_home_id"):
        sql("select sum(places) from attribute")
    assert sql("select sum(places) from attribute_by_home_id").rows == [[77]]
    assert sql("select sum(places) from (select distinct home_id, places from attribute)").rows == [
        [77]
    ]


def test_months_by_name_are_drawn_in_calendar_order(load, sql):
    load("rescues.csv")
    result = sql("select month, rescues from rescues order by rescues")
    shape = Shape(result)
    assert choose(shape, ChartRequest()).kind == "line"
    months = sorted(zip(shape.times(shape.period), shape.names(shape.period), strict=True))
    assert [name for _, name in months] == [*calendar.month_name][1:]
