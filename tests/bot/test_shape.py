"""An answer in a thread, on the real data."""

import re

import pytest

from mcp_server.access import OPERATOR

pytestmark = pytest.mark.slow

NCES = "Source: National Center for Education Statistics, IPEDS"
QUESTIONS = [
    "How many students were enrolled in fall 2021?",
    "graduate enrollment by race from 2007 to 2022",
    "graduation rate by sector in 2021",
    "how has in-state tuition changed from 2017 to 2022",
    "tuition revenue per student at public colleges by year",
    "top 10 colleges by graduation rate",
    "what's the story in enrollment since 2017?",
]


async def test_one_figure_has_one_small_line(converse, real_desk):
    (answer,) = await converse(QUESTIONS[0], desk=real_desk)
    assert answer.source_line == f"{NCES} fall enrollment, 2021."
    assert (answer.warnings, answer.small_print) == ([], "Enrollment is the fall headcount.")
    assert any("Title IV" in assumption for assumption in answer.assumptions)


async def test_a_trend_says_each_thing_once_and_its_chart_has_the_same_credit(converse, real_desk):
    (answer,) = await converse("enrollment from 2007 to 2022", desk=real_desk)
    years = "2007, 2010 and 2017 to 2022 (2018 and 2022 provisional)"
    assert answer.source_line == f"{NCES} fall enrollment, {years}."
    assert [caveat.rule for caveat in answer.caveats] == [
        "turnover",
        "missing_periods",
        "revised",
        "provisional",
    ]
    assert (len(answer.warnings), answer.small_print.count("gaps")) == (1, 1)
    _, chart = real_desk.traces.open_step(OPERATOR, answer.pictures[0].chart_id)
    assert answer.source_line in " ".join(chart.content["spec"]["vconcat"][0]["title"]["text"])


@pytest.mark.parametrize("question", QUESTIONS)
async def test_no_file_is_named_and_every_follow_up_works(converse, real_desk, question):
    (answer,) = await converse(question, desk=real_desk)
    shown = " ".join([*answer.warnings, answer.source_line, answer.small_print])
    assert not re.search(r"\b[a-z_]+\d\d", shown)
    assert [caveat.rule for caveat in answer.caveats].count("provisional") <= 1
    assert 0 < len(answer.alternatives) <= 3
    for follow_up in answer.alternatives:
        _, then = await converse(question, follow_up, desk=real_desk)
        assert then.status == "answered", follow_up
        assert then.text != answer.text


async def test_each_option_can_be_typed(converse, real_desk):
    question = "enrollment at Miami in fall 2021"
    (which,) = await converse(question, desk=real_desk)
    answers = [(await converse(question, each, desk=real_desk))[1] for each in which.options]
    assert len({answer.value for answer in answers} - {None}) == len(which.options) > 1
