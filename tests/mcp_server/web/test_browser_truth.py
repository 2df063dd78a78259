"""No page may tell an editor something untrue. In Chromium, on a phone and on a desktop."""

import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from mcp_server.access import OPERATOR
from mcp_server.audit.reviews import review
from mcp_server.session import Session
from mcp_server.state.traces import Entry
from mcp_server.tools.answers import submit_answer
from mcp_server.types import Submission
from tests.mcp_server.turns import BEN, answer, revise_applications
from tests.mcp_server.web.browsing import ask, check_accessible, choose, download, is_uncovered

pytestmark = pytest.mark.slow

WRONG = "U.S. colleges enrolled 12,345 students in fall 2021."
APPLICATIONS = "SELECT unitid, applcn AS applications FROM adm2021 ORDER BY unitid"


@pytest.fixture
def desk(own_site):
    return own_site.desk


def colour(element):
    return element.evaluate("element => getComputedStyle(element).backgroundColor")


def test_a_draft_keeps_its_paragraphs_and_each_verdict_its_colour(page):
    page.goto("/")
    right = ask(page, "How many students were enrolled in fall 2019?").locator(".figure").first
    true = f"U.S. colleges enrolled {right.inner_text()} students in fall 2019."
    turn = ask(page, f"Check this draft: {WRONG} {true}\n\nThe dean owns 3 boats.")
    expect(turn.locator(".draft > p")).to_have_text([f"{WRONG} {true}", "The dean owns 3 boats."])
    assert len({colour(sentence) for sentence in turn.locator(".draft > p > span").all()}) == 3
    expect(turn.locator(".standing")).to_have_text("Not ready to run: figures differ")
    expect(turn.locator(".audit .checks .good")).to_have_count(0)
    expect(turn.get_by_role("button", name="Sign off")).to_have_count(0)
    check_accessible(page)


def test_a_long_draft_is_checked_to_its_end_or_refused_and_kept(page):
    page.goto("/")
    filler = "The quad was quiet that morning. " * 100
    page.locator("#question").fill(too_long := filler * 7)
    page.keyboard.press("Enter")
    expect(page.locator(".progress")).to_contain_text("a draft can have 20,000")
    expect(page.locator("#question")).to_have_value(too_long)
    expect(ask(page, f"Check this draft: {filler}\n\n{WRONG}")).to_contain_text("Differs: 1")


def test_a_revision_shows_what_moved_and_every_export_warns(page, desk, tmp_path):
    given = answer(
        desk, OPERATOR, sql=APPLICATIONS, text="{r[#1].applications}, {r[#23].applications}."
    )
    revise_applications(desk, tmp_path, 77_777, row=22)
    page.goto(f"/traces/{given.trace_id}")
    choose(page, "Run again on today’s data")
    unitid = given.table.values[22][0]
    moved = page.locator(".halves .changes").first.locator("tbody tr:has(td)")
    expect(moved).to_have_text(
        [re.compile(rf"Applications, {unitid}\s+{given.figures[1].text}\s+77,777")]
    )
    expect(moved).to_be_in_viewport()
    struck = "figures => figures.map(each => getComputedStyle(each).textDecorationLine)"
    assert page.locator(".figure").evaluate_all(struck) == ["underline", "line-through"]

    page.get_by_text("Methodology paragraph").click()
    for link in ("CSV", "Excel", "Text file", "SVG", "Vega-Lite", "Jupyter notebook"):
        name, content = download(page, link)
        if link == "Excel":
            content = zipfile.Path(io.BytesIO(content), "xl/sharedStrings.xml").read_bytes()
        assert b"Do not use" in content, link
        assert name.startswith("do-not-use") or link == "Jupyter notebook"
    assert download(page, "PNG")[0].startswith("do-not-use")
    check_accessible(page)


def test_a_sign_off_waits_until_its_signer_has_seen_the_flag(page, desk):
    given = answer(desk, BEN)
    page.goto(f"/traces/{given.trace_id}")
    review(desk, BEN, given.answer_id, "flagged", "Counts offices")
    page.get_by_label("Comment").fill("Looks right")
    choose(page, "Sign off")
    expect(page.get_by_role("alert")).to_contain_text("Ben flagged this after you opened the page")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.locator(".standing")).to_have_text("Flagged by Ben")
    expect(page.get_by_label("Comment")).to_have_value("Looks right")
    expect(choose(page, "Sign off").locator(".standing")).to_contain_text("Signed off by")


def test_the_list_shows_a_flag_after_a_follow_up(page, desk):
    given = answer(desk, BEN)
    review(desk, BEN, given.answer_id, "flagged", "Counts offices")
    answer(desk, BEN, "And later?", trace_id=given.trace_id)
    page.goto("/")
    expect(page.locator(".list .badge")).to_have_text(["Not reviewed", "Flagged"])


def test_a_form_sent_twice_is_acted_on_once(page, desk):
    given = answer(desk, OPERATOR)
    page.goto(f"/traces/{given.trace_id}")
    page.locator("#question").fill("How many students were enrolled in fall 2021?")
    twice = """async button => {
        const body = new FormData(button.form, button);
        const send = () => fetch(button.form.action, {method: "POST", body});
        await Promise.all([send(), send()]);
        await send();
    }"""
    for name in ("Sign off", "Ask"):
        page.get_by_role("button", name=name, exact=True).evaluate(twice)
    with page.expect_event("load"):
        page.get_by_role("button", name="Ask", exact=True).dblclick()
    steps = desk.traces.steps(desk.traces.open(OPERATOR, given.trace_id), "review", "question")
    assert [step.kind for step in steps] == ["question", "review", "question"]


def test_each_figure_of_a_memo_has_its_cell_and_totals_are_in_no_row(page, desk):
    page.goto("/")
    turn = ask(page, "What's the story in enrollment from 2018 to 2022?")
    lost = "links => links.filter(link => !document.getElementById(link.hash.slice(1))).length"
    assert turn.locator(".lede a").evaluate_all(lost) == 0
    unlinked = (
        "lede => [...lede.childNodes].filter(node => node.nodeType == 3).map(node => node.data)"
    )
    words = " ".join(turn.locator(".lede").evaluate(unlinked))
    assert re.findall(r"\d+", re.sub(r"20\d\d|at least [\d,]+|\d-year", "", words)) == []
    assert turn.locator(".overall .cited").count() > 0
    expect(turn.locator(".rows th", has_text="All rows")).to_have_count(0)
    turn.locator(
        f".figure[href='#{turn.locator('.overall .cited').first.get_attribute('id')}']"
    ).click()
    expect(page.locator("dd:target")).to_be_in_viewport()
    assert is_uncovered(page.locator("dd:target"))
    check_accessible(page)


def test_usage_names_each_question_and_hides_nothing(page, desk):
    given = answer(
        desk,
        OPERATOR,
        "The first question",
        "SELECT sum(applcn) AS n FROM adm2021 JOIN hd2021 USING (unitid)",
        "{r.n}.",
    )
    session = Session.open(desk, OPERATOR, given.trace_id)
    for letter in "abcdefghijklmnopq":
        asked = {"description": "", "content": {"text": f"Follow-up {letter}"}}
        desk.traces.append(
            session.trace, Entry(kind="question", author="Al", role="person", **asked)
        )
        submit_answer(session, Submission(text="That is not loaded.", status="declined"))
    page.goto(f"/traces/{given.trace_id}")
    ask(page, "why " * 600)
    page.goto("/usage")
    declines = page.locator("#declines + .list h3")
    expect(declines.first).to_have_text("Follow-up q")
    expect(page.get_by_text("The newest 15 of 17.")).to_be_visible()
    page.get_by_role("link", name="Show more declines").click()
    expect(declines).to_have_count(17)
    expect(page.locator("#failures + .list")).to_contain_text("A question can have 2,000")
    expect(page.locator("tbody td:first-child")).to_have_text([re.compile(r"\w \(adm.applcn\)")])
