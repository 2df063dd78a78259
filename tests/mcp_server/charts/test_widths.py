from xml.etree import ElementTree

import pytest
import us

from mcp_server.charts import draw, renderer
from mcp_server.charts.frame import stamped
from mcp_server.charts.style import NARROW
from mcp_server.types import ChartRequest
from tests.mcp_server.made_up import RATE, STUDENTS, YEAR, result

PHONE = 390
NAMES = [
    f"The University of North Carolina at {town}"
    for town in ("Asheville", "Chapel Hill", "Pembroke")
]
TITLE = "Students enrolled at public four-year colleges that take federal student aid"


def panel(years):
    rows = [
        (year, name, 1_200_000 * (n + 1) + 90_000 * (year % 3), 20.0 + n + year % 7)
        for year in years
        for n, name in enumerate(NAMES)
    ]
    return result([YEAR, "college", STUDENTS, RATE], rows)


STATES = result(
    ["state", STUDENTS], [(state.name, 9000 * n - 70_000) for n, state in enumerate(us.STATES)]
)
CHARTS = {
    "line": panel(range(2016, 2023)),
    "bar": STATES,
    "grouped_bar": panel([2019, 2022]),
    "stacked_bar": panel(range(2016, 2023)),
    "scatter": panel([2022]),
    "small_multiples": panel(range(2016, 2023)),
    "slope": panel([2019, 2022]),
    "state_map": STATES,
}


@pytest.mark.parametrize("kind", CHARTS)
def test_a_narrow_chart_fits_a_phone_without_shrinking(kind):
    drawing = draw(CHARTS[kind], ChartRequest(kind=kind, y="enrollment", title=TITLE), NARROW)
    picture = ElementTree.fromstring(renderer.svg(stamped(drawing.spec, "Do not use. " * 9)))
    words = " ".join(picture.itertext())
    assert float(picture.attrib["width"]) <= PHONE
    assert TITLE in words
    assert "Do not use." in words
