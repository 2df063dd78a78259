import pytest
from hypothesis import given
from hypothesis import strategies as st

from catalog.errors import Refusal
from catalog.types import Finding
from mcp_server.statistics import analyze
from mcp_server.types import AnalysisRequest
from tests.mcp_server.made_up import RATE, STUDENTS, UNGROUNDED, YEAR, records, result


def colleges(*changes, **fields):
    rows = [
        (name, number, year, count)
        for number, (name, *counts) in enumerate(changes)
        for year, count in zip((2019, 2020), counts, strict=True)
        if count is not None
    ]
    return result(["institution", "institution_id", YEAR, STUDENTS], rows, **fields)


def rates(*rows):
    rows = [(name, year, admitted, of, 100 * admitted / of) for name, year, admitted, of in rows]
    return result(["group", YEAR, "admitted", "applicants", RATE], rows)


CHANGES = colleges(
    ("Alder", 100, 160),
    ("Birch", 200, 170),
    ("Cedar", 50, None),
    ("Damson", None, 25),
    ("Elm State University-Main Campus", 900, None),
    ("The Elm State University", None, 910),
)


def test_splits_a_change_by_who_stayed_entered_left_or_was_renumbered(run):
    found = run(CHANGES, method="drivers")
    assert [(row["name"], row["status"], row["change"]) for row in found.rows] == [
        ("Alder", "in both periods", 60),
        ("Damson", "entered", 25),
        ("The Elm State University", "change of identifier", 10),
        ("Birch", "in both periods", -30),
        ("Cedar", "left", -50),
    ]
    parts = ("total", "stayed", "entered", "left", "renumbered")
    assert [found.first[f"{part}_change"] for part in parts] == [15, 30, 25, -50, 10]
    assert found.rules == ["change-of-identifier"]
    assert found.text == (
        "Enrollment rose from 1,250 in fall 2019 to 1,265 in fall 2020. Mergers and turnover "
        "aside, Alder added the most (60) and Birch took away the most (30)."
    )


def test_a_short_list_still_adds_up_and_its_chart_notes_the_rest(run):
    found = run(CHANGES, method="drivers", limit=1)
    assert sum(row["change"] for row in found.rows) == 15
    assert "All others together, not drawn: -25." in found.chart().alt_text


@pytest.mark.parametrize(
    "entrant", [("Tarn College-West", None, 100), ("Tarn College-East", None, 9)]
)
def test_another_campus_or_another_size_is_no_change_of_identifier(run, entrant):
    found = run(colleges(("Tarn College-East", 100, None), entrant), method="drivers")
    assert {row["status"] for row in found.rows} == {"entered", "left"}


def test_a_college_that_absorbs_its_campuses_is_not_named_the_largest_gainer(run):
    rows = colleges(("Tarn-Main", 500, 810), ("Tarn-East", 300, None), ("Alder", 100, 120))
    found = run(rows, method="drivers")
    assert found.first["status"] == "possible merger or split"
    assert "Mergers and turnover aside, Alder added the most" in found.text


def test_a_rate_can_fall_by_mix_while_it_rises_in_every_group(run):
    rows = rates(("A", 2019, 64, 80), ("B", 2019, 4, 20), ("A", 2020, 18, 20), ("B", 2020, 24, 80))
    found = run(rows, method="drivers")
    figures = ("total_before", "total_after", "total_rate_effect", "total_mix_effect")
    assert [found.first[name] for name in figures] == pytest.approx([68, 42, 10, -36])


@given(st.lists(st.tuples(st.integers(1, 50), st.integers(50, 999)), min_size=6, max_size=6))
def test_contributions_add_up_to_the_change_in_the_pooled_rate(counts):
    places = [("A", 2019), ("B", 2019), ("C", 2019), ("A", 2020), ("B", 2020), ("D", 2020)]
    rows = rates(*[(*place, *count) for place, count in zip(places, counts, strict=True)])
    found = records(analyze(rows, AnalysisRequest(method="drivers", weight="applicants", limit=2)))
    before, after = (
        100 * sum(a for a, _ in year) / sum(b for _, b in year) for year in (counts[:3], counts[3:])
    )
    assert sum(row["change"] for row in found) == pytest.approx(after - before, abs=1e-9)


def test_finer_rows_are_summed_into_the_groups_asked_for(run):
    rows = [(c, s, year, year - 2000) for c, s in ("aX", "bX", "cY") for year in (2019, 2020)]
    found = run(result(["college", "state", YEAR, STUDENTS], rows), method="drivers", by="state")
    assert [(row["name"], row["after"]) for row in found.rows] == [("X", 40), ("Y", 20)]


def test_what_is_known_of_the_input_carries_forward(run):
    about = {
        "findings": [Finding(rule="imputed", severity="note", message="Some are imputed.")],
        "assumptions": ["Title IV only."],
        "title": "Graduate {r1.students}",
    }
    rows = colleges(("Alder", 1, 2), ("Birch", 3, 5), **about)
    found = run(rows, method="drivers").result
    assert (found.findings, found.assumptions) == (rows.findings, rows.assumptions)
    assert found.sentence.startswith("The graduate r1.students rose")
    assert (found.sources, found.inputs) == (rows.sources, [rows.result_id])


def test_takes_a_change_that_was_queried_as_one_row_a_group(run):
    sides = [
        STUDENTS.model_copy(update={"name": f"enrollment_{side}", "title": f"Fall {year}"})
        for side, year in (("start", 2019), ("end", 2020))
    ]
    rows = result(["state", "change", *sides], [("Ohio", 5, 10, 15), ("Utah", None, None, 2)])
    assert run(rows, method="drivers").text.startswith("Enrollment rose from 10 in fall 2019 to 17")


TWO_GROUPS = [("A", 2019, 5), ("A", 2020, 6), ("B", 2019, 7), ("B", 2020, 9)]


@pytest.mark.parametrize(
    ("rows", "options", "words"),
    [
        (CHANGES.model_copy(update={"truncated": True}), {}, "a part would mislead"),
        (CHANGES, {"start": 2018}, "no figures for 2018"),
        (colleges(("Alder", 1, None), ("Birch", 2, None)), {}, "only one"),
        (colleges(("A", 1, 2), ("B", 3, 5), ("Every", 4, 7)), {}, "'Every' is the total"),
        (result(["group", YEAR, RATE], TWO_GROUPS), {}, "name that column in weight"),
        (result(["group", YEAR, "x"], [(g, y, n / 3) for g, y, n in TWO_GROUPS]), {}, "a rate or"),
        (result(["group", YEAR, UNGROUNDED], TWO_GROUPS), {}, "No data feeds"),
        (result(["group", YEAR, STUDENTS], TWO_GROUPS * 2), {}, "share their period and group"),
        (result(["group", YEAR, STUDENTS, "rank"], [(*r, 1) for r in TWO_GROUPS]), {}, "ranking"),
        (rates(*[(g, y, n, 20) for g, y, n in TWO_GROUPS]), {"value": "rate"}, "in weight"),
        (result([YEAR, STUDENTS], [(2019, 5), (2020, 6)]), {}, "compares groups"),
    ],
)
def test_refusals(run, rows, options, words):
    with pytest.raises(Refusal, match=words):
        run(rows, method="drivers", **options)
