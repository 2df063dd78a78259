import pytest

from catalog.types import Column
from mcp_server.results.printing import format_cell


@pytest.mark.parametrize(
    ("value", "unit", "printed"),
    [
        (19034838, "students", "19,034,838"),
        (56.849, "percent", "56.8%"),
        (0.25, "percent", "0.3%"),
        (0.04, "percent", "0.04%"),
        (99.96, "percent", "99.96%"),
        (100, "percent", "100.0%"),
        (-11.842, "percent", "-11.8%"),
        (-1.25, "points", "-1.3 points"),
        (160985.0745, "dollars", "$160,985"),
        (-4046.5, "dollars", "-$4,047"),
        (12.5, "dollars", "$12.50"),
        (2021, "year", "2021"),
        (18.0, None, "18"),
        (0.004567, None, "0.00457"),
        ("170141183460469231731687303715", None, "170,141,183,460,469,231,731,687,303,715"),
        (None, "students", "not reported"),
    ],
)
def test_a_cell_is_printed_for_its_unit(value, unit, printed):
    assert format_cell(value, Column(name="n", type="DOUBLE", unit=unit)) == printed


def test_styles():
    column = Column(name="n", type="BIGINT", unit="dollars")
    assert format_cell(-5_608_606_766, column, short=True, signed=False) == "$5.6 billion"
    assert format_cell(7, column, places=2) == "$7.00"


def test_codes_and_identifiers_are_not_amounts():
    assert format_cell(1, Column(name="control", type="BIGINT", labels={"1": "Public"})) == "Public"
    assert format_cell(110662, Column(name="unitid", type="BIGINT")) == "110662"
    assert format_cell("[1, 2]", Column(name="n", type="INTEGER[]")) == "[1, 2]"
