import pytest

from catalog.types import MeasureRequest
from mcp_server.access import OPERATOR
from mcp_server.session import Session
from mcp_server.tools.queries import query_measure

pytestmark = pytest.mark.slow


def test_drivers_of_graduate_enrollment(real_desk, run):
    request = MeasureRequest(
        measures=["enrollment"],
        periods=[2019, 2020],
        by=["institution"],
        filters={"student_level": ["graduate"]},
    )
    found = run(query_measure(Session.open(real_desk, OPERATOR), request), method="drivers")
    figures = [found.first[name] for name in ("total_before", "total_after", "name", "change")]
    assert figures == [3_072_784, 3_143_014, "Liberty University", 6_800]
    penn_state = [row["change"] for row in found.rows if "Pennsylvania State" in row["name"]]
    assert penn_state in ([], [42])  # its new identifier is neither a gain nor a loss
