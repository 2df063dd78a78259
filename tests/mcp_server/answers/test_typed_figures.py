import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcp_server.results.typed_figures import Known, typed_figures

QUESTION = "Top 5 R1s with 1,000+ students in fall 2013: did they really have 25 million?"


def known(echo=False):
    known = Known(quotes={"Elm College (18,838 students)"}, units={"degrees", "students"})
    known.add_labels(["fall 2021", "2020-21", "4-year", "150% of normal time", "CIP 51.3801"])
    known.add_question(QUESTION, echo=echo)
    return known


@pytest.mark.parametrize(
    "text",
    [
        "In fall 2021, {r1[#2].n} students enrolled.",
        "In 2020-21 and FY2021, four-year and 4-year colleges",
        "The top five R1s with at least 1000 students, or 1,000 or more",
        "Fall 2013 is not loaded.",
        "First-time students who finished in 150% of normal time, in CIP 51.3801",
        "Which one do you mean?",
        "It is one of the largest two- and four-year colleges in the 50 states and D.C.",
        "One caveat: students at more than one college are counted twice.",
        "The gap between the two, per 1,000 students, in constant 2021 dollars",
        "K-12 schools, half-time students and double majors, during Covid-19",
        "The 25th and 75th percentiles, within 150 percent of normal time",
        "A two-sided test at the 0.05 level, with a 95% confidence interval",
        "Beyond the third quartile by 1.5 times the interquartile range",
        "Elm College (18,838 students)",
    ],
)
def test_years_labels_and_thresholds_pass(text):
    assert typed_figures(text, known()) == []


@pytest.mark.parametrize(
    "text",
    [
        "19,034,838 students",
        "about nineteen million students",
        "19M students",
        "{r1.n} million students",
        "{r1.n}0 students",
        "nearly half of them",
        "a third of them",
        "enrollment doubled",
        "one in five",
        "more than one in every class",
        "only one of the colleges",
        "one of the 40 colleges",
        "the two million students",
        "twentyfive colleges grew elevenfold",
        "only one college",
        "forty-two colleges",
        "a dozen colleges",
        "the second-largest",
        "a 10-year high",
        "１９ students",
        "½ of students",
        "٤٢ students",
        "mil\u200blion",
        "There were 2021 students.",
        "They awarded 2021 degrees.",
        "It cost $2021.",
        "There were 2,021.",
        "in fall 1987",
        "in 2020-99",
        "4 colleges",
        "It rose 150%.",
        "Yes, they had 25 million.",
        "They had 1,000 students.",
        "Elm College had 18,838 students",
    ],
)
def test_figures_are_caught(text):
    assert typed_figures(text, known())


def test_a_refusal_may_repeat_the_question():
    assert typed_figures("I could not place “25 million”.", known(echo=True)) == []


def test_a_question_may_propose_a_year_or_a_cut_off_but_state_no_figure():
    asking = known().in_asking()
    assert typed_figures("The top 10 in fall 2030, or those that admit under 20%?", asking) == []
    assert typed_figures("The one with more than 4,000 students, or with 10?", asking)


@given(st.integers(0, 10**12), st.sampled_from(["{} students", "{:,} degrees", "${}", "{}% rose"]))
def test_no_amount_passes(number, shape):
    assert typed_figures("It had " + shape.format(number), known())
