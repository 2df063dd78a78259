import pytest


async def test_a_projection_is_labelled_and_follows_the_average_change(converse):
    first, last, projected = await converse(
        "enrollment in Ohio in fall 2018", "and fall 2023?", "project that for the next two years"
    )
    assert projected.value == pytest.approx(last.value + 2 * (last.value - first.value) / 5)
    assert "is projected at" in projected.text
    assert "fall 2025" in projected.text
    assert "projection" in [caveat.rule for caveat in projected.caveats]
    assert projected.table.header[-1] == "High end"


@pytest.mark.parametrize(
    "question",
    [
        "How many will be enrolled in fall 2030?",
        "forecast enrollment for fall 2030",
        "project enrollment five years ahead",
        "projected enrollment for 2021",
        "project enrollment by state",
    ],
)
async def test_what_cannot_be_projected_is_declined(converse, question):
    (answer,) = await converse(question)
    assert answer.status == "declined"


async def test_a_clarified_projection_is_still_one(converse):
    which = "project enrollment at Thistledown College for the next two years"
    asked, projected = await converse(which, "the one in Ohio")
    assert asked.status == "clarify"
    assert "Thistledown College is projected at" in projected.text
    assert "fall 2025" in projected.text
    for fresh in ("enrollment in Ohio", "enrollment in Ohio in 2021"):
        _, plain = await converse(which, fresh)
        assert "students were enrolled at colleges in Ohio" in plain.text


@pytest.mark.parametrize("question", ["forecast", "project enrollment in fall 2020 for next year"])
async def test_a_refusal_quotes_no_words_that_were_not_said(converse, question):
    (answer,) = await converse(question)
    assert answer.status in ("declined", "clarify")
    assert "over time" not in answer.text
