"""Any line of a table, and the Population Estimates' own kinds of question."""

import csv

import pytest

from catalog.packs.census.ingest import ingest_folders
from catalog.plans import compile_request
from catalog.questions import Reader
from catalog.semantics.model import load_model
from catalog.settings import CatalogSettings
from catalog.types import MeasureRequest
from catalog.warehouse.store import Warehouse

WORKERS = "COMMUTING TO WORK!!Workers 16 years and over"
TABLES = {
    "ACSDP1Y2023.DP03-Data.csv": [
        ("DP03_0018E", f"Estimate!!{WORKERS}", 2000),
        ("DP03_0018PE", f"Percent!!{WORKERS}", 2000),
        ("DP03_0024E", f"Estimate!!{WORKERS}!!Worked from home", 250),
        ("DP03_0024PE", f"Percent!!{WORKERS}!!Worked from home", 12.5),
        ("DP03_0024PM", "Margin", 0.4),
        ("DP03_0092E", "Estimate!!INCOME!!Median earnings for workers (dollars)", 41000),
    ],
    "ACSDT1Y2023.B19001-Data.csv": [
        ("B19001_001E", "Estimate!!Total:", 1000),
        ("B19001_002E", "Estimate!!Total:!!Less than $100,000", 700),
        ("B19001_003E", "Estimate!!Total:!!$100,000 to $199,999", 200),
        ("B19001_003M", "Margin", 30),
        ("B19001_004E", "Estimate!!Total:!!$200,000 or more", 100),
        ("B19001_004M", "Margin", 40),
    ],
}
ESTIMATES = """SUMLEV,STATE,COUNTY,STNAME,CTYNAME,ESTIMATESBASE2020,POPESTIMATE2020,\
POPESTIMATE2021,POPESTIMATE2022,DOMESTICMIG2021,DOMESTICMIG2022
040,39,000,Ohio,Ohio,990,1000,1100,1200,5,7
040,11,000,District of Columbia,District of Columbia,5000,5000,5000,5000,1,1
040,13,000,Georgia,Georgia,90,90,90,90,1,1
050,39,001,Ohio,Los Angeles County,500,500,500,600,1,1
050,39,003,Ohio,Harris County,400,400,400,300,1,1
050,39,005,Ohio,Prince George's County,9,9,9,9,1,1
050,48,001,Texas,Cook County,900,900,900,900,1,1
050,13,001,Georgia,Harris County,3,3,3,3,1,1
050,13,003,Georgia,Cook County,2,2,2,2,1,1
"""


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    home, folder = tmp_path_factory.mktemp("lines"), tmp_path_factory.mktemp("files")
    place = [("GEO_ID", "Geography", "0400000US39"), ("NAME", "Name", "Ohio")]
    for name, columns in TABLES.items():
        with (folder / name).open("w", newline="") as file:
            csv.writer(file).writerows(zip(*place, *columns, strict=True))
    (folder / "co-est2022-alldata.csv").write_text(ESTIMATES)
    assert not ingest_folders(CatalogSettings(home=home), [folder]).failures
    return load_model(Warehouse(home).current(), "census")


@pytest.fixture(scope="module")
def reader(model):
    return Reader([model])


def cells(model, request):
    return {cell for row in model.fetch(compile_request(model, request).sql) for cell in row}


@pytest.mark.parametrize(
    ("question", "figures"),
    [
        ("what share of Ohio workers work remotely", {12.5, 0.4}),
        ("how many Ohioans worked from home", {250}),
        ("median earnings in Ohio", {41000}),
        ("how many Ohio households made 100k or more", {300, 50}),
        ("share of Ohio households making under $200,000", {90}),
    ],
)
def test_a_line_is_offered_by_its_words_and_never_assumed(model, reader, question, figures):
    reading = reader.read(question)
    assert not reading.request
    assert figures <= cells(model, reading.rivals[0].request)


def test_a_profiles_percent_says_whom_it_is_of(reader):
    label = reader.read("share who work from home in Ohio").rivals[0].label
    assert label.startswith("Share of workers 16 years and over listed as")


@pytest.mark.parametrize(
    ("question", "figure"),
    [
        ("population of LA county", 600),
        ("population of prince georges county oh", 9),
        ("combined population of harris and los angeles counties in ohio", 900),
        ("how much has Ohio grown since the 2020 census", 210),
        ("how many people did Ohio gain from domestic migration in 2022", 7),
        ("what share of Ohio residents live in Los Angeles County", 50),
    ],
)
def test_a_question_of_the_estimates(model, reader, question, figure):
    assert figure in cells(model, reader.read(question).request)


@pytest.mark.parametrize(
    "question",
    [
        "how many more people live in Harris County than Cook County",
        "rise in domestic migration in Ohio in 2022",
        "how many undocumented immigrants live in Ohio",
        "Black alone population of Ohio",
    ],
)
def test_what_could_mean_something_else_is_not_answered(reader, question):
    assert not reader.read(question).request


def test_the_district_is_not_ranked_as_a_state_unless_it_is_named(reader):
    assert reader.read("which of the 50 states has most people").request.exclude == {
        "state": ["DC"]
    }
    assert not reader.read("which state, including DC, has most people").request.exclude


def test_a_change_as_a_percent_is_no_share(reader):
    first = reader.read("how many people did Ohio add from 2021 to 2022")
    request = reader.read("whats that as a percent", history=[first]).request
    assert (request.change, request.share) == ("percent", [])


def test_a_county_is_compared_with_its_state(reader):
    first = reader.read("population of Los Angeles County")
    request = reader.read("how does that compare to the state", history=[first]).request
    assert request.filters == {"place": ["Los Angeles County, Ohio", "Ohio"]}


@pytest.mark.parametrize(("name", "people"), [("LA County", 600), ("Cook County, Ga.", 2)])
def test_a_filter_takes_a_name_as_it_is_said(model, name, people):
    request = MeasureRequest(measures=["population"], filters={"county": [name]})
    assert people in cells(model, request)
