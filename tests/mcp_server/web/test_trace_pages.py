import re

import pytest
from fastmcp import Client

from mcp_server.access import Caller
from mcp_server.state.archive import Archive
from mcp_server.state.knowledge import Knowledge
from mcp_server.state.outbox import Outbox
from mcp_server.state.tokens import Tokens
from tests.mcp_server.turns import ADA, BY_STATE, answer

pytestmark = pytest.mark.slow

MARKUP = '</textarea></title>"><b>bold'


def steps(site, given, *kinds):
    return site.desk.traces.steps(site.desk.traces.open(ADA, given.trace_id), *kinds)


def test_each_figure_links_to_its_cell(ada, given):
    page = ada.get(f"/traces/{given.trace_id}").text
    links = re.findall(r'class="figure" href="#([^"]+)">([^<]+)', page)
    assert [text for _, text in links] == [figure.text for figure in given.figures]
    for anchor, text in links:
        assert re.search(f'<td id="{anchor}"[^>]*>{text}</td>', page)
    assert given.sources[0].sha256 in page
    assert "Invented sample data." in page


def test_a_cited_row_is_shown_however_far_down(site, ada):
    sql = "SELECT unitid, efalevel, eftotlt FROM ef2021a ORDER BY 1, 2"
    given = answer(site.desk, ADA, sql=sql, text="{r[#150].eftotlt}")
    assert 'id="r1-149-2"' in ada.get(f"/traces/{given.trace_id}").text


def test_the_thread_is_told_of_a_verdict(site, ben):
    reporter = Caller(person="slack:U1", name="Cy", conversation="slack:C7:1")
    given = answer(site.desk, reporter)
    Archive(site.desk.traces).share(reporter, given.trace_id)
    form = {"verdict": "flagged", "comment": "Wrong year"}
    assert "Flagged by Ben" in ben.post(f"/steps/{given.answer_id}/review", data=form).text
    notice = Outbox(site.desk.database).claim("slack:C7")
    assert notice.text == f"Ben flagged “{given.text}”\nWrong year"


def test_a_later_answer_does_not_inherit_a_sign_off(site, ada, given):
    ada.post(f"/steps/{given.answer_id}/review", data={"verdict": "signed_off"})
    answer(site.desk, ADA, trace_id=given.trace_id)
    _, earlier, newest = ada.get(f"/traces/{given.trace_id}").text.split('<article class="turn"')
    assert ["Signed off by Ada" in part for part in (newest, earlier)] == [False, True]


def test_a_refused_edit_is_kept_and_its_mend_edits_the_original(site, ada, given):
    original = given.figures[0].result_id
    page = ada.post(f"/steps/{original}/sql", data={"sql": "DROP TABLE hd2021"}).text
    assert "Mend and run" in page
    assert "Depends on step" not in page
    (error,) = steps(site, given, "error")
    page = ada.post(f"/steps/{error.id}/sql", data={"sql": f"{BY_STATE} LIMIT 2"}).text
    first, edit = steps(site, given, "result")
    assert (edit.parent, edit.author, edit.role) == (original, "Ada", "person")
    assert page.count(f"Depends on step {first.number}") == 2  # the chart and the answer


def test_an_edit_meets_the_same_rules_and_may_waive_one(site, ada, given):
    url, form = (
        f"/steps/{given.figures[0].result_id}/sql",
        {"sql": "SELECT sum(eftotlt) FROM ef2021a"},
    )
    ada.post(url, data=form)
    (error,) = steps(site, given, "error")
    rule = re.search(r"Rule (\S+):", error.content["message"])[1]
    assert "give a reason" in ada.post(url, data=form | {"rule1": rule}).text
    page = ada.post(url, data=form | {"rule1": rule, "reason1": "To see the overlap"}).text
    assert f"Rule waived ({rule})" in page


@pytest.mark.parametrize(
    "arguments", [{"sql": 5}, {"sql": "x", "waive": 5}, {"sql": "x", "waive": [{}, 5]}]
)
async def test_a_malformed_call_does_not_break_the_page(site, ada, given, arguments):
    async with Client(
        f"{site.url}/mcp", auth=Tokens(site.desk.database).create(ADA, "mcp")
    ) as client:
        await client.call_tool_mcp("run_readonly_sql", arguments | {"trace_id": given.trace_id})
    assert "Refused" in ada.get(f"/traces/{given.trace_id}").text


def test_a_verified_query_lasts_until_its_answer_is_flagged(site, ada, ben):
    given = answer(site.desk, ADA, "Which state leads the count?")
    step = f"/steps/{given.answer_id}"
    assert ada.post(f"{step}/verify").status_code == 400
    ada.post(f"{step}/review", data={"verdict": "signed_off"})
    ada.post(f"{step}/verify")
    assert "Which state leads the count?" in ben.get("/knowledge").text
    ada.post(f"{step}/review", data={"verdict": "flagged", "comment": "Counts offices"})
    assert Knowledge(site.desk.database).items(ADA) == []


def test_search_rename_and_delete(site, ada):
    trace_id = answer(site.desk, ADA, "Is 100% of it in_state?").trace_id
    ada.post(f"/traces/{trace_id}/notes", data={"text": "For the quokka story"})
    ada.post(f"/traces/{trace_id}/rename", data={"title": "Budget piece"})
    searches = {"budget": True, "100% QUOKKA": True, "budget absent": False, "b_dget": False}
    assert {q: trace_id in ada.get("/", params={"q": q}).text for q in searches} == searches
    ada.post(f"/traces/{trace_id}/delete")
    assert ada.get(f"/traces/{trace_id}").status_code == 404


def test_markup_stays_text_on_every_page(site):
    writer = ADA.model_copy(update={"name": MARKUP})
    sql = f"SELECT '{MARKUP}' || stabbr AS \"<b>\", count(*) AS n FROM hd2021 GROUP BY 1"
    given = answer(site.desk, writer, MARKUP, sql, MARKUP + " {r[#1].<b>}")
    visitor, trace = site.visitor(writer), f"/traces/{given.trace_id}"
    visitor.post(f"/steps/{given.answer_id}/review", data={"verdict": "flagged", "comment": MARKUP})
    visitor.post(f"/steps/{given.figures[0].result_id}/sql", data={"sql": MARKUP})
    visitor.post(f"{trace}/notes", data={"text": MARKUP})
    for path in (trace, f"{trace}/export.html", "/", f"/?q={MARKUP}", "/usage"):
        page = visitor.get(path).text
        assert ("<b>" in page, "&lt;b&gt;bold" in page) == (False, True), path


@pytest.mark.parametrize(
    ("path", "form", "cause"),
    [
        ("/steps/{answer}/review", {"verdict": "flagged"}, "needs a comment"),
        ("/steps/{answer}/review", {"verdict": "maybe"}, "signing it off or flagging"),
        ("/steps/{answer}/review", {"verdict": "flagged", "comment": "x" * 2001}, "2,000"),
        ("/steps/{result}/review", {"verdict": "signed_off"}, "Only an answer"),
        ("/steps/{result}/rerun", {}, "nothing to run again"),
        ("/steps/{result}/chart", {"kind": "pie"}, "cannot be drawn"),
        ("/steps/{result}/periods", {"periods": "2019"}, "cannot be run for other periods"),
        ("/steps/{answer}/sql", {"sql": "SELECT 1"}, "cannot be edited"),
        ("/traces/{trace}/notes", {"text": " "}, "empty"),
        ("/traces/{trace}/rename", {"title": ""}, "1 to 200"),
        ("/ask", {"question": ""}, "Type a question"),
    ],
)
def test_a_bad_form_is_refused_with_its_cause(ada, given, path, form, cause):
    ids = {"trace": given.trace_id, "answer": given.answer_id, "result": given.figures[0].result_id}
    reply = ada.post(path.format(**ids), data=form)
    assert (reply.status_code, cause in reply.text) == (400, True)


def test_the_ask_box_works_without_a_script(ada):
    page = ada.post("/ask", data={"question": "How many students were enrolled in fall 2021?"})
    assert 'class="figure"' in page.text
    assert re.search(r"Institutions reporting:</strong> \d+\.", page.text)
