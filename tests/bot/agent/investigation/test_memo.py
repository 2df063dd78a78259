import json
import re

import pytest

from bot.agent.investigation.asking import asked_for
from bot.settings import Settings
from catalog.sources.files.formats import File
from mcp_server.access import OPERATOR
from mcp_server.datasets.keeping import add_upload
from mcp_server.desk import Desk
from mcp_server.types import FileOptions
from tests.fakes.claude import FakeClaude, call, last_results, section, text, turn

STORY = "What's the story in enrollment from fall 2019 to 2022?"
SUBJECT = STORY.partition(" in ")[2].rstrip("?")


def leads(answer):
    return re.findall(r"^([A-Z ]+)\n", answer.text, re.MULTILINE)


def steps(desk, answer, *kinds):
    return desk.traces.steps(desk.traces.open(OPERATOR, answer.trace_id), *kinds)


@pytest.mark.parametrize(
    ("question", "subject"),
    [
        ("whats the story with tuition?", "tuition"),
        ("Can you investigate applications since 2019", "applications since 2019"),
        ("Is there a story here?", ""),
        ("For my story, how many colleges are there?", None),
        ("also by state", None),
    ],
)
def test_what_asks_for_an_investigation(question, subject):
    ask = asked_for(question, [])
    assert (ask and ask.subject) == subject


async def test_a_memo_has_leads_and_its_plan_can_be_changed(converse, sample_desk):
    memo, changed, plain = await converse(STORY, "skip drivers and add state", "only women")
    assert 3 <= len(leads(memo)) == memo.text.count("\nCaveat: ") == memo.text.count("\nNext: ")
    assert len(memo.pictures) == len(leads(memo)) + 1
    assert not any(caveat.message in memo.text for caveat in memo.caveats)
    assert "DRIVERS" in set(leads(memo)) - set(leads(changed))
    assert "BY STATE" in set(leads(changed)) - set(leads(memo))
    assert changed.value == memo.value
    plans = [step.content["text"] for step in steps(sample_desk, memo, "plan")]
    assert plans[0] in memo.text
    assert plans[1] in changed.text
    assert not leads(plain)
    assert "fall 2019 to" in plain.text


@pytest.mark.slow
async def test_an_ambiguous_subject_is_asked_about_and_then_investigated(converse):
    asked, memo = await converse("What's the story in enrollment at Thistledown College?", "1")
    assert asked.status == "clarify"
    assert len(leads(memo)) >= 3
    assert any("The change is taken from" in line for line in memo.assumptions)


@pytest.mark.slow
async def test_groups_are_named_whatever_their_column_is_called(converse, tmp_path):
    rows = "2021,Open,100\n2021,Closed,200\n2022,Open,150\n2022,Closed,190\n"
    file = File("cases.csv", f"year,status,total_paid\n{rows}".encode())
    with Desk(Settings(home=tmp_path)) as desk:
        add_upload(desk.settings, OPERATOR, [file], FileOptions())
        (memo,) = await converse("What's the story in total paid?", desk=desk)
    assert "• Open: up 50 (50.0%) to 150" in memo.text


async def test_what_is_not_understood_is_not_investigated(converse):
    (answer,) = await converse("What's the story in enrollment of beekeepers?")
    assert answer.status == "clarify"
    assert "beekeepers" in answer.text


@pytest.mark.slow
async def test_an_angle_that_the_data_lacks_is_refused_with_the_reason(converse):
    *_, refused = await converse("Investigate the acceptance rate in Montana", "also by race")
    assert refused.status == "declined"
    assert "race" in refused.text


@pytest.mark.slow
async def test_a_model_may_choose_angles_and_write_but_types_no_figure(converse):
    def rewrite(request):
        assert "You typed a figure" in last_results(request)[0]
        draft = json.loads(section(request, "draft"))
        return turn(call("submit_answer", text=f"In short. {draft['text']}"))

    plan = turn(
        call("plan_investigation", subject=SUBJECT, add=["sex"], skip=["outliers", "drivers"])
    )
    typed = turn(call("submit_answer", text="Enrollment fell by 123 students."))
    async with FakeClaude(plan, typed, rewrite) as claude:
        (memo,) = await converse(STORY, **claude.settings)
    assert "In short." in memo.text
    assert leads(memo) == ["BY CONTROL", "BY CARNEGIE CLASS", "BY SEX"]
    assert len(memo.pictures) == 4
    assert not claude.rejections


@pytest.mark.slow
async def test_the_standard_memo_stands_if_the_model_fails(converse):
    plan = turn(call("plan_investigation", subject=SUBJECT))
    async with FakeClaude(plan, otherwise=turn(text("It fell by half."))) as claude:
        (memo,) = await converse(STORY, **claude.settings)
    assert memo.status == "answered"
    assert "DRIVERS" in leads(memo)
    assert "half" not in memo.text


@pytest.mark.slow
async def test_graduate_enrollment(converse, real_desk):
    question = "What's the story in graduate enrollment from fall 2019 to 2020?"
    (memo,) = await converse(question, desk=real_desk)
    assert "from 3,072,784 in fall 2019 to 3,143,014 in fall 2020" in memo.text
    assert leads(memo) == ["BY CONTROL", "BY CARNEGIE CLASS", "DRIVERS", "OUTLIERS"]
    assert "in both periods:\n• Liberty University: up 6,800" in memo.text
    assert "• The Pennsylvania State" not in memo.text and "• Pennsylvania State" not in memo.text


@pytest.mark.slow
@pytest.mark.parametrize(
    "subject",
    [
        "Pell grant dollars",
        "six-year graduation rates at HBCUs",
        "the share of students who are Hispanic in Ohio",
        "Yale's endowment since 2019",
        "SAT math scores",
        "the number of colleges",
    ],
)
async def test_other_kinds_of_figure(converse, real_desk, subject):
    (memo,) = await converse(f"What's the story in {subject}?", desk=real_desk)
    assert 3 <= len(leads(memo)) <= min(5, len(memo.pictures)), memo.text
    named = [re.findall(r"^• (.*): ", lead, re.MULTILINE) for lead in memo.text.split("\n\n")]
    assert all(len(set(names)) == len(names) for names in named)
