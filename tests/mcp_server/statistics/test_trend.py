"""Expected values are worked from the formulas, with t from a printed table."""

from math import sqrt

import pytest

from catalog.errors import Refusal
from catalog.types import Column, Finding
from tests.mcp_server.made_up import RATE, STUDENTS, YEAR, result

T_3 = 3.182446


def series(*values, column=STUDENTS, years=YEAR):
    return result([years, column], list(enumerate(values, 2018)))


RISING = series(100, 104, 106, 112, 113)


def test_trend_has_an_interval_and_a_back_test(run):
    found = run(RISING, method="trend")
    # Sxy = 34 and Sxx = 10; the squared residuals sum to 120 - 34 * 3.4.
    margin = T_3 * sqrt(4.4 / 3 / 10)
    figures = [found.first[name] for name in ("per_year", "per_year_low", "per_year_high")]
    assert figures == pytest.approx([3.4, 3.4 - margin, 3.4 + margin])
    # The first three years predict 109 1/3 for 112; the first four, 115 for 113.
    assert found.first["backtest_error"] == pytest.approx((8 / 3 + 2) / 2)
    assert found.chart().request.kind == "line"


@pytest.mark.parametrize(
    ("values", "words"),
    [
        (
            (113, 112, 106, 104, 100),
            "fell by about 3.40 a year from fall 2018 to fall 2022, likely between 2.18 and 4.62.",
        ),
        ((100, 104, 99, 103, 101), "no clear trend"),
        ((100, 100, 100, 100, 100), "no clear trend"),
    ],
)
def test_trend_in_words(run, values, words):
    assert words in run(series(*values), method="trend").text


def test_forecast_adds_the_average_change_to_the_last_figure(run):
    found = run(series(100, 104, 106, 112, 113, column=RATE), method="forecast", horizon=1)
    # The steps 4, 2, 6 and 1 have mean 3.25 and variance 14.75 / 3.
    margin = T_3 * sqrt(14.75 / 3 * (1 + 1 / 4))
    last = found.rows[-1]
    assert (last["year"], last["status"], last["value"]) == (2023, "projected", 116.25)
    assert [last["value_low"], last["value_high"]] == pytest.approx(
        [116.25 - margin, 116.25 + margin]
    )
    assert (last["backtest_error"], last["no_change_error"]) == (3, 3.5)
    assert "is projected at" in found.chart().alt_text
    with pytest.raises(Refusal, match="projection"):
        found.chart(kind="bar")


def test_a_count_is_projected_in_whole_numbers(run):
    last = run(RISING, method="forecast").rows[-1]
    figures = ("value", "value_low", "value_high", "no_change_error")
    assert [last[name] for name in figures] == [116, 108, 124, 4]


def test_what_has_closed_is_not_projected(run):
    closed = Finding(rule="closure", severity="note", message="Tarn College has closed.")
    with pytest.raises(Refusal, match="Tarn College has closed"):
        run(RISING.model_copy(update={"findings": [closed]}), method="forecast")


def test_a_projected_period_is_named_like_the_others(run):
    labels = {str(year): f"{year}-{year - 1999}" for year in range(2018, 2023)}
    years = Column(name="year", type="INTEGER", unit="year", labels=labels)
    assert "in 2023-24" in run(series(50, 51, 53, 54, 56, years=years), method="forecast").text


REDEFINED = Finding(rule="not_comparable", severity="warning", message="The test changed.")
COVERAGE = [(2018 + n, 100 + n, 50 if n < 3 else 30) for n in range(6)]


@pytest.mark.parametrize(
    ("rows", "options", "words"),
    [
        (series(1, 2, 3, 4), {}, "at least 5 periods"),
        (series(100, None, 102, 103, 104, 105, 106), {}, "missing .* Set start to 2020"),
        (series(100, 101, 190, 192, 191, 194), {}, "breaks.* fall 2019 and fall 2020"),
        (result([YEAR, STUDENTS, "institutions_reporting"], COVERAGE), {}, "from 50 to 30"),
        (RISING.model_copy(update={"findings": [REDEFINED]}), {}, "The test changed. Query"),
        (RISING, {"horizon": 2}, "only 1 ahead"),
        (series(80, 85, 90, 94, 99, column=RATE), {}, "impossible"),
        (result([YEAR, "s", STUDENTS], [(2019, "a", 1), (2019, "b", 2)]), {}, "2 series"),
    ],
)
def test_refusals(run, rows, options, words):
    with pytest.raises(Refusal, match=words):
        run(rows, method="forecast", **options)
