"""The jobs that a reporter finishes in the browser. In Chromium, on a phone and on a desktop."""

import re
import threading

import pytest
from playwright.sync_api import expect

from catalog.sources.files.formats import File
from catalog.sources.files.ingest import ingest_files
from catalog.types import Fact, Term
from mcp_server.access import OPERATOR
from tests.mcp_server.turns import ADA, BEN, answer
from tests.mcp_server.web.browsing import (
    ask,
    check_accessible,
    choose,
    download,
    is_uncovered,
    press,
    tab,
)
from tests.mcp_server.web.site import Site, claims_of

pytestmark = pytest.mark.slow

SMALLEST_TEXT = """async image => {
    await image.decode();
    const svg = await (await fetch(image.currentSrc)).text();
    const sizes = [...svg.matchAll(/font-size="([\\d.]+)/g)].map(found => +found[1]);
    return Math.min(...sizes) * image.clientWidth / image.naturalWidth;
}"""


def test_a_conversation_reads_in_order_with_the_box_at_hand(page):
    seen = []
    page.expose_function("saw", seen.append)
    page.goto("/")
    page.locator(".progress").evaluate(
        "list => new MutationObserver(() => saw(list.innerText)).observe(list, {childList: true})"
    )
    option = (
        ask(page, "enrollment at Thistledown College").locator(".choices button").first.inner_text()
    )
    assert "Reading the question" in seen[0]
    choose(page, option)
    newest = ask(page, "and in fall 2019?")
    expect(page.locator(".asked h2")).to_have_text(
        ["enrollment at Thistledown College", option, "and in fall 2019?"]
    )
    expect(newest.locator(".lede")).to_contain_text("2019")
    expect(newest.locator(".lede")).to_be_in_viewport()
    earlier = page.locator(".turn").nth(1)
    earlier.get_by_text("Audit this answer").click()
    expect(earlier.get_by_role("heading", name="How this was counted")).to_be_visible()
    assert is_uncovered(page.get_by_label("Ask a follow-up"))
    check_accessible(page)


def test_a_chart_is_legible_and_a_tapped_figure_keeps_its_name(page, own_site):
    sql = """SELECT instnm AS college, city, applcn AS applications, admssn AS admissions,
             enrlt AS enrolled, applcn - admssn AS turned_away
             FROM adm2021 JOIN hd2021 USING (unitid) ORDER BY 3 DESC"""
    given = answer(own_site.desk, OPERATOR, sql=sql, text="{r[#20].college}: {r[#20].turned_away}.")
    page.goto(f"/traces/{answer(own_site.desk, OPERATOR).trace_id}")
    assert page.locator("img").first.evaluate(SMALLEST_TEXT) >= 10
    page.goto(f"/traces/{given.trace_id}")
    page.locator(".figure").last.click()
    expect(cell := page.locator("td:target")).to_be_in_viewport()
    name = cell.locator("..").get_by_text(given.figures[0].text, exact=True)
    assert (is_uncovered(cell), is_uncovered(name)) == (True, True)


def test_editing_a_chart_loses_nothing(page):
    def draw(kind, title=None):
        step = page.locator(".step.chart").last
        if not step.get_by_label("Kind").is_visible():
            step.get_by_text("Edit the chart").click()
        step.get_by_label("Kind").select_option(kind)
        if title:
            step.get_by_label("Title").fill(title)
        choose(page, "Draw as a new step")

    page.goto("/")
    ask(page, "enrollment by state in fall 2021")
    expect(page.locator(".step.chart").get_by_label("Title")).to_have_value("")  # no one wrote it
    draw("line", "Where students are")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.locator(".step.chart").get_by_label("Title")).to_have_value("Where students are")
    expect(page.locator(".step.chart").get_by_label("Kind")).to_have_value("line")
    draw("bar")
    draw("state_map")
    drawn = page.locator(".step:target img")
    expect(drawn).to_have_attribute("alt", re.compile("Map of US states: Where students are"))
    page.wait_for_load_state("networkidle")
    expect(drawn).to_be_in_viewport(ratio=0.5)


def test_a_query_is_run_for_another_year_or_as_it_was(page):
    def run_sql(change):
        step = page.locator(".step.result").first
        if not (box := step.get_by_role("textbox", name="SQL")).is_visible():
            step.get_by_text("Edit the SQL").click()
        box.fill(change(box.input_value()))
        with page.expect_event("load"):
            press(step, "Run as a new step")
        return page.locator(".step:target")

    page.goto("/")
    first = ask(page, "acceptance rate by control in fall 2023").locator(".step.result").first
    rows, findings = (
        first.locator(part).all_inner_texts() for part in (".rows td", ".findings li")
    )
    assert "%" in "".join(rows)
    assert findings
    same = run_sql(str)
    expect(same.locator(".rows td")).to_have_text(rows)
    expect(same.locator(".findings li")).to_have_text(findings)

    changes = run_sql(lambda sql: sql.replace("2023", "2019")).locator(".changes")
    expect(changes).to_contain_text("Public")
    expect(changes).not_to_contain_text("no such row")

    first.get_by_text("Change the period").click()
    first.get_by_label("Periods").fill("2019")
    choose(page, "Run for these periods")
    expect(changes).to_contain_text("Public")
    expect(changes).not_to_contain_text("no such row")
    expect(page.locator(".step:target h4")).to_contain_text("fall 2019")

    run_sql(lambda _: "SELECT * FROM nowhere")
    expect(page.get_by_role("alert").get_by_role("link", name="Coverage")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text(re.compile("search_catalog|run_readonly_sql"))


@pytest.mark.parametrize("words", ["emile", "19096", '"Émile’s college"?'])
def test_search_finds_what_a_reporter_types(page, own_site, words):
    for question in ("Does Émile’s college have 19,096?", "Something else"):
        answer(own_site.desk, OPERATOR, question, "SELECT count(*) AS n FROM hd2021", "{r.n}.")
    page.goto("/")
    page.get_by_role("searchbox").fill(words)
    press(page, "Search")
    expect(page.locator(".list h2")).to_have_text(["Does Émile’s college have 19,096?"])


def test_an_empty_home_says_how_to_load_data(browser, viewport, tmp_path):
    with Site(tmp_path) as site, tab(browser, site, viewport) as page:
        page.goto("/")
        expect(page.get_by_text("factdesk ingest ipeds")).to_be_in_viewport()
        check_accessible(page)


def test_a_loaded_home_suggests_a_question_that_it_answers(page):
    page.goto("/")
    suggestion = page.locator(".choices button").first.inner_text()
    expect(choose(page, suggestion).locator(".figure").first).to_be_visible()


def test_browsing_measures_columns_and_rows(page):
    page.goto("/coverage")
    page.get_by_text("measures, with definitions").click()
    expect(page.locator(".defined dt", has_text="Acceptance rate")).to_be_visible()
    page.locator("a[href='/coverage/ef2021a']").click()
    first = page.locator(".rows tbody tr").first.inner_text()
    page.get_by_role("link", name="Later rows").click()
    expect(page.get_by_text("Rows 26 to 50")).to_be_visible()
    assert page.locator(".rows tbody tr").first.inner_text() != first
    codes = page.locator("dt:has-text('efalevel') + dd")
    codes.locator("summary").click()
    expect(codes.get_by_text("All students total").first).to_be_visible()
    check_accessible(page)


def test_downloads_and_knowledge_have_titles(page, own_site):
    knowledge = own_site.desk.knowledge
    knowledge.learn(
        "story.sql", [Fact(kind="filter", name="control = 1", about=("hd2021.control",))]
    )
    peers = Term(name="our peers", meaning="Alder College", filters={"institution": [900001]})
    knowledge.remember(OPERATOR, peers, "newsroom")
    page.goto("/knowledge")
    expect(page.locator(".list h3")).to_have_text(
        ["our peers", "A filter on “Control of institution”"]
    )
    expect(page.locator("main")).not_to_contain_text("900001")
    given = answer(own_site.desk, OPERATOR)
    page.goto(f"/traces/{given.trace_id}")
    expect(page.locator(".downloads li").first).to_contain_text(f"{given.table.title}: CSV")
    expect(page.locator(".downloads")).not_to_contain_text("r1")


def test_a_proposal_is_confirmed_by_a_button_or_by_yes(page, own_site):
    page.goto("/")
    ask(page, "Our peer group is the colleges in Ohio.")
    expect(choose(page, "For the newsroom").locator(".lede")).to_contain_text("Remembered")
    ask(page, "My beat is the colleges in Texas.")
    expect(ask(page, "yes").locator(".lede")).to_contain_text("Remembered")
    assert len(own_site.desk.knowledge.terms(OPERATOR)) == 2
    choose(page, ask(page, "preferences").locator(".choices button").first.inner_text())
    assert len(own_site.desk.knowledge.terms(OPERATOR)) == 1


def test_a_dropped_file_is_private_until_it_is_shared(browser, viewport, home, issuer):
    drop = """text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "boats.csv"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    with Site(home, issuer) as site, tab(browser, site, viewport) as page:
        ben = site.visitor(BEN)
        issuer.claims = claims_of(ADA)
        page.goto("/sign-in")
        page.evaluate(drop, "harbor,boats\nNorth,1200\nSouth,345\nEast,20\n")
        expect(page.locator(".attached")).to_contain_text("boats.csv")
        expect(ask(page, "What is the total of boats?").locator(".lede")).to_contain_text("1,565")
        (table,) = (name for name in site.desk.warehouse.current().tables if "boats" in name)
        assert ben.get(f"/coverage/{table}").status_code == 404
        assert "No data set" in ben.post(f"/coverage/{table}/readings").text
        assert "boats" not in ben.get("/coverage").text
        check_accessible(page)
        choose(page, "Share with the newsroom", page.locator(".choices"))
        assert "1,200" in ben.get(f"/coverage/{table}").text


def test_an_attached_draft_is_checked_and_too_large_a_file_is_refused(browser, viewport, home):
    def attach(name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        page.get_by_label("Attach data, or a draft").set_input_files(file)

    with Site(home, max_file_mb=1) as site, tab(browser, site, viewport) as page:
        page.goto("/")
        attach("big.csv", b"a,b\n" * 5_000_000)
        press(page, "Ask")
        expect(page.locator(".progress")).to_contain_text("Send a smaller file")
        attach("story.md", b"U.S. colleges enrolled 12,345 students in fall 2021.")
        expect(choose(page, "Ask")).to_contain_text("Differs: 1")


def test_a_turn_can_be_stopped(page, own_site, monkeypatch):
    began, over = threading.Event(), threading.Event()
    monkeypatch.setattr(own_site.desk.queries, "run", lambda *_, **__: (began.set(), over.wait(60)))
    page.goto("/")
    page.locator("#question").fill("How many students were enrolled in fall 2021?")
    press(page, "Ask")
    assert began.wait(60)
    press(page, "Stop")
    expect(page.locator(".progress")).to_contain_text("Stopped.")
    over.set()
    monkeypatch.undo()
    expect(choose(page, "Ask").locator(".figure").first).to_be_visible()


def test_correcting_what_a_table_was_taken_to_be(page, own_site):
    def settle(words):
        page.goto("/coverage#readings-jails")
        question = page.get_by_role("group", name="head count")
        question.get_by_label(words).check()
        press(question, "Confirm")
        expect(question).to_contain_text("Confirmed by")

    rows = b"jail,month,inmates\n" + b"".join(
        b"%s,2022-0%d,%d\n" % (jail, month, 400 + month * (-1) ** month)
        for jail in (b"Eastgate", b"Westgate")
        for month in range(1, 5)
    )
    ingest_files(own_site.settings, [File("jails.csv", rows)], "jails", OPERATOR.access())
    settle("at one time")
    check_accessible(page)
    page.goto("/")
    expect(ask(page, "How many inmates in Eastgate?").locator(".lede")).to_contain_text("404")
    trace = page.url
    with page.expect_response(lambda response: response.status == 303):
        settle("adds up over time")
    page.goto(trace)
    expect(page.locator(".standing")).to_have_text("The data has changed since")
    expect(page.get_by_role("button", name="Sign off")).to_have_count(0)
    assert download(page, "CSV")[0].startswith("out-of-date")
    expect(choose(page, "Ask again for a new answer").locator(".lede")).to_contain_text("1,602")
