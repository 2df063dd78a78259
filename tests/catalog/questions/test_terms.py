import pytest

from catalog.types import Term

PEERS = Term(
    name="our peer group", meaning="two colleges", filters={"institution": [900001, 900016]}
)
DEGREES = Term(name="degrees", meaning="Degree-granting", population="degree_granting", always=True)
TEXAS = Term(name="Texas", meaning="Texas", filters={"state": ["TX"]}, always=True)


@pytest.mark.parametrize(
    ("message", "term"),
    [
        ("Always use degree-granting colleges", {"population": "degree_granting", "always": True}),
        ("our peer group is UQ, Orrery Tech and Inkwell University",
         {"name": "our peer group", "filters": {"institution": [900001, 900011, 900016]}}),
        ("by flagships we mean public R1s",
         {"name": "flagships", "filters": {"control": ["public"], "carnegie": ["r1"]}}),
    ],
)  # fmt: skip
def test_a_definition_is_proposed_and_not_answered(sample, message, term):
    reading = sample.read(message)
    assert reading.request is None
    assert reading.proposal.model_dump(include=set(term)) == term


def test_a_namesake_in_a_definition_is_asked_about_first(sample):
    message = "our rivals are UQ and Thistledown College"
    assert sample.read(message).proposal is None
    assert sample.read(message, "Ohio").proposal.filters == {"institution": [900001, 900023]}


def test_a_definition_with_an_unknown_word_is_not_proposed(sample):
    reading = sample.read("by flagships we mean famous publics")
    assert (reading.proposal, reading.unexplained) == (None, ["famous"])


def test_a_term_is_vocabulary_and_is_stated(sample):
    reading = sample.read("enrollment at our peers", terms=[PEERS])
    assert reading.request.filters == PEERS.filters
    assert reading.assumptions == ["“our peer group” means two colleges."]


@pytest.mark.parametrize(
    ("question", "label"),
    [
        ("enrollment", "enrollment state=TX population:degree_granting"),
        ("enrollment in Ohio", "enrollment state=OH population:degree_granting"),
        ("enrollment nationwide at Title IV colleges", "enrollment population:title_iv"),
        ("UZB enrollment", "enrollment institution=900009"),
    ],
)
def test_a_standing_choice_gives_way_to_the_question(sample, question, label):
    assert sample.label(question, terms=[DEGREES, TEXAS]) == set(label.split())
