"""The view in Chromium, under the MCP Apps reference bridge, with the real server's replies."""

import asyncio
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from fastmcp import Client
from fastmcp.apps import UI_EXTENSION_ID, UI_MIME_TYPE
from mcp.client import advertise
from playwright.sync_api import expect

from mcp_server.access import OPERATOR
from mcp_server.audit.reviews import review
from mcp_server.protocol.server import build_server
from tests.mcp_server.turns import BY_STATE
from tests.mcp_server.web.browsing import DESKTOP, PHONE

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert()>🎓"
ABLE = {"openLinks": {}, "message": {"text": {}}}


@pytest.fixture(scope="module")
def host_script(program):
    esbuild = Path(program("esbuild"))
    environment = os.environ | {"NODE_PATH": str(esbuild.resolve().parents[2])}
    command = [esbuild, "--bundle", Path(__file__).with_name("host.js")]
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, check=True
    ).stdout


class Host:
    def __init__(self, desk, page):
        self.server, self.page = build_server(lambda: desk, lambda: OPERATOR), page
        self.view = page.frame_locator("iframe")

    def call(self, name, **arguments):
        """Shows the reply if the tool names a view, and returns its structured content."""
        with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop
            html, result = pool.submit(asyncio.run, self._call(name, arguments)).result()
        if html:
            self.shown = {"html": html, "result": result, "capabilities": ABLE}
            self.page.evaluate("show", self.shown)
        return result.get("structuredContent")

    async def _call(self, name, arguments):
        views = advertise(UI_EXTENSION_ID, {"mimeTypes": [UI_MIME_TYPE]})
        async with Client(self.server, extensions=[views]) as client:
            (tool,) = (tool for tool in await client.list_tools() if tool.name == name)
            uri = (tool.meta or {}).get("ui", {}).get("resourceUri")
            html = uri and (await client.read_resource(uri))[0].text
            result = await client.call_tool_mcp(name, arguments)
        return html, result.model_dump(mode="json", by_alias=True, exclude_none=True)


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def host(request, browser, desk, host_script):
    with browser.new_context(viewport=request.param, offline=True) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: faults.append(request.url))
        page.add_script_tag(content=host_script)
        yield Host(desk, page)
        assert faults == []


def submit(host):
    sql = BY_STATE.replace("stabbr", f"'{MARKUP}' || stabbr")
    trace_id = host.call("run_readonly_sql", sql=sql)["trace_id"]
    text = "{r1[#1].state} has the most colleges: {r1[#1].colleges}."
    return host.call("submit_answer", text=text, follow_ups=["By control?"], trace_id=trace_id)


def test_an_answer_is_shown_whole_and_its_offers_work(host):
    answer, view = submit(host), host.view
    expect(view.locator(".lede")).to_have_text(answer["text"])
    expect(view.locator(".lede strong")).to_have_text([each["text"] for each in answer["figures"]])
    expect(view.locator(".warning")).to_have_text(answer["warnings"])
    expect(view.get_by_text(answer["source_line"])).to_be_visible()
    shrunk = "async image => (await image.decode(), image.clientWidth / image.naturalWidth)"
    assert view.locator("img").evaluate(shrunk) > 0.85
    view.get_by_text("The same as a table").click()
    expect(view.locator("td").first).to_contain_text(MARKUP)

    view.get_by_role("button", name="By control?").click()
    view.get_by_role("link", name="Open the trace").click()
    host.page.wait_for_function("heard.length == 2")
    assert host.page.evaluate("heard") == [
        {"role": "user", "content": [{"type": "text", "text": "By control?"}]},
        {"url": f"{answer['trace_url']}#{answer['answer_id']}"},
    ]


def test_it_follows_the_host_and_makes_do_with_less(host):
    answer, body = submit(host), host.view.locator("body")
    expect(host.view.locator("img")).to_be_visible()
    host.page.evaluate("bridge.setHostContext({theme: 'dark'})")
    expect(body).to_have_css("background-color", "rgb(22, 23, 24)")
    styles = {"variables": {"--color-text-primary": "rgb(200, 0, 0)"}}
    host.page.evaluate("styles => bridge.setHostContext({theme: 'dark', styles})", styles)
    expect(body).to_have_css("color", "rgb(200, 0, 0)")

    del host.shown["result"]["_meta"]
    host.page.evaluate("show", host.shown | {"capabilities": {}})
    expect(host.view.get_by_text(answer["trace_url"])).to_be_visible()
    assert host.view.locator("img").get_attribute("src").startswith("data:image/png")
    expect(host.view.get_by_role("button")).to_have_count(0)


def test_a_chart_a_flagged_trace_and_a_refusal(host, desk):
    answer, view = submit(host), host.view
    trace = {"trace_id": answer["trace_id"]}
    chart = host.call("render_chart", result_id="r1", title="Where colleges are", **trace)
    expect(view.get_by_alt_text("Where colleges are")).to_be_visible()
    expect(view.get_by_text(chart["source_line"])).to_be_visible()
    expect(view.get_by_text("The same as a table")).to_be_visible()

    review(desk, OPERATOR, answer["answer_id"], "flagged", "Counts offices")
    host.call("get_trace", **trace)
    expect(view.locator(".standing")).to_contain_text("Do not use")
    expect(view.locator(".lede")).to_have_text(answer["text"])
    expect(view.locator("img")).to_be_visible()

    host.call("submit_answer", text="There are 5,123.", **trace)
    expect(view.locator("main")).to_contain_text("nothing checked to show")
