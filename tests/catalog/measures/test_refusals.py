"""Each refusal names its cause and what would be valid."""

import pytest

from catalog.errors import Refusal
from catalog.measures import check_request
from catalog.types import MeasureRequest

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
    ({"share": ["sex"]}, "needs sex in `filters` or `by`"),
    ({"filters": {"sex": ["men"]}, "share": ["sex"], "whole": {"sex": ["women"]}}, "part of that"),
    ({"change": "percent"}, "needs two periods"),
    ({"gap": "sex"}, "two values of sex"),
    ({"peers": True}, "exactly one institution"),
    ({"population": "everyone"}, "Valid: title_iv, degree_granting"),
    ({"constant_dollars": True}, "Only dollar figures"),
    ({"thresholds": [{"measure": "enrollment"}]}, "needs at_least"),
    ({"across": "median", "by": ["institution"]}, "leave institution out"),
]


@pytest.mark.parametrize(("options", "message"), CASES)
def test_what_cannot_be_answered_is_refused(ask, options, message):
    with pytest.raises(Refusal) as refusal:
        check_request(ask.model, MeasureRequest(**{"measures": ["enrollment"]} | options))
    assert message in str(refusal.value)
