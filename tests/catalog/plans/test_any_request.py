"""Whatever the compiler accepts must pass the guard, and its words must pass `submit_answer`."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.settings import Settings
from catalog.errors import Refusal
from catalog.plans import check_request
from catalog.types import MeasureRequest
from mcp_server.access import OPERATOR
from mcp_server.desk import Desk
from mcp_server.session import Session
from mcp_server.tools.answers import submit_answer
from mcp_server.tools.queries import query_measure
from mcp_server.types import Submission

SEXES = {"gap": "sex", "filters": {"sex": ["men", "women"]}}
FIGURES = [
    {"measure": "enrollment"},
    {"measure": "enrollment", "filters": {"age": ["25_and_over"]}},
    {"measure": "enrollment", "filters": {"race": ["two_or_more"]}, "share": ["race"]},
    {"measure": "enrollment", **SEXES},
    {"measure": "acceptance_rate", **SEXES},
    {"measure": "institutions"},
    {"measure": "graduation_rate"},
    {"measure": "tuition"},
    {"measure": "applications", "per": "enrollment"},
    {"measure": "applications", "minus": "enrollment"},
    {"measure": "admissions", "percent_of": "applications"},
    {"measure": "acceptance_rate", "minus": "admissions_yield"},
]
# Among these are ties (states), a name with a digit (R1), one row, zeros and no rows at all.
PLACES = [
    {},
    {"state": ["OH", "AL"]},
    {"carnegie": ["r1"]},
    {"institution": [900001]},
    {"institution": [900004, 900021]},
    {"state": ["MT"], "hbcu": ["yes"]},
]
TIMES = [
    {},
    {"periods": ["2019 to 2021"]},
    {"periods": [2019, 2023], "change": "percent"},
    {"periods": [2019, 2021], "change": "difference", "same_institutions": True},
]
SHAPES = [
    {},
    {"by": ["state"]},
    {"by": ["control"], "across": "median"},
    {"across": "count"},
    {"peers": True},
    {"rank": {"order": "lowest"}},
    {"rank": {"place": 3}},
    {"rank": {"find": 900004, "limit": 2}},
    {"by": ["state"], "rank": {"place": 2}},
    {"by": ["state"], "rank": {"find": "AL"}},
]
CUTS = [
    {"more_than": 0},
    {"less_than": -2.5},
    {"at_least": 40, "at_most": 12_345},
    {"more_than": 10**9},
    {"rank": {"limit": 1}},
    {"rank": {"limit": 7, "order": "lowest"}},
    {"rank": {"limit": 2}, "periods": [2019, 2021], "change": "percent"},
]


@st.composite
def requests(draw):
    def pick(options):
        return draw(st.sampled_from(options))

    figure = dict(pick(FIGURES))
    request = {"measures": [figure.pop("measure")], **figure, **pick(TIMES), **pick(SHAPES)}
    request["filters"] = figure.get("filters", {}) | pick(PLACES)
    if "gap" in request:
        request["gap_as"] = pick(["difference", "ratio", "percent"])
    request["thresholds"] = [pick(FIGURES) | pick(CUTS) for _ in range(pick([0, 1, 1, 2]))]
    if request["thresholds"] and pick([False, True]):
        request["share"] = [*request.get("share", []), "thresholds"]
    return MeasureRequest(**request)


@pytest.fixture(scope="module")
def sample_desk(sample_home, tmp_path_factory):
    state = tmp_path_factory.mktemp("state") / "state.db"
    with Desk(Settings(home=sample_home, database_url=f"sqlite:///{state}")) as desk:
        yield desk


def is_valid(model, request):
    try:
        return bool(check_request(model, request))
    except Refusal:
        return False


@pytest.mark.slow
@settings(max_examples=150, suppress_health_check=["filter_too_much", "too_slow"])
@given(request_=requests())
def test_the_words_of_any_result_can_be_submitted(ask, sample_desk, request_):
    assume(is_valid(ask.model, request_))
    session = Session.open(sample_desk, OPERATOR)
    result = query_measure(session, request_)
    said = [*result.assumptions, *(finding.message for finding in result.findings)]
    submission = Submission(text=result.sentence, assumptions=said[:10], illustrated=False)
    answer = submit_answer(session, submission)
    assert "{" not in answer.text and "None" not in answer.text
