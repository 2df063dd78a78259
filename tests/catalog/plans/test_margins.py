"""Margins of error through each step, against the Census Bureau's worked examples."""

import pandas as pd
import pytest

from catalog.errors import Refusal
from tests.catalog.plans.tables import by, model_of

ESTIMATES = pd.DataFrame(
    [
        ("2020-01-01", "A", 135_173, 3_860, 400_000, 600),
        ("2020-01-01", "B", 43_104, 2_642, 130_000, 500),
        ("2020-01-01", "C", 24_842, 1_957, 100_498, 284),
        ("2021-01-01", "A", 139_301, 4_047, 0, 10),
        ("2021-01-01", "B", 0, 30, 0, 40),
        ("2021-01-01", "C", 0, 20, 5, None),
    ],
    columns=["day", "place", "single", "single_m", "women", "women_m"],
)


def estimated(column):
    source = {"table": "survey", "value": column, "margin": f"{column}_m", "rows": by("place")}
    source |= {"date": "day", "grain": "year"}
    return {"title": column, "subject": f"number of {column}", "sources": [source]}


PACK = {
    "dimensions": {"place": {"title": "Place"}},
    "measures": {column: estimated(column) for column in ("single", "women")},
}


@pytest.fixture(scope="module")
def ask(asker, tmp_path_factory):
    return asker(model_of(tmp_path_factory.mktemp("survey"), PACK, survey=ESTIMATES))


def margin(answer):
    return answer.column(answer.plan.columns[answer.plan.frame.figure.column].meaning.margin)[0]


def test_a_sum_whether_pooled_or_totalled(ask):
    pooled = ask("single", periods=[2020])
    totalled = ask("single", periods=[2020], by=["place"], then=[{"summarize": "total"}])
    assert margin(pooled) == pytest.approx(margin(totalled)) == pytest.approx(5_070, abs=1)
    assert pooled.text == "The number of single was 203,119 (±5,070) in 2020."


def test_among_zeros_only_the_largest_margin_counts(ask):
    answer = ask("single", periods=[2021], by=["place"], then=[{"summarize": "total"}])
    assert margin(answer) == pytest.approx((4_047**2 + 30**2) ** 0.5)


def test_one_unknown_margin_makes_the_totals_unknown(ask):
    assert margin(ask("women", periods=[2021])) is None


def test_a_share_is_a_proportion(ask):
    answer = ask("single", periods=[2020], filters={"place": ["A"]}, share=["place"])
    part = 135_173 / 203_119
    whole = 3_860**2 + 2_642**2 + 1_957**2
    assert margin(answer) == pytest.approx(100 * (3_860**2 - part**2 * whole) ** 0.5 / 203_119)


def test_a_ratio(ask):
    answer = ask("single", periods=[2020], per="women")
    assert (answer.headline, margin(answer)) == pytest.approx((0.322, 0.008), abs=0.0005)


def test_a_percent_change(ask):
    answer = ask("single", periods=[2020, 2021], filters={"place": ["A"]}, change="percent")
    assert (answer.headline, margin(answer)) == pytest.approx((3.05, 4.20), abs=0.005)
    assert answer.column("change_moe") == pytest.approx([(3_860**2 + 4_047**2) ** 0.5])


def test_a_gap_keeps_its_margin_through_a_bound_and_a_ranking(ask):
    options = {"periods": [2020], "filters": {"place": ["A", "B"]}}
    assert margin(ask("single", **options, gap="place")) == pytest.approx(4_678, abs=1)
    ranked = ask("single", **options, by=["place"], then=[{"keep": {"at_least": 1}}, {"rank": {}}])
    assert ranked.column("single_moe") == [3_860, 2_642]


def test_a_median_of_estimates_is_refused(ask):
    with pytest.raises(Refusal, match="has no margin"):
        ask("single", periods=[2020], by=["place"], then=[{"summarize": "median"}])
