"""Questions that take several operations are one request each, on the real data."""

import json
from pathlib import Path

import pytest
import yaml

pytestmark = pytest.mark.slow

REQUESTS = yaml.safe_load(Path(__file__).with_name("composed.yaml").read_text("utf-8"))


@pytest.fixture(scope="module")
def composed(shared):
    lines = (shared / "questions" / "threads.jsonl").read_text("utf-8").splitlines()
    return {case["id"]: case for case in map(json.loads, lines) if case["kind"] == "composed"}


def test_every_composed_question_has_a_request(composed):
    assert composed.keys() == REQUESTS.keys()


@pytest.mark.parametrize("id", REQUESTS)
def test_one_request_gives_the_value(ask_real, composed, id):
    options, case = dict(REQUESTS[id]), composed[id]
    headline = ask_real(*options.pop("measures"), **options).headline
    right = (
        pytest.approx(case["value"], abs=case["tolerance"]) if case["tolerance"] else case["value"]
    )
    assert headline == right


def test_the_median_college_fell_while_the_median_rose(ask_real):
    options = {"periods": [2017, 2021], "change": "percent"}
    each = ask_real("enrollment", **options, by=["institution"], then=[{"summarize": "median"}])
    assert each.headline == pytest.approx(-4.9, abs=0.05) and "a fall of 4.9%" in each.text
    assert ask_real("enrollment", **options, across="median").text.startswith(
        "The median number of students enrolled"
    )


def test_a_filter_as_of_another_year(ask_real):
    then = {"filters": {"sector": ["public_two_year"]}, "periods": [2010]}
    now = {"filters": {"sector": ["public_four_year"]}, "periods": [2021]}
    assert ask_real("institutions", **now, thresholds=[then]).text == (
        "In 2021-22, 101 U.S. public four-year colleges that take federal student aid were public "
        "two-year colleges in 2010-11."
    )
