import pytest

from catalog.errors import Refusal
from tests.mcp_server.made_up import RATE, STUDENTS, YEAR, result

ORDINARY = [(f"College {n}", 1000, 1000 + 10 * n, 1000) for n in range(-5, 6)]


def colleges(*changes, column=STUDENTS):
    rows = [
        (name, number, year, count)
        for number, (name, *counts) in enumerate([*ORDINARY, *changes])
        for year, count in zip((2019, 2020, 2021), counts, strict=True)
        if count is not None
    ]
    return result(["institution", "institution_id", YEAR, column], rows)


def test_tells_a_jump_from_a_break_and_leaves_out_the_small(run):
    rows = colleges(
        ("Tarn-Main", 5000, 9000, 9000),
        ("Tarn-East", 3900, None, None),
        ("Blip", 1000, 3000, 1050),
        ("Boom", 1000, 1900, 2000),
        ("Gone", 800, 0, 0),
        ("Tiny", 5, 90, 90),
    )
    found = run(rows, method="outliers", end=2020)
    assert {row["name"]: row["reading"] for row in found.rows} == {
        "Tarn-Main": "likely break: merged or split",
        "Blip": "likely break: reversed in the next period",
        "Boom": "no sign of a break",
        "Gone": "likely break: fell to zero",
    }
    assert found.printed(found.result.headline) == "Boom"
    assert found.chart().request.series == "reading"


def test_the_score_is_the_modified_z_score(run):
    # Percent changes -5..5 and 50: the median is 0.5, and the median distance from it 3.
    found = run(colleges(("Boom", 1000, 1500, None)), method="outliers", end=2020)
    assert found.first["score"] == pytest.approx(0.6745 * 49.5 / 3)


def test_finding_none_is_an_answer(run):
    found = run(colleges(), method="outliers", end=2020)
    assert found.text == "Enrollment: of 11 compared, none stands far from the rest."
    assert found.result.headline is None


def test_one_period_is_compared_by_level(run):
    rows = result(["state", RATE], [(f"s{n}", 50 + n) for n in range(9)] + [("Odd", 5)])
    assert (
        "The farthest is Odd, at 5.0% against a median of 53.5%"
        in run(rows, method="outliers").text
    )


def test_refuses_too_few_groups_and_rates_of_unknown_size(run):
    with pytest.raises(Refusal, match="outliers need 8"):
        run(colleges(), method="outliers", min_size=5000)
    with pytest.raises(Refusal, match="name it in weight"):
        run(colleges(column=RATE), method="outliers")
