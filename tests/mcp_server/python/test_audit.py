"""A Python step in front of an editor: shown, edited, run again and exported."""

import pandas as pd
import pytest
from nbclient import NotebookClient

from catalog.errors import Unavailable
from mcp_server.access import OPERATOR
from mcp_server.audit.revisions import rerun
from mcp_server.exports import replay
from mcp_server.session import Session
from mcp_server.tools.answers import submit_answer
from mcp_server.tools.python import run_python
from mcp_server.tools.queries import run_sql
from mcp_server.types import Submission
from tests.mcp_server.exports.test_notebook import notebook_of
from tests.mcp_server.turns import revise_applications
from tests.mcp_server.web.site import Site

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("sandbox")]

CODE = 'result = {"spread": r1.applcn.std()}  # <img src=x> """'


def ask(desk):
    """An answer from a query over a Python step over a query."""
    session = Session.open(desk, OPERATOR, role="model")
    run_sql(session, "SELECT unitid, applcn FROM adm2021")
    step = run_python(session, CODE)
    run_sql(session, "SELECT round(spread) AS width FROM r2")
    return step, submit_answer(session, Submission(text="It is {r3.width}."))


def test_the_page_shows_it_and_an_edit_marks_what_depends_on_it(home):
    with Site(home) as site:
        step, given = ask(site.desk)
        page = site.visitor().get(f"/traces/{given.trace_id}").text
        assert "Python code</a> that a model wrote" in page
        assert '<span class="n">applcn</span>' in page
        assert "<img src=x>" not in page

        def edit(code):
            return site.visitor().post(f"/steps/{step.result_id}/python", data={"code": code}).text

        assert "KeyError" in edit("result = r1['x']")
        page = edit("result = {'spread': r1.applcn.std(ddof=0)}")
        assert "Depends on step 2, which was edited" in page
        assert "code that a person wrote" in page


def test_it_is_run_again_after_a_revision(desk, tmp_path):
    _, given = ask(desk)
    assert not rerun(desk, OPERATOR, given.answer_id).moved
    revise_applications(desk, tmp_path, 77_777)
    [change] = rerun(desk, OPERATOR, given.answer_id).moved
    _, fresh = ask(desk)
    assert (change.old, change.new) == (given.figures[0].text, fresh.figures[0].text)


def test_the_notebook_reproduces_it_and_its_rerun(desk, monkeypatch):
    _, given = ask(desk)
    rerun(desk, OPERATOR, given.answer_id)
    monkeypatch.setenv("FACTDESK_HOME", str(desk.settings.home))
    cells = NotebookClient(notebook_of(desk, given.trace_id)).execute().cells
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    assert any("Reproduced: width" in output.get("text", "") for output in outputs)


def test_a_notebook_leaves_the_sandbox_only_when_its_reader_says_so(tmp_path, monkeypatch):
    code = f"open({str(tmp_path / 'mark')!r}, 'w').close()\nresult = r1 + 1"
    inputs = {"r1": pd.DataFrame({"n": [1]})}
    monkeypatch.setattr(replay, "obstacle", lambda: "the sandbox needs Linux")
    with pytest.raises(Unavailable, match="sandbox=False"):
        replay.python(code, inputs)
    assert not (tmp_path / "mark").exists()
    assert replay.python(code, inputs, sandbox=False).n.tolist() == [2]
