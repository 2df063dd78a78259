from math import atanh, sqrt, tanh

import pytest
from scipy import stats

from catalog.errors import Refusal
from tests.mcp_server.made_up import RATE, STUDENTS, YEAR, result

# Neighbours swapped: each rank is off by one, so r = 1 - 6 * 10 / (10 * 99).
SWAPPED = [(f"c{n}", n, n ^ 1) for n in range(10)]


def test_coefficient_and_fishers_interval(run):
    found = run(
        result(["college", STUDENTS, RATE], [*SWAPPED, ("blank", 4, None)]), method="correlation"
    )
    r = 1 - 60 / 990
    names = ("correlation", "rank_correlation", "correlation_low", "pairs")
    low = tanh(atanh(r) - 1.959964 / sqrt(7))
    assert [found.first[name] for name in names] == pytest.approx([r, r, low, 10])
    assert found.text.startswith("Admission rate tends to be higher where enrollment is higher")
    assert found.first["p_value"] == pytest.approx(2 * stats.t.sf(r * sqrt(8 / (1 - r * r)), 8))
    assert (len(found.rows), found.rules) == (1, ["association", "left-out", "sampling"])


def test_plain_rows_need_no_names_and_named_ones_can_be_drawn(run):
    plain = run(
        result(["a", "b"], [row[1:] for row in SWAPPED] * 2), method="correlation", value="B"
    )
    named = run(result(["college", "a", "b"], SWAPPED), method="correlation", by="College")
    assert plain.first["correlation"] == pytest.approx(named.first["correlation"])
    assert (plain.first["pairs"], len(named.rows)) == (20, 10)
    assert named.chart().request.kind == "scatter"


def test_says_when_one_row_makes_the_figure(run):
    rows = [(f"c{n}", n, 10 - n) for n in range(10)] + [("Giant", 900, 900)]
    found = run(result(["college", "a", "b"], rows), method="correlation")
    assert found.rules == ["association", "extreme-rows", "size", "sampling"]


def test_uses_only_the_newest_period(run):
    rows = [(year, *row) for year in (2020, 2021) for row in SWAPPED]
    found = run(result([YEAR, "college", STUDENTS, RATE], rows), method="correlation")
    assert (found.first["pairs"], found.result.assumptions) == (10, ["Only fall 2021 is used."])


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (result(["college", "a", "b"], SWAPPED[:5]), "needs 8"),
        (
            result(["college", "a", "b"], [(name, a, 1) for name, a, _ in SWAPPED]),
            "the same in every",
        ),
        (result(["college", "a"], [row[:2] for row in SWAPPED]), "two different columns"),
        (result([YEAR, "a", "b"], [(2010 + a, a, b) for _, a, b in SWAPPED]), "compares groups"),
    ],
)
def test_refusals(run, rows, words):
    with pytest.raises(Refusal, match=words):
        run(rows, method="correlation")
