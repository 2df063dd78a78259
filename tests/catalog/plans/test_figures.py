"""Figures on the invented sample, against SQL written separately."""

import pytest

from catalog.plans import alternatives

QUILLHAVEN, MARZIPAN, FLIMFLAM, QUIMERA = 900001, 900004, 900021, 900040


def test_the_default_is_the_newest_period_and_the_usual_population(ask, fall):
    answer = ask("enrollment")
    assert answer.headline == fall("sum(eftotlt)", year=2023)
    assert answer.column("institutions_reporting") == [fall("count(*)", year=2023)]
    assert answer.plan.columns["year"].labels == {"2023": "fall 2023"}
    assert "Fall 2023 is the newest period loaded." in answer.plan.assumptions


def test_what_was_stated_is_not_an_assumption(ask):
    answer = ask("applications", periods=[2021], population="degree_granting")
    assert answer.plan.assumptions == []
    assert alternatives(answer.plan) == ["all Title IV institutions", "in fall 2020"]


def test_values_are_taken_by_id_or_label_in_any_case(ask, fall):
    filters = {"State": ["texas", "oh"], "Level of student": ["UNDERGRADUATE"], "sex": ["Women"]}
    expected = fall("sum(eftotlw)", "efalevel = 2 AND stabbr IN ('TX', 'OH')")
    assert ask("enrollment", periods=["2021-22"], filters=filters).headline == expected


def test_a_share_may_be_of_a_wider_value_of_its_dimension(ask, fall):
    part, whole = {"student_level": ["first_time"]}, {"student_level": ["undergraduate"]}
    answer = ask("enrollment", periods=[2021], filters=part, share=[*part], whole=whole)
    freshmen, everyone = (fall("sum(eftotlt)", f"efalevel = {level}") for level in (4, 2))
    assert answer.headline == pytest.approx(100 * freshmen / everyone)


def test_a_gap_between_colleges_is_the_first_less_the_second(ask, fall):
    pair = [MARZIPAN, QUILLHAVEN]
    answer = ask("enrollment", periods=[2021], filters={"institution": pair}, gap="institution")
    first, second = (fall("sum(eftotlt)", f"efalevel = 1 AND unitid = {id}") for id in pair)
    assert answer.column("gap") == [first - second]


def test_a_value_is_not_added_to_its_own_part(ask, fall):
    filters = {"student_level": ["undergraduate", "first_time"]}
    answer = ask("enrollment", periods=[2021], filters=filters)
    assert answer.headline == fall("sum(eftotlt)", "efalevel = 2")


def test_exclusions_subtract_people_once(ask, fall):
    exclude = {"race": ["black"], "attendance": ["part_time"], "state": ["CA"]}
    expected = fall("sum(eftotlt - efbkaat)", "efalevel = 21 AND stabbr <> 'CA'")
    assert ask("enrollment", periods=[2021], exclude=exclude).headline == expected


def test_naming_a_territory_or_an_institution_lifts_the_population(ask):
    by_place = ask("enrollment", filters={"state": ["PR"]})
    assert by_place.headline == ask("enrollment", filters={"institution": [QUIMERA]}).headline > 0


def test_nothing_reported_is_not_zero_but_no_institutions_is(ask):
    filters = {"state": ["MT"], "hbcu": ["yes"]}
    unreported = ask("enrollment", filters=filters)
    assert unreported.headline is None and "was not reported in fall 2023" in unreported.text
    assert ask("institutions", filters=filters).headline == 0


def test_a_closed_institution_is_labelled_and_has_no_change(ask):
    answer = ask(
        "enrollment", periods=[2018, 2023], filters={"institution": [FLIMFLAM]}, change="percent"
    )
    assert answer.headline is None
    assert "Flimflam Business College has closed" in answer.finding("closure")


def test_a_list_says_which_of_its_members_are_missing(ask):
    answer = ask("enrollment", filters={"institution": [FLIMFLAM, MARZIPAN]})
    assert answer.finding("not_reported") == "No figure in fall 2023 for Flimflam Business College."


def test_a_change_in_a_group_says_who_left_it(ask):
    options = {"periods": [2018, 2023], "filters": {"control": ["for_profit"]}, "change": "percent"}
    alike = ask("enrollment", **options, same_institutions=True)
    finding = ask("enrollment", **options).finding("turnover")
    assert "1 closed, merged or stopped reporting" in finding
    assert f"the total changed by {alike.headline:+.1f}%" in finding
    assert not alike.finding("turnover")


def test_a_rate_is_pooled_and_its_change_is_in_points(ask):
    [(start,), (end,)] = [
        ask.model.fetch(
            f"SELECT 100 * sum(admssn) / sum(applcn) FROM adm{year} JOIN hd{year} USING (unitid)"
            " WHERE stabbr = 'TX'"
        )[0]
        for year in (2019, 2022)
    ]
    answer = ask(
        "acceptance_rate", periods=[2019, 2022], filters={"state": ["TX"]}, change="difference"
    )
    assert answer.headline == pytest.approx(end - start)
    assert answer.plan.columns["change"].unit == "points"


def test_a_ranking_keeps_ties_and_then_has_no_headline(ask):
    answer = ask(
        "institutions",
        by=["state"],
        filters={"sector": ["public_four_year"], "state": ["OH", "AL", "MT"]},
        rank={"limit": 1},
    )
    assert answer.column("state") == ["Alabama", "Ohio"]
    assert answer.headline is None and answer.text.startswith("Alabama and Ohio tied for the most")


def test_namesakes_are_kept_apart(ask):
    names = ask("enrollment", by=["institution"]).column("institution")
    assert names.count("Thistledown College") == 2


def test_a_threshold_is_judged_on_each_institutions_own_value(ask, fall):
    large = [{"measure": "enrollment", "at_least": 10_000}]
    answer = ask("enrollment", periods=[2021], thresholds=large, across="median")
    assert answer.headline == fall("median(eftotlt)", "efalevel = 1 AND eftotlt >= 10000")


def test_one_colleges_tuition_is_its_published_price(ask):
    [(price,)] = ask.model.fetch(f"SELECT chg2ay3 FROM ic2023_ay WHERE unitid = {QUILLHAVEN}")
    assert ask("tuition", filters={"institution": [QUILLHAVEN]}).headline == price


def test_a_two_year_college_gets_its_own_graduation_rate(ask):
    answer = ask("graduation_rate", periods=["2018 cohort"], filters={"institution": [900005]})
    assert answer.plan.columns["graduation_rate"].meaning.measures == ["two_year_graduation_rate"]
    assert answer.column("year") == [2021]


@pytest.mark.parametrize(("tally", "sign"), [("rose", 1), ("fell", -1)])
def test_a_tally_counts_the_groups_that_moved_one_way(ask, tally, sign):
    options = {"periods": [2019, 2021], "by": ["state"], "change": "difference"}
    answer, changes = (
        ask("enrollment", **options, tally=tally),
        ask("enrollment", **options).column("change"),
    )
    assert answer.headline == sum(sign * change > 0 for change in changes)
    assert answer.column("compared")[0] == len(changes) > 1


def test_peers_are_alike_and_leave_out_the_institution_itself(ask):
    answer = ask("enrollment", filters={"institution": [QUILLHAVEN]}, peers=True)
    own, *peers = answer.column("enrollment")
    assert answer.headline == own
    assert answer.column("peer_median")[0] == sum(peers) / len(peers) and len(peers) == 2


@pytest.mark.slow
def test_constant_dollars_use_the_school_years_price_index(ask):
    options = {"periods": [2018, 2021], "filters": {"institution": [QUILLHAVEN]}}
    nominal, real = (
        ask("tuition", **options, constant_dollars=each).column("tuition") for each in (False, True)
    )
    # The mean CPI-U from July to June of 2021-22 and of 2018-19.
    assert real == pytest.approx([nominal[0] * 282.025 / 253.268, nominal[1]])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("field", "words"),
    [("45.06", "in economics (CIP 45.06)"), ("26.01", ", general (CIP 26.01)")],
)
def test_a_family_of_fields_is_named(ask_real, field, words):
    assert words in ask_real("awards", periods=[2021], filters={"field": [field]}).text


def test_a_figure_that_prints_the_same_at_both_ends_is_not_said_to_move(ask):
    options = {"filters": {"sex": ["men", "women"], "institution": [QUILLHAVEN]}, "gap_as": "ratio"}
    answer = ask("enrollment", periods=["2019 to 2021"], by=["state"], gap="sex", **options)
    assert " went from 0.975 in fall 2019 to 0.975 in fall 2021" in answer.text


def test_the_method_of_a_narrowed_count_does_not_claim_everyone(ask):
    narrowed = ask("enrollment", filters={"student_level": ["undergraduate"]}).plan.method
    assert narrowed[0].startswith("This is the number of undergraduates enrolled at U.S. colleges")
    assert "graduate students" in " ".join(ask("enrollment").plan.method)
    assert "graduate students" not in " ".join(narrowed)
