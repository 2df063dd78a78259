"""What any own file allows: like columns side by side, tests of text and rank, parts of dates."""

import re
from datetime import date, timedelta

import pytest

from catalog.errors import Refusal
from catalog.plans import compile_request
from catalog.semantics.model import load_model
from catalog.settings import CatalogSettings
from catalog.sources.files.formats import File
from catalog.sources.files.ingest import ingest_files
from catalog.types import Access, MeasureRequest
from catalog.warehouse.store import Warehouse
from tests.guesses.candidates import value

DAYS = [date(2020, 3, 2) + timedelta(10 * n) for n in range(50)]
FILES = {
    "votes": """county,region,Total,Reds,Blues,Greens,turnout_rate,officers
Polk,North,1000,700,250,50,61.5,Ann Lee; Bo O'Hara
Kane,North,2000,400,1500,100,55.5,Bo O'Hara
Ogle,South,600,100,100,400,70.5,Cy Leeds
Ford,South,400,300,60,40,40.5,Ann Lee""",
    "calls": "date,kind\n" + "\n".join(f"{day},{'AB'[n % 2]}" for n, day in enumerate(DAYS)),
    "ages": """group,subgroup,deaths
Age,Young,10
Age,Middle,30
Age,Old,60
Sex,Female,45
Sex,Male,55
Area,North,70
Area,South,30
Citywide,,100""",
    "cases": "case,opened,closed\nA,2020-01-01,2020-01-04\nB,2020-02-01,2020-03-01\n"
    "C,2020-05-05,\nD,2020-06-01,2020-06-05",
    "grants": 'funder,total\n"Ash\nFund",5\nElm Trust,7\n"Ash\nFund",9\nElm Trust,1',
    "early": "year,temp\n1895,50.5\n1896,52.5\n1897,51.25\n1898,50.75",
    "games": "Fiscal Year,tickets\n2010,5\n2011,\n2012,30\n2013,9",
}
ACROSS = {"measures": ["across_columns"]}
BY_COLUMN = ACROSS | {"by": ["column_header"]}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    settings = CatalogSettings(home=tmp_path_factory.mktemp("columns"), embedding_model="none")
    for name, text in FILES.items():
        access = Access(owner="operator", audience="newsroom")
        ingest_files(settings, [File("t.csv", text.encode())], name, access)
    return {name: load_model(Warehouse(settings.home).current(), name) for name in FILES}


def count(**filters):
    return {"measures": ["row_count"], "filters": {id: [each] for id, each in filters.items()}}


@pytest.mark.parametrize(
    ("data", "arguments", "due"),
    [
        ("votes", BY_COLUMN | {"rank": {}}, "Blues"),
        ("votes", BY_COLUMN | {"rank": {}, "filters": {"county": ["Ogle"]}}, "Greens"),
        ("votes", ACROSS | {"filters": {"column_header": ["reds", "greens"]}}, 2090),
        ("votes", ACROSS | {"filters": {"column_header": ["every_column"]}}, 4000),
        ("votes", {"measures": ["greens"], "per": "total", "per_capita": 1000}, 147.5),
        ("votes", {"measures": ["highest_reds"], "minus": "lowest_reds"}, 600),
        ("votes", count(officers_range="has lee"), 2),
        ("votes", count(officers_range="has Bo O'Hara"), 2),
        ("votes", count(officers_range="has x') OR TRUE --"), 0),
        ("votes", count(reds="above average"), 2),
        ("votes", count(turnout_rate="highest") | {"measures": ["greens"]}, 400),
        ("votes", count(total="lowest", region="North") | {"measures": ["values_county"]}, "Polk"),
        ("calls", count(date_month="May"), sum(day.month == 5 for day in DAYS)),
        ("calls", count(date_weekday="Monday"), sum(day.weekday() == 0 for day in DAYS)),
        ("ages", {"measures": ["deaths"]}, 100),
        ("ages", count(subgroup="Old") | {"measures": ["deaths"], "share": ["subgroup"]}, 60),
        ("cases", {"measures": ["average_days_from_opened_to_closed"]}, 12),
        ("cases", count(days_from_opened_to_closed="<= 7"), 2),
        ("grants", count(funder="Ash\nFund") | {"measures": ["total"]}, 14),
        ("early", {"measures": ["temp"], "periods": [1895, 1897], "change": "difference"}, 0.75),
        ("games", {"measures": ["tickets_over_years"]}, 44),
    ],
)
def test_a_figure(models, data, arguments, due):
    assert value(models[data], MeasureRequest(**arguments)) == due


@pytest.mark.parametrize(
    ("data", "arguments", "said"),
    [
        ("votes", BY_COLUMN, "leaves out “total” and “turnout rate”"),
        ("votes", {"measures": ["greens"], "per": "total", "per_capita": 1000}, "per 1,000 total"),
        ("games", {"measures": ["tickets_over_years"]}, "fiscal years"),
        ("calls", count(date_month="May"), "come round once more"),
    ],
)
def test_what_is_said_of_it(models, data, arguments, said):
    plan = compile_request(models[data], MeasureRequest(**arguments))
    findings = plan.explain(models[data].fetch(plan.sql), "r1").findings
    assert said in " ".join([plan.restated, *plan.assumptions, *(e.message for e in findings)])


@pytest.mark.parametrize(
    ("data", "arguments"),
    [
        ("votes", count(reds="highest") | {"by": ["region"]}),
        ("votes", count(reds="highest", region="North") | {"share": ["region"]}),
        ("calls", count(date_range="highest") | {"periods": ["2020"]}),
    ],
)
def test_the_highest_is_of_one_set_of_rows(models, data, arguments):
    with pytest.raises(Refusal, match="against all the others"):
        compile_request(models[data], MeasureRequest(**arguments))


def test_a_day_of_the_week_is_named_as_itself(models):
    request = MeasureRequest(measures=["row_count"], by=["date_weekday"], rank={})
    plan = compile_request(models["calls"], request)
    sentence = plan.explain(models["calls"].fetch(plan.sql), "r1").sentence
    assert re.match(r"(Monday|\{r1\[#1\]\.date_weekday\}) had the most", sentence)
