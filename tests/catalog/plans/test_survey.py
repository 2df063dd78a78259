"""The Census pack from its files to its sentences: series, margins, significance and residents."""

import csv

import pandas as pd
import pytest

from catalog.errors import Refusal
from catalog.packs.census import demo
from catalog.packs.census.ingest import ingest_folders
from catalog.plans import compile_request
from catalog.semantics.model import load_model
from catalog.settings import CatalogSettings
from catalog.types import MeasureRequest
from catalog.warehouse.store import Warehouse
from mcp_server.charts.drawing import draw
from mcp_server.types import ChartRequest
from tests.catalog.plans.tables import by, model_of

INCOME, ALDER, BIRCH = "median_household_income", "Alder County, Ohio", "Birch County, Ohio"
FILES = {
    # The Bureau's handbook compares these three.
    "acs1-2018-dp03.csv": "GEO_ID,NAME,DP03_0128PE,DP03_0128PM\n"
    "Geography,Name,Percent!!BELOW THE POVERTY LEVEL!!All people,Margin\n"
    "0400000US12,Florida,12.6,0.2\n0400000US04,Arizona,10.5,0.3\n0400000US18,Indiana,10.8,0.2\n",
    "acs1-2019-dp03.csv": "GEO_ID,NAME,DP03_0131PE,DP03_0131PM\n"
    "Geography,Name,Percent!!BELOW THE POVERTY LEVEL!!All people,Margin\n"
    "0400000US12,Florida,11.6,0.2\n0400000US04,Arizona,10.4,0.3\n0400000US18,Indiana,10.9,0.2\n",
    "acsdt5y2024-b25077.dat": "GEO_ID|B25077_E001|B25077_M001\n0500000US39901|2000001|-333333333\n"
    "0500000US39903|150000|90000\n0500000US39905|-666666666|-222222222\n04000A0US39|1|1\n",
    "acsdt5y2024-b25003.dat": "GEO_ID|B25003_E001|B25003_M001|B25003_E002|B25003_M002\n"
    "0500000US39901|500000|600|135173|3860\n0500000US39903|100000|500|43104|2642\n"
    "0500000US39905|30498|284|24842|1957\n",
    "NST-EST2024.csv": "SUMLEV,STATE,NAME,POPESTIMATE2024,BIRTHS2023,BIRTHS2024\n"
    "040,39,Ohio,1000000,3,12\n",
    "co-est2024-alldata.csv": "SUMLEV,STATE,COUNTY,STNAME,CTYNAME,POPESTIMATE2023,POPESTIMATE2024\n"
    "040,39,000,Ohio,Ohio,900000,1000000\n050,39,901,Ohio,Alder County,50000,40000\n"
    "050,39,903,Ohio,Birch County,200000,250000\n050,39,905,Ohio,Cedar County,1000,1000\n"
    "050,39,041,Ohio,Delaware County,9,9\n050,39,049,Ohio,Franklin County,8,7\n",
}
NAMES = ["Alder", "BIRCH", "Cedar Co", "Cedar County", "Delaware", "Franklin"]
FIRES = pd.DataFrame(
    [(f"{year}-01-01", name, 10) for year in (2019, 2023, 2024) for name in NAMES],
    columns=["day", "county", "fires"],
)
SOURCE = {"table": "fires", "value": "fires", "rows": by("county"), "date": "day", "grain": "year"}
PACK = {
    "dimensions": {"county": {"title": "County", "values": {name: name for name in NAMES}}},
    "measures": {"fires": {"title": "Fires", "subject": "number of fires", "sources": [SOURCE]}},
}


@pytest.fixture(scope="module")
def census_home(tmp_path_factory):
    home, folder = tmp_path_factory.mktemp("census"), tmp_path_factory.mktemp("files")
    demo.write_sample(folder)
    for name, text in FILES.items():
        (folder / name).write_text(text)
    assert not ingest_folders(CatalogSettings(home=home), [folder]).failures
    return home


@pytest.fixture(scope="module")
def ask(asker, census_home):
    return asker(load_model(Warehouse(census_home).current(), "census"))


def test_an_estimate_comes_with_its_margin_and_its_whole_period(ask):
    assert ask(INCOME, filters={"county": [ALDER]}).text == (
        "The median household income in Alder County, Ohio was $82,000 (±$3,100) in 2020-2024."
    )
    assert "in the United States was $78,000 (±$150)" in ask(INCOME).text


def test_a_name_that_places_share_is_asked_about(ask):
    with pytest.raises(Refusal, match="Birch County, Ohio; Birch County, Texas"):
        ask(INCOME, filters={"county": ["Birch County"]})


def test_a_gap_is_called_one_only_if_it_is_significant(ask):
    clear = ask("poverty_rate", periods=[2018], filters={"state": ["FL", "AZ"]}, gap="state")
    level = ask("poverty_rate", periods=[2018], filters={"state": ["IN", "AZ"]}, gap="state")
    assert clear.column("gap")[0] / clear.column("gap_moe")[0] * 1.645 == pytest.approx(
        9.581, abs=1e-3
    )
    assert level.column("gap")[0] / level.column("gap_moe")[0] * 1.645 == pytest.approx(
        1.369, abs=1e-3
    )
    assert "a gap of" in clear.text
    assert "cannot tell" not in clear.text
    assert "The survey cannot tell them apart" in level.text


@pytest.mark.parametrize("change", [None, "difference"])
def test_a_line_is_followed_by_its_label_and_falls_only_if_it_clearly_does(ask, change):
    def said(state):
        return ask("poverty_rate", periods=[2018, 2019], filters={"state": [state]}, change=change)

    assert " fell " in said("FL").text
    assert " fell " not in said("AZ").text
    assert "cannot tell" in said("AZ").text


def test_only_significant_falls_are_counted(ask):
    fell = ask(
        "poverty_rate", periods=[2018, 2019], by=["state"], change="difference", tally="fell"
    )
    assert fell.headline == 1
    assert "counting only Arizona, Florida and Indiana" in fell.text


def test_a_ranking_names_those_that_are_level(ask):
    request = {"filters": {"state": ["OH"]}, "by": ["county"]}
    assert ask(INCOME, **request, rank={}).text.endswith(
        "The survey cannot tell it apart from $80,500 (±$2,600) in Birch County, Ohio."
    )
    assert "apart from 1 more" in ask(INCOME, **request, rank={"limit": 1}).text
    assert (
        "Cedar County, Ohio had the lowest" in ask(INCOME, **request, rank={"order": "lowest"}).text
    )


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"periods": [2019, 2023]}, "overlap.* are 2015-2019 and 2020-2024"),
        ({"periods": [2018, "2020-2024"]}, "different lengths"),
        ({"then": [{"combine": "minus", "with": {"periods": [2023]}}]}, "overlap"),
        ({"filters": {"county": [ALDER, BIRCH]}}, "Medians cannot be added"),
        ({"filters": {}, "by": ["county"], "then": [{"summarize": "mean"}]}, "Medians cannot"),
        ({"filters": {}, "by": ["place"]}, "may lie within another"),
    ],
)
def test_what_cannot_be_compared_or_pooled_is_refused(ask, options, reason):
    with pytest.raises(Refusal, match=reason):
        ask(INCOME, **{"filters": {"county": [ALDER]}} | options)


def test_a_trend_skips_overlapping_periods_and_adjusts_its_dollars(ask):
    trend = ask(INCOME, filters={"county": [ALDER]}, periods=["all"])
    assert trend.column("year") == [2019, 2024]
    assert trend.column(INCOME)[0] == pytest.approx(61_000 * 313.689 / 255.657, abs=1)
    assert "in 2024 dollars (adjusted by the CPI-U)" in trend.text


def test_dollars_stay_as_published_if_that_is_asked_for(ask):
    options = {"periods": [2019, 2024], "change": "difference", "nominal_dollars": True}
    change = ask(INCOME, filters={"county": [ALDER]}, **options)
    assert change.headline == 21_000
    assert "not adjusted for inflation" in change.text


def test_the_margin_itself_can_be_the_answer(ask):
    assert ask(INCOME, filters={"county": [ALDER]}, then=[{"margin": True}]).headline == 3_100


def test_births_are_of_the_whole_year_to_july(ask):
    assert ask("births", filters={"state": ["OH"]}).text.endswith("12 in the year to July 2024.")
    with pytest.raises(Refusal, match="not loaded for the year to July 2023"):
        ask("births", filters={"state": ["OH"]}, periods=[2023])


def test_places_together_are_pooled_by_the_bureaus_formulas(ask):
    counties = {"county": [ALDER, BIRCH, "Cedar County, Ohio"]}
    assert "together was 203,119 (±5,070)" in ask("owner_households", filters=counties).text
    assert "32.2% (±0.8" in ask("homeownership_rate", filters=counties).text


def test_a_bound_is_never_a_value_and_is_never_passed_over(ask):
    with pytest.raises(Refusal, match=r"Alder County, Ohio \(\$2,000,000 or more\)"):
        ask("median_home_value", by=["county"], rank={})
    lowest = ask("median_home_value", by=["county"], rank={"order": "lowest"})
    assert lowest.column("county") == [BIRCH]
    assert "Birch County" in lowest.finding("unreliable")


def test_population_is_from_the_estimates_which_have_no_margin(ask):
    text = ask("population", filters={"state": ["OH"]}).text
    assert text == "The number of people in Ohio was 1,000,000 in July 2024."


def test_counties_can_be_mapped(ask):
    counties = ask("population", filters={"state": ["OH"]}, by=["county"]).outcome
    counties.rows = [row for row in counties.rows if "Cedar" not in row[1]]
    drawing = draw(counties, ChartRequest(kind="county_map"))
    assert f"Not on the map: {BIRCH}; {ALDER}." in str(drawing)
    assert str(drawing).count("'Feature'") == 88


@pytest.mark.parametrize(
    ("select", "cause"),
    [
        ("avg(b19013_001e) FROM acs5_2024_b19013 WHERE level = 'county'", "averages medians"),
        ("sum(population) FROM pop_2024_figures", "places of different kinds"),
    ],
)
def test_free_sql_is_held_to_the_same(ask, select, cause):
    with pytest.raises(Refusal, match=cause):
        ask.queries.run(ask.model.version, ["census"], f"SELECT {select}", earlier=lambda _: None)


def test_any_data_set_has_rates_per_capita(ask, census_home):
    model = model_of(census_home, PACK, fires=FIRES)

    def per_capita(**options):
        plan = compile_request(
            model, MeasureRequest(measures=["fires"], per_capita=1000, **options)
        )
        return plan, ask.queries.run(
            model.version, ["own", "census"], plan.sql, earlier=lambda _: None
        )

    plan, outcome = per_capita(by=["county"], periods=[2023, 2024])
    rates = {(year, county): rate for year, county, rate, *_ in outcome.rows}
    assert (rates[2023, "Alder"], rates[2024, "Alder"], rates[2024, "BIRCH"]) == (0.2, 0.25, 0.04)
    assert any("no matching population: Cedar Co." in f.message for f in plan.frame.findings)
    assert {source.table for source in outcome.sources} >= {"fires", "pop_2024_figures"}
    _, pooled = per_capita(filters={"county": ["Alder", "BIRCH"]}, periods=[2023])
    assert pooled.rows[0][1] == pytest.approx(0.08)
    with pytest.raises(Refusal, match="loaded for 2023 to 2024, and not for 2019"):
        per_capita(by=["county"], periods=[2019])


@pytest.mark.slow
def test_significance_agrees_with_the_bureaus_own_flags(asker, shared, tmp_path):
    folder = shared / "census" / "api_as_csv_1y"
    files = [*folder.glob("[ls]*/*profile-201[78]-GROUP_DP03*")]
    ingest_folders(CatalogSettings(home=tmp_path), files)
    ask = asker(load_model(Warehouse(tmp_path).current(), "census"))
    with next(folder.glob("states/*CP03*")).open() as file:
        flags = {row["NAME"]: row for row in csv.DictReader(file)}
    lines = {"poverty_rate": 128, "uninsured_rate": 99, INCOME: 62, "unemployment_rate": 9}
    lines |= {"per_capita_income": 88, "median_family_income": 86, "participation_rate": 2}
    agreed = []
    for measure, line in lines.items():
        options = {"by": ["state"], "change": "difference", "population": "with_puerto_rico"}
        moved = {
            state
            for bound in ("more_than", "less_than")
            for state in ask(
                measure, periods=[2017, 2018], then=[{"keep": {bound: 0}}], **options
            ).column("state")
        }
        flag = f"CP03_2018to2017_{line:03}SS"
        agreed += [(state in moved) == (row[flag] == "*") for state, row in flags.items()]
        print(measure, sum(agreed[-52:]))
    assert len(agreed) == 52 * len(lines)
    assert sum(agreed) / len(agreed) >= 0.94


def test_coverage_is_stated_only_where_it_says_something_true(ask):
    one = ask("poverty_rate", periods=[2018], filters={"state": ["FL"]})
    rest = ask("poverty_rate", periods=[2018], by=["state"], exclude={"state": ["DC"]})
    assert "Covers ." not in one.plan.assumptions
    assert any("less those that are excluded" in each for each in rest.plan.assumptions)
