"""Each value is checked against statsmodels."""

import numpy as np
import pandas as pd
import pytest
from statsmodels.formula.api import ols

from catalog.errors import Refusal
from catalog.types import Column
from tests.mcp_server.made_up import result

PAY = Column(name="pay", type="DOUBLE", unit="dollars", title="Pay")


@pytest.fixture(scope="module")
def staff():
    """Men are paid more only because they work at the larger firms."""
    random = np.random.default_rng(1)
    sex = np.repeat(["Men", "Women"], 40)
    size = random.normal(np.where(sex == "Men", 9e9, 5e9), 2e9)
    pay = size / 1e6 + random.normal(0, 500, 80)
    return pd.DataFrame({"sex": sex, "size": size, "region": list("NSEW") * 20, "pay": pay})


@pytest.fixture
def rows(staff):
    return result(["sex", "size", "region", PAY], staff.to_numpy().tolist())


def check(found, fit, term):
    names = ("estimate", "estimate_low", "estimate_high", "p_value", "r_squared")
    expected = [fit.params[term], *fit.conf_int().loc[term], fit.pvalues[term], fit.rsquared]
    assert [found.first[name] for name in names] == pytest.approx(expected, rel=1e-5, abs=0)


def test_a_gap_that_goes_once_size_is_held_equal(run, rows, staff):
    ask = {"against": "SEX", "controls": ["Size", "region"], "groups": ["Women", "Men"]}
    found = run(rows, method="regression", value="pay", **ask)
    check(found, ols("pay ~ sex + size + region", staff).fit(), "sex[T.Women]")
    assert found.first["unadjusted"] == pytest.approx(
        staff.groupby("sex").pay.mean().diff()["Women"]
    )
    assert "for Women than for Men, with size and region held equal" in found.text
    assert "could be chance" in found.text
    assert len(found.rows) == 1


def test_a_slope(run, rows, staff):
    found = run(rows, method="regression", value="size", against="pay")
    check(found, fit := ols("size ~ pay", staff).fit(), "pay")
    assert found.first["intercept"] == pytest.approx(fit.params["Intercept"])
    assert "higher on average for each further dollar of pay" in found.text
    assert "(p-value less than 0.001)" in found.text


def test_a_slope_too_small_to_print_is_told_for_a_larger_step(run, rows, staff):
    found = run(rows, method="regression", value="pay", against="size")
    check(found, fit := ols("pay ~ size", staff).fit(), "size")
    assert found.first["step_estimate"] == pytest.approx(fit.params["size"] * found.first["step"])
    assert f"for each further {found.first['step']:,} of size" in found.text
    assert "$0.00" not in found.text


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        ({}, "in against"),
        ({"against": "region"}, "just two groups"),
        ({"against": "a", "controls": ["A"]}, "named twice"),
        ({"against": "a", "controls": ["twice"]}, "worked out exactly"),
        ({"against": "a", "controls": ["name"]}, "Only 9 rows"),
    ],
)
def test_refusals(run, ask, words):
    rows = [(f"c{n}", "NSE"[n % 3], n, 2 * n, n ^ 1) for n in range(9)]
    with pytest.raises(Refusal, match=words):
        run(
            result(["name", "region", "a", "twice", "b"], rows),
            method="regression",
            value="b",
            **ask,
        )
