import shutil
from functools import partial

import pytest

from catalog.errors import Refusal
from catalog.packs.ipeds.ingest import ingest_folders
from mcp_server.access import OPERATOR, Caller
from mcp_server.audit.reviews import review
from mcp_server.audit.revisions import recheck, rerun
from mcp_server.desk import Desk
from mcp_server.session import Session
from mcp_server.settings import ServerSettings
from mcp_server.state.outbox import Outbox
from mcp_server.tools.answers import submit_answer
from mcp_server.tools.queries import analyze, run_sql
from mcp_server.types import AnalysisRequest, Submission
from mcp_server.web.standalone import standalone_page
from tests.mcp_server.turns import BEN, answer, revise_applications

REPORTER = Caller(person="slack:U1", name="Ada", conversation="slack:C1:1", channel="slack:C1")
IN_THREAD = BEN.model_copy(update={"conversation": REPORTER.conversation})
APPLICATIONS = "SELECT applcn AS applications FROM adm2021 WHERE unitid = {}"


def ask(desk, unitid=900001):
    return answer(desk, REPORTER, "How many?", APPLICATIONS.format(unitid), "{r.applications}.")


def heard(desk):
    """What the thread is told, since last asked."""
    return [notice.text for notice in iter(lambda: Outbox(desk.database).claim("slack:"), None)]


@pytest.fixture
def revise(desk, tmp_path):
    return partial(revise_applications, desk, tmp_path)


def test_a_thread_hears_once_of_each_revision_to_a_signed_off_figure(desk, revise):
    moving, steady, _unsigned = ask(desk), ask(desk, 900002), ask(desk)
    for each in (moving, steady):
        review(desk, IN_THREAD, each.answer_id, "signed_off", "Checked")
    assert [news.startswith("Ben signed off") for news in heard(desk)] == [True, True]
    revise(77_777)
    assert recheck(desk) == 1
    (news,) = heard(desk)
    assert f"was {moving.figures[0].text} and is now 77,777" in news
    assert recheck(desk) == 0
    rerun(desk, IN_THREAD, moving.answer_id)
    assert heard(desk) == []
    revise(88_888)
    assert recheck(desk) == 1
    assert "is now 88,888" in heard(desk)[0]
    page = standalone_page(desk, OPERATOR, moving.trace_id)
    assert "Ben’s sign-off does not cover" in page
    assert f">{moving.figures[0].text}</td>" in page


def test_a_figure_that_has_moved_cannot_be_signed_off(desk, revise):
    given = ask(desk)
    revise(77_777)
    assert "The data has changed since" in standalone_page(desk, OPERATOR, given.trace_id)
    with pytest.raises(Refusal, match="have moved"):
        review(desk, IN_THREAD, given.answer_id, "signed_off")


@pytest.mark.slow
def test_an_analysis_is_run_again_from_its_query(desk, revise):
    session = Session.open(desk, REPORTER)
    sql = " UNION ALL ".join(
        f"SELECT {year} AS year, sum(applcn) AS applications FROM adm{year}"
        for year in range(2018, 2024)
    )
    trend = analyze(session, run_sql(session, sql).name, AnalysisRequest(method="trend"))
    given = submit_answer(session, Submission(text=trend.sentence))
    assert not rerun(desk, IN_THREAD, given.answer_id).moved
    revise(60_000)
    assert rerun(desk, IN_THREAD, given.answer_id).moved


@pytest.mark.slow
def test_a_thread_hears_once_that_an_answer_can_no_longer_be_checked(desk, tmp_path):
    review(desk, IN_THREAD, ask(desk).answer_id, "signed_off")
    heard(desk)
    (tmp_path / "new").mkdir()
    (tmp_path / "new/adm2021_rv.csv").write_text("UNITID,ADMSSN\n900001,5\n")
    ingest_folders(desk.settings, [tmp_path / "new"], invented=True)
    assert [recheck(desk), recheck(desk)] == [0, 0]
    (news,) = heard(desk)
    assert "could not be rechecked" in news


@pytest.mark.slow
def test_the_real_revision_of_student_aid(shared, tmp_path):
    first, revised = tmp_path / "first", tmp_path / "revised"
    for folder, source in [
        (first, "ipeds-formats/SFA2021-first-release.zip"),
        (revised, "ipeds/SFA2021.zip"),
    ]:
        folder.mkdir()
        shutil.copy(shared / source, folder / "SFA2021.zip")
    shutil.copy(shared / "ipeds/HD2021.zip", first)
    sql = """SELECT sum(anyaidn) AS students FROM sfa2021 JOIN hd2021 USING (unitid)
             WHERE fips <= 56 AND pset4flg IN (1, 3)"""
    with Desk(ServerSettings(home=tmp_path / "home", embedding_model="none")) as desk:
        ingest_folders(desk.settings, [first])
        given = answer(desk, REPORTER, "How many got aid?", sql, "{r.students} students got aid.")
        review(desk, IN_THREAD, given.answer_id, "signed_off")
        ingest_folders(desk.settings, [revised])
        assert recheck(desk) == 1
        # The figure that NCES's Trend Generator publishes from the revised file.
        assert f"was {given.figures[0].text} and is now 2,077,473" in heard(desk)[-1]
