"""Questions about places, as reporters put them."""

import pytest

from catalog.packs.census import demo
from catalog.packs.census.ingest import ingest_folders
from catalog.questions import Reader
from catalog.semantics.model import load_model
from catalog.settings import CatalogSettings
from catalog.warehouse.store import Warehouse

ALDER, BIRCH = "Alder County, Ohio", "Birch County, Ohio"
CITY, METRO = "St. Alder city, Ohio", "St. Alder-Elm, OH-IN Metro Area"
OTHERS = f"""GEO_ID,NAME,B19013_001E,B19013_001M
1600000US3900001,"{CITY}",50000,900
310M700US10001,"{METRO}",60000,700
0500000US18115,"Ohio County, Indiana",61000,800
0400000US18,Indiana,65000,300
"""


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    home, folder = tmp_path_factory.mktemp("places"), tmp_path_factory.mktemp("files")
    demo.write_sample(folder)
    (folder / "acs5-2024.csv").write_text(OTHERS)
    ingest_folders(CatalogSettings(home=home), [folder])
    return Reader([load_model(Warehouse(home).current(), "census")])


@pytest.mark.parametrize(
    ("where", "filters"),
    [
        ("Alder County", {"county": [ALDER]}),
        ("birch county, OH", {"county": [BIRCH]}),
        ("Ohio's Birch County", {"county": [BIRCH]}),
        ("Birch and Alder counties", {"county": [BIRCH, ALDER]}),
        ("Ohio and Alder counties", {"county": ["Ohio County, Indiana", ALDER]}),
        ("Alder and Ohio counties", {"county": [ALDER, "Ohio County, Indiana"]}),
        ("Saint Alder", {"city": [CITY]}),
        ("the St. Alder area", {"metro": [METRO]}),
        ("Ohio, Indiana", {"state": ["OH", "IN"]}),
        ("Alder County vs Ohio", {"place": [ALDER, "Ohio"]}),
        ("Alder County vs the nation", {"place": [ALDER, "United States"]}),
        ("Alder County in 2015-2019", {"county": [ALDER], "survey": ["five_year"]}),
    ],
)
def test_a_place_is_found_as_it_is_said(reader, where, filters):
    assert reader.read(f"median household income in {where}").request.filters == filters


def test_a_state_before_county_may_only_say_where(reader):
    request = reader.read("which Ohio county has the highest median income").request
    assert (request.filters, request.by) == ({"state": ["OH"]}, ["county"])


def test_a_place_in_a_remark_still_says_where(reader):
    request = reader.read("For a story on Alder County, what is the median income?").request
    assert request.filters == {"county": [ALDER]}


def test_a_margin_or_unadjusted_dollars_can_be_asked_for(reader):
    assert reader.read("the margin of error on Ohio's median income").request.then == [
        {"margin": True}
    ]
    question = "change in median income in Ohio from 2019 to 2024, before inflation"
    assert reader.read(question).request.nominal_dollars


def test_namesakes_are_asked_about(reader):
    asked = reader.read("median household income in Birch County")
    assert not asked.request
    assert len(asked.rivals) == 2
    chosen = reader.read("Texas", history=[asked]).request
    assert chosen.filters == {"county": ["Birch County, Texas"]}


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("change in median income in Alder County from 2015-2019 to 2019-2023", "overlap"),
        ("average of the median incomes of Ohio and Indiana", "Medians cannot be added"),
    ],
)
def test_an_unsound_question_is_refused(reader, question, reason):
    assert reason in reader.read(question).obstacle


@pytest.mark.parametrize(("opening", "steps"), [("which", 1), ("how many", 2)])
def test_a_condition_picks_among_places(reader, opening, steps):
    request = reader.read(f"{opening} Ohio counties have a median income over $80,000").request
    assert (request.by, len(request.then)) == (["county"], steps)
    assert request.then[0]["keep"]["more_than"] == 80_000


def test_a_ranking_of_named_places_does_not_promise_ten(reader):
    reading = reader.read("which has the higher median income, Alder County or Birch County, Ohio")
    label = reading.restated or reading.rivals[0].label
    assert f"{ALDER} vs {BIRCH}, highest first" in label
