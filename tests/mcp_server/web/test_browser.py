"""The pages in real Chromium, signed in through the loopback issuer."""

import json

import pytest
from playwright.sync_api import expect

from mcp_server.audit.reviews import review
from mcp_server.audit.verified import propose_query
from mcp_server.exports.names import file_name
from mcp_server.state.knowledge import Knowledge
from tests.mcp_server.turns import ADA, BY_STATE, answer
from tests.mcp_server.web.browsing import DESKTOP, check_accessible, download, press, tab
from tests.mcp_server.web.site import claims_of

pytestmark = pytest.mark.slow

SMALL_PHONE = {"width": 360, "height": 740}


@pytest.fixture
def page(browser, site, given):
    """An editor has followed a trace link on a phone, and signed in."""
    with tab(browser, site, SMALL_PHONE) as page:
        site.issuer.claims = claims_of(ADA)
        page.goto(f"/traces/{given.trace_id}#{given.answer_id}")
        page.get_by_role("link", name="Sign in").click()
        page.wait_for_url(f"/traces/{given.trace_id}#{given.answer_id}")
        yield page


def test_reading_from_a_figure_to_its_cell(page, given):
    expect(page.locator(".lede")).to_have_text(given.text)
    expect(page.get_by_role("heading", name="Not yet signed off")).to_be_in_viewport()
    page.locator(".figure").last.click()
    expect(page.locator("td:target")).to_have_text(given.figures[-1].text)
    expect(page.locator("td:target")).to_be_in_viewport()

    counts = page.locator("[data-sortable] td.number")
    before = counts.all_inner_texts()
    press(page, given.table.header[-1])
    assert counts.all_inner_texts() == sorted(before, key=int) != before


def test_an_old_link_opens_its_own_answer(page, site, given):
    answer(site.desk, ADA, "And later?", trace_id=given.trace_id)
    page.reload()
    expect(page.locator(".lede").first).to_be_in_viewport()
    expect(page.locator(".turn").first.get_by_role("button", name="Sign off")).to_be_visible()


def test_signing_off_and_keeping_the_query(page, site, given):
    page.get_by_label("Comment").fill("<i>Checked</i> by phone")
    press(page, "Sign off")
    expect(page.locator(".standing")).to_contain_text("Signed off by Ada")
    expect(page.locator(".verdict blockquote")).to_have_text("<i>Checked</i> by phone")
    press(page, "Keep as a verified query")
    expect(page.get_by_role("heading", name="Verified queries")).to_be_visible()
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Remove")
    expect(page.get_by_text("Nothing yet.")).to_be_visible()


def test_editing_and_running_again(page):
    page.get_by_text("Edit the SQL").click()
    page.get_by_role("textbox", name="SQL").fill(
        BY_STATE.replace("GROUP", "WHERE control = 1 GROUP")
    )
    press(page, "Run as a new step")
    expect(page.locator(".step:target")).to_contain_text("edits step 2")
    expect(page.locator(".step:target .changes mark").first).to_be_visible()
    expect(page.locator(".checks")).to_contain_text("which Ada later edited")

    page.get_by_text("Edit the chart").click()
    page.locator(".step.chart").get_by_label("Title").fill("Colleges by state")
    page.locator(".step.chart").get_by_role("button", name="Draw as a new step").click()
    expect(page.locator(".step:target").get_by_alt_text("Colleges by state")).to_be_visible()

    press(page, "Run again on today’s data")
    expect(page.locator(".checks")).to_contain_text("nothing moved")


def test_each_export(page, given, tmp_path):
    state, count = (figure.text for figure in given.figures)
    page.get_by_text("Methodology paragraph").click()
    assert b"hd2021" in download(page, "Text file")[1]
    name, rows = download(page, "CSV")
    assert name == file_name(f"invented {given.table.title}", "csv")
    assert rows.decode().splitlines()[1].endswith(f",{count},{state}")
    assert download(page, "Excel")[1].startswith(b"PK")
    assert download(page, "PNG")[1].startswith(b"\x89PNG")
    assert download(page, "SVG")[1].startswith(b"<svg")
    assert "vega-lite" in json.loads(download(page, "Vega-Lite")[1])["$schema"]
    assert json.loads(download(page, "Jupyter notebook")[1])["nbformat"] == 4

    (saved := tmp_path / "trace.html").write_bytes(download(page, "One HTML file")[1])
    fetched = []
    page.on("request", lambda request: fetched.append(request.url.partition(":")[0]))
    page.goto(saved.as_uri())
    expect(page.locator(".figure").first).to_have_css("font-weight", "700")
    expect(page.get_by_role("button", name=given.table.header[-1])).to_be_visible()
    page.locator("img").first.evaluate("image => (image.scrollIntoView(), image.decode())")
    assert "http" not in fetched


@pytest.mark.parametrize(("viewport", "scheme"), [(SMALL_PHONE, "dark"), (DESKTOP, "light")])
def test_every_page_is_accessible_and_fits(page, site, given, viewport, scheme):
    review(site.desk, ADA, given.answer_id, "signed_off", "Checked")
    propose_query(site.desk, ADA, given.answer_id)
    later = answer(site.desk, ADA, trace_id=given.trace_id)
    review(site.desk, ADA, later.answer_id, "flagged", "Counts offices")
    page.set_viewport_size(viewport)
    page.emulate_media(color_scheme=scheme)
    for path in (f"/traces/{given.trace_id}", "/", "/coverage", "/usage", "/knowledge", "/none"):
        page.goto(path)
        check_accessible(page)
    Knowledge(site.desk.database).withdraw(given.answer_id)
