import json
from collections import defaultdict
from datetime import date

import pytest

from catalog.plans import alternatives, compile_request
from catalog.types import MeasureRequest, Reading
from tests.questions.labels import FOLDER, cases, label_for

TODAY = date(2026, 12, 31)
OPEN = ({"ask"}, {"decline"})


def named(name):
    return [pytest.param(*case, id=" // ".join(case[0])) for case in cases(FOLDER / f"{name}.txt")]


def outcome(asker, thread, label, **options):
    """A question labelled as open may be asked about or refused, but never answered."""
    reading = asker.read(*thread, **options)
    if reading.request:
        return "right" if label_for(reading.request, asker.model) == label else "wrong"
    offered = [label_for(each.request, asker.model) for each in reading.rivals if each.request]
    if label in OPEN:
        return "right"
    return "first offer" if offered[:1] == [label] else "offered" if label in offered else "missed"


@pytest.mark.parametrize(("thread", "label"), named("sample"))
def test_reads_the_sample(sample, thread, label):
    assert outcome(sample, thread, label) == "right"


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["reporters", "neighbours", "wording", "traps", "conditions", "structure", "threads"]
)
def test_no_question_is_read_as_another(real, name):
    read = defaultdict(list)
    for thread, label in cases(FOLDER / f"{name}.txt"):
        read[outcome(real, thread, label, today=TODAY)].append(thread)
    assert read["wrong"] == []
    assert len(read["right"] + read["first offer"]) >= 0.95 * sum(map(len, read.values())), read


@pytest.mark.slow
@pytest.mark.parametrize(("thread", "label"), named("manual"))
def test_the_manuals_examples_are_answered_outright(real, thread, label):
    assert outcome(real, thread, label, today=TODAY) == "right"


@pytest.mark.slow
def test_a_restated_question_is_read_as_itself_or_not_at_all(real):
    readings = (real.read(*thread, today=TODAY) for thread, _ in cases(FOLDER / "reporters.txt"))
    again = {each.restated: real.read(each.restated).restated for each in readings if each.restated}
    assert {asked: read for asked, read in again.items() if read not in (asked, None)} == {}


def test_namesakes_are_told_apart_largest_first(sample):
    labels = [rival.label for rival in sample.read("Thistledown College enrollment").rivals]
    assert [label.partition(";")[0] for label in labels] == [
        "Thistledown College (Thistledown, NY",
        "Thistledown College (Nettlecombe, OH",
    ]


def test_conventions_and_mended_typos_are_stated(sample):
    assert sample.read("UQ enrollmnet in 2020 and 2021").assumptions == [
        "“UQ” is University of Quillhaven (Quillhaven, TX).",
        "“enrollmnet” is read as “enrollment”.",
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
        for phrase in alternatives(compile_request(real.model, first.request)):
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
