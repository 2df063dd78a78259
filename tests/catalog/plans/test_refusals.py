"""Each refusal names its cause and what would be valid."""

import pytest

from catalog.errors import Refusal
from catalog.plans import check_request
from catalog.types import MeasureRequest

LARGEST = {"measure": "enrollment", "rank": {"limit": 3}}
CASES = [
    ({"measures": ["enrolment"]}, "Did you mean enrollment"),
    ({"periods": [2013]}, "not loaded for fall 2013. Loaded: fall 2018 to fall 2023"),
    ({"periods": ["2016-2020"]}, "not loaded for fall 2016"),
    ({"periods": ["FY2021"]}, "written like 'fall 2021'"),
    ({"filters": {"state": ["Texs"]}}, "Did you mean Texas"),
    ({"filters": {"state": []}}, "needs from 1"),
    ({"filters": {"colour": ["red"]}}, "no dimension 'colour'"),
    ({"filters": {"institution": ["1 OR 1=1"]}}, "No loaded directory has the unitid"),
    ({"filters": {"online": ["any"]}}, "needs the ef_a_dist tables"),
    (
        {"filters": {"age": ["under_25", "18_to_24", "25_to_29"], "race": ["black"]}},
        "No table crosses",
    ),
    ({"filters": {"carnegie_2021": ["r1"]}, "periods": [2019]}, "Loaded: fall 2021 to fall 2023"),
    ({"filters": {"sex": ["men"]}, "exclude": {"sex": ["men"]}}, "must be a part of"),
    ({"measures": ["acceptance_rate"], "by": ["race"]}, "not reported by race"),
    (
        {"measures": ["applications"], "filters": {"student_level": ["graduate"]}},
        "not reported by level",
    ),
    ({"measures": ["enrollment", "tuition"], "filters": {"sex": ["women"]}}, "not reported by sex"),
    ({"measures": ["acceptance_rate"], "filters": {"sex": ["men"]}, "share": ["sex"]}, "is a rate"),
    ({"share": ["sex"]}, "by sex needs a filter or a breakdown"),
    ({"filters": {"sex": ["men"]}, "share": ["sex"], "whole": {"sex": ["women"]}}, "part of that"),
    ({"change": "percent"}, "needs two periods"),
    ({"gap": "sex"}, "by sex needs exactly two values"),
    ({"peers": True}, "exactly one institution"),
    ({"population": "everyone"}, "Valid: title_iv, degree_granting"),
    ({"constant_dollars": True}, "Only dollar figures"),
    ({"across": "median", "by": ["institution"]}, "cannot be given for each"),
    ({"minus": "enrollment"}, "against itself"),
    ({"minus": "tuition"}, "their units differ"),
    ({"percent_of": "acceptance_rate"}, "is a rate"),
    ({"per": "applications", "minus": "applications"}, "cannot be combined with a difference"),
    ({"measures": ["acceptance_rate"], "minus": "admissions_yield"}, "only for each institution"),
    ({"measures": ["applications"], "minus": "enrollment", "by": ["race"]}, "not reported by race"),
    ({"gap_as": "ratio"}, "which groups to compare"),
    ({"gap": "state", "filters": {"state": ["TX", "OH"]}, "rank": {}}, "say what is ranked"),
    ({"share": ["thresholds"]}, "needs a threshold"),
    ({"share": ["thresholds"], "thresholds": [LARGEST], "rank": {}}, "has no such share"),
    ({"share": ["thresholds"], "thresholds": [LARGEST], "across": "mean"}, "has no mean"),
    ({"thresholds": [LARGEST, LARGEST]}, "Only one ranking"),
    ({"thresholds": [LARGEST | {"rank": {"place": 2}}]}, "First ask who holds that place"),
    ({"thresholds": [LARGEST | {"periods": [2019, 2020]}]}, "takes one period"),
    ({"thresholds": [LARGEST | {"gap": "state"}]}, "only one state"),
    ({"rank": {"place": 2, "find": 900001}}, "not both"),
    ({"rank": {"find": 1}}, "No loaded directory has the unitid"),
    ({"rank": {"find": "TX"}, "by": ["state", "sex"]}, "with one breakdown"),
    ({"rank": {"find": "TX"}, "by": ["state"], "filters": {"state": ["TX"]}}, "no other places"),
    ({"rank": {"find": "private"}, "by": ["control"]}, "not one of the rows"),
]


@pytest.mark.parametrize(("options", "message"), CASES)
def test_what_cannot_be_answered_is_refused(ask, options, message):
    with pytest.raises(Refusal) as refusal:
        check_request(ask.model, MeasureRequest(**{"measures": ["enrollment"]} | options))
    assert message in str(refusal.value)
    assert "`" not in str(refusal.value)  # a reporter may read it
