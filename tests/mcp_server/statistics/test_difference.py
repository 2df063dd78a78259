"""Each value is checked against statsmodels, or worked out here."""

import numpy as np
import pytest
from statsmodels.stats.oneway import anova_oneway
from statsmodels.stats.proportion import confint_proportions_2indep, proportions_ztest
from statsmodels.stats.weightstats import CompareMeans

from catalog.errors import Refusal
from catalog.types import Column
from tests.mcp_server.made_up import SOURCE, YEAR, result

PAY = Column(name="pay", type="BIGINT", unit="dollars", title="Pay")
WOMEN, MEN = [41, 45, 39, 52, 48, 44, 40], [50, 61, 47, 58, 72, 55]
STAFF = [*(("Women", n) for n in WOMEN), *(("Men", n) for n in MEN)]
ROWS = result(["sex", PAY], [*STAFF, ("Men", None)])
ASK = {"method": "difference", "value": "PAY", "by": "Sex"}


def values(found, *names):
    return [found.first[name] for name in names]


def test_means(run):
    found = run(ROWS, **ASK, groups=["women", "men"])
    other = CompareMeans.from_data(np.array(WOMEN), np.array(MEN))
    expected = [*other.tconfint_diff(usevar="unequal"), other.ttest_ind(usevar="unequal")[1]]
    assert values(found, "difference_low", "difference_high", "p_value") == pytest.approx(expected)
    assert len(found.rows) == 1
    assert found.text == (
        "Pay averages $44.14 for Women and $57.17 for Men: a difference of -$13.02, likely "
        "between -$22.48 and -$3.56. That is more than chance would easily give (p-value 0.014)."
    )
    assert found.result.findings[0].message == "Left out for a blank: 1 row of 14."


def test_ranks(run):
    found = run(ROWS, **ASK, test="ranks")
    wins = sum(m > w for m in MEN for w in WOMEN)
    # Of the 1,716 ways to deal the ranks, 7 give men 39 wins or more.
    assert values(found, "first_higher", "p_value") == pytest.approx([100 * wins / 42, 14 / 1716])
    assert found.first["first_higher_low"] < found.first["first_higher"]
    assert "has a median of $56.50 for Men and $44 for Women" in found.text


def test_several_groups(run):
    found = run(result(["sex", PAY], [*STAFF, ("Unknown", 30), ("Unknown", 36)]), **ASK)
    expected = anova_oneway([WOMEN, MEN, [30, 36]], use_var="unequal").pvalue
    assert found.first["p_value"] == pytest.approx(expected)
    assert "$57.17 for Men, the highest of 3 groups, and $33 for Unknown" in found.text


def test_proportions_of_rows_and_of_counts_agree(run):
    stops = [("A", n < 30) for n in range(100)] + [("B", n < 16) for n in range(80)]
    ask = {"method": "difference", "value": "searched", "by": "race"}
    found = run(result(["race", Column(name="searched", type="BOOLEAN")], stops), **ask)
    counts = result(["race", "searched", "stops"], [("A", 30, 100), ("B", 16, 80)])
    assert run(counts, **ask, weight="stops").rows == found.rows
    low, high = confint_proportions_2indep(30, 100, 16, 80, method="newcomb")
    expected = [10, 100 * low, 100 * high, proportions_ztest([30, 16], [100, 80])[1]]
    names = ("difference", "difference_low", "difference_high", "p_value")
    assert values(found, *names) == pytest.approx(expected)
    assert "30.0% for A and 20.0% for B" in found.text
    assert "could be chance" in found.text


def test_few_cases_get_an_exact_test(run):
    counts = result(["cup", "right", "cups"], [("milk", 4, 4), ("tea", 0, 4)])
    found = run(counts, method="difference", value="right", by="cup", weight="cups")
    assert found.first["p_value"] == pytest.approx(2 / 70)


def test_the_same_people_in_two_years_are_not_twice_the_evidence(run):
    rows = [(year, f"p{n}", *row) for year in (2020, 2021) for n, row in enumerate(STAFF)]
    found = run(result([YEAR, "person", "sex", PAY], rows), **ASK)
    assert found.rows == run(ROWS, **ASK).rows
    assert found.result.assumptions == ["Only fall 2021 is used."]


def test_events_of_several_years_all_count(run):
    rows = [(2020 + n % 2, f"p{n}", *row) for n, row in enumerate(STAFF)]
    assert run(result([YEAR, "person", "sex", PAY], rows), **ASK).rows == run(ROWS, **ASK).rows


def test_it_says_when_the_data_is_a_census(run):
    census = ROWS.model_copy(update={"sources": [SOURCE.model_copy(update={"census": True})]})
    assert run(census, **ASK).result.findings[-1].message.startswith("This data is a census")
    assert run(ROWS, **ASK).result.findings[-1].message.startswith("If these rows are a census")


@pytest.mark.parametrize(
    ("rows", "more", "words"),
    [
        (ROWS, {"by": None}, "column of groups"),
        (ROWS, {"groups": ["Womn", "Men"]}, "Women"),
        (ROWS, {"test": "proportions"}, "yes or no"),
        (result(["sex", PAY], STAFF[:7]), {}, "2 to 100 groups"),
        (result(["sex", PAY], STAFF[:8]), {}, "'Men' has one row"),
        (result(["sex", PAY.model_copy(update={"grounded": False})], STAFF), {}, "typed"),
    ],
)
def test_refusals(run, rows, more, words):
    with pytest.raises(Refusal, match=words):
        run(rows, **ASK | more)
