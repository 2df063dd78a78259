import json
from datetime import date

import pytest

from catalog.plans import compile_request
from catalog.types import MeasureRequest, Reading
from tests.questions.labels import FOLDER, cases

TODAY = date(2026, 12, 31)
OPEN = ({"ask"}, {"decline"})


def named(name):
    return [pytest.param(*case, id=" // ".join(case[0])) for case in cases(FOLDER / f"{name}.txt")]


@pytest.mark.parametrize(("thread", "label"), named("sample"))
def test_reads_the_sample(sample, thread, label):
    assert sample.label(*thread) == label


@pytest.mark.slow
@pytest.mark.parametrize("name", ["reporters", "neighbours", "wording"])
def test_real_questions_are_read_rightly_or_not_at_all(real, name):
    read = [
        (thread, label, real.label(*thread, today=TODAY))
        for thread, label in cases(FOLDER / f"{name}.txt")
    ]
    missed = [(thread, got) for thread, label, got in read if got != label]
    assert [each for each in missed if each[1] not in OPEN] == []
    assert len(missed) <= len(read) / 10, missed


@pytest.mark.slow
@pytest.mark.parametrize("name", ["traps", "conditions", "structure", "threads"])
def test_traps_are_never_read_as_another_question(real, name):
    traps = list(cases(FOLDER / f"{name}.txt"))
    assert [(thread, real.label(*thread, today=TODAY)) for thread, _ in traps] == traps


@pytest.mark.slow
def test_a_restated_question_is_read_as_itself_or_not_at_all(real):
    readings = (real.read(*thread, today=TODAY) for thread, _ in cases(FOLDER / "reporters.txt"))
    again = {each.restated: real.read(each.restated).restated for each in readings if each.restated}
    assert {asked: read for asked, read in again.items() if read not in (asked, None)} == {}


@pytest.mark.parametrize(
    "question",
    [
        "enrollment at Thistledown College",
        "enrollment at small colleges",
        "how has enrollment changed",
        "numbers for Inkwell University",
        "share of women at for-profits",
        "enrollment in fiscal 2021",
    ],
)
def test_every_option_moves_the_thread_on(sample, question):
    asked = sample.read(question)
    assert asked.rivals
    for rival in asked.rivals:
        reply = sample.read(question, rival.label)
        assert reply.ask != asked.ask
        assert reply.unexplained == []


def test_namesakes_are_told_apart_largest_first(sample):
    labels = [rival.label for rival in sample.read("Thistledown College enrollment").rivals]
    assert [label.partition(";")[0] for label in labels] == [
        "Thistledown College (Thistledown, NY",
        "Thistledown College (Nettlecombe, OH",
    ]


def test_conventions_and_mended_typos_are_stated(sample):
    assert sample.read("UQ enrollmnet in 2020 and 2021").assumptions == [
        "“enrollmnet” is read as “enrollment”.",
        "“UQ” is University of Quillhaven (Quillhaven, TX).",
        "“2020” and “2021” are read as fall 2020 and fall 2021.",
    ]


def test_a_follow_up_is_restated_with_what_it_inherits(sample):
    reading = sample.read("graduate enrollment in Texas, fall 2021", "and in Ohio?")
    assert reading.restated == "Number of graduate students enrolled at colleges in Ohio, fall 2021"


def test_a_turn_that_a_model_answered_can_be_followed(sample):
    earlier = MeasureRequest(
        measures=["applications"], periods=["fall 2021"], filters={"state": ["Texas"]}
    )
    reading = sample.reader.read("only publics", history=[Reading(request=earlier)])
    assert (
        reading.restated == "Number of freshman applications at public colleges in Texas, fall 2021"
    )


def test_a_query_lists_the_entities_that_it_names(sample):
    found = sample.reader.entities("Thistledown College against UQ")
    assert [entity.id for entity in found] == [900018, 900023, 900001]


def test_a_very_long_message_is_refused(sample):
    assert "2,000 characters" in sample.read("enrollment " * 200).obstacle


@pytest.mark.slow
def test_every_alternative_can_be_read_as_a_follow_up(real, shared):
    lines = (shared / "questions" / "published.jsonl").read_text().splitlines()[::7]
    questions = [json.loads(line)["question"] for line in lines]
    questions += ["revenue from 2018 to 2021", "enrollment in Texas since 2017", "UCLA enrollment"]
    for question in questions:
        first = real.read(question)
        for phrase in compile_request(real.model, first.request).alternatives:
            second = real.read(question, phrase)
            assert second.request not in (None, first.request), (question, phrase, second)
            assert second.request.filters == first.request.filters, (question, phrase)


@pytest.mark.parametrize(
    ("thread", "words"),
    [
        (["enrollment in Texas (for a commuter story)"], "is set aside"),
        (["enrollment in Texas", "enrollment at for-profits in fall 2021"], "not carried over"),
        (["women in Texas"], "No figure is named"),
    ],
)
def test_what_is_passed_over_is_stated(sample, thread, words):
    assert any(words in each for each in sample.read(*thread).assumptions)
