"""Thresholds that compare, rank or set a share apart, checked by SQL written separately."""

import pytest

SELECTIVE = {"measure": "acceptance_rate", "less_than": 50}


def top(measure, limit, order="highest", **options):
    return {"measure": measure, "rank": {"limit": limit, "order": order}, **options}


@pytest.mark.parametrize(
    ("threshold", "condition"),
    [
        (
            {"measure": "enrollment", "gap": "sex", "filters": {"sex": ["women", "men"]}},
            "eftotlw - eftotlm > 1500",
        ),
        ({"measure": "enrollment", "minus": "applications"}, "eftotlt - applcn > -2000"),
        ({"measure": "applications", "per": "enrollment"}, "applcn / eftotlt > 1"),
        (
            {"measure": "admitted_enrolled", "percent_of": "applications"},
            "100 * enrlt / applcn > 15",
        ),
    ],
)
def test_a_threshold_may_bound_a_comparison(ask, fall, threshold, condition):
    bound = {"more_than": float(condition.split()[-1])}
    answer = ask("institutions", periods=[2021], thresholds=[threshold | bound])
    beside = None if "gap" in threshold else "adm"
    expected = fall("count(*)", f"efalevel = 1 AND {condition}", beside=beside)
    assert 0 < answer.headline == expected < fall("count(*)", beside=beside)


def test_a_ranking_is_among_those_that_the_filters_and_bounds_leave(ask, fall):
    thresholds = [top("enrollment", 3), {"measure": "enrollment", "less_than": 20_000}]
    answer = ask(
        "enrollment", periods=[2021], filters={"control": ["public"]}, thresholds=thresholds
    )
    where = "efalevel = 1 AND control = 1 AND eftotlt < 20000"
    assert answer.headline == sum(fall("max(eftotlt, 3)", where))
    assert "; ".join(fall("arg_max(instnm, eftotlt, 3)", where)) in answer.finding("ranked")


def test_a_ranking_that_keeps_one_names_it_and_uses_its_own_price(ask, fall):
    answer = ask("tuition", periods=[2021], thresholds=[top("applications", 1)])
    name, key = (
        fall(f"arg_max({column}, applcn)", beside="adm") for column in ("instnm", "unitid")
    )
    assert name in answer.text
    assert [[answer.headline]] == ask.model.fetch(
        f"SELECT chg2ay3 FROM ic2021_ay WHERE unitid = {key}"
    )


def test_a_ranking_keeps_ties_and_says_so(ask, fall):
    every = top("institutions", 2)  # each counts once, so all tie
    answer = ask("enrollment", periods=[2021], thresholds=[every])
    assert answer.headline == fall("sum(eftotlt)") and "(and any tied)" in answer.text


def test_each_period_is_ranked_anew_unless_the_ranking_has_its_own(ask, fall):
    def totals(**options):
        thresholds = [top("enrollment", 8, **options)]
        return ask("enrollment", periods=[2018, 2023], thresholds=thresholds).column("enrollment")

    assert totals() == [sum(fall("max(eftotlt, 8)", year=year)) for year in (2018, 2023)]
    first = tuple(fall("arg_max(unitid, eftotlt, 8)", year=2018))
    later = fall("sum(eftotlt)", f"efalevel = 1 AND unitid IN {first}", 2023)
    assert totals(periods=[2018])[1] == later != totals()[1]


def test_a_share_of_students_is_of_all_of_them(ask, fall):
    answer = ask("enrollment", periods=[2021], share=["thresholds"], thresholds=[SELECTIVE])
    part = fall("sum(eftotlt) FILTER (admssn / applcn < 0.5)", beside="adm")
    assert answer.headline == pytest.approx(100 * part / fall("sum(eftotlt)"))


def test_a_share_of_colleges_is_of_those_that_reported(ask, fall):
    answer = ask("institutions", periods=[2021], share=["thresholds"], thresholds=[SELECTIVE])
    expected = fall("100 * count_if(admssn / applcn < 0.5) / count(*)", beside="adm")
    assert answer.headline == pytest.approx(expected)


def test_a_college_with_none_of_something_is_in_the_whole(ask, fall):
    graduates = {"measure": "enrollment", "filters": {"student_level": ["graduate"]}, "at_least": 1}
    answer = ask("institutions", periods=[2021], share=["thresholds"], thresholds=[graduates])
    having = fall("count(*)", "efalevel = 12 AND eftotlt > 0")
    assert answer.headline == pytest.approx(100 * having / fall("count(*)")) != 100


def test_a_shares_part_may_be_the_top_of_one_kind(ask, fall):
    options = {"filters": {"control": ["nonprofit"]}, "share": ["thresholds", "control"]}
    answer = ask("enrollment", periods=[2021], thresholds=[top("enrollment", 2)], **options)
    part = sum(fall("max(eftotlt, 2)", "efalevel = 1 AND control = 2"))
    assert answer.headline == pytest.approx(100 * part / fall("sum(eftotlt)"))


@pytest.mark.slow
def test_colleges_are_counted_in_the_directory_of_the_figure_that_tests_them(ask_real):
    aided = {"measure": "aid_recipients", "filters": {"aid_type": ["pell"]}, "at_least": 1}
    answer = ask_real("institutions", periods=[2020], thresholds=[aided])
    assert "hd2021" in answer.plan.sql
    assert "hd2020" not in answer.plan.sql


def test_a_share_at_those_that_meet_a_threshold_is_zero_if_none_does(ask):
    none = [{"measure": "enrollment", "more_than": 10**9}]
    options = {"filters": {"sex": ["men"]}, "share": ["sex", "thresholds"], "thresholds": none}
    assert ask("enrollment", **options).headline == 0
