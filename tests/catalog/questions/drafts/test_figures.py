import pytest

from catalog.questions.drafts.clauses import clauses
from catalog.questions.drafts.figures import find_figures
from catalog.questions.drafts.prose import paragraphs


@pytest.mark.parametrize(
    ("written", "true", "false"),
    [
        ("19,034,838", [19_034_838], [19_034_837]),
        ("19 million", [18_600_000, 19_400_000], [19_600_000, 19]),
        ("2 million", [2_066_445], [2_400_000]),
        ("$4.6bn", [4_560_000_000], [4_500_000_000]),
        ("60%", [59.5, 60.4], [58.5]),
        ("3.0 percent", [3.04], [3.1]),
        ("about 60 percent", [58.5], [55]),
        ("nearly 19 million", [18_700_000], [19_034_838, 18_000_000]),
        ("more than 18 million", [18_900_000], [18_000_000, 19_034_838]),
        ("at least 5,000", [5000], [4999]),
        ("just under $80,000", [79_816], [80_100, 72_000]),
        ("a third", [32, 35], [30, 37]),
        ("nearly two-thirds", [64], [67, 60]),
        ("more than half", [58], [50, 70]),
        ("one in five", [20.6], [25]),
        ("twenty-one percent", [21], [20]),
        ("half a million", [518_556], [50]),
        ("more than doubled", [158], [95, 210]),
        ("nearly triple", [190], [210]),
        ("more than four times", [340], [290, 410]),
        ("14-to-1", [14], [1]),
    ],
)
def test_what_a_figure_allows(written, true, false):
    (figure,) = find_figures(f"It was {written} then.")
    assert figure.text == written
    assert [value for value in (*true, *false) if figure.admits(value)] == true


def test_numbers_that_name_things_are_not_figures():
    text = (
        "In fall 2021, 2020-21 and FY22, R1 and 4-year colleges in the 50 states had students "
        "aged 18 to 24 or 25 and older, of two or more races, who finished within six years, or "
        "150% of normal time, at the 25th percentile, for a third straight year of COVID-19."
    )
    assert find_figures(text) == []


@pytest.mark.parametrize(
    ("sentence", "roles"),
    [
        ("It rose 5% from 200 to 210.", [["change", "start", "level"]]),
        ("It was 210, up 10, or 5%, from 200.", [["level", "change", "change", "start"]]),
        ("It admitted 30 of its 500 applicants.", [["part", "whole"]]),
        ("Ohio had 30, while Utah had 20.", [["level"], ["level"]]),
        ("In all, 12 colleges had more than 50,000 students.", [["level"]]),
    ],
)
def test_what_each_figure_is(sentence, roles):
    assert [[role for role, _ in clause.figures] for clause in clauses(sentence)] == roles


def test_markdown_and_wrapped_lines():
    draft = (
        "# Head\n\n**U.S.** colleges [had](https://example.org/7) 19\nmillion. St. Olaf had 3.\n"
        "Next.\n\n```\nx = 5\n```\n\n    Indented 4.\n"
    )
    assert list(paragraphs(draft)) == [
        ["Head"],
        ["U.S. colleges had 19 million.", "St. Olaf had 3."],
        ["Next."],
        ["Indented 4."],
    ]
