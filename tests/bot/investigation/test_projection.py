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
