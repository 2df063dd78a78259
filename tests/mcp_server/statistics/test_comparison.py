from math import sqrt

import pytest

from catalog.errors import Refusal
from tests.mcp_server.made_up import RATE, YEAR, result

T_4 = 2.776445
METHOD = {"method": "difference_in_differences", "treated": ["texas"], "event": 2021}


def colleges(texas_before=(50, 50, 50)):
    """From 2021 on, Texas's three gain 9, 10 and 11 points, and Ohio's 1, 2 and 3."""
    courses = {("Texas", n): (*texas_before, 59 + n) for n in range(3)}
    courses |= {("Ohio", n): (40, 40, 40, 41 + n) for n in range(3)}
    courses["Ohio", 9] = (40, 40, None, 99)
    rows = [
        (f"{state} {n}", state, year, value)
        for (state, n), values in courses.items()
        for year, value in enumerate(values, 2018)
    ]
    return result(["college", "state", YEAR, RATE], rows)


def test_estimate_and_interval_over_the_groups_with_every_period(run):
    found = run(colleges(), **METHOD)
    names = ("estimate", "estimate_low", "control_groups")
    assert [found.first[name] for name in names] == pytest.approx([8, 8 - T_4 * sqrt(2 / 3), 3])
    assert "moved in step before" in found.text
    assert found.rules == []
    assert found.chart().request.kind == "line"


@pytest.mark.parametrize(("before", "options"), [((44, 50, 56), {}), ((50,) * 3, {"start": 2020})])
def test_is_an_association_unless_the_groups_are_shown_to_move_in_step(run, before, options):
    found = run(colleges(before), **METHOD, **options)
    assert "association" in found.text
    assert found.rules == ["parallel-trends"]


def test_one_group_against_one_has_no_interval(run):
    rows = [("Texas", 2020, 50), ("Texas", 2021, 60), ("Ohio", 2020, 40), ("Ohio", 2021, 42)]
    found = run(result(["state", YEAR, RATE], rows), **METHOD)
    assert (found.first["estimate"], found.first["estimate_low"]) == (8, None)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"treated": ["Texsa"]}, "Did you mean Texas"),
        ({"treated": []}, "No affected group"),
        ({"treated": ["Texas", "Ohio"]}, "No control group"),
        ({"event": 2018}, "after 2018, up to 2021"),
    ],
)
def test_refusals(run, options, words):
    with pytest.raises(Refusal, match=words):
        run(colleges(), **METHOD | options)
