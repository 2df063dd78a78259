"""A chart is titled for the figures that it draws."""

import pytest

from mcp_server.access import OPERATOR
from mcp_server.session import Session
from mcp_server.tools.answers import submit_answer
from mcp_server.tools.charts import render_chart
from mcp_server.tools.queries import query_measure
from mcp_server.types import ChartRequest, MeasureRequest, Submission

CHANGE = {"measures": ["enrollment"], "periods": [2018, 2023], "change": "percent"}


@pytest.fixture
def session(desk):
    return Session.open(desk, OPERATOR, role="code")


def test_a_change_is_shown_with_every_year_between_and_titled_as_the_count(session):
    result = query_measure(session, MeasureRequest(**CHANGE))
    answer = submit_answer(session, Submission(text=result.sentence))
    assert result.row_count == 1 and len(answer.table.rows) == 6
    assert answer.pictures[0].title == "Number of students enrolled, fall 2018 to fall 2023"


def test_another_column_gets_another_title(session):
    result = query_measure(session, MeasureRequest(**CHANGE, by=["state"]))
    usual, other = (
        render_chart(session, result.name, ChartRequest(y=y))[0] for y in (None, "enrollment_end")
    )
    assert usual.title.startswith("Percent change in the number of students enrolled")
    assert other.title.startswith("Number of students enrolled") and "fall 2023" in other.title
    assert "change" not in other.title.lower() and "2018" not in other.title
