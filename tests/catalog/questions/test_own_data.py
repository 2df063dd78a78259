"""A data set with no vocabulary is read by its titles and values, beside one that has a pack."""

from datetime import date

import pytest

from catalog.publishing import new_version
from catalog.questions import Reader
from catalog.questions.scan import Scanner
from catalog.questions.shortlist import scans_of
from catalog.semantics.dimensions import Dimension, Layout
from catalog.semantics.model import Model, load_model
from catalog.semantics.pack import Measure, Pack, Source
from catalog.settings import CatalogSettings
from catalog.types import Access
from catalog.warehouse.manifest import Dataset, TableFacts
from catalog.warehouse.store import Warehouse
from catalog.warehouse.table_file import Entry
from tests.questions.labels import read_thread

TABLE = """CREATE TABLE incomes AS
    FROM (VALUES ('Ohio', 49000), ('Texas', 53000)) AS t(state, median_household_income)"""
INCOME = Measure(
    id="median_household_income",
    title="Median household income",
    aggregate="mean",
    sources=[
        Source(
            table="incomes",
            value="median_household_income",
            rows={"state": Layout(dimensions=["state"])},
        )
    ],
)


@pytest.fixture
def reader(home):
    facts = TableFacts(
        name="incomes", dataset="incomes", family="incomes", year=None, title="Incomes", period="",
        release="not stated", source="incomes.csv", sha256="",
    )  # fmt: skip
    access = Access(owner="me", audience="newsroom")
    with new_version(CatalogSettings(home=home)) as upcoming, upcoming.new_file() as file:
        upcoming.datasets["incomes"] = Dataset(
            name="incomes", pack=None, title="Incomes", credit="", access=access
        )
        file.database.execute(TABLE)
        file.add(facts, {"state": Entry(codes={"Ohio": "Ohio", "Texas": "Texas"})})
    version = Warehouse(home).current()
    pack = Pack(
        measures={INCOME.id: INCOME}, dimensions={"state": Dimension(id="state", title="State")}
    )
    return Reader([load_model(version, "ipeds"), Model(version, "incomes", pack)])


def test_each_question_goes_to_the_data_set_that_has_its_words(reader):
    ranking = reader.read("which state has the highest median household income?").request
    assert (ranking.measures, ranking.by, ranking.rank.order) == ([INCOME.id], ["state"], "highest")
    assert reader.read("enrollment in Ohio").request.measures == ["enrollment"]


@pytest.mark.parametrize(
    ("question", "current", "scanned"),
    [
        ("enrollment in Ohio", None, ["ipeds"]),
        ("enrollment in Ohio", "incomes", ["ipeds", "incomes"]),
        ("enrollment of zebras in Ohio", None, ["ipeds", "incomes"]),
        ("enrollment in Michgan", None, ["ipeds", "incomes"]),
        ("and in Ohio?", None, ["ipeds", "incomes"]),
    ],
)
def test_a_data_set_is_passed_over_only_if_another_knows_better(reader, question, current, scanned):
    scanners = {name: Scanner(reader.lexicon(name), date.today()) for name in ("ipeds", "incomes")}
    assert list(scans_of(question, scanners, current)) == scanned


def test_a_follow_up_stays_with_the_latest_data_set(reader):
    thread = ["enrollment in Ohio", "median household income in Ohio", "and TX?"]
    request = read_thread(reader, thread).request
    assert (request.measures, request.filters) == ([INCOME.id], {"state": ["Texas"]})


def test_a_thread_stays_in_its_data_set_even_to_be_refused(reader):
    thread = [
        "median household income in Ohio",
        "enrollment in Ohio",
        "enrollment in Texas in 1999",
    ]
    reading = read_thread(reader, thread)
    assert (reading.dataset, reading.request) == ("ipeds", None)
