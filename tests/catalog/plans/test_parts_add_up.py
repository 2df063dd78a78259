"""Whatever the filters, a breakdown adds up to its total, and so do a part and the rest."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catalog.plans import compile_request
from catalog.types import MeasureRequest

SAMPLE = {
    "enrollment": [
        "state",
        "control",
        "sector",
        "carnegie",
        "hbcu",
        "race",
        "sex",
        "attendance",
        "student_level",
    ],
    "institutions": ["state", "region", "level", "locale", "community_college"],
    "applications": ["state", "control", "sex"],
}
REAL = {
    "enrollment": ["state", "carnegie", "locale", "race", "attendance", "student_level"],
    "twelve_month_enrollment": ["region", "level", "race", "sex", "student_level"],
    "awards": ["state", "control", "field", "award_level", "sex"],
    "revenue": ["state", "sector", "accounting"],
    "employees": ["control", "occupation", "attendance"],
    "nonmedical_faculty": ["carnegie", "academic_rank", "sex"],
}


def figures(model, measure, **options):
    plan = compile_request(model, MeasureRequest(measures=[measure], periods=[2021], **options))
    at = list(plan.columns).index(plan.drawn[0])
    return [row[at] for row in model.fetch(plan.sql) if row[at] is not None]


def check_parts(model, cases, data):
    measure = data.draw(st.sampled_from(list(cases)))
    split, other = data.draw(st.permutations(cases[measure]))[:2]
    part, value = (data.draw(st.sampled_from(model.dimension(id).listed)) for id in (split, other))
    if "first_professional" in (part, value):
        return
    base = {"filters": {other: [value]}, "population": "all"}
    total = sum(figures(model, measure, **base))
    inside = figures(model, measure, **base | {"filters": {other: [value], split: [part]}})
    assert sum(figures(model, measure, **base, by=[split])) == total
    assert sum(inside) + sum(figures(model, measure, **base, exclude={split: [part]})) == total
    if total > 0:
        assert sum(figures(model, measure, **base, by=[split], share=[split])) == pytest.approx(100)


@settings(max_examples=20)
@given(st.data())
def test_parts_add_up_in_the_sample(ask, data):
    check_parts(ask.model, SAMPLE, data)


@pytest.mark.slow
@settings(max_examples=80)
@given(st.data())
def test_parts_add_up_in_the_real_data(ask_real, data):
    check_parts(ask_real.model, REAL, data)
