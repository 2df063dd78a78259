"""Real breaks in the series, found from the data."""

import pytest

from catalog.errors import Refusal

pytestmark = pytest.mark.slow

PENN_STATE = {"institution": [214777]}


def test_penn_states_jump_and_gap_are_explained(ask_real):
    answer = ask_real("enrollment", periods=["2018-2022"], filters=PENN_STATE)
    assert answer.column("enrollment") == [46_810, 91_427, None, None, 50_028]
    assert "In fall 2019" in answer.finding("joint_reporting")
    assert "combined with The Pennsylvania State University" in answer.finding("merger")


def test_a_joint_report_in_one_period_does_not_lead_a_ranking(ask_real):
    answer = ask_real("enrollment", periods=[2018, 2019], change="difference", rank={})
    assert 214777 not in answer.column("institution_id")
    assert "Pennsylvania State University-Main Campus" in answer.finding("left_out")


def test_public_two_year_colleges_that_became_four_year_are_counted(ask_real):
    filters = {"sector": ["public_two_year"]}
    answer = ask_real("enrollment", periods=[2010, 2021], filters=filters, change="percent")
    assert "101 became “Public four-year”" in answer.finding("reclassification")


def test_years_that_are_not_loaded_stay_gaps(ask_real):
    answer = ask_real("enrollment", periods=["2010 to 2018"])
    assert answer.column("year") == [2010, 2017, 2018]
    assert "fall 2011 to fall 2016" in answer.finding("missing_periods")


def test_old_and_new_race_categories_are_lined_up_and_flagged(ask_real):
    answer = ask_real("enrollment", periods=[2007, 2021], by=["race"])
    assert answer.column("race").count("Asian or Pacific Islander") == 2
    assert answer.finding("not_comparable")


def test_graduate_students_include_first_professional_ones_in_2007(ask_real):
    levels = ask_real("enrollment", periods=[2007], by=["student_level"])
    assert sum(levels.column("enrollment")) == 18_677_469


def test_one_finance_form_does_not_pass_for_all_three(ask_real):
    with pytest.raises(Refusal, match="not loaded for fiscal 2023"):
        ask_real("revenue", periods=[2023], filters={"control": ["public"]})
    assert ask_real("revenue", periods=[2023], filters={"institution": [153658]}).headline


def test_a_file_without_race_columns_is_refused(ask_real):
    with pytest.raises(Refusal, match="lack that detail"):
        ask_real("awards", periods=[2023], filters={"race": ["hispanic"]})
