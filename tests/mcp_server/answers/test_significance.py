"""A model may say of a survey's estimates only what their margins allow."""

from dataclasses import replace

import pytest

from bot.settings import Settings
from catalog.errors import Refusal
from catalog.packs.census import demo
from catalog.types import MeasureRequest
from mcp_server.access import OPERATOR
from mcp_server.desk import Desk
from mcp_server.session import Session
from mcp_server.tools.answers import submit_answer
from mcp_server.tools.charts import render_chart
from mcp_server.tools.queries import query_measure
from mcp_server.types import ChartRequest, Marks, Submission

UNMARKED = Marks(faults=[], claims=[])
INCOME = "median_household_income"
COUNTIES = {"filters": {"state": ["OH"]}, "by": ["county"]}
CHANGE = {"periods": [2019, 2024], "change": "difference"}
OPENING = "In Ohio in 2020-2024, the median household income"
SINCE = "In Ohio from 2015-2019 to 2020-2024, in 2024 dollars, the median household income"


def cell(row, column=INCOME):
    return f"{{r1[#{row}].{column}}} (±{{r1[#{row}].{column}_moe}})"


def placed(row):
    return f"{cell(row)} in {{r1[#{row}].county}}"


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    demo.load(settings := Settings(home=tmp_path_factory.mktemp("survey")))
    with Desk(settings) as desk:
        yield desk


@pytest.mark.parametrize(
    ("query", "text", "fault"),
    [
        (COUNTIES, f"{OPENING} was {placed(1)}, higher than {placed(3)}.", None),
        (COUNTIES, f"{OPENING} was {placed(1)}, higher than {placed(2)}.", "cannot tell"),
        (COUNTIES, f"{OPENING} was lowest at {placed(3)}.", None),
        (COUNTIES, f"{OPENING} was highest at {placed(1)}.", "are level with"),
        (COUNTIES, f"{OPENING} was {{r1[#1].{INCOME}}} in {{r1[#1].county}}.", "Give its margin"),
        (COUNTIES | CHANGE, f"{SINCE} in {{r1[#1].county}} rose by {cell(1, 'change')}.", None),
        (COUNTIES | CHANGE, f"{SINCE} in {{r1[#3].county}} rose by {cell(3, 'change')}.", "cannot"),
    ],
)
@pytest.mark.parametrize("proofreading", ["by_rules", UNMARKED])
def test_a_difference_must_be_beyond_the_margin(desk, query, text, fault, proofreading):
    session = replace(Session.open(desk, OPERATOR, role="model"), proofreading=proofreading)
    query_measure(session, MeasureRequest(measures=[INCOME], **query))
    submission = Submission(text=text, illustrated=False)
    if fault:
        with pytest.raises(Refusal, match=fault):
            submit_answer(session, submission)
    else:
        assert "±" in submit_answer(session, submission).text


@pytest.mark.parametrize("proofreading", ["by_rules", UNMARKED])
def test_so_must_one_in_a_title(desk, proofreading):
    session = replace(Session.open(desk, OPERATOR, role="model"), proofreading=proofreading)
    result = query_measure(session, MeasureRequest(measures=[INCOME], **COUNTIES | CHANGE))
    with pytest.raises(Refusal, match="within the margin"):
        render_chart(session, "r1", ChartRequest(title=f"Income rose in {result.rows[2][0]}"))
