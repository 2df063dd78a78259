"""A Python step as its users meet it: run, cited, charted and queried."""

from statistics import fmean

import pytest
from fastmcp import Client

from catalog.errors import Refusal
from catalog.types import MeasureRequest
from mcp_server.access import OPERATOR
from mcp_server.protocol.server import build_server
from mcp_server.tools.answers import submit_answer
from mcp_server.tools.python import run_python
from mcp_server.tools.queries import analyze, query_measure, run_sql
from mcp_server.types import AnalysisRequest, Submission

pytestmark = pytest.mark.slow

COLLEGES = """
    SELECT instnm AS name, stabbr AS state, control, applcn AS applied, admssn AS admitted
    FROM adm2021 JOIN hd2021 USING (unitid) WHERE applcn > 0 AND admssn > 0 ORDER BY unitid
"""
BY_STATE = "result = r1.groupby('state').applied.median().rename('typical')"


@pytest.fixture
def colleges(session):
    return run_sql(session, COLLEGES)


def answer(session, text):
    return submit_answer(session, Submission(text=text))


async def test_a_whole_turn(python_desk):
    async with Client(build_server(lambda: python_desk, lambda: OPERATOR)) as client:

        async def use(name, **arguments):
            return (await client.call_tool(name, arguments)).structured_content

        first = await use("run_readonly_sql", sql=COLLEGES)
        trace = {"trace_id": first["trace_id"]}
        found = await use("run_python", code=BY_STATE, **trace)
        given = await use("submit_answer", text="{r2[#1].state} has {r2[#1].typical}.", **trace)
    assert [column["name"] for column in found["columns"]] == ["state", "typical"]
    assert (found["code"], found["inputs"]) == (BY_STATE, [first["result_id"]])
    assert given["sources"] == first["sources"]
    assert any("code that a model wrote" in caveat["message"] for caveat in given["caveats"])
    assert given["pictures"]


def test_assumptions_and_caveats_carry_forward(session):
    request = MeasureRequest(measures=["enrollment"], periods=[2021], by=["state"])
    first = query_measure(session, request)
    found = run_python(session, "result = {'spread': r1.enrollment.std()}")
    assert found.assumptions == first.assumptions != []
    assert found.findings[:-1] == first.findings


def test_scope_carries_forward(session):
    sql = "SELECT unitid, applcn FROM adm2021 JOIN hd2021 USING (unitid) WHERE stabbr = 'TX'"
    before = run_sql(session, sql).columns[1].meaning
    after = run_python(session, "result = {'spread': r1.applcn.std()}").columns[0].meaning
    assert (after.periods, after.filters, after.settled) == (before.periods, before.filters, False)
    assert before.subject in answer(session, "In Texas the spread is {r2.spread}.").text
    with pytest.raises(Refusal, match="Texas"):
        answer(session, "The spread is {r2.spread}.")


def test_it_gets_only_the_results_that_it_names(session, colleges):
    run_sql(session, "SELECT count(*) AS n FROM hd2021")
    found = run_python(session, "r1 = r1.dropna()\nseen = 'r2' in globals()\nr2 = 0\nresult = seen")
    assert (found.rows, found.inputs) == ([[False]], [colleges.result_id])
    with pytest.raises(Refusal, match="no result r9"):
        run_python(session, "result = r9")


def test_it_gets_the_rows_that_the_trace_did_not_keep(session):
    first = run_sql(session, "SELECT unitid, n::DECIMAL AS n FROM hd2021, range(2000) t(n)")
    found = run_python(session, "result = {'rows': len(r1), 'mean': r1.n.mean()}")
    assert first.truncated
    assert found.rows == [[first.row_count, 999.5]]


def test_types_cross_both_ways(session):
    sql = """SELECT DATE '2021-03-04' AS day, TIMESTAMP '2021-03-04 05:06:07' AS at, 2 AS whole,
        1.5 AS part, true AS yes, 'é' AS word, NULL::INT AS blank FROM hd2021 LIMIT 1"""
    first = run_sql(session, sql)
    found = run_python(session, "result = r1.assign(month=r1.day.dt.to_period('M'), far=np.inf)")
    assert found.rows == [[*first.rows[0], "2021-03", None]]


@pytest.mark.parametrize(
    ("code", "said"),
    [
        (
            "x = 1\nresult = r1['aplied']",
            r"^Line 2, `result = r1\['aplied'\]`: KeyError: 'aplied'$",
        ),
        ("x = (", "^Line 1, .*SyntaxError"),
        ("print(len(r1.columns))", "assign a DataFrame to `result`\nPrinted: 5"),
        ("result = [r1]", "not a list"),
        ("result = pd.Series({'n': len(r1), 'name': 'x'})", "mixes numbers"),
    ],
)
def test_an_error_is_short_and_has_its_line(session, colleges, code, said):
    with pytest.raises(Refusal, match=said):
        run_python(session, code)


def test_runs_are_seeded(session, colleges):
    code = """import random
from sklearn.ensemble import RandomForestRegressor as Forest
forest = Forest(5, n_jobs=-1).fit(r1[['applied']], r1.admitted)
result = {'a': r1.applied.sample(5).mean(), 'b': np.random.default_rng().random(),
          'c': random.random(), 'd': hash('x') % 1000, 'e': forest.predict(r1[['applied']])[0]}"""
    assert run_python(session, code).rows == run_python(session, code).rows


@pytest.mark.parametrize(
    "figure",
    [
        "12345",
        "r1.applied.sum() * 0 + 42",
        "42 + r1.applied.sum() * 1e-15",
        "int('4' + '2')",
        "np.random.rand()",
        "12345 if abs(r1.applied.mean() - AVERAGE) < 1 else 0",
        "f'{r1.state[0]} has 12,345'",
        "'12,345 to 23,456'",
    ],
)
def test_a_typed_figure_cannot_be_cited(session, colleges, figure):
    figure = figure.replace("AVERAGE", f"{fmean(row[3] for row in colleges.rows):.0f}")
    run_python(session, f"result = {{'real': r1.applied.sum(), 'typed': {figure}}}")
    assert answer(session, "It is {r2.real}.").value
    with pytest.raises(Refusal, match="constant"):
        answer(session, "It is {r2.typed}.")
    run_sql(session, "SELECT typed FROM r2")
    run_python(session, "result = {'typed': r2.typed.sum()}")
    for name in ("r3", "r4"):
        with pytest.raises(Refusal, match="constant"):
            answer(session, f"It is {{{name}.typed}}.")


def test_one_typed_cell_is_told_from_its_neighbours(session, colleges):
    code = f"{BY_STATE}\nresult['Atlantis'] = 42\nresult = result.sort_values()"
    run_python(session, code)
    state = colleges.rows[0][1]
    assert answer(session, f"It is {{r2[{state}].typical}}.").table is None
    with pytest.raises(Refusal, match="constant"):
        answer(session, "It is {r2[Atlantis].typical}.")


@pytest.mark.parametrize(
    "result",
    [
        "{'n': len(r1), 'states': r1.state.nunique(), 'blanks': r1.applied.isna().sum()}",
        "{'outliers': (r1.applied > 1e6).sum()}",
        "{'p_value': stats.pearsonr(r1.applied, r1.applied + r1.admitted / 1e3).pvalue}",
        "{'linked': stats.pearsonr(r1.applied, r1.admitted).pvalue < 0.05}",
        "r1.nlargest(3, 'applied')",
        "r1.state.value_counts()",
        "r1.assign(rate_percent=100 * r1.admitted / r1.applied)",
        "r1[['applied', 'admitted']].corr()",
        "r1.groupby('control').agg({'applied': ['mean', 'count']})",
        "smf.ols('admitted ~ applied + C(control)', r1).fit().params.rename('slope')",
    ],
)
def test_a_computed_figure_can(session, colleges, result):
    code = f"from scipy import stats\nimport statsmodels.formula.api as smf\nresult = {result}"
    figures = [column for column in run_python(session, code).columns if column.name != "index"]
    assert all(column.grounded for column in figures)


def test_a_histogram_is_drawn(session, colleges):
    bands = "pd.cut(r1.applied, [0, 2500, 5000, np.inf])"
    found = run_python(session, f"result = {bands}.value_counts(sort=False)")
    assert [band for band, _ in found.rows] == ["0 to 2,500", "2,500 to 5,000", "5,000 and up"]
    assert answer(session, "{r2[#2].count} had {r2[#2].applied}.").pictures


def test_a_result_can_be_queried_and_so_can_an_analysis(session, colleges):
    typical = run_python(session, BY_STATE)
    above = "SELECT count(*) AS n FROM r1 JOIN r2 USING (state) WHERE applied > typical"
    medians = dict(typical.rows)
    assert run_sql(session, above).rows == [[sum(r[3] > medians[r[1]] for r in colleges.rows)]]
    run_sql(session, "SELECT count(*) AS n FROM r2")
    last = run_sql(session, "SELECT n FROM r4")
    given = answer(session, "There are {r5.n}.")
    assert given.value == typical.row_count
    assert (last.sources, last.findings) == (typical.sources, typical.findings)
    request = AnalysisRequest(method="correlation", value="applied", against="admitted")
    test = analyze(session, "r1", request)
    assert run_sql(session, "SELECT correlation FROM r6").rows == [test.rows[0][:1]]


def test_a_join_to_its_rows_may_not_repeat_a_figure(session):
    run_sql(session, "SELECT unitid, efalevel FROM ef2021a WHERE efalevel IN (2, 12)")
    run_python(session, "result = r1")
    joined = "SELECT sum(applcn) FROM adm2021 JOIN r2 USING (unitid)"
    with pytest.raises(Refusal, match="join_multiplies"):
        run_sql(session, joined)
    assert run_sql(session, f"{joined} WHERE efalevel = 2").rows == (
        run_sql(session, "SELECT sum(applcn) FROM adm2021 SEMI JOIN r2 USING (unitid)").rows
    )
