"""Every measure, by each of its own dimensions, passes the rules of meaning and can be worded."""

from contextlib import suppress

import pytest

from catalog.errors import Refusal
from catalog.plans import check_request
from catalog.types import MeasureRequest
from tests.catalog.plans.ipeds import IPEDS

pytestmark = pytest.mark.slow

LISTED = [id for id, measure in IPEDS.measures.items() if measure.listed]


def answerable(model, measure):
    filters = {"aid_type": ["pell"]} if measure in ("aid_recipients", "aid_share") else {}
    own = [[id] for id in model.dimensions_of(measure) if not model.dimension(id).directory]
    for by in [[], *own]:
        with suppress(Refusal):
            check_request(model, MeasureRequest(measures=[measure], filters=filters, by=by))
            yield {"filters": filters, "by": by}


@pytest.mark.parametrize("measure", LISTED)
def test_a_measure_passes_the_rules(ask_real, measure):
    answers = [ask_real(measure, **options) for options in answerable(ask_real.model, measure)]
    assert answers[0].outcome.rows
    for answer in answers:
        assert "{" not in answer.text and "not reported" not in answer.text, answer.text
        assert not [each for each in answer.outcome.findings if each.rule == "no_population"]


def test_a_rate_by_the_dimension_that_its_whole_lacks_is_each_groups_own(ask_real):
    for measure, by, value in [
        ("online_share", "online", "some"),
        ("aid_share", "aid_type", "pell"),
    ]:
        alone = ask_real(measure, periods=[2021], filters={by: [value]}).outcome.rows[0][1]
        rows = ask_real(measure, periods=[2021], by=[by]).outcome.rows
        assert len(rows) > 1
        assert pytest.approx(alone) in [row[2] for row in rows]
