import pytest

from catalog.errors import Refusal
from catalog.packs.ipeds.ingest import ingest_folders
from catalog.types import MeasureRequest, Waiver
from mcp_server.access import OPERATOR
from mcp_server.session import Session
from mcp_server.tools.answers import submit_answer
from mcp_server.tools.charts import render_chart
from mcp_server.tools.queries import query_measure, run_sql
from mcp_server.types import ChartRequest, Submission

TOTAL = "select sum(eftotlt) as n from ef2021a where efalevel = 1"
BY_STATE = """select stabbr as state, sum(eftotlt) as n {}
    from ef2021a join hd2021 using (unitid) where efalevel = 1 group by 1 order by 2 desc"""

SIGNED = """select sum(eftotlt) as n, sum(eftotlm) / sum(eftotlt) as share,
    100 * (sum(eftotlw) - sum(eftotlm)) / sum(eftotlt) as gap_points
    from ef2021a where efalevel = 1"""
CHANGED = """select sum(b.eftotlt - a.eftotlt) filter (b.eftotlt < a.eftotlt) as change,
    sum(b.eftotlt - a.eftotlt) filter (b.eftotlt > a.eftotlt) as upward_change
    from ef2019a a join ef2021a b using (unitid, efalevel) where efalevel = 1"""


@pytest.fixture
def session(desk):
    return Session.open(desk, OPERATOR)


def submit(session, text, **fields):
    return submit_answer(session, Submission(text=text, **fields))


def test_one_figure_is_the_value_and_brings_its_sources(session):
    ((total,),) = run_sql(session, TOTAL).rows
    answer = submit(session, "Fall 2021 had {r1.n} students.")
    assert answer.value == total
    assert answer.text.endswith(f"Fall 2021 had {total:,} students.")
    assert answer.text.startswith("[Invented sample data")
    assert "ef2021a" in [source.table for source in answer.sources]
    assert (answer.table, answer.pictures) == (None, [])


def test_several_figures_bring_a_table_and_a_chart_but_no_value_without_a_headline(session):
    run_sql(session, BY_STATE.format(""))
    text = "{r1[#1].state} had {r1[#1].n}."
    answer = submit(session, text)
    assert answer.value is None
    assert answer.table.rows[0] == [figure.text for figure in answer.figures]
    assert answer.pictures[0].png.startswith(b"\x89PNG")
    named = submit(session, text, headline="{r1[#1].state}")
    assert len(named.value) > 2  # the state's name, not its code


@pytest.mark.parametrize(
    "fields",
    [
        {"assumptions": ["About 40 colleges reported."]},
        {"restated": "Was it forty?"},
        {"status": "clarify", "options": ["The one with 4,000 students"]},
        {"headline": "12345"},
    ],
)
def test_a_typed_figure_is_refused_in_every_field(session, fields):
    run_sql(session, TOTAL)
    with pytest.raises(Refusal, match="typed a figure"):
        submit(session, "It had {r1.n}.", **fields)
    assert session.steps(last=1)[0].kind == "error"


@pytest.mark.parametrize(
    "sql",
    [
        "select 123456 as n",
        "select 2021 as n",
        "select max(123456) as n from hd2021",
        "select 'forty thousand' as n",
    ],
)
def test_a_constant_cannot_pass_as_data(session, sql):
    run_sql(session, sql)
    with pytest.raises(Refusal, match="constant"):
        submit(session, "It had {r1.n}.")


@pytest.mark.parametrize("extra", [", 123456 as other", ', count(*) as "about 123456 students"'])
def test_a_table_does_not_smuggle_a_typed_figure(session, extra):
    run_sql(session, BY_STATE.format(extra))
    answer = submit(session, "{r1[#1].state} had {r1[#1].n}.")
    assert (answer.table, answer.pictures) == (None, [])


@pytest.mark.parametrize(
    "text",
    [
        "{r1.n}k students",
        "It changed by -{r1.n}.",
        "{r1.n}{r1.n}",
        "{r1.n}% of them",
        "${r1.n}",
        "{r1.share}% of them",
    ],
)
def test_the_words_around_a_cell_cannot_change_it(session, text):
    run_sql(session, SIGNED)
    with pytest.raises(Refusal, match="prints as"):
        submit(session, text)


@pytest.mark.parametrize("text", ["It rose by {r1.change|abs}.", "It fell {r1.upward_change}."])
def test_a_change_goes_the_way_of_its_sign(session, text):
    run_sql(session, CHANGED)
    with pytest.raises(Refusal, match=r"is (negative|positive)"):
        submit(session, text)


def test_words_that_agree_with_a_cell_pass_and_its_unit_is_printed_once(session):
    run_sql(session, SIGNED)
    text = "Of {r1.n}-{r1.n}, women led men by {r1.gap_points} percentage points."
    assert submit(session, text).text.count("points") == 1


def test_a_chart_shows_bands_but_no_figure_typed_into_a_label_or_alias(session):
    sql = """select if(eftotlt < 1000, '{}', '1,000 and up') as size, sum(eftotlt) as "{}"
        from ef2021a where efalevel = 1 group by 1"""
    run_sql(session, sql.format("Up to 999", "y2021"))
    assert "Up to 999" in render_chart(session, "r1", ChartRequest())[0].alt_text
    for typed in (("All 412 small ones", "n"), ("Small", "41234 in all")):
        name = run_sql(session, sql.format(*typed)).name
        with pytest.raises(Refusal, match="typed into the query"):
            render_chart(session, name, ChartRequest())


def test_a_figure_in_a_waivers_reason_stays_out_of_the_answer(session):
    waiver = Waiver(rule="totals_with_parts", reason="the true total is 41,234")
    run_sql(session, "select sum(eftotlt) as n from ef2021a", [waiver])
    caveat = submit(session, "{r1.n}").caveats[0]
    assert caveat.severity == "waived"
    assert "41,234" not in caveat.message


def test_a_chart_title_is_checked_too(session):
    run_sql(session, BY_STATE.format(""))
    with pytest.raises(Refusal, match="typed a figure"):
        render_chart(session, "r1", ChartRequest(title="Texas has 9,000 students"))


def test_the_writers_own_chart_is_the_one_shown(session):
    run_sql(session, BY_STATE.format(""))
    chart, _ = render_chart(session, "r1", ChartRequest(title="Where they study"))
    assert [p.chart_id for p in submit(session, "{r1[#1].state}").pictures] == [chart.chart_id]


def test_a_waiver_reaches_the_answer_through_a_later_query(session):
    with pytest.raises(Refusal) as refusal:
        run_sql(session, "select sum(eftotlt) as n from ef2021a")
    assert "totals" in str(refusal.value)
    waiver = Waiver(rule="totals_with_parts", reason="to show the mistake")
    run_sql(session, "select sum(eftotlt) as n from ef2021a", [waiver])
    run_sql(session, "select n as m from r1")
    caveat = submit(session, "{r2.m}").caveats[0]
    assert caveat.severity == "waived"
    assert "to show the mistake" in caveat.message


def test_an_alias_gives_the_unit(session):
    run_sql(session, "select 100.0 * sum(admssn) / sum(applcn) as rate_percent from adm2021")
    assert submit(session, "{r1.rate_percent}").text.endswith("%")


def test_a_turn_keeps_to_one_version_and_the_next_does_not_cite_replaced_data(desk, tmp_path):
    session = Session.open(desk, OPERATOR)
    sql = "select count(*) as n from hd2023"
    before = run_sql(session, sql).rows
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "hd2023.csv").write_text("UNITID,INSTNM\n900001,Only College\n")
    ingest_folders(desk.settings, [tmp_path / "new"], invented=True)

    same_turn = Session.open(desk, OPERATOR, session.trace.id)
    assert run_sql(same_turn, sql).rows == before
    submit(same_turn, "{r2.n}")

    next_turn = Session.open(desk, OPERATOR, session.trace.id)
    assert run_sql(next_turn, sql).rows == [[1]]
    with pytest.raises(Refusal, match="replaced"):
        submit(next_turn, "{r1.n} and {r3.n}")


def test_the_sentence_of_a_result_that_found_nothing_needs_no_reference(session):
    result = query_measure(session, MeasureRequest(measures=["enrollment"]))
    nothing = "No college with at least 5,000 students meets every condition."
    content = {"outcome": result.model_dump() | {"sentence": nothing, "headline": None}}
    session.record("result", "Nothing", content)
    assert submit(session, nothing).sources == result.sources


def test_a_refusal_may_quote_unplaced_words_only_if_the_asker_wrote_them(session):
    session.record("question", "", {"text": "Which one is best?"})
    session.record("search", "", {"query": "", "reading": {"unexplained": ["one", "48213"]}})
    assert "“one”" in submit(session, "I could not place “one”.", status="declined").text
    with pytest.raises(Refusal, match="48213"):
        submit(session, "It is about “48213”.", status="declined")
