"""Rows with dates: grains, incomplete periods, and flows, stocks and running totals."""

import pandas as pd
import pytest

from catalog.errors import Refusal
from tests.catalog.plans.tables import by, model_of

DAYS = pd.date_range("2021-01-01", "2023-03-15")
# Alder has a crash every day. Birch has two on the first of each month, but none in June 2021.
CRASHES = pd.DataFrame(
    [(day, "Alder", 1 + day.day % 3, f"driver {day.day}") for day in DAYS]
    + [(day, "Birch", 4, "driver 1") for day in DAYS if day.day == 1 and f"{day:%y%m}" != "2106"]
    * 2
    + [(None, "Alder", 1, None)],
    columns=["day", "county", "hurt", "driver"],
)
# Birch stops reporting after February 2021.
REPORTS = pd.DataFrame(
    [(day, "Alder", n, 100 + n % 7) for n, day in enumerate(DAYS[:120])]
    + [(day, "Birch", 10 * n, 50) for n, day in enumerate(DAYS[:59])],
    columns=["day", "county", "deaths", "beds"],
)
RESIDENTS = pd.DataFrame({"county": ["Alder", "Birch"], "residents": [1000, 200]})


def dated(table, value, title, weight=None, **options):
    source = {"table": table, "value": value, "date": "day", "rows": by("county"), "weight": weight}
    return {"title": title, "subject": title.lower(), "sources": [source], **options}


PACK = {
    "dimensions": {"county": {"title": "County", "plural": "counties"}},
    "measures": {
        "crashes": dated("crashes", "county", "Number of crashes", aggregate="count"),
        "hurt": dated("crashes", "hurt", "Number of people hurt"),
        "worst": dated("crashes", "hurt", "Most hurt in a crash", aggregate="max"),
        "typical": dated("crashes", "hurt", "Median hurt", aggregate="median"),
        "weighted": dated("crashes", "hurt", "Weighted mean", aggregate="mean", weight="hurt"),
        "drivers": dated("crashes", "driver", "Number of drivers", aggregate="distinct"),
        "deaths": dated("reports", "deaths", "Number of deaths", over_time="running"),
        "beds": dated("reports", "beds", "Number of beds", over_time="stock"),
        "residents": {
            "title": "Residents",
            "subject": "number of residents",
            "sources": [{"table": "people", "value": "residents", "rows": by("county")}],
        },
    },
}


@pytest.fixture(scope="module")
def ask(asker, tmp_path_factory):
    frames = {"crashes": CRASHES, "reports": REPORTS, "people": RESIDENTS}
    return asker(model_of(tmp_path_factory.mktemp("dated"), PACK, **frames))


def crashes(first, last):
    return int(CRASHES.day.between(first, last).sum())


def test_with_no_period_a_flow_covers_every_row(ask):
    assert ask("crashes").text == (
        f"The number of crashes was {len(CRASHES)} in the period January 1, 2021 to March 15, 2023."
    )


@pytest.mark.parametrize(
    ("period", "first", "last", "words"),
    [
        (2022, "2022-01-01", "2022-12-31", "in 2022"),
        ("2021-03", "2021-03-01", "2021-03-31", "in March 2021"),
        ("Sept. 2021", "2021-09-01", "2021-09-30", "in September 2021"),
        ("Q2 2022", "2022-04-01", "2022-06-30", "in the second quarter of 2022"),
        ("March 1, 2021", "2021-03-01", "2021-03-01", "on March 1, 2021"),
        ("2021-03-05 to 2021-04-02", "2021-03-05", "2021-04-02", "March 5, 2021 to April 2, 2021"),
        ("before 2021-03-15", "2021-01-01", "2021-03-14", "January 1, 2021 to March 14, 2021"),
        ("after 2022", "2023-01-01", "2023-03-15", "January 1, 2023 to March 15, 2023"),
        (2023, "2023-01-01", "2023-03-15", "January 1, 2023 to March 15, 2023"),
    ],
)
def test_a_period_is_read_and_named_by_its_days(ask, period, first, last, words):
    answer = ask("crashes", periods=[period])
    assert answer.headline == crashes(first, last) and answer.text.endswith(f"{words}.")


@pytest.mark.parametrize(("grain", "rule"), [("month", "MS"), ("quarter", "QS"), ("year", "YS")])
def test_each_grain_agrees_with_pandas(ask, grain, rule):
    expected = CRASHES.dropna(subset="day").set_index("day").hurt.resample(rule).sum()
    assert ask("hurt", by=[grain]).column("hurt") == expected.tolist()


def test_an_incomplete_year_is_compared_like_for_like(ask):
    answer = ask("crashes", periods=[2022, 2023], change="difference")
    assert answer.column("crashes_start") == [crashes("2022-01-01", "2022-03-15")]
    assert answer.headline == 0 and "January 1, 2022 to March 15, 2022" in answer.text


def test_an_incomplete_period_ends_no_trend_and_wins_no_ranking(ask):
    trend = ask("crashes", by=["year"])
    assert "2023" not in trend.text and "March 15, 2023" in trend.finding("incomplete")
    assert (
        ask("crashes", periods=[2023], by=["month"], rank={"order": "lowest"}).headline
        == "2023-02-01"
    )


def test_each_month_against_a_year_earlier(ask):
    then = [{"compare": "time", "against": "year_before"}]
    birch = ask("crashes", filters={"county": ["Birch"]}, by=["month"], then=then)
    changes = dict(zip(birch.column("month"), birch.column("change"), strict=True))
    assert min(changes) == "2022-01-01" and max(changes) == "2023-02-01"
    assert {month for month, change in changes.items() if change} == {"2022-06-01"}


def test_a_month_without_events_has_none(ask):
    then = [{"summarize": "mean", "over": ["time"]}]
    answer = ask("crashes", periods=[2021], by=["county", "month"], then=then)
    assert answer.column("mean_crashes") == pytest.approx([365 / 12, 22 / 12])


def test_a_running_total_is_each_series_last_value_even_after_it_stops(ask):
    assert ask("deaths", by=["month"]).column("deaths") == [30 + 300, 58 + 580, 89 + 580, 119 + 580]
    assert ask("deaths").text == "The number of deaths was 699 as of April 30, 2021."


def test_a_stock_is_its_level_on_the_last_day(ask):
    assert ask("beds", periods=["2021-02"]).headline == 100 + 58 % 7 + 50
    assert ask("beds", periods=["2021-Q1"]).headline == 100 + 89 % 7


def test_only_a_flow_adds_up_over_time(ask):
    options = {"periods": ["2021-01 to 2021-03"], "then": [{"summarize": "total"}]}
    assert ask("crashes", **options).headline == crashes("2021-01-01", "2021-03-31")
    for measure in ("deaths", "beds"):
        with pytest.raises(Refusal, match="does not add up over periods"):
            ask(measure, **options)


def test_aggregates_that_cannot_be_pooled_from_subtotals(ask):
    hurt = CRASHES.hurt
    answer = ask("worst", "typical", "drivers", "weighted")
    assert answer.outcome.rows[0][1:] == pytest.approx(
        [hurt.max(), hurt.median(), CRASHES.driver.nunique(), (hurt * hurt).sum() / hurt.sum()]
    )


def test_an_undated_divisor_serves_every_period(ask):
    answer = ask("crashes", periods=[2021, 2022], by=["county"], per="residents")
    assert answer.column("crashes_per_residents") == pytest.approx([0.365, 0.365, 0.11, 0.12])


@pytest.mark.parametrize(
    ("periods", "message"),
    [
        ([2019], "not loaded for 2019. Loaded: January 1, 2021 to March 15, 2023"),
        ([2021, "2021-03"], "overlap"),
        (["last spring"], "is not a period of this data"),
    ],
)
def test_periods_that_cannot_be_read(ask, periods, message):
    with pytest.raises(Refusal, match=message):
        ask("crashes", periods=periods)
