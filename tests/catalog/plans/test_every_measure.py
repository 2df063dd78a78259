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
        assert "{" not in answer.text and "not reported" not in answer.text
        assert not [each for each in answer.outcome.findings if each.rule == "no_population"]
