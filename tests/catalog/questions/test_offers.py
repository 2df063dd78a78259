import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catalog.plans import compile_request
from catalog.types import Reading

PIECES = [
    "enrollment", "tuition", "acceptance rate", "degrees", "Pell grants", "faculty salary",
    "how many", "what share of", "women", "Black", "undergrads", "for-profits", "colleges",
    "in Ohio", "Texas", "UQ", "Thistledown College", "by state", "by race", "in 2021", "since 2019",
    "fiscal 2020", "change", "largest", "top 3", "median", "average", "per student", "vs", "not",
    "with at least 500 students", "and", "small", "lately", "frobnicate", "story", "?", ",",
]  # fmt: skip
MESSAGES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map(" ".join)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(MESSAGES, min_size=1, max_size=2))
def test_every_offer_runs_as_it_was_stored(sample, thread):
    for offer in sample.read(*thread).rivals:
        taken = sample.read(*thread, offer.label)
        assert taken.request == offer.request
        sample.model.fetch(compile_request(sample.model, taken.request).sql)


def test_an_unknown_word_is_named_and_the_rest_is_offered(sample):
    reading = sample.read("left-handed enrollment in Texas, fall 2021")
    assert reading.request is None
    assert "“handed”" in reading.ask
    assert reading.rivals[0].label == "Number of students enrolled at colleges in Texas, fall 2021"


@pytest.mark.parametrize("reply", ["yes", "Yes please", "1", "the first one"])
def test_a_short_reply_takes_the_first_offer(sample, reply):
    assert sample.label("zorbly enrollment in Texas", reply) == {"enrollment", "state=TX"}


def test_a_yes_chooses_no_namesake(sample):
    assert sample.read("Thistledown College enrollment", "yes").request is None


@pytest.mark.parametrize("refused", ["what about zorbly?", "and in fall 1999?", "and their debt?"])
def test_a_refusal_leaves_nothing_behind(sample, refused):
    thread = ["enrollment in Texas, fall 2021", refused, "and in Ohio?"]
    assert sample.label(*thread) == {"enrollment", "state=OH", "2021"}


def test_an_edit_of_an_offer_is_only_offered(sample):
    reading = sample.read("zorbly enrollment in Texas", "and in Ohio?")
    assert reading.request is None
    assert reading.rivals[0].request.filters == {"state": ["OH"]}


def test_an_answer_with_no_plan_is_not_passed_over(sample):
    history = [sample.read("enrollment in Texas"), Reading(unexplained=["a model's own SQL"])]
    assert sample.reader.read("and in Ohio?", history=history).request is None


def test_two_questions_are_both_offered(sample):
    reading = sample.read("How many students were in Ohio in 2021? What was tuition in Texas?")
    assert [each.request.measures for each in reading.rivals[:2]] == [["enrollment"], ["tuition"]]


def test_a_period_that_is_not_loaded_is_refused_with_the_nearest(sample):
    reading = sample.read("enrollment in Texas in fall 1999")
    assert "not loaded" in reading.obstacle
    assert reading.rivals[0].request.periods == []


def test_up_or_down_shows_the_trend(sample):
    assert sample.label("enrollment in Texas", "is it up or down?") == {
        "enrollment",
        "state=TX",
        "all",
    }


def test_a_measure_like_an_unknown_word_is_only_offered(sample):
    reading = sample.reader.read("the damage at UQ", suggest=lambda words, dataset: ["tuition"])
    assert reading.request is None
    assert reading.rivals[0].request.measures == ["tuition"]


def test_a_name_alone_gets_the_profile(sample):
    request = sample.read("tell me about Inkwell University").request
    assert {"enrollment", "acceptance_rate", "tuition"} <= set(request.measures)
    assert sample.label("tell me about Inkwell University", "and enrollment in 2020?") == {
        "enrollment", "institution=900016", "2020",
    }  # fmt: skip
