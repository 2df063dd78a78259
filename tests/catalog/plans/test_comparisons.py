"""Two measures or two groups set against each other, checked by SQL written separately."""

import pytest

QUILLHAVEN = 900001
SEXES = {"gap": "sex", "filters": {"sex": ["women", "men"]}}


def test_a_percent_leaves_out_those_that_lack_either_measure(ask, fall):
    answer = ask("admitted_enrolled", percent_of="enrollment", periods=[2021])
    expected = fall("100 * sum(enrlt) / sum(eftotlt)", beside="adm")
    assert answer.headline == pytest.approx(expected)
    assert answer.column("enrollment")[0] < fall("sum(eftotlt)")
    assert answer.plan.columns[answer.plan.drawn[0]].unit == "percent"


def test_a_percent_keeps_those_that_have_none_of_a_narrowed_measure(ask, fall):
    graduates = {"student_level": ["graduate"]}
    answer = ask("enrollment", percent_of="applications", periods=[2021], filters=graduates)
    assert answer.column("applications") == [fall("sum(applcn)", beside="adm")]
    assert answer.column("enrollment") == [fall("sum(eftotlt)", "efalevel = 12", beside="adm")]


def test_a_ratio_is_of_two_whole_totals(ask, fall):
    answer = ask("applications", per="enrollment", periods=[2021])
    assert answer.headline == pytest.approx(
        fall("sum(applcn)", beside="adm") / fall("sum(eftotlt)")
    )


def test_a_difference_leaves_out_those_that_lack_either_measure(ask, fall):
    answer = ask("enrollment", minus="applications", periods=[2021])
    assert answer.headline == fall("sum(eftotlt - applcn)", beside="adm")


def test_a_difference_can_be_ranked_and_summed_up(ask, fall):
    options = {"minus": "admissions", "periods": [2021]}
    ranked, median = (
        ask("applications", **options, **x) for x in ({"rank": {}}, {"across": "median"})
    )
    assert ranked.headline == fall("arg_max(instnm, applcn - admssn)", beside="adm")
    assert median.headline == fall("median(applcn - admssn)", beside="adm")


def test_a_difference_can_change(ask, fall):
    answer = ask("applications", minus="admissions", periods=[2019, 2021], change="difference")
    start, end = (fall("sum(applcn - admssn)", year=year, beside="adm") for year in (2019, 2021))
    assert answer.headline == end - start


def test_one_colleges_rates_differ_by_points(ask, fall):
    own = {"periods": [2021], "filters": {"institution": [QUILLHAVEN]}}
    answer = ask("acceptance_rate", minus="admissions_yield", **own)
    where = f"efalevel = 1 AND unitid = {QUILLHAVEN}"
    expected = fall("100 * (admssn / applcn - enrlt / admssn)", where, beside="adm")
    assert answer.headline == pytest.approx(expected)
    assert answer.plan.columns[answer.plan.drawn[0]].unit == "points"


@pytest.mark.parametrize(
    ("gap_as", "formula"),
    [("difference", "{0} - {1}"), ("ratio", "{0} / {1}"), ("percent", "100 * ({0} / {1} - 1)")],
)
def test_a_gap_is_pooled_ranked_or_taken_college_by_college(ask, fall, gap_as, formula):
    def gap(**options):
        return ask("enrollment", periods=[2021], **SEXES, gap_as=gap_as, **options).headline

    own, pooled = (
        formula.format("eftotlw", "eftotlm"),
        formula.format("sum(eftotlw)", "sum(eftotlm)"),
    )
    assert gap() == pytest.approx(fall(pooled))
    assert gap(across="median") == pytest.approx(fall(f"median({own})"))
    assert gap(rank={"order": "lowest"}) == fall(f"arg_min(instnm, {own})")


def test_a_gap_between_kinds_of_college_is_between_their_medians(ask, fall):
    kinds = {"gap": "control", "filters": {"control": ["public", "nonprofit"]}}
    answer = ask("enrollment", periods=[2021], **kinds, gap_as="ratio", across="median")
    public, private = (fall("median(eftotlt)", f"efalevel = 1 AND control = {n}") for n in (1, 2))
    assert answer.headline == pytest.approx(public / private)


def test_a_place_is_answered_with_the_row_that_holds_it(ask, fall):
    answer = ask("enrollment", periods=[2021], rank={"place": 12})
    assert answer.headline == fall("list(instnm ORDER BY eftotlt DESC)[12]")
    assert answer.column("rank") == [*range(1, 13)]


def test_a_place_that_is_shared_or_empty_has_no_headline(ask):
    # Alabama and Ohio have two public four-year colleges each, and Montana has one.
    filters = {"sector": ["public_four_year"], "state": ["OH", "AL", "MT"]}
    second, third, fourth = (
        ask("institutions", by=["state"], filters=filters, rank={"place": n}) for n in (2, 3, 4)
    )
    assert second.headline is None and second.text.startswith("Alabama and Ohio tied for the most")
    assert third.headline == "Montana"
    assert fourth.headline is None and fourth.text.startswith("Too few")


def test_a_value_is_found_below_the_rows_that_are_listed(ask, fall):
    answer = ask("enrollment", periods=[2021], rank={"limit": 3, "find": 900004})
    own = fall("eftotlt", "efalevel = 1 AND unitid = 900004")
    assert answer.headline == 1 + fall("count(*)", f"efalevel = 1 AND eftotlt > {own}")
    assert answer.column("enrollment")[3:] == [own]
    assert answer.column("compared")[0] == fall("count(*)")


def test_a_value_that_is_not_ranked_has_no_place(ask):
    answer = ask("enrollment", by=["state"], rank={"find": "Puerto Rico"})
    assert answer.headline is None and answer.text.startswith("Puerto Rico has no place")
